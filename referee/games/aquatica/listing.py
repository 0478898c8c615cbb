"""Every legal move, from the same rule functions as the judge uses."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from referee.core.errors import BadInput
from referee.core.game import Attempt
from referee.core.unknown import Question, ask_about
from referee.games.aquatica import decisions, goals, hands, sources, turn
from referee.games.aquatica.applying import apply
from referee.games.aquatica.findings import is_certain
from referee.games.aquatica.judge import judge
from referee.games.aquatica.move import END, PASS, SKIP, Move
from referee.games.aquatica.pieces import is_named
from referee.games.aquatica.state import State


class Survey(NamedTuple):
    moves: list[Move]
    questions: list[str]
    """Those that kept some move off the list."""


def _own_moves(state: State) -> Iterable[Move]:
    if state.step == "draft":
        return (Move("pick", king) for king in state.kings if is_named(king))
    if state.due:
        return decisions.options(state, state.due[0])
    hand = hands.names_in(state, state.turn, "hand")
    return () if state.step == "after" else (Move("play", name) for name in hand)


def _ways_on(state: State) -> list[Move]:
    return [PASS] if state.due else [END] * (state.step == "after")


def _survey(state: State) -> Survey:
    """Those that are legal now and, past each effect that need not be carried out, those that are legal then."""
    verdicts: dict[Move, bool] = {}
    questions: list[str] = []

    @contextmanager
    def noting_questions() -> Iterator[None]:
        try:
            yield
        except Question as question:
            questions.append(question.text)

    def weigh(stage: State, options: Callable[[State], Iterable[Move]]) -> None:
        with noting_questions():
            for move in options(stage):
                try:
                    if move not in verdicts and is_certain(turn.check(stage, turn.decider(stage, move), move)):
                        verdicts[move] = True
                except Question as question:
                    verdicts[move] = False
                    questions.append(question.text)

    with noting_questions():
        stage = state
        while True:
            for options in (
                _own_moves,
                sources.options,
                goals.options if stage is state else goals.iter_discard_claims,
                _ways_on,
            ):
                weigh(stage, options)
            if not stage.due or stage.due[0].effect.verb == "?" or decisions.holds_up(stage):
                break
            stage = apply(stage, SKIP, [])
    return Survey([move for move, legal in verdicts.items() if legal], list(dict.fromkeys(questions)))


def survey(state: State) -> Survey:
    if state.step == "over":
        return Survey([], [])
    if "survey" not in state.memo:
        state.memo["survey"] = _survey(state)
    return state.memo["survey"]  # type: ignore[no-any-return]


def _is_sure(state: State, move: Move) -> bool:
    """Whether the move, spelled as it is, is legal with no guess and no question."""
    if move.verb in ("peek", "reveal", "skip") or state.step == "over":
        return False
    try:
        case = judge(state, Attempt(None, move))
    except Question, BadInput:
        return False
    return not case.refusals and not case.presumed and case.move == move


class LegalMoves(Sequence[Move]):
    """Replaying a log asks only whether one move is among them, which is far quicker than listing them."""

    def __init__(self, state: State) -> None:
        self._state = state

    def __getitem__(self, index: Any) -> Any:
        return survey(self._state).moves[index]

    def __iter__(self) -> Iterator[Move]:
        return iter(survey(self._state).moves)

    def __len__(self) -> int:
        return len(survey(self._state).moves)

    def __contains__(self, move: object) -> bool:
        if "survey" in self._state.memo:
            return move in survey(self._state).moves
        return isinstance(move, Move) and _is_sure(self._state, move)


def legal_moves(state: State) -> LegalMoves:
    for needed in (state.step, *[state.turn, state.modules] * (state.step != "over")):
        ask_about(needed)
    return LegalMoves(state)
