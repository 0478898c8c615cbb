"""Making YAML read a text as its writer meant it. Every line keeps its number."""

import re
import unicodedata

import yaml

from referee.core.errors import quoted

# YAML reads a bare `?` as syntax, so it travels through the parser as its full-width twin.
_MARK = "\N{FULLWIDTH QUESTION MARK}"
_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("\u2018\u2019", "'")
    | dict.fromkeys("\u201c\u201d", '"')
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | dict.fromkeys("\x85\u2028\u2029\f\v", " ")
    | dict.fromkeys("\u060c\u3001", ",")
    | dict.fromkeys("\ufeff\u200b\u2060\xad\x1a", "")
    | dict.fromkeys("\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069", "")  # Bidi controls.
)
NAME_CHARACTER = r"(?>[\w'-]|[^\x00-\x7f\uff1f])"
"""A pattern for one character of a player's name. `re` has no class for combining marks, so it accepts non-ASCII."""
_KEY = rf"[^\W\d_](?:{NAME_CHARACTER}| ){{0,80}}+:"
_FENCE = re.compile(r"^ *```\w* *$", re.MULTILINE)
_BULLET = re.compile(r"^( *)(?:-(?=[^\W\d_])|[*\u2022] |[0-9]{1,4}[.)] )", re.MULTILINE)
_TIGHT_COLON = re.compile(rf"((?:^ *(?:- +)?|[,{{\[] ?){_KEY})(?=\S)", re.MULTILINE)
_KEY_AND_VALUE = re.compile(rf"^( *(?:- +)?{_KEY} +)([^\s\[{{#&*!].*?)(?= #|$)", re.MULTILINE)


def tidy(text: str) -> str:
    """Undo what keyboards and word processors do to plain text."""
    # NFKC would turn an acute accent, which some keyboards give for an apostrophe, into a space and a combining mark.
    return unicodedata.normalize("NFKC", text.replace("\xb4", "'")).translate(_TYPOGRAPHY)


def mend(text: str) -> str:
    text = re.sub(r"\r\n?", "\n", tidy(text)).expandtabs(2).replace("?", _MARK)
    return _TIGHT_COLON.sub(r"\1 ", _BULLET.sub(r"\1- ", _FENCE.sub("", text)))


def restore(text: str) -> str:
    return text.replace(_MARK, "?").strip()


def quote_values(text: str) -> str:
    """For a text that YAML refuses: quote each value that has a colon, a dash or a stray quote in it."""

    def quote(line: re.Match[str]) -> str:
        value = line[2].rstrip()
        if value[0] in "'\"" and (value[-1] == value[0] or value.count(value[0]) == 1):
            return line[0]
        trap = ": " in value or value.startswith(("- ", "'", '"'))
        return line[1] + "'" + value.replace("'", "''") + "'" if trap else line[0]

    return _KEY_AND_VALUE.sub(quote, text)


def diagnose(error: yaml.MarkedYAMLError, text: str) -> tuple[int, str, str]:
    """The line at fault, the cause and a suggestion, in a player's words."""
    problem, context = error.problem or "", error.context or ""
    lines = text.split("\n")
    unclosed = "flow" in context or "quoted" in context
    mark = error.context_mark if unclosed or "expected ':'" in problem else error.problem_mark
    index = min(mark.line if mark else 0, len(lines) - 1)
    open_quotes = [n for n in range(index) if re.search(r"[:-] \"[^\"]*$", lines[n])]
    if open_quotes or unclosed:
        index = open_quotes[0] if open_quotes else index
        cause, suggestion = "opens a bracket or a quote that is not closed", "Close it."
    elif "expected ':'" in problem or (index and "mapping values" in problem and _is_bare(lines[index - 1])):
        index -= "mapping values" in problem
        cause, suggestion = "names nothing", "Put a colon after the name, or `- ` before each move of a log."
    elif "alias" in context or "anchor" in context:
        cause, suggestion = "starts a YAML alias, which is not accepted", "Write the value out in full."
    else:
        cause = "does not fit the lines around it"
        suggestion = "Give each `name: value` or `- move` a line of its own, indented like the lines beside it."
    return index + 1, f"{quoted(restore(lines[index]))} {cause}.", suggestion


def _is_bare(line: str) -> bool:
    return bool(line.strip()) and ":" not in line and not line.lstrip().startswith(("-", "#"))
