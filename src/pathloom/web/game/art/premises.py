"""The fifteen buildings, each cut open to show its rooms."""

from dataclasses import dataclass, replace
from functools import cache

from pathloom.web.game.art.shapes import GROUND, at, block, box, dashes, disc, group, line, path


@dataclass(frozen=True)
class Room:
    x: int
    floor: int
    width: int
    height: int


@dataclass(frozen=True)
class Premises:
    shell: str
    rooms: tuple[Room, ...]
    left: int
    right: int
    sign: tuple[int, int, int]  # centre x, centre y, greatest width
    trim: str = ""  # in front of the rooms


def storeys(x: int, width: int, count: int, height: int) -> tuple[Room, ...]:
    return tuple(Room(x, GROUND - 4 - level * (height + 4), width, height) for level in range(count))


def walls(paint: str, left: int, right: int, top: int) -> str:
    return box(paint, left, top, right - left, GROUND - top) + box("shade", left, top, right - left, 6)


def door(paint: str, x: int) -> str:
    return box(paint, x, GROUND - 34, 20, 34, 2) + box("glass", x + 4, GROUND - 30, 12, 14)


def awning(paint: str, x: int, y: int, stripes: int) -> str:
    def scallops(first: int) -> str:
        return "".join(f"M{x + 16 * n} {y}h16v9a8 6 0 01-16 0z" for n in range(first, stripes, 2))

    return path(paint, scallops(0)) + path("white", scallops(1))


def panels(x: int, y: int, count: int) -> str:
    """Solar panels that stand on the height `y`."""
    starts = range(x, x + 34 * count, 34)
    return (
        line("slate", "".join(f"M{n + 8} {y}v-5m16 0v5" for n in starts))
        + path("indigo", "".join(f"M{n} {y - 4}l6-16h29l-6 16z" for n in starts))
        + line("ice", "".join(f"M{n + 4} {y - 12}h27m-15-7l-6 14m16-14l-6 14" for n in starts), 0.7)
    )


def chimney(x: int, top: int, foot: int) -> str:
    smoke = disc("cloud puff", x, top - 6, 7) + disc("cloud puff late", x + 2, top - 6, 9)
    stack = line("brick cut", f"M{x} {top}V{foot}", 15) + dashes("cream", f"M{x} {top + 6}v20", 15, "6 7")
    return group("running", smoke) + stack + box("ink", x - 9, top - 2, 18, 4)


def sawtooth(x: int, y: int, teeth: int, width: int) -> str:
    roof = path("sea", f"M{x} {y}" + f"v-26l{width} 26" * teeth + "z")
    return roof + dashes("glass", f"M{x + 4} {y - 11}h{teeth * width - 8}", 10, f"6 2 6 {width - 14}")


def shrubs(x: int, y: int, length: int) -> str:
    leaves = "".join(f"M{x + n} {y - 8 - n % 4}h0" for n in range(5, length, 9))
    return line("green", leaves, 12) + box("wood", x - 2, y - 6, length + 4, 6)


def cat(x: int, y: int) -> str:
    """She came with the first premises and moves with the company."""
    body = path("orange", "M-5 0q-2-7 1-10v-8l3 2h3l3-2v8q3 3 1 10z") + line("orange wag", "M5-1q8 0 6-9", 2.2)
    return at(x, y, group("running", body, line("ink", "M-1.5-13h0m4 0h0", 1.5)))


def turbine(x: int, hub: int) -> str:
    blades = "".join(at(0, 0, path("white", "M0 0q-7-12 0-36 3 22 0 36"), turn=turn) for turn in (0, 120, 240))
    return line("white", f"M{x} {hub}V{GROUND}", 4) + at(x, hub, group("spin", blades), disc("steel", 0, 0, 3))


def software(stage: int) -> Premises:
    if stage == 0:
        shell = box("brick", 366, 100, 16, 34) + path("sand", "M240 222v-80l80-44 80 44v80z")
        shell += dashes("shade", "M320 146v76", 160, ".7 8")
        shell += line("shade", "M243 147l77-43 77 43", 6) + line("coral", "M232 144l88-48 88 48", 9)
        shell += disc("white", 320, 117, 8) + disc("glass", 320, 117, 6) + box("white", 248, 157, 144, 65)
        shutter = box("steel", 250, 159, 140, 8) + line("mist", "M251 163h138", 1)
        return Premises(shell, storeys(252, 136, 1, 56), 240, 400, (320, 142, 140), shutter)
    if stage == 1:
        shell = walls("brick", 222, 418, 92) + box("cream", 217, 86, 206, 8, 2) + shrubs(232, 86, 40)
        shell += dashes("cream", "M234 116h174", 28, "28 20") + dashes("glass", "M237 116h174", 22, "22 26")
        shell += dashes("cream", "M247 116h174", 22, "2 46") + door("sea", 392)
        return Premises(shell, storeys(230, 156, 1, 52), 222, 418, (320, 146, 186), awning("teal", 228, 160, 10))
    if stage == 2:
        shell = walls("sea", 208, 432, 112) + box("teal", 398, 100, 34, 122) + box("navy", 203, 107, 198, 7, 2)
        shell += dashes("glass", "M415 110v70", 18, "18 6") + door("navy", 405) + shrubs(208, 107, 22)
        return Premises(shell, storeys(215, 177, 2, 47), 208, 432, (312, 92, 168))
    if stage == 3:
        shell = walls("slate", 200, 440, 78) + box("indigo", 402, 58, 38, 164) + box("navy", 195, 73, 210, 7, 2)
        shell += dashes("glass", "M421 68v112", 22, "17 6") + door("navy", 411) + shrubs(199, 73, 22)
        shell += line("slate", "M421 58V36m-7 6h14m-11 6h8", 1.5)
        return Premises(shell, storeys(207, 189, 3, 42), 200, 440, (310, 58, 176))
    shell = box("blue", 192, 118, 256, 104) + box("indigo", 208, 66, 224, 156) + shrubs(192, 118, 14)
    shell += dashes("glass", "M200 126v90M440 126v90", 8, "12 6") + dashes("glass", "M215 74v144M425 74v144", 7, "12 6")
    shell += shrubs(434, 118, 14) + box("navy", 222, 32, 196, 190, 5) + line("slate", "M412 34V6", 2)
    shell += path("coral", "M413 6h18l-5 6 5 6h-18z")
    return Premises(shell, storeys(228, 184, 5, 32), 192, 448, (318, 21, 176))


