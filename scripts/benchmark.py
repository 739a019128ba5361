#!/usr/bin/env python3
"""Times Overhand on a generated deck, as ratios within one run. Needs Pillow, and Linux or macOS.

    cargo build --release && scripts/benchmark.py target/release/overhand
"""

import csv
import io
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from PIL import Image

CARDS = 200
ROUNDS = 5
WORDS = "draw discard gain a card each player may pay {icon:gold} until the end of turn **guard** and then".split()


def make_art(path: Path) -> None:
    dice = random.Random(path.name)
    patches = Image.frombytes("RGB", (12, 9), dice.randbytes(12 * 9 * 3)).resize((1024, 768), Image.Resampling.BICUBIC)
    grain = Image.frombytes("L", (512, 384), dice.randbytes(512 * 384)).resize((1024, 768)).convert("RGB")
    Image.blend(patches, grain, 0.1).save(path, quality=88)


def write_sheet(game: Path, cards: int, first_cost: int = 1) -> None:
    dice = random.Random(1)
    with (game / "cards.csv").open("w", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(["Name", "Type", "Cost", "Attack", "Health", "Rules", "Art"])
        for number in range(cards):
            rules = " ".join(dice.choices(WORDS, k=dice.randint(4, 40))).capitalize() + "."
            stats = [dice.randint(0, 9) if number else first_cost, dice.randint(0, 9), dice.randint(1, 9)]
            rows.writerow([f"Card {number}", dice.choice(["Unit", "Spell", "Item"]), *stats, rules, f"art/{number}.jpg"])


def copy_art(path: Path) -> None:
    """The least that any tool must do for a card: no frame and no text."""
    card = Image.new("RGB", (750, 1050), "white")
    card.paste(Image.open(path).resize((750, 562), Image.Resampling.BICUBIC))
    card.save(io.BytesIO(), "PNG", compress_level=1)


def run(*command: str | Path) -> float:
    """Gives the peak memory in MB."""
    child = subprocess.Popen(command, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    if status != 0:
        sys.exit(f"failed: {command}")
    return usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def timed(work: Callable[[], object], prepare: Callable[[], object] = lambda: None) -> float:
    seconds = []
    for _ in range(ROUNDS):
        prepare()
        start = time.perf_counter()
        work()
        seconds.append(time.perf_counter() - start)
    return statistics.median(seconds)


def measure(overhand: Path, game: Path, pool: ProcessPoolExecutor) -> None:
    def clear() -> None:
        for name in ["out", ".overhand", "state"]:
            shutil.rmtree(game / name, ignore_errors=True)

    (game / "art").mkdir()
    (game / "game.json").write_text("{}")
    art = [game / f"art/{number}.jpg" for number in range(CARDS * 10)]
    list(pool.map(make_art, art))
    write_sheet(game, CARDS)
    costs = iter(range(2, 2 + ROUNDS))

    floor = timed(lambda: list(pool.map(copy_art, art[:CARDS])))
    cold = timed(lambda: run(overhand, "render", game), clear)
    edit = timed(lambda: run(overhand, "render", game), lambda: write_sheet(game, CARDS, next(costs)))
    print(f"{CARDS} PNGs: {cold:.2f} s and {run(overhand, 'render', game, '--force'):.0f} MB", end=", ")
    print(f"{floor / cold:.1f} times as fast as Pillow copies their art alone")
    print(f"After editing one cell: {edit / cold:.3f} of that time")

    small = timed(lambda: run(overhand, "print", game), clear)
    write_sheet(game, CARDS * 10)
    large = timed(lambda: run(overhand, "print", game), clear)
    memory, size = run(overhand, "print", game), (game / "out/print.pdf").stat().st_size / 1e6
    print(f"A PDF of {CARDS} cards: {small:.2f} s")
    print(f"Of {CARDS * 10}: {large / small:.1f} times that, in {memory:.0f} MB of memory for a file of {size:.0f} MB")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor() as workers:
        measure(Path(sys.argv[1]).resolve(), Path(folder), workers)
