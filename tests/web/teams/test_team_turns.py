from datetime import timedelta

import pytest
from django.utils import timezone

from pathloom.engine.venture.bots import Bot
from pathloom.engine.venture.roles import Role
from pathloom.engine.venture.runs import replay
from pathloom.engine.venture.scenario import Area
from pathloom.errors import InputError
from pathloom.web.classes.api import create_class
from pathloom.web.courses.api import adopt_built_in_course
from pathloom.web.game import turns
from pathloom.web.game.api import Desk, Game, Live, Mode, Move, run_of, verdicts_from_json
from pathloom.web.teams import committing
from pathloom.web.teams.api import (
    ask_for_time,
    back,
    call_turn,
    play_team_turn,
    propose,
    read_table,
    say,
    set_ready,
    settle,
    share_card,
    withdraw,
)
from tests.web.teams.teaming import logged, seated, skip_to, team_game

NOW = timezone.now()


def after(seconds):
    return NOW + timedelta(seconds=seconds)


@pytest.fixture
def trio(school):
    """The chief, who also has finance; product; and marketing, who also has people."""
    return seated(team_game(school.klass, NOW), NOW)


def played(members, seconds=0):
    return settle(members[0].team_id, now=after(seconds)).play.turns


def table(members):
    return read_table(members[0].team_id, NOW)


def force(members, number):
    call_turn(members[0], number, now=NOW)
    assert played(members, 45) == number
    return table(members).run.turns[-1].plan


def judged(member, number):
    """The plan that she was judged on, and its areas."""
    desk = Desk.objects.filter(player__enrolment=member.enrolment, number=number, verdicts__isnull=False).first()
    return (desk.plan, {each.area for each in verdicts_from_json(desk.verdicts)}) if desk else None


def to_dilemma(members):
    while not table(members).position.offered:
        skip_to(members, table(members).number + 1, NOW)
    return table(members).number, table(members).position.offered


def test_the_turn_is_played_when_all_who_are_present_are_ready_and_nobody_absent_is_waited_for(trio):
    propose(trio[1], 1, {"build": 7000}, now=NOW)
    set_ready(trio[0], 1, now=NOW)
    assert played(trio) == 0
    set_ready(trio[1], 1, now=NOW)
    assert played(trio) == 1 and table(trio).run.turns[0].plan.build == 7000
    assert played(trio) == 1


def test_somebody_who_leaves_stops_holding_the_others_up(trio):
    propose(trio[2], 1, {"interviews": 4}, now=NOW)
    for member in trio[:2]:
        set_ready(member, 1, now=after(30))
    assert [played(trio, 44), played(trio, 46)] == [0, 1]


def test_a_member_on_her_own_waits_for_the_call_and_can_take_it_back(trio):
    set_ready(trio[0], 1, now=NOW)
    assert played(trio, 44) == 0
    set_ready(trio[0], 1, now=after(44), ready=False)
    assert played(trio, 50) == 0
    set_ready(trio[0], 1, now=after(50))
    assert played(trio, 95) == 1


def test_being_ready_for_one_plan_is_not_being_ready_for_another(trio):
    propose(trio[1], 1, {"build": 1000}, now=NOW)
    set_ready(trio[0], 1, now=NOW)
    propose(trio[1], 1, {"build": 30_000}, now=NOW)
    set_ready(trio[1], 1, now=NOW)
    assert played(trio) == 0


def test_each_member_can_put_off_a_call_once(trio):
    call_turn(trio[0], 1, now=NOW)
    ask_for_time(trio[1], 1, now=after(40))
    with pytest.raises(InputError, match="once"):
        ask_for_time(trio[1], 1, now=after(130))
    assert [played(trio, 134), played(trio, 135)] == [0, 1]


def test_the_lead_decides_while_she_is_here_and_can_be_overruled_once_she_has_gone(trio):
    propose(trio[1], 1, {"build": 7000}, now=NOW)
    propose(trio[0], 1, {"build": 2000}, now=NOW)
    assert table(trio).plan.build == 7000
    propose(trio[0], 1, {"build": 2000}, now=after(60))
    assert table(trio).plan.build == 2000


