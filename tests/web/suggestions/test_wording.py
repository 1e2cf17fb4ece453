import pytest

from pathloom.engine.recommend.advice.reasons import Cause, Reason
from pathloom.web.suggestions.wording import tell
from pathloom.web.ui.templatetags.ui import state_badge


@pytest.mark.parametrize("cause", [Cause.HARD, Cause.NEAR_NAMED, Cause.OPENED, Cause.READY, Cause.START])
@pytest.mark.parametrize("path", [("a",), ("a", "b")])
def test_a_later_concept_is_only_touched_on(cause, path):
    main, aside = (tell(Reason(cause, path, aside=each), str, str, in_game=False) for each in (False, True))
    assert aside == main.replace("explains", "touches on") != main


def test_the_badge_for_no_evidence_has_no_dot():
    assert "·" not in state_badge("unseen")
