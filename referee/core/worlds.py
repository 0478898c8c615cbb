"""Running one computation again for each answer to each question that it asks."""

from collections.abc import Callable, Iterator

from referee.core.errors import BadInput, Impossible
from referee.core.notes import Note
from referee.core.unknown import Question

Lines = tuple[str, ...]
"""The answers given so far, as lines added to the file."""

MAX_WORLDS = 250
"""Past this many, the referee stops looking for agreement and asks."""


class Inconclusive(Exception):
    """Not every answer could be followed up: there are too many, or one makes the move ambiguous."""


class Worlds[T]:
    def __init__(self, run: Callable[[Lines], T]) -> None:
        self._run = run
        self._results: dict[Lines, T | Question | BadInput] = {}

    def _result(self, lines: Lines) -> T | Question | BadInput:
        if lines not in self._results:
            try:
                self._results[lines] = self._run(lines)
            except (Question, BadInput) as stop:
                self._results[lines] = stop
        return self._results[lines]

    def __len__(self) -> int:
        """How many times the computation has run."""
        return len(self._results)

    def question(self, lines: Lines = ()) -> Question | None:
        """What the computation asks next."""
        result = self._result(lines)
        return result if isinstance(result, Question) else None

    def fails(self, lines: Lines) -> bool:
        return isinstance(self._result(lines), BadInput)

    def each(self, lines: Lines = (), most: int = MAX_WORLDS) -> Iterator[tuple[Lines, T]]:
        """Every way to answer, with its result. Answers that the rules exclude are left out."""
        waiting, whole = [lines], True
        for _ in range(most):
            lines = waiting.pop()
            result = self._result(lines)
            if isinstance(result, Question):
                # A line that was added and changed nothing would be asked for without end.
                waiting += [(*lines, answer.line) for answer in reversed(result.cases) if answer.line not in lines]
            elif isinstance(result, BadInput):
                whole = whole and isinstance(result, Impossible)
            else:
                yield lines, result
            if not waiting:
                break
        if waiting or not whole:
            raise Inconclusive

    def first(self) -> T:
        """The result under some set of answers."""
        try:
            return next(self.each())[1]
        except StopIteration, Inconclusive:
            raise self.failure() from None

    def failure(self) -> BadInput:
        """Why no answer gave a result."""
        errors = [result for result in self._results.values() if isinstance(result, BadInput)]
        cause = f"No answer fits the rest of the position. {self.question()}"
        otherwise = BadInput(cause, "Type what is there in place of `?`.")
        return next((error for error in errors if not isinstance(error, Impossible)), otherwise)


def in_every(worlds: Worlds[list[Note]]) -> list[Note]:
    """The events that come whatever the answers. It stops at the first answers that leave none."""
    common: list[Note] | None = None
    try:
        for _, events in worlds.each():
            texts = {event.text for event in events}
            common = events if common is None else [event for event in common if event.text in texts]
            if not common:
                break
    except Inconclusive:
        return []
    return common or []
