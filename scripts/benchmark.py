#!/usr/bin/env python3
"""Times Overhand on a generated deck, as ratios within one run. Needs Pillow, and Linux or macOS.

cargo build --release && scripts/benchmark.py target/release/overhand
"""

import csv
import io
import json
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
ARTS = CARDS * 10
PROXIES = 100
TOKENS = 2000
METRE = 11811
"""The pixels in a metre at 300 dpi."""
ROUNDS = 5
WORDS = [
    "draw",
    "discard",
    "gain",
    "a",
    "card",
    "each",
    "player",
    "may",
    "pay",
    "{icon:gold}",
    "until",
    "the",
    "end",
    "of",
    "turn",
    "**guard**",
    "and",
    "then",
]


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
            rows.writerow(
                [f"Card {number}", dice.choice(["Unit", "Spell", "Item"]), *stats, rules, f"art/{number % ARTS}.jpg"]
            )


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


def timed(*trials: tuple[Callable[[], object], Callable[[], object]]) -> list[float]:
    """Each trial is what prepares it and what is timed. They take turns, so that a busy moment slows them alike."""
    seconds: list[list[float]] = [[] for _ in trials]
    for _ in range(ROUNDS):
        for times, (prepare, work) in zip(seconds, trials, strict=True):
            prepare()
            start = time.perf_counter()
            work()
            times.append(time.perf_counter() - start)
    return [statistics.median(times) for times in seconds]


def make_proxies(overhand: Path, folder: Path, art: list[Path]) -> None:
    """A hundred different cards, from the example's, each with a picture of the size that Scryfall has."""
    examples = json.loads((Path(__file__).parent / "../examples/proxies/cards.json").read_text())
    plain = [card for card in examples if card["layout"] == "normal" and card["lang"] == "en"]
    mix = plain * 5 + [card for card in examples if card["layout"] in ("saga", "adventure", "split", "transform")]
    cards = [{**mix[-n % len(mix)], "id": f"{n}", "oracle_id": f"{n}", "name": f"Proxy {n}"} for n in range(PROXIES)]
    (folder / "art").mkdir(parents=True)
    (folder / "cards.json").write_text(json.dumps(cards))
    (folder / "deck.txt").write_text("".join(f"1 {card['name']}\n" for card in cards))
    run(overhand, "new", folder, "--from", folder / "deck.txt", "--cards", folder / "cards.json")
    for number, file in enumerate(sorted((folder / "designs").iterdir())):
        Image.open(art[number]).resize((626, 457)).save(folder / f"art/{number}.jpg", quality=88)
        design = json.loads(file.read_text())
        design["faces"] = [{"art": {"image": f"art/{number}.jpg"}}] * 2
        file.write_text(json.dumps(design))


def make_board_art(folder: Path) -> None:
    """A picture for every pixel of a board of one metre, as a JPEG and as a PNG."""
    make_art(folder / "small.jpg")
    art = Image.open(folder / "small.jpg").resize((METRE, METRE), Image.Resampling.BICUBIC)
    art.save(folder / "map.jpg", quality=88)
    art.save(folder / "map.png", compress_level=1)


def measure_board(overhand: Path, game: Path, pool: ProcessPoolExecutor) -> None:
    game.mkdir()
    # A child's peak memory starts from that of its parent, so the art is made in another process.
    pool.submit(make_board_art, game).result()
    board = {"kind": "board", "size": "1000mm", "sheet": "board.csv", "grid": "hexagon", "track": "0..99"}
    (game / "game.json").write_text(json.dumps({"decks": [board]}))
    for art in ["map.jpg", "map.png"]:
        (game / "board.csv").write_text(f"Name,Art\nWorld,{art}\n")
        printing, rendering = run(overhand, "print", game), run(overhand, "render", game)
        ratio = (game / "out/print.pdf").stat().st_size / (game / art).stat().st_size
        print(f"A board of a metre at 300 dpi, from {art}: printed in {printing:.0f} MB", end=" ")
        print(f"to a PDF {ratio:.2f} times the size of its art, and rendered in {rendering:.0f} MB")


