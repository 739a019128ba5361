#!/usr/bin/env python3
"""Remakes every picture in docs/images from this checkout. Needs Pillow, and what the browser tests need.

Usage: scripts/gallery.py target/release/overhand
"""

import argparse
import json
import math
import os
import shutil
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter

ROOT = Path(__file__).resolve().parent.parent
LARGEST_FILE = 245_000
LARGEST_PROXY_FILE = 390_000
LARGEST_SCREENSHOT = 190_000
CORNER = 36


@dataclass(frozen=True)
class Sample:
    game: str
    emblem: str
    header: str
    # Three portrait cards, a landscape one and a square one.
    rows: tuple[str, str, str, str, str]


SAMPLES = {
    "standard": Sample(
        "Far Shores",
        "compass",
        "Name,Type,Color,Cost,Attack,Health,Rules,Flavor,Icon",
        (
            (
                "Reef Runner,Ship,#1f86c8,3,2,4,**Swift.** Gain 1 [gold] when this reaches a port.,"
                "Shallow of keel and short of patience.,sailboat"
            ),
            (
                "Old Eight-Arms,Monster,#8a4fc0,7,6,8,Sink a ship that ends its move next to this.,"
                "The charts just say no.,giant-squid"
            ),
            (
                "Smoking Isle,Place,#d4502a,2,,,Each player with a ship here gains 2 [gem] and takes 1 [damage].,"
                "Land cheaply. Leave quickly.,smoking-volcano"
            ),
            "Safe Harbour,Place,#159a94,4,,6,Repair 2 [health] on each of your ships.,Keep it to port.,lighthouse",
            "Lookout,Crew,#3f9a4a,1,1,1,Look at the top two sea tiles.,,parrot-head",
        ),
    ),
    "fantasy": Sample(
        "Oathbound",
        "crown",
        "Name,Type,Color,Cost,Attack,Defense,Rules,Flavor,Icon",
        (
            (
                "Hoard Wyrm,Elder Dragon,#c8402a,7,8,6,Has +1 [attack] for every 3 [gold] in your vault.,"
                "It has counted them twice today.,spiked-dragon-head"
            ),
            (
                "Moonlit Unicorn,Fey Beast,#3f74c8,4,3,4,**Blessing.** Heal an ally at dawn.,"
                "Seen only by those not looking.,unicorn"
            ),
            (
                "Book of Thorns,Relic,#3f8f4a,2,,,Pay 2 [mana] to cast a spell from your discard pile.,"
                "Every reader leaves a little red in the margins.,spell-book"
            ),
            "The Last Keep,Stronghold,#8a4fc0,5,,9,Foes must break this before they may attack you.,It was also the first.,castle",
            "Squire,Ally,#c88a2a,1,1,2,Your knights cost 1 less.,,visored-helm",
        ),
    ),
    "scifi": Sample(
        "Dead Orbit",
        "ringed-planet",
        "Name,Type,Color,Cost,Attack,Shield,Speed,Rules,Flavor,Icon",
        (
            (
                "Night Courier,Ship,#1fa0d8,3,2,1,5,**Jump.** Spend 1 [energy] to move to any scanned sector.,"
                "It lands before its own distress call.,interceptor-ship"
            ),
            "Siege Walker,Mech,#e0582a,6,7,5,1,Deals double damage to stations.,Rated for any gravity.,battle-mech",
            (
                "Deep Signal,Event,#b04fd8,1,,,,Scan three sectors. Gain 1 [energy] for each that is empty.,"
                "Origin unknown. Getting louder.,radar-dish"
            ),
            "Relay Nine,Station,#1fb08a,4,,6,0,Your ships may jump from this sector for free.,Crew: none on record.,satellite",
            "Patch Drone,Robot,#d8a01f,1,,1,3,Restore 1 [shield] each round.,,delivery-drone",
        ),
    ),
    "minimalist": Sample(
        "Smallholding",
        "sprout",
        "Name,Type,Color,Cost,Score,Labour,Rules,Flavor,Icon",
        (
            "Windmill,Building,#e8b800,4,3,1,Turn 2 [grain] into 3 [gold] at each harvest.,It works best in bad weather.,windmill",
            "Orchard,Field,#3fa05a,2,2,2,Score 1 [star] for each hive next to this.,Plant it for your grandchildren.,fruit-tree",
            (
                "Early Frost,Weather,#3f9ad8,0,,,Every field without a hedge yields one less this year.,"
                "The almanac said otherwise.,snowflake-2"
            ),
            "Hen House,Building,#e0583a,3,1,1,Gain 1 [food] at the start of each season.,Nobody here sleeps late.,rooster",
            "Hive,Building,#b07ad8,1,1,0,Fields next to this yield one more.,,beehive",
        ),
    ),
    "inksaver": Sample(
        "Night Train",
        "pocket-watch",
        "Name,Type,Color,Cost,Wits,Nerve,Rules,Flavor,Icon",
        (
            (
                "The Inspector,Passenger,#2f6fc4,3,4,2,Name a card. The player to your left must show it if they can.,"
                "Just one more ticket.,magnifying-glass"
            ),
            "Spare Key,Item,#3f8a3a,1,,,Enter any locked compartment. Then pass this card to another player.,,key",
            (
                "Tunnel,Event,#b3322a,2,,,Everyone shuts their eyes. You may swap two items on the table.,"
                "Forty seconds is plenty.,candle-light"
            ),
            "Dining Car,Place,#7d4bb3,2,1,1,Players here may trade one card each round.,The soup is innocent.,teapot",
            "Porter,Crew,#2a8a7a,1,2,3,Move an item to the next car.,,briefcase",
        ),
    ),
    "party": Sample(
        "Own Up!",
        "party-popper",
        "Name,Type,Color,Icon",
        (
            "Who here would last longest as a lighthouse keeper?,Point at someone,#e8336d,pointing",
            "Sell the thing on your left as if it could fly.,Act it out,#7a3fe0,drama-masks",
            "What is the worst thing you have ever put on a pizza?,Confess,#0f9a8a,pizza-slice",
            "Hum a tune until somebody names it or begs you to stop.,Act it out,#e8582a,microphone",
            "Who was last to learn to tie their shoes?,Point at someone,#2f6fe8,running-shoe",
        ),
    ),
}

