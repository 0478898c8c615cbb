"""A character, a king or a tribe, and the words that describe one."""

import re
from typing import Any, NamedTuple, NoReturn

from referee.core.amounts import Span, read_span
from referee.core.errors import BadInput, quoted
from referee.core.notes import Note
from referee.core.words import NOTHING, Vocabulary, number, plain, split_list
from referee.games.aquatica.effects import UNKNOWN, Effect
from referee.games.aquatica.language import read_effect
from referee.games.aquatica.pieces import ask

MOST_EFFECTS = 12
TRIBES_IN_PLAY = 8
BASE_KINGS, KINGS = 8, 11
"""In the first box, and with Cold Waters."""
PER_EFFECT = "character with "
PER = Vocabulary(
    "thing that a tribe counts",
    ["reef slot", "reef token", "scored location", "recruited character", "wild manta", "conqueror"],
    {"reef": "reef token", "slot with a reef": "reef slot", "scored": "scored location", "wild": "wild manta"},
)
_COUNTED_EFFECT = Vocabulary(
    "effect that a tribe counts", ["conquer", "buy", "recruit", "raise", "score", "scout", "seed", "defend"]
)
_ORDINALS = ("", "second ", "third ", "fourth ", "fifth ", "sixth ")


class Card(NamedTuple):
    name: str
    title: str
    kind: str
    """`starting character`, `character`, `king` or `tribe`."""
    source: str
    """A source's name, `practice`, or `house` for what the position itself says."""
    effects: tuple[Effect, ...] = (UNKNOWN,)
    delayed: tuple[Effect, ...] = ()
    once: bool = False
    king: int = 0
    cost: Span = Span()
    points: Span = Span()
    per: str = ""
    timing: str = ""
    """Of a tribe's bonus: `ongoing` or `instant`."""
    is_exchanged: bool = False
    """True for a king that leaves the game at set-up, and is never played."""

    def __str__(self) -> str:
        return self.title

    @property
    def says(self) -> str:
        """The card in the card language."""
        points = f"points {self.points}" + f" per {self.per}" * bool(self.per)
        tribe = ["tribe", f"cost {self.cost}", points, self.timing] if self.kind == "tribe" else []
        king = [f"king {self.king or ''}".strip()] * (self.kind == "king")
        marks = ["once" * self.once, "never played" * self.is_exchanged]
        clauses = [*tribe, *king, *marks, *map(str, self.effects), *(f"delayed {e}" for e in self.delayed)]
        return ", ".join(filter(None, clauses))

    @property
    def basis(self) -> tuple[Note, ...]:
        """The card as a ruling leans on it."""
        if self.effects == (UNKNOWN,) and self.kind != "tribe":
            return ()
        return (Note(_CITES[self.source], "{card}: {card.says}.", card=self),)

    @property
    def is_open(self) -> bool:
        return any(effect.is_open for effect in self.effects)

    @property
    def known(self) -> list[str]:
        return [str(effect) for effect in self.effects if not effect.is_open]

    def ask_text(self, samples: list[list[str]], hint: str = "") -> NoReturn:
        """Ask what it does. Each sample is a whole list of effects, and keeps the card's delayed ones."""
        delayed = [f"delayed {effect}" for effect in self.delayed]
        text = f"What {'else ' * bool(self.known)}does {self} do?{hint}"
        ask(text, f"cards: {self.name}", [", ".join([*sample, *delayed]) for sample in samples])

    def has(self, verb: str) -> bool:
        return any(choice.verb == verb for effect in self.effects for choice in effect.choices)

    def has_effect_family(self, word: str) -> bool:
        """Return True if `word` is in the verb of one of its effects, as `raise` is in `raise fully`."""
        return any(word in choice.verb.split() for effect in self.effects for choice in effect.choices)


_CITES = {
    **dict.fromkeys(("guide", "publisher"), "card.text"),
    "community": "card.text/community",
    "practice": "card.text/practice",
    "house": "card.text/typed",
}


def card_name(text: str) -> str:
    name = plain(text.replace("'", ""))
    if not re.fullmatch(r"[^\W\d_]{1,20}( [^\W\d_]{1,20}){0,4}|king (?:[1-9]|1[01])", name) or NOTHING.get(name):
        raise BadInput(f"{quoted(text)} cannot be a card's name.", "Use up to five words, of letters only.")
    return name


