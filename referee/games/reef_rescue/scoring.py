"""What the rescued tiles are worth, and who wins."""

from math import inf

from referee.core.notes import Note
from referee.core.score import Item, Points, Score, Tally, in_the_running, is_settled
from referee.core.seats import is_left_out
from referee.core.unknown import is_known
from referee.core.words import counted
from referee.games.reef_rescue.faces import LITTLES, REEF, UNSEEN, is_giant, whole_sets
from referee.games.reef_rescue.state import State

GIGANTIC = 10
WHOLE_REEF = 15
BONUS = 10
PAIR = "little 2"


def haul(faces: tuple[str, ...]) -> list[Item]:
    items = []
    for face, creatures in LITTLES.items():
        if count := faces.count(face):
            items.append(
                Item(f"{counted(count, 'tile')} of {creatures} Little Creatures", Points.of(count * creatures))
            )
    sets, rest = whole_sets(faces)
    items += [
        Item("the Great Coral Reef" if s == REEF else s, Points.of(WHOLE_REEF if s == REEF else GIGANTIC)) for s in sets
    ]
    if UNSEEN in rest:
        return [*items, Item("other tiles", Points(0, inf))]
    parts = dict.fromkeys("the reef" if face == REEF else face for face in rest if face not in LITTLES)
    return [*items, *(Item(f"only part of {part}", Points.of(0)) for part in parts)]


def _bonus(state: State, notes: list[Note]) -> dict[str, Points]:
    pairs = {
        player: Points(faces.count(PAIR), inf if UNSEEN in faces else faces.count(PAIR))
        for player, faces in state.rescued.items()
    }
    leaders = [player for player in in_the_running(pairs) if pairs[player].high]
    most = max(count.low for count in pairs.values())
    if not leaders:
        notes.append(Note("score.bonus-tie", "Nobody has a tile of two Little Creatures, so nobody gets the bonus."))
        return {}
    if not (most and is_settled(pairs)):
        notes.append(Note("score.pairs-bonus", "Tiles that are not typed decide the bonus."))
        return dict.fromkeys(leaders, Points(0, BONUS))
    notes.append(Note("score.pairs-bonus", "The most tiles of two is {most}, held by {who}.", most=most, who=leaders))
    shared = len(leaders) == 1 or state.readings["bonus-tie"] == "all"
    if len(leaders) > 1:
        notes.append(
            Note("score.bonus-tie", "They tie, and {who} gets the bonus.", who="each" if shared else "neither")
        )
    return dict.fromkeys(leaders if shared else (), Points.of(BONUS))


def score(state: State) -> Score:
    on_bonus: list[Note] = []
    bonus = _bonus(state, on_bonus)
    plain = [Tally(player, haul(faces)) for player, faces in state.rescued.items()]
    what = "bonus for the most tiles of two"
    tallies = [Tally(p, [*items, Item(what, bonus[p])] if p in bonus else items) for p, items in plain]
    totals = {tally.player: tally.total for tally in tallies}
    leaders = in_the_running(totals)
    if not is_settled(totals):
        outcome = Note("score.winner", "Tiles that are not typed decide between {who}.", who=leaders)
    elif len(leaders) == 1:
        outcome = Note("score.winner", "{who} has the most points.", who=leaders)
    else:
        outcome = Note("score.winner/tie", "{who} are level on {total}.", who=leaders, total=totals[leaders[0]])
    decides = in_the_running({tally.player: tally.total for tally in plain}) != leaders
    notes = [outcome, *on_bonus * decides]
    remarks = [*_worths(state), *on_bonus * (not decides)]
    final = state.finished or is_left_out(state.turn) or (is_known(state.turn) and state.is_over)
    return Score(tallies, leaders * is_settled(totals), leaders, final, notes, remarks)


def _worths(state: State) -> list[Note]:
    everything = [face for faces in state.rescued.values() for face in faces]
    sets = [face for faces in state.rescued.values() for face in whole_sets(faces)[0]]
    counts = {
        "score.little": (LITTLES, counted(sum(LITTLES.get(face, 0) for face in everything), "Little Creature")),
        "score.gigantic": (filter(is_giant, everything), counted(len(sets) - sets.count(REEF), "Gigantic Creature")),
        "score.reef": ([REEF], "the reef" if REEF in sets else "part of the reef"),
    }
    found = ((cites, what) for cites, (faces, what) in counts.items() if set(faces) & set(everything))
    return [Note(cites, "Rescued in all: {what}.", what=what) for cites, what in found]


def result(state: State) -> Note:
    final = score(state)
    return Note(final.notes[0].cites, "{outcome}", outcome=final.outcome)
