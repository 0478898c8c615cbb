"""The names of goals, modules and places."""

import re

from referee.core.errors import BadInput, quoted
from referee.core.words import NOTHING, NUMBER_WORDS, Vocabulary, plain, split_list
from referee.games.aquatica.measures import GOALS
from referee.games.aquatica.state import MODULES, ROWS, SLOTS, State

_DIGITS = {word: str(n) for n, word in enumerate(NUMBER_WORDS)} | {"eleven": "11", "fifteen": "15"}
_FULL_NAMES = {f"{name} mantas": name for name in ("two-wild", "three-wild")}
_FULL_NAMES |= {f"{name} locations": name for name in ("three-scored", "seven-scored", "five-risen")}
GOAL = Vocabulary(
    "goal", GOALS, _FULL_NAMES | {"-".join(_DIGITS.get(word, word) for word in name.split("-")): name for name in GOALS}
)
ROW = Vocabulary("row", ROWS, {"upper": "top", "lower": "bottom", "middle": "bottom"})
SET_UP_ONLY = ("king draft", "goal tokens", "no kings")
_SYNONYMS = {
    "coral reefs": "reefs",
    "turn order": "turn order mantas",
    "draft": "king draft",
    "advanced goals": "goal tokens",
}


def read_modules(text: str, choices: tuple[str, ...] = MODULES) -> tuple[str, ...]:
    known = Vocabulary("module", choices, {other: name for other, name in _SYNONYMS.items() if name in choices})
    if NOTHING.get(text) or plain(text) in ("base", "base game"):
        return ()
    if not text:
        raise BadInput("The list is left blank.", "Write `none`, or the modules in play.")
    chosen = {known.read(item) for item in split_list(text)}
    return tuple(name for name in choices if name in chosen)


def read_place(state: State, text: str) -> str:
    """What `moves --from` takes."""
    words = re.sub(r"(?<=[a-z])(?=\d)| row\b", " ", plain(text)).split()
    spelled = " ".join(["slot"] * (len(words) == 1 and words[0].isdigit()) + words)
    places = [
        *("hand", "mantas", "characters", "tribes", "goals", *ROWS),
        *(f"{name} {n}" for name, size in (ROWS | {"slot": SLOTS}).items() for n in range(1, size + 1)),
    ]
    if found := Vocabulary("place", places).get(spelled):
        return found
    raise BadInput(
        f"{quoted(text)} is not a place.",
        "Give hand, mantas, characters, tribes, goals, top, bottom, or such as `slot 2` or `top 1`.",
    )
