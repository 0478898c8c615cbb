"""The Feeding phase: who may feed, on what, and for how much."""

from collections.abc import Iterator

from referee.core.amounts import span_of
from referee.core.notes import Note
from referee.core.words import sentence
from referee.games.oceans import aging, ledger, stats, water
from referee.games.oceans.cards import Card
from referee.games.oceans.move import Case, Move
from referee.games.oceans.names import prose
from referee.games.oceans.state import NOBODY, OCEAN, REEF, Place, State
from referee.games.oceans.targeting import approach
from referee.games.oceans.triggers import Event, announce

KINDS = ("forage", "attack")
_EXTRA = ("its feedings", "its forages", "its attacks", "feeds free after evolving")


def _extras(state: State, index: int, fed: tuple[str, ...]) -> tuple[int, int, list[Card]]:
    """How many of a species' feedings its cards do not cover, how many are free, and those cards."""
    if state.ring[index].traits.by_key.keys().isdisjoint(_EXTRA) and not water.in_force(state, *_EXTRA):
        return len(fed), 0, []
    extra = {stat: stats.reckon(state, index, stat) for stat in ("feedings", "forages", "attacks")}
    cards = [card for reckoning in extra.values() for card, _ in reckoning.parts]
    voracious = stats.flag(state, index, "feeds free after evolving")
    free = int(bool(voracious and state.ring[index].evolved))
    beyond = sum(max(fed.count(kind) - extra[f"{kind}s"].total, 0) for kind in KINDS)
    return max(beyond - extra["feedings"].total - free, 0), free, [*cards, *([voracious] if voracious else [])]


def another_feeding(state: State, index: int, kind: str) -> tuple[Note | None, list[Card]]:
    """What forbids one more feeding on this turn, and the cards that bear on it."""
    row = state.rows[state.ring[index].owner]
    fed = {i: state.ring[i].fed + (kind,) * (i == index) for i in row if state.ring[i].fed or i == index}
    gone_count = int(bool(state.feeder_gone))
    if sum(map(len, fed.values())) + gone_count == 1:
        return None, []
    extras = {i: _extras(state, i, feedings) for i, feedings in fed.items()}
    cards = [card for _, _, some in extras.values() for card in some]
    earlier = [state.names[i] for i in row for _ in state.ring[i].fed] + ["a species now gone"] * gone_count
    facts = {"fed": list(dict.fromkeys(earlier)), "count": len(earlier), "basis": stats.basis_of(cards)}
    if sum(uncovered for uncovered, _, _ in extras.values()) + gone_count > 1:
        return Note("feed.one-species", "{player} has had {count:feeding} on this turn, by {fed}.", **facts), cards
    if (
        sum(len(fed[i]) > free for i, (_, free, _) in extras.items()) + gone_count > 1
        and state.readings["extra-feeding"] == "same-species"
    ):
        return Note("feed.one-species/extra", "{player} has already chosen {fed} to feed.", **facts), cards
    return None, cards


def check_overpopulated(state: State, index: int) -> Note | None:
    """Return the violation if the species may not feed again because its own feeding made it overpopulate."""
    species = state.ring[index]
    if species.fed and species.overpopulated and state.readings["feeding-after-overpopulation"] == "no":
        text = "{name} overpopulated from its own feeding, so it feeds no more on this turn."
        return Note("overpopulation.ends-feeding", text, name=state.names[index])
    return None


def has_feeding_left(state: State, index: int) -> bool:
    """Return True if the count of feedings allows the species one more, whatever else forbids it."""
    return not all(another_feeding(state, index, kind)[0] for kind in KINDS)


def has_fed(state: State) -> bool:
    return bool(state.feeder_gone) or any(species.fed for species in state.ring)


def was_chosen(state: State, index: int) -> bool:
    """Whether a species has had the turn's feeding, and not just a free one."""
    fed = state.ring[index].fed
    return bool(fed) and len(fed) > _extras(state, index, fed)[1]


