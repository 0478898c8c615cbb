"""What a manta, a depth, a tribe or a reef has to give, whatever the moment; and what else can pay for a tribe."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from referee.core.amounts import span_of
from referee.core.notes import Loss, Note
from referee.games.aquatica import mantas, placing, raising, reefs, solo_tribes, tribes
from referee.games.aquatica.effects import UNKNOWN, Effect
from referee.games.aquatica.findings import Ground, allows
from referee.games.aquatica.move import Move
from referee.games.aquatica.pieces import Pile, ask
from referee.games.aquatica.pool import FOR_TRIBES
from referee.games.aquatica.state import SLOTS, Due, State


class Offer(NamedTuple):
    findings: list[Note]
    gives: tuple[Due, ...] = ()
    """Nothing where a finding refuses it."""

    @property
    def is_resource(self) -> bool:
        return all(due.effect.is_resource for due in self.gives) and bool(self.gives)


def _manta(state: State, move: Move) -> Offer:
    found, manta = mantas.to_flip(state, state.turn, move, "manta.flip")
    if manta is None:
        return Offer(found)
    if manta.face == UNKNOWN:
        ask("What does the manta show?", manta.key, ["1 power", "1 coin", "raise 1"])
    found.append(Ground("manta.flip", "{player}'s manta `{manta}` is ready.", manta=manta))
    if manta.kind == "fifth":
        found.append(Ground("setup.fifth-manta/either", "The fifth manta gives whichever the payment needs."))
    return Offer(found, (Due(state.turn, manta.face, "manta"),))


def _allows_second_depth(state: State, slot: int, effect: Effect) -> bool:
    """Return True if `effect` and the slot's earlier depth are power for a type, and go to different conquests."""
    is_spent = all((gain.source, gain.slot) != ("depth", slot) for gain in state.pool)
    is_eligible = bool(effect.what) and slot in state.type_bound_slots and is_spent
    return is_eligible and state.readings["grabber-two-depths"] == "yes"


def _depth(state: State, move: Move) -> Offer:
    player, slot = state.turn, move.number
    location, place = state.at(player, slot), raising.slot_name(player, slot)
    if not location:
        return Offer([raising.no_location("depth.exploit", player, slot)])
    if not location.showing(place):
        return Offer([Note("depth.exploit", "Slot {slot} is fully risen, and shows no depth.", slot=slot)])
    if move.by > 1:
        return Offer(
            [Note("depth.top-only", "Depth {n} is not the top one that shows in slot {slot}.", n=move.by, slot=slot)]
        )
    effect = location.depth(0, place)
    if effect.verb in ("empty", "nothing"):
        return Offer([Note("depth.empty", "The top depth of slot {slot} is empty.", slot=slot)])
    is_second = effect.is_resource and slot in state.exploited
    if is_second and not _allows_second_depth(state, slot, effect):
        return Offer(
            [Note("depth.one-resource", "Slot {slot} has already given a resource to this main action.", slot=slot)]
        )
    found: list[Note] = [
        Ground("depth.exploit", "Slot {slot} shows `{effect}`.", slot=slot, effect=effect),
        Ground("depth.top-only", "That is its top depth."),
    ]
    if is_second:
        found.append(Ground("depth.one-resource", "Slot {slot}'s other depth went to the first conquest.", slot=slot))
    extras = [due.effect.n for due in reefs.ability(state, player, slot, "exploit") if due.effect.verb == "more"]
    bonus = [Due(player, effect._replace(n=n, span=None), "reef", slot=slot) for n in extras if effect.is_resource]
    return Offer(found, (Due(player, effect, "depth", slot=slot), *bonus))


