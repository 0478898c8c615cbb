"""What a card does once it is set off, and what its owner may choose."""

from typing import Any

from referee.core.amounts import exact
from referee.core.notes import Note
from referee.core.seats import clockwise
from referee.core.unknown import is_known
from referee.games.oceans import feeding, ledger, species_passing, stats, water
from referee.games.oceans.cards import Card
from referee.games.oceans.effects import POINTED, Selector, Trigger
from referee.games.oceans.names import prose
from referee.games.oceans.state import NOBODY, OCEAN, REEF, Due, Place, State, Trait
from referee.games.oceans.triggers import Event, announce, trigger_of


def card_of(due: Due) -> Card:
    assert due.trait
    return due.trait.card


def whose(state: State, due: Due) -> str:
    """`north2's Ambush`, or a Scenario's bare name."""
    card = card_of(due)
    return card.title if card.is_scenario else f"{state.names[due.species]}'s {card}"


def select(state: State, due: Due, selector: Selector, but: int = NOBODY) -> list[Place]:
    among, holder = selector.among, due.species
    if among in ("the reef", "ocean zones", "score piles"):
        return [REEF] if among == "the reef" else [*(state.players if among == "score piles" else water.stocked(state))]
    if among == POINTED:
        assert due.trait
        found = state.neighbours(holder)
        found = found if len(found) < 2 else [state.beside(holder, due.trait.side)]
    elif among == "gainers":
        found = [index for index in state.gainers if index not in (holder, due.them)]
    elif among == "neighbours":
        found = state.neighbours(holder)
    elif among in ("it", "them", "the attacker"):
        found = [{"it": holder, "them": due.them, "the attacker": due.attacker}[among]]
    else:
        found = state.in_turn_order()
    found = [index for index in found if index not in (NOBODY, but, *due.done)]
    if among.startswith("most "):
        values = {index: exact(stats.measure(state, index, among.removeprefix("most "))) for index in found}
        found = [index for index in found if values[index] == max(values.values())]
    return [index for index in found if not selector.having or stats.passes(state, selector.having, stats.Scene(index))]


def _wanted(state: State, due: Due) -> int:
    return exact(stats.value(state, trigger_of(due).amount, stats.Scene(due.species, due.them)))


def choices(state: State, due: Due) -> list[Place]:
    """What the owner picks from, or says yes to. With nothing here, the card needs no decision."""
    trigger = trigger_of(due)
    if trigger.verb == "attack" and trigger.source:
        targets = select(state, due, trigger.source, but=due.species)
        found: list[Place] = [t for t in targets if not feeding.bars(state, due.species, "attack", t)]
    elif trigger.verb == "move":
        found = [*OCEAN] if state.water[REEF] else []
    elif trigger.source and trigger.source.how_many != "each":
        useless = trigger.verb != "migrate" and trigger.actor.among == "it"
        useless = useless and not stats.room(state, due.species, _wanted(state, due))
        found = [] if useless else select(state, due, trigger.source, but=due.species)
    elif trigger.actor.how_many != "each":
        found = select(state, due, trigger.actor)
    else:
        found = [due.species]
    return found if len(found) > 1 or is_optional(trigger) else []


def is_optional(trigger: Trigger) -> bool:
    return trigger.optional or "any" in (trigger.actor.how_many, trigger.source and trigger.source.how_many)


