"""The cast, as busts in a square of 100 that the stylesheet cuts round."""

from dataclasses import dataclass

from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from pathloom.web.game.art.shapes import box, disc, line, path


@dataclass(frozen=True)
class Character:
    colouring: str  # classes for the ground, the skin and the hair
    clothes: str
    hair: str
    behind: str = ""
    beard: str = ""  # under the mouth
    worn: str = ""  # over everything


def top(paint: str) -> str:
    return path(paint, "M12 100q1-22 28-25h20q27 3 28 25z") + path("skin", "M41 74a9 10 0 0018 0z")


def jacket(paint: str, shirt: str, tie: str = "") -> str:
    shape = path(paint, "M12 100q1-22 28-25h20q27 3 28 25z") + path(shirt, "M39 74h22l-5 26H44z")
    shape += path("skin", "M42 73h16l-8 10z") + path("shade", "M39 74l5 26-12-14 4-3-3-6zM61 74l-5 26 12-14-4-3 3-6z")
    return shape + (path(tie, "M50 82l4 3-2 3 3 12H45l3-12-2-3z") if tie else "")


def hair(outline: str) -> str:
    return path("hair", outline)


def round_glasses(paint: str) -> str:
    return line(paint, "M47 48a7 7 0 10-14 0 7 7 0 1014 0q3-2 6 0a7 7 0 1014 0 7 7 0 10-14 0", 1.6)


def square_glasses(paint: str) -> str:
    return line(paint, "M33 43h14v8q0 3-3 3h-8q-3 0-3-3zM53 43h14v8q0 3-3 3h-8q-3 0-3-3zM47 46h6", 1.7)


def earrings(paint: str) -> str:
    return line(paint, "M28 56h0M72 56h0", 4.5)


