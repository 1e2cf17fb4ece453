"""The staff in their rooms and the customers in the street. Each is a `use` of a figure that is defined once."""

from pathloom.web.game.art.premises import Room
from pathloom.web.game.art.shapes import at, block, box, disc, group, line, path

OUTFITS = 11  # the classes v0 to v10: skin, hair and shirt
HAIR = (
    "M-7-23a7 7.5 0 0114 0q-3-1-4-4-4 3-10 4",
    "M-8-15v-8a8 8 0 0116 0v8h-2v-8l-3-4q-4 3-9 4v8z",
    "M-7-22a4 4 0 01-1-6 5 5 0 015-4 5 5 0 016 0 5 5 0 015 4 4 4 0 01-1 6q0-5-7-5t-7 5",
    "M-7-23q0-6 4-7a3.4 3.4 0 116 0q4 1 4 7-5-1-7-4-2 3-7 4",
)
SEAT = 17  # the least width of a place at work, before scaling
SMALLEST_SCALE = 0.86
WALLS = {"software": ("ice", "butter", "blush"), "workshop": ("butter", "ice"), "community": ("butter", "mint")}
# Where customers stand, in order of arrival.
SPOTS = (356, 262, 296, 474, 388, 226, 116, 318, 500, 410, 244, 98, 336, 372, 278, 514, 206, 134)


def define_figures(key: str) -> str:
    body = (
        '<path d="M-6-6v-5a6 6 0 0112 0v5z"/>'
        '<path class="figure-legs" d="M-2.5-6v5m5-5v5"/>'
        '<path class="figure-skin" d="M0-29a7 7 0 10.01 0M-7-9a2 2 0 10.01 0M7-9a2 2 0 10.01 0"/>'
        '<path class="figure-eyes" d="M-2.6-22.2v.5m5.2-.5v.5"/>'
        '<path class="figure-cheeks" d="M-4.4-19.6h0m8.8 0h0"/>'
        '<path class="figure-glad" d="M-2.4-19.4a2.4 2.6 0 004.8 0z"/>'
        '<path class="figure-calm" d="M-1.8-18.6q1.8.6 3.6 0"/>'
        '<path class="figure-glum" d="M-1.8-17.6q1.8-1.8 3.6 0M-4-23.6l2.2-1m3.6 0l2.2 1"/>'
        '<path class="figure-sweat" d="M7.5-29q3.6 4.6 0 5t0-5"/>'
    )
    figures = "".join(
        f'<g id="{key}{n}"><use href="#{key}"/><path class="figure-hair" d="{hair}"/></g>'
        for n, hair in enumerate(HAIR)
    )
    return f'<defs><g id="{key}">{body}</g>{figures}</defs>'


def figure(key: str, number: int, x: int, mood: str) -> str:
    """People are dealt to floors in turn. Cycles of 7 and 11 keep a floor from having one hair style or shirt."""
    return f'<use href="#{key}{number % 7 % len(HAIR)}" x="{x}" class="v{number % OUTFITS}{mood}"/>'


def mood_of(number: int, morale: float) -> str:
    """Temperaments differ, so that faces turn one by one as morale moves."""
    felt = morale + ((number * 0.618 + 0.5) % 1 - 0.5) * 0.3
    return " glad" if felt > 2 / 3 else " glum" if felt < 1 / 3 else ""


def scale_of(room: Room, count: int) -> float:
    """People are as large as the ceiling and their number allow."""
    return min(room.height / 37, 1.35, room.width / (SEAT * max(count, 1) + 4))


def share_out(staff: int, rooms: tuple[Room, ...]) -> list[int]:
    """How many work in each room. Those for whom there is no seat are left out."""
    return [
        min(len(range(level, staff, len(rooms))), int(room.width / SMALLEST_SCALE / SEAT))
        for level, room in enumerate(rooms)
    ]


