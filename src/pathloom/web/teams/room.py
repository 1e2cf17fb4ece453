"""The parts of a member's page that change as her teammates act."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil
from typing import Any

from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from pathloom.engine.venture.motions import carried, for_segment
from pathloom.engine.venture.plans import LEVERS, NO_CHOICE
from pathloom.engine.venture.roles import LEAD_OF, card_name, open_areas, role_name
from pathloom.engine.venture.scenario import Area
from pathloom.engine.venture.telling import Teller, area_name
from pathloom.translation import comma_list
from pathloom.web.game.api import ICONS, why_held
from pathloom.web.teams.cards import cards_for, hidden_cards
from pathloom.web.teams.models import Member
from pathloom.web.teams.table import Table, stamp_of
from pathloom.web.teams.wording import message_text, motion_text

MESSAGES_SHOWN = 60


@dataclass(frozen=True)
class Stand:
    """One proposal, and all who are behind it."""

    text: str
    names: list[str]
    seat: int
    carried: bool
    hers: bool


@dataclass(frozen=True)
class Line:
    area: Area
    name: str
    icon: str
    stands: list[Stand]  # the carried one first
    standing: str = ""
    lead: str = ""
    allowed: bool = False
    own: bool = False
    on_screen: bool = False


def room_of(table: Table, me: Member, language: str) -> dict[str, Any]:
    """For team.js. When `layout` changes, the game's own parts are out of date, and the page loads again."""
    play, team, teller = table.play, table.team, Teller(table.play.scenario, language, table.play.name)
    playing = not play.finished and not why_held(play, table.now)
    names = {member.seat: member.enrolment.user.name for member in table.members}
    messages = list(team.messages.select_related("enrolment__user").order_by("-pk")[:MESSAGES_SHOWN])
    context = {
        "me": me,
        "team": team,
        "playing": playing,
        "members": [_member(table, each) for each in table.members],
        "said": [(each, message_text(each)) for each in reversed(messages)],
    }
    shown, layout, mine, plan = ["members", "messages"], [team.pk, play.name, why_held(play, table.now)], {}, {}
    if playing:
        shown += ["cards", "plan", "call", "ready"]
        mine = {lever: x for motion in table.motions_of(me) for lever, x in motion.values.items()}
        plan = vars(table.plan_of(me)) | {"choice": NO_CHOICE}
        context |= {
            "cards": cards_for(table, me, teller),
            "lines": list(_lines(table, me, teller, names)),
            "must_vote": table.must_vote(me),
            "short": table.shortfall and teller.money(table.shortfall),
            "ready": table.is_ready(me),
            "changed": me.agreed is not None,
            "waiting": [names[each.seat] for each in table.present if each != me and not table.is_ready(each)],
            "caller": next((names[each.seat] for each in table.members if each.enrolment_id == team.caller_id), ""),
        }
        layout += [*sorted(table.cards_of(me)), *table.areas_of(me), segment_assumed(table, me)]
    return {
        "stamp": stamp_of(team, table.members, table.now),
        "played": play.turns,
        "layout": "|".join(map(str, layout)),
        "plan": "|".join(map(str, plan.values())),
        "mine": mine,
        "seconds": team.deadline and playing and max(ceil((team.deadline - table.now).total_seconds()), 0),
        "parts": {name: render_to_string(f"teams/parts/{name}.html", context) for name in shown},
    }


def segment_assumed(table: Table, me: Member) -> str:
    """The one that her price or order is for, where it is a teammate who chooses it."""
    areas = table.areas_of(me)
    follows = Area.MARKET not in areas and not {Area.PRICE, Area.STOCK, Area.BUILD}.isdisjoint(areas)
    return str(table.plan.segment) if follows else ""


def _member(table: Table, member: Member) -> dict[str, Any]:
    playing, present = not table.play.finished, member in table.present
    if not present:
        state = "plain", _("Away")
    elif playing and table.is_ready(member):
        state = "good", _("Ready")
    else:
        state = "info", _("Proposed") if playing and table.motions_of(member) else _("Here")
    return {
        "member": member,
        "name": member.enrolment.user.name,
        "roles": comma_list(map(role_name, table.roles[member.seat])),
        "tone": state[0],
        "state": state[1],
        "left": [(role, card_name(role)) for role in hidden_cards(table, member)] if not present else [],
    }


def _lines(table: Table, me: Member, teller: Teller, names: dict[int, str]) -> Iterator[Line]:
    position, plan, winners = table.position, table.plan, carried(table.motions)

    def stands(area: Area) -> list[Stand]:
        seats: dict[str, list[int]] = {}
        for motion in (each for each in table.motions if each.area is area):
            if position.dilemma and area is Area.DILEMMA:
                text = teller.say(position.dilemma.choices[int(motion.values["choice"])].text)
            else:
                text = motion_text(teller, area, for_segment(position, motion.values, motion.segment, plan.segment))
            seats.setdefault(text, []).append(motion.seat)
        found = [
            Stand(text, [names[seat] for seat in behind], behind[0], winners[area].seat in behind, me.seat in behind)
            for text, behind in seats.items()
        ]
        return sorted(found, key=lambda each: not each.carried)

    if position.dilemma:
        votes = [] if table.must_vote(me) else stands(Area.DILEMMA)
        yield Line(Area.DILEMMA, area_name(Area.DILEMMA), ICONS[Area.DILEMMA], votes)
    for area in open_areas(position.scenario, table.number):
        yield Line(
            area,
            area_name(area),
            ICONS[area],
            stands(area),
            standing=motion_text(teller, area, {lever: getattr(plan, lever) for lever in LEVERS[area]}),
            lead=names[table.holder(LEAD_OF[area]).seat],
            allowed=area in table.allowed_areas(me),
            own=area in table.own_areas(me),
            on_screen=area in table.areas_of(me),
        )
