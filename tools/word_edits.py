"""Insertions and deletions of a game's own words, for the fuzzer."""

import re
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages
from random import Random
from typing import NamedTuple

import yaml

from referee.core.words import Vocabulary, plain

NEGATIONS = ("no", "not")


class WordEdit(NamedTuple):
    word: str
    """The word that is inserted or deleted."""
    text: str
    suffix: str
    """The part of `text` after the edit."""


@cache
def list_vocabulary(game: str) -> list[str]:
    """Return the negations, and each word of each Vocabulary in the game's package."""
    package = import_module(f"referee.games.{game.replace('-', '_')}")
    modules = [import_module(module.name) for module in walk_packages(package.__path__, f"{package.__name__}.")]
    vocabularies = [value for module in modules for value in vars(module).values() if isinstance(value, Vocabulary)]
    words = {word for vocabulary in vocabularies for phrase in vocabulary.words for word in plain(phrase).split()}
    return sorted({*filter(str.isalpha, words), *NEGATIONS})


@cache
def _load_redundant_words() -> dict[str, dict[str, str]]:
    return dict(yaml.load(Path(__file__).with_name("redundant_words.yaml").read_bytes(), yaml.CBaseLoader))


def is_redundant(game: str, context: str, edit: WordEdit) -> bool:
    """Return whether the edited word is declared to add nothing in `context`: a move's verb or a position's key."""
    contexts = _load_redundant_words().get(game, {})
    entries = [entry for name in ("any", context) for entry in contexts.get(name, "").split(", ")]
    return edit.word in entries or (f"{edit.word} NAME" in entries and not edit.suffix.lstrip()[:1].isdigit())


def generate_word_edits(game: str, text: str, insertion_count: int, rng: Random) -> Iterator[WordEdit]:
    """Yield `text` with each vocabulary word deleted, and with random ones inserted. Repeated words are skipped."""
    vocabulary, words = list_vocabulary(game), list(re.finditer(r"[\w'-]+", text))
    stems = [part.removesuffix("s") for word in words for part in plain(word[0]).split()]
    for word in words:
        if word[0] in vocabulary and stems.count(word[0].removesuffix("s")) == 1 and len(words) > 1:
            suffix = text[word.end() :]
            yield WordEdit(word[0], " ".join(f"{text[: word.start()]}{suffix}".split()), suffix)
    new_words = [word for word in vocabulary if word.removesuffix("s") not in stems]
    for new_word in rng.sample(new_words, min(insertion_count, len(new_words))) if words else ():
        index = rng.choice([words[0].start(), *(word.end() for word in words)])
        padded = f"{new_word} " if index == words[0].start() else f" {new_word}"
        yield WordEdit(new_word, text[:index] + padded + text[index:], text[index:])
