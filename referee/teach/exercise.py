"""One thing for a learner to do: a question, or a goal to reach. Answers come in as text."""

from collections.abc import Callable, Sequence

from referee.core.errors import BadInput, quoted
from referee.core.game import CHANCE_VERBS
from referee.core.position import Position
from referee.core.ruling import Ruling
from referee.core.words import Vocabulary, number
from referee.teach.telling import Said, Told

VERDICTS = Vocabulary(
    "answer",
    ["legal", "illegal"],
    dict.fromkeys(["yes", "y", "allowed"], "legal") | dict.fromkeys(["no", "n", "not legal"], "illegal"),
)
MOST_LISTED = 150


def refused(ruling: Ruling, you: str | None) -> Said | None:
    """A legal move that is not the learner's to make."""
    if ruling.verdict != "legal" or (ruling.player == you and ruling.attempt.move.verb not in CHANCE_VERBS):
        return None
    whose = "left to chance" if ruling.player == you else f"for {ruling.player} to make"
    return Said("wrong", f"That move is {whose}. You play {you}.")


class Exercise:
    def __init__(self, position: Position | None, you: str | None, hints: Sequence[str] = ()) -> None:
        self.position = position
        """What is drawn, as `you` may see it."""
        self.you = you
        self.focus: Sequence[str] | None = None
        self.opening: list[Said] = []
        self.asks = ""
        self.choices: Sequence[str] = ()
        """What a number picks."""
        self.more = 0
        """How many legal moves have no number."""
        self.after = ""
        """What is said on success."""
        self.done = False
        self.missed: set[str] = set()
        """The rules that the learner got wrong."""
        self.last: Ruling | None = None
        self._hints = list(hints)

    def answer(self, text: str) -> list[Told]:
        """Raises BadInput for what cannot be read, which costs the learner nothing."""
        text = text.strip()
        if text.removesuffix(".").isdecimal() and self.choices:
            if not 0 < (picked := number(text.removesuffix("."))) <= len(self.choices):
                raise BadInput(f"There is no {quoted(text)}.", f"Pick from 1 to {len(self.choices)}.")
            text = self.choices[picked - 1]
        return self.take(text)

    def take(self, text: str) -> list[Told]:
        raise NotImplementedError

    def hint(self) -> Said:
        """Each gives away more than the last."""
        return Said("hint", self._hints.pop(0) if self._hints else self.giveaway())

    def giveaway(self) -> str:
        raise NotImplementedError

    def label(self, choice: str) -> str:
        return choice

    def widen(self) -> None:
        """Offer every choice there is."""

    def undo(self) -> list[Told]:
        raise BadInput("There is no move to take back.", "Answer the question.")


class Question(Exercise):
    """It takes one answer, right or wrong, and then explains."""

    def __init__(
        self,
        position: Position | None,
        asks: str,
        choices: Sequence[str],
        right: str,
        explain: Callable[[], list[Told]],
        rules: Sequence[str],
        hints: Sequence[str] = (),
    ) -> None:
        """With no choices, the answer is a number."""
        super().__init__(position, None, hints)
        self.asks, self.choices, self.right, self._explain, self._rules = asks, choices, right, explain, rules
        self._next: tuple[str, Sequence[str], str] | None = None

    def follow_up(self, asks: str, choices: Sequence[str], right: str) -> None:
        """A second question, for a learner who gets the first one right."""
        self._next = asks, choices, right

    def take(self, text: str) -> list[Told]:
        if not self.choices:
            given = str(number(text.lower().removesuffix("s").removesuffix("point")))
        elif tuple(self.choices) == VERDICTS.words:
            given = VERDICTS.read(text)
        elif not (given := Vocabulary("answer", self.choices).get(text) or ""):
            raise BadInput(
                f"{quoted(text)} is not one of the answers.", f"Type a number from 1 to {len(self.choices)}."
            )
        if given == self.right and self._next:
            (self.asks, self.choices, self.right), self._next = self._next, None
            return [Said("right", "Right.")]
        self.done = True
        if given == self.right:
            return [Said("right", f"Right. {self.after}".strip()), *self._explain()]
        self.missed.update(self._rules)
        return [Said("wrong", f"No. The answer is: {self.right.removesuffix('.')}."), *self._explain()]

    def giveaway(self) -> str:
        return "Make your best guess. The referee then explains."
