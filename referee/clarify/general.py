"""General claims, such as `in any position, a whale never removes a swimmer`: the search for a counterexample."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from referee.api import loads
from referee.clarify import cases
from referee.clarify.trial import Contradicted, Trial
from referee.core import shipped
from referee.core.catalogue import catalogue
from referee.core.errors import BadInput, Unsettled, quoted
from referee.core.game import AnyGame, Fields, HasModules
from referee.core.notes import Loss, Note
from referee.core.position import Position
from referee.core.readings import Readings, offered
from referee.core.record import Record
from referee.core.ruling import Ruling
from referee.core.shrink import Case, shrink
from referee.core.simulate import seeded_game
from referee.core.unknown import Question
from referee.core.words import Vocabulary, counted, listed
from referee.games import GAMES, find_game

ANY_MOVE, LOSES = "a move", "loses something"
OTHERS_TRIED = 4
"""Moves that are tried in a position of a game, besides the one that is made."""
SHRUNK = 3
"""How many counterexamples are shrunk, to keep the smallest."""
QUICK_GAMES = 3


class Who(NamedTuple):
    """A kind of move, all of whose events count; or a piece or a rule, with events of its own."""

    verbs: Sequence[str] | None
    """None for any move."""
    own: re.Pattern[str] | None


def _pattern(patterns: Sequence[str]) -> re.Pattern[str]:
    return re.compile("|".join(patterns))


def _signature(event: Note) -> str:
    """What the patterns of `claims.yaml` are matched against."""
    taken = "".join(f" <{kind}>" for kind in event.facts.get("takes", ()))
    taken += f" <from {moved.source}> <to {moved.sink}>" if (moved := event.transfer) else ""
    return f"{event.cites} {event.text}{taken}{' <loss>' * isinstance(event, Loss)}"


@cache
def words(game: str) -> dict[str, Any]:
    return dict(shipped.seed(game, "claims"))


def vocabulary(game: str) -> dict[str, list[str]]:
    who, does = (list(words(game)[part]) for part in ("who", "does"))
    return {"who": [*who, ANY_MOVE, "a rule's id"], "does": [*does, LOSES, "sets off RULE"]}


def _read(game: str, part: str, text: str, *more: str) -> str:
    """With or without the article, and the verb's `s`."""
    known = [*words(game)[part], *more]
    spellings = {name: name for name in known}
    spellings |= {other: name for name, entry in words(game)[part].items() for other in entry.get("also", ())}
    bare = {_bare(other): name for other, name in spellings.items()}
    return Vocabulary("subject of a claim" if part == "who" else "thing that can happen", known, bare).read(_bare(text))


def _bare(text: str) -> str:
    return re.sub(r"\b(an?|the|any) ", "", text.lower())


def _rule_pattern(game: str, text: str) -> re.Pattern[str]:
    return _pattern([re.escape(catalogue(game).find(text).partition(".")[2]) + "[ /]"])


def _who(game: str, text: str) -> Who:
    if "." in text:
        return Who((), _rule_pattern(game, text))
    entry = words(game)["who"].get(_read(game, "who", text, ANY_MOVE))
    return Who(entry.get("moves", ()), entry.get("events") and _pattern(entry["events"])) if entry else Who(None, None)


def _does(game: str, text: str) -> re.Pattern[str]:
    if rule := re.fullmatch(r"sets? off (\S+\.\S+)", text, re.IGNORECASE):
        return _rule_pattern(game, rule[1])
    return _pattern(words(game)["does"].get(_read(game, "does", text, LOSES), {"events": [".*<loss>"]})["events"])