# Left to right; None is the back.
FAN = [None, "barn-owl", "elder-stag", "tide-serpent", "meadow-hare", "ember-fox"]

PROXIES = ROOT / "examples/proxies"
PROXY_STYLES = ["classic", "extended", "borderless", "full_art", "ink_saver"]
# For each frame pack, the card to show in each style.
STYLE_CARDS = {
    "builtin": ["maren", "scroll", "volcano", "mossback", "bonfire"],
    "gallery": ["maren", "belltower", "tavi", "candle", "geyser"],
}
# Rows of cards, each by the start of its id. A star asks for the second face.
LAYOUT_CARDS = {
    "upright": [
        ["tavi", "the-drowning", "blacksmith", "case", "squire", "comet"],
        ["anvil", "mushroom", "orchard", "storm", "eye", "pine"],
    ],
    "special": [
        ["village", "village*", "lantern", "seed", "crystal", "bird"],
        ["hammer", "clock", "siege", "the-floating", "your-crown", "the-wandering"],
    ],
}

Faces = dict[str, Image.Image]


def render(overhand: Path, game: Path, *options: str) -> dict[str, Faces]:
    """Each card's front and back, by id, in the order of the decks."""
    command = [str(overhand), "render", str(game), "-o", str(game / "out"), "--json", *options]
    report = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    return {
        card["id"]: {file["face"]: Image.open(file["path"]).convert("RGBA") for file in card["files"]}
        for card in report["cards"]
    }


def lay(table: Image.Image, card: Image.Image, center: tuple[float, float], scale: float, angle: float = 0) -> None:
    """Puts a card on the table, with cut corners and a shadow."""
    margin = 90
    cut = Image.new("L", (card.width * 2, card.height * 2))
    ImageDraw.Draw(cut).rounded_rectangle((0, 0, cut.width - 1, cut.height - 1), CORNER * 2, fill=255)
    face = card.copy()
    face.putalpha(cut.reduce(2))
    layer = Image.new("RGBA", (card.width + 2 * margin, card.height + 2 * margin))
    layer.paste((0, 0, 0, 120), (margin, margin + 12), face)
    layer = layer.filter(ImageFilter.GaussianBlur(18))
    layer.alpha_composite(face, (margin, margin))
    layer = layer.rotate(-angle, Image.Resampling.BICUBIC, expand=True)
    layer = layer.resize((round(layer.width * scale), round(layer.height * scale)), Image.Resampling.LANCZOS)
    table.alpha_composite(layer, (round(center[0] - layer.width / 2), round(center[1] - layer.height / 2)))


