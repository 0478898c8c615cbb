"""Asking what a card or a reef does, where the file does not say and a move could turn on it."""

from collections.abc import Sequence
from typing import NoReturn

from referee.games.aquatica import decisions, reefs, sources
from referee.games.aquatica.cards import Card
from referee.games.aquatica.effects import UNKNOWN_FOR_OPPONENTS, Effect
from referee.games.aquatica.language import FOR_OTHERS
from referee.games.aquatica.move import Move
from referee.games.aquatica.pieces import ask, is_all_named, is_named
from referee.games.aquatica.state import OPEN, Due, State

_RESOURCE = {"conquer": "power", "buy": "coins", "recruit": "coins", "hire": "coins"}
_KNOWN = {
    "conquer": ("legionnaire", "meg"),
    "buy": ("sealord",),
    "recruit": ("diplomatic crab",),
    "hire": ("diplomatic crab",),
}


def effect_for(move: Move) -> Effect | None:
    """The least that a card would have to give for this move."""
    if move.verb in _RESOURCE:
        return Effect(move.verb.replace("hire", "recruit"))
    if move.verb == "trim":
        return Effect("discard location")
    if move.verb == "raise":
        return Effect("raise", move.by) if move.by else Effect("raise fully") if move.shown else Effect("raise")
    if move.verb in ("score", "seed", "scout", "defend", "take back", "discard", "salvage", "take reef"):
        return Effect(move.verb)
    return None


_PAYMENTS = ("1 power, conquer", "1 coin, recruit", "1 coin, buy")
_OWN_TEXTS = {
    **dict.fromkeys(sources.VERBS, _PAYMENTS),
    "flip": (*_PAYMENTS, *(f"ready mantas, {text}" for text in _PAYMENTS[:2]), "ready mantas"),
    "play": ("replay",),
    "copy": ("copy",),
}
_GOAL_TEXTS = {"eight-in-hand": "take back all", "nine-coral": "9 coral"}


def _list_own_texts(move: Move) -> list[str]:
    """Return card texts under which the card's player might make `move`."""
    effect = effect_for(move)
    if move.verb in _RESOURCE:
        return [f"{n} {_RESOURCE[move.verb]}, {effect}" for n in (3, "?")]
    if move.verb == "claim":
        return [_GOAL_TEXTS[move.name]] if move.name in _GOAL_TEXTS else []
    return [str(effect)] if effect else list(_OWN_TEXTS.get(move.verb, ()))


def _list_opponent_texts(move: Move) -> list[str]:
    """Return card texts under which an opponent of the card's player might make `move`."""
    if move.verb in ("tire", "flip"):
        return ["tire others"]
    effect = Effect("free recruit") if move.verb == "recruit" else effect_for(move)
    return [f"others {effect}"] if effect and effect.verb in FOR_OTHERS else []


def _enabling(move: Move) -> list[str]:
    """Texts of cards under which the move might be legal. For `end` and `pass`, those that might hold it up."""
    return [*_list_own_texts(move), *_list_opponent_texts(move)] or list(_PAYMENTS[:2])


def _count_settled_effects(state: State, card: Card) -> int:
    """Return how many known effects of `card` the moves so far have begun. Its unknown part may precede any other."""
    waiting_verbs = {due.effect.verb for due in state.due if due.name == card.name}
    known_effects = [effect for effect in card.effects if not effect.is_open]
    if any(gain.source != "card" for gain in state.pool):
        return len(known_effects)
    is_waiting = [
        bool(waiting_verbs & {effect.verb, *(part.verb for part in effect.parts)}) for effect in known_effects
    ]
    return is_waiting.index(True) if any(is_waiting) else len(known_effects)


