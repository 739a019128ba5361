#!/usr/bin/env python3
"""Check that the Rust code leads one way only.

A crate may use only the crates that stand above it in the table of docs/architecture.md, and the top modules of a
crate may not use each other in a circle. `npm run check` does the same for the web's folders.
"""

import re
import sys
import tomllib
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parent.parent
ARCHITECTURE = "docs/architecture.md"


def crates_in_order() -> list[str]:
    """Give the crates' folders in the order of the architecture page's table."""
    page = (REPOSITORY / ARCHITECTURE).read_text(encoding="utf-8")
    return re.findall(r"^\| `crates/(\w+)` \|", page, flags=re.MULTILINE)


def crate_faults(crate: Path, order: list[str]) -> list[str]:
    """Describe each way in which a crate's dependencies disagree with the architecture page."""
    if crate.name not in order:
        return [f"crates/{crate.name} has no row in {ARCHITECTURE}"]
    above = order[: order.index(crate.name)]
    manifest = tomllib.loads((crate / "Cargo.toml").read_text(encoding="utf-8"))
    faults = []
    for dependency in manifest.get("dependencies", {}):
        used = dependency.removeprefix("overhand-")
        if used != dependency and used not in above:
            faults.append(f"crates/{crate.name} uses crates/{used}, which is not above it in {ARCHITECTURE}")
    return faults


def code_of(file: Path) -> str:
    """Give a file's code without its comments and its unit tests."""
    code = re.split(r"#\[cfg\(test\)\]\s*mod \w+ \{", file.read_text(encoding="utf-8"))[0]
    return re.sub(r"^\s*//.*", "", code, flags=re.MULTILINE)


def first_steps(path: str) -> list[str]:
    """Give the first name of each path in `name` or `{one::inner, other::{a, b}}`."""
    inside = path.removeprefix("{")
    while re.search(r"\{[^{}]*\}", inside):
        inside = re.sub(r"\{[^{}]*\}", "", inside)
    return re.findall(r"(?:^|,)\s*(\w+)", inside)


def homes_of_names(root: Path, modules: set[str]) -> dict[str, str]:
    """Give the top module of each name that can follow `crate::`, including those that the root imports."""
    homes = {}
    for module, imported in re.findall(r"use (?:crate::)?(\w+)::([^;]+);", code_of(root)):
        if module in modules:
            for name in re.findall(r"\w+", imported):
                homes[name] = module
    return homes | {module: module for module in modules}


def module_faults(crate: Path) -> list[str]:
    """Describe a circle among a crate's top modules, if it has one."""
    source = crate / "src"
    root = source / "lib.rs" if (source / "lib.rs").exists() else source / "main.rs"
    modules = {path.stem for path in source.iterdir()} - {"lib", "main"}
    homes = homes_of_names(root, modules)
    uses: dict[str, set[str]] = {module: set() for module in modules}
    for file in source.rglob("*.rs"):
        steps = file.relative_to(source).with_suffix("").parts
        if steps[0] not in modules:
            continue
        depth = len(steps) - 1 if steps[-1] == "mod" else len(steps)
        from_root = rf"(?<![\w:$])(?:crate::|(?:super::){{{depth}}})(\{{[^;]*\}}|\w+)"
        for path in re.findall(from_root, code_of(file)):
            for name in first_steps(path):
                if name in homes and homes[name] != steps[0]:
                    uses[steps[0]].add(homes[name])
    try:
        TopologicalSorter(uses).prepare()
    except CycleError as error:
        circle = " -> ".join(reversed(error.args[1]))
        return [f"the modules of crates/{crate.name} use each other in a circle: {circle}"]
    return []


def main() -> None:
    """Print every fault, and fail if there is one."""
    order = crates_in_order()
    faults = []
    for crate in sorted((REPOSITORY / "crates").iterdir()):
        faults += crate_faults(crate, order) + module_faults(crate)
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
