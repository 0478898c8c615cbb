"""A whole game against computer players, in which each rule is explained the first time that it matters."""

from collections.abc import Iterator
from random import Random
from typing import Any

from referee import api
from referee.core.errors import BadInput
from referee.core.game import Attempt
from referee.core.listing import decider, pending
from referee.core.log_replay import Replay
from referee.core.position import Position
from referee.core.ruling import Ruling
from referee.core.secrecy import RedactedRefusal, create_ruling_view, turns_up_secret
from referee.teach.coaching import Glances, Glosses
from referee.teach.exercise import MOST_LISTED, Exercise, refused
from referee.teach.menus import own_moves, spread
from referee.teach.opponents import Computer, coach_of
from referee.teach.progress import Learned
from referee.teach.telling import Said, Told, Tutor, played, scored

OFFERED = 9


class Coached(Exercise):
    position: Position
    you: str

    def __init__(self, position: Position, known: list[str], chance: Random) -> None:
        """The learner is the first player."""
        super().__init__(position, position.players[0])
        self.chance, self.tutor, self.coach = chance, Tutor(known=known, in_full=False), coach_of(position.game)
        self.computers = {player: Computer(player, chance) for player in position.players}
        self._earlier: list[Position] = []
        self.opening = [*(Said("text", notice) for notice in Replay(position).list_notices()), *self._go_on()]

    @classmethod
    def resumed(cls, game: str, learned: Learned, players: int | None, seed: int | None) -> Coached:
        """The game that is under way, unless a new one is asked for."""
        chance = Random(seed)
        if learned.game and players is None and seed is None:
            try:
                position = api.loads(learned.game)
                if position.game.name == game and position.has_plain_moves():
                    return cls(position, learned.met, chance)
            except BadInput as error:
                cause = f"The saved game cannot be read. {error.problems[0].cause}"
                raise BadInput(cause, "Start another with --players 2.") from None
        deal = chance.getrandbits(32) if seed is None else seed
        return cls(api.new(game, players, deal), learned.met, chance)

    def store(self, learned: Learned) -> None:
        learned.game = "" if self.done else self.position.record()
        learned.met = sorted(self.tutor.met)
        learned.missed(self.missed)
        self.missed.clear()

    def take(self, text: str) -> list[Told]:
        told: list[Told] = []
        for attempt in self.position.attempts(text):
            self.last = ruling = self._rule_on(attempt)
            if refusal := refused(ruling, self.you):
                return [*told, refusal]
            if ruling.verdict != "legal":
                self.missed.update(reason.rule for reason in ruling.because)
                return [*told, self.tutor.saw(ruling)]
            self._earlier = [] if turns_up_secret(ruling, self.you) else [*self._earlier, self.position]
            told += self._make(ruling)
            standing = self.position
            told += self._go_on()
            if self.position is not standing or self.done:
                # Chance or another player has answered, and the learner has seen it.
                self._earlier.clear()
                break
        return told

    def _rule_on(self, attempt: Attempt[Any]) -> Ruling:
        """Return the ruling on `attempt`. Unless the learner makes the move, it is ruled on from the learner's view."""
        visible_ruling = Ruling(create_ruling_view(self.position, self.you), attempt)
        if visible_ruling.verdict != "legal" or refused(visible_ruling, self.you):
            return visible_ruling
        ruling = Ruling(self.position, attempt)
        return ruling if ruling.verdict == "legal" else RedactedRefusal(ruling)

    def _make(self, ruling: Ruling) -> Iterator[Said]:
        self.position = ruling.after
        told = ruling.move if ruling.player == self.you else self.coach.announced(ruling.attempt.move)
        yield from played(ruling, told)
        yield from self.tutor.explain([*ruling.because, *ruling.consequences[: len(ruling.effects)], *ruling.basis])

    def _go_on(self) -> Iterator[Said]:
        """Up to the learner's next choice."""
        while (player := decider(self.position)) != self.you and (options := self.position.options()):
            move = self.computers[player].move(self.position) if player else self.chance.choice(options)
            yield from self._make(Ruling(self.position, Attempt(None, move)))
        self.done = not self.position.options()
        moves = own_moves(self.position)
        self.asks, self.choices = pending(self.position), spread(moves, OFFERED)
        self.more = len(moves) - len(self.choices)

    def widen(self) -> None:
        moves = own_moves(self.position)
        self.choices = [*dict.fromkeys([*self.choices, *spread(moves, MOST_LISTED)])]
        self.more = len(moves) - len(self.choices)

    def label(self, choice: str) -> str:
        if isinstance(self.coach, Glosses) and (gloss := self.coach.gloss(self.position.scene(), choice, self.choices)):
            return f"{choice} ({gloss})"
        return choice

    def glance(self) -> list[tuple[str, str]] | None:
        """What matters for the decision, if the game can say."""
        seen = self.position.view(self.you).scene()
        return self.coach.glance(seen, self.you) if isinstance(self.coach, Glances) else None

    def giveaway(self) -> str:
        return f"The computer would play `{self.computers[self.you].plan(self.position)[0]}`."

    def undo(self) -> list[Told]:
        if not self._earlier:
            raise BadInput(
                "There is no move to take back.", "One stands once it has turned something up, or has been answered."
            )
        self.position = self._earlier.pop()
        return [Said("text", "Your last move is taken back."), *self._go_on()]

    def result(self) -> list[Said]:
        sums, reasons = scored(self.position)
        return [Said("right", self.position.score().outcome), *sums, *self.tutor.explain(reasons)]
