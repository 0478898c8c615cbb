"""One attempt, judged under every answer to what the position leaves unknown."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import Any, Literal, NamedTuple

from referee.core.game import AnyGame, Attempt, Judgement
from referee.core.notes import Note
from referee.core.origin import carry_out, plan_of
from referee.core.unknown import Question
from referee.core.worlds import Inconclusive, Lines, Worlds, in_every

Verdict = Literal["legal", "illegal", "depends"]
Scene = Callable[[Lines], Any]
"""Gives the state in which the attempt is made, under some answers."""

SAMPLES_SHOWN = 3
MOST_RUNS = 600
"""Past this many, a question is no longer polished with more examples."""


class Reply(NamedTuple):
    answer: str
    verdict: Verdict
    line: str


class Need(NamedTuple):
    question: str
    answers: list[Reply]
    samples: bool
    """The answers are examples; the player types whatever is really there."""


class Hearing:
    def __init__(self, game: AnyGame, scene: Scene, attempt: Attempt[Any]) -> None:
        self.game, self.scene, self.attempt = game, scene, attempt
        self._worlds = Worlds(lambda lines: game.judge(scene(lines), attempt))
        self.judgements: dict[Lines, Judgement[Any, Any]] = {}
        verdict = self._verdict(())
        if verdict is None or not self.judgements:
            raise self._worlds.failure()
        self.verdict: Verdict = verdict

    def _verdict(self, lines: Lines) -> Verdict | None:
        """None when these answers lead to no ruling."""
        verdict: Verdict | None = None
        try:
            for answers, judgement in self._worlds.each(lines):
                self.judgements[answers] = judgement
                here: Verdict = "illegal" if judgement.refusals else "legal"
                if verdict not in (None, here):
                    return "depends"
                verdict = here
        except Inconclusive:
            return verdict and "depends"
        return verdict

    @cached_property
    def need(self) -> Need | None:
        return self._need(()) if self.verdict == "depends" else None

    def _need(self, lines: Lines, may_skip: bool = True) -> Need:
        question = self._worlds.question(lines)
        assert question
        replies: list[Reply] = []
        for answer in question.answers:
            if question.samples and len(replies) > 1 and len(self._worlds) > MOST_RUNS:
                break
            if not self._worlds.fails(more := (*lines, answer.line)) and (verdict := self._verdict(more)):
                replies.append(Reply(answer.says, verdict, answer.line))
        if (
            may_skip
            and len(self._worlds) < MOST_RUNS
            and len(question.answers) == len(replies) <= 4
            and {reply.verdict for reply in replies} == {"depends"}
        ):
            # A question that leads to the same next one whatever its answer is not worth asking.
            first, *others = ((*lines, reply.line) for reply in replies)
            need = self._need(first, may_skip=False)
            if len({reply.verdict for reply in need.answers}) > 1 and all(self._holds(need, other) for other in others):
                return need
        if question.samples:
            kinds = dict.fromkeys(reply.verdict for reply in replies)
            replies = [r for kind in kinds for r in [r for r in replies if r.verdict == kind][:SAMPLES_SHOWN]]
        return Need(question.text, replies, question.samples)

    def _holds(self, need: Need, lines: Lines) -> bool:
        """Whether these answers lead to the same question, with the same verdicts."""
        verdicts = (self._verdict((*lines, reply.line)) == reply.verdict for reply in need.answers)
        return str(self._worlds.question(lines)) == need.question and all(verdicts)

    @cached_property
    def outcome(self) -> tuple[Any, list[Note]] | None:
        """The state after a legal move, and its events. None when something unknown shapes them."""
        first, *others = self.judgements.values()
        if all(other.plan == first.plan for other in others):
            with suppress(Question):
                return carry_out(self.game, self.scene(()), first.plan)
        return None

    def own_events(self) -> list[Note]:
        """Those of the outcome, without the events of what the move closes, such as a defence that is not made."""
        if not self.outcome:
            return []
        first = next(iter(self.judgements.values()))
        return self.outcome[1][len(carry_out(self.game, self.scene(()), first.plan[: first.supposed])[1]) :]

    @cached_property
    def events(self) -> list[Note]:
        """What a legal move sets off, then the decision that is pending."""
        if self.outcome:
            return self._with_pending(*self.outcome)
        sure = self._events_before_a_question()
        told = {event.text for event in sure}
        worlds = Worlds(lambda lines: [event for event in self._events_under(lines) if event.text not in told])
        common = in_every(worlds)
        settled = {event.text for event in common}
        doubtful = None
        with suppress(Inconclusive):
            doubtful = next((e for _, events in worlds.each() for e in events if e.text not in settled), None)
        if not doubtful or not (question := worlds.question()):
            return [*sure, *common]
        text = "What else follows is not known. {asked} Add a line such as `{line}`."
        return [*sure, *common, Note(doubtful.cites, text, asked=question.text, line=question.answers[0].line)]

    def list_events_without_prompts(self) -> list[Note]:
        """Return `events` without those that ask for something hidden to be typed in or revealed."""
        if not self.outcome:
            return [event for event in self.events if "asked" not in event.facts]
        state, events = self.outcome
        with suppress(Question):
            next_move = next(iter(self.game.moves(state)), None)
            if next_move is not None and next_move.verb == "reveal":
                return events
        return self.events

    def _events_before_a_question(self) -> list[Note]:
        events: list[Note] = []
        with suppress(Question):
            state = self.scene(())
            carry_out(self.game, state, self.game.judge(state, self.attempt).plan, events)
        return events

    def _events_under(self, lines: Lines) -> list[Note]:
        state = self.scene(lines)
        return self._with_pending(*carry_out(self.game, state, plan_of(self.game, state, self.attempt)))

    def _with_pending(self, state: Any, events: list[Note]) -> list[Note]:
        with suppress(Question):
            return [*events, self.game.pending(state)]
        return events
