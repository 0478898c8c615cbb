"""The lines that say how far a turn has gone: reading them, and spelling the effects that wait."""

import re
from collections.abc import Sequence
from functools import partial

from referee.core.amounts import read_span
from referee.core.document import Entry
from referee.core.errors import BadInput, quoted
from referee.core.seats import read_player
from referee.core.sheet import Sheet
from referee.core.unknown import Question, is_known, typed, unknown_choice
from referee.core.words import NOTHING, Vocabulary, number, plain, split_list, yes_or_no
from referee.games.aquatica import copies, decisions, hands, pool, queue, setup
from referee.games.aquatica.effects import UNKNOWN, Effect
from referee.games.aquatica.language import read_effect
from referee.games.aquatica.library import Library
from referee.games.aquatica.move import Move
from referee.games.aquatica.names import GOAL
from referee.games.aquatica.pile_lines import Piles
from referee.games.aquatica.state import OPEN, SLOTS, STEPS, Due, State

_STEP = Vocabulary(
    "step",
    STEPS,
    {
        "start": "before",
        "card": "main",
        "main action": "main",
        "end": "after",
        "before card": "before",
        "after card": "after",
    },
)
_OF_THE_RULES = re.compile(
    r"(trim|deal|rival|count rival|tire)|(clear|place) ((?:top|bottom) [1-6])|place reef ([1-6])"
)
MOST_DUE = 60
TYPE_BOUND = " for a type"
"""Follows a slot under `exploited` that gave power for one type."""
_RECRUITED_KIND = Vocabulary("thing to recruit", ["tribe", "character"])


def spell_due(due: Due) -> str:
    source = due.name or f"{due.source} {due.slot or ''}".strip()
    marks = ["optional"] * due.optional + [f"not {slot}" for slot in due.seeded]
    return ", ".join([due.player, str(due.effect), f"from {source}", *marks])


def _slot(text: str | None, most: int = SLOTS) -> int:
    if not 1 <= number(text or "0") <= most:
        raise BadInput(f"There is no place {quoted(text or '0')}.", f"Give a number from 1 to {most}.")
    return number(text or "0")


def _effect(state: State, text: str) -> Effect:
    match = _OF_THE_RULES.fullmatch(plain(text))
    # A scored location, or power for each defended one, can give more than any card prints.
    if resource := re.fullmatch(r"(\d+(?: to \d+| or more)?) (coins|power)", plain(text)):
        span = read_span(resource[1])
        return Effect(resource[2], span.low) if span.low == span.high else Effect(resource[2], 0, span=span)
    if not match:
        return read_effect(text, on_a_reef=True)
    location = state.at(match[3].split()[0], int(match[3][-1])) if match[3] else None
    if (match[3] and not (location and (location.defender or match[2] == "clear"))) or int(match[4] or 0) > len(
        state.reef_row
    ):
        raise BadInput(f"{quoted(text)} names something that is not there.", "Check the rows.")
    return Effect("place reef", int(match[4])) if match[4] else Effect(match[1] or match[2], what=match[3] or "")


def _due(state: State, piles: Piles, key: str, text: str) -> Due:
    items = split_list(text)
    if len(items) < 3 or not items[2].lower().startswith("from "):
        raise BadInput(
            f"{quoted(text)} is not a player, an effect and its source.",
            "For example: `north, 1 power, from manta`. A log is easier to type.",
        )
    effect = _effect(state, items[1])
    if effect.span:
        effect = effect._replace(key=f"{key} {effect.verb}")
        effect = filled(effect, piles)
    due = Due(read_player(state.players, items[0]), effect, "card")
    if source := re.fullmatch(r"from (card|manta|coral|scored|rule|depth|reef)(?: (\d+))?", plain(items[2])):
        due = due._replace(
            source=source[1],
            slot=_slot(source[2], len(state.boards[due.player].scored.cards) if source[1] == "scored" else SLOTS)
            if source[2] or source[1] == "scored"
            else 0,
        )
    else:
        card = state.library[piles.character(items[2][5:])]
        due = due._replace(source="tribe" if card.kind == "tribe" else "card", name=card.name)
    for mark in map(plain, items[3:]):
        due = (
            due._replace(optional=True)
            if mark == "optional"
            else due._replace(seeded=(*due.seeded, _slot(mark.removeprefix("not "))))
        )
    return due


