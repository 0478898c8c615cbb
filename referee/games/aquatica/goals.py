"""Claiming a goal, and how near each one is."""

from collections.abc import Iterator

from referee.core.game import Nearness
from referee.core.notes import Note
from referee.core.unknown import Question
from referee.games.aquatica import ending, placing
from referee.games.aquatica.findings import Assumed, Findings, Ground, Presumed, Untimely, allows, refuses
from referee.games.aquatica.measures import DISCARD_GOALS, GOALS, PRINTED, WILD_GOALS, Count, Holdings, is_surely_met
from referee.games.aquatica.move import Move
from referee.games.aquatica.pieces import TURN_ORDER, ask
from referee.games.aquatica.state import State

TRACK = (8, 5, 3, 3, 3)
IN_PLAY = 4


def _printed_allowed(state: State) -> bool:
    return not state.has("reefs") or state.readings["printed-goals-with-reefs"] == "yes"


def in_play(state: State) -> list[str]:
    """Those typed and, unless a token is among them, the printed ones."""
    if state.has("tribes"):
        return []
    printed = len(state.goals) < IN_PLAY and set(state.goals) <= set(PRINTED) and _printed_allowed(state)
    return list(PRINTED if printed else state.goals)


def unseen_count(state: State) -> int:
    """On how many of the goals in play the mantas are not known."""
    unnamed = IN_PLAY - len(state.goals) if "goals" in state.unseen and not state.surely_has("tribes") else 0
    return unnamed + sum(name in state.unseen for name in state.goals)


def check_in_play(state: State, name: str) -> Findings:
    if state.has("tribes"):
        yield Note("setup.tribes", "The game is played with tribes, so no goal is in play.")
    elif name in PRINTED and not _printed_allowed(state):
        yield Note("setup.goals/reefs", "{goal} is a printed goal, and the game is played with reefs.", goal=name)
    elif name not in state.goals and len(state.goals) >= IN_PLAY:
        yield Note("setup.goals", "The goals in play are {goals}.", goals=list(state.goals))
    elif state.is_unseen("goals", name):
        ask(f"Who has a manta on {name}, in order?", f"goals: {name}", ["none", *state.players])
    elif name not in state.goals:
        kind = Assumed if name in in_play(state) else Presumed
        yield kind("{goal} is not typed under `goals`, and is taken to be in play, with no manta on it.", goal=name)


def not_surely_met(state: State, player: str) -> list[str]:
    held = Holdings(state, player)
    return [name for name in GOALS if not is_surely_met(held, name)]


def _standing(name: str, count: Count) -> str:
    goal, (low, high) = GOALS[name], count.span
    has = str(count.span).replace("?", "an unknown number")
    if goal.at_most:
        return f"{goal.counts}: {has}, where {goal.need} is the most" + f"; {low - goal.need} too many" * (
            low > goal.need
        )
    short = f"{goal.need - low} short" if low == high else f"at least {goal.need - high} short"
    return f"{goal.counts}: {has} of the {goal.need} needed" + f"; {short}" * (high < goal.need)


def check_waiting(state: State, player: str, name: str) -> Findings:
    if (player, name) not in state.waiting:
        return
    text = "A defended location completed {goal} on this very turn."
    if player != state.turn:
        yield Note("defend.goal-waits", text, goal=name)
    else:
        kind = Ground if state.readings["defended-goal"] == "own-turn" else Note
        yield kind("defend.goal-waits/own-turn", text, goal=name)


def _check_turn_order_manta(held: Holdings, name: str, is_met: bool) -> Findings:
    state = held.state
    if any(manta.kind == TURN_ORDER for manta in held.own.mantas.cards):
        count = held.wild().span.low
        if count + 1 == GOALS[name].need:
            kind, verb = (Ground, "counts") if is_met else (Note, "does not count")
            yield kind("setup.turn-order-mantas/goals", "{player}'s turn-order manta {verb}.", verb=verb)
    elif is_met and state.surely_has("turn order mantas") and not state.complete:
        yield Assumed("None of {player}'s wild mantas is typed as `turn order`, so none is taken to be that one.")


def _is_one_short(name: str, count: Count) -> bool:
    goal = GOALS[name]
    return count.span.low - 1 == goal.need if goal.at_most else count.span.high + 1 == goal.need