def save(picture: Image.Image, name: str, largest: int = LARGEST_FILE) -> None:
    path = ROOT / "docs/images" / f"{name}.jpg"
    for quality in range(92, 40, -2):
        picture.convert("RGB").save(path, quality=quality, subsampling=0, optimize=True, progressive=True)
        if path.stat().st_size <= largest:
            return
    raise SystemExit(f"{path} is over {largest} bytes")


def theme_picture(overhand: Path, game: Path, theme: str, sample: Sample) -> Image.Image:
    shutil.copytree(ROOT / "assets/themes" / theme, game / "templates")
    decks = {theme: sample.rows[:3], f"{theme}_landscape": sample.rows[3:4], f"{theme}_square": sample.rows[4:]}
    for template, rows in decks.items():
        (game / f"{template}.csv").write_text("\n".join([sample.header, *rows]), encoding="utf-8")
    settings = {
        "name": sample.game,
        "decks": [{"id": template, "sheet": f"{template}.csv", "template": template} for template in decks],
        "card_layout": {"back_default": f"{theme}_back", "values": {"emblem": sample.emblem}},
    }
    (game / "game.json").write_text(json.dumps(settings), encoding="utf-8")
    *upright, landscape, square = render(overhand, game).values()

    table = Image.new("RGBA", (1640, 1010), "#dedbd5")
    for index, card in enumerate([faces["front"] for faces in upright] + [upright[0]["back"]]):
        lay(table, card, (220 + index * 400, 296), 0.5)
    for card, x in [(landscape["front"], 375), (square["front"], 850), (square["back"], 1250)]:
        lay(table, card, (x + 45, 782), 0.5)
    return table


def fan_picture(overhand: Path, game: Path) -> Image.Image:
    shutil.copytree(ROOT / "examples/emberwood", game, ignore=shutil.ignore_patterns("out", ".overhand"))
    shutil.copytree(ROOT / "assets/themes/standard", game / "templates")
    cards = render(overhand, game)
    size, radius = (2320, 680), 8400
    glow = Image.radial_gradient("L").resize(size, Image.Resampling.BICUBIC)
    table = Image.composite(Image.new("RGBA", size, "#cfc4b2"), Image.new("RGBA", size, "#f6efe2"), glow)
    for index, name in enumerate(FAN):
        angle = (index - (len(FAN) - 1) / 2) * 2.52
        turn = math.radians(angle)
        center = (size[0] / 2 + radius * math.sin(turn), 312 + radius * (1 - math.cos(turn)))
        lay(table, cards[name]["front"] if name else cards["ember-fox"]["back"], center, 0.47, angle)
    return table


def pieces_picture(overhand: Path, game: Path) -> Image.Image:
    """The example that has every kind of piece, in the middle of a game. A millimetre is four pixels."""
    shutil.copytree(ROOT / "examples/lantern-isles", game, ignore=shutil.ignore_patterns("out", ".overhand"))
    pieces = render(overhand, game, "--dpi", "101.6")
    table = Image.new("RGBA", (2120, 1100), "#dedbd5")

    def put(name: str, x: float, y: float, side: str = "front") -> None:
        face = pieces[name][side]
        corner = (round(x - face.width / 2), round(y - face.height / 2))
        shadow = Image.new("RGBA", table.size)
        shadow.paste((0, 0, 0, 110), (corner[0], corner[1] + 4), face)
        table.alpha_composite(shadow.filter(ImageFilter.GaussianBlur(5)))
        table.alpha_composite(face, corner)

    put("lantern-isles", 770, 550)
    isles = [("pinewood", 1, 1), ("whale-bay", 2, 1), ("glass-dunes", 2, 2), ("reef", 4, 2), ("pinewood", 5, 0)]
    for name, column, row in isles:
        put(name, 250 + (column + row % 2 / 2) * 160, 342 + row * 138.56)
    put("kestrel", 810, 480)
    put("petrel", 1130, 757)
    put("trader", 1660, 228)
    put("trader", 1940, 228, "back")
    put("reef", 1620, 540, "back")
    for index, name in enumerate(["timber", "oil", "glass"]):
        put(name, 1790 + index * 105, 540)
    for index, name in enumerate(["red-light", "blue-light"]):
        put(name, 1720 + index * 160, 760)
    for index, name in enumerate(["breeze", "fair-wind", "gale", "fog"]):
        put(name, 1635 + index * 110, 960)
    return table


