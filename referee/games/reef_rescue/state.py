"""A Reef Rescue table."""

from collections import Counter
from typing import NamedTuple, Self

from referee.core.game import GameState
from referee.core.readings import Readings
from referee.core.seats import is_left_out
from referee.core.unknown import Answer, Question, sketch, typed
from referee.games.reef_rescue.faces import GARBAGE, LITTLES, PRACTICE_MIX, REEF, REEF_SECTIONS, UNSEEN, is_giant
from referee.games.reef_rescue.ocean import PLACES

LAST_ROUND_AT = 10


class Tile(NamedTuple):
    face: str
    home: str
    """The key of the line that gives its face: the place where the file has it, or where the last peek put it."""
    seen: frozenset[str] = frozenset()
    """The players who know what lies here."""


def format_peek_key(place: str, peek_number: int) -> str:
    """Return the key for the tile that the log's peek number `peek_number` puts on `place`."""
    return f"{place} after peek {peek_number}"


class State(GameState):
    def __init__(self, readings: Readings, players: tuple[str, ...]) -> None:
        self.readings = readings
        self.players = players
        self.turn = players[0]
        self.tiles = {place: Tile(UNSEEN, place) for place in PLACES}
        self.sides: dict[str, tuple[str, ...]] = dict.fromkeys(players, ())
        """The actions that are known to be face up."""
        self.typed_sides = self.sides
        self.rescued: dict[str, tuple[str, ...]] = dict.fromkeys(players, ())
        self.mix: Counter[str] = Counter()
        self.gaps_typed = True
        self.finished = False
        """The file says that the game is over."""
        self.peek_count = 0
        """How many peeks have ended since the file's own position."""
        self.faces_after_peeks: dict[tuple[str, int], str] = {}
        """The faces that the file gives for tiles that later peeks put down, by place and peek number."""

        self.action = ""
        """The action under way. If that is not known, it is no peek."""
        self.in_hand: tuple[str, ...] = ()
        """The places of the tiles that it has turned up or, in a peek, picked up."""
        self.opening = ""
        """Where the file has no `tiles`: the action that its `step` names, or `?` if it has no step either."""
        self.foiled = self.foiled_by = ""
        """Whose turn a Garbage Patch has just ended, and by which rule. It only explains."""

    def copy(self) -> Self:
        twin = super().copy()
        twin.tiles = self.tiles.copy()
        return twin

    @property
    def face_up(self) -> tuple[str, ...]:
        return () if sketch(self.action) == "peek" else self.in_hand

    @property
    def unseen(self) -> list[str]:
        """The tiles in hand that the referee has not been told."""
        return [place for place in self.in_hand if self.tiles[place].face == UNSEEN]

    @property
    def tiles_left(self) -> int:
        """A fragment may list the rescued tiles and not their gaps."""
        return min(len(self.tiles), len(PLACES) - self._rescued_count)

    @property
    def has_strays(self) -> bool:
        """Whether there are more gaps than the rescued tiles that are typed."""
        if not self.gaps_typed and len(self.tiles) == len(PLACES):
            # A game that is scored as over has gaps, though nobody types them.
            scored = self.finished or (is_left_out(self.turn) and self._rescued_count > 0)
            return scored and self._rescued_count < len(PLACES)
        return len(PLACES) - len(self.tiles) > self._rescued_count

    @property
    def _rescued_count(self) -> int:
        return sum(len(faces) - faces.count(UNSEEN) for faces in self.rescued.values())

    @property
    def is_over(self) -> bool:
        if self.finished or typed(self.action):
            return self.finished
        return not self.tiles or (self.tiles_left <= LAST_ROUND_AT and self.turn == self.players[0])

    def known_faces(self) -> Counter[str]:
        faces = [*(tile.face for tile in self.tiles.values()), *(f for row in self.rescued.values() for f in row)]
        return Counter(face for face in faces if face != UNSEEN)

    def most(self, face: str) -> int:
        """How many tiles with this face the game can have."""
        if face in self.mix:
            return self.mix[face]
        return min(REEF_SECTIONS if face == REEF else len(PLACES), len(PLACES) - self.mix.total())

    def possible_faces(self) -> list[str]:
        """One face of each kind that an unseen tile could show. Only halves that all can see lend their names."""
        known = self.known_faces()
        public = [*(self.tiles[p].face for p in self.face_up), *(f for row in self.rescued.values() for f in row)]
        halves = [face for face in public if is_giant(face) and public.count(face) % 2]
        fresh = [face for face in self.mix or PRACTICE_MIX if is_giant(face) and face not in public]
        faces = dict.fromkeys([*LITTLES, *halves, *(fresh if self.mix else fresh[:1]), REEF, GARBAGE])
        return [face for face in faces if known[face] < self.most(face)]

    def face(self, place: str) -> str:
        """What a tile shows. It asks if that is not known."""
        tile = self.tiles[place]
        if tile.face == UNSEEN:
            answers = [Answer(face, f"{tile.home}: {face}") for face in self.possible_faces()]
            raise Question(f"What does the tile on {place} show? `reveal` says it too.", answers, samples=True)
        return tile.face
