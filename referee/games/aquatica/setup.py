"""A new game, and the draft of kings."""

from collections.abc import Iterator, Sequence
from functools import cache
from random import Random

from referee.core.errors import BadInput
from referee.core.notes import Note
from referee.core.readings import Readings
from referee.core.seats import seat_names
from referee.games.aquatica import copies, piece_lines, solo_tribes
from referee.games.aquatica.cards import BASE_KINGS, TRIBES_IN_PLAY
from referee.games.aquatica.effects import NOTHING, TYPES, UNKNOWN
from referee.games.aquatica.findings import Findings, Ground, Presumed
from referee.games.aquatica.goals import IN_PLAY
from referee.games.aquatica.library import Library, practice_names, practice_seeds
from referee.games.aquatica.measures import BASE_TOKENS, COLD_WATERS_TOKENS, GOALS, PRINTED
from referee.games.aquatica.move import Move
from referee.games.aquatica.names import SET_UP_ONLY, read_modules
from referee.games.aquatica.pieces import FIFTH, TURN_ORDER, Location, Manta, Pile, Reef, is_named
from referee.games.aquatica.state import CHARACTER_ROW, MODULES, ROWS, TRAINED, Board, State

CHOICES = (*MODULES, *SET_UP_ONLY)
STARTING = ("sea horse", "sealord", "matrona", "legionnaire", "wave teller", "blue water agent")
LOCATIONS, CHARACTER_SET = 56, 9
COLD_WATERS_LOCATIONS, COLD_WATERS_CHARACTERS, REEFS_CHARACTERS = 14, 6, 11
"""The locations that Cold Waters adds, and the characters that each expansion adds to one set."""
SOLO_KINGS = 3
# Each of these is for one to five players.
CHARACTERS_REMOVED = (0, 10, 10, 5, 0)
LOCATIONS_REMOVED = (6, 6, 4, 2, 0)
REEFS = (18, 18, 22, 26, 30)
CORAL = (30, 30, 40, 50, 60)
_CLASHES = (("king draft", "turn order mantas"), ("king draft", "no kings"), ("goal tokens", "tribes"))


def _shuffled[T](cards: list[T], chance: Random) -> list[T]:
    return chance.sample(cards, len(cards))


def new(players: int, readings: Readings, chance: Random, deal: bool, modules: str = "") -> State:
    """A dealt game uses the practice set, since no list of the real cards exists.

    Five players, and one who plays with tribes, need the cards of Cold Waters.
    """
    named = read_modules(modules or "none", CHOICES)
    if players == 5 and modules and not named:
        raise BadInput("Five play only with Cold Waters.", "Give `cold waters`, or fewer players.")
    for pair in _CLASHES:
        if set(pair) <= set(named):
            raise BadInput(f"`{pair[1]}` leaves no place for `{pair[0]}`.", "Give one of them.")
    state = State(readings, seat_names(players), Library(practice=deal))
    state.modules, state.step, state.complete = named, "before", deal
    chosen = {*named, *["cold waters"] * (players == 5 or solo_tribes.is_active(state))}
    state.modules = tuple(name for name in MODULES if name in chosen)
    state.coral = CORAL[players - 1] if state.has("reefs") else None
    (_deal_practice_set if deal else _leave_unknown)(state, chance)
    if not state.has("tribes"):
        state.goals = dict.fromkeys(_choose_goals(state, "goal tokens" in chosen, chance), ())
    elif deal:
        state.tribes = dict.fromkeys(_deal_tribes(state, chance), ())
    _assign_kings(state, chosen, chance)
    return state


def _choose_goals(state: State, uses_tokens: bool, rng: Random) -> Sequence[str]:
    if not uses_tokens and not (state.has("reefs") and state.readings["printed-goals-with-reefs"] == "no"):
        return PRINTED
    token_count = None if state.has("reefs") else BASE_TOKENS + COLD_WATERS_TOKENS * state.has("cold waters")
    return rng.sample([name for name in GOALS if name not in PRINTED][:token_count], IN_PLAY)


def count_tribes_by_type(state: State) -> dict[str, int]:
    level = solo_tribes.get_level(state)
    type_one_count = level.type_one_count if level else TRIBES_IN_PLAY // 2
    return {"type I": type_one_count, "type II": TRIBES_IN_PLAY - type_one_count}


