"""A company in its street, painted from back to front."""

import secrets

from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from pathloom.web.game.art import backdrop, people, props
from pathloom.web.game.art.picture import Picture, bring_into_range, describe
from pathloom.web.game.art.premises import Premises, build_premises, shutters
from pathloom.web.game.art.shapes import HEIGHT, WIDTH


def draw_scene(picture: Picture) -> SafeString:
    picture = bring_into_range(picture)
    premises = build_premises(picture.look, picture.stage)
    company = shut_down(picture, premises) if picture.closed else at_work(picture, premises)
    return format_html(
        '<svg class="company-scene drawn look-{}{}" viewBox="0 0 {} {}" role="img" aria-label="{}">{}</svg>',
        picture.look,
        " shut" if picture.closed else "",
        WIDTH,
        HEIGHT,
        describe(picture),
        mark_safe("".join(surroundings(picture, premises) + company)),
    )


def surroundings(picture: Picture, premises: Premises) -> list[str]:
    if picture.look == "community":
        distance = backdrop.village(0 if picture.closed else picture.crowd)
    else:
        distance = backdrop.city() if picture.look == "software" else backdrop.foothills()
    return [
        backdrop.sky(picture.closed),
        distance,
        backdrop.giant(picture.rivals[0]),
        backdrop.street(picture.look),
        backdrop.discounter(picture.rivals[1]),
        backdrop.tree(premises.right + 34, 1.3) if picture.stage < 2 else "",
        backdrop.tree(premises.left - 76) if picture.stage < 2 else "",
        backdrop.lamps() if picture.look != "community" else "",
    ]


def at_work(picture: Picture, premises: Premises) -> list[str]:
    key = "f" + secrets.token_hex(3)  # ids must differ between the scenes of a page, even equal ones
    return [
        people.define_figures(key),
        props.balloon(picture.marketing),
        props.billboard(picture.marketing),
        props.spill(premises),
        premises.shell,
        people.workforce(key, picture.look, premises.rooms, picture.staff, picture.morale),
        premises.trim,
        props.sign(premises, picture.name, closed=False),
        props.showcase(picture.look, premises.left - 29, picture.quality),
        props.crates(premises.right + 12, picture.stock),
        props.posters(premises, picture.marketing),
        people.customers(key, picture.crowd, picture.quality),
        props.own_van() if picture.look != "software" and picture.stage > 1 else "",
        props.partner_van() if picture.partner else "",
    ]


def shut_down(picture: Picture, premises: Premises) -> list[str]:
    return [
        premises.shell,
        shutters(premises.rooms),
        premises.trim,
        props.sign(premises, picture.name, closed=True),
        props.closed_notice(),
        props.crates(premises.right + 12, picture.stock),
        backdrop.rain(),
    ]
