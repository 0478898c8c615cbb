"""From a file's hex lines to the board."""

from functools import lru_cache
from typing import cast

from referee.core.document import Entry
from referee.core.errors import BadInput, quoted
from referee.core.game import Defect
from referee.core.notes import Note
from referee.core.sheet import Sheet, keyed, repeated
from referee.core.unknown import Answer, Question, Unknown
from referee.games.survive.board import ISLAND, looks_like_hex, read_hex
from referee.games.survive.hexline import Contents, without_secrets
from referee.games.survive.pieces import SEA, TILE, UNTYPED, Cell, bare, cell
from referee.games.survive.state import State

MOST_ANSWERS = 6
"""Past this many, a ruling shows only some."""


# A file is read again for each answer to a question, and most of its lines are the same each time.
_contents = lru_cache(maxsize=4096)(Contents)


def read_board(state: State, sheet: Sheet, where: dict[str, str]) -> list[Defect]:
    """Fill in the state's board, and in `where` the line of each hex."""
    if not state.complete:
        state.board |= dict.fromkeys(ISLAND, bare(UNTYPED))
    inside = sheet.under("board")
    outside = dict.fromkeys(entry for key in filter(looks_like_hex, sheet) for entry in sheet[key])
    defects = []
    for place, entries in keyed([*inside, *outside], _read_key, open_ended=bool).items():
        first, *others = sorted(entries, key=lambda entry: entry.given)
        contents = first.read(_contents)
        for entry in others:
            # A slot with no terrain says nothing of being open, so under `board` a second line is a slip.
            may_answer = entry.given or entry in outside
            entry = _with_secrets(state, place, contents, entry)
            contents = _answered(contents, entry, first, may_answer and place in ISLAND and not state.complete)
        where[place] = [first, *others][-1].where
        state.board[place] = _cell(state, place, contents, where[place])
        if len(contents.boats) > 1:
            note = Note("boat.one-per-hex", "{place} has {count:boat}.", place=place, count=len(contents.boats))
            defects.append(Defect(where[place], note, "Move one to another hex."))
    return defects


def _read_key(text: str) -> str:
    if text.replace(" ", "").isalpha():
        hint = "Under `board`, each line starts with one, such as `C4`. Other keys are not indented."
        raise BadInput(f"{quoted(text)} is not a hex.", hint)
    return read_hex(text)


def _afloat(contents: Contents) -> bool:
    return bool(contents.boats or contents.creatures or any(explorer.swum for explorer in contents.explorers))


def _with_secrets(state: State, place: str, earlier: Contents, entry: Entry) -> Entry:
    """Everybody reads a question's answers, so they leave out the hex's secrets. One that is picked keeps them."""
    typed = ", ".join(earlier.items)
    if earlier.gap is None or typed == without_secrets(typed):
        return entry
    guesses = earlier.guesses(place in ISLAND, state.seats.colours, int(state.readings["boat-capacity"]))
    answer = entry.read(_contents).items
    return next((entry.part(guess) for guess in guesses if _contents(without_secrets(guess)).items == answer), entry)


def _answered(earlier: Contents, entry: Entry, first: Entry, terrain_is_open: bool) -> Contents:
    """A second line for a hex fills in what the first left open or, if it is given, replaces it."""
    later = entry.read(_contents)
    untyped = not earlier.terrain and ("?" in earlier.items or (terrain_is_open and not _afloat(earlier)))
    if (untyped or earlier.terrain == TILE) and later.terrain and len(later.items) == 1 and not later.explorers:
        back = f"({earlier.back})" if earlier.back and not later.back and later.terrain != SEA else ""
        pieces = [item for item in earlier.items if item != "?" and not _contents(item).terrain]
        if entry.given or earlier.terrain != TILE or later.terrain not in (SEA, TILE):
            return entry.read(lambda _: _contents(", ".join([later.items[0] + back, *pieces])))
    keeps_all = (
        earlier.pieces <= later.pieces and earlier.terrain in ("", later.terrain) and earlier.back in ("", later.back)
    )
    if not entry.given and (earlier.gap is None or not keeps_all):
        raise repeated(entry, first)
    return later


def _cell(state: State, place: str, contents: Contents, where: str) -> Cell:
    terrain = contents.terrain or SEA
    if not contents.terrain and place in ISLAND:
        if _afloat(contents):
            state.taken_as_sea += () if state.complete else (place,)
        elif not contents.explorers and contents.gap is None:
            raise BadInput(f"An empty {place} could be sea or a tile.", "Write `sea`, or its terrain.", where)
        elif not state.complete or contents.gap is not None:
            terrain = UNTYPED
    if contents.back:
        state.backs[place] = contents.back
    boat = contents.boats[0] if contents.boats else None
    known = cell(terrain, contents.explorers, boat, tuple(sorted(contents.creatures)))
    if contents.gap is None:
        return known
    state.vague += (place,)
    question = _question(place, contents, state.seats.colours, int(state.readings["boat-capacity"]))
    return cast(Cell, Unknown(question, ", ".join(contents.items), known))


@lru_cache(maxsize=256)
def _question(place: str, contents: Contents, colours: tuple[str, ...], capacity: int) -> Question:
    guesses = map(without_secrets, contents.guesses(place in ISLAND, colours, capacity))
    answers = [Answer(guess, f"{place}: {guess}") for guess in guesses]
    anything = contents.gap is not None and contents.items[contents.gap] == "?"
    text = f"What is on {place}?" if anything else f"Who or what is the `?` on {place}?"
    return Question(text, answers, samples=anything or len(answers) > MOST_ANSWERS)
