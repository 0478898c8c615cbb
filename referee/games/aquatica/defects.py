"""Why a position cannot exist."""

from collections import Counter
from collections.abc import Iterator

from referee.core.amounts import span_of
from referee.core.notes import Note
from referee.core.unknown import is_known, sketch
from referee.games.aquatica import copies, ending, placing, setup, solo_tribes
from referee.games.aquatica.cards import BASE_KINGS, KINGS, TRIBES_IN_PLAY
from referee.games.aquatica.effects import FROSTY_DEPTHS
from referee.games.aquatica.goals import IN_PLAY
from referee.games.aquatica.pieces import TURN_ORDER, is_named
from referee.games.aquatica.state import CHARACTER_ROW, RIVAL, ROWS, SLOTS, TRAINED, Board, State

Fault = tuple[str, Note, str]
"""The key at fault, the rule, and a suggestion."""


def shows_reefs(board: Board) -> bool:
    seeded = any(location.coral for location in sketch(board.slots) if location)
    return (
        seeded
        or any(board.reefs)
        or bool(span_of(board.coral).high)
        or any(m.kind == "fifth" for m in board.mantas.cards)
    )


def _lacks(state: State, module: str) -> bool:
    return is_known(state.modules) and not state.has(module)


def _main_board(state: State) -> Iterator[Fault]:
    if len(state.players) == 5 and _lacks(state, "cold waters"):
        yield "modules", Note("setup.players", "Five play only with Cold Waters."), "Add `cold waters` to `modules`."
    for row, size in ROWS.items():
        cards = sketch(state.rows[row])
        if len(cards) > size:
            note = Note(
                "scout.trim" if row == "top" else "setup.location-row",
                "The {row} row has {n} places typed.",
                row=row,
                n=len(cards),
            )
            yield f"{row} row", note, f"It holds {size}."
        if any(card and card.coral for card in cards):
            yield (
                f"{row} row",
                Note("seed.place", "A location in the {row} row has coral.", row=row),
                "Only a player's own do.",
            )
    for key, rule, items in (
        ("characters", "setup.character-row", state.characters),
        ("reef row", "setup.reefs", state.reef_row),
    ):
        if len(items) > CHARACTER_ROW:
            yield key, Note(rule, "The row has {n} typed.", n=len(items)), "It holds six."
    if _lacks(state, "reefs") and (
        state.coral is not None or state.reef_deck.cards or any(token.moment != "?" for token in state.reef_row)
    ):
        yield (
            "modules",
            Note("setup.reefs", "Coral or reef tokens are typed without their module."),
            "Add `reefs` to `modules`.",
        )
    count = len(state.players) - 1
    for key, n, most in (("coral supply", state.coral or 0, setup.CORAL[count]), ("coral reserve", state.reserve, 10)):
        if n > most:
            yield key, Note("setup.coral", "The {key} has {n}.", key=key, n=n), f"It starts with {most}."
    if len(state.reef_deck.cards) > (most := setup.REEFS[count] - CHARACTER_ROW):
        yield (
            "reef deck",
            Note("setup.reefs", "The deck has {n:token}.", n=len(state.reef_deck.cards)),
            f"It starts with {most}.",
        )
    kings = [board.king for board in state.boards.values()]
    for player, board in state.boards.items():
        if board.king > copies.count_kings(state) or (board.king > 0 and kings.count(board.king) > 1):
            yield (
                f"{player} king",
                Note("setup.kings", "{player} cannot have king {n}.", player=player, n=board.king),
                f"There is one each of 1 to {BASE_KINGS}, and with Cold Waters of 1 to {KINGS}.",
            )
    if is_known(state.turns_left) and state.turns_left is not None and state.turns_left >= 2 * len(state.players):
        yield (
            "turns left",
            Note("end.one-more-turn", "{n} turns cannot be left.", n=state.turns_left),
            "Count those after this one.",
        )


def _tracks(state: State) -> Iterator[Fault]:
    if len(state.goals) > IN_PLAY:
        yield "goals", Note("setup.goals", "{n} goals are typed.", n=len(state.goals)), "Four are in play."
    if state.goals and state.surely_has("tribes"):
        yield (
            "goals",
            Note("setup.tribes", "Goals are typed, and tribes take their place."),
            "Leave out one or the other.",
        )
    if state.tribes and _lacks(state, "tribes"):
        yield "tribes", Note("setup.tribes", "Tribes are typed without their module."), "Add `tribes` to `modules`."
    if len(state.tribes) > TRIBES_IN_PLAY:
        yield "tribes", Note("setup.tribes", "{n} tribes are typed.", n=len(state.tribes)), "Eight are in play."
    for key, rule, tracks in (("goals", "goal.once", state.goals), ("tribes", "tribe.once", state.tribes)):
        for name, players in tracks.items():
            if len(set(players)) < len(players):
                yield key, Note(rule, "A player is on {name} twice.", name=name), "Keep one."
            if RIVAL in players and len(state.players) > 1:
                yield (
                    key,
                    Note("solo.rival", "The rival is on {name}, and the game is not solo.", name=name),
                    "Name a player.",
                )
    level = solo_tribes.get_level(state) if state.flipped_tribes else None
    for name in state.flipped_tribes:
        if len(state.players) > 1 or state.tribes[name] or (level and not level.allows_flip):
            note = Note("solo.levels/flip", "{tribe} cannot be flipped.", tribe=state.library[name])
            yield "tribes", note, "Only a solo player flips one, at level 1 or 2, and then places no manta on it."
    for name in state.tribes:
        if state.library[name].kind != "tribe":
            yield (
                "tribes",
                Note("setup.tribes", "{card} is no tribe.", card=state.library[name]),
                "Give the tribe another name.",
            )


