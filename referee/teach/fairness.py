"""Whether a ruling makes a fair question, and what must be said for it to be one."""

import re
from collections.abc import Sequence

from referee.core.ruling import Ruling
from referee.core.words import sentence

# What a ruling may take for granted, and how a question says it. Anything else rules the position out.
_PREMISES = {
    r"No step is typed, so this is taken as made (at|in) (.*)": r"The turn is \1 \2",
    r"No step is typed, so (\w+) is taken to be playing (.*)": r"\1 is playing \2",
    r"No `step` or `playing` is typed.*": "The turn is at its start.",
    r"\w+ is taken to have all (\d+) moves left.": r"All \1 moves are left.",
    r"(\w+)(?:'s hand is not known, and)? is taken to hold (?!such|that many)(.*)": r"\1 holds \2",
    r"(\w+) is taken to hold (?:such|that many).*": r"\1 holds the cards for it.",
    r"(.*) is taken to be in (\w+)'s hand.": r"\2 holds \1.",
    r"(.*) is not typed under .*in play, (with no manta on it.)": r"\1 is in play, \2",
    r"(\w+) has no terrain typed, and is taken to be (.*)": r"\1 is \2",
    r"(.*) is taken to be (in the Gene Pool|sea)\b.*": r"\1 is \2.",
    r"The tile from (\w+) is taken to be (.*)": r"The tile from \1 was \2",
    r"Every explorer is taken to be placed.": "Every explorer is placed.",
    r"(.*) are taken to be all that (\w+) has\..*": r"\1 are all that \2 has.",
    r"(\w+)'s top discard is not known.*": "No delayed effect is waiting.",
    r"Zone .*not typed, so taken not to be or become empty.*": "Any Ocean zone not shown is well stocked.",
    r"No species is typed for (.*), so none.*": r"\1 has no species.",
    r"`last round` is not typed.*": "It is not the last round.",
    r"Pieces that are not typed.*": "No other piece is near.",
    r"No gaps are typed.*": "The Ocean has no gaps.",
    r"(\w+) ended the turn.": r"Then \1 ends the turn.",
    r"(\w+) stopped, and kept nothing.": r"Then \1 stops, and keeps nothing.",
    r"(\w+) drew up to six cards, and the turn passed.": r"Then \1 draws up to six cards.",
    r"(\w+) left the creatures where they are.": r"Then \1 leaves the creatures where they are.",
    r"(.* did not defend against .*|.* declined what a card offered.)": r"\1",
    r"(A place where the file lists no|A location that is not typed under).*": "There is no other location.",
    # These only say which of two like pieces or places is meant.
    r".*(places the manta|the one who came first|those who came first|has that character twice).*": "",
    r"No place is given.*": "",
}
_UNSURE = re.compile(r"\?|^Suppose|\btyped\b|\b[Tt]he (file|position)\b|, if it shows")
# A move that names what is not there is filed under the nearest rule, whose words do not decide it.
_BESIDE_THE_POINT = re.compile(
    r"has no location in slot|There is no (location|such tile)|^No (location at|tile shows|tile is turned)"
    r"|^No .* (is waiting|is moving|have been drawn)|^That is (for \w+ to decide|not among)|^The row has|^Nothing makes"
    r"|has (places|slots) 1 to|is not played with|^The game has 0|is where it starts|is no tribe"
    r"|has \d+ scored locations?\.|are not two water zones|is not an empty one of|has no manta on|^Matrona is not in"
    r"|is fully risen already"
)


def premises(rulings: Sequence[Ruling]) -> list[str] | None:
    """All that the rulings take for granted, as facts. None if some of it cannot be put so."""
    said = []
    for ruling in rulings:
        # The lines that start with a rule's id are about its source, and not about the table.
        for text in (text for text in ruling.assumed if not text.startswith(f"{ruling.position.game.name}.")):
            match, words = next(((m, w) for p, w in _PREMISES.items() if (m := re.fullmatch(p, text))), (None, ""))
            if not match:
                return None
            fact = match.expand(words)
            if fact.startswith("Then ") and ruling is not rulings[-1]:
                return None
            said.append(fact.capitalize() if fact.startswith("Then ") else sentence(fact))
    return [text for text in dict.fromkeys(said) if text]


def is_sure(text: str) -> bool:
    """Whether a finding is about the table, and not about what a file leaves out."""
    return not _UNSURE.search(text)


def is_to_the_point(refusal: str) -> bool:
    return is_sure(refusal) and not _BESIDE_THE_POINT.search(refusal)


def shape(text: str, players: Sequence[str]) -> str:
    """A finding without its names and numbers. While that stays the same, so does the point of a question."""
    return re.sub(rf"\w*\d\w*|\b({'|'.join(map(re.escape, players))}|an?)\b|s\b|\W", "", text.lower())
