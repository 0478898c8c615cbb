"""How a step's words find their function."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache, partial, wraps
from importlib import import_module
from typing import NamedTuple

from referee.clarify.trial import Contradicted, Trial
from referee.core.errors import BadInput, Unsettled, quoted
from referee.core.examples import Step
from referee.core.mending import NAME_CHARACTER
from referee.core.unknown import Question

MAX_STEP = 2000
_BLANKS = {
    "player": f"{NAME_CHARACTER}+",
    "place": f"{NAME_CHARACTER}+",
    "count": r"\w+",
    "rule": r"\S+",
    "reading": "[^=]+",
    "key": "[^:]+",
    "only": "only|just",
    "often": "never|always",
}
"""What may fill a blank, where that is not any words."""


class Phrase(NamedTuple):
    kind: str
    form: str
    """`{name}` is a blank, and what stands in square brackets may be left out."""
    run: Callable[..., None]
    about_sources: bool
    """It is about how a ruling is told, so it is skipped when another reading is supposed."""

    @property
    def pattern(self) -> re.Pattern[str]:
        return _compiled(self.form)

    @property
    def shown(self) -> str:
        form = self.form.replace("{only}", "only").replace("{often}", "never|always")
        return self.kind.capitalize() + " " + re.sub(r"\{(\w+)\}", lambda blank: blank[1].upper(), form)

    @property
    def takes_block(self) -> bool:
        return self.form.endswith(":")


@cache
def _compiled(form: str) -> re.Pattern[str]:
    loose = form.replace("[", "(?:").replace("]", ")?").replace(" players", " players?").replace(", ", ",? ")
    loose = loose.replace(": ", ": ?").replace("set-up", "set[- ]?up")
    blanks = re.sub(r"\{(\w+)\}", lambda blank: f"(?P<{blank[1]}>{_BLANKS.get(blank[1], '.+?')})", loose)
    return re.compile(f"{blanks}$", re.IGNORECASE)


_PHRASES: list[Phrase] = []


def _asking(run: Callable[..., None]) -> Callable[..., None]:
    """A step that reads something unknown is not settled."""

    @wraps(run)
    def step(*arguments: object, **words: object) -> None:
        try:
            run(*arguments, **words)
        except Question as question:
            raise Unsettled(question.text, "Say it in a Given step.") from None

    return step


def _declare[F: Callable[..., None]](kind: str, form: str, about_sources: bool = False) -> Callable[[F], F]:
    def add(run: F) -> F:
        _PHRASES.append(Phrase(kind, form, _asking(run), about_sources))
        return run

    return add


given, when, then = partial(_declare, "given"), partial(_declare, "when"), partial(_declare, "then")


def phrases() -> list[Phrase]:
    import_module("referee.clarify.vocabulary")
    return _PHRASES


@lru_cache(maxsize=4096)
def lookup(text: str) -> Phrase | None:
    """Of any kind."""
    return next((each for each in phrases() if each.pattern.match(text)), None) if len(text) <= MAX_STEP else None


def find(step: Step) -> Phrase:
    phrase = lookup(step.text)
    if len(step.text) > MAX_STEP:
        raise BadInput(
            f"The step is over {MAX_STEP:,} characters long.", "Use `Given the position:` for a whole table."
        )
    if phrase is None:
        near = " or ".join(f"`{each.shown}`" for each in _nearest(step))
        advice = f"The nearest is {near}; `referee verify --steps` lists them all."
        raise BadInput(f"{quoted(step.text)} is not a step.", advice)
    if phrase.kind != step.kind:
        cause = f"{quoted(step.text)} is a {phrase.kind.capitalize()} step."
        raise BadInput(cause, f"Start the line with `{phrase.kind.capitalize()}`.")
    return phrase


def _nearest(step: Step) -> list[Phrase]:
    """Two where it is close, as between `legal` and `illegal`."""
    from rapidfuzz import fuzz

    typed = re.sub(r'"[^"]*"', '""', step.text.lower())

    def likeness(phrase: Phrase) -> float:
        forms = (re.sub(r"[][]", "", phrase.form), re.sub(r"\[.*?\]", "", phrase.form))
        fixed = [" ".join(re.sub(r"\{\w+\}", "", form).split()) for form in forms]
        # A long form that is found among the typed words says more than a short one.
        alike = max(fuzz.partial_ratio(words, typed) * len(words) / (len(words) + 4) for words in fixed)
        return alike + max(fuzz.ratio(words, typed) for words in fixed) / 2 + 12 * (phrase.kind == step.kind)

    best, second, *_ = sorted(phrases(), key=likeness, reverse=True)
    return [best, second] if likeness(second) > 0.95 * likeness(best) else [best]


def replay(steps: Iterable[Step], trial: Trial, skip: Callable[[Phrase], bool] = lambda phrase: False) -> Trial:
    """Take the steps again without pytest: under other readings, or for the position that they reach."""
    for trial.step, step in enumerate(steps):
        if not skip(phrase := find(step)):
            words = phrase.pattern.match(step.text)
            assert words
            phrase.run(trial, **words.groupdict(), **({"docstring": step.docstring} if phrase.takes_block else {}))
    return trial


def supposing(
    steps: Iterable[Step], readings: Sequence[str], like: Trial, quick: bool = False, tags: Iterable[str] = ()
) -> tuple[bool, Trial]:
    """Whether an example holds under other readings. `quick` asks only whether its substance does."""
    trial = Trial(readings, like.folder, like.games, quick)
    trial.suspects = like.suspects
    try:
        replay(steps, trial, lambda phrase: quick and phrase.about_sources).must_have_cited(tags)
    except (Contradicted, BadInput) as error:
        trial.stopped = error.problems[0].cause if isinstance(error, BadInput) else str(error)
    return not trial.stopped, trial
