"""The parts that every game's picture is made of. All words go through `text`, so they stay text."""

from collections.abc import Iterable
from html import escape
from textwrap import wrap

INK = "#12303f"
_MARGIN = 34
_LINE = 24


def at(x: float, y: float, drawing: str, scale: float = 1) -> str:
    return f'<g transform="translate({x:.1f} {y:.1f}) scale({scale:.2f})">{drawing}</g>'


def text(x: float, y: float, words: str, size: int, anchor: str = "middle", fill: str = INK, bold: bool = True) -> str:
    style = f'font-size="{size}" text-anchor="{anchor}" fill="{fill}"' + ' font-weight="bold"' * bold
    return f'<text x="{x:.0f}" y="{y:.0f}" {style}>{escape(words)}</text>'


def box(x: float, y: float, width: float, height: float, fill: str, edge: str = "none", corner: int = 8) -> str:
    size = f'x="{x:.0f}" y="{y:.0f}" width="{width:.0f}" height="{height:.0f}" rx="{corner}"'
    return f'<rect {size} fill="{fill}" stroke="{edge}" stroke-width="2"/>'


def picture(title: str, width: int, height: int, parts: Iterable[str], caption: Iterable[str]) -> str:
    """A file that needs no other: the drawing, with the caption's lines below it."""
    lines = [part for line in caption for part in wrap(line, (width - 2 * _MARGIN) * 10 // 87)]
    whole = height + _LINE * (len(lines) + 1)
    opening = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{whole}" viewBox="0 0 {width} {whole}" '
        'font-family="Helvetica, Arial, sans-serif" role="img">',
        f"<title>{escape(title)}</title>",
        box(0, 0, width, whole, "#fff", corner=0),
    ]
    words = (text(_MARGIN, height + _LINE * row, line, 16, "start", bold=False) for row, line in enumerate(lines, 1))
    return "\n".join([*opening, *parts, *words, "</svg>"]) + "\n"