def measure_tokens(overhand: Path, game: Path) -> None:
    """Prints the same rows as cards and as tokens, each with its back."""

    def printing(kind: str) -> tuple[Callable[[], object], Callable[[], object]]:
        def prepare() -> None:
            for name in ["out", ".overhand", "state"]:
                shutil.rmtree(game / name, ignore_errors=True)
            (game / "game.json").write_text(json.dumps({"decks": [{"kind": kind, "sheet": "rows.csv"}]}))

        return prepare, lambda: run(overhand, "print", game, "--backs", "duplex")

    game.mkdir()
    names = ["Wood", "Gold", "Stone", "Sword", "Shield"]
    rows = "".join(f"{names[number % len(names)]} {number},{number}\n" for number in range(TOKENS))
    (game / "rows.csv").write_text(f"Name,Value\n{rows}")
    cards, tokens = timed(printing("card"), printing("token"))
    print(f"A PDF of {TOKENS} different tokens: {tokens:.2f} s, {tokens / cards:.2f} times that of as many cards")


def measure(overhand: Path, game: Path, pool: ProcessPoolExecutor) -> None:
    def clear(folder: Path = game) -> None:
        for name in ["out", ".overhand", "state"]:
            shutil.rmtree(folder / name, ignore_errors=True)

    def printing(cards: int) -> tuple[Callable[[], object], Callable[[], object]]:
        def prepare() -> None:
            clear()
            write_sheet(game, cards)

        return prepare, lambda: run(overhand, "print", game)

    (game / "art").mkdir()
    (game / "game.json").write_text("{}")
    art = [game / f"art/{number}.jpg" for number in range(ARTS)]
    list(pool.map(make_art, art))
    write_sheet(game, CARDS)
    costs = iter(range(2, 2 + ROUNDS))

    floor, cold, edit = timed(
        (lambda: None, lambda: list(pool.map(copy_art, art[:CARDS]))),
        (clear, lambda: run(overhand, "render", game)),
        (lambda: write_sheet(game, CARDS, next(costs)), lambda: run(overhand, "render", game)),
    )
    print(f"{CARDS} PNGs: {cold:.2f} s and {run(overhand, 'render', game, '--force'):.0f} MB", end=", ")
    print(f"{floor / cold:.1f} times as fast as Pillow copies their art alone")
    print(f"After editing one cell: {edit / cold:.3f} of that time")

    small, large = timed(printing(CARDS), printing(CARDS * 10))
    memory, size = run(overhand, "print", game), (game / "out/print.pdf").stat().st_size / 1e6
    print(f"A PDF of {CARDS} cards: {small:.2f} s")
    print(f"Of {CARDS * 10}: {large / small:.1f} times that, in {memory:.0f} MB of memory for a file of {size:.0f} MB")

    for count in [CARDS, CARDS * 10, CARDS * 100]:
        clear()
        write_sheet(game, count)
        start = time.perf_counter()
        memory = run(overhand, "render", game, "--dpi", "100")
        print(
            f"{count} PNGs at 100 dpi: {(time.perf_counter() - start) / count * 1000:.2f} ms each, in {memory:.0f} MB"
        )

    deck = game / "proxies"
    make_proxies(overhand, deck, art)
    own, proxies = timed(printing(PROXIES), (lambda: clear(deck), lambda: run(overhand, "print", deck)))
    print(f"A PDF of {PROXIES} Magic proxies: {proxies:.2f} s, {proxies / own:.1f} times that of as many cards above")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor() as workers:
        binary = Path(sys.argv[1]).resolve()
        measure(binary, Path(folder), workers)
        measure_tokens(binary, Path(folder) / "tokens")
        measure_board(binary, Path(folder) / "board", workers)