def fire(state: State, due: Due, pick: Place | None, events: list[Note]) -> None:
    """`pick` is one of the `choices`, where there were any."""
    trigger, card = trigger_of(due), card_of(due)
    facts: dict[str, Any] = {"whose": whose(state, due), "why": due.why, "basis": _basis(state, due)}
    if pick is None and is_optional(trigger):
        return
    if trigger.verb == "by hand":
        text = "The referee does not apply {whose}. The table must, with `adjust`: {text}."
        events.append(Note("cards.by-hand", text, text=trigger.text, **facts))
    elif trigger.verb == "skip aging":
        state.change(due.species, resting=True)
        events.append(Note(card.cites, "{whose} lets it skip aging.", **facts))
    elif trigger.verb == "fire its gains":
        _fire_gains(state, due)
    elif trigger.verb == "return":
        _return(state, due, events, facts)
    elif trigger.verb == "pass species":
        species_passing.pass_leftmost_species(state, card, events)
    elif trigger.verb == "move":
        if pick is not None:
            count = water.available(state, REEF, _wanted(state, due))
            ledger.transfer(state, events, "move", count, (REEF, pick), card.cites, "{whose}{why}.", **facts)
    elif trigger.verb == "attack":
        assert trigger.source
        for target in select(state, due, trigger.source, but=due.species):
            if not feeding.bars(state, due.species, "attack", target):
                events.append(Note(card.cites, "{whose} strikes back{why}.", **facts))
                feeding.feed(state, due.species, "attack", target, None, events)
    else:
        _move_population(state, due, pick, events, facts)


def _basis(state: State, due: Due) -> list[Note]:
    trigger, card = trigger_of(due), card_of(due)
    basis = [] if card.kind == "surface" and not card.corrected else stats.basis_of([card])
    if "neighbour" in f"{trigger.who} {trigger.actor.among} {trigger.source}" or "nearest" in due.why:
        left, right = (state.names[state.beside(due.species, side)] for side in ("left", "right"))
        text = "Seen from its owner's seat, {name} has {left} on its left and {right} on its right."
        ring = Note("species.adjacency", text, name=state.names[due.species], left=left, right=right)
        basis += [ring] * (len(state.ring) > 1)
    return basis


def _fire_gains(state: State, due: Due) -> None:
    why = f", fired by {card_of(due)}"
    traits = state.ring[due.species].traits
    lines = [(trait, line) for trait in traits for line, t in enumerate(trait.card.triggers) if t.verb == "gain"]
    water.push(state, [Due("effect", due.species, trait, line, why=why) for trait, line in lines])


def _return(state: State, due: Due, events: list[Note], facts: dict[str, Any]) -> None:
    facts["basis"] += [Note("scenario.effect/detritus", "The card does not make clear who pays.")]
    everyone = state.readings["detritus"] == "everyone"
    for player in clockwise(state.players, state.turn) if everyone else [state.turn]:
        count = ledger.available(state, player, _wanted(state, due))
        ledger.transfer(state, events, "lose", count, (player, REEF), card_of(due).cites, "{whose}{why}.", **facts)


def _move_population(state: State, due: Due, pick: Place | None, events: list[Note], facts: dict[str, Any]) -> None:
    trigger, wanted = trigger_of(due), _wanted(state, due)
    picks_actor = trigger.actor.how_many != "each"
    set_off: list[Event] = []
    for actor in [pick] if picks_actor and pick is not None else select(state, due, trigger.actor):
        assert isinstance(actor, int)
        if trigger.verb == "gain":
            set_off += _gain(state, due, actor, wanted, events, facts)
        elif trigger.verb == "lose":
            set_off += _shift(state, due, (actor, REEF), wanted, events, facts)
        else:
            assert trigger.source
            picked = trigger.source.how_many != "each" and pick is not None
            for source in [pick] if picked and pick is not None else select(state, due, trigger.source, but=actor):
                sink = REEF if trigger.verb == "migrate" else actor
                set_off += _shift(state, due, (source, sink), wanted, events, facts)
    if isinstance(pick, int) and "any" in (trigger.actor.how_many, trigger.source and trigger.source.how_many):
        water.push(state, [due._replace(done=(*due.done, pick))])
    used = Event("uses", due.species, amount=sum(event.amount for event in set_off), card=card_of(due))
    announce(state, events, *set_off, *[used] * (not card_of(due).is_scenario))


