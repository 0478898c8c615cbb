"""Everything on the table, and the effects that wait."""

from typing import Any, NamedTuple, Self

from referee.core.document import Entry
from referee.core.game import GameState
from referee.core.notes import Note
from referee.core.readings import Readings
from referee.core.seats import clockwise
from referee.core.unknown import is_known
from referee.games.aquatica.effects import Effect
from referee.games.aquatica.library import Library
from referee.games.aquatica.pieces import Location, Manta, Pile, Reef

PLAYER_COUNTS = range(1, 6)
SLOTS = 5
ROWS = {"top": 4, "bottom": 6}
CHARACTER_ROW = 6
TRAINED = 4
RIVAL = "rival"
MODULES = ("cold waters", "tribes", "reefs", "turn order mantas")
STEPS = ("draft", "before", "main", "after", "over")
OPEN = ""
"""No step is typed: the turn is at its start, unless the first move is part of a card's effect."""

Row = tuple[Location | None, ...]


class Board(NamedTuple):
    hand: Pile[str] = Pile()
    discards: Pile[str] = Pile()
    """The last is on top."""
    mantas: Pile[Manta] = Pile()
    slots: Row = (None,) * SLOTS
    reefs: tuple[tuple[Reef, ...], ...] = ((),) * SLOTS
    """For each slot. The last token is on top."""
    scored: Pile[Location] = Pile()
    coral: int = 0
    king: int = 0
    """Its number; 0 where that is not known, and -1 for none."""


class Due(NamedTuple):
    """An effect that waits to be carried out, or a resource that waits to be spent."""

    player: str
    effect: Effect
    source: str
    """`card`, `tribe`, `depth`, `reef`, `manta`, `coral`, `scored` or `rule`."""
    name: str = ""
    """Of the card or tribe."""
    slot: int = 0
    """Where the depth or the reef is."""
    optional: bool = False
    seeded: tuple[int, ...] = ()

    def left(self, n: int) -> list[Due]:
        """What remains once `n` of it is used. Only a card's effect must be used to the full."""
        rest = self.effect._replace(n=self.effect.n - n)
        return [self._replace(effect=rest, optional=self.source not in ("card", "tribe"))] * (rest.n > 0)