def test_nobody_can_be_ready_to_overspend_and_a_call_cuts_the_plan_to_fit(trio):
    while not table(trio).shortfall:
        number, position = table(trio).number, table(trio).position
        most = {lever: 50_000 for lever in ("build", "marketing") if position.scenario.is_open(Area(lever), number)}
        propose(trio[0], number, most | ({"choice": position.offered[0]} if position.offered else {}), now=NOW)
        company = position.company
        if not table(trio).shortfall:
            force(trio, number)
    with pytest.raises(InputError, match="costs more"):
        set_ready(trio[0], number, now=NOW)
    plan = force(trio, number)
    assert 0 < plan.build + plan.marketing <= company.cash


@pytest.mark.parametrize(
    "values",
    [
        {"build": float("nan")},
        {"build": -1},
        {"build": 1e12},
        {"segment": 9},
        {"segment": 0.5},
        {"equity": 1000},
        {"segment": float("inf")},
        {"choice": 0},
        {"build": 1000, "interviews": 99},
    ],
)
def test_an_illegal_proposal_is_refused_whole(trio, values):
    with pytest.raises(InputError):
        propose(trio[0], 1, values, now=NOW)
    assert table(trio).papers == []


def test_a_proposal_for_a_past_turn_is_refused(trio):
    force(trio, 1)
    with pytest.raises(InputError, match="not turn 1"):
        propose(trio[1], 1, {"build": 1000}, now=NOW)


@pytest.mark.parametrize("hold", [{"live": Live.PAUSED}, {"live": Live.ENDED}, {"last_open_turn": 0}])
def test_a_hold_stops_proposals_and_ends_a_call(trio, hold):
    call_turn(trio[0], 1, now=NOW)
    Game.objects.update(**hold)
    with pytest.raises(InputError):
        propose(trio[1], 1, {"build": 1000}, now=NOW)
    assert played(trio, 50) == 0
    Game.objects.update(live=Live.RUNNING, last_open_turn=None)
    assert played(trio, 51) == 0


def meanwhile(monkeypatch, act):
    """Have this happen once, after a commit has read the table and before it writes."""
    commit = committing.commit_turn

    def late(*arguments, **options):
        monkeypatch.setattr(committing, "commit_turn", commit)
        act()
        return commit(*arguments, **options)

    monkeypatch.setattr(committing, "commit_turn", late)


def test_two_commits_at_once_play_one_turn(trio, monkeypatch):
    call_turn(trio[0], 1, now=NOW)
    meanwhile(monkeypatch, lambda: played(trio, 45))
    assert played(trio, 45) == 1 == Move.objects.count()


def test_a_proposal_that_arrives_during_a_commit_is_not_lost(trio, monkeypatch):
    meanwhile(monkeypatch, lambda: propose(trio[1], 1, {"build": 3000}, now=NOW))
    assert force(trio, 1).build == 3000


def test_each_is_judged_on_her_own_proposal_even_if_overruled_and_silence_is_not_judged(trio):
    propose(trio[1], 1, {"build": 7000}, now=NOW)
    propose(trio[0], 1, {"build": 0}, now=NOW)
    assert force(trio, 1).build == 7000
    assert [(plan["build"], areas) for plan, areas in (judged(each, 1) for each in trio[:2])] == [
        (0, {Area.BUILD}),
        (7000, {Area.BUILD}),
    ]
    assert judged(trio[2], 1) is None


def test_agreeing_with_a_teammate_or_withdrawing_is_no_evidence(trio):
    propose(trio[0], 1, {"build": 9000}, now=NOW)
    propose(trio[1], 1, {"build": 1000}, now=NOW)
    back(trio[1], 1, Area.BUILD, trio[0].seat, now=NOW)
    propose(trio[2], 1, {"build": 9000, "segment": 2}, now=NOW)
    withdraw(trio[2], 1, Area.MARKET, now=NOW)
    with pytest.raises(InputError, match="yours"):
        withdraw(trio[1], 1, Area.BUILD, now=NOW)
    plan = force(trio, 1)
    assert (plan.build, plan.segment, judged(trio[1], 1)[0]["build"]) == (9000, 0, 1000)
    assert judged(trio[2], 1)[1] == {Area.BUILD} and logged(trio[2], 1) == []


def test_a_lead_who_repeats_a_teammate_has_taken_part_and_leaves_no_evidence(trio):
    propose(trio[0], 1, {"build": 0}, now=NOW)
    propose(trio[1], 1, {"build": 0}, now=NOW)
    force(trio, 1)
    desk = Desk.objects.get(player__enrolment=trio[1].enrolment)
    assert [(each.area, each.counts) for each in verdicts_from_json(desk.verdicts)] == [(Area.BUILD, False)]