class _Search:
    def __init__(self, game: AnyGame, who: Who, always: bool, does: re.Pattern[str]) -> None:
        self.game, self.who, self.always, self.does = game, who, always, does
        self.positions = self.examples = self.games = self.occasions = 0
        self.consulted: set[str] = set()
        self.words = words(game.name)
        self.completing = self.words.get("completing", ())
        self.bystanders: set[str] = set()
        """The rules by which the thing happened in one of the subject's moves, and did not count as its doing."""

    def verdict(self, move: Any, events: list[Note], after: Any) -> bool | None:
        """Whether the move bears the claim out. None where the claim is not about it."""
        verbs, own = self.who
        by_verb = verbs is None or move.verb in verbs
        if not by_verb and not (own and any(own.match(_signature(event)) for event in events)):
            return None
        events = events + self.sequel(after)[1]
        signatures = [*map(_signature, events)]
        counted = self._own(events, signatures, own) if own else signatures
        found = any(map(self.does.match, counted))
        if not found:
            self.bystanders.update(e.cites for e, told in zip(events, signatures, strict=True) if self.does.match(told))
        return found == self.always

    def _own(self, events: list[Note], signatures: list[str], own: re.Pattern[str]) -> Iterator[str]:
        """A subject's events, with those that they are the cause of."""
        causes = self.words.get("causes", {})
        for index, (event, told) in enumerate(zip(events, signatures, strict=True)):
            if own.match(told):
                yield told
                if causes and event.transfer:
                    later = re.compile(causes["later"].format(to=re.escape(event.transfer.sink)), re.IGNORECASE)
                    yield from filter(re.compile(causes["next"]).match, signatures[index + 1 : index + 2])
                    yield from filter(later.match, signatures[index + 1 :])

    def sequel(self, state: Any) -> tuple[list[Any], list[Note]]:
        """The decisions that a move leaves to be made before it is complete, each answered in the first way."""
        made, events = [], list[Note]()
        with suppress(Question):
            while self.completing and (moves := self.game.moves(state)) and moves[0].verb in self.completing:
                made.append(moves[0])
                state = self.game.apply(state, moves[0], events)
        return made, events

    def bears_on(self, ruling: Ruling) -> bool | None:
        if ruling.verdict != "legal" or ruling.after.unsettled_moves():
            return None
        # A card that an example makes up is not of the game.
        if any(card.source == "house" for card in ruling.basis):
            return None
        return self.verdict(ruling.attempt.move, ruling.own_effects, ruling.after.scene())

    def in_examples(self, readings: Readings) -> Iterator[Case]:
        for ruling, consulted in _example_rulings(readings):
            self.positions, self.examples = self.positions + 1, self.examples + 1
            if (held := self.bears_on(ruling)) is not None:
                self.occasions += 1
                self.consulted |= consulted
                if not held:
                    yield Case.of(ruling.position, [ruling.attempt])

    def in_game(self, positions: Iterator[Position], chance: Random) -> Iterator[Case]:
        self.games += 1
        before = next(positions)
        for after in positions:
            self.positions += 1
            assert after.past
            options = before.options()
            others = [options[index] for index in chance.sample(range(len(options)), min(len(options), 40))]
            others = [move for move in others if move.verb in (self.who.verbs or ())][:OTHERS_TRIED]
            for move in dict.fromkeys([after.past[2], *others]):
                if self.who.own or self.who.verbs is None or move.verb in self.who.verbs:
                    state = self.game.apply(before.scene(), move, events := list[Note]())
                    self.occasions += (held := self.verdict(move, events, state)) is not None
                    if held is False:
                        yield Case.of(before, [move])
                        return
            before = after

    def ruled(self, case: Case, consulted: set[str] | None = None) -> Ruling:
        return Record(case.text, "", find_game, consulted=consulted).position().check("; ".join(case.moves))

    def refutes(self, case: Case) -> bool:
        with suppress(BadInput):
            ruling = self.ruled(case)
            return ruling.certain and self.bears_on(ruling) is False
        return False


