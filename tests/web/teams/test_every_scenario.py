import pytest
from django.utils import timezone

from pathloom.engine.venture.bots import Bot
from pathloom.engine.venture.roles import own_areas
from pathloom.formats.scenarios import built_in_scenarios
from pathloom.web.game.api import Desk
from pathloom.web.teams.api import play_team_turn, read_table
from tests.web.hosting.hosts import host
from tests.web.teams.teaming import seated


@pytest.mark.parametrize("key", built_in_scenarios())
def test_every_member_of_a_team_of_any_size_can_propose_and_is_judged_in_every_turn(school, key):
    scenario, now = built_in_scenarios()[key], timezone.now()
    game = host(school.klass, scenario, in_teams=True)
    for size in (3, 4, 5):
        members = seated(game, now, size, [f"s{size}{seat}" for seat in range(size)])
        team = members[0].team
        for turn in range(1, min(scenario.turns, max(scenario.opens.values(), default=1) + 1) + 1):
            table = read_table(team.pk, now)
            if table.play.finished:
                break
            assert all(table.areas_of(each) == own_areas(scenario, turn, table.roles[each.seat]) for each in members)
            play = play_team_turn(team, {each.enrolment_id: Bot() for each in members}, now=now)
            assert Desk.objects.filter(player__play=play, number=turn, verdicts__isnull=False).count() == size
