"""The final score, and the tie-break."""

from math import inf

from referee.core.amounts import span_of
from referee.core.notes import Note
from referee.core.score import Item, Points, Score, Tally, in_the_running, is_settled
from referee.core.seats import is_left_out
from referee.core.unknown import typed
from referee.games.oceans.state import OPEN, UNTYPED, State

TOKENS = {2: (4, 0), 3: (6, 4, 0), 4: (7, 6, 4, 0)}


def _tally(state: State, player: str, token: int) -> Tally:
    boards = [Item(f"population on {state.names[i]}", Points(*span_of(state.ring[i].fish))) for i in state.rows[player]]
    pile = Item("score pile", Points(*span_of(state.piles[player])))
    return Tally(player, [pile, *boards, Item("point token", Points.of(token))])


def _break_tie(state: State, leaders: list[str]) -> tuple[list[str], list[Note]]:
    bare = [index for player in leaders for index in state.rows[player] if state.ring[index].traits is UNTYPED]
    traits = {}
    for player in leaders:
        count = sum(len(state.ring[index].traits) for index in state.rows[player])
        traits[player] = Points(count, inf if set(bare) & set(state.rows[player]) else count)
    counts = [f"{player} has {count}" for player, count in traits.items()]
    if not is_settled(traits):
        text = "Of traits in play, {counts}. Add `2 traits`, `no traits` or the like to {bare}."
        return [], [Note("score.tie", text, counts=counts, bare=[state.names[index] for index in bare])]
    winners = in_the_running(traits)
    shared = [Note("score.tie/shared", "{who} share the win.", who=winners)] * (len(winners) > 1)
    return winners, [Note("score.tie", "Of traits in play, {counts}.", counts=counts), *shared]


def score(state: State) -> Score:
    tokens = TOKENS[len(state.players)]
    tallies = [_tally(state, player, token) for player, token in zip(state.players, tokens, strict=True)]
    totals = {tally.player: tally.total for tally in tallies}
    leaders = winners = in_the_running(totals)
    if not is_settled(totals):
        winners, notes = [], [Note("score.total", "Counts that are not known decide between {who}.", who=leaders)]
    elif len(leaders) == 1:
        notes = [Note("score.total", "{who} has the highest total.", who=leaders)]
    else:
        winners, tie_break = _break_tie(state, leaders)
        notes = [Note("score.total", "{who} are level on {total}.", who=leaders, total=totals[leaders[0]]), *tie_break]
    order = Note("setup.bonus", "The tokens go by the order of `players`: {tokens}.", tokens=tokens)
    absent = [player for player in state.players if not state.rows[player] and state.deck is None]
    unlisted = Note("score.total", "No species is typed for {who}, so none is counted.", who=absent)
    final = typed(state.step) == "over" or (is_left_out(state.turn) and typed(state.step) == OPEN)
    return Score(tallies, winners, winners or leaders, final, notes, [*[unlisted] * bool(absent), order])


def result(state: State) -> Note:
    final = score(state)
    return Note(final.notes[-1].cites, "{outcome}", outcome=final.outcome)