@cache
def _example_rulings(readings: Readings) -> list[tuple[Ruling, set[str]]]:
    """Each with the readings that its example consulted."""
    spelled = [f"{name}={readings.values[name]}" for name in offered(readings.game)]
    trials = (cases.acted_out(example, spelled) for _, example in cases.shipped(readings.game))
    return [(ruling, trial.consulted) for trial in trials for ruling in trial.rulings]


def _games(trial: Trial, readings: Readings, count: int) -> Iterator[tuple[Iterator[Position], Random]]:
    game = trial.game
    _, players, modules = trial.table or (game, len(trial.typed.players), None)
    counts = [players] if players else game.player_counts
    mixes = [modules] if modules or not isinstance(game, HasModules) else words(game.name)["modules"]
    for seed in range(1, count + 1):
        mix = mixes[seed // len(counts) % len(mixes)] or ""
        table = (counts[seed % len(counts)], "" if mix == "none" else mix)
        try:
            yield seeded_game(game, table[0], seed, readings, table[1]), Random(seed)
        except BadInput as error:
            # A variant or a module may not be for this many players.
            if players or modules:
                raise BadInput(*error.problems[0][:2]) from None


def _game_of(who: str, does: str) -> AnyGame:
    fitting = []
    for game in GAMES:
        with suppress(BadInput):
            fitting += [(game, _who(game, who), _does(game, does))]
    if len(fitting) != 1:
        games = listed([game for game, *_ in fitting] or GAMES, "or")
        raise BadInput("It is not clear which game this is about.", f"Put `Given any game of GAME` first: {games}.")
    return find_game(fitting[0][0])


def hold(trial: Trial, who: str, always: bool, does: str) -> None:
    """Raise if a counterexample is found, with the ruling on it left in the trial."""
    if not trial.text and not trial.table:
        trial.table = _game_of(who, does), None, None
    game = trial.game
    readings = trial.in_force
    assert readings
    readings = readings.with_values({})
    search = _Search(game, _who(game.name, who), always, _does(game.name, does))
    count = QUICK_GAMES if trial.quick else trial.games or words(game.name)["games"]

    def everywhere() -> Iterator[Case]:
        # What was found under other readings comes first, so that the luck of a search is not put down to a reading.
        spelled: Fields = {"readings": {name: readings.values[name] for name in offered(game.name)}}
        yield from (case._replace(fields=case.fields | spelled) for case in [*trial.suspects])
        narrowed = trial.table and (trial.table[1] or trial.table[2])
        found = [] if narrowed else sorted(search.in_examples(readings), key=lambda case: case.size)
        yield from found
        for positions, chance in () if found else _games(trial, readings, count):
            yield from search.in_game(positions, chance)

    found = list(islice(filter(search.refutes, everywhere()), 1 if trial.quick else SHRUNK))
    tried = f"{counted(search.positions, 'position')}, from {counted(search.games, 'seeded game')}"
    tried += " and the shipped examples" * bool(search.examples)
    if found:
        smallest = (
            found[0]
            if trial.quick
            else min((shrink(case, search.refutes, loads) for case in found), key=lambda c: c.size)
        )
        trial.consulted.clear()
        trial.counterexample = search.ruled(smallest, trial.consulted)
        trial.searched.append("")
        trial.suspects.append(smallest)
        made, events = search.sequel(trial.counterexample.after.scene())
        more = f" It goes on with `{'; '.join(map(str, made))}`: {' '.join(event.text for event in events)}"
        raise Contradicted("Here is a counterexample." + more * bool(made))
    trial.consulted |= search.consulted
    if not search.occasions and not trial.quick:
        raise Unsettled(f"{quoted(who).capitalize()} did not come up in {tried}, so the claim was not put to the test.")
    trial.searched.append(
        f"No counterexample in {tried}; {who} came up {counted(search.occasions, 'time')}. That is no proof."
    )
    if others := sorted({f"{game.name}.{cites.partition('/')[0]}" for cites in search.bystanders}):
        trial.searched.append(f"It did happen in the same move under {listed(others)}, which is another's doing.")
