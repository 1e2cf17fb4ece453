"""What each member's browser is sent."""

import re
from dataclasses import replace

import pytest
from django.urls import reverse
from django.utils import timezone

from pathloom.engine.venture.roles import Role
from pathloom.engine.venture.scenario import Area
from pathloom.formats.scenarios import turn_from_json, turn_to_json
from pathloom.web.game.api import Desk, Game, Live, Move
from pathloom.web.teams import seats
from pathloom.web.teams.api import move_student, play_team_turn, propose, read_table, say, share_card
from tests.web.school import client_of
from tests.web.teams.teaming import seated, skip_to, team_game, thrifty


class Device:
    def __init__(self, member):
        self.member, self.client = member, client_of(member.enrolment)

    @property
    def table(self):
        return read_table(self.member.team_id, timezone.now())

    def url(self, route, *more):
        return reverse(f"teams:{route}", args=[self.member.enrolment.klass_id, self.member.game_id, *more])

    def page(self, route="table", *more):
        return self.client.get(self.url(route, *more), follow=True).text

    def room(self, **fields):
        return self.client.post(self.url("room"), {"turn": self.table.number, **fields}).json()

    def act(self, do, action=None, **levers):
        action = action or self.action()
        return self.client.post(action, {"do": do, "turn": self.table.number, **levers}).json()

    def action(self):
        return re.search(r'id="g-plan"[^>]* action="([^"]+)"', self.page())[1]

    def vote(self):
        return {"choice": offered[0]} if (offered := self.table.position.offered) else {}

    def everything(self):
        """All that she can be sent in this turn, less what differs from one request to the next."""
        Desk.objects.filter(verdicts__isnull=True).delete()
        replies = [self.page(), self.page("report", self.table.play.turns), self.room()["parts"], self.act("draft")]
        replies.append(self.client.get(reverse("game:home", args=[self.member.enrolment.klass_id])).text)
        return re.sub(r'name="csrfmiddlewaretoken" value="\w+"|"stamp": "\w+"|( id="|#)\w+', "", str(replies))


@pytest.fixture
def five(school):
    now = timezone.now()
    return [Device(each) for each in seated(team_game(school.klass, now), now, 5)]


def reach(devices, number):
    skip_to([each.member for each in devices], number, timezone.now())
    return devices[0].table.number


def rewrite_last_turn(change):
    move = Move.objects.latest("number")
    move.data = turn_to_json(change(turn_from_json(move.data)))
    move.save()


def other_findings(signal):
    def change(turn):
        moved = [replace(each, readings=(4.0, 4.0)) if each.signal == signal else each for each in turn.findings]
        return replace(turn, findings=tuple(moved))

    return change


@pytest.mark.parametrize(("role", "signal"), [(Role.PRODUCT, "interviews"), (Role.MARKETING, "experiment")])
def test_findings_change_nothing_that_the_others_are_sent_until_the_card_is_shared(five, role, signal):
    chief, holder, now = five[0], five[list(Role).index(role)], timezone.now()
    curious = {five[3].member.enrolment_id: lambda at: replace(thrifty(at), interviews=9, experiment=1)}
    play_team_turn(chief.member.team, curious, now=now)
    for each in five:
        each.room()
    before = [each.everything() for each in (chief, holder)]
    rewrite_last_turn(other_findings(signal))
    assert [each.everything() == was for each, was in zip((chief, holder), before, strict=True)] == [True, False]
    ranges = re.findall(r'class="g-is"[^>]+', chief.page())
    share_card(holder.member, 2, role, now=timezone.now())
    assert re.findall(r'class="g-is"[^>]+', chief.page()) != ranges


@pytest.mark.parametrize(
    ("role", "secrets"),
    [
        (Role.FINANCE, ["Balance sheet", "Where your cash is heading", "Investors value us", "Runway", " created"]),
        (Role.PEOPLE, ["Morale is", ", staff "]),
        (Role.CHIEF, ["strength out of 100", "News</b>"]),
    ],
)
def test_a_card_is_on_its_holders_pages_alone_until_she_shares_it(five, role, secrets):
    number, holder, other = (
        reach(five, five[0].table.play.scenario.opens[Area.EQUITY]),
        five[list(Role).index(role)],
        five[1],
    )
    holder.room()

    def found(device):
        sent = device.everything()
        return [each for each in secrets if each in sent]

    assert (found(holder), found(other)) == (secrets, [])
    share_card(holder.member, number, role, now=timezone.now())
    assert found(other) == secrets


def test_the_votes_stay_hidden_until_she_has_cast_hers(five):
    while not five[0].table.position.offered:
        reach(five, five[0].table.number + 1)
    table, sent = five[0].table, []
    for each in five:
        each.room()
    for choice in table.position.offered[:2]:
        propose(five[0].member, table.number, {"choice": choice}, now=timezone.now())
        sent.append(five[4].everything())
    assert sent[0] == sent[1] and "Ada</span>" not in five[4].room()["parts"]["plan"]
    propose(five[4].member, table.number, five[4].vote(), now=timezone.now())
    assert "Ada</span>" in five[4].room()["parts"]["plan"]


def test_a_post_proposes_only_the_areas_on_her_screen(five):
    product = five[1]
    product.act("commit", build=4000, segment=2)
    assert (product.table.plan.build, product.table.plan.segment) == (4000, 0)
    product.room(deed="take:market")
    product.act("commit", build=4000, segment=2)
    assert product.table.plan.segment == 2
    product.room(deed="leave:market")
    assert product.table.plan.segment == 0 and "g-panel-market" not in product.page()


