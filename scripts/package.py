#!/usr/bin/env python3
"""Builds the release archive for this system, and on Debian's family a .deb too, into target/packages."""

import gzip
import json
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
COMPLETIONS = {
    "bash": "bash-completion/completions/overhand",
    "zsh": "zsh/vendor-completions/_overhand",
    "fish": "fish/vendor_completions.d/overhand.fish",
    "powershell": "powershell/overhand.ps1",
}
LAUNCHER = """[Desktop Entry]
Type=Application
Name=Overhand
Comment=Make card games
Exec=overhand
Icon=overhand
Terminal=true
Categories=Graphics;
"""


def output(*command: str | Path) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def put(path: Path, content: str | bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)


def libraries(metadata: dict[str, Any]) -> Iterator[tuple[str, str, Path]]:
    """The name, licence and folder of each library that the program or its pages may hold."""
    linked = output(
        "cargo",
        "tree",
        "--locked",
        "-p",
        "overhand",
        "-e",
        "normal",
        "--prefix",
        "none",
    )
    for crate in metadata["packages"]:
        if crate["source"] and f"{crate['name']} v{crate['version']}" in linked:
            yield (
                f"{crate['name']} {crate['version']}",
                crate["license"],
                Path(crate["manifest_path"]).parent,
            )
    for folder, package in json.loads((ROOT / "web/package-lock.json").read_bytes())["packages"].items():
        if folder and not package.get("dev") and (ROOT / "web" / folder).is_dir():
            name = folder.rsplit("node_modules/")[-1]
            yield (
                f"{name} {package['version']}",
                package.get("license", ""),
                ROOT / "web" / folder,
            )


def notices(metadata: dict[str, Any]) -> str:
    """Each licence's text once, under all that share it."""
    users: dict[str, list[str]] = {}
    for name, licence, folder in libraries(metadata):
        files = [file for file in folder.iterdir() if file.name.lower().startswith(("licen", "copying", "notice"))]
        texts = [file.read_text("utf-8", "replace") for file in sorted(files) if file.is_file()]
        for text in texts or [f"Licence: {licence}"]:
            users.setdefault(text.strip(), []).append(name)
    own = [ROOT / "assets/README.md", *sorted(ROOT.glob("assets/fonts/*/OFL.txt"))]
    for file in [*own, ROOT / "web/public/assets/font-licences.txt"]:
        users.setdefault(file.read_text("utf-8").strip(), []).append(file.relative_to(ROOT).as_posix())
    return "".join(f"{'=' * 80}\n{', '.join(names)}\n\n{text}\n\n" for text, names in users.items())


def write_shared(program: Path, share: Path, documents: Path, third_party: str) -> None:
    for shell, name in COMPLETIONS.items():
        put(share / name, output(program, "completions", shell))
    output(program, "man", "-o", share / "man/man1")
    shutil.copytree(ROOT / "docs", documents / "docs")
    for name in ["README.md", "LICENSE"]:
        shutil.copy(ROOT / name, documents)
    for name in output("git", "ls-files", "-z", "examples").split("\0")[:-1]:
        put(documents / name, (ROOT / name).read_bytes())
    put(documents / "THIRD-PARTY.txt", third_party)


def build_deb(program: Path, version: str, third_party: str, stage: Path, packages: Path) -> Path:
    share = stage / "usr/share"
    write_shared(program, share, share / "doc/overhand", third_party)
    shutil.rmtree(share / "powershell")
    for page in list((share / "man/man1").iterdir()):
        put(page.with_name(f"{page.name}.gz"), gzip.compress(page.read_bytes(), mtime=0))
        page.unlink()
    (share / "doc/overhand/LICENSE").rename(share / "doc/overhand/copyright")
    put(share / "applications/overhand.desktop", LAUNCHER)
    put(
        share / "icons/hicolor/scalable/apps/overhand.svg",
        (ROOT / "web/src/app/logo.svg").read_bytes(),
    )
    (stage / "usr/bin").mkdir()
    shutil.copy(program, stage / "usr/bin")
    machine = output("dpkg", "--print-architecture").strip()
    control = {
        "Package": "overhand",
        "Version": version,
        "Architecture": machine,
        "Maintainer": "The Overhand contributors",
        "Section": "graphics",
        "Priority": "optional",
        "Depends": f"libc6 (>= {platform.libc_ver()[1]}), libgcc-s1",
        "Recommends": "xdg-utils",
        "Installed-Size": sum(file.stat().st_size for file in stage.rglob("*")) // 1024,
        "Description": "workshop for people who make card games\n From a spreadsheet to printed cards and a playtest.",
    }
    put(
        stage / "DEBIAN/control",
        "".join(f"{key}: {value}\n" for key, value in control.items()),
    )
    deb = packages / f"overhand_{version}_{machine}.deb"
    output("dpkg-deb", "--root-owner-group", "-Zxz", "-z3", "--build", stage, deb)
    return deb


def main() -> None:
    os.umask(0o022)
    os.environ["OVERHAND_NEEDS_WEB"] = "1"
    if sys.platform == "win32":
        # Or it would ask for the Visual C++ runtime to be installed.
        os.environ["RUSTFLAGS"] = os.environ.get("RUSTFLAGS", "") + " -Ctarget-feature=+crt-static"
    output("cargo", "build", "--release", "--locked")
    host = output("rustc", "--print", "host-tuple").strip()
    metadata = json.loads(
        output(
            "cargo",
            "metadata",
            "--locked",
            "--format-version=1",
            "--filter-platform",
            host,
        )
    )
    target = Path(metadata["target_directory"])
    program = target / "release" / ("overhand.exe" if sys.platform == "win32" else "overhand")
    version, third_party, packages = (
        output(program, "--version").split()[-1],
        notices(metadata),
        target / "packages",
    )
    name = f"overhand-{version}-{host}"
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, name)
        write_shared(program, folder / "share", folder, third_party)
        shutil.copy(program, folder)
        print(
            shutil.make_archive(
                str(packages / name),
                "zip" if sys.platform == "win32" else "gztar",
                scratch,
                name,
            )
        )
        if shutil.which("dpkg-deb") and platform.system() == "Linux":
            print(build_deb(program, version, third_party, Path(scratch, "deb"), packages))


if __name__ == "__main__":
    main()