def proxies(overhand: Path, game: Path, pack: str, style: str, starts: list[str]) -> list[Image.Image]:
    """Invented cards in this checkout's frames, all upright."""
    source = ["--cards", str(PROXIES / "cards.json")]
    if not game.exists():
        command = [str(overhand), "new", str(game), "--from", str(PROXIES / "deck.txt"), "--tokens", *source]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        shutil.copytree(ROOT / "assets/frames", game / "frames", dirs_exist_ok=True)
    known = sorted(design.stem for design in (game / "designs").iterdir())
    ids = [next(one for one in known if one.startswith(start.rstrip("*"))) for start in starts]
    cards = render(overhand, game, *source, "--frames", pack, "--style", style, "--only", ",".join(ids))
    faces = [cards[one]["back" if start.endswith("*") else "front"] for one, start in zip(ids, starts)]
    return [face.rotate(90, expand=True) if face.width > face.height else face for face in faces]


def grid_picture(rows: list[list[Image.Image]]) -> Image.Image:
    width, height, gap = 300, 424, 24
    table = Image.new("RGBA", (len(rows[0]) * (width + gap) + gap, len(rows) * (height + gap) + gap), "#dedbd5")
    for down, row in enumerate(rows):
        for across, card in enumerate(row):
            center = (gap + width / 2 + across * (width + gap), gap + height / 2 + down * (height + gap))
            lay(table, card, center, width / card.width)
    return table


def proxy_pictures(overhand: Path, game: Path) -> dict[str, Image.Image]:
    styles = [
        [proxies(overhand, game, pack, style, [start])[0] for style, start in zip(PROXY_STYLES, starts)]
        for pack, starts in STYLE_CARDS.items()
    ]
    pictures = {"styles": grid_picture(styles)}
    for name, rows in LAYOUT_CARDS.items():
        pictures[name] = grid_picture([proxies(overhand, game, "builtin", "classic", row) for row in rows])
    return pictures


def screenshots(overhand: Path, folder: Path) -> dict[str, Image.Image]:
    """What web/gallery sees, with the table's two screens side by side."""
    command = ["npx", "playwright", "test", "--project=gallery", "--output", str(folder / "results")]
    settings = {**os.environ, "OVERHAND_BIN": str(overhand), "SHOTS": str(folder)}
    subprocess.run(command, check=True, cwd=ROOT / "web", env=settings)
    shots = {path.stem: Image.open(path).convert("RGB") for path in folder.glob("*.png")}
    desktop, phone, gap = shots.pop("table-desktop"), shots.pop("table-phone"), 24
    both = Image.new("RGB", (desktop.width + phone.width + 3 * gap, desktop.height + 2 * gap), "#dedbd5")
    both.paste(desktop, (gap, gap))
    both.paste(phone, (desktop.width + 2 * gap, gap))
    return {**shots, "table": both}


def main() -> None:
    parser = argparse.ArgumentParser(description="Remakes the pictures in docs/images.")
    parser.add_argument("overhand", type=Path, help="the overhand binary")
    overhand: Path = parser.parse_args().overhand.resolve()
    with tempfile.TemporaryDirectory() as scratch:
        for theme, sample in SAMPLES.items():
            save(theme_picture(overhand, Path(scratch, theme), theme, sample), theme)
        save(fan_picture(overhand, Path(scratch, "emberwood")), "emberwood")
        save(pieces_picture(overhand, Path(scratch, "pieces")), "pieces")
        for name, picture in proxy_pictures(overhand, Path(scratch, "proxies")).items():
            save(picture, f"proxies-{name}", LARGEST_PROXY_FILE)
        for name, picture in screenshots(overhand, Path(scratch, "shots")).items():
            save(picture, name, LARGEST_SCREENSHOT)


if __name__ == "__main__":
    main()