def furnishings(look: str, level: int, width: int) -> str:
    """A plant at one end and something on the wall at the other, swapping ends at each floor."""
    near, far = (9, width - 26) if level % 2 else (width - 9, 4)
    plant = path("green", f"M{near} -7q-9-5-7-14 6 2 7 9 0-10 7-12 2 11-7 17") + box("coral", near - 4, -7, 8, 7)
    if look == "software":
        return plant + box("white", far, -31, 22, 15) + line("coral", f"M{far + 3} -20l5-4 4 2 6-6", 1.3)
    if look == "workshop":
        return plant + box("tan", far, -31, 22, 15) + line("slate", f"M{far + 5} -28v9m-2-9h4m4 0v7m6-7v9", 1.6)
    return plant + line("wood", f"M{far} -20h22m-22 10h22") + line("orange", f"M{far + 4} -24v-2m7 0v2m7 0v-2", 4.5)


def workplaces(look: str, seats: list[int]) -> str:
    def each(outline: str) -> str:
        return "".join(f"M{x} {outline}" for x in seats)

    if not seats:
        return ""
    left, length = seats[0] - 11, seats[-1] - seats[0] + 22
    if look == "software":
        desk = line("wood", f"M{left} -6h{length}m-3 0v5M{left + 3} -6v5")
        return path("slate", each("-7h5l1-7h-12l1 7z")) + line("white", each("-11h0"), 1.8) + desk
    if look == "workshop":
        belt = line("slate", f"M{left + 2} -4h{length - 4}", 6) + line("mist belt", f"M{left + 2} -4h{length - 4}", 2.5)
        return line("crate cut", each("-7v-5"), 7) + belt
    counter = path("wood", block(left, -7, length, 7)) + line("bark", f"M{left} -7h{length}", 1.5)
    return path("indigo", each("-8h4l2-6h-9l-2 6z")) + counter


def workforce(key: str, look: str, rooms: tuple[Room, ...], staff: int, morale: float) -> str:
    drawn, counts = [], share_out(staff, rooms)
    for level, (room, count) in enumerate(zip(rooms, counts, strict=True)):
        scale = scale_of(room, counts[0])
        width = round(room.width / scale)
        pitch = min(26, (width - 4) / max(count, 1))
        seats = [round(width / 2 + (n - (count - 1) / 2) * pitch) for n in range(count)]
        numbers = range(level, staff, len(rooms))
        team = "".join(figure(key, n, x, mood_of(n, morale)) for n, x in zip(numbers, seats, strict=False))
        top = room.floor - room.height
        drawn += [
            box(WALLS[look][level % len(WALLS[look])], room.x, top, room.width, room.height),
            path("shade", block(room.x, top, room.width, 3) + block(room.x, room.floor - 5, room.width, 5)),
            at(
                room.x,
                room.floor,
                furnishings(look, level, width) if count * pitch < width - 30 else "",
                group("staff late" if level % 2 else "staff", team),
                workplaces(look, seats),
                scale=scale,
            ),
        ]
    if unseated := staff - sum(counts):
        more = f'<text class="white" y="4" font-size="11">+{unseated}</text>'
        drawn.append(at(rooms[0].x + rooms[0].width + 6, rooms[0].floor - 44, disc("navy", 0, 0, 14), more))
    return group("lit", *drawn)


def customers(key: str, crowd: float, quality: float) -> str:
    """Their faces follow the product's quality, and every third has bought something."""
    count = max(round(crowd * len(SPOTS)), crowd > 0)
    rows = []
    for row, feet in enumerate((248, 256)):
        present = [(n, SPOTS[n]) for n in range(1 - row, count, 2)]
        walkers = "".join(figure(key, n + 5, x, mood_of(n, 0.5 + quality / 2)) for n, x in present)
        bags = path("livery", "".join(block(x + 5, -7, 7, 7) for n, x in present if n % 3 == 0))
        shadows = line("shade", "".join(f"M{x - 5} 0h10" for _, x in present), 4)
        rows.append(at(0, feet, group("stroll late" if row else "stroll", shadows, walkers, bags)))
    return group("customers", *rows)