def filled(effect: Effect, piles: Piles) -> Effect:
    """With what another line gives of its number."""
    span = piles.details.span(effect.key, effect.span) if effect.span else None
    return (
        effect._replace(n=span.low, span=None, key="") if span and span.low == span.high else effect._replace(span=span)
    )


def _dues(state: State, piles: Piles, sheet: Sheet, key: str) -> tuple[Due, ...]:
    lines = [Entry(key, node, node.where, False) for node in sheet[key][-1].node.lines()] if key in sheet else []
    if len(lines) > MOST_DUE:
        raise BadInput(f"`{key}` has over {MOST_DUE} lines.", "No turn sets off so much.", sheet.where(key))
    return tuple(
        line.read(partial(_due, state, piles, f"{key} {n}"))
        for n, line in enumerate(lines, 1)
        if not NOTHING.get(line.text)
    )


def _now_known(library: Library, dues: Sequence[Due]) -> list[Due]:
    """The effects that wait, with a card's unknown part replaced where the file has since described the card."""
    result: list[Due] = []
    for due in dues:
        card = library[due.name] if due.name and due.effect.is_open else None
        if not card or due.effect in (*card.effects, *card.delayed):
            result.append(due)
        elif card.kind == "tribe":
            instant = [due._replace(effect=effect) for effect in card.effects]
            result += instant if card.timing == "instant" else [] if card.timing else [due]
        else:
            _insert_described_effects(result, due, card.effects)
    return result


def _insert_described_effects(waiting: list[Due], open_due: Due, effects: Sequence[Effect]) -> None:
    """Add to `waiting` each of `effects` that the card was not known to have, before the next one that was."""
    known_texts = Library()[open_due.name].known if Library().find(open_due.name) == open_due.name else []
    new_dues: list[Due] = []
    texts = list(map(str, effects))
    for index, effect in enumerate(effects):
        # The known effects keep their order, so a like one that comes ahead of an earlier one is new.
        is_early = known_texts[:1] != [texts[index]] and set(known_texts[:1]) & set(texts[index:])
        if texts[index] not in known_texts or is_early:
            new_dues.append(open_due._replace(effect=effect))
            continue
        known_texts.remove(texts[index])
        verbs = (effect.verb, *(part.verb for part in effect.parts))
        indexes = [n for n, due in enumerate(waiting) if due.name == open_due.name and due.effect.verb in verbs]
        if indexes:
            waiting[indexes[0] : indexes[0]], new_dues = new_dues, []
    waiting += new_dues


def _items(text: str) -> list[str]:
    return [] if NOTHING.get(text) else split_list(text)


def _waiting(state: State, text: str) -> tuple[str, str]:
    player, _, goal = text.partition(" ")
    return read_player(state.players, player), GOAL.read(goal)


def _used(library: Library, text: str) -> str:
    return f"reef {_slot(plain(text)[5:])}" if plain(text).startswith("reef ") else library.names.read(text)


def _count_passed_kings(state: State) -> int:
    picked_count = len(state.players) - 1 - state.players.index(state.turn) if is_known(state.turn) else 0
    return setup.count_drafted_kings(len(state.players)) - picked_count


def _read_main_action_marks(state: State, sheet: Sheet) -> None:
    def parse_slots(text: str, suffix: str = "") -> tuple[int, ...]:
        return tuple(_slot(item.removesuffix(TYPE_BOUND)) for item in _items(text.lower()) if item.endswith(suffix))

    state.exploited = sheet.value("exploited", parse_slots, ())
    state.type_bound_slots = sheet.value("exploited", partial(parse_slots, suffix=TYPE_BOUND), ())
    state.conquered_slot = sheet.value("conquered", _slot, 0)
    state.won_faces = sheet.value("just won", lambda text: tuple(map(read_effect, _items(text))), ())
    state.recruited_kind = sheet.value("has recruited", _RECRUITED_KIND.read, "")
    if typed(state.step) != "main":
        for key in (key for key in ("conquered", "just won", "has recruited") if key in sheet):
            raise BadInput(f"`{key}` is typed outside the main action.", "Write `step: main`.", sheet.where(key))