def _tribe(state: State, move: Move) -> Offer:
    tribe = state.library[move.name]
    if state.is_unseen("tribes", move.name):
        placing.ask_who_is_on(state, move.name)
    if move.name in state.flipped_tribes:
        return Offer([Note("solo.levels/flip", "{tribe} was flipped, and gives no bonus.", tribe=tribe)])
    if state.turn not in state.tribes.get(move.name, ()):
        return Offer([Note("tribe.ongoing", "{player} has no manta on {tribe}.", tribe=tribe)])
    if not tribe.timing or (tribe.timing == "ongoing" and tribe.is_open):
        samples = [
            *["instant, raise 1"] * (not tribe.timing),
            *(", ".join(["ongoing", *tribe.known, text]) for text in ("1 power", "1 coin", "raise 1", "ready mantas")),
            *[", ".join(["ongoing", *tribe.known])] * bool(tribe.known),
        ]
        ask(
            f"What is the bonus of {tribe}? A dark blue card's is ongoing, and a light blue card's instant.",
            f"cards: {tribe.name}",
            samples,
        )
    if tribe.timing == "instant":
        return Offer(
            [Note("tribe.instant", "{tribe} gave its bonus when it was recruited.", tribe=tribe, basis=tribe.basis)]
        )
    if move.name in state.used:
        return Offer([Note("tribe.ongoing/once", "{player} has already used {tribe} on this turn.", tribe=tribe)])
    if tribes.adds_seed(tribe):
        text = "{tribe} adds a Seed to another Seed: follow that one with a `seed` move."
        return Offer([Note("tribe.ongoing/extra-seed", text, tribe=tribe)])
    ground = Ground(
        "tribe.ongoing",
        "{player} has a manta on {tribe}, and has not used it on this turn.",
        tribe=tribe,
        basis=tribe.basis,
    )
    return Offer([ground], tuple(Due(state.turn, effect, "tribe", move.name) for effect in tribe.effects))


def _reef(state: State, move: Move) -> Offer:
    slot = move.number
    for _, token in (pair for pair in reefs.unknown_tokens(state, state.turn) if pair[0] == slot):
        ask(
            f"What does the reef of slot {slot} do?",
            token.key,
            ["on turn score 1", "on turn 1 coral", "on enter raise fully"],
        )
    offered = reefs.ability(state, state.turn, slot, "turn")
    if not offered:
        return Offer(
            [Note("reef.use", "Slot {slot} has no reef on top that acts before or after the card.", slot=slot)]
        )
    if f"reef {slot}" in state.used:
        return Offer([Note("reef.use/once", "The reef of slot {slot} has been used on this turn.", slot=slot)])
    return Offer(
        [Ground("reef.use", "The reef of slot {slot} offers `{effect}`.", slot=slot, effect=offered[0].effect)],
        (offered[0]._replace(optional=False),),
    )


def _coral(state: State, move: Move) -> Offer:
    if not state.boards[state.turn].coral:
        return Offer([Note("tribe.pay-coral", "{player} has no coral left in their supply.")])
    return Offer(
        [Ground("tribe.pay-coral", "{player} has coral in their supply.")], (Due(state.turn, Effect("coins"), "coral"),)
    )


def _scored(state: State, move: Move) -> Offer:
    pile, level = state.boards[state.turn].scored, solo_tribes.get_level(state)
    if level and level.scored_value == "none":
        return Offer([Note("solo.levels/scored", "At level {n} no scored location pays.", n=level.number)])
    if not 1 <= move.number <= len(pile.cards):
        if pile.more and move.number:
            pile.ask_size()
        return Offer([Note("tribe.pay-locations", "{player} has {n:scored location}.", n=len(pile.cards))])
    if any((gain.source, gain.slot) == ("scored", move.number) for gain in state.pool):
        return Offer([Note("tribe.pay-locations", "That location is already going towards this payment.")])
    location = pile.cards[move.number - 1]
    low, high = points = location.points
    effect = Effect("coins", low) if low == high else Effect("coins", 0, span=points, key=f"{location.key} points")
    grounds: list[Note] = [Ground("tribe.pay-locations", "It is in {player}'s scoring pile.")]
    if level and level.scored_value == "one coin":
        effect = Effect("coins")
        grounds.append(Ground("solo.levels/scored", "At level {n} it pays 1 coin.", n=level.number))
    return Offer(grounds, (Due(state.turn, effect, "scored", slot=move.number),))


