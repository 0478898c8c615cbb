"""What core needs of a game. A game has no code of its own for logs, `depends` or `otherwise`."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol, Self, runtime_checkable

from referee.core.notes import Note
from referee.core.readings import Readings
from referee.core.score import Score
from referee.core.sheet import Sheet

if TYPE_CHECKING:
    from collections import Counter

    import networkx as nx
    from rich.console import RenderableType

    from referee.core.outlook import Outlook


class GameState:
    """Everything on the table, and the decision that is pending. Never changed once handed to core."""

    readings: Readings

    def copy(self) -> Self:
        """A twin that shares its values. A game also copies those that a move changes in place."""
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        return twin

    def under(self, readings: Readings) -> Self:
        """The same table, playing by other readings from here on."""
        twin = self.copy()
        twin.readings = readings
        return twin


CHANCE_VERBS = ("roll", "reveal")
"""Chance is a move like any other, and goes by these verbs in every game."""

Field = str | list[str] | Mapping[str, "Field"]
Fields = dict[str, Field]
"""A position as a file spells it."""


class Attempt[M: Hashable](NamedTuple):
    """A move, and who is said to make it. With no player, it is whoever must decide."""

    player: str | None
    move: M

    def __str__(self) -> str:
        return f"{self.player}: {self.move}" if self.player else str(self.move)


class Judgement[S: GameState, M: Hashable]:
    """What the rules say of one attempt in one state. It is legal when nothing refuses it."""

    def __init__(self, state: S, move: M, places: Sequence[str]) -> None:
        self.state = state
        """The state in which the move itself is made, after what it closes or settles."""
        self.places = places
        """Those that the move names."""
        self.move = move
        """The move in proper notation."""
        self.player = ""
        self.refusals: list[Note] = []
        self.grounds: list[Note] = []
        self.assumed: list[str] = []
        self.plan: list[M] = []
        """What to apply, in order: whatever the move closes or settles, then the move."""
        self.supposed = 0
        """How many parts of the plan come before the move itself."""
        self.presumed = False
        """It is legal only on a guess at something untyped, so `moves` leaves it out."""

    def refuse(self, *notes: Note | None, **facts: object) -> bool:
        """Record what the rules found against the move, and say whether they found anything."""
        found = [note.at(player=self.player, **facts) for note in notes if note]
        self.refusals += found
        return bool(found)

    def allow(self, cites: str, template: str, /, **facts: object) -> None:
        self.grounds.append(Note(cites, template, player=self.player, **facts))

    def suppose(self, move: M, apply: Callable[[S, M, list[Note]], S]) -> None:
        """Take a move as made before the one in question."""
        self.state = apply(self.state, move, [])
        self.plan.append(move)
        self.supposed = len(self.plan)


class Defect(NamedTuple):
    """Why a position cannot exist, and the place of the line at fault."""

    where: str
    note: Note
    suggestion: str


class Game[S: GameState, M: Hashable](Protocol):
    name: str
    title: str
    player_counts: range
    keys: Sequence[str]
    """The game's own keys, to suggest in place of a misspelt one."""
    key_hints: Mapping[str, str]
    """Advice on words that people take for keys."""
    marks_losses: bool
    """Whether `moves` marks those that lose something. Where luck decides that, a mark would tell a secret."""

    # Positions

    def new(self, players: int, readings: Readings, chance: Random, deal: bool) -> S:
        """A set-up. `deal` also deals what is hidden."""

    def checklist(self, state: S) -> list[Note]:
        """How to set up a real table like this new one."""

    def key(self, text: str) -> str | None:
        """The proper spelling of one of the game's keys."""

    def is_open_ended(self, key: str) -> bool:
        """Whether its value can be partly unknown. `read` then judges a second line, which may fill in the first."""

    def read(self, sheet: Sheet, readings: Readings) -> tuple[S, list[Defect]]: ...

    def write(self, state: S) -> Fields: ...

    def players(self, state: S) -> Sequence[str]: ...

    def player(self, state: S, text: str) -> str:
        """The player whom `text` names, or BadInput."""

    # Moves

    def parse(self, state: S, text: str) -> Sequence[M]:
        """One move or several in a row. `str(move)` gives the text back. The state only lends its names."""

    def judge(self, state: S, attempt: Attempt[M]) -> Judgement[S, M]: ...

    def apply(self, state: S, move: M, events: list[Note]) -> S:
        """The state after a listed move, or after one part of a legal judgement's plan."""

    def moves(self, state: S) -> Sequence[M]:
        """Each legal single move once, from the same rule functions as `judge`."""

    def pending(self, state: S) -> Note:
        """Who must decide what, or how the game ended."""

    def instead(self, state: S, attempt: Attempt[M]) -> Iterable[str]:
        """What a refused player may have wanted, nearest first. Core keeps those that are legal."""

    def piece(self, state: S, move: M) -> tuple[str, Sequence[str]]:
        """The heading that a listed move goes under, and the places that it starts from."""

    def place(self, state: S, text: str) -> str:
        """The place that `text` names, or BadInput."""

    def unlisted(self, state: S) -> list[str]:
        """What could add to the list of moves, were it typed."""

    def score(self, state: S) -> Score: ...

    # Views

    def is_dealt(self, state: S) -> bool:
        """Return True if the referee dealt `state`, so that it holds secrets which no player typed."""

    def view(self, state: S, viewer: str | None) -> S:
        """The state without the secrets that the viewer, or an onlooker, may not see."""

    def draw(self, state: S, focus: Sequence[str] | None = None) -> RenderableType:
        """The whole table, or the surroundings of some places."""

    def svg(self, state: S) -> str: ...

    # What the conformance suite probes a game with

    def candidates(self, state: S, chance: Random) -> Iterable[M]:
        """Single moves, legal or not, in the form in which `moves` would list them."""

    def defects(self, state: S) -> Iterable[object]:
        """Why the state cannot exist. There is nothing after any legal move."""

    def can_end(self, readings: Readings) -> bool:
        """Whether a dealt game can come to its end under these readings."""

    def census(self, state: S) -> Counter[str]:
        """A count of the pieces, which no move changes."""

    def redeal(self, state: S, viewer: str | None, chance: Random) -> S:
        """The state with other values for all that the viewer may not see."""


