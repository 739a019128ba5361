#!/usr/bin/env python3
"""Counts random games a second, beside other simulators, as ratios within one run. Needs Linux or macOS.

cargo build --release && scripts/benchmark_games.py target/release/overhand NOUGHTS --peers PEERS

NOUGHTS is a game folder with the rules of noughts and crosses. PEERS is a folder with `openspiel_peer.py` and
`boardgameio_peer.cjs`, which each take a number of games and print `games_per_s` as JSON. They need the Python package
`open-spiel`, and the npm package `boardgame.io` on NODE_PATH.
"""

import argparse
import json
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

EMBERWOOD = Path(__file__).resolve().parent.parent / "examples/emberwood"
ROUNDS = 3

Command = list[str | Path]
Clock = Callable[[], float]


@dataclass
class Trial:
    name: str
    games: int
    command_for: Callable[[int], Command]


def processor_time() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def seconds(command: Command, clock: Clock) -> float:
    started = clock()
    subprocess.run(command, check=True, capture_output=True)
    return clock() - started


def games_a_second(trial: Trial, clock: Clock) -> float:
    """Start-up is left out, by taking away the time of a run of one game."""
    start_up = seconds(trial.command_for(1), clock)
    return trial.games / (seconds(trial.command_for(trial.games + 1), clock) - start_up)


def simulating(overhand: Path, game: Path, *options: str) -> Callable[[int], Command]:
    return lambda games: [overhand, "simulate", game, "--bots", "random", "--games", str(games), "--json", *options]


def peer_trials(folder: Path, python: str) -> list[Trial]:
    spiel = folder / "openspiel_peer.py"
    return [
        Trial("OpenSpiel, rules in Python", 10_000, lambda games: [python, spiel, "python_tic_tac_toe", str(games)]),
        Trial("boardgame.io", 3000, lambda games: ["node", folder / "boardgameio_peer.cjs", str(games)]),
    ]


def measure(trials: list[Trial], clock: Clock) -> dict[str, float]:
    """The trials take turns, so that a busy moment costs them all alike."""
    speeds: dict[str, list[float]] = {trial.name: [] for trial in trials}
    for _ in range(ROUNDS):
        for trial in trials:
            speeds[trial.name].append(games_a_second(trial, clock))
    return {name: statistics.median(each) for name, each in speeds.items()}


def has_rules(overhand: Path, game: Path) -> bool:
    report = subprocess.run(simulating(overhand, game)(1), check=False, capture_output=True)
    return "simulation" in json.loads(report.stdout)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("overhand", type=Path)
    parser.add_argument("noughts", type=Path)
    parser.add_argument("--peers", type=Path, help="the folder of the other simulators' programs")
    parser.add_argument("--python", default=sys.executable, help="a Python that has open-spiel")
    parser.add_argument("--busy", action="store_true", help="count processor time, and so only one core")
    options = parser.parse_args()
    overhand: Path = options.overhand.resolve()
    clock = processor_time if options.busy else time.perf_counter

    with tempfile.TemporaryDirectory() as folder:
        noughts = Path(shutil.copytree(options.noughts, Path(folder, "noughts")))
        ours = [Trial("Overhand, on one core", 50_000, simulating(overhand, noughts, "--jobs", "1"))]
        if not options.busy:
            ours.append(Trial("Overhand, on every core", 100_000, simulating(overhand, noughts)))
        peers = peer_trials(options.peers, options.python) if options.peers else []
        speeds = measure(ours + peers, clock)
        for trial in ours + peers:
            print(f"{trial.name}: {speeds[trial.name]:,.0f} games a second")
        for trial in ours:
            for peer in peers:
                print(f"{trial.name}, against {peer.name}: {speeds[trial.name] / speeds[peer.name]:.1f} times as fast")

        emberwood = Path(shutil.copytree(EMBERWOOD, Path(folder, "emberwood")))
        if has_rules(overhand, emberwood):
            print(f"10,000 random games of Emberwood: {seconds(simulating(overhand, emberwood)(10_000), clock):.1f} s")


if __name__ == "__main__":
    main()
