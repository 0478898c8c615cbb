"""From words to moves."""

import re
from collections.abc import Callable, Iterator

from referee.core.errors import BadInput, quoted
from referee.core.player_names import MAX_NAME_PARTS, find_player
from referee.core.seats import names as player_names
from referee.core.tokens import Tokens
from referee.core.unknown import typed
from referee.core.words import NUMBER_WORDS, Vocabulary, number
from referee.games.aquatica import peeking, piece_lines
from referee.games.aquatica.move import FLIPPED, UNSEEN, Move
from referee.games.aquatica.names import GOAL, ROW
from referee.games.aquatica.pieces import Manta, is_all_named, is_named
from referee.games.aquatica.state import State

EXAMPLES = {
    "play": "play legionnaire",
    "flip": "flip 1 power",
    "exploit": "exploit 1",
    "conquer": "conquer top 1",
    "buy": "buy bottom 1",
    "recruit": "recruit meg",
    "raise": "raise 1 by 2",
    "score": "score 1",
    "scout": "scout",
    "claim": "claim five-on-board",
    "end": "end",
    "pass": "pass",
    "discard": "discard sealord",
    "take back": "take back sealord",
    "tire": "tire 1 coin",
    "copy": "copy 2 depth 1",
    "seed": "seed 1",
    "defend": "defend top 1",
    "reef": "reef 1",
    "take reef": "take reef 1",
    "use": "use spirit hunters",
    "spend": "spend coral",
    "accept": "accept",
    "place": "place 2",
    "salvage": "salvage 1",
    "rival": "rival two-wild",
    "pick": "pick king 2",
    "peek": "peek south discards",
    "count": "count location deck",
    "reveal": "reveal bottom 1 power 4",
}
VERB = Vocabulary(
    "move",
    EXAMPLES,
    {
        "hire": "recruit",
        "purchase": "buy",
        "end turn": "end",
        "skip": "pass",
        "decline": "pass",
        "replay": "play",
        "draft": "pick",
        "place reef": "reef",
        "look": "peek",
    },
    dict.fromkeys(
        ("pay", "with", "using", "paying"),
        "First `flip` each manta and `exploit` each depth; the move that takes something then pays.",
    ),
)
PEEK_SYNONYMS = ("look", "count")
_FILLERS = ("the", "a", "an", "and", "then", "from")
_FLIP_PHRASES = (FLIPPED, "face down", "by flipping", "by flipping it", "without manta", "with no manta")
_LONGEST_MANTA = 10


def _number(text: str) -> int | None:
    return number(text) if text.isdigit() or text in NUMBER_WORDS else None


