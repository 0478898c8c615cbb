"""A position as a form: a row for each line, with words to pick for it. `seeds/<game>/form.yaml` lays it out."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from referee.core import shipped
from referee.core.errors import BadInput
from referee.core.game import Fields, HasCards
from referee.core.position import Position
from referee.core.words import split_list
from referee.games import find_game
from referee.table import paths


class Picker(NamedTuple):
    label: str
    options: list[str]
    many: bool
    """A pick is added to the others. Otherwise it takes the place of one of the same options."""
    inside: str
    """The word in whose brackets the picks go."""
    replaces: list[str]
    """Patterns for the words that stand for nothing picked yet."""


class Row(NamedTuple):
    section: str
    label: str
    path: paths.Path
    items: list[str]
    pickers: list[Picker]
    part: tuple[int, int] | None
    """For a row that is one place in a comma list: which, and of how many."""


@cache
def _layout(game: str) -> dict[str, Any]:
    return dict(shipped.seed(game, "form"))


@cache
def _options(game: str, spelled: str) -> list[str]:
    """`{kind}` stands for the cards of that kind, and `{0-9}` for each number."""
    played = find_game(game)
    if span := re.search(r"\{(\d+)-(\d+)\}", spelled):
        return [spelled.replace(span[0], str(n)) for n in range(int(span[1]), int(span[2]) + 1)]
    if spelled.startswith("{") and isinstance(played, HasCards):
        return sorted(card.name.lower().replace("-", " ") for card in played.card_texts() if card.kind == spelled[1:-1])
    return [spelled]


def _picker(game: str, name: str) -> Picker:
    entry = _layout(game)["pickers"][name]
    options = [option for spelled in entry["options"] for option in _options(game, str(spelled))]
    replaces = [r"\?", "none", "empty", *entry.get("replaces", ())]
    return Picker(entry.get("label", name), options, entry.get("many", False), entry.get("inside", ""), replaces)


def rows(position: Position) -> Iterator[Row]:
    game, fields = position.game.name, position.fields()
    for entry in _layout(game)["rows"]:
        for player in position.players if "PLAYER" in entry["path"] else [""]:
            path = [player if step == "PLAYER" else step for step in entry["path"]]
            pickers, value = [_picker(game, name) for name in entry["pick"]], paths.get(fields, path)
            section, label = player or entry.get("section", "The table"), entry["label"].replace("PLAYER", player)
            if most := entry.get("lines"):
                lines = value if isinstance(value, list) else []
                for index, line in enumerate([*lines, ""][:most]):
                    yield Row(section, f"{label}{index + 1}", [*path, index], split_list(line), pickers, None)
            elif count := entry.get("parts"):
                for index, item in enumerate([*split_list(value or ""), *["?"] * count][:count]):
                    yield Row(section, f"{label}{index + 1}", path, [item] * (item != "?"), pickers, (index, count))
            elif keys := entry.get("keys"):
                for key in keys:
                    yield Row(section, key, [*path, key], split_list(paths.get(value, [key]) or ""), pickers, None)
            else:
                yield Row(section, label, path, [i for i in split_list(value or "") if i != "?"], pickers, None)


def _row(position: Position, number: int) -> Row:
    found = [*rows(position)]
    if not 0 <= number < len(found):
        raise BadInput("The form has no such row.", "Load the page again.")
    return found[number]


def _with(position: Position, row: Row, items: list[str]) -> Fields:
    fields = position.fields()
    if row.part:
        index, count = row.part
        whole = [*split_list(paths.get(fields, row.path) or ""), *["?"] * count][:count]
        items = [*whole[:index], *(items or ["?"]), *whole[index + 1 :]]
    return paths.replaced(fields, row.path, ", ".join(items))  # type: ignore[no-any-return]


def picked(position: Position, number: int, picker: int, option: str) -> Fields:
    row = _row(position, number)
    if not 0 <= picker < len(row.pickers) or option not in (chosen := row.pickers[picker]).options:
        raise BadInput("That is not on the form.", "Load the page again.")
    items = [item for item in row.items if not any(re.fullmatch(gone, item) for gone in chosen.replaces)]
    if chosen.inside:
        held = [item for item in items if item.startswith(f"{chosen.inside}(")]
        earlier = split_list(held[0].partition("(")[2][:-1]) if held and chosen.many else []
        items = [*(item for item in items if item not in held), f"{chosen.inside}({', '.join([*earlier, option])})"]
    elif chosen.many:
        items = [*items, option]
    else:
        alike = {_shape(each) for each in chosen.options}
        items = [option] if len(row.pickers) == 1 else [option, *(i for i in items if _shape(i) not in alike)]
    return _with(position, row, items)


def _shape(item: str) -> str:
    return re.sub(r"\d+( to \d+| or more)?", "N", item)


def dropped(position: Position, number: int, item: int) -> Fields:
    row = _row(position, number)
    return _with(position, row, [each for index, each in enumerate(row.items) if index != item])
