"""A goal to reach by making moves. The real referee judges each one."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from referee.clarify.phrases import replay
from referee.clarify.trial import Contradicted, Trial
from referee.core.errors import BadInput, Unsettled
from referee.core.examples import Step
from referee.core.listing import decider, pending
from referee.core.position import Position
from referee.core.ruling import Ruling
from referee.teach.exercise import MOST_LISTED, Exercise, refused
from referee.teach.lessons import Task
from referee.teach.menus import own_moves, spread
from referee.teach.telling import Said, Told, Tutor, cited, played

OFFERED = 6
SPARE_MOVES = 2
"""How much longer than the solution another way may be."""


def holds(lines: Sequence[str], start: Position, rulings: Sequence[Ruling]) -> bool:
    """The lines are Gherkin's Then steps. One that starts with `it` may hold of any move, and the rest at the end."""

    def true_at(line: str, count: int) -> bool:
        with suppress(Contradicted, Unsettled):
            return bool(replay([Step("then", line)], Trial.of(start, rulings[:count])))
        return False

    ends = range(len(rulings), 0, -1)
    quick_first = sorted(lines, key=lambda line: not line.startswith("it "))
    return all(any(true_at(line, end) for end in ends[: None if line.startswith("it ") else 1]) for line in quick_first)


def _cued(script: Mapping[str, str], move: str) -> str:
    """What the script has for the longest of its cues that the move starts with."""
    cues = [cue for cue in script if f"{move} ".startswith(f"{cue} ")]
    return script[max(cues, key=len)] if cues else ""


class Goal(Exercise):
    position: Position

    def __init__(self, task: Task, start: Position, tutor: Tutor) -> None:
        super().__init__(start, task.you or start.check(task.solution[0]).player, task.hints)
        self.task, self.start, self.tutor = task, start, tutor
        self.asks = task.goal
        self.limit = int(task.moves or len(task.solution) + SPARE_MOVES)
        self.turns: list[list[Ruling]] = []
        """Each move of the learner's that stands, with the replies to it."""
        self._settle()

    @property
    def rulings(self) -> list[Ruling]:
        return [ruling for turn in self.turns for ruling in turn]

    def _settle(self) -> None:
        self.position = self.turns[-1][-1].after if self.turns else self.start
        own = [turn[0].move for turn in self.turns]
        on_script = own == list(self.task.solution[: len(own)])
        self._route = self.task.solution[len(own) :] if on_script else None
        self.choices = self._offered()
        self.more = max(len(own_moves(self.position)) - len(self.choices), 0)

    def _offered(self) -> list[str]:
        """A few legal moves: the next of the solution, the tempting ones, and others of its kind and of other kinds."""
        moves = spread(own_moves(self.position), 600)
        wanted = [move for move in (self._route or ())[:1] or self.task.solution if self._is_legal(move)]
        verbs = {move.partition(" ")[0] for move in self.task.solution}
        alike = [move for move in moves if move.partition(" ")[0] in verbs]
        others = {move.partition(" ")[0]: move for move in reversed(moves)}.values()
        tempting = [move for move in self.task.mistakes if move in moves or self._is_listed(move)]
        some = alike[:: len(alike) // 3 or 1][:3]
        return sorted([*dict.fromkeys([*wanted, *tempting, *some[:1], *others, *some, *alike, *moves])][:OFFERED])

    def _is_listed(self, move: str) -> bool:
        with suppress(BadInput):
            return self.position.lists(self.position.attempts(move)[0].move) and self._is_legal(move)
        return False

    def _is_legal(self, move: str) -> bool:
        with suppress(BadInput):
            return self.position.check(move).verdict == "legal"
        return False

    def widen(self) -> None:
        moves = own_moves(self.position)
        self.choices = [*dict.fromkeys([*self.choices, *spread(moves, MOST_LISTED)])]
        self.more = max(len(moves) - len(self.choices), 0)

    def take(self, text: str) -> list[Told]:
        told: list[Told] = []
        for attempt in self.position.attempts(text):
            made = len(self.turns)
            told += self._try(Ruling(self.position, attempt))
            if self.done or len(self.turns) <= made:
                break
        return told

    def _try(self, ruling: Ruling) -> Iterator[Told]:
        self.last = ruling
        if refusal := refused(ruling, self.you):
            yield refusal
            return
        # An Oceans move may end in its card's number.
        excuse = self.task.mistakes.get(ruling.move) or self.task.mistakes.get(ruling.move.rstrip(" 0123456789"), "")
        if ruling.verdict != "legal":
            yield self.tutor.saw(ruling)
            self.missed.update(reason.rule for reason in ruling.because if ruling.verdict == "illegal")
            yield from [Said("hint", excuse)] * bool(excuse)
            return
        self.turns.append(turn := self._with_replies(ruling))
        yield from (line for each in turn for line in played(each))
        if holds(self.task.until, self.start, self.rulings):
            self.done, self.position = True, turn[-1].after
            yield Said("right", self.after or "Done.")
            yield from self.tutor.explain(reason for each in self.rulings for reason in cited(each))
        elif (excuse and (len(self.turns) == 1 or self._way_on() is None)) or not self._can_go_on():
            yield from self.tutor.explain(reason for each in turn for reason in each.consequences[: len(each.effects)])
            self.turns = []
            self._settle()
            self.missed.update(reason.rule for reason in self.start.check(self.task.solution[0]).because)
            yield Said("wrong", f"Legal, but it misses the goal. {excuse}".strip())
            yield Said("text", "The position is put back. Try again, or type `hint`.")
        else:
            self._settle()
            yield Said("event", pending(self.position))

    def _with_replies(self, ruling: Ruling) -> list[Ruling]:
        with suppress(BadInput):
            replies = ruling.after.rulings(script) if (script := _cued(self.task.replies, ruling.move)) else []
            return [ruling, *(each for each in replies if each.verdict == "legal")]
        return [ruling]

    def _can_go_on(self) -> bool:
        if len(self.turns) >= self.limit:
            return False
        # A goal of one move leaves room only for what does no harm, such as flipping a manta first.
        free = (len(self.task.solution) > 1 or self.task.moves) and decider(self.turns[-1][-1].after) == self.you
        return bool(free) or self._way_on() is not None

    def _way_on(self) -> Sequence[str] | None:
        """The shortest end of the solution that still meets the goal from here."""
        solution = self.task.solution
        for skipped in reversed(range(len(solution))):
            rulings = self.rulings
            with suppress(BadInput):
                for move in solution[skipped:]:
                    ruling = (rulings[-1].after if rulings else self.start).check(move)
                    if ruling.verdict != "legal" or ruling.player != self.you:
                        break
                    rulings += self._with_replies(ruling)
                else:
                    if len(self.turns) + len(solution) - skipped <= self.limit and holds(
                        self.task.until, self.start, rulings
                    ):
                        return solution[skipped:]
        return None

    def giveaway(self) -> str:
        route = self._route or self._way_on()
        return f"Play `{route[0]}`." if route else "Type `undo` to take back your last move."

    def undo(self) -> list[Told]:
        if not self.turns:
            raise BadInput("There is no move to take back.", "Make one first.")
        taken = self.turns.pop()[0]
        self._settle()
        return [Said("text", f"`{taken.move}` is taken back.")]