def unfit(state: State, index: int, kind: str) -> list[Note]:
    """What keeps a species from this kind of feeding, on anything."""
    name, notes = state.names[index], []
    value = stats.reckon(state, index, kind)
    if card := value.barred:
        futile = [
            Note(
                "cards.precedence" if other.is_scenario else "feed.cannot/other-icons",
                "{other} does not help.",
                other=other,
            )
            for other, _ in value.parts
        ]
        text, basis = "{name} has {card}, so cannot {kind}.", card.basis + futile
        notes += [
            Note(rule, text, name=name, card=card, kind=kind, basis=basis) for rule in ("feed.cannot", card.cites)
        ]
    if not stats.room(state, index, 1):
        capacity = stats.reckon(state, index, "capacity")
        text = "{name} has no empty space: it has {fish} fish, and its board holds {capacity}."
        facts = {"name": name, "fish": state.ring[index].fish, "capacity": capacity, "basis": capacity.basis}
        notes.append(Note("feed.needs-space", text, **facts))
    return notes


def bars(state: State, index: int, kind: str, source: Place) -> list[Note]:
    return unfit(state, index, kind) + out_of_reach(state, index, kind, source)


def out_of_reach(state: State, index: int, kind: str, source: Place) -> list[Note]:
    """What keeps a species from feeding on this source."""
    facts: dict[str, object] = {"name": state.names[index], "source": prose(state, source)}
    value = stats.reckon(state, index, kind)
    notes: list[Note] = []
    if kind == "forage" and source != REEF and not forage_right(state, index, source):
        return [Note("feed.forage", "{name} can forage only from the Reef, not from {source}.", **facts)]
    if kind == "attack":
        if not isinstance(source, int) or source == index:
            return [Note("feed.attack", "{name} can attack only another species, not {source}.", **facts)]
        guards, shell, _, _ = approach(state, index, source)
        notes += guards
        if shell.total >= value.total > 0:
            text = "{name} has attack {value}, and {source} has shell {shell}, so nothing would be taken."
            basis = value.basis + shell.basis
            if lethal := _find_lethal_card(state, kind, source):
                shell_note = Note("scenario.effect/shell", "{card} is taken not to get past a shell.", card=lethal)
                basis = [*basis, *stats.basis_of([lethal]), shell_note]
            numbers = {"value": value, "shell": shell, "basis": basis}
            notes += [Note(cites, text, **facts, **numbers) for cites in ("feed.needs-yield", "feed.shell")]
    if not value.total and not value.barred:
        notes.append(
            Note("feed.needs-yield", "{name} has {kind} {value}.", kind=kind, value=value, basis=value.basis, **facts)
        )
    has_fish = state.ring[source].fish if isinstance(source, int) else water.has_fish(state, source)
    if not has_fish and not _find_lethal_card(state, kind, source):
        notes.append(Note("feed.needs-yield", "{source} has no population.", **facts))
    return notes


def _find_lethal_card(state: State, kind: str, target: Place) -> Card | None:
    """Return the card under which `target` may be attacked with no population, if it has none."""
    if kind != "attack" or not isinstance(target, int):
        return None
    card = stats.flag(state, target, "dies if attacked when empty")
    return card if card and not state.ring[target].fish else None


def forage_right(state: State, index: int, source: Place) -> Card | None:
    """The card that lets a species forage somewhere other than the Reef."""
    if isinstance(source, int):
        return stats.flag(state, source, "feeds its neighbours") if source in state.neighbours(index) else None
    return stats.flag(state, index, "forages in the ocean") if source in OCEAN else None


def options(state: State) -> Iterator[Move]:
    for index in state.rows[state.turn]:
        for kind in KINDS:
            if another_feeding(state, index, kind)[0] or check_overpopulated(state, index) or unfit(state, index, kind):
                continue
            sources: list[Place] = (
                [REEF, *OCEAN, *state.neighbours(index)] if kind == "forage" else [*state.in_turn_order()]
            )
            for source in sources:
                if not out_of_reach(state, index, kind, source):
                    named = state.names[source] if isinstance(source, int) else source * (source != REEF)
                    yield Move(kind, state.names[index], named)


