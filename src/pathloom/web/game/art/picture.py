"""What a scene shows, in numbers and in words."""

from dataclasses import dataclass, replace

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

PREMISES = {
    "software": (_("a garage"), _("a co-working room"), _("a small office"), _("an office block"), _("a tower")),
    "workshop": (_("a shed"), _("a workshop"), _("a small factory"), _("a factory"), _("a large factory")),
    "community": (_("a market stall"), _("a kiosk"), _("a hub"), _("a depot"), _("a regional depot")),
}
LOOKS = tuple(PREMISES)
MORALE = (_("Morale is low."), _("Morale is steady."), _("Morale is high."))
CROWD = (_("Few customers are about."), _("Some customers are about."), _("Customers crowd the street."))
QUALITY = (
    _("The product is a sketch."),
    _("The product is a prototype."),
    _("The product is well made."),
    _("The product gleams."),
)
POSTER, BILLBOARD, BALLOON = 0.05, 0.35, 0.7  # the marketing at which each appears
ADVERTS = (
    (POSTER, _("A poster advertises it.")),
    (BILLBOARD, _("A billboard advertises it.")),
    (BALLOON, _("A billboard and a balloon advertise it.")),
)


@dataclass(frozen=True)
class Picture:
    """`stage` runs from 0 to 4 and each float from 0 to 1. A value past an end is drawn as that end."""

    look: str
    name: str
    stage: int
    staff: int
    crowd: float
    morale: float
    quality: float
    marketing: float
    stock: float = 0
    partner: bool = False
    rivals: tuple[float, float] = (0.2, 0.2)  # the giant, the discounter
    closed: bool = False
    morale_known: bool = True


def bring_into_range(picture: Picture) -> Picture:
    def share(value: float) -> float:
        return min(value, 1) if value > 0 else 0

    return replace(
        picture,
        name=" ".join(picture.name.split()),
        stage=min(max(int(picture.stage), 0), 4),
        staff=max(int(picture.staff), 1),
        crowd=share(picture.crowd),
        morale=share(picture.morale),
        quality=share(picture.quality),
        marketing=share(picture.marketing),
        stock=share(picture.stock),
        rivals=(share(picture.rivals[0]), share(picture.rivals[1])),
    )


def tier(share: float, count: int) -> int:
    """Which of `count` equal bands a share falls in."""
    return min(int(share * count), count - 1)


def describe(picture: Picture) -> str:
    facts = {"name": picture.name, "premises": PREMISES[picture.look][picture.stage], "count": picture.staff}
    if picture.closed:
        return _("%(name)s has closed: %(premises)s with its shutters down, in the rain.") % facts
    opening = ngettext(
        "%(name)s: %(premises)s with %(count)s person at work.",
        "%(name)s: %(premises)s with %(count)s people at work.",
        picture.staff,
    )
    sentences = [
        opening % facts,
        *[MORALE[tier(picture.morale, 3)]] * picture.morale_known,
        CROWD[tier(picture.crowd, 3)],
        QUALITY[tier(picture.quality, 4)],
    ]
    sentences += [words for least, words in ADVERTS if picture.marketing >= least][-1:]
    if picture.stock:
        sentences.append(_("Crates of stock are piled up."))
    if picture.partner:
        sentences.append(_("A partner’s van is outside."))
    return " ".join(map(str, sentences))
