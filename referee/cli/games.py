"""`new` and `simulate`."""

from collections import deque
from pathlib import Path
from statistics import fmean
from textwrap import wrap
from typing import Annotated

import typer

from referee import api
from referee.cli.options import Force, GameName, Json, Modules, Players, Reading
from referee.cli.output import Page, print_json
from referee.core import files
from referee.core.ruling import reason
from referee.core.simulate import seeded_game
from referee.core.words import counted


def new(
    game: GameName,
    players: Players = 2,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Deal the hidden parts too, from this seed.")] = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the position here.")] = None,
    force: Force = False,
    modules: Modules = None,
    reading: Reading = None,
    as_json: Json = False,
) -> None:
    """Print a set-up as a position file, with its checklist at the top."""
    position = api.new(game, players, seed, readings=reading or (), modules=modules or ())
    steps = [reason(note, position.readings) for note in position.game.checklist(position.scene())]
    checklist = [f"{number}. {step.here}" for number, step in enumerate(steps, 1)]
    comments = [line for step in checklist for line in wrap(step, 80, initial_indent="# ", subsequent_indent="#    ")]
    text = "\n".join([f"# Setting up {position.game.title}", *comments, position.dumps()])
    if out:
        files.write(out, text, replace=force)
    if as_json:
        print_json({"position": text, "checklist": [{"rule": step.rule, "text": step.here} for step in steps]})
    elif out:
        with Page() as page:
            for number, step in enumerate(steps, 1):
                page.line(step.here, lead=f"{number}. ")
            page.line(f"Wrote {out}. `referee show` draws it.")
    else:
        print(text, end="")


def simulate(
    game: GameName,
    games: Annotated[int, typer.Option(metavar="N", min=1, max=1_000_000, help="How many games.")] = 100,
    seed: Annotated[int, typer.Option(metavar="N", help="The first game's seed; each next game's is one more.")] = 1,
    players: Players = 2,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Keep each game's file here.")] = None,
    force: Force = False,
    modules: Modules = None,
    reading: Reading = None,
    as_json: Json = False,
) -> None:
    """Play seeded games of random legal moves, and sum them up."""
    first = api.new(game, players, seed, readings=reading or (), modules=modules or ())
    seeds = range(seed, seed + games)
    paths = {number: out / f"{first.game.name}-{number}.yaml" for number in seeds} if out else {}
    if out:
        files.make_room(out, paths.values(), replace=force)
    plies, finished = 0, 0
    wins = dict.fromkeys(first.players, 0)
    points: dict[str, list[int]] = {player: [] for player in first.players}
    for number in seeds:
        played = seeded_game(first.game, players, number, first.readings, ", ".join(modules or ()))
        ((length, last),) = deque(enumerate(played), maxlen=1)
        result = last.score()
        plies, finished = plies + length, finished + result.final
        for tally in result.tallies:
            points[tally.player].append(tally.total.low)
            wins[tally.player] += result.final and tally.player in result.winners
        if out:
            files.write(paths[number], last.record(), replace=force)
    means = {player: round(fmean(scores), 2) for player, scores in points.items()}
    if as_json:
        summary = {"game": first.game.name, "games": games, "seed": seed, "players": players, "finished": finished}
        print_json(summary | {"plies": plies, "wins": wins, "mean_score": means})
        return
    with Page() as page:
        page.line(f"{counted(games, 'game')} from seed {seed}: {finished} finished, {plies / games:.0f} moves a game.")
        for player in first.players:
            page.line(f"{player}: won or shared {wins[player]}, mean score {means[player]}", 2)
        if out:
            page.line(f"The games are in {out}.")