def is_spent(state: State) -> bool:
    """Whether the player has no feeding left, whatever there is to eat."""
    return not any(has_feeding_left(state, index) for index in state.rows[state.turn])


def may_feed_again(state: State) -> bool:
    row = state.rows[state.turn]
    return any(has_feeding_left(state, index) and not check_overpopulated(state, index) for index in row)


def may_skip(state: State) -> Note | None:
    if has_fed(state) or not (possible := next(options(state), None)) or state.readings["feeding"] == "optional":
        return None
    return Note("feed.required", "{player} has not fed, and could: `{move}`.", move=possible)


def _scores(state: State, index: int, kind: str) -> Card | None:
    return stats.flag(state, index, "scores its later attacks") if kind == "attack" in state.ring[index].fed else None


def _yield(state: State, index: int, kind: str, source: Place) -> tuple[int, int, str, list[Note]]:
    """What a feeding takes, what its icons alone would, how that comes about, and the cards behind it."""
    value = stats.reckon(state, index, kind)
    most, how, basis = value.total, f"{kind.capitalize()} {value}", value.basis
    if kind == "attack":
        shell = approach(state, index, int(source)).shell
        most, how, basis = most - shell.total, how + f" less shell {shell}" * bool(shell.total), basis + shell.basis
        for trait, rule in stats.effects(state, index, "takes at most"):
            if rule.amount < most:
                most, how, basis = (
                    rule.amount,
                    f"{how}, which {trait.card} caps at {rule.amount}",
                    basis + trait.card.basis,
                )
    fitting = most if _scores(state, index, kind) else stats.room(state, index, most)
    count = ledger.available(state, source, fitting)
    basis += stats.reckon(state, index, "capacity").basis
    how += f"; only {count} fit" if count == fitting < most else f"; only {count} to take" * (count < most)
    return count, most, how, basis


def ends(state: State, move: Move) -> tuple[int, Place]:
    return state.find(move.first), state.find(move.second) if move.second in state.names else move.second or REEF


def judge_feeding(case: Case) -> None:
    state, kind = case.state, case.move.verb
    index, source = ends(state, case.move)
    name = state.names[index]
    if source == REEF and kind == "forage":
        case.move = case.move._replace(second="")
    if state.ring[index].owner != case.player:
        case.refuse(Note("feed.one-species", "{name} is not one of {player}'s species.", name=name))
        return
    refusal, cards = another_feeding(state, index, kind)
    if case.refuse(refusal or check_overpopulated(state, index), *bars(state, index, kind, source)):
        return
    _add_repeat_grounds(case, index)
    for card in cards:
        case.allow(card.cites, "{card} gives one more feeding.", card=card, basis=card.basis)
    _give_grounds(case, index, kind, source)
    if case.move.amount is not None:
        judge_count(case, index, kind, source, case.move.amount)


def _add_repeat_grounds(case: Case, index: int) -> None:
    """Record why overpopulation does not stop a species that has already fed."""
    species, name = case.state.ring[index], case.state.names[index]
    if not species.fed:
        return
    if species.overpopulated is None:
        case.assumed.append(sentence(f"{name} is taken not to have overpopulated from its own feeding."))
    negation = "" if species.overpopulated else "not "
    text = "{name} has {negation}overpopulated from its own feeding."
    case.allow("overpopulation.ends-feeding", text, name=name, negation=negation)


def _give_grounds(case: Case, index: int, kind: str, source: Place) -> None:
    state = case.state
    value = stats.reckon(state, index, kind)
    facts = {"name": state.names[index], "source": prose(state, source), "kind": kind, "value": value}
    if lethal := _find_lethal_card(state, kind, source):
        text = "{card} lets {name} attack {source}, which has no population."
        case.allow(lethal.cites, text, card=lethal, basis=stats.basis_of([lethal]), **facts)
    else:
        case.allow(f"feed.{kind}", "{name} has {kind} {value}, and {source} has population.", **facts)
    if not value.parts:
        case.allow("feed.default-one", "{name} has no {kind} icon.", **facts)
    if kind == "forage" and (right := source != REEF and forage_right(state, index, source)):
        case.allow(
            right.cites, "{card} lets it forage from {source}.", card=right, basis=stats.basis_of([right]), **facts
        )
    if kind == "attack":
        _, shell, _, passed = approach(state, index, int(source))
        case.grounds += passed
        if shell.total:
            case.allow(
                "feed.shell", "{source} has shell {shell}.", shell=shell, basis=value.basis + shell.basis, **facts
            )
        for trait, _ in stats.effects(state, int(source), "cannot be attacked") if not passed else ():
            case.allow(
                trait.card.cites,
                "{card} does not protect {source} here.",
                card=trait.card,
                basis=trait.card.basis,
                **facts,
            )


