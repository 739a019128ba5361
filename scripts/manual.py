#!/usr/bin/env python3
"""Keeps the manual true to the program.

  scripts/manual.py write BINARY   makes the pages of docs/reference
  scripts/manual.py check BINARY   fails on a stale page, a broken link or a command that does not work

The `overhand` lines of each page's sh blocks run in order, in a folder that has a few cards, a decklist, a font, a
picture and the examples. A block that follows the words "Save this as `FILE`" is saved there first.
"""

import argparse
import json
import os
import re
import shlex
import shutil
import subprocess
import tempfile
import threading
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
REFERENCE = ROOT / "docs/reference"
PATIENCE = 120

# Markdown

FENCE = re.compile(r"^ *```(\w*)\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)


def slug(heading: str) -> str:
    return re.sub(r"[^\w\- ]", "", re.sub(r"\]\(.*?\)", "", heading).lower()).replace(" ", "-")


def prose(text: str) -> str:
    """Keeps a description's own stars and brackets from being read as Markdown."""
    return re.sub(r"`[^`]*`|([*<\[])", lambda found: f"\\{found[1]}" if found[1] else found[0], text)


def table(header: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> str:
    lines = [header, ("---",) * len(header), *rows]
    return "\n".join("| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |" for line in lines)


def page(title: str, command: str, lead: str, parts: list[str]) -> str:
    origin = f"Made from `overhand {command}` by `scripts/manual.py`; to change it, change the code."
    return "\n\n".join([f"# {title}", f"{lead}\n{origin}", *parts]) + "\n"


def output(binary: Path, *words: str) -> str:
    return subprocess.check_output(["overhand", *words], executable=binary, encoding="utf-8")


# The reference of commands

Entries = tuple[tuple[str, str], ...]


@dataclass
class Help:
    about: str
    usage: str
    groups: dict[str, Entries]


def read_help(text: str) -> Help:
    about, rest = text.split("\nUsage: ")
    usage, *sections = re.split(r"^(\S.*):$", rest, flags=re.MULTILINE)
    groups = {}
    for name, body in zip(sections[::2], sections[1::2]):
        entries = re.findall(r"^ {2,6}(\S+(?: \S+)*)(.*(?:\n(?: {7,}.*)?$)*)", body, re.MULTILINE)
        groups[name] = tuple((term, " ".join(meaning.split())) for term, meaning in entries)
    return Help(about.strip(), usage.strip(), groups)


def options(name: str, entries: Iterable[tuple[str, str]]) -> str:
    def row(term: str, meaning: str) -> tuple[str, str, str]:
        notes = dict(re.findall(r"\[(default|possible values|alias(?:es)?): (.*?)\]", meaning))
        meaning = re.sub(r"\[(default|possible values|alias(?:es)?): .*?\]", "", meaning).strip()
        default = notes.pop("default", "")
        more = [f"{kind.capitalize()}: `{'`, `'.join(values.split(', '))}`" for kind, values in notes.items()]
        return f"`{term}`", ". ".join(filter(None, [prose(meaning), *more])), "`.`" if default == "." else default

    return table((name, "Meaning", "Default"), (row(*entry) for entry in entries))


def commands_page(binary: Path) -> str:
    program = read_help(output(binary, "--help"))
    summaries = {name: summary for name, summary in program.groups["Commands"] if name != "help"}
    helps = {name: read_help(output(binary, name, "--help")) for name in summaries}
    everywhere = {term for term, _ in program.groups["Options"]}
    uses = Counter(group for each in helps.values() for group in each.groups.items())
    shared = [group for group, count in uses.items() if count > 2 and group[0] not in ("Arguments", "Options")]

    parts = [prose(program.about), table(("Command", "Does"), ((f"[`{n}`](#{n})", s) for n, s in summaries.items()))]
    parts.append(options("General option", program.groups["Options"]))
    for name, each in helps.items():
        own = {group: entries for group, entries in each.groups.items() if (group, entries) not in shared}
        plain = [*own.pop("Arguments", ()), *own.pop("Options", ())]
        plain = [(term, meaning) for term, meaning in plain if (meaning or "--" in term) and term not in everywhere]
        parts += [f"## {name}", f"{prose(each.about).rstrip('.')}: `{each.usage}`"]
        parts += [options(group, entries) for group, entries in {"Takes": tuple(plain), **own}.items() if entries]
        if more := [f"[{group}](#{slug(group)})" for group, entries in shared if each.groups.get(group) == entries]:
            parts.append(f"It also takes the options under {' and '.join(more)}.")
    for group, entries in shared:
        parts += [f"## {group}", options("Option", entries)]
    return page("Commands and options", "--help", "[The command line](../commands.md) says what they share.", parts)


# The references of file formats

Schema = dict[str, Any]

# What several formats hold is described under the first of them.
FORMATS = {
    "template": ("A template", "`templates/*.json`, as [Templates](../templates.md) and [Text](../text.md) explain"),
    "design": ("A proxy's design", "`designs/*.json`, as [Magic proxies](../proxies.md#designs) explains"),
    "collection": ("A collection", "`collections/*.json`, as [Magic proxies](../proxies.md#collections) explains"),
    "game": ("A game", "`game.json`, as [Games](../games.md) explains"),
    "frames": ("A frame pack", "`frames/*/pack.json`, as [Frame packs](../frames.md) explains"),
    "layout": ("A HUD layout", "`ui/*.layout.json`, as [HUD layouts](../hud.md) explains"),
}
# A section is named after the first key that holds it, unless that would mislead where other keys hold it too.
TITLES = {
    "slot.color": "gradient",
    "slot.background": "shape",
    "slot.outline": "stroke",
    "tuning.name": "text tuning",
}
TYPES = {"string": "text", "number": "a number", "integer": "a whole number", "boolean": "`true` or `false`"}
LONGEST_INLINE_CHOICE = 8


@dataclass
class FormatPage:
    kind: str
    root: Schema
    # Each section of any page so far, by what it describes, as (kind, title).
    known: dict[str, tuple[str, str]]
    waiting: list[tuple[str, Schema]] = field(default_factory=list)

    def link(self, title: str, schema: Schema) -> str:
        content = json.dumps(schema.get("properties", schema))
        if content not in self.known:
            self.known[content] = (self.kind, TITLES.get(title, title))
            self.waiting.append((self.known[content][1], schema))
        kind, title = self.known[content]
        return f"[{title}]({'' if kind == self.kind else f'{kind}.md'}#{slug(title)})"

    def reference(self, target: str) -> str:
        if target == "#":
            return "this file's keys"
        name = target.split("/")[-1]
        schema: Schema = self.root["definitions"][name]
        if name == "expression":
            return ""
        if "properties" in schema or "description" in schema or len(schema.get("enum", [])) > LONGEST_INLINE_CHOICE:
            return self.link(name, schema)
        return self.takes(name, schema)

    def takes(self, path: str, schema: Schema) -> str:
        if "$ref" in schema:
            return self.reference(schema["$ref"])
        if choices := schema.get("anyOf", schema.get("allOf")):
            return ", or ".join(filter(None, (self.takes(path, choice) for choice in choices)))
        if "properties" in schema:
            return self.link(path, schema)
        if "enum" in schema:
            return ", ".join(f"`{value}`" for value in schema["enum"])
        for key, holder, step in [("items", "[{}, …]", ""), ("additionalProperties", "{{ name: {}, … }}", ".NAME")]:
            if key in schema:
                each = self.takes(path + step, schema[key]) if isinstance(schema[key], dict) else ""
                return holder.format(each or "value")
        if "mm|cm" in schema.get("pattern", ""):
            return "a length"
        types = schema.get("type", [])
        words = " or ".join(TYPES[name] for name in ([types] if isinstance(types, str) else types) if name in TYPES)
        bounds = [f"{word} {schema[key]}" for key, word in [("minimum", "from"), ("maximum", "to")] if key in schema]
        return " ".join([words, *bounds])

    def keys(self, path: str, schema: Schema) -> str:
        def row(key: str, value: Schema) -> tuple[str, str, str]:
            need = " (required)" if key in schema.get("required", []) else ""
            return f"`{key}`{need}", prose(value.get("description", "")), self.takes(f"{path}.{key}".lstrip("."), value)

        return table(("Key", "Meaning", "Takes"), [row(*entry) for entry in schema["properties"].items()])

    def text(self) -> str:
        parts = [self.keys("", self.root)]
        while self.waiting:
            title, schema = self.waiting.pop(0)
            parts.append(f"## {title}")
            if "description" in schema and schema in self.root["definitions"].values():
                parts.append(prose(schema["description"]))
            parts.append(self.keys(title, schema) if "properties" in schema else f"Takes {self.takes(title, schema)}.")
        if self.kind == "template":
            parts.insert(
                0, "A plain colour will do for a gradient or background, and an expression for any slot's value."
            )
        title, files = FORMATS[self.kind]
        return page(f"{title}: every key", f"schema {self.kind}", f"The keys of {files}.", parts)


# The reference of the script API


def declarations(source: str, indent: str) -> Iterator[tuple[str, str, str]]:
    """Each declaration at this depth, as its comment, its first line or whole self, and any members."""
    comment, opening = rf"(?:^{indent}/\*\* (?s:(.*?)) \*/\n)?", rf"^{indent}(\w[^\n]*?)"
    rest = rf"(?: \{{\n(.*?)^{indent}\}};?|((?:\n{indent} [^\n]*?)*);)$"
    for found in re.finditer(comment + opening + rest, source, re.MULTILINE | re.DOTALL):
        yield (
            prose(found[1] or ""),
            " ".join((found[2] + (found[4] or "")).split()).replace(": | ", ": "),
            found[3] or "",
        )


def script_page(binary: Path) -> str:
    objects: list[str] = []
    types: list[str] = []
    others = []
    for about, head, members in declarations(output(binary, "script-types"), ""):
        name = re.sub(r"^(declare const|interface|type) ", "", head)
        if not members:
            others.append((f"`{name}`", about))
            continue
        rows = [(f"`{member}`", meaning) for meaning, member, _ in declarations(members, "  ")]
        section = [f"## {name.rstrip(':')}", about, table(("Member", "Meaning"), rows)]
        (types if head.startswith("interface") else objects).extend(filter(None, section))
    parts = [*objects, *types, "## Other names", table(("Name", "Meaning"), others)]
    return page("The script API", "script-types", "All that a table's [scripts](../scripts.md) can use.", parts)


def reference_pages(binary: Path) -> dict[Path, str]:
    known: dict[str, tuple[str, str]] = {}
    pages = {kind: FormatPage(kind, json.loads(output(binary, "schema", kind)), known).text() for kind in FORMATS}
    pages |= {"commands": commands_page(binary), "script-api": script_page(binary)}
    return {REFERENCE / f"{name}.md": text for name, text in pages.items()}


def stale_pages(binary: Path) -> Iterator[str]:
    fresh, kept = reference_pages(binary), {path: path.read_text("utf-8") for path in REFERENCE.glob("*.md")}
    for path in sorted(fresh | kept):
        if fresh.get(path) != kept.get(path):
            yield f"{path.relative_to(ROOT)} is stale: run scripts/manual.py write BINARY"


# Links


def anchors(path: Path) -> set[str]:
    headings = Counter(map(slug, re.findall(r"^#+ (.*)", FENCE.sub("", path.read_text("utf-8")), re.MULTILINE)))
    return {f"{name}-{twin}" if twin else name for name, count in headings.items() for twin in range(count)}


def broken_links(path: Path) -> Iterator[str]:
    text = re.sub(r"`[^`\n]*`", "", FENCE.sub("", path.read_text("utf-8")))
    for link in re.findall(r"\]\((?!\w+:)([^)\s]+)\)", text):
        file, _, anchor = link.partition("#")
        target = path.parent / file if file else path
        if not target.exists() or (anchor and target.suffix == ".md" and anchor not in anchors(target)):
            yield f"{path.relative_to(ROOT)}: the link to {link} is broken"


# The manual's own commands

CARDS = """Name,Name (es),Type,Copies,Cost,Rules,Rules (es)
Fox,Zorro,Beast,2,1,Draw a card.,Roba una carta.
Owl,Búho,Bird,1,3,Gain 1 [gold].,Gana 1 [gold].
"""
DECKLIST = "1 Maren, Keeper of the Lighthouse\n1 Village Shepherd\n2 Belltower Griffin\n"
# A word that needs the network, a font of this computer or a place outside the page's folder.
BEYOND_REACH = re.compile(r"--lan$|--public-url|fetch$|Noto Sans|Georgia$|[/~$%]|\w:\\|https?:")


def write_workbook(path: Path) -> None:
    office = "http://schemas.openxmlformats.org"
    main, links = f"{office}/spreadsheetml/2006/main", f"{office}/officeDocument/2006/relationships"
    cell = '<c t="inlineStr"><is><t>{}</t></is></c>'
    rows = "".join(f"<row>{''.join(map(cell.format, line.split(',')))}</row>" for line in CARDS.splitlines())
    target = f'<Relationship Id="a" Type="{links}/{{}}" Target="{{}}"/>'
    link = f'<Relationships xmlns="{office}/package/2006/relationships">{target}</Relationships>'
    sheets = '<sheets><sheet name="Cards" sheetId="1" r:id="a"/></sheets>'
    with zipfile.ZipFile(path, "w") as book:
        book.writestr("_rels/.rels", link.format("officeDocument", "xl/workbook.xml"))
        book.writestr("xl/workbook.xml", f'<workbook xmlns="{main}" xmlns:r="{links}">{sheets}</workbook>')
        book.writestr("xl/_rels/workbook.xml.rels", link.format("worksheet", "worksheets/cards.xml"))
        book.writestr("xl/worksheets/cards.xml", f'<worksheet xmlns="{main}"><sheetData>{rows}</sheetData></worksheet>')


@dataclass
class Reader:
    """Follows one page, with a folder, a cache and a library of its own."""

    binary: Path
    home: Path

    def start(self, words: list[str]) -> subprocess.Popen[str]:
        places = {"OVERHAND_CACHE": str(self.home / "cache"), "OVERHAND_LIBRARY": str(self.home / "library")}
        offline = {"OVERHAND_SCRYFALL_URL": "unset:", "OVERHAND_FONT_URL": "unset:"}
        return subprocess.Popen(
            [self.binary, *words],
            cwd=self.home / "desk",
            env={**os.environ, **places, **offline},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )

    def failure(self, words: list[str], ready: str | None = None) -> str | None:
        """What it printed, unless it ended well or, if it is one that runs on, printed a line that says `ready`."""
        with self.start(words) as process:
            limit = threading.Timer(PATIENCE, process.kill)
            limit.start()
            try:
                printed = ""
                for line in process.stdout or []:
                    if ready and re.match(ready, line):
                        return None
                    printed += line
                return None if process.wait() == 0 and not ready else printed or "It printed nothing."
            finally:
                limit.cancel()
                process.kill()

    def run(self, words: list[str]) -> str | None:
        if not words or (len(words) == 1 and (self.home / "desk" / words[0]).is_dir()):
            words = ["studio", *words]
        if any(BEYOND_REACH.match(word) for before, word in zip(["", *words], words) if before != "--url"):
            return self.failure([*words, "--help"])
        if words[0] in ("studio", "table"):
            words = [word for before, word in zip(["", *words], words) if "--port" not in (before, word)]
            once = [flag for flag in ("--no-open", "--json") if flag not in words]
            return self.failure([*words, "--port", "0", *once], ready=r'\{.*"(url|host)":')
        if "deck.txt" in words and "--cards" not in words:
            words = [*words, "--cards", "examples/proxies/cards.json"]
        if "--watch" in words:
            # A watch outlives its errors, so it is parsed, and then run once.
            return self.failure([*words, "--help"]) or self.failure([word for word in words if word != "--watch"])
        return self.failure(words)

    def furnish(self, text: str) -> None:
        desk = self.home / "desk"
        shutil.copytree(
            ROOT / "examples", desk / "examples", ignore=shutil.ignore_patterns("out", ".overhand", "state")
        )
        shutil.copy(min((ROOT / "assets/fonts").rglob("*.ttf")), desk / "Lobster.ttf")
        shutil.copy(ROOT / "docs/images/party.jpg", desk / "odo.jpg")
        (desk / "cards.csv").write_text(CARDS, "utf-8")
        (desk / "deck.txt").write_text(DECKLIST, "utf-8")
        write_workbook(desk / "cards.xlsx")
        if "my-game" in text and "overhand new my-game" not in text:
            self.run(["new", "my-game", "--from", "cards.csv"])

    def follow(self, text: str) -> Iterator[str]:
        self.furnish(text)
        for block in FENCE.finditer(text):
            paragraph = text[: block.start()].rstrip().rsplit("\n\n", 1)[-1]
            if saved := re.search(r"Save\s+this\s+as\s+`(\w[\w/.-]*)`", paragraph):
                file = self.home / "desk" / saved[1]
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_text(block[2], "utf-8")
            for line in re.findall(r"^ *(overhand(?: .*)?)$", block[2] if block[1] == "sh" else "", re.MULTILINE):
                words = takewhile(lambda word: word not in (">", ">>", "|"), shlex.split(line, comments=True)[1:])
                if printed := self.run(list(words)):
                    yield f"`{line}` failed:\n{printed}"


def failing_commands(binary: Path, path: Path) -> list[str]:
    text = path.read_text("utf-8")
    if "```sh" not in text:
        return []
    with tempfile.TemporaryDirectory() as home:
        return [f"{path.relative_to(ROOT)}: {failure}" for failure in Reader(binary, Path(home)).follow(text)]


def check(binary: Path) -> list[str]:
    pages = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
    faults = [*stale_pages(binary), *(fault for path in pages for fault in broken_links(path))]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return faults + [
            fault for each in pool.map(lambda path: failing_commands(binary, path), pages) for fault in each
        ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("job", choices=["write", "check"])
    parser.add_argument("binary", type=Path, help="the overhand binary")
    arguments = parser.parse_args()
    binary: Path = arguments.binary.resolve()
    if arguments.job == "write":
        REFERENCE.mkdir(exist_ok=True)
        for path, text in reference_pages(binary).items():
            path.write_text(text, "utf-8", newline="\n")
    elif faults := check(binary):
        raise SystemExit("\n".join(faults))


if __name__ == "__main__":
    main()
