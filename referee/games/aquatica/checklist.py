"""How to set up a real table like a new game."""

from collections.abc import Iterator

from referee.core.notes import Note
from referee.core.words import NUMBER_WORDS
from referee.games.aquatica import setup, solo_tribes
from referee.games.aquatica.measures import PRINTED
from referee.games.aquatica.state import State


def _list_solo_tribes_steps(state: State) -> Iterator[Note]:
    level = solo_tribes.get_level(state)
    assert level
    text = "Sort the locations by type. Keep 4 of each of the five types at random, 20 in all, and put the rest away."
    yield Note("solo.tribes/set-up", text)
    if not level.allows_flip:
        yield Note("solo.levels/manta", "If fewer than six of those locations show a wild manta, draw them anew.")
    text = "Play level {level.number}, {level.title}: recruit all eight tribes before the game ends."
    yield Note("solo.levels", text, level=level)


def _decks(state: State) -> Iterator[Note]:
    count = len(state.players)
    removed = setup.CHARACTERS_REMOVED[count - 1]
    if solo_tribes.is_active(state):
        yield Note("solo.tribes/set-up", "Use only one of the two sets of ocean characters. There is no rival.")
    elif count == 1:
        yield Note(
            "solo.rival/set-up", "Use only one of the two sets of ocean characters, and give the rival four mantas."
        )
    elif state.has("cold waters") and not state.has("reefs"):
        cut = f"Remove {removed} at random from one of them." if removed else "Remove none."
        yield Note(
            "setup.characters-cold-waters",
            "Sort the ocean characters into their two sets, by the corner symbol. {cut}",
            cut=cut,
        )
    if state.has("reefs") and count > 1:
        yield Note(
            "setup.characters-coral-reefs",
            "Shuffle each of the two sets of ocean characters by itself, and stack them. Remove none.",
        )
    deck = "From that deck" if state.has("reefs") and count > 1 else "Shuffle the ocean characters, and"
    yield Note(
        "setup.character-row", "{deck} deal six to the row, where they cost 0 to 5 coins from the left.", deck=deck
    )
    if solo_tribes.is_active(state):
        yield from _list_solo_tribes_steps(state)
    elif state.has("cold waters"):
        each = setup.LOCATIONS_REMOVED[count - 1]
        cut = f"Remove {each} of each of the five types at random, {5 * each} in all." if each else "Remove none."
        yield Note(
            "setup.locations-cold-waters" + "/solo" * (count == 1),
            "Add the Cold Waters locations. {cut}",
            cut=cut + " No source gives the solo number." * (count == 1),
        )
    yield Note("setup.location-row", "Shuffle the locations, and deal six to the bottom row. The top row starts empty.")


def _turn_order(state: State) -> Note:
    players = state.players
    if state.has("turn order mantas"):
        given = [f"number {n} to {player}" for n, player in enumerate(players, 1)]
        return Note(
            "setup.turn-order-mantas",
            "Use no kings. Give out the turn-order mantas, which are used like wild ones: {given}.",
            given=given,
        )
    if state.boards[players[0]].king < 0:
        return Note("setup.kings/none", "Use no kings.")
    if len(players) == 1:
        return Note("solo.rival/king", "Draw {n} kings at random, and keep one.", n=setup.SOLO_KINGS)
    if state.step == "draft":
        text = "Draw {n} kings at random. {last} picks one, and passes the rest counter-clockwise."
        return Note("setup.king-draft", text, last=players[-1].capitalize(), n=len(players) + 1)
    return Note("setup.kings", "Give {given}.", given=[f"king {n} to {player}" for n, player in enumerate(players, 1)])


def _steps(state: State) -> Iterator[Note]:
    count = len(state.players)
    seats = "Seat {players} clockwise; {first} starts." + " Five play only with Cold Waters." * (count == 5)
    yield Note(
        "setup.players", seats if count > 1 else "{first} plays alone.", players=state.players, first=state.players[0]
    )
    if state.has("reefs"):
        side = "day" if state.has("tribes") else "night"
        yield Note("setup.reefs/board", "Use the {side} side of the Coral Reefs board.", side=side)
    yield from _decks(state)
    yield Note("setup.wild-mantas", "Put the wild mantas beside the board, ready side up.")
    yield _turn_order(state)
    if state.has("tribes"):
        first, second = (NUMBER_WORDS[n] for n in setup.count_tribes_by_type(state).values())
        text = (
            "Cover the goal tracks with the tribe board. "
            "Deal it {first} random tribes of type I and {second} of type II."
        )
        yield Note("setup.tribes" if first == second else "solo.levels", text, first=first, second=second)
    elif tuple(state.goals) == PRINTED:
        yield Note("setup.goals", "Use the four printed goals.")
    else:
        yield Note("setup.goals", "Put four random goal tokens on the tracks: here {goals}.", goals=list(state.goals))
    yield Note(
        "setup.player", "Give each player a board, six starting characters and four trained mantas, ready side up."
    )
    if state.has("reefs"):
        yield Note(
            "setup.reefs",
            "Make a deck of {n} random reef tokens, and turn up six below the characters.",
            n=setup.REEFS[count - 1],
        )
        yield Note(
            "setup.coral",
            "Make a supply of {n} coral, and keep a reserve of 10 of one colour apart.",
            n=setup.CORAL[count - 1],
        )
        yield Note("setup.fifth-manta", "Give each player a fifth manta, which shows a coin and a power.")
        yield Note("setup.medusa", "Add Medusa Arcadio to each player's starting characters.")
    if state.library.practice:
        yield Note(
            "card.text/practice",
            "This file is dealt from the referee's practice set, whose names and numbers are its own.",
        )
    else:
        yield Note(
            "card.reveal",
            "Type the rows{tribes} into this file, or `reveal` a row's card when it matters.",
            tribes=" and the tribes" * state.has("tribes"),
        )


def checklist(state: State) -> list[Note]:
    return list(_steps(state))
