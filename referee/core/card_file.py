"""Cards that a player describes once, in a file that a position's `cards:` line names."""

from pathlib import Path

from referee.core import document, files
from referee.core.document import Entry, Node
from referee.core.errors import BadInput, quoted
from referee.core.words import plain

SUFFIXES = (".yaml", ".yml", ".txt")


def opened(entry: Entry, folder: Path | None) -> Entry:
    """The `cards` line, with the file's lines in place of its name. A line that names no file is left as it is."""
    name = entry.node.scalar
    if not name.lower().endswith(SUFFIXES) or ": " in name:
        return entry
    if folder is None:
        raise BadInput("A card file cannot be opened from here.", "Put its lines under `cards:`.", entry.where)
    path = folder / name
    try:
        found = path.is_file()
    except OSError:
        found = False
    if not found:
        advice = "Give its path from the folder of the position file."
        raise BadInput(f"There is no card file {quoted(str(path))}.", advice, entry.where)
    return entry._replace(node=_cards(document.parse(files.read(str(path)), str(path))))


def _cards(root: Node) -> Node:
    """The cards may stand under a `cards:` of their own, as they would in a position."""
    lines = [line for line in root.entries() if plain(line.key) != "game"]
    if len(lines) == 1 and plain(lines[0].key) == "cards":
        return lines[0].node
    root.children = [child for child in root.children if plain(child.scalar) != "game"]
    return root
