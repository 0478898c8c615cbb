"""The seeds, features and scenarios that come with the referee."""

from pathlib import Path
from typing import Any

import yaml

_PACKAGE = Path(__file__).parent.parent
# A wheel holds the three folders inside the package; a checkout, beside it.
ROOT = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parent


def seed(game: str, name: str) -> Any:
    return yaml.load((ROOT / "seeds" / game / f"{name}.yaml").read_bytes(), yaml.CSafeLoader)


def features(game: str) -> list[Path]:
    return sorted((ROOT / "features" / game).glob("*.feature"))


def lessons(game: str) -> list[Path]:
    return sorted((ROOT / "scenarios" / game / "lessons").glob("*.yaml"))


def scenarios() -> dict[str, Path]:
    """Each shipped position by its name, such as `survive/crowded-boat`."""
    return {f"{path.parent.name}/{path.stem}": path for path in sorted((ROOT / "scenarios").glob("*/*.yaml"))}