def _deal_tribes(state: State, rng: Random) -> Iterator[str]:
    decks = practice_seeds()["decks"]
    for deck, count in count_tribes_by_type(state).items():
        yield from rng.sample(decks[deck] + decks[f"{deck} with reefs"] * state.has("reefs"), count)


def _assign_kings(state: State, choices: set[str], rng: Random) -> None:
    """Give out the kings, start their draft, or give out the turn-order mantas in their place."""
    player_count, is_dealt = len(state.players), state.library.practice
    numbered_kings = (state.library.names.read(f"king {n + 1}") for n in range(BASE_KINGS))
    kings = practice_names("king") if is_dealt else list(numbered_kings)
    if state.has("turn order mantas"):
        for player, face in zip(state.players, practice_seeds()["turn order mantas"], strict=False):
            manta = Manta(piece_lines.read_face(face) if is_dealt else UNKNOWN, TURN_ORDER)
            state.change(player, mantas=state.boards[player].mantas.plus(manta))
    elif "no kings" in choices:
        state.boards = {player: board._replace(king=-1) for player, board in state.boards.items()}
    elif "king draft" in choices or player_count == 1:
        count = count_drafted_kings(player_count)
        state.step, state.turn = "draft", state.players[-1]
        state.kings = tuple(rng.sample(kings, count) if is_dealt else ["?"] * count)
    else:
        for player, king in zip(state.players, kings, strict=False):
            _crown(state, player, king)


def count_drafted_kings(player_count: int) -> int:
    return SOLO_KINGS if player_count == 1 else player_count + 1


def count_removed_characters(state: State) -> int:
    return CHARACTERS_REMOVED[len(state.players) - 1] * (state.has("cold waters") and not state.has("reefs"))


def _crown(state: State, player: str, king: str) -> None:
    state.change(player, hand=state.boards[player].hand.plus(king), king=state.library[king].king)


def remove_exchanged_kings(state: State, player: str) -> list[str]:
    """Put each king of `player` that is never played out of the game, and return their names."""
    names = [name for name in copies.list_owned_names(state, player) if state.library[name].is_exchanged]
    for field in ("hand", "discards") if names else ():
        pile: Pile[str] = getattr(state.boards[player], field)
        state.change(player, **{field: pile._replace(cards=tuple(n for n in pile.cards if n not in names))})
    state.gone += tuple(names)
    return names


def _seat(state: State, hand: list[str], mantas: list[Manta]) -> None:
    board = Board(Pile(tuple(hand)), mantas=Pile((*mantas, *[FIFTH] * state.has("reefs"))))
    state.boards = dict.fromkeys(state.players, board)


def _leave_unknown(state: State, chance: Random) -> None:
    """A real table, whose decks are known only by their sizes."""
    count, cold = len(state.players), state.has("cold waters")
    _seat(state, [*STARTING, *["medusa arcadio"] * state.has("reefs")], [Manta()] * TRAINED)
    state.characters = tuple(f"?character {n + 1}" for n in range(CHARACTER_ROW))
    state.rows["bottom"] = tuple(Location(f"bottom {n + 1}") for n in range(ROWS["bottom"]))
    set_size = CHARACTER_SET + COLD_WATERS_CHARACTERS * cold + REEFS_CHARACTERS * state.has("reefs")
    character_count = set_size * min(count, 2) - count_removed_characters(state)
    state.character_deck = Pile(tuple(f"?character deck {n + 1}" for n in range(character_count - CHARACTER_ROW)))
    if solo_tribes.is_active(state):
        location_count = solo_tribes.LOCATIONS_PER_TYPE * len(TYPES)
    else:
        location_count = LOCATIONS + (COLD_WATERS_LOCATIONS - LOCATIONS_REMOVED[count - 1] * len(TYPES)) * cold
    state.location_deck = Pile(tuple(Location(f"deck {n + 1}") for n in range(location_count - ROWS["bottom"])))
    tokens = REEFS[count - 1] - CHARACTER_ROW
    state.reef_row = tuple(Reef(key=f"reef {n + 1}") for n in range(CHARACTER_ROW)) * state.has("reefs")
    state.reef_deck = (
        Pile(tuple(Reef(key=f"reef deck {n + 1}") for n in range(tokens)))
        if state.has("reefs")
        else Pile(more=("reef deck",))
    )


