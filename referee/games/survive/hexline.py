"""What stands on one hex, or in a list of explorers, as a file spells it."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import combinations_with_replacement, groupby

from referee.core.counts import counted_item, plain_item, within_limit
from referee.core.errors import BadInput, quoted
from referee.core.words import NOTHING, Vocabulary, number, split_list
from referee.games.survive.pieces import (
    COLOURS,
    CREATURES,
    ENTERED,
    SEA,
    SWUM,
    TERRAINS,
    TILE,
    UNTYPED,
    Cell,
    Explorer,
    Explorers,
)
from referee.games.survive.vocabulary import BACK, COLOUR, EXPLORER, PASSENGER, SWIMMER, THING

_DETAIL = Vocabulary("detail", ["worth", SWUM])
_ABOARD = "Write `boat(red, blue)` for those aboard, and `boat, red` for a swimmer beside it."
_BRACKETS = str.maketrans("[]{}", "()()")


class Contents:
    """One hex line, read but not yet checked against the rules."""

    def __init__(self, text: str) -> None:
        self.terrain = self.back = ""
        self.explorers: Explorers = ()
        self.boats: list[Explorers] = []
        self.creatures: tuple[str, ...] = ()
        self.items = [re.sub(r" ?([()]) ?", r"\1", plain_item(item)) for item in split_list(text.translate(_BRACKETS))]
        self.gap: int | None = None
        """The first item that leaves a piece or the terrain unknown."""
        if not self.items:
            raise BadInput("Nothing is given for this hex.", "Write `sea`, what stands there, or `?`.")
        for index, item in enumerate(self.items):
            unknown = self._add(index, item)
            if unknown and self.gap is None:
                self.gap = index
            within_limit(len(self.explorers) + len(self.creatures) + sum(len(boat) + 1 for boat in self.boats))

    def _add(self, index: int, item: str) -> bool:
        """Take in one item, and say whether part of it is unknown. Its values are respelled for `without_secrets`."""
        if item == "?" or (item.startswith("? ") and THING.get(item[2:].split()[0])):
            self.items[index] = item if item == "?" else f"? {THING.read(item[2:])}"
            return True
        count, rest = counted_item(item)
        name, bracket, inside = rest.partition("(")
        if bracket and not inside.endswith(")"):
            raise BadInput(f"{quoted(item)} goes on after its bracket.", "Put a comma between pieces.")
        thing, inside = THING.get(name), inside[:-1]
        if thing == "boat":
            members = split_list(inside)
            if SWIMMER in _find_roles(inside) or (name.startswith("empty") and members and not NOTHING.get(inside)):
                raise BadInput(f"{quoted(item)} contradicts itself: those in the brackets are aboard.", _ABOARD)
            counted = [member for member in members if not _is_uncounted(member) and members != ["?"]]
            crew = read_explorers(", ".join(counted), unknown_colour=True)
            self.boats += [crew] * count
            if count == 1 and members:
                self.items[index] = f"boat({', '.join(map(_respelled, members))})"
            return counted != members or any(explorer.colour == "?" for explorer in crew)
        if thing in (SEA, TILE, *TERRAINS) and count == 1 and not (bracket and thing == SEA):
            self._set_terrain(thing or "")
            if COLOUR.get(counted_item(inside.partition(",")[0])[1]):
                raise BadInput(
                    "A tile's brackets hold its back.", f"Write `{thing}, {inside}` for those who stand on it."
                )
            self.back = BACK.read(inside) if inside not in ("", "?") else ""
        elif thing in CREATURES and not bracket:
            self.creatures += (thing or "",) * count
        elif NOTHING.get(item) and len(self.items) == 1:
            self.terrain = ""
        else:
            self.explorers += (_explorer(rest, THING.read),) * count
            self.items[index] = _respelled(item)
            if PASSENGER in (roles := _find_roles(rest)):
                raise BadInput(f"{quoted(item)} stands outside a boat's brackets.", _ABOARD)
            if SWIMMER in roles:
                self._set_terrain(SEA)
        return False

    def _set_terrain(self, terrain: str) -> None:
        if self.terrain and not self.terrain == terrain == SEA:
            raise BadInput(f"A hex cannot be both {self.terrain} and {terrain}.", "Keep one of them.")
        self.terrain = terrain

    @property
    def pieces(self) -> Counter[object]:
        """All that is known to be here, apart from the terrain."""
        crews = [("aboard", member) for boat in self.boats for member in boat if member.colour != "?"]
        return Counter([*self.explorers, *crews, *["boat"] * len(self.boats), *self.creatures])

    def guesses(self, on_island: bool, colours: tuple[str, ...], capacity: int) -> Iterator[str]:
        """The line with its first gap filled in, once for each kind of answer that a rule can tell apart."""
        assert self.gap is not None
        item = self.items[self.gap]
        for filling in dict.fromkeys(self._fillings(item, on_island, colours, capacity)):
            items = [*self.items[: self.gap], filling, *self.items[self.gap + 1 :]]
            yield ", ".join(filter(None, items)) or ("?" if on_island and item != "?" else SEA)

    def _fillings(self, item: str, on_island: bool, colours: tuple[str, ...], capacity: int) -> Iterator[str]:
        if item.startswith("? "):
            yield from ("", item[2:], *(f"{count} {item[2:]}" for count in range(2, capacity + 2)))
        elif item != "?":
            crew = split_list(item.partition("(")[2][:-1])
            if uncounted := next(filter(_is_uncounted, crew), None):
                crew.remove(uncounted)
                for count in range(capacity + 1):
                    yield f"boat({', '.join(crew + [uncounted[2:]] * count)})".removesuffix("()")
                return
            known = [member for member in crew if counted_item(member)[1] != "?"]
            seats = sum(counted_item(member)[0] for member in crew if member not in known)
            for size in range(capacity + 1) if crew == ["?"] else [seats]:
                for others in combinations_with_replacement(colours, min(size, capacity + 1)):
                    yield f"boat({', '.join([*known, *others])})".removesuffix("()")
        else:
            if self.terrain in ("", SEA):
                water = f"{SEA}, " if on_island and not self.terrain else ""
                crews = ["", *colours, *(f"{capacity} {colour}" for colour in colours)]
                boats = [f"boat({crew})".removesuffix("()") for crew in crews] + [f"boat, {c}" for c in colours]
                for pieces in ["", *([] if self.boats else boats), *CREATURES, *colours]:
                    yield f"{water}{pieces}".removesuffix(", ")
            if self.terrain != SEA and on_island and not (self.boats or self.creatures):
                grounds = [""] if self.terrain else TERRAINS
                yield from (f"{ground}, {pieces}".strip(", ") for pieces in ("", *colours) for ground in grounds)


def _find_roles(text: str) -> set[str | None]:
    return {EXPLORER.get(word) for word in re.findall(r"[a-z]+", text)}


def _respelled(item: str) -> str:
    """Explorers, with a value as `worth 5` however it was typed, and no brackets."""
    explorers = () if item.startswith("?") else read_explorers(item, unknown_colour=True)
    if not any(explorer.worth or "(" in item for explorer in explorers):
        return item
    return spell_explorers(explorers) + " swimmer" * ("swimmer" in item)


def without_secrets(line: str) -> str:
    """Some of a `Contents`' items, without explorers' values or the back of a tile."""
    return re.sub(r" worth \w+|(?<!boat)\([^)]*\)", "", line)


def _is_uncounted(member: str) -> bool:
    """As in `? blue`."""
    return member.startswith("? ") and bool(COLOUR.read(member[2:]))


def _explorer(text: str, read_word: Callable[[str], str] = COLOUR.read) -> Explorer:
    first, *words = re.sub(r"[()]|(?<=[a-z])(?=[0-9])", " ", text).split() or [text]
    colour = read_word(first if COLOUR.get(first) or THING.get(first) or not words else text)
    if colour not in COLOURS:
        hint = _ABOARD if colour == "boat" else "Put a comma between pieces."
        raise BadInput(f"{quoted(text)} cannot be read as one piece.", hint)
    rest = " ".join(word for word in words if not EXPLORER.get(word))
    if rest.isdigit():
        hint = f"Write `{number(rest)} {colour}` or `{colour} worth {number(rest)}`."
        raise BadInput(f"`{colour} {rest}` could be a count or a value.", hint)
    worth = re.search(r"\b(?:worth|value) (\S+)", rest)
    swum = (rest.replace(worth[0], "", 1) if worth else rest).strip()
    if swum not in ("", SWUM, "swam", ENTERED):
        word = swum.split()[0]
        hint = "Put a comma between pieces." if THING.get(word) or word.isdigit() else _DETAIL.suggest(word)
        hint = _ABOARD if "boat" in map(THING.get, swum.split()) else hint
        raise BadInput(f"{quoted(swum)} cannot follow `{colour}`.", hint)
    value = number(worth[1]) if worth and worth[1] != "?" else None
    # 0 stands for an unknown worth, so a typed 0 is kept apart, to be refused with the other wrong values.
    return Explorer(colour, -1 if value == 0 else value or 0, SWUM if swum == "swam" else swum)


def read_explorers(text: str, unknown_colour: bool = False) -> Explorers:
    found: list[Explorer] = []
    for item in [] if NOTHING.get(text) else split_list(text.translate(_BRACKETS)):
        count, rest = counted_item(item)
        found += [Explorer("?") if unknown_colour and rest == "?" else _explorer(rest)] * count
        within_limit(len(found))
    return tuple(found)


def spell_explorers(explorers: Explorers) -> str:
    """In their own order, since the one who came first moves first."""
    runs = [(explorer, len(list(run))) for explorer, run in groupby(explorers)]
    return ", ".join(
        " ".join(filter(None, [str(count) * (count > 1), e.colour, f"worth {e.worth}" * bool(e.worth), e.swum]))
        for e, count in runs
    )


@lru_cache(maxsize=4096)
def spell_cell(here: Cell, on_island: bool, back: str = "") -> str:
    terrain = here.terrain if on_island and here.terrain != UNTYPED else ""
    boat = "" if here.boat is None else f"boat({spell_explorers(here.boat)})".removesuffix("()")
    parts = [
        f"{terrain}({back})" if back and here.is_tile else terrain,
        boat,
        spell_explorers(here.explorers),
        *here.creatures,
    ]
    return ", ".join(filter(None, parts))
