"""A verdict with its reasons: what the terminal, JSON and the Gherkin steps all render."""

# Public signatures name types that are not imported at run time, which `inspect.signature` would evaluate.
from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, Any, NamedTuple

from referee.core.catalogue import WEAK_SOURCES, catalogue
from referee.core.errors import BadInput
from referee.core.game import Attempt
from referee.core.hearing import Hearing, Need, Verdict
from referee.core.notes import Loss, Note, Transfer
from referee.core.otherwise import Alternative, alternatives
from referee.core.readings import Readings
from referee.core.worlds import Lines, Worlds

if TYPE_CHECKING:
    from referee.core.position import Position

SUGGESTIONS = 3
SUGGESTIONS_TRIED = 25


class Reason(NamedTuple):
    rule: str
    source: str
    says: str
    here: str
    section: str
    """The guide's heading, or the reading that put `says` in force."""


class Event(NamedTuple):
    rule: str
    text: str
    loses: bool
    transfer: Transfer | None

    def to_json(self) -> dict[str, Any]:
        return self._asdict() | {"transfer": self.transfer and self.transfer._asdict()}


def reason(note: Note, readings: Readings, here: str | None = None) -> Reason:
    rule, clause = catalogue(readings.game).cite(note.cites, readings)
    return Reason(rule, clause.source, clause.says, here or note.text, clause.section)