_OFFERS: dict[str, Callable[[State, Move], Offer]] = {
    "flip": _manta,
    "exploit": _depth,
    "use": _tribe,
    "use reef": _reef,
    "spend coral": _coral,
    "cash": _scored,
}
VERBS = tuple(_OFFERS)


def offer(state: State, move: Move) -> Offer:
    if move not in state.memo:
        state.memo[move] = _OFFERS[move.verb](state, move)
    return state.memo[move]  # type: ignore[no-any-return]


def options(state: State) -> Iterator[Move]:
    player, board = state.turn, state.boards[state.turn]
    yield from (
        Move("flip", manta=name)
        for name in mantas.ready_names(state, player)
        if name.face != UNKNOWN or name.kind == "fifth"
    )
    yield from (Move("exploit", number=slot) for slot, location in state.filled(player) if location.depths != ())
    yield from (Move("use", tribe) for tribe, names in state.tribes.items() if player in names)
    yield from (
        Move("use reef", number=slot) for slot in range(1, SLOTS + 1) if reefs.ability(state, player, slot, "turn")
    )
    if state.tribes and state.step == "main":
        yield from [Move("spend coral")] * bool(span_of(board.coral).high)
        yield from (Move("cash", number=n + 1) for n in range(len(board.scored.cards)))


def _mark_exploited(state: State, slot: int, effect: Effect) -> None:
    if slot in state.exploited:
        state.type_bound_slots = tuple(other for other in state.type_bound_slots if other != slot)
    else:
        state.exploited += (slot,)
        state.type_bound_slots += (slot,) * bool(effect.what)


def take(state: State, move: Move, given: Offer, events: list[Note]) -> list[Due]:
    """Use the source up. What it gives joins the payment, or is returned to be carried out."""
    assert allows(given.findings)
    player, board, slot = state.turn, state.boards[state.turn], move.number
    offers: list[Due] = []
    if given.is_resource:
        gather(state, given.gives, events)
    if move.verb == "flip":
        face = mantas.flip(state, player, move).face
        if face in state.won_faces:
            state.won_faces = Pile(state.won_faces).without(state.won_faces.index(face)).cards
        events.append(Note("manta.flip", "The manta is now tired."))
    elif move.verb == "exploit":
        if given.is_resource:
            _mark_exploited(state, slot, given.gives[0].effect)
        events.append(Note("depth.exploit", "Slot {slot} slides up one depth.", slot=slot))
        raising.slide(state, player, slot, 1, events)
        offers = [due for due in reefs.ability(state, player, slot, "exploit") if due.effect.verb != "more"]
    elif move.verb == "spend coral":
        state.change(player, coral=board.coral - 1)
        state.gone += ("coral",)
    elif move.verb == "cash":
        # It stays in the pile until the payment is made, so that the others keep their numbers.
        events.append(Loss("tribe.pay-locations", "The location leaves the game, and its points with it."))
    else:
        state.used += (move.name or f"reef {slot}",)
    return offers + ([] if given.is_resource else list(given.gives))


def gather(state: State, gains: tuple[Due, ...], events: list[Note]) -> None:
    for gain in gains:
        state.pool += (gain,)
        effect = gain.effect
        cites = "icon.typed-power" if effect.what else "icon.power" if effect.verb == "power" else "icon.coins"
        cites = ({"reef": "reef.use"} | FOR_TRIBES).get(gain.source, cites)
        basis = state.basis(gain)
        events.append(
            Note(
                cites,
                "{player} gains {effect} from {giver}.",
                player=gain.player,
                effect=effect,
                giver=state.giver(gain),
                basis=basis,
            )
        )