class _Parser:
    def __init__(self, state: State, text: str) -> None:
        self.state = state
        self.words = Tokens(
            re.sub(
                r"(?i)\b(top|bottom|slot)(?=\d)|[+']|/", lambda m: f"{m[1]} " if m[1] else " or " * (m[0] == "/"), text
            ),
            _FILLERS,
            state.players,
        )
        self.example = ""

    def moves(self) -> Iterator[Move]:
        while self.words:
            verb = self.words.name(VERB, "end", longest=2)
            self.example = EXAMPLES[verb]
            read: Callable[[str], list[Move]] = getattr(self, _READERS.get(verb, "bare"))
            yield from read(verb)

    def has(self, *choices: str) -> bool:
        return bool(self.words.accept(lambda word: word if word in choices else None))

    def skip_words(self, *choices: str) -> None:
        """Use up the next words while they are among `choices`, which only restate what the verb implies."""
        while self.has(*choices):
            pass

    def parse_slot_number(self) -> int:
        self.skip_words("my", "location", "slot", "in")
        return self.number()

    def parse_target_slot(self, *prepositions: str) -> int:
        return self.parse_slot_number() if self.has(*prepositions) else 0

    def lacking(self, what: str) -> BadInput:
        cause = (
            f"{quoted(self.words.peek())} is not {what}." if self.words else f"The move ends before it gives {what}."
        )
        return BadInput(cause, f"For example: `{self.example}`.")

    def number(self, what: str = "a slot's number") -> int:
        found = self.words.accept(_number)
        if not found:
            raise (
                self.lacking(what)
                if found is None
                else BadInput("Numbers in a move start at 1.", f"For example: `{self.example}`.")
            )
        return found

    def optional_number(self) -> int:
        return 0 if _number(self.words.peek()) is None else self.number()

    def after(self, *words: str) -> int:
        return self.number("a number") if self.has(*words) else 0

    def find_card(self, text: str) -> str | None:
        """The move's words have lost their fillers, which a name may have."""
        library = self.state.library
        bare = (name for name in library.names.words if [w for w in name.split() if w not in _FILLERS] == text.split())
        return library.find(text) or next(bare, None)

    def card(self, may_be_new: bool = False) -> str:
        """Where the file does not type the pile that it comes from, it may be one that the referee does not know."""
        if found := self.words.accept(self.find_card, 5):
            return found
        if self.has("my"):
            return self.card(may_be_new)
        words = [self.words.take()]
        while self.words and len(words) < 5 and not (VERB.get(self.words.peek()) or VERB.get(self.words.peek(2))):
            words.append(self.words.take())
        if not words[0]:
            raise self.lacking("a card")
        if words == [UNSEEN]:
            raise BadInput("The move does not name the card.", f"For example: `{self.example}`.")
        name = self.state.library.new_name(" ".join(words))
        if not may_be_new:
            advice = f"Put it in the file first. The nearest known is `{self.state.library.names.nearest(name, 0)}`."
            raise BadInput(f"{quoted(name)} is not a card that the referee or the file knows.", advice)
        return name

    def manta(self) -> Manta:
        def find(text: str) -> Manta | None:
            manta = piece_lines.find_manta(text)
            return manta if manta and (manta.kind or manta.face.verb != "?") else None

        self.has("my")
        if manta := self.words.accept(find, _LONGEST_MANTA):
            return manta
        raise self.lacking("a manta's face, such as `1 power`")

    def with_manta(self) -> Manta | None:
        return self.manta() if self.has("with", "using") else None

    def place(self) -> tuple[str, int]:
        self.has("location")
        row = self.words.accept(ROW.get)
        if not row:
            raise self.lacking("`top` or `bottom`")
        self.skip_words("row", "location", "slot")
        return row, self.number("a place in the row")

    def bare(self, verb: str) -> list[Move]:
        moves = [Move(verb)]
        if verb == "scout" and self.has("discarding"):
            moves += self.discard("discard")
        return moves

    def named(self, verb: str) -> list[Move]:
        if verb == "take back" and self.has(UNSEEN, "character"):
            return [Move(verb, UNSEEN)]
        hands = [
            board.hand for player, board in self.state.boards.items() if typed(self.state.turn) in (player, "", "?")
        ]
        is_untyped = not all(map(is_all_named, hands))
        return [Move(verb, self.card(is_untyped and verb != "pick"))]

    def slot(self, verb: str) -> list[Move]:
        self.has("on", "over", "in")
        if verb in ("salvage", "take reef"):
            self.has("location" if verb == "salvage" else "row")
            slot = self.number("a place")
        else:
            slot = self.parse_slot_number()
        if verb == "reef":
            return [Move(verb, number=slot, shown="under" * self.has("under"))]
        if verb in ("exploit", "copy"):
            depth = self.after("depth")
            return [Move(verb, number=slot, by=depth if verb == "copy" else depth * (depth > 1))]
        more = iter(self.parse_further_slot, 0) if verb in ("score", "seed") else ()
        return [
            Move(verb, number=slot, by=self.parse_target_slot("into") if verb == "salvage" else 0),
            *(Move(verb, number=n) for n in more),
        ]

    def parse_further_slot(self) -> int:
        return self.parse_slot_number() if self.words.peek() in ("my", "location", "slot") else self.optional_number()

    def raising(self, verb: str) -> list[Move]:
        slot = self.parse_slot_number()
        return [
            Move(verb, number=slot, shown="fully")
            if self.has("fully")
            else Move(verb, number=slot, by=self.after("by"))
        ]

    def flipping(self, verb: str) -> list[Move]:
        return [Move(verb, manta=self.manta())]

    def in_row(self, verb: str) -> list[Move]:
        row, place = self.place()
        if verb == "defend":
            return [Move(verb, row, place, manta=self.with_manta())]
        return [Move(verb, row, place, self.parse_target_slot("into", "to", "in"))]

    def parse_tribe(self) -> str:
        """Return the tribe that the next words give, by name or by its place under `tribes`."""
        tribes = list(self.state.tribes)
        if number := self.optional_number():
            if number > len(tribes):
                advice = "Name the tribe, as in `recruit spirit hunters`, or add it there."
                raise BadInput(f"There is no tribe {number}: `tribes` lists {len(tribes)}.", advice)
            return tribes[number - 1]
        name = self.card()
        if self.state.library[name].kind != "tribe":
            raise BadInput(f"{self.state.library[name]} is not a tribe.", "Leave out the word `tribe`.")
        return name

    def parse_hire(self, tribe: str) -> list[Move]:
        if self.words.accept(lambda text: text in _FLIP_PHRASES or None, 3):
            return [Move("hire", tribe, shown=FLIPPED)]
        return [Move("hire", tribe, manta=self.with_manta())]

    def recruit(self, verb: str) -> list[Move]:
        name = self.words.accept(self.find_card, 5)
        if not name and self.has("tribe"):
            return self.parse_hire(self.parse_tribe())
        says_character = not name and self.has("character")
        if not name and _number(self.words.peek()) is not None:
            return [Move(verb, number=self.number())]
        name = name or self.card(not all(map(is_named, self.state.characters)) and not self.state.surely_has("tribes"))
        if self.state.library[name].kind != "tribe":
            self.has("row")
            return [Move(verb, name, self.after("at") or self.optional_number())]
        if says_character:
            raise BadInput(f"{self.state.library[name]} is a tribe.", "Leave out the word `character`.")
        self.has("tribe")
        return self.parse_hire(name)

    def discard(self, verb: str) -> list[Move]:
        moves, row = [], "bottom"
        says_location = self.has("location", "locations")
        while says_location or ROW.get(self.words.peek()) or _number(self.words.peek()) is not None:
            row, place = self.place() if ROW.get(self.words.peek()) else (row, self.number("a place in the row"))
            moves.append(Move("trim", row, place))
            says_location = False
        return moves or [Move(verb, UNSEEN if self.has(UNSEEN, "character") else self.card())]

    def goal(self, verb: str) -> list[Move]:
        self.skip_words("on", "goal")
        name = self.words.name(GOAL, self.example)
        self.has("goal")
        return [Move(verb, name, manta=self.with_manta() if verb == "claim" else None)]

    def use(self, verb: str) -> list[Move]:
        if self.has("reef"):
            self.has("on", "over", "of")
            return [Move("use reef", number=self.parse_slot_number())]
        self.has("my")
        if piece_lines.find_manta(self.words.peek(2)):
            return self.flipping("flip")
        return [Move(verb, self.card())]

    def spend(self, verb: str) -> list[Move]:
        self.has("my")
        if self.has("scored"):
            self.has("location")
            return [Move("cash", number=self.number("a place in the scoring pile"))]
        count = self.optional_number() or 1
        if not self.has("coral", "corals") or count > 70:
            raise self.lacking("`coral`, or `scored` and a number")
        return [Move("spend coral")] * count

    def find_owner(self, text: str) -> str | None:
        """The apostrophe of a possessive is already gone."""
        players = self.state.players
        return find_player(players, text) or find_player(players, text.removesuffix("s"))

    def peek(self, verb: str) -> list[Move]:
        self.has("at", "through", "in")
        owner = self.words.accept(self.find_owner, MAX_NAME_PARTS) or ""
        is_own = not owner and self.has("my", peeking.OWN)
        self.skip_words(*[peeking.OWN] * is_own)
        target = "" if owner or is_own else self.words.accept(peeking.TABLE_TARGET.get, 3)
        if not target:
            target = self.words.accept(peeking.PLAYER_TARGET.get, 2)
            is_own = is_own or bool(target and not owner)
        if not (target or owner):
            if self.words and player_names(self.state.players).nearest(self.words.peek(), 0.7):
                self.words.name(player_names(self.state.players), self.example, 1)
            raise self.lacking("a player or a pile")
        is_count = self.has(peeking.COUNT, "size") or verb == "count"
        words = [peeking.OWN * is_own, target, peeking.COUNT * is_count]
        return [Move("peek", owner, shown=" ".join(filter(None, words)))]


