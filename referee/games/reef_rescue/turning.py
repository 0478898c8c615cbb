"""Turning tiles up, for any action: which may be named, what they show, and what garbage does."""

from referee.core.notes import Loss, Note
from referee.core.unknown import ask_about
from referee.games.reef_rescue.faces import GARBAGE, LITTLES, REEF, UNSEEN, as_known, whole_sets
from referee.games.reef_rescue.move import PUSHES, STOP, Case, Move
from referee.games.reef_rescue.state import State
from referee.games.reef_rescue.turn import end_turn


def present(state: State, places: tuple[str, ...]) -> Note | None:
    if gaps := [place for place in dict.fromkeys(places) if place not in state.tiles]:
        return Note("tile.present", "There is no tile on {places}.", places=gaps)
    if again := [place for place in dict.fromkeys(places) if places.count(place) > 1]:
        return Note("tile.present", "The move names {places} twice.", places=again)
    return None


def turn_up(state: State, move: Move, events: list[Note]) -> None:
    ask_about(state.turn)  # an action under way is somebody's
    state.action = state.action or move.verb
    state.in_hand += move.places
    for place in move.places:
        state.tiles[place] = state.tiles[place]._replace(seen=frozenset(state.players))
    known = [place for place in move.places if state.tiles[place].face != UNSEEN]
    _show(state, known, "beam.reveal" if state.action == "beam" else "push.five", events)


def _show(state: State, places: list[str], cites: str, events: list[Note]) -> None:
    faces = [state.tiles[place].face for place in places]
    events += [Note(cites, "{target} shows {face}.", target=p, face=f) for p, f in zip(places, faces, strict=True)]
    if GARBAGE in faces and garbage_bites(state):
        cites = "push.garbage" if state.action in PUSHES else "beam.garbage"
        text = "The Garbage Patch ends {player}'s turn with nothing kept. Face down again: {places}."
        events.append(Loss(cites, text, player=state.turn, places=state.in_hand))
        state.foiled, state.foiled_by = state.turn, cites
        end_turn(state, events, turn_back=False)
    elif GARBAGE in faces:
        events.append(Note("beam.garbage", "The Garbage Patch does no harm."))


def garbage_bites(state: State) -> bool:
    return state.action in PUSHES or (state.action == "beam" and state.readings["beam-garbage"] == "ends-turn")


def ask_for_garbage(state: State) -> None:
    """An action cannot go on past a tile that may have ended it."""
    if state.unseen and garbage_bites(state):
        state.face(state.unseen[0])


def may_show(state: State, face: str) -> Note | None:
    if face.startswith("little") and face not in LITTLES:
        return Note("score.little", "No tile shows {face}.", face=face)
    if state.known_faces()[face] >= state.most(face):
        cites = "setup.ocean/reef" if face == REEF and face not in state.mix else "setup.ocean/mix"
        return Note(cites, "The game has {most:tile} of {face}, and no other.", most=state.most(face), face=face)
    return None


def judge_reveal(case: Case) -> None:
    state, move = case.state, case.move
    place = next(iter(move.places or state.unseen), None)
    face = as_known(move.what, [*state.mix, *state.known_faces()])
    if place is None or place not in state.unseen:
        _judge_retelling(case, face)
        return
    case.move = Move("reveal", move.places * (place != state.unseen[0]), face)
    case.refuse(may_show(state, face))
    case.allow("tile.reveal", "The referee has not been told what the tile from {target} shows.", target=place)


def _judge_retelling(case: Case, face: str) -> None:
    """A table need not remember which tiles the referee knows, so long as what it says is true."""
    state, named = case.state, case.move.places
    places = [place for place in state.in_hand if not named or place in named]
    faces = [GARBAGE] if state.foiled else [state.tiles[place].face for place in places]
    if face in faces:
        case.allow("tile.reveal", "The referee knew that already.")
    elif not faces:
        case.refuse(
            Note("tile.reveal", "{it} is turned up or picked up.", it=f"nothing on {named[0]}" if named else "no tile")
        )
    else:
        known = "something else" if state.action == "peek" else faces
        case.refuse(Note("tile.reveal", "By the file it is {known}, not {face}.", known=known, face=face))


def reveal(state: State, move: Move, events: list[Note]) -> None:
    place = next(iter(move.places or state.unseen), None)
    if place is None or place not in state.unseen:
        return
    state.tiles[place] = state.tiles[place]._replace(face=move.what)
    if state.action != "peek":
        _show(state, [place], "tile.reveal", events)


def judge_stop(case: Case) -> None:
    case.move = STOP
    if case.state.action != "beam":
        case.allow("push.stop", "{player} stops after {count:tile}, and keeps nothing.", count=len(case.state.in_hand))
    elif not leave_set(case):
        case.allow("beam.keep-set", "{player} keeps nothing.")


def leave_set(case: Case, kept: tuple[str, ...] = ()) -> bool:
    """Whether a beam leaves a whole set that it shows. The guide does not say that it may, so the ruling is marked."""
    state = case.state
    sets, _ = whole_sets(state.tiles[place].face for place in state.face_up if place not in kept)
    for face in sets:
        case.allow("beam.keep-set/leave", "{player} leaves the whole {face}.", face=face)
    return bool(sets)


def stop(state: State, move: Move, events: list[Note]) -> None:
    end_turn(state, events)