@cache
def parse_practice_location(text: str, kind: str) -> Location:
    location = piece_lines.read_location(f"{kind}, {text.replace('TYPE', kind)}", {})[0]
    assert location
    return location


def _deal_locations(state: State, rng: Random) -> list[Location]:
    seeds, cold = practice_seeds(), state.has("cold waters")
    lines = seeds["locations"] + seeds["locations with reefs"] * state.has("reefs")
    level = solo_tribes.get_level(state) if state.has("tribes") else None
    removed_count = LOCATIONS_REMOVED[len(state.players) - 1] * cold
    start = len(lines) - solo_tribes.LOCATIONS_PER_TYPE if level else removed_count
    min_manta_count = solo_tribes.MIN_WILD_MANTAS if level and not level.allows_flip else 0
    while True:
        kept = [
            parse_practice_location(text, kind) for kind in TYPES[: 4 + cold] for text in _shuffled(lines, rng)[start:]
        ]
        if sum(location.manta != NOTHING for location in kept) >= min_manta_count:
            return _shuffled(kept, rng)


def _deal_practice_set(state: State, chance: Random) -> None:
    seeds, count = practice_seeds(), len(state.players)
    decks, cold, reefs = seeds["decks"], state.has("cold waters"), state.has("reefs")
    _seat(
        state,
        decks["starting"] + decks["starting with reefs"] * reefs,
        [piece_lines.read_manta(face) for face in seeds["trained mantas"].split(", ")],
    )

    one_set = decks["base"] + decks["cold waters"] * cold + decks["reefs"] * reefs
    second = _shuffled(one_set, chance)[count_removed_characters(state) :] * (count > 1)
    characters = _shuffled(one_set, chance) + second if reefs else _shuffled(one_set + second, chance)
    state.characters, state.character_deck = tuple(characters[:CHARACTER_ROW]), Pile(tuple(characters[CHARACTER_ROW:]))

    locations = _deal_locations(state, chance)
    state.rows["bottom"], state.location_deck = (
        tuple(locations[: ROWS["bottom"]]),
        Pile(tuple(locations[ROWS["bottom"] :])),
    )

    tokens = _shuffled([piece_lines.read_reef(text) for text in seeds["reefs"]] * 5, chance)[: REEFS[count - 1] * reefs]
    state.reef_row, state.reef_deck = (
        tuple(tokens[:CHARACTER_ROW]),
        Pile(tuple(tokens[CHARACTER_ROW:]), ("reef deck",) * (not reefs)),
    )


def _is_unseen(state: State, king: str) -> bool:
    return not all(map(is_named, state.kings)) and copies.could_own(state, state.turn, state.library[king])


def check_pick(state: State, move: Move) -> Findings:
    if move.verb != "pick":
        yield Note("setup.king-draft", "The kings are still being drafted.")
    elif move.name not in state.kings and state.library[move.name].kind == "king" and _is_unseen(state, move.name):
        yield Presumed("{card} is taken to be among the kings that {player} was passed.", card=state.library[move.name])
    elif move.name not in state.kings:
        yield Note(
            "setup.king-draft", "{card} is not among the kings that {player} was passed.", card=state.library[move.name]
        )
    yield Ground("setup.king-draft", "{player} was passed {n:king}.", n=len(state.kings))


def pick(state: State, move: Move, events: list[Note]) -> None:
    _crown(state, state.turn, move.name)
    for name in remove_exchanged_kings(state, state.turn):
        state.change(state.turn, mantas=state.boards[state.turn].mantas.plus(Manta(kind="wild")))
        text = "{card} leaves the game, and {player} gets a manta for it."
        events.append(Note("setup.exchanged-king/manta", text, card=state.library[name], player=state.turn))
    unnamed = (n for n, king in enumerate(state.kings) if not is_named(king))
    index = state.kings.index(move.name) if move.name in state.kings else next(unnamed)
    state.kings = Pile(state.kings).without(index).cards
    seat = state.players.index(state.turn)
    if seat:
        state.turn = state.players[seat - 1]
        events.append(Note("setup.king-draft", "The rest pass counter-clockwise, to {who}.", who=state.turn))
    else:
        state.step, state.gone, state.kings = "before", state.gone + state.kings, ()
