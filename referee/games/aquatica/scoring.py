"""The final score, and the three tie-breaks."""

from collections.abc import Callable, Iterator
from math import inf

from referee.core.amounts import Span, span_of
from referee.core.notes import Note
from referee.core.score import Item, Points, Score, Tally, in_the_running, is_settled
from referee.core.seats import is_left_out
from referee.core.unknown import is_known, typed
from referee.games.aquatica import copies, solo_tribes
from referee.games.aquatica.cards import PER_EFFECT, Card
from referee.games.aquatica.goals import TRACK, unseen_count
from referee.games.aquatica.measures import Count, Holdings
from referee.games.aquatica.solo import RANK_TITLES, RANKS
from referee.games.aquatica.state import OPEN, State

_PER: dict[str, Callable[[Holdings], Count]] = {
    "reef slot": Holdings.reef_slots,
    "reef token": Holdings.count_reef_tokens,
    "scored location": lambda held: held.size(held.own.scored),
    "recruited character": Holdings.recruited,
    "wild manta": Holdings.wild,
    "conqueror": Holdings.conquerors,
}


def _count_condition(held: Holdings, per: str) -> Span:
    if per.startswith(PER_EFFECT):
        return held.count_characters_with(per.removeprefix(PER_EFFECT).split(" or ")).span
    return _PER[per](held).span if per else Span(1, 1)


def _tribe_points(held: Holdings, tribe: Card) -> Points:
    each, count = tribe.points, _count_condition(held, tribe.per)
    return Points(each.low * count.low, each.high and count.high and each.high * count.high)


def _items(state: State, player: str) -> Iterator[tuple[str, Item]]:
    held = Holdings(state, player)
    yield "points.hand", Item("characters in hand", Points(*held.size(held.own.hand).span))
    for goal, players in state.goals.items():
        if player in players:
            yield "points.goals", Item(f"goal {goal}", Points.of(TRACK[players.index(player)]))
    if unseen := unseen_count(state):
        yield "points.goals", Item("goals that are not known", Points(0, TRACK[0] * unseen))
    may_have_tribes = not is_known(state.modules) or state.has("tribes")
    if may_have_tribes and any(name == "tribes" or name in state.tribes for name in state.unseen):
        yield "points.tribes", Item("tribes that are not known", Points(0, inf))
    for name, players in state.tribes.items():
        if player in players:
            yield "points.tribes", Item(f"tribe {state.library[name]}", _tribe_points(held, state.library[name]))
    for name in state.flipped_tribes:
        yield "solo.levels/points", Item(f"tribe {state.library[name]}, flipped", Points.of(0))
    yield "points.locations", Item("scored locations", Points(*held.points().span))
    if state.surely_has("reefs") or span_of(held.own.coral).high:
        yield "points.coral", Item("coral", Points(*span_of(held.own.coral)))


def _mantas(state: State, player: str) -> Points:
    pile = state.boards[player].mantas
    return Points(sum(manta.kind != "maybe" for manta in pile.cards), inf if pile.more else len(pile.cards))


def _break_tie(state: State, leaders: list[str]) -> tuple[list[str], list[str], list[Note]]:
    """The winner if one is known, all who could be, and why."""
    counts = {player: _mantas(state, player) for player in leaders}
    notes = [
        Note(
            "tie.mantas",
            "Of mantas in reserve, {counts}.",
            counts=[f"{player} has {n}" for player, n in counts.items()],
        )
    ]
    leaders = in_the_running(counts)
    if len(leaders) == 1 or not is_settled(counts):
        return leaders * (len(leaders) == 1), leaders, notes
    if state.has("turn order mantas") or all(board.king < 0 for board in state.boards.values()):
        return (
            leaders[-1:],
            leaders[-1:],
            [*notes, Note("tie.turn-order", "Of those, {who} is latest in turn order.", who=leaders[-1])],
        )
    numbers = {player: max(state.boards[player].king, 0) for player in leaders}
    ranks = {
        player: Points(-n, -n) if n else Points(-copies.count_kings(state), -2 if 1 in numbers.values() else -1)
        for player, n in numbers.items()
    }
    leaders = in_the_running(ranks)
    if len(leaders) == 1:
        return (
            leaders,
            leaders,
            [*notes, Note("tie.king", "{who} has the lowest king, number {n}.", who=leaders[0], n=numbers[leaders[0]])],
        )
    text = "The kings' numbers decide; add `king: 2` or the like to each board. With no draft, {who}'s is lowest."
    return [], leaders, [*notes, Note("tie.king", text, who=leaders[0])]


def _rank(total: Points) -> Note:
    low, high = (1 + sum(points > bar for bar in RANKS) for points in total)
    title = f": the {RANK_TITLES[low - 1]}" * (low == high)
    text = "That is rank {rank} of 4, where 4 is the best{title}."
    return Note("solo.rival/ranks", text, rank=Points(low, high), title=title)


def score(state: State) -> Score:
    items = {player: list(_items(state, player)) for player in state.players}
    tallies = [Tally(player, [item for _, item in found]) for player, found in items.items()]
    totals = {tally.player: tally.total for tally in tallies}
    leaders = winners = in_the_running(totals)
    if not is_settled(totals):
        winners, notes = [], [Note("points.winner", "What is not known decides between {who}.", who=leaders)]
    elif len(leaders) == 1:
        notes = [
            Note(
                "points.winner",
                "{who} has the most points." if len(tallies) > 1 else "{who} plays alone, for a rank.",
                who=leaders,
            )
        ]
    else:
        notes = [Note("points.winner", "{who} are level on {total}.", who=leaders, total=totals[leaders[0]])]
        winners, leaders, more = _break_tie(state, leaders)
        notes += more
    shares: dict[str, dict[str, list[Item]]] = {}
    for player, found in items.items():
        for rule, item in found:
            shares.setdefault(rule, {}).setdefault(player, []).append(item)
    remarks = [
        Note(
            rule,
            "For {what}: {who}.",
            what=rule.partition(".")[2].replace("hand", "the hand").replace("levels/points", "flipped tribes"),
            who=[f"{p} {Tally(p, own).total}" for p, own in share.items()],
        )
        for rule, share in shares.items()
    ]
    if not (state.goals or state.tribes or state.unseen):
        key = "tribes" if state.surely_has("tribes") else "goals"
        remarks.append(Note(f"points.{key}", "No manta is typed under `{key}`, so none is counted.", key=key))
    final = typed(state.step) == "over" or (is_left_out(state.turn) and typed(state.step) == OPEN)
    if solo_tribes.is_active(state):
        winners, contenders, note = solo_tribes.decide_outcome(state, final)
        return Score(tallies, winners, contenders, final, [note], remarks)
    return Score(
        tallies, winners, winners or leaders, final, notes, remarks + [_rank(tallies[0].total)] * (len(tallies) == 1)
    )


def result(state: State) -> Note:
    final = score(state)
    return Note(final.notes[-1].cites, "{outcome}", outcome=final.outcome)
