"""A position: an immutable value that lists moves, rules on them and gives the next position."""

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from typing import Any

from referee.core.document import MAX_BYTES, too_large
from referee.core.errors import BadInput, Unsettled, printable, quoted
from referee.core.game import AnyGame, Attempt, Fields
from referee.core.mending import tidy
from referee.core.origin import Origin, Past, ReadingsChange, filter_moves, format_log, rewind
from referee.core.player_names import split_trailing_player
from referee.core.readings import Readings
from referee.core.ruling import Ruling
from referee.core.score import Score
from referee.core.state_reader import StateReader
from referee.core.unknown import Question
from referee.core.worlds import Inconclusive, Lines, Worlds


class Position:
    """Its state is None while the outcome of a past move turns on something unknown."""

    __slots__ = ("_before", "_listed", "_state", "origin", "past")

    _before: tuple[Any, int]
    """With no state: the last one that is known, and how many moves ago that was."""

    def __init__(self, origin: Origin, past: Past, state: Any) -> None:
        self.origin = origin
        self.past = past
        self._state = state
        self._listed: Sequence[Any] | None = None

    @property
    def game(self) -> AnyGame:
        return self.origin.game

    @property
    def readings(self) -> Readings:
        return self.origin.state.readings  # type: ignore[no-any-return]

    @property
    def players(self) -> list[str]:
        return list(self.game.players(self.origin.state))

    @property
    def log(self) -> list[str]:
        """The moves made since the file's own position."""
        return [str(attempt) for attempt in filter_moves(rewind(self.past)[1])]

    @property
    def log_readings(self) -> dict[str, str]:
        """The readings other than the file's own under which its log was replayed, by name."""
        changes = (move for _, move in rewind(self.past)[1] if isinstance(move, ReadingsChange))
        return {k: v for change in changes for k, v in change.readings.get_differences(self.readings).items()}

    def replace_readings(self, readings: Readings) -> Position:
        """Return this position with its next moves made under `readings`. The file's own readings stay as they are."""
        state = None if self._state is None else self._state.under(readings)
        return self.followed_by(Attempt(None, ReadingsChange(readings)), state)

    def get_current_readings(self) -> Readings:
        """Return the readings that the next move is made under. They differ from `readings` only during a replay."""
        changes = [move for _, move in rewind(self.past)[1] if isinstance(move, ReadingsChange)]
        return changes[-1].readings if changes else self.readings

    def needs_readings_marker(self) -> bool:
        """Return True if the last logged move was replayed under other readings than the next will be made under."""
        return self.past is not None and isinstance(self.past[2], ReadingsChange)

    def is_dealt(self) -> bool:
        """Return True if the referee dealt this game, so that its file holds secrets which no player typed."""
        return self.game.is_dealt(self.origin.state)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self.dumps() == other.dumps()

    def __hash__(self) -> int:
        return hash(self.dumps())

    def __deepcopy__(self, memo: object = None) -> Position:
        return self

    __copy__ = __deepcopy__

    def __repr__(self) -> str:
        return f"referee.loads({self.dumps()!r})"

    def moves(self) -> list[Any]:
        """The moves that are certainly legal. `str(move)` is a move's notation."""
        return list(self.options())

    def options(self) -> Sequence[Any]:
        """The same moves, in a sequence that may build each one only when it is read."""
        listed = self._plain_moves()
        if listed is None:
            return [ruling.attempt.move for ruling in self._possible_moves() if ruling.certain]
        return listed

    def has_plain_moves(self) -> bool:
        """Whether the moves can be listed with no question asked."""
        return self._plain_moves() is not None

    def lists(self, move: object) -> bool:
        """Whether the move is legal with no question asked. This is far quicker than a ruling."""
        listed = self._plain_moves()
        return listed is not None and move in listed

    def _plain_moves(self) -> Sequence[Any] | None:
        if self._listed is None and self._state is not None:
            try:
                self._listed = self.origin.game.moves(self._state)
            except Question:
                return None
        return self._listed

    def _possible_moves(self) -> Iterator[Ruling]:
        """Rulings on the moves of one possible state. A move that is certain is among those of any."""
        for move in Worlds(lambda lines: self.game.moves(self.scene(lines))).first():
            with suppress(BadInput):
                yield Ruling(self, Attempt(None, move))

    def check(self, move: object) -> Ruling:
        """Rule on a move, typed or listed. Of several moves in one text, on the last one reached."""
        return self.rulings(move)[-1]

    def rulings(self, *moves: object) -> list[Ruling]:
        """Rule on moves in order, stopping at the first that is not legal."""
        rulings: list[Ruling] = []
        for attempt in [attempt for move in moves for attempt in self.attempts(str(move))]:
            rulings.append(Ruling(rulings[-1].after if rulings else self, attempt))
            if rulings[-1].verdict != "legal":
                break
        return rulings

    def play(self, move: object) -> Position:
        """The position after a move. Raises IllegalMove unless it is legal."""
        if self._listed is not None and move in self._listed:
            origin = self.origin
            try:
                return Position(origin, (self.past, None, move), origin.game.apply(self._state, move, []))
            except Question:
                pass
        return self.check(move).after

    def score(self) -> Score:
        return self.agreed(self.game.score)

    def fields(self) -> Fields:
        """The position key by key, as its file spells it."""
        if self._state is None:
            return self.fields_of(self.origin.state) | {"log": format_log(self.past)}
        return self.fields_of(self._state)

    def dumps(self) -> str:
        """Text that `loads` reads back as this position. It holds every secret that the position does."""
        return spell(self.fields())

    def record(self) -> str:
        """The starting position, with every move since as its log."""
        return spell(self.fields_of(self.origin.state) | {"log": format_log(self.past)})

    def view(self, player: str | None = None) -> Position:
        """What `player`, or an onlooker, may see. It stops before the unsettled moves."""
        game, state = self.game, self.get_settled_state()[0]
        redacted_state = game.view(state, game.player(state, player) if player is not None else None)
        redacted_state = redacted_state.under(self._get_readings_for(state))

        @cache
        def create_reader() -> StateReader:
            return StateReader(view.dumps(), "the view", lambda _: game, folder=None)

        origin = Origin(game, redacted_state, lambda lines: create_reader().read_state_with(lines))
        view = Position(origin, None, redacted_state)
        return view

    def unsettled_moves(self) -> list[str]:
        """The moves from the first whose outcome turns on something unknown."""
        return [str(attempt) for attempt in self.list_unsettled_attempts()]

    def list_unsettled_attempts(self) -> list[Attempt[Any]]:
        return filter_moves(rewind(self.past, self.get_settled_state()[1])[1])

    def get_settled_state(self) -> tuple[Any, int]:
        """Return the last state that is known, and how many entries of `past` come after it."""
        return (self._state, 0) if self._state is not None else self._before

    def attempts(self, text: str) -> list[Attempt[Any]]:
        """Read moves. `;` or a new line ends one, and `NAME:` says who makes the next."""
        if len(text) > MAX_BYTES:
            raise too_large("the move")
        text = tidy(text)
        # Every notation reads a hyphen or a full stop as a space, which would make another number of these.
        if odd := re.search(r"(?<![^\s,(])-[0-9]+|(?<![0-9])[0-9]+\.[0-9]+", text):
            raise BadInput(f"{quoted(odd[0])} is not a count.", "Give a whole number, with no minus sign.")
        *heads, last = text.split(":")
        prefixes = [split_trailing_player(self.players, head) for head in heads]
        named = [name for _, name in prefixes]
        attempts: list[Attempt[Any]] = []
        for name, words in zip([None, *named], [*(words for words, _ in prefixes), last], strict=True):
            player = None if name is None else self._player(name)
            parts = re.split(r"[;\r\n]", words)
            moves = [move for part in parts for move in self.game.parse(self.origin.state, part)]
            if not moves and (name or not named):
                raise BadInput("No move is given.", "`referee moves FILE` lists the legal ones.")
            attempts += [Attempt(None if index else player, move) for index, move in enumerate(moves)]
        return attempts

    def _player(self, name: str) -> str:
        try:
            return self.game.player(self.origin.state, name)
        except BadInput as error:
            cause, suggestion, *_ = error.problems[0]
            raise BadInput(
                f"A colon follows only a player's name, and {cause[0].lower()}{cause[1:]}", suggestion
            ) from None

    def scene(self, lines: Lines = ()) -> Any:
        """The game's own state, had the file held these lines. It raises a Question where it cannot be told."""
        return self.origin.replay(lines, self.past) if lines or self._state is None else self._state

    def followed_by(self, attempt: Attempt[Any], state: Any) -> Position:
        after = Position(self.origin, (self.past, *attempt), state)
        if state is None:
            settled, since = self.get_settled_state()
            after._before = settled, since + 1
        return after

    def agreed[T](self, read: Callable[[Any], T]) -> T:
        """What `read` finds in the state, if every answer to what is unknown gives the same."""
        worlds = Worlds(lambda lines: read(self.scene(lines)))
        first = worlds.first()
        with suppress(Inconclusive):
            if all(result == first for _, result in worlds.each()):
                return first
        question = worlds.question()
        assert question
        raise Unsettled(f"That depends. {question.text}", f"Add a line such as `{question.answers[0].line}`.")

    def fields_of(self, state: Any) -> Fields:
        readings = {reading.name: value for reading, value in self._get_readings_for(state).changed()}
        return {"game": self.game.name} | ({"readings": readings} if readings else {}) | self.game.write(state)

    def _get_readings_for(self, state: Any) -> Readings:
        """Return the file's own readings, or those of its log if `state` could not be loaded under the former."""
        overrides = self.log_readings
        if overrides and any(self.game.defects(state.under(self.readings))):
            return self.readings.with_values(overrides)
        return self.readings


def spell(fields: Mapping[str, Any], indent: str = "") -> str:
    """Fields as YAML, in the style that a person would type."""
    text = ""
    for key, value in fields.items():
        text += f"{indent}{_scalar(key)}:"
        if isinstance(value, str):
            text += f" {_scalar(value)}\n"
        elif isinstance(value, dict):
            text += "\n" + spell(value, f"{indent}  ")
        else:
            text += "\n" + "".join(f"{indent}  - {item}\n" for item in value)
    return text


@lru_cache(maxsize=4096)
def _scalar(text: str) -> str:
    # YAML has no surrogate pairs, which is how JSON would escape an emoji.
    return text if re.fullmatch(r"\w[\w ,()?.+-]*", text) else printable(json.dumps(text, ensure_ascii=False))
