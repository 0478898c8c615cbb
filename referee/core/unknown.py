"""What a position leaves unknown. Reading it raises a question, and core rules again for each answer."""

from typing import Any, NamedTuple, NoReturn


class Answer(NamedTuple):
    says: str
    line: str
    """The line that, added to the file, gives this answer."""


class Question(Exception):
    """`samples` says that the answers are one of each kind that a rule can tell apart, not all that exist.

    `cases` cover the same ground as the answers in fewer parts. Core tries those, and shows a player the answers.
    """

    def __init__(
        self, text: str, answers: list[Answer], samples: bool = False, cases: list[Answer] | None = None
    ) -> None:
        super().__init__(text)
        self.text, self.answers, self.samples, self.cases = text, answers, samples, cases or answers


class Unknown:
    """Stands in for a value typed as `?`. Any use of it asks, so no rule can misread it by accident."""

    __slots__ = ("question", "sketch", "typed")

    def __init__(self, question: Question, typed: str = "?", sketch: Any = None) -> None:
        self.question = question
        self.typed = typed
        self.sketch = sketch
        """The part that is known, for drawing and counting."""

    def retyped(self, typed: str, sketch: Any) -> Unknown:
        return Unknown(self.question, typed, sketch)

    def _ask(self, *_: object) -> NoReturn:
        raise self.question.with_traceback(None)

    __getattr__ = __bool__ = __eq__ = __ne__ = __hash__ = __str__ = __format__ = _ask
    __lt__ = __le__ = __gt__ = __ge__ = __sub__ = __add__ = __index__ = __iter__ = __len__ = _ask


def unknown_choice(key: str, question: str, values: list[str] | tuple[str, ...], typed: str = "?") -> Any:
    """The value of a key that could be any of a few."""
    return Unknown(Question(question, [Answer(value, f"{key}: {value}") for value in values]), typed)


def ask_about(value: object) -> None:
    """Ask for the value, if it is unknown."""
    bool(value)


def could_be(value: object, word: str) -> bool:
    """Whether an unknown value could turn out to have this word in it."""
    return type(value) is Unknown and any(word in a.says or "?" in a.says for a in value.question.answers)


def is_known(value: object) -> bool:
    return type(value) is not Unknown


def sketch[T](value: T) -> T:
    """The value or, without asking, as much of it as is known."""
    return value.sketch if type(value) is Unknown else value  # type: ignore[attr-defined]


def typed(value: object) -> str:
    """The value as a file spells it, without asking."""
    return value.typed if type(value) is Unknown else str(value)
