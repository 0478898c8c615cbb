"""What a game does in seeded games and at the examples' positions, to tell a mutant from the original.

None of this can kill a mutant. It only says whether a survivor matters.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from random import Random
from typing import Any, NamedTuple

from referee.clarify.cases import shipped
from referee.clarify.phrases import replay
from referee.clarify.trial import Contradicted, Trial
from referee.core.errors import BadInput
from referee.core.examples import Example
from referee.core.game import HasModules
from referee.core.position import Position
from referee.core.readings import defaults, offered
from referee.core.ruling import Ruling
from referee.core.simulate import picker, set_up
from referee.core.worlds import Worlds
from referee.games import find_game

PLIES = 600
STUDY_EVERY = 25
MOVES_TRIED = 4
"""Of the listed moves, and again of the probe's candidates, at each position that is studied."""
LONG_LIST = 1000
DRAWS = 20


class Seen(NamedTuple):
    what: str
    substance: object
    """Verdicts, cited rules, moves, positions and scores."""
    words: object = ""


Case = Callable[[], Iterator[Seen]]


def cases(game: str, games: int) -> list[tuple[str, Case]]:
    typed: list[tuple[str, Case]] = [(each.name, partial(_example, each)) for _, each in shipped(game)]
    return typed + [(f"game {seed}", partial(_game, game, seed)) for seed in range(games)]


def _example(example: Example) -> Iterator[Seen]:
    trial, chance = Trial(), Random(example.name)
    try:
        start = replay(example.parsed(), trial, lambda phrase: phrase.kind == "then").start
    except (BadInput, Contradicted) as error:
        yield Seen("the position", *_refused(error))
        return
    yield from _study(start, chance)
    for ruling in trial.rulings:
        yield _attempt(f"`{ruling.move}`", partial(_ruling, ruling))
    if trial.rulings and trial.ruling.verdict == "legal":
        yield from _study(trial.ruling.after, chance)


def _deal(name: str, seed: int, chance: Random) -> Position:
    """Every other game is played under random readings. Modules are drawn until they fit together."""
    game, readings = find_game(name), defaults(name)
    if seed % 2:
        rivals = [reading for reading in offered(name).values() if not reading.house_rule]
        readings = readings.with_values({each.name: chance.choice(list(each.values)) for each in rivals})
    players = game.player_counts[seed % len(game.player_counts)]
    modules = game.modules if isinstance(game, HasModules) else ()
    for _ in range(DRAWS):
        with suppress(BadInput):
            return set_up(game, players, seed, readings, ", ".join(m for m in modules if chance.random() < 0.5))
    return set_up(game, players, seed, readings)


def _game(name: str, seed: int) -> Iterator[Seen]:
    chance = Random(seed)
    position = _deal(name, seed, chance)
    for ply in range(PLIES):
        if not (moves := _in_order(position.options())):
            break
        if ply % STUDY_EVERY == 0:
            yield from _study(position, chance)
        move = picker(position.game)(moves, chance)
        yield Seen(f"the moves at ply {ply}", _spelled(moves))
        ruling = position.check(move)
        yield Seen(f"`{move}` at ply {ply}", *_cited(ruling))
        position = ruling.after
    yield from _study(position, chance)


def _study(position: Position, chance: Random) -> Iterator[Seen]:
    def score() -> tuple[object, object]:
        found = position.score()
        notes = [*found.notes, *found.remarks]
        totals = [tally.total for tally in found.tallies]
        substance = totals, found.winners, found.contenders, found.final, {note.cites for note in notes}
        return substance, (found.tallies, [note.text for note in notes])

    tried: list[Any] = []

    def listed() -> tuple[object, object]:
        # Where a list turns on something unknown, ruling on each move would take most of the run.
        moves = _in_order(Worlds(lambda lines: position.game.moves(position.scene(lines))).first())
        tried.extend(moves[at] for at in chance.sample(range(len(moves)), min(len(moves), MOVES_TRIED)))
        return _spelled(moves), ""

    def probes() -> tuple[object, object]:
        found = sorted(map(str, position.game.candidates(position.scene(), chance)))
        tried.extend(chance.sample(found, min(len(found), MOVES_TRIED)))
        return "", ""

    yield _attempt("the position", lambda: (position.fields(), ""))
    yield _attempt("a view", lambda: (position.view(chance.choice(position.players)).fields(), ""))
    yield _attempt("the score", score)
    yield _attempt("the moves", listed)
    _attempt("the probes", probes)
    for move in tried:
        yield _attempt(f"`{move}`", partial(lambda move: _ruling(position.check(move)), move))


def _in_order(moves: Sequence[Any]) -> Sequence[Any]:
    """The order of a list is no rule. A long one is left as it is, since it builds its moves only when read."""
    return moves if len(moves) > LONG_LIST else sorted(moves, key=str)


def _spelled(moves: Sequence[Any]) -> object:
    return len(moves), [str(moves[at]) for at in range(min(len(moves), 200))]


def _cited(ruling: Ruling) -> tuple[object, object]:
    reasons = [ruling.because, ruling.consequences, ruling.basis]
    rules = [{(each.rule, each.source) for each in found} for found in reasons]
    return (ruling.verdict, rules), (ruling.move, ruling.player, reasons, ruling.assumed, ruling.needs)


def _ruling(ruling: Ruling) -> tuple[object, object]:
    substance, words = _cited(ruling)
    return (substance, ruling.verdict == "legal" and ruling.after.fields()), words


def _attempt(what: str, look: Callable[[], tuple[object, object]]) -> Seen:
    try:
        return Seen(what, *look())
    except Exception as error:
        return Seen(what, *_refused(error))


def _refused(error: Exception) -> tuple[object, object]:
    rules = {problem.rule for problem in error.problems} if isinstance(error, BadInput) else set()
    return (type(error).__name__, rules), str(error)
