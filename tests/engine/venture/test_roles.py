from dataclasses import replace
from itertools import combinations

import pytest

from pathloom.engine.venture.knowledge import Signal
from pathloom.engine.venture.roles import Role, as_seen, own_areas, roles_by_seat, unseen_from
from pathloom.engine.venture.runs import Run, play_turn
from pathloom.formats.scenarios import built_in_scenarios

SEATINGS = [seats for size in range(1, 6) for seats in combinations(range(5), size)]


def test_every_role_is_held_once_and_the_load_is_even_whoever_is_missing():
    for seats in SEATINGS:
        held = roles_by_seat(seats)
        assert sorted(role for roles in held.values() for role in roles) == sorted(Role)
        assert all(held[seat][0] is list(Role)[seat] for seat in seats)
        assert max(map(len, held.values())) - min(map(len, held.values())) <= 1


def test_three_share_five_roles():
    assert list(roles_by_seat([0, 1, 2]).values()) == [["chief", "finance"], ["product"], ["marketing", "people"]]


@pytest.mark.parametrize("key", built_in_scenarios())
def test_everybody_has_something_to_decide_in_every_turn(key):
    scenario = built_in_scenarios()[key]
    for seats in SEATINGS:
        for roles in roles_by_seat(seats).values():
            assert all(own_areas(scenario, turn, roles) for turn in range(1, scenario.turns + 1))


def test_a_shared_card_shows_the_findings_so_far_and_no_later_ones():
    run = Run(built_in_scenarios()["software"], 3)
    for number in (1, 2):
        run = play_turn(run, number, replace(run.position().standing, study=0, interviews=5, experiment=1), None)

    def seen(roles, shared):
        turns = as_seen(run, unseen_from(roles, shared)).turns
        return [{each.signal for each in turn.findings} - {Signal.SALES} for turn in turns]

    assert seen([Role.CHIEF], []) == [set(), set()]
    assert seen([Role.PRODUCT], []) == [{"interviews"}, {"interviews"}]
    assert seen([Role.MARKETING], [(Role.PRODUCT, 2)]) == [{"interviews", "experiment"}, {"experiment"}]
