"""What a teacher changed in a theme herself, and how it outlasts the designer's working the theme out again."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from pathloom.engine.course import RelationKind
from pathloom.engine.themes.designing import Designer
from pathloom.engine.themes.theme import Reading, Step, Theme


@dataclass(frozen=True)
class Edits:
    """Steps go by `keyed_steps`. What she wrote for a step is kept while it is out, in case she brings it back."""

    product: str | None = None
    minutes: dict[str, int] = field(default_factory=dict)
    activities: dict[str, str] = field(default_factory=dict)
    orders: dict[str, list[str]] = field(default_factory=dict)  # by goal, since another goal is another path
    added: tuple[Reading, ...] = ()
    dropped: tuple[Reading, ...] = ()


def keyed_steps(path: Iterable[Step]) -> dict[str, Step]:
    visits: Counter[str] = Counter()
    keyed = {}
    for step in path:
        visits[step.topic] += 1
        keyed[f"{visits[step.topic]} {step.topic}"] = step
    return keyed


def reading_key(reading: Reading) -> str:
    return f"{reading.course} {reading.key}"


def apply_edits(theme: Theme, edits: Edits) -> Theme:
    steps = {
        key: replace(
            step, minutes=edits.minutes.get(key, step.minutes), activity=edits.activities.get(key, step.activity)
        )
        for key, step in keyed_steps(theme.path).items()
    }
    order = _woven(edits.orders.get(theme.brief.goal, []), list(steps))
    order.sort(key=lambda key: not steps[key].topic)  # the product stays last
    dropped = set(map(reading_key, edits.dropped))
    readings = {reading_key(each): each for each in (*theme.readings, *edits.added)}
    return replace(
        theme,
        product=theme.product if edits.product is None else edits.product,
        path=tuple(steps[key] for key in order),
        readings=tuple(each for key, each in readings.items() if key not in dropped),
    )


def move_step(theme: Theme, edits: Edits, key: str, by: int) -> Edits:
    order = list(keyed_steps(theme.path))
    if key not in order or not 0 <= (place := order.index(key) + by) < len(order):
        return edits
    order.remove(key)
    order.insert(place, key)
    return replace(edits, orders={**edits.orders, theme.brief.goal.value: order})


def rework(designer: Designer, theme: Theme, topics: Sequence[str]) -> Theme:
    """The theme over these topics, from the courses as they are now. A topic that has left them stays as it was."""
    live = [topic for topic in topics if topic in designer.atlas.topics]
    gone = set(topics) - set(live)
    old = _narrowed(theme, set(topics))
    if not live:
        return old
    new = designer.revise(designer.retitle(theme, live), live)
    if not gone:
        return new
    steps = {key: step for key, step in keyed_steps(old.path).items() if step.topic in gone}
    fresh = keyed_steps(new.path)
    order = _woven(list(fresh), [key for key in keyed_steps(old.path) if key in steps or key in fresh] + list(fresh))
    standards = {each.standard.key for each in new.standards}
    readings = set(map(reading_key, new.readings))
    return replace(
        new,
        concepts=(*new.concepts, *(each for each in old.concepts if each.id in gone)),
        links=(*new.links, *(each for each in old.links if gone & {each.head, each.tail})),
        path=tuple((steps | fresh)[key] for key in order),
        standards=(
            *new.standards,
            *(each for each in old.standards if gone & set(each.topics) and each.standard.key not in standards),
        ),
        readings=(
            *new.readings,
            *(each for each in old.readings if gone & set(each.topics) and reading_key(each) not in readings),
        ),
    )


def replan(designer: Designer, theme: Theme, edits: Edits) -> Theme:
    """Suggested activities name earlier steps and resources, so they are written again for her order and her choice."""
    theme = apply_edits(theme, edits)
    if any(member.id not in designer.atlas.topics for member in theme.concepts):
        return theme
    return apply_edits(designer.path(theme, theme.brief.goal, order=[step.topic for step in theme.path]), edits)


def out_of_order(theme: Theme) -> list[tuple[str, str]]:
    """The names of each concept that the path reaches before a prerequisite of it, and of that prerequisite."""
    names = {member.id: member.name for member in theme.concepts}
    order = [step.topic for step in theme.path if step.topic in names]
    return [
        (names[link.tail], names[link.head])
        for link in theme.links
        if link.kind is RelationKind.PREREQUISITE
        and {link.head, link.tail} <= set(order)
        and order.index(link.tail) < order.index(link.head)
    ]


def _narrowed(theme: Theme, topics: set[str]) -> Theme:
    out = {member.id for member in theme.concepts} - topics
    return replace(
        theme,
        concepts=tuple(each for each in theme.concepts if each.id not in out),
        links=tuple(each for each in theme.links if not out & {each.head, each.tail}),
        path=tuple(each for each in theme.path if each.topic not in out),
        standards=tuple(each for each in theme.standards if not set(each.topics) <= out),
        readings=tuple(each for each in theme.readings if not each.topics or not set(each.topics) <= out),
    )


def _woven(hers: list[str], suggested: list[str]) -> list[str]:
    """The suggested steps in her order. One that she has not placed follows the step that it was suggested after."""
    order = [key for key in hers if key in suggested]
    for place, key in enumerate(suggested):
        if key not in order:
            order.insert(order.index(suggested[place - 1]) + 1 if place else 0, key)
    return order
