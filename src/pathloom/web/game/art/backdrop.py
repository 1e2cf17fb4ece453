"""The sky, the town or the hills, the rivals, and the street."""

from pathloom.web.game.art.shapes import GROUND, WIDTH, at, block, box, dashes, disc, group, line, path, star

CLOUD = "h58a11 11 0 00-8-19 17 17 0 00-31-5 13 13 0 00-19 24"
STARS = ((30, 22), (104, 48), (168, 14), (214, 58), (268, 12), (402, 18), (446, 62), (520, 14), (618, 78), (612, 16))
# Homes in the order in which they get their lights.
HOMES = (
    *((522, 160), (100, 176), (560, 146), (484, 180), (598, 138), (132, 190), (626, 156), (176, 166)),
    *((520, 196), (104, 204)),
)


def sky(closed: bool) -> str:
    if closed:
        return at(0, 0, path("storm drift", "".join(f"M{x} {24 + x % 9}{CLOUD}" for x in range(-10, 300, 48))), scale=2)
    return "".join(
        [
            group("by-day", disc("shine", 572, 44, 31), disc("lemon", 572, 44, 21)),
            group(
                "by-night lit",
                path("cream", "M574 24a19 19 0 1017 27 16 16 0 01-17-27"),
                line("white twinkle", "".join(f"M{x} {y}h0" for x, y in STARS), 2.2),
                path("lemon", star(142, 30, 4) + star(478, 38, 4)),
            ),
            path("cloud drift", f"M96 62{CLOUD}M520 84{CLOUD}"),
            at(400, 36, path("cloud drift late", f"M0 0{CLOUD}"), scale=0.7),
            line("slate by-day drift late", "M186 40q5-4 8 1 3-5 8-1M206 30q4-3 6 1 2-4 6-1", 1.3),
        ]
    )


def tree(x: int, scale: float = 1) -> str:
    crown = path("green", "M-11-18a11 11 0 01-4-20 15 15 0 0130 0 11 11 0 01-4 20z") + disc("lime", -5, -39, 7)
    return at(x, GROUND, crown, line("bark", "M0 0v-28m0 9l6-6", 3), scale=scale)


def city() -> str:
    far = "M0 222V150h40v-30h50v22h22v-44h34v56h24v-24h44v40h50v-22h60v30h50v-18h40V118"
    far += "h36v30h20V96h14V84h10v12h14v60h26v-30h42v20h30v-36h34"
    near = "M0 222v-44h96v-14h40v22h26v-26h48v36h210v-30h44v16h30v-26h38v30h108v36z"
    panes = "M104 174h28M104 186h28M170 170h36M170 182h36M428 176h32M502 166h28M502 178h28M119 110h24M119 122h24"
    return path("far", far + "v112z") + path("near", near) + dashes("pane", panes + "M478 108h26M478 132h26", 5, "4 6")


def foothills() -> str:
    firs = ((100, 190), (122, 184), (146, 190), (472, 188), (494, 180), (518, 184))
    return "".join(
        [
            path("far", "M0 222v-70l60-34 40 22 52-46 80 74 180-6 76-62 56 50 36-22 60 44v50z"),
            path("cloud", "M152 94l22 20-13-3-9 8-8-8-12 1zM488 100l21 19-13-3-8 7-8-7-14 2z"),
            path("meadow", "M0 222v-34q120-30 260 6t250-18q70-12 130 6v40z"),
            path("pine", "".join(f"M{x} {y}h9l-6-11h4l-7-14-7 14h4l-6 11z" for x, y in firs)),
        ]
    )


def village(served: float) -> str:
    """The share `served` of the homes have a panel on the roof and a light in the window."""
    lit = HOMES[: round(served * len(HOMES))]
    return "".join(
        [
            path("far", "M0 222v-96q70-34 170 10t270 4 200-36v118z"),
            path("meadow", "M0 222v-72q80-16 190 14t250 10q110-44 200-46v94z"),
            line("glow", "".join(f"M{x} {y - 5}h0" for x, y in lit), 34),
            path("cream", "".join(block(x - 10, y - 12, 20, 13) for x, y in HOMES)),
            path("brick", "".join(f"M{x - 13} {y - 11}l5-9h16l5 9z" for x, y in HOMES)),
            line("slate cut", "".join(f"M{x - 4} {y - 5}h8" for x, y in HOMES[len(lit) :]), 6),
            line("gold lit cut", "".join(f"M{x - 4} {y - 5}h8" for x, y in lit), 6),
            path("blue", "".join(f"M{x - 8} {y - 14}l3-8h11l3 8z" for x, y in lit)),
        ]
    )


