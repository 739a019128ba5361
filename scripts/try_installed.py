#!/usr/bin/env python3
"""Runs every command of a built program, on any system, from a copy in an empty folder and with no network.

scripts/try_installed.py target/release/overhand
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path

CARDS = Path(__file__).resolve().parent.parent / "examples/proxies/cards.json"
LINES = [
    "new game --theme fantasy",
    "list game",
    "check game --strict",
    "keep game",
    "odds game --draw 2",
    "render game --dpi 50",
    "print game --cmyk --dpi 150",
    "export tts game --width 100",
    "export pack game",
    "box game",
    "new duel --example emberwood",
    "rulebook duel",
    "simulate duel --games 10 --bots random",
    "calibrate",
    "fetch game",
    "add theme scifi game",
    "icons wolf",
    "allow game",
    "schema layout",
    "script-types",
    "completions powershell",
    "man",
    "new proxies --from deck.txt --cards cards.json",
    "retheme names.csv proxies",
    "print proxies --cards cards.json",
]
SERVERS = {"studio": "url", "table": "host"}


def try_server(program: str, command: str, link: str) -> None:
    """Its page and the page's first script come from the program itself."""
    arguments = [program, command, "game", "--port", "0", "--no-open", "--json"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            address = json.loads(server.stdout.readline())[link]
            browser = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            script = re.findall(r'src="\./(assets/[^"]+\.js)"', browser.open(address).read().decode())[0]
            browser.open(address + script).read()
        finally:
            server.kill()


def main(built: str) -> None:
    found, home = (
        shutil.which(built) or shutil.which(f"{built}.exe") or built,
        Path.cwd(),
    )
    with tempfile.TemporaryDirectory() as scratch:
        program = shutil.copy(found, scratch)
        shutil.copy(CARDS, scratch)
        os.chdir(scratch)
        try:
            os.environ.pop("OVERHAND_WEB", None)
            os.environ.update(
                OVERHAND_CACHE="cache",
                OVERHAND_LIBRARY="library",
                OVERHAND_SCRYFALL_URL="unset:",
            )
            Path("deck.txt").write_text("1 Mossback Stag\n")
            Path("names.csv").write_text("Original,Name\nMossback Stag,Elk\n")
            for line in LINES:
                run = subprocess.run(
                    [program, *line.split()],
                    capture_output=True,
                    encoding="utf-8",
                    check=False,
                )
                if run.returncode != 0:
                    sys.exit(f"overhand {line}\n{run.stderr}")
            for command, link in SERVERS.items():
                try_server(program, command, link)
            listing = subprocess.check_output([program, "--help"], encoding="utf-8").split("Options:")[0]
        finally:
            os.chdir(home)
    commands = set(re.findall(r"^  ([a-z-]+) ", listing, re.MULTILINE)) - {"help"}
    if untried := commands - {line.split()[0] for line in [*LINES, *SERVERS]}:
        sys.exit(f"not tried: {', '.join(sorted(untried))}")
    print(f"All {len(commands)} commands work.")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