def check(state: State, player: str, move: Move) -> Findings:
    name = move.name
    found = list(check_in_play(state, name))
    yield from found
    if not allows(found):
        return
    if player in state.goals.get(name, ()):
        yield Note("goal.once", "{player} already has a manta on {goal}.", goal=name)
    held = Holdings(state, player)
    count = GOALS[name].measure(held)
    met = GOALS[name].is_met(count)
    facts: dict[str, object] = {"standing": _standing(name, count), "places": [player]}
    if name == "recruit-five":
        facts["basis"] = [Note("goal.recruit-five/paid", ""), Note("goal.recruit-five/this-turn", "")][: 1 + (not met)]
    if name == "five-reefs" and any(len(stack) > 1 for stack in held.own.reefs):
        facts["basis"] = [Note("goal.five-reefs/covered", "")]
    counts_card_in_play = bool(held.in_play) and name in DISCARD_GOALS
    if counts_card_in_play:
        facts["basis"] = [Note("card.discard/in-play", "")]
    # The goal may be met once the rest of the card is gone past, and it is discarded.
    refusal = Untimely if counts_card_in_play and _is_one_short(name, count) else Note
    yield (Ground if met else refusal)(f"goal.{name}", "{player}'s {standing}.", **facts)
    if refusal is Untimely:
        yield Untimely("card.discard/in-play", "{card} is still in play.", card=state.library[state.playing])
    if name in WILD_GOALS:
        yield from _check_turn_order_manta(held, name, met)
    yield from check_waiting(state, player, name) if met else ()
    yield from placing.check_placing(state, player, move, "goal.claim", lambda: False)
    claimed = sum(player in names for names in state.goals.values())
    if claimed < IN_PLAY - 1 <= claimed + unseen_count(state):
        yield Assumed("The other goals are not all known, and this is taken not to be {player}'s fourth.")
    yield Ground("goal.claim", "It is {player}'s turn, and {player} has a trained manta to place.")


def options(state: State) -> Iterator[Move]:
    held = Holdings(state, state.turn)
    for name in in_play(state):
        is_free = state.turn not in state.goals.get(name, ()) and not state.is_unseen("goals", name)
        if is_free and is_surely_met(held, name):
            yield from (Move("claim", name, manta=manta) for manta in placing.place_names(state, state.turn))


def iter_discard_claims(state: State) -> Iterator[Move]:
    """Yield the claims that count the discards, which the end of the main action can make legal."""
    if any(name in DISCARD_GOALS for name in state.goals):
        yield from (move for move in options(state) if move.name in DISCARD_GOALS)


def mark(state: State, player: str, name: str) -> int:
    """Put a manta on the first free place of a track, and give its points."""
    state.goals = state.goals | {name: (*state.goals.get(name, ()), player)}
    return TRACK[len(state.goals[name]) - 1]


def claim(state: State, move: Move, events: list[Note]) -> None:
    player = state.turn
    placing.give_up(state, player, move.manta)
    points = mark(state, player, move.name)
    events.append(
        Note("goal.claim", "{player}'s manta takes the place worth {n} points, for good.", player=player, n=points)
    )
    if sum(player in names for names in state.goals.values()) == IN_PLAY:
        ending.trigger(state, Note("end.four-goals", "{player} has a manta on all four goals.", player=player), events)


def nearness(state: State, player: str) -> Iterator[Nearness]:
    for name in in_play(state):
        claimed = state.goals.get(name, ())
        if player in claimed:
            yield Nearness(name, "claimed", f"worth {TRACK[claimed.index(player)]} points.")
            continue
        try:
            standing = _standing(name, GOALS[name].measure(Holdings(state, player)))
            against = [n for n in check(state, player, Move("claim", name)) if refuses(n)]
        except Question as question:
            yield Nearness(name, "unknown", f"{question.text} Add a line such as `{question.answers[0].line}`.")
            continue
        reasons = [note.at(player=player).text for note in against if note.cites != f"goal.{name}"]
        if not against and (state.turn != player or state.step in ("draft", "over")):
            reasons.append(f"It is not {player}'s turn.")
        text = " ".join([f"{standing}.", *reasons, f"The next place is worth {TRACK[len(claimed)]}."])
        yield Nearness(name, "not yet" if against or reasons else "claimable", text)