def test_her_levers_start_from_what_stands_and_move_when_she_goes_with_a_teammate(five):
    propose(five[0].member, 1, {"build": 4300}, now=timezone.now())
    assert 'name="build" value="4300"' not in five[1].page()
    five[1].room(deed="back:build:0")
    assert 'name="build" value="4300"' in five[1].page()


def test_a_price_set_before_a_pivot_is_not_taken_for_the_new_customers(five):
    number, marketing = reach(five, five[0].table.play.scenario.opens[Area.PRICE]), five[2]
    action, segments = marketing.action(), marketing.table.play.scenario.segments
    marketing.act("draft", price=segments[0].price)
    propose(five[0].member, number, {"segment": 2}, now=timezone.now())
    assert marketing.act("commit", action, price=segments[0].price, **marketing.vote()) == {"reload": True}
    assert float(re.search(r'name="price" value="([\d.]+)"', marketing.page())[1]) == pytest.approx(
        segments[2].price, 0.05
    )


def test_a_forecast_is_asked_of_the_proposer_before_her_proposal_counts_and_of_nobody_else(five):
    reach(five, five[0].table.play.scenario.opens[Area.EQUITY])
    finance, product, money = five[4], five[1], 50_000
    assert finance.act("commit", equity=money, **finance.vote())["dialog"] == "forecast"
    assert finance.table.plan.equity == 0
    finance.act("pass:1")
    finance.act("commit", equity=money, **finance.vote())
    assert finance.table.plan.equity == money
    assert product.act("commit", build=1000, **product.vote()) == {"go": ""}


def test_the_mentor_speaks_only_of_her_areas(five):
    propose(five[3].member, 1, {"interviews": 30, "experiment": 1}, now=timezone.now())
    five[1].act("mentor:1", build=0)
    (said,) = Desk.objects.get(player__enrolment=five[1].member.enrolment).advice
    assert said["area"] in (None, "build")


def test_a_poll_with_no_news_is_one_query_beyond_signing_in(five, django_assert_max_num_queries):
    stamp, url = five[0].room()["stamp"], five[0].url("room")
    with django_assert_max_num_queries(5):
        assert five[0].client.post(url, {"stamp": stamp}).json() == {}
    say(five[1].member, "<i>hi</i>", now=timezone.now())
    assert "&lt;i&gt;hi" in five[0].room(stamp=stamp)["parts"]["messages"]


@pytest.mark.parametrize("deed", ["share:x", "back:build:9", "back:dilemma:0", "take:cash", "leave:dilemma", "zap"])
def test_a_deed_that_makes_no_sense_is_refused(five, deed):
    assert five[0].room(deed=deed)["problem"] and five[0].table.papers == []


def test_the_lobby_lets_them_talk_and_name_the_company_but_not_play(five):
    Game.objects.update(live=Live.WAITING)
    assert "has not started the game" in five[0].page()
    problems = [five[0].room(deed=deed, text="Owls")["problem"] for deed in ("say", "name", "ready")]
    assert list(map(bool, problems)) == [False, False, True] and "<h1>Owls</h1>" in five[1].page()


def test_a_student_joins_from_the_games_link_and_follows_a_move(school, five):
    client, game = client_of(school.student), five[0].member.game
    url = client.get(reverse("game:enter", args=[school.klass.pk, game.pk])).url
    assert "Join a team" in client.get(url).text and not game.team_members.filter(enrolment=school.student)
    assert "plan</h2>" in client.post(url, follow=True).text
    move_student(game, five[4].member.enrolment, 2, now=timezone.now())
    assert five[4].client.post(five[4].url("room")).json()["layout"].startswith(f"{game.teams.last().pk}|")
    assert "Join your team" in five[4].page()


def test_a_finished_team_goes_to_the_debrief(five):
    while not five[0].table.play.finished:
        reach(five, five[0].table.number + 1)
    assert "See your debrief" in five[1].page("report", five[0].table.play.turns)
    assert five[1].client.get(five[1].url("table"), follow=True).resolver_match.view_name == "game:debrief"


def test_the_teachers_board_and_debriefs_show_a_team(school, five):
    five[0].room(deed="name", text="Night Owls")
    five[1].act("draft", build=1000)
    reach(five, 4)
    client, ids = client_of(school.teacher), [school.klass.pk, five[0].member.game_id]
    board = client.get(reverse("hosting:game", args=ids)).text
    assert all(name in board for name in ("Night Owls", "Ada", "Eva"))
    assert client.get(reverse("hosting:debrief", args=ids)).status_code == 200
    assert "Night Owls" in client.get(reverse("game:debrief", args=[ids[0], five[0].table.play.pk])).text


def test_a_draft_that_lands_while_she_takes_up_an_area_is_kept(school, monkeypatch):
    now = timezone.now()
    marketing = Device(seated(team_game(school.klass, now), now)[2])
    action, save = marketing.action(), seats.save_draft

    def save_after_her_draft(seat, plan):
        assert marketing.act("draft", action, interviews=12) == {"reload": True}
        save(seat, plan)

    monkeypatch.setattr(seats, "save_draft", save_after_her_draft)
    assert not marketing.room(deed="take:build")["problem"]
    assert Desk.objects.get(player__enrolment=marketing.member.enrolment).plan["interviews"] == 12