def judge_count(case: Case, index: int, kind: str, source: Place, wanted: int) -> None:
    count, most, how, basis = _yield(case.state, index, kind, source)
    modest = kind == "forage" and stats.flag(case.state, index, "may forage less")
    facts = {"how": how, "count": count, "wanted": wanted, "basis": basis}
    if modest and 0 < wanted < count:
        case.allow(modest.cites, "{card} lets it take less.", card=modest, basis=modest.basis)
    elif wanted != count:
        cites = f"feed.{kind}" if wanted > most else "feed.full-amount"
        case.refuse(Note(cites, "{how}: the feeding takes {count}, not {wanted}.", **facts))


def survives(state: State, place: Place) -> list[Note]:
    if isinstance(place, int) and not span_of(state.ring[place].fish).high:
        text = "{name} has no population left, and stays until {owner} next ages."
        return [Note("age.only-then", text, name=state.names[place], owner=state.ring[place].owner)]
    return []


def feed(state: State, index: int, kind: str, source: Place, wanted: int | None, events: list[Note]) -> int:
    """Carry out a feeding. Return the feeder's index, which changes if the target goes extinct."""
    if lethal := _find_lethal_card(state, kind, source):
        return _attack_empty_species(state, index, int(source), lethal, events)
    count, _, how, basis = _yield(state, index, kind, source)
    count, scorer = wanted or count, _scores(state, index, kind)
    sink = state.ring[index].owner if scorer else index
    how, basis = (f"{how}; {scorer} scores it at once", basis + scorer.basis) if scorer else (how, basis)
    ignored = approach(state, index, int(source)).ignored if kind == "attack" else []
    ledger.transfer(state, events, "take", count, (source, sink), f"feed.{kind}", "{how}.", how=how, basis=basis)
    events += survives(state, source)
    if not scorer and not stats.room(state, index, 1):
        events.append(Note("feed.full-amount", "{name} must take all that fits, and is full.", name=state.names[index]))
        if immune := stats.flag(state, index, "never overpopulates"):
            text = "{card} keeps it from overpopulating."
            events.append(Note(immune.cites, text, card=immune, basis=stats.basis_of([immune])))
    state.gainers = ()
    if kind == "forage":
        announce(state, events, Event("forages", index, NOBODY, count))
    else:
        target = int(source)
        blows = Event("attacks", index, target, count), Event("is attacked", target, index, count)
        announce(state, events, *blows, ignoring=ignored)
    return index


def _attack_empty_species(state: State, index: int, target: int, card: Card, events: list[Note]) -> int:
    """The target goes extinct before any trait is triggered, so nothing fires for its being attacked."""
    if protector := stats.flag(state, target, "never goes extinct"):
        events.append(Note("cards.precedence", "{trait} overrides {scenario}.", trait=protector, scenario=card))
    else:
        aging.go_extinct(state, target, card.cites, "{name} is attacked with no population, and goes extinct.", events)
        index -= index > target
    state.gainers = ()
    announce(state, events, Event("attacks", index))
    return index


def apply_feeding(state: State, move: Move, events: list[Note]) -> None:
    index, source = ends(state, move)
    state.feeder = index = feed(state, index, move.verb, source, move.amount, events)
    species = state.ring[index]
    overpopulated = False if species.overpopulated is None else species.overpopulated
    state.change(index, fed=(*species.fed, move.verb), overpopulated=overpopulated)
