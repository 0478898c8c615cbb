"""One seeded game, played under two sets of readings at once, up to where they part."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from referee.core.game import AnyGame
from referee.core.notes import Note
from referee.core.readings import Readings, Watched
from referee.core.shrink import Case
from referee.core.simulate import MAX_PLIES, picker, set_up

MOST_COMPARED = 2000
"""Longer lists of moves are built lazily, and are compared by their length."""


class Played(NamedTuple):
    offered: bool
    """It mattered, or else at some point the legal moves were not the same."""
    mattered: bool
    """The set-up, the verdict on a move that was made, what it set off, or the winner was not the same."""
    cases: list[Case]
    """Where they differed."""


class _Suspicious(Watched):
    """A rule that remembers its answers does not consult a reading twice. It does hash the readings each time."""

    def __hash__(self) -> int:
        self.consulted.update(self.values)
        return id(self)


def play(game: AnyGame, sides: tuple[Readings, Readings], players: int, modules: str, seed: int) -> Played:
    """The players pick among the moves that either side allows."""
    changed = {name for name, value in sides[0].values.items() if sides[1].values[name] != value}
    watched = _Suspicious(sides[0])
    state, twin = (set_up(game, players, seed, readings, modules).scene() for readings in (watched, sides[1]))
    # Until a changed reading bears on the table, the twin would be the same, and need not be played.
    apart = game.write(state) != game.write(twin)
    if apart and not _alike(game.checklist(state), game.checklist(twin)):
        return Played(True, True, [])
    pick, chance, cases = picker(game), Random(f"moves {seed}"), list[Case]()

    def case(*moves: object) -> Case:
        return Case({"game": game.name} | game.write(state), tuple(map(str, moves)))

    for _ in range(MAX_PLIES):
        watched.consulted.clear()
        moves = theirs = game.moves(state)
        count = len(moves)  # A lazy list consults its readings only now.
        if apart or watched.consulted & changed:
            theirs = game.moves(twin if apart else state.under(sides[1]))
        only = _only_in_one(moves, theirs)
        if only and not cases:
            cases.append(case(only[0]))
        if not count and not only:
            break
        move = pick([*moves, *(each for each in only if each not in moves)] if only else moves, chance)
        if move in only:
            return Played(True, True, [*cases, case(move)])
        watched.consulted.clear()
        after = game.apply(state, move, ours := list[Note]())
        if apart or watched.consulted & changed:
            twin, apart = game.apply(twin if apart else state.under(sides[1]), move, others := list[Note]()), True
            told = [*ours, game.pending(after)], [*others, game.pending(twin)]
            if not _alike(*told) and game.write(after) != game.write(twin):
                return Played(True, True, [*cases, case(move)])
        state = after
    scores = game.score(state), game.score(twin if apart else state.under(sides[1]))
    same = [*map(str, (tally.total for tally in scores[0].tallies))] == [str(t.total) for t in scores[1].tallies]
    won_alike = scores[0].winners == scores[1].winners
    return Played(bool(cases) or not won_alike, not won_alike, cases if same and won_alike else [*cases, case()])


def _only_in_one(moves: Sequence[Any], theirs: Sequence[Any]) -> list[Any]:
    if moves is theirs or len(moves) == len(theirs) > MOST_COMPARED or (ours := [*moves]) == (others := [*theirs]):
        return []
    both = set(ours) & set(others)
    return [move for move in (*ours, *others) if move not in both]


def _alike(ours: list[Note], others: list[Note]) -> bool:
    return len(ours) == len(others) and all(
        (one.template, one.facts) == (other.template, other.facts) or one.text == other.text
        for one, other in zip(ours, others, strict=True)
    )