def _board(state: State, player: str) -> Iterator[Fault]:
    board = state.boards[player]
    if len(sketch(board.slots)) > SLOTS:
        yield (
            f"{player} locations",
            Note("location.slot", "{player} has {n} slots typed.", player=player, n=len(board.slots)),
            "A board has five.",
        )
    for key, names in ((f"{player} hand", board.hand.cards), (f"{player} discards", board.discards.cards)):
        for card in (state.library[name] for name in dict.fromkeys(filter(is_named, names))):
            if card.kind == "tribe":
                yield (
                    key,
                    Note("tribe.manta", "{card} is a tribe, and stays on the main board.", card=card),
                    "Put it under `tribes`.",
                )
            elif card.has("recall") and key.endswith("discards"):
                yield (
                    key,
                    Note("matrona.recall/kept", "{card} is in the discards.", card=card),
                    "She stays in the hand.",
                )
    kinds = [manta.kind for manta in board.mantas.cards]
    trained = kinds.count("trained")
    if trained > TRAINED or kinds.count("fifth") > 1:
        note = Note(
            "setup.player",
            "{player} has {n} mantas that are not wild.",
            player=player,
            n=trained + kinds.count("fifth"),
        )
        yield f"{player} mantas", note, "Put `wild` before each that was won, as in `wild 2 power`."
    elif state.complete and not trained + placing.placed(state, player, False) <= TRAINED <= trained + placing.placed(
        state, player
    ):
        note = Note(
            "setup.player", "{player}'s trained mantas, with those that are placed, are not four.", player=player
        )
        yield f"{player} mantas", note, "List them all, or leave out `complete`."
    if kinds.count(TURN_ORDER) > (not state.surely_lacks("turn order mantas")):
        note = Note(
            "setup.turn-order-mantas", "{player} has {n:turn-order manta}.", player=player, n=kinds.count(TURN_ORDER)
        )
        yield f"{player} mantas", note, "Each player has one, and only with `turn order mantas` in `modules`."
    if _lacks(state, "reefs") and shows_reefs(board) and state.told_modules:
        note = Note("setup.reefs", "{player} has coral, a reef or a fifth manta, without their module.", player=player)
        yield "modules", note, "Add `reefs` to `modules`."


def _find_component_defects(state: State) -> Iterator[Fault]:
    if (coral_count := ending.count_held_coral(state)) > ending.CORAL_IN_BOX:
        richest = max(state.players, key=lambda player: span_of(state.boards[player].coral).low)
        note = Note("setup.coral", "The players have {n} coral.", n=coral_count)
        yield f"{richest} coral", note, f"The box has {ending.CORAL_IN_BOX}."
    if state.may_have_cold_waters():
        return
    piles = {f"{row} row": sketch(cards) for row, cards in state.rows.items()}
    piles |= {"location deck": state.location_deck.cards, "location discards": state.location_discards.cards}
    for player, board in state.boards.items():
        piles |= {f"{player} locations": sketch(board.slots), f"{player} scored": board.scored.cards}
    for key, cards in piles.items():
        if any(card and card.kind == FROSTY_DEPTHS for card in cards):
            note = Note("setup.locations-cold-waters/frosty", "Frosty Depths are typed without Cold Waters.")
            yield key, note, "Add `cold waters` to `modules`."


def _find_owned_card_defects(state: State, player: str) -> Iterator[Fault]:
    key, number = f"{player} hand", state.boards[player].king
    cards = [state.library[name] for name in copies.list_owned_names(state, player)]
    for card, count in Counter(cards).items():
        if card.kind == "starting character" and count > 1:
            note = Note("setup.player/characters", "{player} has {n} of {card}.", player=player, n=count, card=card)
            yield key, note, "Keep one, in the hand or in the discards."
    kings = [card for card in cards if card.kind == "king"]
    facts = {"player": player, "kings": kings}
    if len(kings) > 1:
        yield key, Note("setup.kings/count", "{player} has the kings {kings}.", **facts), "Keep one."
    elif kings and state.surely_has("turn order mantas"):
        note = Note("setup.turn-order-mantas", "{player} has {kings}, and the game has no kings.", **facts)
        yield key, note, "Leave out the king, or `turn order mantas`."
    elif kings and (number < 0 or (number and kings[0].king not in (0, number))):
        note = Note("setup.kings/count", "{player} has {kings}, and the key `king` says otherwise.", **facts)
        yield f"{player} king", note, "Leave out `king`."


def find_card_defects(state: State) -> Iterator[Fault]:
    """Yield the defects that need the card in play to be known."""
    for player in state.players:
        yield from _find_owned_card_defects(state, player)
    last_keys = {name: key for key, name in copies.iter_named_cards(state)}
    for card, count in copies.iter_excess_copies(state):
        # Players type any ocean character for one that does not matter, so an excess of those is only noted in rulings.
        if card.kind == "king":
            note = Note("setup.kings/count", "{card} is typed {n} times.", card=card, n=count)
            yield last_keys[card.name], note, "The box has 1. Write `?` for a card that does not matter."
    if state.playing and (card := state.library[state.playing]).is_exchanged:
        yield "playing", Note("setup.exchanged-king", "{card} is in play.", card=card), "That king is never played."


def find_table_defects(state: State) -> Iterator[Fault]:
    yield from _main_board(state)
    yield from _tracks(state)
    yield from _find_component_defects(state)
    for player in state.players:
        yield from _board(state, player)


def find(state: State) -> Iterator[Fault]:
    yield from find_table_defects(state)
    yield from find_card_defects(state)