def read_turn_so_far(state: State, sheet: Sheet, piles: Piles) -> None:
    library = state.library
    playing = (
        sheet["playing"][-1].read(lambda text: "" if NOTHING.get(text) else piles.character(text))
        if "playing" in sheet
        else ""
    )
    state.step = sheet.value(
        "step", _STEP.read, "main" if playing or "gathered" in sheet else "before" if "playing" in sheet else OPEN
    )
    if sheet.is_unknown("step") and not playing:
        state.step = unknown_choice("step", "Has a character been played on this turn?", ("before", "after"))
    if typed(state.step) == "draft" and not state.kings:
        state.kings = ("?",) * _count_passed_kings(state)
    _read_main_action_marks(state, sheet)
    state.used = sheet.value("used", lambda text: tuple(_used(library, item) for item in _items(text)), ())
    state.behind = _dues(state, piles, sheet, "gone past")
    state.left_over = sheet.value("left over", yes_or_no, False)
    state.moved_on = sheet.value("moved on", lambda text: "manta" if text == "manta" else "yes" * yes_or_no(text), "")
    state.waiting = sheet.value("waiting goals", lambda text: tuple(_waiting(state, item) for item in _items(text)), ())
    state.recruited_for = sheet.value(
        "recruited for", number, 0 if typed(state.step) != OPEN and not sheet.is_unknown("recruited for") else -1
    )
    due, gathered = (_dues(state, piles, sheet, key) for key in ("due", "gathered"))
    is_main = typed(state.step) == "main"
    if (playing or gathered or state.exploited) and not is_main:
        raise BadInput(
            "A card is in play, or resources are gathered, outside the main action.",
            "Write `step: main`.",
            sheet.where("step"),
        )
    if not (is_main or due):
        return
    where = sheet.where("due") or sheet.where("playing") or sheet.where("step")
    if not is_known(state.turn) or typed(state.step) not in ("before", "main", "after"):
        raise BadInput(
            "A turn is under way, and the file does not say whose, or at which step.", "Give `turn` and `step`.", where
        )
    try:
        _resume(state, playing, _now_known(library, due), "due" in sheet)
    except Question as question:
        raise BadInput(
            f"The card in play cannot be followed. {question.text}", "Type that, or put the `play` under `log`.", where
        ) from None
    state.pool += gathered
    paying = decisions.payments(state)
    is_stranded = (pool.is_binding(gathered) and not paying) or (gathered and state.step != "main")
    if is_stranded or any(not gain.effect.is_resource and not pool.has_swap([gain]) for gain in gathered):
        raise BadInput(
            "What is gathered is not coins or power for a payment that waits.",
            "Check `playing`.",
            sheet.where("gathered"),
        )


def _resume(state: State, playing: str, due: list[Due], is_typed: bool) -> None:
    if is_typed or (playing not in ("", "?") and state.library[playing].is_exchanged):
        state.playing = playing.replace("?", "")
        if not is_typed:
            return
    elif playing in ("", "?"):
        due = [Due(state.turn, UNKNOWN, "card")]
    else:
        # The card is often typed where it came from, or where it is going, as well.
        board = state.boards[state.turn]
        in_hand = hands.is_in_hand(state, state.turn, playing)
        is_last_copy = state.library[playing].kind != "character" or not (
            in_hand or copies.has_spare_copy(state, playing)
        )
        if is_last_copy and playing in board.discards.cards:
            hands.take_out(state, state.turn, playing, "discards")
        due = hands.play(state, Move("play", playing), []) if in_hand else hands.begin(state, playing, [])
    queue.settle(state, due, [])
