"""The whole table at one moment, with the decision that is pending."""

from functools import cache
from typing import NamedTuple, Self

from referee.core.game import GameState
from referee.core.readings import Readings
from referee.core.unknown import ask_about, could_be, sketch
from referee.games.survive.board import HEXES
from referee.games.survive.pieces import COLOURS, SEA, VALUES, Cell, Explorers, bare

OPEN = ""
"""No step is typed, so the first move is taken at its own."""
STEPS = ("setup", "tile", "move", "sink", "reveal", "rescue", "roll", "creature", "defend", "over")

MORE = "?"
"""In a hand: any other tiles."""


class Seating:
    """The players, clockwise, and their colours. A player is named by their first colour."""

    def __init__(self, colours: tuple[str, ...], two_colours: bool) -> None:
        self.colours = (*colours, *(c for c in COLOURS if c not in colours)) if two_colours else colours
        self.players = self.colours[:2] if two_colours else colours
        count = len(self.players)
        self.owner = {colour: self.players[index % count] for index, colour in enumerate(self.colours)}
        self.colours_of = {p: tuple(c for c in self.colours if self.owner[c] == p) for p in self.players}
        self.after = {player: self.players[(index + 1) % count] for index, player in enumerate(self.players)}

    def others(self, player: str) -> tuple[str, ...]:
        """Clockwise from the player's left."""
        index = self.players.index(player)
        return self.players[index + 1 :] + self.players[:index]


seating = cache(Seating)


class Attack(NamedTuple):
    creature: str
    place: str
    threatened: tuple[str, ...]
    """Who may defend. While the attack waits, those still to be asked, in order."""
    from_tile: bool = False


class State(GameState):
    """`apply` changes a fresh copy, and nothing changes it after that.

    The turn, step, moves left, rolled creature and any hex may each hold an `Unknown`.
    """

    def __init__(self, readings: Readings, seats: Seating) -> None:
        self.readings = readings
        self.seats = seats
        self.complete = False
        self.board: dict[str, Cell] = dict.fromkeys(HEXES, bare(SEA))
        self.backs: dict[str, str] = {}
        self.hands: dict[str, tuple[str, ...]] = dict.fromkeys(seats.players, (MORE,))
        self.waiting: Explorers = ()
        self.safe: Explorers = ()
        self.lost: Explorers = ()
        self.more_safe = self.more_lost = False
        """Others, not typed, may be safe or lost too."""

        self.turn = seats.players[0]
        self.step = OPEN
        self.moves_left: int | None = None
        self.tile_played = False
        self.drew = ""
        """The red back gained this turn."""
        self.carried: tuple[tuple[str, str, str], ...] = ()
        """Who came into the water this turn without swimming: the hex, the colour and the rule. It only explains."""
        self.sunk: tuple[str, str] | None = None
        """The hex and terrain of the tile that is being resolved."""
        self.rolled = ""
        self.attack: Attack | None = None
        """The attack that waits for a defence or, at any other step, the one that the last move made."""

        self.told: dict[str, bool] = {}
        """What the file says of the untyped part of the island."""
        self.last_sunk = ""
        self.taken_as_sea: tuple[str, ...] = ()

        # These follow from the rest. They are kept because every ply reads them.
        self.vague: tuple[str, ...] = ()
        """The hexes that hold an `Unknown`."""
        self.retired: tuple[str, ...] = ()
        self.anyone_swum = False
        self.sinkable: tuple[Readings, list[str]] | None = None

    def copy(self) -> Self:
        twin = super().copy()
        twin.board = self.board.copy()
        return twin

    def cells(self) -> dict[str, Cell]:
        """Every hex with as much as is known of it. This asks no question."""
        return self.board | {place: sketch(self.board[place]) for place in self.vague} if self.vague else self.board

    def explorers(self) -> Explorers:
        """All who are accounted for, anywhere."""
        on_board = (explorer for here in self.cells().values() for explorer in here.everyone)
        return (*on_board, *self.waiting, *self.safe, *self.lost)

    def count(self, piece: str) -> int:
        """Boats, or creatures of one kind, on the board."""
        cells = self.cells().values()
        if piece == "boat":
            return len([here for here in cells if here.boat is not None])
        return sum([here.creatures.count(piece) for here in cells if here.creatures])

    def has(self, piece: str, least: int) -> bool:
        """Whether that many are on the board. It asks where a `?` could make up the number."""
        known = self.count(piece)
        if self.vague and known < least:
            doubtful = [place for place in self.vague if could_be(self.board[place], piece)]
            if known + len(doubtful) >= least:
                ask_about(self.board[doubtful[0]])
        return known >= least

    def leave_play(self, safe: Explorers = (), lost: Explorers = ()) -> None:
        self.safe += safe
        self.lost += lost
        if len(self.safe) + len(self.lost) >= len(VALUES):
            gone = [explorer.colour for explorer in self.safe + self.lost]
            teams = self.seats.colours_of.items()
            self.retired = tuple([player for player, team in teams if min(map(gone.count, team)) >= len(VALUES)])

    def note_carried(self, place: str, arrivals: Explorers, before: Cell, cites: str) -> None:
        """Where another of the colour could swim from there anyway, nothing rests on the rule."""
        fresh = [explorer.colour for explorer in before.explorers if not explorer.swum]
        self.carried += tuple(
            (place, colour, cites) for colour in dict.fromkeys(map(str, arrivals)) if colour not in fresh
        )

    @property
    def allowance(self) -> int:
        return int(self.readings["moves-per-turn"])

    @property
    def decider(self) -> str:
        return self.attack.threatened[0] if self.attack and self.step == "defend" else self.turn

    def end_turn(self) -> None:
        if self.anyone_swum:
            for place in [place for place, here in self.cells().items() if here.anyone_swum]:
                self.board[place] = self.board[place].rested
        self.turn = self.seats.after[self.turn]
        self.step = "tile"
        self.moves_left = self.allowance
        self.tile_played = self.anyone_swum = False
        self.drew = self.rolled = ""
        self.carried = ()