_READERS = {
    **dict.fromkeys(("play", "take back", "pick"), "named"),
    **dict.fromkeys(("exploit", "score", "seed", "copy", "reef", "take reef", "place", "salvage"), "slot"),
    **dict.fromkeys(("flip", "tire"), "flipping"),
    **dict.fromkeys(("conquer", "buy", "defend"), "in_row"),
    **dict.fromkeys(("claim", "rival"), "goal"),
    **{verb: verb for verb in ("recruit", "discard", "use", "spend", "peek")},
    "raise": "raising",
    "count": "peek",
}


def _reveal(state: State, text: str) -> Move:
    """It takes the rest of the text, which is a card as a file spells it."""
    match = re.fullmatch(
        r"(?:(top|bottom|slot|character|reef)(?: ?(\d))?\b)?[ ,]*(.*)", text.strip(), re.IGNORECASE | re.DOTALL
    )
    if not match or match[3].strip() in ("?", "") or (not match[1] and "(" in match[3]):
        advice = (
            "Quote it whole, as in `'reveal bottom 1 power 4, depths(empty)'`. A character goes by name: `reveal meg`."
        )
        raise BadInput("A `reveal` gives a place and a card.", advice)
    where, place = (match[1] or "character").lower(), int(match[2] or 0)
    if not match[2] and where != "character":
        raise BadInput(f"`{where}` needs the number of its place.", f"For example: `{EXAMPLES['reveal']}`.")
    if match[2] and not place:
        raise BadInput("Numbers in a move start at 1.", f"For example: `{EXAMPLES['reveal']}`.")
    if where == "character":
        return Move("reveal", where, place, shown=state.library.find(match[3]) or state.library.new_name(match[3]))
    if where == "reef":
        return Move("reveal", where, place, shown=piece_lines.read_reef(match[3]))
    location, reefs = piece_lines.read_location(match[3], state.library.locations)
    if (
        not location
        or reefs
        or location.coral
        or location.defender
        or any(depth.verb == "?" for depth in location.depths or ())
    ):
        raise BadInput(
            f"{quoted(match[3])} is more than is printed on a location.",
            "Give its type, prices, points, depths and manta.",
        )
    return Move("reveal", where, place, shown=location)


def parse(state: State, text: str) -> list[Move]:
    first, *reveals = re.split(r"(?i)\breveal\b", text)
    for span in re.finditer(r"\b([1-9]) ?- ?([1-9])\b", first):
        if int(span[2]) - int(span[1]) > 1:
            raise BadInput(f"{quoted(span[0])} could be two places or all from one to the other.", "Name each place.")
    return [*_Parser(state, first).moves(), *(_reveal(state, part) for part in reveals)]