def described(card: Card, text: str) -> Card:
    """The card with what the text says of it. What the text leaves out stays."""
    fields: dict[str, Any] = {}
    effects: list[Effect] = []
    delayed: list[Effect] = []
    kinds: set[str] = set()
    clauses = split_list(
        re.sub(r"(?<=[a-z\d]{2})\. |\bthen\b", ", ", re.sub(r"\+ ?(?=\d)", "", text), flags=re.IGNORECASE)
    )
    for clause in clauses:
        words = re.sub(r"^(\d+) points?\b", r"points \1", " ".join(clause.lower().replace(":", " ").split()))
        word, _, rest = words.partition(" ")
        if word == "delayed" or (delayed and word not in _FIELDS):
            delayed.append(read_effect(rest if word == "delayed" else clause))
        elif word in _FIELDS:
            new = _field(word, rest)
            if set(new) - {"kind"} & set(fields):
                raise BadInput(f"{quoted(clause)} says again what the line has said.", "Keep one of them.")
            fields |= new
            kinds |= {"character"} if word == "character" else {new["kind"]} if "kind" in new else set()
            effects += [read_effect(rest)] if "timing" in new and rest else []
        else:
            effects.append(read_effect(clause))
    if not clauses or len(effects) + len(delayed) > MOST_EFFECTS:
        raise BadInput(f"A card needs 1 to {MOST_EFFECTS} effects.", "For example: `3 power, conquer`; `?` is unknown.")
    if "tribe" in (card.kind, fields.get("kind")) and "timing" not in fields and any(e.is_resource for e in effects):
        advice = "Write its price as `cost 3`, and its bonus after `ongoing` or `instant`."
        raise BadInput(f"{quoted(text)} could give a tribe's price or its bonus.", advice)
    _check_kind(card._replace(**fields), kinds, bool(delayed), text)
    if fields.get("per") and not card.timing:
        fields.setdefault("timing", "instant")
    if effects or delayed:
        fields |= {
            "effects": _keyed(card.name, effects) or (Effect("nothing"),),
            "delayed": _keyed(f"{card.name} delayed", delayed),
        }
    return card._replace(**fields)


def _check_kind(card: Card, kinds: set[str], has_delayed: bool, text: str) -> None:
    """Raise BadInput if `text`, which names `kinds` of card, has a word that cannot apply to `card`."""
    if len(kinds) > 1 or ("character" in kinds and card.kind == "tribe"):
        raise BadInput(f"{quoted(text)} describes two kinds of card.", "Make it a character, a king or a tribe.")
    if card.kind == "tribe" and (card.once or has_delayed):
        raise BadInput(f"{quoted(text)} gives a tribe `once` or `delayed`.", "Its bonus is `ongoing` or `instant`.")
    if card.is_exchanged and card.kind != "king":
        raise BadInput(f"{quoted(text)} has `never played`, which is said only of a king.", "Add `king`.")


def _parse_per(text: str) -> str:
    if match := re.fullmatch(r"characters? with (.+)", text):
        return PER_EFFECT + " or ".join(_COUNTED_EFFECT.read(word) for word in re.split(r" or | ?/ ?", match[1]))
    return PER.read(text)


_FIELDS = ("character", "tribe", "king", "once", "never", "cost", "costs", "points", "ongoing", "instant")


def _field(word: str, rest: str) -> dict[str, Any]:
    if word.startswith("cost"):
        return {"kind": "tribe", "cost": read_span(re.sub(r" coins?$", "", rest))}
    if word == "points":
        points, _, per = rest.partition(" per ")
        return {"kind": "tribe", "points": read_span(points), "per": per and _parse_per(per)}
    if word in ("ongoing", "instant"):
        return {"kind": "tribe", "timing": word}
    if word == "king":
        if rest and not number(rest):
            raise BadInput("No king has the number 0.", f"Give 1 to {KINGS}, or leave the number out.")
        return {"kind": "king"} | ({"king": number(rest)} if rest else {})
    if word == "never":
        if rest != "played":
            raise BadInput(f"{quoted(rest)} does not belong after `never`.", "Write `never played`.")
        return {"is_exchanged": True}
    if rest:
        raise BadInput(f"{quoted(rest)} does not belong after `{word}`.", "Put a comma between them.")
    return {"once": True} if word == "once" else {"kind": word} if word == "tribe" else {}


def _keyed(name: str, effects: list[Effect]) -> tuple[Effect, ...]:
    """Give each number that is not known the key under which it can be given: `the grabber second power`."""
    for index, effect in enumerate(effects):
        if effect.span:
            earlier = sum(bool(other.span) and other.verb == effect.verb for other in effects[:index])
            effects[index] = effect._replace(key=f"{name} {_ORDINALS[min(earlier, len(_ORDINALS) - 1)]}{effect.verb}")
    return tuple(effects)