def workshop(stage: int) -> Premises:
    if stage == 0:
        shell = line("slate", "M376 132v-26h8", 6) + path("wood", "M244 222v-98l152 10v88z")
        shell += dashes("shade", "M256 178h138", 88, "1.5 13") + line("sea", "M236 121l168 12", 8)
        return Premises(shell, storeys(254, 132, 1, 54), 244, 396, (320, 147, 136))
    if stage == 1:
        shell = chimney(392, 82, 120) + walls("brick", 220, 420, 132) + path("sea", "M210 134l28-36h164l28 36z")
        shell += dashes("glass", "M256 114h130", 14, "24 11") + door("sea", 394)
        return Premises(shell, storeys(228, 160, 1, 54), 220, 420, (320, 145, 186))
    if stage == 2:
        shell = chimney(418, 68, 120) + sawtooth(208, 102, 4, 48) + walls("brick", 208, 432, 102) + door("sea", 406)
        shell += dashes("glass", "M416 132v48", 16, "18 8")
        return Premises(shell, storeys(215, 185, 2, 42), 208, 432, (312, 114, 186))
    if stage == 3:
        shell = chimney(424, 42, 120) + sawtooth(196, 92, 4, 52) + walls("brick", 196, 444, 92)
        shell += box("steel", 416, 110, 36, 112, 14) + dashes("shade", "M434 128v90", 36, "2 20")
        return Premises(shell, storeys(203, 208, 2, 47), 196, 452, (308, 104, 196))
    shell = chimney(414, 30, 120) + chimney(438, 46, 120) + sawtooth(188, 66, 4, 53) + walls("brick", 188, 434, 66)
    shell += box("steel", 430, 96, 30, 126, 13) + dashes("shade", "M445 114v104", 30, "2 20")
    return Premises(shell, storeys(194, 232, 3, 38), 188, 460, (310, 79, 210))


def community(stage: int) -> Premises:
    if stage == 0:
        shell = line("bark", "M252 221v-96M388 221v-96", 5) + panels(302, 116, 1)
        return Premises(shell, storeys(255, 130, 1, 62), 248, 392, (320, 129, 140), awning("orange", 240, 146, 10))
    if stage == 1:
        shell = panels(250, 126, 4) + walls("teal", 224, 416, 128) + dashes("shade", "M230 178h184", 88, "3 8")
        shell += box("sea", 219, 124, 202, 6, 2) + door("orange", 391)
        return Premises(shell, storeys(231, 154, 1, 54), 224, 416, (320, 143, 180), awning("orange", 228, 157, 10))
    if stage == 2:
        shell = walls("gold", 210, 430, 102) + path("brick", "M200 104l22-28h196l22 28z") + panels(232, 98, 5)
        shell += door("sea", 403) + dashes("glass", "M413 134v44", 16, "16 9")
        return Premises(shell, storeys(217, 180, 2, 42), 210, 430, (312, 115, 186))
    if stage == 3:
        shell = turbine(438, 70) + panels(214, 78, 5) + walls("orange", 198, 442, 104)
        shell += path("sea", "M190 108l14-32h200l46 32z") + door("sea", 416) + disc("glass", 426, 140, 9)
        return Premises(shell, storeys(205, 205, 2, 50), 198, 442, (308, 93, 196))
    shell = turbine(446, 46) + panels(200, 56, 6) + walls("gold", 188, 452, 84)
    shell += path("sea", "M180 88l14-34h220l46 34z") + door("sea", 429) + dashes("glass", "M439 100v78", 14, "16 10")
    return Premises(shell, storeys(194, 232, 3, 39), 188, 452, (308, 71, 210))


# Where the cat sits at each stage.
PERCHES = {
    "software": ((374, 100), (392, 86), (414, 100), (434, 58), (200, 106)),
    "workshop": ((268, 120), (262, 98), (222, 84), (434, 110), (445, 96)),
    "community": ((256, 146), (234, 124), (410, 76), (392, 76), (409, 54)),
}


@cache
def build_premises(look: str, stage: int) -> Premises:
    premises = {"software": software, "workshop": workshop, "community": community}[look](stage)
    return replace(premises, trim=premises.trim + cat(*PERCHES[look][stage]))


def shutters(rooms: tuple[Room, ...]) -> str:
    outlines = "".join(block(room.x, room.floor - room.height, room.width, room.height) for room in rooms)
    slats = "".join(
        dashes("shade", f"M{room.x + room.width // 2} {room.floor}v-{room.height}", room.width, "1.5 4")
        for room in rooms
    )
    return path("steel", outlines) + slats