WRINKLES = line("crease", "M39 57q-2 3-1 6M61 57q2 3 1 6", 1)
CAST = {
    "mentor": Character(
        "on-lilac skin3 silver",
        jacket("plum", "cream") + line("gold", "M41 79q9 13 18 0", 2),
        hair("M28 48C23 14 77 14 72 48q-4-13-17-18-9 11-23 11z"),
        behind=disc("hair", 50, 17, 11) + line("shade", "M41 21q9-4 18 0", 2),
        worn=WRINKLES + round_glasses("red") + earrings("gold"),
    ),
    "cofounder": Character(
        "on-butter skin2 black",
        line("brick", "M35 76q15 16 30 0", 9) + top("orange") + line("white", "M43 86v9M57 86v7", 1.6),
        hair("M29 47q-6-14 1-21l-3-6 9 1q6-10 18-6l5-4 2 7q17 5 10 29l-4-12q-8 2-14-3-8 7-20 4z"),
    ),
    "engineer": Character(
        "on-mint skin5 black",
        top("teal") + line("ink", "M34 74q16 18 32 0", 3) + line("gold", "M34 73l2 6M66 73l-2 6", 8),
        hair("M29 46C24 14 76 14 71 46q-4-15-21-15T29 46") + line("gold", "M31 32q19-17 38 0", 4),
        behind=line("hair", "M30 42h0M29 29h0M38 20h0M50 17h0M62 20h0M71 29h0M70 42h0", 23),
        worn=earrings("white"),
    ),
    "seller": Character(
        "on-ice skin1 ginger",
        jacket("blue", "white"),
        hair("M29 47q-5-19 5-24 6-13 26-9 12 2 9 11 6 7 2 22l-5-15q-16 5-31-1z"),
        worn=line("crease", "M35 55h0m3 2h0m3-2h0M59 55h0m3 2h0m3-2h0", 1.4),
    ),
    "accountant": Character(
        "on-blush skin3 black",
        top("navy") + path("teal", "M30 56q20 28 40 0l5 20Q56 100 27 80z") + line("shade", "M35 80q18 8 33-7", 2),
        path("teal", "M25 54C18 6 82 6 75 54l-5 2q2-26-20-27-22 1-20 27z") + line("sea", "M35 35q15-11 30 0", 3),
        behind=path("teal", "M25 50h50v26H27z"),
        worn=square_glasses("ink"),
    ),
    "investor": Character(
        "on-ice skin2 black",
        jacket("red", "ink"),
        hair("M26 60C16 6 84 6 74 60l-5 2q2-18-9-31-10 9-29 11v20z") + line("mist", "M57 24q-8 9-22 12", 1.6),
        behind=hair("M26 44h48l2 25q-26 7-52 0z"),
        worn=line("white", "M31 60h0M69 60h0", 4),
    ),
    "banker": Character(
        "on-mint skin5 silver",
        jacket("navy", "white", "gold"),
        hair("M29 48q-3-13 4-19l1 14zM71 48q3-13-4-19l-1 14z") + line("shine", "M42 28q6-3 12-2", 2),
        beard=hair("M29 51q5 8 11 7 10-5 20 0 6 1 11-7 0 24-21 24T29 51") + box("skin", 41, 58, 18, 10, 5),
    ),
    "customer": Character(
        "on-blush skin4 brown",
        top("green") + line("cream", "M22 88h56M17 96h66", 3),
        hair("M29 48l-1-13h44l-1 13-5-11H34z")
        + path("gold", "M28 33c0-27 44-27 44 0z")
        + box("orange", 26, 27, 48, 9, 4),
        beard=path("shade", "M30 54q6 5 11 3 9-3 18 0 5 2 11-3-3 18-20 18T30 54"),
    ),
    "supplier": Character(
        "on-butter skin1 blond",
        top("coral")
        + path("navy", "M33 77h5v12h24V77h5v23H33z")
        + line("gold", "M36 91h0M64 91h0", 3)
        + line("hair", "M71 60h0m2 7h0m1 7h0m0 7h0m-1 6h0", 9),
        hair("M28 54C20 10 80 10 72 54q-4-14-10-20-14 8-30 6z") + line("sea", "M33 33q17-15 34 0", 4),
        worn=WRINKLES,
    ),
    "lawyer": Character(
        "on-lilac skin4 black",
        jacket("slate", "ice", "red"),
        hair("M29 47C21 12 79 12 71 47l-5-14q-14 2-24-4l-8 5z") + line("mist", "M30 44l1-6M70 44l-1-6", 2.5),
        worn=hair("M41 59q4-5 9-3 5-2 9 3-5 1-9-1-4 2-9 1") + square_glasses("bark"),
    ),
    "journalist": Character(
        "on-mint skin2 auburn",
        jacket("gold", "white") + line("blue", "M42 77l8 11 8-11", 1.6) + box("blue", 45, 86, 10, 9, 1),
        hair("M27 54C18 8 82 8 73 54q-6-12-20-24-8 12-22 14z"),
        behind=line("hair", "M30 40h0M27 54h0M29 68h0M70 40h0M73 54h0M71 68h0M40 66h20", 19),
    ),
    "rival": Character(
        "on-steel skin1 brown",
        path("ink", "M12 100q1-22 28-25h20q27 3 28 25z") + box("ink", 39, 70, 22, 12, 3),
        hair("M29 47q-4-18 3-24 16-15 42-8-1 5-4 8 4 9 1 24l-5-16q-10 0-16 3-6-3-16-3z")
        + line("shine", "M38 25q12-8 26-6", 1.5),
    ),
}
EYES = line("ink", "M40 47.5v1.5M60 47.5v1.5", 4.6) + line("white", "M41 47h0M61 47h0", 1.5)
MOODS = {
    "calm": EYES + line("brow", "M36 41q4-2 8-1M64 41q-4-2-8-1") + line("lips", "M44 61q6 4 12 0"),
    "happy": line("ink", "M36.5 49q3.5-5 7 0M56.5 49q3.5-5 7 0", 2.2)
    + line("brow", "M36 40q4-3 8-1M64 40q-4-3-8-1")
    + path("lips", "M42 59h16a8 8.5 0 01-16 0")
    + path("white", "M43.5 59.5h13l-1 2.7h-11z"),
    "worried": EYES
    + line("brow", "M35 42q5 0 9-4M65 42q-5 0-9-4")
    + line("lips", "M45 64q5-4 10 0")
    + path("drop", "M69 34q7 9 0 10-7-1 0-10"),
}
NECK = box("skin", 42, 62, 16, 16) + path("shade", "M42 66h16v7q-8 5-16 0z")
HEAD = line("skin", "M29 50h0M71 50h0", 8) + path("skin", "M29 44c0-29 42-29 42 0v5c0 31-42 31-42 0z")
CHEEKS_AND_NOSE = line("cheek", "M36 56h1M63 56h1", 7) + line("crease", "M48 54.5q2 2 4 0", 1.6)


def draw_portrait(who: str, mood: str = "calm", size: str = "") -> SafeString:
    """`size` is "small", "large" or nothing. It is decoration: print the name beside it."""
    one = CAST[who]
    parts = (one.behind, NECK, one.clothes, HEAD, one.beard, CHEEKS_AND_NOSE, one.hair, MOODS[mood], one.worn)
    return format_html(
        '<svg class="portrait drawn {} {}" viewBox="4 4 92 92" aria-hidden="true">{}</svg>',
        one.colouring,
        size,
        mark_safe("".join(parts)),
    )
