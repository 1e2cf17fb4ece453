"""What stands around the premises: the sign, the product, advertising, stock and vans."""

from django.utils.translation import gettext as _

from pathloom.web.game.art.picture import BALLOON, BILLBOARD, POSTER, tier
from pathloom.web.game.art.premises import Premises
from pathloom.web.game.art.shapes import GROUND, at, block, box, dashes, disc, group, lettering, line, path, star

HEART = "M0 7C-13-2-5-11 0-4 5-11 13-2 0 7"
HANDSHAKE = "M-2-5l-4-1-6 2v7l8 6h7l5-4 4-2v-7l-7-2H1l-5 5q2 3 5 0l7 6"
# A product's body, its face, and the lines on that.
PRODUCTS = {
    "software": (
        "M-9-38h18q3 0 3 3v32q0 3-3 3h-18q-3 0-3-3v-32q0-3 3-3",
        "M-9-34h18v27h-18z",
        "M-5-12v-4m5 4v-9m5 9v-15",
    ),
    "workshop": (
        "M-9 0q-6 0-6-6v-11h-5v-4h5v-3h30v3h5v4h-5v11q0 6-6 6zM-16-26q3-7 13-7v-2q0-3 3-3t3 3v2q10 0 13 7z",
        "M-10-19h20v14h-20z",
        "M-5-9q-2-2 0-3t0-3M0-9q-2-2 0-3t0-3M5-9q-2-2 0-3t0-3",
    ),
    "community": (
        "M-11 0v-6l3-2v-17l-3-2 6-5h10l6 5-3 2v17l3 2v6zM-7-31a7 9 0 0114 0h-2a5 7 0 00-10 0",
        "M-6-24h12v15h-12z",
        "M0-19v5",
    ),
}
SPARKLES = ((-19, -58, 8), (21, -44, 7), (14, -68, 6), (-23, -34, 5))
# Columns and rows of the pile, in the order in which crates arrive.
PILE = ((0, 0), (1, 0), (0, 1), (2, 0), (1, 1), (0, 2), (3, 0), (2, 1), (1, 2), (0, 3))


