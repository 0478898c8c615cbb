"""Finds the readings under which a stored log is legal, where the file's own do not allow it."""

from collections.abc import Container, Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from referee.core.errors import BadInput, Unsettled
from referee.core.log_replay import LogEntry, Replay, replay_strictly, rule_on_entry
from referee.core.position import Position
from referee.core.readings import Watched, offered

Overrides = dict[str, str]
"""Reading values that replace the file's own, by reading name."""


def get_earlier_defaults(game: str, stated_names: Container[str]) -> Overrides:
    """Return an earlier release's defaults, without the readings in `stated_names`, which a file sets itself."""
    return {name: each.earlier for name, each in offered(game).items() if each.earlier and name not in stated_names}


def replay_log(start: Position, entries: Sequence[LogEntry], earlier_defaults: Overrides) -> Replay:
    """Replay `entries` from `start`. Readings are chosen separately for each segment between markers."""
    boundaries = [0, *(index for index, entry in enumerate(entries) if entry.follows_marker), len(entries)]
    position = start
    for first, end in pairwise(boundaries):
        replay = replay_strictly(position, entries[first:end])
        if replay.error:
            replay = _search_readings(position, entries[first:end], replay, earlier_defaults)
        if replay.error:
            return replay._replace(unplayed=[*replay.unplayed, *entries[end:]])
        position = replay.position
    return Replay(position)


def _search_readings(
    start: Position, entries: Sequence[LogEntry], strict_replay: Replay, earlier_defaults: Overrides
) -> Replay:
    """Return the replay of `entries` that gets furthest, with its position back under the readings of `start`."""
    # The referee logs only legal moves, so a dealt game that fails was most likely played by an earlier release.
    # All of that release's defaults are then needed for the same state, even those that forbid no move.
    if earlier_defaults and start.is_dealt():
        replay = _replay_with(start, entries, earlier_defaults)
        if not replay.error:
            return _restore_readings(replay)
    best, overrides = strict_replay, Overrides()
    while best.error:
        for candidate in _generate_candidates(start, entries, best, overrides, earlier_defaults):
            replay = _replay_with(start, entries, candidate)
            if len(replay.unplayed) < len(best.unplayed):
                best, overrides = replay, candidate
                break
        else:
            break
    return _restore_readings(best) if overrides else best


def _replay_with(start: Position, entries: Sequence[LogEntry], overrides: Overrides) -> Replay:
    return replay_strictly(start.replace_readings(Watched(start.readings.with_values(overrides))), entries)


def _restore_readings(replay: Replay) -> Replay:
    return replay._replace(position=replay.position.replace_readings(replay.position.readings))


def _generate_candidates(
    start: Position, entries: Sequence[LogEntry], failed: Replay, overrides: Overrides, earlier_defaults: Overrides
) -> Iterator[Overrides]:
    """Yield the overrides to try after `entries` under `overrides` gave `failed`, the smallest first."""
    changes = list(earlier_defaults.items())
    bundles = [overrides | earlier_defaults, earlier_defaults]
    # A move that depends on an unknown may well be legal as it stands, so no rival reading is supposed for it.
    if not isinstance(failed.error, Unsettled):
        rivals = [(reading.name, value) for reading, value in start.readings.rivals(start.readings.values)]
        changes += [change for change in rivals if change not in changes]
        bundles.append(overrides | start.readings.with_text("guide").get_differences(start.readings))
    changes = [change for change in changes if change not in overrides.items()]
    yield from _generate_direct_candidates(failed, overrides, changes)

    # A change may also allow an illegal move by leading the moves before it to another state. Where that state is
    # not known, each replay would enumerate the unknowns again, and two results could not be compared.
    played_entries = entries[: -len(failed.unplayed)]
    if played_entries and not isinstance(failed.error, Unsettled) and not failed.position.unsettled_moves():
        for candidate in [*(overrides | {name: value} for name, value in changes), *bundles]:
            replay = _replay_with(start, played_entries, candidate)
            if not replay.error and _has_other_state(replay.position, failed.position):
                yield candidate
    yield from (bundle for bundle in bundles if bundle and _try_failed_move(failed, bundle)[0])


def _generate_direct_candidates(
    failed: Replay, overrides: Overrides, changes: Sequence[tuple[str, str]]
) -> Iterator[Overrides]:
    """Yield `overrides` with one or two of `changes`, wherever that allows the failed move in the same state."""
    queue = [(overrides, _try_failed_move(failed, overrides)[1])]
    visited = [overrides]
    for base, consulted in queue:
        for candidate in (base | {name: value} for name, value in changes if name in consulted):
            if candidate in visited:
                continue
            visited.append(candidate)
            is_legal, consulted_next = _try_failed_move(failed, candidate)
            if is_legal:
                yield candidate
            elif base is overrides:
                queue.append((candidate, consulted_next))


def _try_failed_move(failed: Replay, overrides: Overrides) -> tuple[bool, set[str]]:
    """Return whether the first unplayed move is legal under `overrides`, and the readings that its ruling consults."""
    readings = Watched(failed.position.readings.with_values(overrides))
    with suppress(BadInput):
        ruling = rule_on_entry(failed.position.replace_readings(readings), failed.unplayed[0])
        return ruling.verdict == "legal", readings.consulted
    return False, readings.consulted


def _has_other_state(position: Position, other: Position) -> bool:
    """Return True if the last known states of two replays of one log differ, apart from their readings."""
    (state, unsettled_count), (other_state, other_count) = position.get_settled_state(), other.get_settled_state()
    return unsettled_count != other_count or position.game.write(state) != other.game.write(other_state)