class State(GameState):
    def __init__(self, readings: Readings, players: tuple[str, ...], library: Library) -> None:
        self.readings, self.players, self.library = readings, players, library
        self.modules: tuple[str, ...] = ()
        self.told_modules = True
        self.complete = False
        self.turn = players[0]
        self.step = OPEN
        self.boards = dict.fromkeys(players, Board())

        self.characters: tuple[str, ...] = ()
        self.character_deck: Pile[str] = Pile()
        self.reef_row: tuple[Reef, ...] = ()
        self.reef_deck: Pile[Reef] = Pile()
        self.rows: dict[str, Row] = {row: (None,) * size for row, size in ROWS.items()}
        self.location_deck: Pile[Location] = Pile()
        self.location_discards: Pile[Location] = Pile()
        self.coral: int | None = None
        """In the common supply. None where it is not typed."""
        self.reserve = 10
        self.goals: dict[str, tuple[str, ...]] = {}
        """Who has claimed each, in order."""
        self.tribes: dict[str, tuple[str, ...]] = {}
        self.flipped_tribes: tuple[str, ...] = ()
        """Those that a solo player recruited without a manta."""
        self.unseen: tuple[str, ...] = ()
        """The goals and tribes whose mantas are typed as `?`. `goals` or `tribes` stands for all that are not named."""
        self.kings: tuple[str, ...] = ()
        """Those still in the draft."""
        self.rival = 0
        """The rival's mantas that have been placed, where there is no goal track to show them."""
        self.turns_left: int | None = None
        """After this one, once the end is triggered."""
        self.gone: tuple[str, ...] = ()
        self.arrival_counts: dict[str, int] = {}
        """For each place in a row or on a board, how many locations have come to it since the file's position."""
        self.arrival_details: dict[tuple[str, int], dict[str, list[Entry]]] = {}
        """The file's lines about the nth location to come to a place, by field."""

        self.playing = ""
        self.due: tuple[Due, ...] = ()
        self.pool: tuple[Due, ...] = ()
        """What has been gathered for the next payment."""
        self.exploited: tuple[int, ...] = ()
        """The slots that have given a resource to this main action."""
        self.type_bound_slots: tuple[int, ...] = ()
        """Those of `exploited` whose only resource so far was power for one type."""
        self.conquered_slot = 0
        """The slot of the location that the card in play has conquered, while its second conquest waits."""
        self.won_faces: tuple[Effect, ...] = ()
        """The faces of the unflipped mantas with an effect that this main action has won."""
        self.recruited_kind = ""
        """`tribe` or `character`, once the card in play has recruited one in a game with tribes."""
        self.used: tuple[str, ...] = ()
        """The tribes and reefs that have been used on this turn."""
        self.behind: tuple[Due, ...] = ()
        """The effects that this turn has left undone."""
        self.left_over = False
        """A payment of this main action had something over."""
        self.moved_on = ""
        """`yes` once an effect has been used since the main action, or `manta` if that was a manta's or a tribe's."""
        self.recruited_for = 0
        """The most that was paid for a character on this turn; -1 where that is not known."""
        self.waiting: tuple[tuple[str, str], ...] = ()
        """Each player for whom a defended location completed a goal on this turn, and that goal."""
        self.memo: dict[object, Any] = {}

    def copy(self) -> Self:
        twin = super().copy()
        twin.boards, twin.rows, twin.memo = self.boards.copy(), self.rows.copy(), {}
        return twin

    def has(self, module: str) -> bool:
        return module in self.modules

    def surely_has(self, module: str) -> bool:
        """Without asking."""
        return is_known(self.modules) and module in self.modules

    def surely_lacks(self, module: str) -> bool:
        """Return True if the file lists the modules, and `module` is not among them."""
        return self.told_modules and is_known(self.modules) and module not in self.modules

    def may_have_cold_waters(self) -> bool:
        """Tribes come in the Cold Waters box, so a file may name only them."""
        return not (self.surely_lacks("cold waters") and self.surely_lacks("tribes"))

    def is_unseen(self, key: str, name: str) -> bool:
        """Whether it is not known who has a manta on this one of the `goals` or `tribes`."""
        return name in self.unseen or (key in self.unseen and name not in getattr(self, key))

    def take_in(self, module: str) -> None:
        """A move has shown that a module is in play, where the file leaves that open."""
        if not self.told_modules:
            self.modules = tuple(name for name in MODULES if name == module or name in self.modules)

    def change(self, player: str, **fields: Any) -> None:
        self.boards[player] = self.boards[player]._replace(**fields)

    def _places(self, row: str) -> Row:
        return self.rows[row] if row in ROWS else self.boards[row].slots

    def put(self, row: str, number: int, location: Location | None) -> None:
        """In a row of the main board, or in a player's slots."""
        cards = self._places(row)
        cards = (*cards[: number - 1], location, *cards[number:])
        if row in ROWS:
            self.rows[row] = cards
        else:
            self.change(row, slots=cards)

    def at(self, row: str, number: int) -> Location | None:
        cards = self._places(row)
        return cards[number - 1] if 1 <= number <= len(cards) else None

    def filled(self, row: str) -> list[tuple[int, Location]]:
        cards = self._places(row)
        return [(number, location) for number, location in enumerate(cards, 1) if location]

    def basis(self, due: Due) -> tuple[Note, ...]:
        """The card that an effect or a resource comes from, as a ruling leans on it."""
        return self.library[due.name].basis if due.name else ()

    def for_opponents(self, due: Due, effect: Effect) -> list[Due]:
        return [due._replace(player=other, effect=effect, slot=0) for other in clockwise(self.players, due.player)[1:]]

    def giver(self, due: Due) -> str:
        """Where an effect or a resource comes from, in words."""
        if due.name:
            return self.library[due.name].title
        words = {
            "depth": f"slot {due.slot}" if due.slot else "a depth",
            "reef": f"the reef of slot {due.slot}",
            "manta": "a manta",
            "coral": "coral",
        }
        return (words | {"scored": "a scored location", "card": "the card"}).get(due.source, "the rules")