def about_card(state: State, due: Due, move: Move, texts: Sequence[str] = ()) -> NoReturn:
    """Ask what the card of `due` does. The samples add each of `texts`, by default all that could allow `move`."""
    if not due.name:
        about_playing(state, move)
    card = state.library[due.name]
    known, lead = card.known, ["instant"] * (card.kind == "tribe")
    fallback = "others raise 1" if UNKNOWN_FOR_OPPONENTS in card.effects else "nothing"
    samples = [known or [fallback]]
    if move.verb in _RESOURCE and any(paying.name == card.name for paying in decisions.payments(state)):
        samples.append([f"? {_RESOURCE[move.verb]}", *known])
    texts = [text for text in texts or _enabling(move) if not ("ready mantas" in known and "ready mantas" in text)]
    for index in range(len(known), _count_settled_effects(state, card) - 1, -1):
        samples += [[*known[:index], text, *known[index:]] for text in texts]
    card.ask_text([lead + sample for sample in samples], " `referee rules aquatica --icons` gives the words.")


def ask_about_open_cards(state: State, named: str | None, move: Move) -> None:
    """Ask about a card in play that is not known in full, if its unknown part could allow the refused `move`."""
    for due in (due for due in state.due if due.effect.is_open):
        own_texts = _list_own_texts(move) if named in (None, due.player) else []
        if texts := own_texts or _list_opponent_texts(move) * (named != due.player):
            about_card(state, due, move, texts)


def ask_about_delayed_effect(state: State, move: Move) -> None:
    """Ask about a top discard that is not known in full, if a delayed effect of it could help to pay for `move`."""
    name = next(reversed(state.boards[state.turn].discards.cards), "?")
    if not is_named(name) or not state.may_have_cold_waters():
        return
    card = state.library[name]
    if card.kind == "character" and card.is_open and not card.delayed:
        known, resource = card.known or ["nothing"], _RESOURCE.get(move.verb, "coins")
        samples = [known, *([*known, f"delayed {n} {resource}"] for n in (2, "?"))]
        card.ask_text(samples, " It tops the discards, so a delayed effect would count.")


def ask_about_extra_seed(state: State, player: str) -> None:
    """Ask about each tribe of `player` whose unknown bonus could add a Seed to a Seed."""
    for tribe in (state.library[name] for name, holders in state.tribes.items() if player in holders):
        if tribe.is_open and tribe.timing != "instant":
            tribe.ask_text([["ongoing", "1 coin"], ["ongoing", "extra seed"]])


def cards_for(state: State, move: Move) -> list[str] | None:
    """The characters in hand that may have an effect for this move. None where the hand is not all typed."""
    hand = state.boards[state.turn].hand
    if not is_all_named(hand):
        return None

    def may_have(name: str) -> bool:
        card = state.library[name]
        return card.is_open or any(decisions.way_for(Due(state.turn, e, "card"), move.verb) for e in card.effects)

    return list(filter(may_have, dict.fromkeys(hand.cards)))


def about_playing(state: State, move: Move) -> NoReturn:
    others = [*_KNOWN.get(move.verb, ()), *(f"some character({text})" for text in (*_enabling(move), "nothing"))]
    text = f"Which character is {state.turn} playing? Or put `play NAME`, and any mantas and depths, before the move."
    ask(text, "playing", (state.step == OPEN and cards_for(state, move)) or others)


def about_reefs(state: State, player: str, move: Move, is_short: bool) -> None:
    """Ask about a reef token that is not typed, if any such could have allowed the refused move."""
    effect = effect_for(move)
    for slot, token in reefs.unknown_tokens(state, player):
        if is_short and slot in state.exploited:
            samples = ["on exploit 1 more"]
        elif not is_short and move.verb == "accept":
            samples = ["on exploit 1 coral"]
        elif not is_short and move.verb in ("raise", "seed") and abs(move.number - slot) <= (move.verb == "seed"):
            moments = ["neighbour"] if move.number != slot else ["enter", "seed", "exploit"]
            samples = [f"on {moment} {effect}" for moment in moments]
        else:
            continue
        ask(f"What does the reef of {player} slot {slot} do?", token.key, ["on turn score 1", *samples])
