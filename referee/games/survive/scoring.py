"""What the saved explorers are worth, and who wins."""

from collections import Counter

from referee.core.notes import Note
from referee.core.score import Item, Points, Score, Tally, in_the_running, is_settled
from referee.core.words import counted
from referee.games.survive.pieces import VALUES
from referee.games.survive.state import State


def _items(state: State, colour: str, notes: list[Note]) -> list[Item]:
    saved = [explorer.worth for explorer in state.safe if explorer.colour == colour]
    everyone = [explorer.worth for explorer in state.explorers() if explorer.colour == colour]
    untold = len(VALUES) - len(everyone) if state.more_safe else 0
    if state.readings["explorer-values"] == "one":
        items = [Item(counted(len(saved), f"{colour} explorer"), Points(len(saved), len(saved)))] if saved else []
        return items + [Item(f"any other {colour} explorers", Points(0, untold))] * bool(untold)
    items = [Item(f"{colour} explorer", Points(worth, worth)) for worth in sorted(saved, reverse=True) if worth]
    hidden, known = saved.count(0), Counter(filter(None, everyone))
    if known <= Counter(VALUES):
        lowest = sorted((Counter(VALUES) - known).elements())
        highest = lowest[::-1]
        if hidden or untold:
            notes.append(Note("setup.explorers/values", "An unknown value is one of those that its colour has left."))
    else:
        notes.append(
            Note(
                "setup.explorers/values",
                "The {colour} values typed do not fit that set, and are taken at your word.",
                colour=colour,
            )
        )
        lowest, highest = [min(VALUES)] * len(VALUES), [max(VALUES)] * len(VALUES)
    if hidden:
        what = f"{counted(hidden, f'{colour} explorer')} of unknown worth"
        items.append(Item(what, Points(sum(lowest[:hidden]), sum(highest[:hidden]))))
    if untold:
        items.append(Item(f"any other {colour} explorers", Points(0, sum(highest[hidden : hidden + untold]))))
    return items


def score(state: State) -> Score:
    notes: list[Note] = []
    teams = state.seats.colours_of
    tallies = [
        Tally(player, [i for colour in team for i in _items(state, colour, notes)]) for player, team in teams.items()
    ]
    totals = {tally.player: tally.total for tally in tallies}
    floor = max(total.low for total in totals.values())
    level = contenders = in_the_running(totals)
    saved = Counter(state.seats.owner[explorer.colour] for explorer in state.safe)
    if len(level) > 1 and not state.more_safe and state.readings["tie"] == "most-saved":
        bar = max((total.low, saved[player]) for player, total in totals.items())
        contenders = [player for player in level if (totals[player].high, saved[player]) >= bar]
    settled = is_settled({player: totals[player] for player in contenders})
    winners = contenders if settled else []
    if not settled:
        outcome = [Note("score.values", "Values that are not known decide between {players}.", players=contenders)]
    elif len(level) == 1:
        outcome = [Note("score.values", "{player} has the highest sum.", player=winners[0])]
    else:
        text = "{winners} share the win." if len(winners) > 1 else "{winners} saved more explorers, and wins the tie."
        are = "can be" if any(totals[player].exact is None for player in level) else "are"
        level_on = Note("score.values", "{players} {are} level on {sum}.", players=level, are=are, sum=floor)
        outcome = [level_on, Note("score.tie", text, winners=winners)]
    # The set of values bears on who wins only where it bounds a range.
    ranged = any(total.exact is None for total in totals.values())
    notes = list(dict.fromkeys(notes))
    return Score(tallies, winners, contenders, state.step == "over", outcome + notes * ranged, notes * (not ranged))


def result(state: State) -> Note:
    final = score(state)
    sums = final.sums
    if not final.winners:
        return Note(
            "score.values", "The game is over. Turn the saved explorers over to see who wins: {sums}.", sums=sums
        )
    tied = any(note.cites == "score.tie" for note in final.notes)
    verb = "share the win" if len(final.winners) > 1 else "wins"
    by = ", and" if state.complete else ". By the explorers typed as safe,"
    text = f"The game is over{by} {{winners}} {{verb}}: {{sums}}."
    return Note("score.tie" if tied else "score.values", text, winners=final.winners, verb=verb, sums=sums)
