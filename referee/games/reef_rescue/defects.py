"""Why a table cannot exist."""

from collections.abc import Iterator

from referee.core.notes import Note
from referee.core.unknown import sketch
from referee.games.reef_rescue import beam, peek, push
from referee.games.reef_rescue.faces import GARBAGE, LITTLES, REEF, REEF_SECTIONS, UNSEEN, set_size, whole_sets
from referee.games.reef_rescue.ocean import PLACES
from referee.games.reef_rescue.state import State
from referee.games.reef_rescue.turn import reverse
from referee.games.reef_rescue.turning import garbage_bites

Flaw = tuple[str, Note, str]
"""The key of the line at fault, what is wrong, and a suggestion."""


def find(state: State, complete: bool = False) -> Iterator[Flaw]:
    yield from _cards(state)
    yield from _faces(state)
    yield from _counts(state, complete)
    yield from _action(state)


def _cards(state: State) -> Iterator[Flaw]:
    for player, sides in state.sides.items():
        facts = {"player": player, "sides": sides}
        if len(sides) > 2 or len(set(sides)) < len(sides):
            note = Note("setup.action-cards", "{player} has {sides} face up.", **facts)
            yield f"actions {player}", note, "List one side of each of the two cards."
        elif len(sides) == 2 and reverse(state.readings, sides[0]) == sides[1]:
            note = Note("setup.card-pairs", "{player} has {sides} face up, which are taken to share a card.", **facts)
            yield f"actions {player}", note, "If yours are paired otherwise, set the reading `card-pairs`."


def _faces(state: State) -> Iterator[Flaw]:
    lines = [(place, tile.face) for place, tile in state.tiles.items()]
    lines += [(f"rescued {player}", face) for player, faces in state.rescued.items() for face in faces]
    known = state.known_faces()
    for face, at in (dict.fromkeys(state.mix, "mix") | {face: at for at, face in lines}).items():
        if face.startswith("little") and face not in LITTLES:
            yield at, Note("score.little", "No tile shows {face}.", face=face), "Write 2, 3 or 4."
        elif face == REEF and max(known[face], state.mix[face]) > REEF_SECTIONS:
            yield at, Note("setup.ocean/reef", "The file has more than three reef sections."), "Check the tiles."
        elif known[face] > state.most(face) and state.mix:
            text = "The file has {count:tile} of {face}, and its mix has {most}."
            note = Note("setup.ocean/mix", text, count=known[face], face=face, most=state.most(face))
            yield at, note, "Correct one of them."
    for player, faces in state.rescued.items():
        parts = [face for face in whole_sets(faces)[1] if set_size(face) > 1]
        if parts and UNSEEN not in faces and state.readings["dive-keeps"] != "anything":
            cites, size = "score.reef" if parts[0] == REEF else "score.gigantic", set_size(parts[0])
            note = Note(cites, "{player} has only part of a set: {face}.", player=player, face=parts[0])
            yield f"rescued {player}", note, f"Each item is one tile. Write `{size} {parts[0]}` or `whole {parts[0]}`."
    for player in (player for player, faces in state.rescued.items() if GARBAGE in faces):
        note = Note("push.garbage", "{player} has rescued a Garbage Patch.", player=player)
        yield f"rescued {player}", note, "No action keeps one."


def _counts(state: State, complete: bool) -> Iterator[Flaw]:
    rescued = [face for faces in state.rescued.values() for face in faces]
    count, gaps = len(rescued) - rescued.count(UNSEEN), len(PLACES) - len(state.tiles)
    if max(state.mix.total(), state.known_faces().total()) > len(PLACES):
        at = "mix" if state.mix.total() > len(PLACES) else "rescued"
        yield at, Note("setup.ocean", "The file has more than 40 tiles."), "Check the counts."
    elif complete and (count > gaps or (count < gaps and UNSEEN not in rescued)):
        note = Note("setup.ocean", "The Ocean has {gaps:gap}, and the players {count:tile}.", gaps=gaps, count=count)
        yield "gaps", note, "Each rescued tile leaves one gap."


def _action(state: State) -> Iterator[Flaw]:
    places, hint = state.in_hand, "Check `step` and `tiles`."
    action = sketch(state.action)
    if action == "peek" and len(places) != peek.size(state):
        yield "tiles", Note("peek.look", "The peek holds {count:tile}.", count=len(places)), hint
    elif action == "beam" and tuple(sorted(places)) not in beam.lines(state):
        yield "tiles", Note("beam.reveal", "No beam turns up {places}.", places=places), hint
    elif len(places) > push.MOST:
        yield "tiles", Note("push.five", "{count:tile} are face up.", count=len(places)), hint
    if action and any(state.tiles[place].face == GARBAGE for place in places) and garbage_bites(state):
        cites = "beam.garbage" if state.action == "beam" else "push.garbage"
        yield "tiles", Note(cites, "A Garbage Patch is face up, so the turn is over."), "Put the moves in a log."