AnyGame = Game[Any, Any]


class CardText(NamedTuple):
    name: str
    kind: str
    source: str
    says: str
    """In the game's card language."""
    by_hand: bool
    """Some of its effect is left to the table."""


@runtime_checkable
class HasCards(Protocol):
    """The optional capability of a game whose cards are data."""

    def card_texts(self) -> Iterable[CardText]: ...


class Icon(NamedTuple):
    group: str
    words: str
    """What to type for it."""
    means: str


@runtime_checkable
class HasIcons(Protocol):
    """The optional capability of a game whose cards show icons in place of words."""

    def icons(self) -> Iterable[Icon]: ...


class Nearness(NamedTuple):
    goal: str
    status: Literal["claimable", "claimed", "not yet", "unknown"]
    text: str


@runtime_checkable
class HasGoals(Protocol):
    """The optional capability of a game in which players race for goals."""

    def goals(self, state: Any, player: str | None) -> tuple[str, list[Nearness]]:
        """The player, by default the one on turn, and how near each goal is for them."""


@runtime_checkable
class HasModules(Protocol):
    """The optional capability of a game whose set-up can take in expansions."""

    modules: Sequence[str]

    def new(self, players: int, readings: Readings, chance: Random, deal: bool, modules: str = "") -> Any:
        """`modules` is a comma list, as a user typed it."""


@runtime_checkable
class HasPlayStyle(Protocol):
    """The optional capability of a game in which an even choice among all moves would be nothing like play."""

    def pick(self, moves: Sequence[Any], chance: Random) -> Any: ...


@runtime_checkable
class HasHiddenPlaces(Protocol):
    """The optional capability of a game whose file has no line for a place that holds something unknown."""

    def is_covered(self, state: Any, place: str) -> bool: ...


@runtime_checkable
class HasThreats(Protocol):
    """The optional capability of a game in which pieces are hunted."""

    def threats(self, state: Any, player: str | None) -> Outlook:
        """For that player, or the one on turn, from what that player may see."""


class Touch(Protocol):
    PIECES: tuple[str, ...]

    def dropped(self, state: Any, place: str, piece: str) -> str:
        """The place's line with that piece put down."""

    def has_piece(self, state: Any, place: str) -> bool: ...

    def meant(self, state: Any, origin: str, target: str) -> Sequence[Any]:
        """The moves, legal or not, that a tap on one place and then another could mean."""

    def beyond(self, state: Any, origin: str) -> Iterable[Any]:
        """Moves from a place that may be legal, though they are not listed yet."""

    def end(self, move: Any) -> str:
        """The place where a move ends."""


@runtime_checkable
class HasTouch(Protocol):
    """The optional capability of a game whose picture has a `data-place` for each place to tap."""

    def touch(self) -> Touch: ...


class Coach(Protocol):
    def choose(self, seen: Any, player: str, moves: Sequence[Any], chance: Random) -> list[Any]:
        """One of the moves, from that player's view, and any that are meant to follow it."""

    def announced(self, move: Any) -> str:
        """As much of a move as the other players see."""


@runtime_checkable
class Rearranges(Protocol):
    def moved(self, text: str, chance: Random) -> str:
        """A position and its moves, somewhere else on the board."""


@runtime_checkable
class HasCoach(Protocol):
    """The optional capability of a game that the computer can play. Its coach may also rearrange a drill."""

    def coach(self) -> Coach: ...


@runtime_checkable
class HasBoard(Protocol):
    """The optional capability of a game that is played on a graph."""

    def board_graph(self) -> nx.Graph[str]: ...
