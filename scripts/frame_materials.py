#!/usr/bin/env python3
"""Draws the materials of the built-in Magic frames, into assets/frames/builtin/materials.

Each material is white and black at low opacity, so that it can lie on any colour. Its features are scattered by a seeded
generator, so nothing repeats and every run writes the same files.
"""

import cmath
import math
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from random import Random

FOLDER = Path(__file__).parent.parent / "assets/frames/builtin/materials"
LIGHT = "#fff"
DARK = "#000"


@dataclass
class Surface:
    """One picture that is being drawn. A point is a complex number."""

    name: str
    width: int
    height: int
    # How large the features are, and how strongly they show.
    scale: float
    strength: float
    # Only this much along the edges is ever seen. With 0, all of it is.
    rim: int = 0
    dice: Random = field(default_factory=Random)
    layers: dict[tuple[str, float], str] = field(default_factory=dict)

    def shows(self, point: complex, reach: float = 0) -> bool:
        """Whether something at a point, which extends by `reach`, can be seen."""
        inside = min(point.real, point.imag, self.width - point.real, self.height - point.imag)
        return inside > -reach and (not self.rim or inside < self.rim + reach)

    def size(self, low: float, high: float) -> float:
        return self.dice.uniform(low, high) * self.scale

    def direction(self) -> complex:
        return cmath.rect(1, self.dice.uniform(0, math.tau))

    def grid(self, spacing: float) -> list[list[complex]]:
        """Rows of points that each stray from their place."""
        step = spacing * self.scale
        rows = []
        for row in range(-1, int(self.height / step) + 3):
            columns = range(-1, int(self.width / step) + 3)
            rows.append(
                [(complex(column, row) + self.direction() * self.dice.uniform(0, 0.48)) * step for column in columns]
            )
        return rows

    def scatter(self, spacing: float) -> Iterator[complex]:
        for row in self.grid(spacing):
            yield from (point for point in row if self.shows(point, spacing * self.scale * 0.4))

    def add(self, color: str, opacity: float, path: str) -> None:
        self.layers[color, opacity] = self.layers.get((color, opacity), "") + path

    def svg(self) -> str:
        lines = [f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {self.width} {self.height}">']
        for (color, opacity), path in self.layers.items():
            lines.append(f'<path fill="{color}" fill-opacity="{opacity * self.strength:.3f}" d="{path}"/>')
        return "\n".join([*lines, "</svg>\n"])


def written(*points: complex) -> str:
    numbers = [f"{round(part, 1):g}" for point in points for part in (point.real, point.imag)]
    return " ".join(numbers).replace(" -", "-")


def polygon(*corners: complex) -> str:
    steps = [after - before for before, after in pairwise(corners)]
    return f"M{written(corners[0])}l{written(*steps)}z"


def sliver(start: complex, along: complex, bend: float, other_bend: float) -> str:
    """A shape that is pointed at both ends. Each side bends by a share of its length."""
    there = along * complex(0.5, bend)
    back = along * complex(-0.5, other_bend)
    return f"M{written(start)}q{written(there, along, back, -along)}z"


def disc(center: complex, radius: float) -> str:
    arc = f"{radius:.1f} {radius:.1f} 0 1 0"
    return f"M{written(center - radius)}a{arc} {2 * radius:.1f} 0 {arc} {-2 * radius:.1f} 0z"


def crack(surface: Surface, start: complex, heading: complex, steps: int, width: float) -> list[complex]:
    """The corners of a line that wanders and tapers."""
    left, right = [], []
    point = start
    for step in range(steps + 1):
        half = width * math.sin(math.pi * step / steps) * surface.dice.uniform(0.4, 1) * heading * 1j
        left.append(point + half)
        right.append(point - half)
        point += heading * cmath.rect(surface.size(6, 14), surface.dice.uniform(-0.8, 0.8))
    return left + right[-2:0:-1]


def mottle(surface: Surface, spacing: float, opacity: float) -> None:
    """Soft patches of light and shade, which break up an even colour."""
    for point in surface.scatter(spacing):
        along = surface.direction() * surface.size(1, 2) * spacing
        surface.add(surface.dice.choice([LIGHT, DARK]), opacity, sliver(point - along / 2, along, 0.5, -0.4))


def facets(surface: Surface, spacing: float, opacity: float) -> None:
    """Triangles that each catch the light differently."""
    rows = surface.grid(spacing)
    for upper, lower in pairwise(rows):
        for at in range(len(upper) - 1):
            for corners in (upper[at], upper[at + 1], lower[at]), (upper[at + 1], lower[at + 1], lower[at]):
                tilt = surface.dice.choice([-2, -1, 0, 1, 2])
                if tilt and any(surface.shows(corner) for corner in corners):
                    surface.add(LIGHT if tilt > 0 else DARK, opacity * abs(tilt), polygon(*corners))


def marble(surface: Surface) -> None:
    mottle(surface, 26, 0.05)
    for point in surface.scatter(30):
        heading = cmath.rect(1, surface.dice.gauss(0.8, 0.5))
        start = point - heading * surface.size(20, 40)
        color, opacity, width = surface.dice.choice([("#5a4520", 0.42, 1.1), ("#5a4520", 0.13, 4), (LIGHT, 0.7, 2.2)])
        surface.add(color, opacity, polygon(*crack(surface, start, heading, 7, width * surface.scale)))


def water(surface: Surface) -> None:
    for point in surface.scatter(17):
        current = 0.7 * math.sin(point.imag / surface.scale / 47) + 0.5 * math.sin(point.real / surface.scale / 71)
        along = cmath.rect(surface.size(16, 34), current - 0.3)
        color, opacity, swell = surface.dice.choice([("#012", 0.24, 0.3), (LIGHT, 0.13, 0.3), ("#dff", 0.45, 0.1)])
        surface.add(color, opacity, sliver(point, along, 0.3, 0.3 - swell) + sliver(point, -along, 0.3, 0.3 - swell))


def pumice(surface: Surface) -> None:
    mottle(surface, 22, 0.1)
    if not surface.rim:
        # Behind words, holes would look like stains.
        return
    for point in surface.scatter(15):
        radius = surface.size(1.5, 2.9) ** 2 / surface.scale
        surface.add(DARK, 0.5, disc(point, radius))
        surface.add("#e8dcff", 0.36, sliver(point + radius * complex(-0.8, 0.6), radius * complex(1.7, -1), 0.62, 0.36))


def lava(surface: Surface) -> None:
    facets(surface, 24, 0.07)
    for point in surface.scatter(32):
        corners = crack(surface, point, surface.direction(), 5, 2.2 * surface.scale)
        surface.add("#200", 0.55 if surface.rim else 0.22, polygon(*corners))
        surface.add(
            "#ffc860",
            0.7,
            polygon(*[corner + (0.9 + 0.9j) * surface.scale for corner in corners[:6]], *corners[4:0:-1]),
        )


def foliage(surface: Surface) -> None:
    for point in surface.scatter(16):
        along = surface.direction() * surface.size(18, 34)
        start = point - along / 2
        surface.add("#010", 0.3, sliver(start + 1 + 2j, along, 0.42, -0.42))
        surface.add("#efb", surface.dice.choice([0.17, 0.33]), sliver(start, along, 0.36, 0.03))


def hammered(surface: Surface) -> None:
    for point in surface.scatter(14):
        radius = surface.size(4.5, 9)
        along = cmath.rect(2 * radius, surface.dice.gauss(-0.6, 0.3))
        surface.add("#420", 0.24, sliver(point - along / 2, along, -0.7, -0.2))
        surface.add("#fffbe0", 0.42, sliver(point - along / 2, along, 0.7, 0.36))


def steel(surface: Surface) -> None:
    for point in surface.scatter(13):
        along = cmath.rect(surface.size(30, 90), -0.5)
        color, opacity = surface.dice.choice([(LIGHT, 0.3), (DARK, 0.16)])
        surface.add(color, opacity, sliver(point - along / 2, along, 0.018, -0.018))
    if not surface.rim:
        return
    for x in 12, surface.width - 12:
        y = surface.size(100, 140)
        while y < surface.height:
            for color, drop in (DARK, 0), (LIGHT, 2):
                seam = complex(x, y + drop)
                surface.add(color, 0.55, polygon(seam - 20, seam + 20, seam + 20 + 2j, seam - 20 + 2j))
            for rivet in complex(x, y - 12), complex(x, y + 16):
                surface.add(DARK, 0.55, disc(rivet + 0.6 + 1j, 4.4))
                surface.add(LIGHT, 0.8, disc(rivet - 0.4 - 0.4j, 3))
            y += surface.size(80, 190)


def strata(surface: Surface) -> None:
    for point in surface.scatter(19):
        along = cmath.rect(
            surface.size(30, 80), 0.3 * math.sin(point.imag / surface.scale / 90) + surface.dice.gauss(0, 0.06)
        )
        color, opacity, swell = surface.dice.choice([("#210", 0.2, 0.13), ("#210", 0.5, 0.025), ("#fec", 0.26, 0.1)])
        surface.add(color, opacity, sliver(point - along / 2, along, swell, -swell))
    for point in surface.scatter(27):
        radius = surface.size(1, 3)
        surface.add("#210", 0.5, disc(point + 1j, radius))
        surface.add("#fec", 0.55, disc(point, radius * 0.8))


def crystal(surface: Surface) -> None:
    facets(surface, 26, 0.11)


MATERIALS: dict[str, Callable[[Surface], None]] = {
    "W": marble,
    "U": water,
    "B": pumice,
    "R": lava,
    "G": foliage,
    "gold": hammered,
    "artifact": steel,
    "land": strata,
    "colorless": crystal,
}


def main() -> None:
    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else FOLDER
    folder.mkdir(exist_ok=True)
    for key, draw in MATERIALS.items():
        body = Surface("body", 688, 900, scale=1.25, strength=1, rim=24)
        bar = Surface("bar", 620, 52, scale=2.8, strength=0.2)
        box = Surface("box", 620, 300, scale=6, strength=0.11)
        for surface in body, bar, box:
            surface.dice.seed(f"{key} {surface.name}")
            draw(surface)
            (folder / f"{key}-{surface.name}.svg").write_text(surface.svg())


if __name__ == "__main__":
    main()
