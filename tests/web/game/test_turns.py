from django.utils import timezone

from pathloom.web.game.api import Mode, run_of
from tests.web.game.playing import begin, play_turns


def test_a_stored_run_is_the_run_that_was_played(school):
    play = play_turns(begin(school.student, timezone.now(), mode=Mode.ADAPTIVE), timezone.now())
    assert run_of(play).card.total == play.score
