"""SVG elements. `paint` is one or more classes of art.css. Only `lettering` takes text from outside."""

import unicodedata

from django.utils.html import escape

WIDTH, HEIGHT = 640, 280
GROUND = 222  # where buildings stand
SMALLEST_LETTERS = 9


def path(paint: str, outline: str) -> str:
    return f'<path class="{paint}" d="{outline}"/>' if outline else ""


def line(paint: str, outline: str, width: float = 2) -> str:
    stroke = "" if width == 2 else f' stroke-width="{width}"'  # the stylesheet's default
    return f'<path class="ln {paint}"{stroke} d="{outline}"/>' if outline else ""


def block(x: int, y: int, width: int, height: int) -> str:
    """A rectangle's outline, so that many can share a path."""
    return f"M{x} {y}h{width}v{height}h-{width}z"


def box(paint: str, x: int, y: int, width: int, height: int, radius: int = 0) -> str:
    if not radius:
        return path(paint, block(x, y, width, height))
    return f'<rect class="{paint}" x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}"/>'


def disc(paint: str, x: float, y: float, radius: float) -> str:
    return f'<circle class="{paint}" cx="{x}" cy="{y}" r="{radius}"/>'


def dashes(paint: str, outline: str, width: float, pattern: str) -> str:
    """Rows of windows, stripes or rivets, at the cost of one line."""
    return f'<path class="ln cut {paint}" stroke-width="{width}" stroke-dasharray="{pattern}" d="{outline}"/>'


def group(paint: str, *parts: str) -> str:
    return f'<g class="{paint}">{"".join(parts)}</g>'


def at(x: int, y: int, *parts: str, scale: float = 1, turn: int = 0) -> str:
    moves = f"translate({x} {y})" + (f"scale({scale:.3g})" if scale != 1 else "") + (f"rotate({turn})" if turn else "")
    return f'<g transform="{moves}">{"".join(parts)}</g>'


def star(x: int, y: int, size: int) -> str:
    """The outline of a four-pointed sparkle."""
    s = size
    return f"M{x} {y - s}q0 {s} {s} {s}q-{s} 0-{s} {s}q0-{s}-{s}-{s}q{s} 0 {s}-{s}"


def letter_width(letter: str) -> float:
    """In ems of a bold sans-serif, roughly: `textLength` makes the browser meet the estimate."""
    if unicodedata.category(letter) in ("Mn", "Me", "Cf"):
        return 0
    if unicodedata.east_asian_width(letter) in "WF" or letter in "mwMW…":
        return 1
    if letter in " fijlrtI.,:;!'’-":
        return 0.36
    return 0.72 if letter.isupper() else 0.63


def lettering(paint: str, words: str, room: int, largest: int) -> tuple[str, int]:
    """One line centred on the origin, shrunk and then cut short to fit `room`, and the width that it takes."""
    most = room / SMALLEST_LETTERS
    ems = sum(map(letter_width, words))
    if ems > most:
        ems = letter_width("…")
        for end, letter in enumerate(words):
            if ems + letter_width(letter) > most:
                words = words[:end] + "…"
                break
            ems += letter_width(letter)
    size = min(largest, room / max(ems, 1))
    width = round(size * ems)
    fit = f'y="{size * 0.36:.1f}" font-size="{size:.1f}" textLength="{width}" lengthAdjust="spacingAndGlyphs"'
    return f'<text class="{paint}" {fit}>{escape(words)}</text>', width