def test_backing_a_teammates_area_adds_nothing_to_her_own_work(trio):
    propose(trio[1], 1, {"build": 1000}, now=NOW)
    propose(trio[0], 1, {"segment": 1}, now=NOW)
    back(trio[0], 1, Area.BUILD, trio[1].seat, now=NOW)
    force(trio, 1)
    assert judged(trio[0], 1)[1] == {Area.MARKET}


def test_her_first_vote_is_judged_and_her_last_is_counted(trio):
    number, (first, second, *_) = to_dilemma(trio)
    with pytest.raises(InputError, match="Vote"):
        set_ready(trio[0], number, now=NOW)
    for choice in (first, second):
        propose(trio[0], number, {"choice": choice}, now=NOW)
    assert (force(trio, number).choice, judged(trio[0], number)[0]["choice"]) == (second, first)


def test_she_is_judged_as_knowing_a_card_only_if_it_was_shared_before_she_proposed(trio, monkeypatch):
    propose(trio[2], 1, {"interviews": 20}, now=NOW)
    force(trio, 1)
    weights, judge = [], turns.judge
    monkeypatch.setattr(turns, "judge", lambda at, *rest: weights.append(at.knowledge.weight.max()) or judge(at, *rest))
    vote = {"choice": offered[0]} if (offered := table(trio).position.offered) else {}
    propose(trio[0], 2, {"segment": 0, **vote}, now=NOW)
    share_card(trio[1], 2, Role.PRODUCT, now=NOW)
    propose(trio[1], 2, {"build": 1000}, now=NOW)
    propose(trio[2], 2, {"interviews": 1}, now=NOW)
    force(trio, 2)
    assert weights[0] == 1 < weights[1] == weights[2]


def test_the_books_can_be_opened_only_while_finance_is_away_and_funding_needs_them(trio):
    number = trio[0].team.play.scenario.opens[Area.EQUITY]
    skip_to(trio, number, NOW)
    propose(trio[0], number, {"equity": 0}, now=NOW)
    with pytest.raises(InputError, match="cannot propose"):
        propose(trio[1], number, {"equity": 1000}, now=NOW)
    with pytest.raises(InputError, match="is here"):
        share_card(trio[1], number, Role.FINANCE, now=NOW)
    share_card(trio[1], number, Role.FINANCE, now=after(60))
    propose(trio[1], number, {"equity": 1000}, now=after(60))
    assert table(trio).plan.equity == 1000


def test_the_next_dilemma_is_dealt_for_the_whole_team(school, monkeypatch):
    members, counts, deal = seated(team_game(school.klass, NOW, mode=Mode.ADAPTIVE), NOW, 4), [], turns.deal
    monkeypatch.setattr(turns, "deal", lambda *given: counts.append(len(given[3])) or deal(*given))
    propose(members[1], 1, {"build": 1000}, now=NOW)
    force(members, 1)
    assert counts == [4]


def test_a_simulated_team_replays_exactly_and_leaves_evidence_only_in_each_members_areas(school):
    teacher = school.teacher.user
    klass = create_class(teacher, adopt_built_in_course(teacher, now=NOW), name="Venture", now=NOW)
    members = seated(team_game(klass, NOW, mode=Mode.ADAPTIVE), NOW, 4)
    bots, play = {each.enrolment_id: Bot().plan for each in members[:3]}, members[0].team.play
    while not play.finished:
        play = play_team_turn(members[0].team, bots, now=after(60 * play.turns))
    run = run_of(play)
    assert replay(play.scenario, play.seed, [(turn.served, turn.plan) for turn in run.turns]).company == run.company
    tasks = [{row.task.split(":")[1] for turn in range(13) for row in logged(each, turn)} for each in members]
    assert tasks[1] and tasks[1] <= {"build", "dilemma"} and tasks[3] == set()


def test_the_chat_limits_length_and_rate_and_counts_a_double_send_once(trio):
    for text in ("hello", "hello", "  "):
        say(trio[0], text, now=NOW)
    assert trio[0].team.messages.count() == 1
    with pytest.raises(InputError, match="300"):
        say(trio[0], "x" * 301, now=NOW)
    for place in range(11):
        say(trio[0], f"point {place}", now=NOW)
    with pytest.raises(InputError, match="Wait"):
        say(trio[0], "and more", now=NOW)
    say(trio[1], "my turn", now=NOW)
    say(trio[0], "and more", now=after(61))
    assert trio[0].team.messages.count() == 14