class Ruling:
    """The verdict is found at once. Everything else is worked out when it is first read."""

    def __init__(self, position: Position, attempt: Attempt[Any]) -> None:
        self.position = position
        self.look_back = True
        """Whether `otherwise` also makes the last few moves again."""
        self._hearing = Hearing(position.game, position.scene, attempt)
        self.verdict: Verdict = self._hearing.verdict
        judgements = self._hearing.judgements.values()
        moves = {j.move for j in judgements} if self.verdict != "depends" else {attempt.move}
        self.attempt = attempt._replace(move=moves.pop()) if len(moves) == 1 else attempt
        """The attempt in proper notation, as a log keeps it."""

    def __repr__(self) -> str:
        return f"<Ruling {self.verdict} {self.player}: {self.move}>"

    @property
    def move(self) -> str:
        return str(self.attempt.move)

    @property
    def player(self) -> str:
        """`?` when something unknown decides who makes the move."""
        _ = self.needs
        players = {j.player for j in self._hearing.judgements.values()}
        return players.pop() if len(players) == 1 else "?"

    @property
    def certain(self) -> bool:
        """Legal with no guess at what is untyped."""
        return self.verdict == "legal" and not any(j.presumed for j in self._hearing.judgements.values())

    @cached_property
    def after(self) -> Position:
        """The position after the move. Raises IllegalMove unless it is legal."""
        if self.verdict != "legal":
            raise IllegalMove(self)
        outcome = self._hearing.outcome
        return self.position.followed_by(self.attempt, outcome[0] if outcome else None)

    @cached_property
    def _cited(self) -> list[tuple[Note, str]]:
        """The notes behind the verdict, each with its facts in words."""
        _ = self.needs  # asking tries more answers, which can show more rules at stake
        judgements = self._hearing.judgements
        refused = any(j.refusals for j in judgements.values())
        notes = {lines: j.refusals if refused else j.grounds for lines, j in judgements.items()}
        uses: dict[str, dict[Lines, list[Note]]] = {}
        for lines, found in notes.items():
            for note in found:
                uses.setdefault(note.cites, {}).setdefault(lines, []).append(note)
        always = {cites: use for cites, use in uses.items() if len(use) == len(notes)}
        cited = []
        for use in (always or uses).values():
            texts = {lines: " ".join(dict.fromkeys(note.text for note in found)) for lines, found in use.items()}
            lines, text = min(texts.items(), key=lambda pair: len(pair[0]))
            if self.verdict == "depends" and self.position.origin.viewer:
                text = "What is hidden decides."
            elif len(use) < len(notes) or len(set(texts.values())) > 1:
                rest = " The same rule applies in every other case." if len(use) == len(notes) else ""
                text = f"Suppose `{'` and `'.join(lines)}`. {text}{rest}"
            cited += [(note, text) for note in use[lines]]
        return cited

    @cached_property
    def because(self) -> list[Reason]:
        return list(dict.fromkeys(reason(note, self.position.readings, here) for note, here in self._cited))

    @cached_property
    def _event_notes(self) -> list[Note]:
        if self.verdict != "legal":
            return []
        return self._hearing.list_events_without_prompts() if self.position.origin.viewer else self._hearing.events

    @cached_property
    def events(self) -> list[Event]:
        told = zip(self.consequences, self._event_notes, strict=True)
        return [Event(cause.rule, cause.here, isinstance(note, Loss), note.transfer) for cause, note in told]

    @property
    def effects(self) -> list[Note]:
        """The events without the pending decision, if nothing unknown shapes them."""
        return self._hearing.outcome[1] if self.verdict == "legal" and self._hearing.outcome else []

    @property
    def own_effects(self) -> list[Note]:
        """Those of the move itself, and not of the steps that it closes."""
        return self._hearing.own_events() if self.verdict == "legal" else []

    @cached_property
    def consequences(self) -> list[Reason]:
        """The clause behind each event."""
        return [reason(note, self.position.readings) for note in self._event_notes]

    @property
    def losses(self) -> list[str]:
        """The events in which somebody loses a piece."""
        return [note.text for note in self._event_notes if isinstance(note, Loss)]

    @property
    def needs(self) -> list[Need]:
        return [self._hearing.need] if self._hearing.need else []

    @cached_property
    def assumed(self) -> list[str]:
        first, *others = self._hearing.judgements.values()
        granted = [text for text in first.assumed if all(text in other.assumed for other in others)]
        viewer = self.position.origin.viewer
        if viewer and self.verdict == "legal" and self.attempt.move.verb == "reveal" and self.position.past:
            granted.append(f"What is revealed is hidden from {viewer} until then, and is taken at your word.")
        reasons = [*self.because, *self.consequences]
        weak = [f"{r.rule} ({r.source}): {r.says}" for r in reasons if r.source in WEAK_SOURCES]
        # Under `depends`, a card that the file seems to describe may be only one of the answers tried.
        named = WEAK_SOURCES if self.verdict == "depends" else (*WEAK_SOURCES, "house")
        cards = [f"{r.rule} ({r.source}): {r.here or r.says}" for r in self.basis if r.source in named]
        return list(dict.fromkeys(granted + weak + cards))

    @cached_property
    def basis(self) -> list[Reason]:
        """The cards and numbers that the reasons and events lean on, as the referee understands them."""
        notes = [*(note for note, _ in self._cited), *self._event_notes]
        return list(dict.fromkeys(reason(card, self.position.readings) for note in notes for card in note.basis))

    @property
    def rests_on(self) -> str | None:
        """The weak source that decides the verdict, if one does.

        A refusal is as strong as its best rule; a permission, as its worst; a rule, as the worst that it leans on.
        """
        ranks: list[str | None] = [*WEAK_SOURCES, None]

        def strength(note: Note) -> int:
            sources = {reason(part, self.position.readings).source for part in (note, *note.basis)}
            return next(rank for rank, source in enumerate(ranks) if source in sources or source is None)

        if self.verdict == "legal":
            return ranks[min((strength(note) for note, _ in self._cited), default=-1)]
        cited = {note.cites for note, _ in self._cited}
        cases = ([note for note in j.refusals if note.cites in cited] for j in self._hearing.judgements.values())
        return ranks[min((max(map(strength, notes)) for notes in cases if notes), default=-1)]

    @cached_property
    def otherwise(self) -> list[Alternative]:
        return alternatives(self.position, self._hearing, self.look_back)

    @cached_property
    def instead(self) -> list[str]:
        return list(islice(self._suggestions(), SUGGESTIONS)) if self.verdict == "illegal" else []

    def _suggestions(self) -> Iterator[str]:
        position = self.position
        propose = Worlds(lambda lines: list(position.game.instead(position.scene(lines), self.attempt)))
        for text in islice(dict.fromkeys(propose.first()), SUGGESTIONS_TRIED):
            with suppress(BadInput):
                if position.check(text).verdict == "legal":
                    yield text

    @property
    def places(self) -> list[str]:
        """The places that the ruling turns on."""
        notes = [*(note for note, _ in self._cited), *self._event_notes]
        named = next(iter(self._hearing.judgements.values())).places
        return list(dict.fromkeys([*named, *(place for note in notes for place in note.places)]))

    def to_json(self) -> dict[str, Any]:
        return {
            "move": self.move,
            "player": self.player,
            "verdict": self.verdict,
            "rests_on": self.rests_on,
            "because": [r._asdict() for r in self.because],
            "events": [event.to_json() for event in self.events],
            "needs": [need._asdict() | {"answers": [reply._asdict() for reply in need.answers]} for need in self.needs],
            "assumed": self.assumed,
            "otherwise": [alternative._asdict() for alternative in self.otherwise],
            "instead": self.instead,
            "viewer": self.position.origin.viewer,
        }


class IllegalMove(ValueError):
    """A move was played that is not legal. Its `ruling` says why, or on what that depends."""

    def __init__(self, ruling: Ruling) -> None:
        super().__init__()
        self.ruling = ruling

    def __str__(self) -> str:
        ruling = self.ruling
        if ruling.needs:
            return f"`{ruling.move}` depends on something unknown. {ruling.needs[0].question}"
        return f"`{ruling.move}` is illegal. " + " ".join(f"{r.here} [{r.rule}]" for r in ruling.because)