def giant(strength: float) -> str:
    height, width = 66 + round(strength * 124), 42 + round(strength * 20)
    top, left = GROUND - height, 48 - width // 2
    panes = "".join(f"M{x} {GROUND - 6}V{top + 34}" for x in range(left + 8, left + width - 4, 9))
    return "".join(
        [
            line("steel", f"M{left + width - 8} {top}v-20", 1.5),
            disc("red lit twinkle", left + width - 8, top - 20, 2),
            path("giant", f"M{left} {GROUND}V{top + 10}l{width}-16V{GROUND}z"),
            dashes("mirror", panes, 5, "9 3"),
            path("shade", f"M{left + width - 10} {GROUND}V{top - 3}l10-3V{GROUND}z"),
            line("white lit", f"M46 {top + 12}l8 8-8 8-8-8z", 2.5),
        ]
    )


def discounter(strength: float) -> str:
    burst = "M0-17l4 6 7-3v7l7 3-5 5 3 7-7 1-2 7-7-4-6 5-2-8-8-1 4-7-5-5 7-3v-7l7 3z"
    per_cent = line("white", "M-4 6l8-12", 2) + line("white", "M-4-4h0M4 4h0", 4.5)
    upstairs = box("pink", -30, -66, 60, 26) + dashes("glass", "M-24-53h50", 11, "12 6") if strength > 0.5 else ""
    return at(
        592,
        GROUND,
        upstairs,
        box("lemon", -38, -42, 76, 42),
        path("glass", block(-32, -22, 38, 16) + block(14, -22, 16, 22)),
        dashes("red", "M-28-13h32", 8, "7 4"),
        box("white", -41, -36, 82, 11),
        dashes("magenta", "M-41-30h82", 12, "7.45"),
        box("magenta", -40, -45, 80, 4),
        at(0, -80 if upstairs else -58, group("lit throb", path("red", burst), per_cent)),
        scale=0.62 + 0.53 * strength,
    )


def street(look: str) -> str:
    bushes = line("pine", "M4 220h0m14-3h0m70 3h0m14-2h0M514 219h0m14-2h0m104 2h0", 20)
    if look == "community":
        road = path("tan", "M0 280v-22q160-6 320 0t320-2v24z") + dashes("sand", "M10 270h640", 2, "6 31 14 43")
        return bushes + box("lime", 0, GROUND - 2, WIDTH, 12) + path("sand", "M0 280v-50q320-16 640 0v50z") + road
    return "".join(
        [
            bushes,
            box("paving", 0, GROUND, WIDTH, 36),
            dashes("shade", "M14 241h640", 30, ".7 39"),
            box("lime", 0, GROUND - 1, WIDTH, 5),
            box("slate", 0, 257, WIDTH, 23),
            box("mist", 0, 255, WIDTH, 4),
            dashes("mist", "M8 271h640", 2, "20 18"),
        ]
    )


def lamps() -> str:
    return "".join(
        [
            path("beam", "M84 186h8l22 62H62zM537 186h8l22 62h-52z"),
            line("navy", "M80 240v-54q0-9 8-6M549 240v-54q0-9-8-6", 2),
            line("glass", "M88 186h0M541 186h0", 6),
            path("navy", "M82 185a6 6 0 0112 0zM535 185a6 6 0 0112 0z"),
        ]
    )


def rain() -> str:
    streaks = "".join(f"M{x} -{40 + x * 7 % 37}l-70 380" for x in range(10, 720, 19))
    puddles = line("steel", "M120 244h46m-26 5h44M420 242h50m-66 5h40", 5)
    return puddles + dashes("white rain", streaks, 1, "11 37")