def _no_room(state: State, actor: int, events: list[Note], facts: dict[str, Any]) -> None:
    text = "{whose} is set off{why}, but {name} has no room."
    events.append(Note("gain.from-ocean/room", text, name=state.names[actor], **facts))


def _gain(state: State, due: Due, actor: int, wanted: int, events: list[Note], facts: dict[str, Any]) -> list[Event]:
    card = card_of(due)
    # A Scenario adds to the gains of traits, not to those of a Scenario.
    changes = [
        (t.card, e)
        for t, e in stats.effects(state, actor, "its gains")
        if not (t.card.is_scenario and card.is_scenario)
    ]
    wanted += due.amount + sum(effect.amount for _, effect in changes if effect.how == "add")
    for _, effect in changes:
        wanted *= effect.amount if effect.how == "times" else 1
    more = "".join(f"; {c} {f'x{e.amount}' if e.how == 'times' else f'{e.amount:+}'}" for c, e in changes)
    facts = facts | {"more": more, "basis": facts["basis"] + stats.basis_of([card for card, _ in changes])}
    if len({effect.how for _, effect in changes}) > 1:
        facts["basis"] += [Note("gain.from-ocean/sum", "The gain is added to, and then multiplied.")]
    left = gained = stats.room(state, actor, max(wanted, 0))
    if not gained:
        _no_room(state, actor, events, facts)
        return []
    facts["more"] += f"; only {gained} of {wanted} fit" * (gained < wanted)
    ledger.say_once(events, "gain.from-ocean", "Gains come from the first Ocean zone that has population.")
    while left:
        zone = next(zone for zone in OCEAN if water.is_bottomless(state, zone) or state.water[zone])
        count = water.available(state, zone, left)
        ledger.transfer(state, events, "gain", count, (zone, actor), card.cites, "{whose}{why}{more}.", **facts)
        left -= count
    state.gainers += (actor,) * (actor not in state.gainers)
    return [Event("gains", actor, amount=gained)]


def _shift(
    state: State, due: Due, ends: tuple[Place, Place], wanted: int, events: list[Note], facts: dict[str, Any]
) -> list[Event]:
    (source, sink), verb, cites = ends, trigger_of(due).verb, card_of(due).cites
    if verb == "leech":
        assert isinstance(source, int) and isinstance(sink, int)
        if shield := stats.flag(state, source, "cannot be leeched", sink):
            text = "{whose} takes nothing from {name}, which {shield} keeps from being leeched."
            facts = facts | {"name": state.names[source], "shield": shield, "basis": stats.basis_of([shield])}
            events.append(Note(shield.cites, text, **facts))
            return []
        ledger.say_once(events, "leech.not-attack", "Leeching ignores shell, and sets off nothing that a feeding does.")
    fitting = stats.room(state, sink, wanted) if isinstance(sink, int) else wanted
    count = ledger.available(state, source, fitting)
    if count:
        head = "move" if verb == "migrate" else verb
        short = f"; only {count} of {wanted} fit" * (count == fitting < wanted)
        ledger.transfer(state, events, head, count, ends, cites, "{whose}{why}{short}.", short=short, **facts)
        events += feeding.survives(state, source)
    elif isinstance(sink, int) and wanted and not fitting:
        _no_room(state, sink, events, facts)
    elif verb != "lose":
        events.append(Note(cites, "{whose} finds no population in {place}.", place=prose(state, source), **facts))
    if count and verb == "leech":
        return [Event("is leeched", int(source), int(sink), count)]
    return [Event("when fish migrate to the reef" if verb == "migrate" else "", amount=count)] * bool(count)


def effect_due(state: State, index: int, card: Card, line: int) -> Due:
    """For a file that lists what is due."""
    traits = state.ring[index].traits if index != NOBODY else ()
    return Due(
        "effect",
        index,
        next((trait for trait in traits if is_known(trait.card) and trait.card is card), Trait(card)),
        line,
    )