def sign(premises: Premises, name: str, closed: bool) -> str:
    x, y, room = premises.sign
    words, width = lettering("white", name, room - 16, 18)
    half = max(width // 2 + 9, 30)
    board = box("white", -half - 2, -14, 2 * half + 4, 28, 7) + box("livery", -half, -12, 2 * half, 24, 5)
    return at(x, y, board + words if closed else group("lit", board, words), turn=-5 if closed else 0)


def closed_notice() -> str:
    words, width = lettering("white", _("Closed"), 90, 16)
    return at(316, 192, group("lit", box("red", -width // 2 - 8, -12, width + 16, 24, 3), words), turn=6)


def product(look: str, quality: float) -> str:
    body, face, marks = PRODUCTS[look]
    match tier(quality, 4):
        case 0:
            return box("blue", -23, -43, 46, 45, 2) + at(0, -3, line("white", body + face + marks, 1.2), scale=0.9)
        case 1:
            tape = line("cream cut", "M-13-8l10 6M4-29l9 7", 4)
            return path("wood", body) + path("sand", face) + line("bark", marks, 2) + tape
        case _:
            return path("livery", body) + path("butter", face) + line("orange", marks, 3)


def showcase(look: str, x: int, quality: float) -> str:
    """The product on a plinth, whose five lamps light up with its quality."""
    gleams = tier(quality, 4) == 3
    sparkles = "".join(star(*each) for each in SPARKLES[: max(round((quality - 0.55) * 9), 0)])
    return at(
        x,
        GROUND + 6,
        group(
            "lit",
            disc("halo throb", 0, -42, 33) if gleams else "",
            path("cream", "M-22-17v-29a22 22 0 0144 0v29z") if tier(quality, 4) else "",
            at(0, -19, product(look, quality), scale=0.8 + 0.25 * quality),
            path("orange twinkle", sparkles),
        ),
        box("navy", -19, -16, 38, 16),
        box("gold" if gleams else "white", -22, -19, 44, 5, 2),
        dashes("slate", "M-16-7h32", 5, "5 1.75"),
        dashes("gold lit", f"M-16-7h{quality * 32:.0f}", 5, "5 1.75"),
    )


def advert(half_width: int, half_height: int) -> str:
    frame = box("white", -half_width - 3, -half_height - 3, 2 * half_width + 6, 2 * half_height + 6, 3)
    return frame + box("livery", -half_width, -half_height, 2 * half_width, 2 * half_height)


def spill(premises: Premises) -> str:
    """The light that the rooms throw on the street at night."""
    room = premises.rooms[0]
    return path("beam", f"M{room.x} {GROUND}h{room.width}l26 33h-{room.width + 52}z")


def billboard(marketing: float) -> str:
    if marketing < BILLBOARD:
        return ""
    face = advert(36, 19) + at(-19, 0, path("white", HEART), scale=1.4) + line("lemon", "M0-8h27M0 0h20", 4)
    face += line("white", "M0 9h12", 4)
    legs = line("steel", "M0 0v-74m-14 0l14 14 14-14", 4)
    return at(126, GROUND, legs, at(0, -92, group("lit", face)), scale=0.62 + 0.5 * marketing)


def balloon(marketing: float) -> str:
    if marketing < BALLOON:
        return ""
    return at(
        500,
        92,
        group(
            "float lamplit",
            line("slate", "M-8-12l4 12h8l4-12", 1),
            path("coral", "M-8-11C-42-40-22-66 0-66S42-40 8-11z"),
            path("cream", "M-4-11C-22-40-12-66 0-66S22-40 4-11z"),
            at(0, -42, path("livery", HEART)),
            box("wood", -6, -1, 12, 9, 2),
        ),
        scale=0.1 + marketing * 1.1,
    )


def posters(premises: Premises, marketing: float) -> str:
    """A board on the pavement, then a string of flags that lengthens."""
    if marketing < POSTER:
        return ""
    board = line("bark", "M-8 0l3-20M8 0l-3-20") + at(0, -20, group("lit", advert(9, 11), path("white", HEART)))
    pole, flags = premises.right + 76, min(int(marketing * 20) - 1, 7)
    if flags < 1:
        return at(premises.right - 2, GROUND + 16, board)
    dips = (1, 4, 6, 7, 6, 4, 1)
    pennants = [f"M{premises.right + 3 + 10 * n} {150 + dips[n]}h9l-4 10z" for n in range(flags)]
    bunting = line("slate", f"M{premises.right} 149q38 16 76 0M{pole} 147V{GROUND}", 1.3)
    bunting += group("lit", path("coral", "".join(pennants[::2])), path("gold", "".join(pennants[1::2])))
    return bunting + at(premises.right - 2, GROUND + 16, board)


def crates(x: int, stock: float) -> str:
    count = max(round(stock * len(PILE)), stock > 0)
    corners = [(x + 15 * column + 7 * row, GROUND - 8 - 13 * row) for column, row in PILE[:count]]
    boxes = path("crate lamplit", "".join(block(left, top, 14, 12) for left, top in corners))
    return boxes + line("cream cut", "".join(f"M{left + 7} {top}v5" for left, top in corners), 3)


def van(x: int, paint: str, emblem: str) -> str:
    parts = (
        path("beam", "M36-12l44-7v20z"),
        path(paint, "M-36-3v-27q0-4 4-4h46q4 0 6 3l8 12q8 1 8 7v9z"),
        path("ice", "M11-30h5l7 11h-12z"),
        line("shade cut", "M-36-6h72", 6),
        line("lemon lit", "M34-12h0", 4),
        at(-13, -21, emblem),
        line("ink", "M-21-2h0M20-2h0", 14),
        line("mist", "M-21-2h0M20-2h0", 6),
    )
    return at(x, 272, group("lamplit", *parts))


def own_van() -> str:
    return van(52, "livery", path("white", HEART))


def partner_van() -> str:
    return van(566, "plum", line("white", HANDSHAKE, 1.7))
