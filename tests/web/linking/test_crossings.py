from dataclasses import replace

import pytest
from django.urls import reverse

from pathloom.engine.completion.curricula.completion import Completion, Crossing
from pathloom.engine.course import CrossLink, Standard
from pathloom.formats.models import pack
from pathloom.web.courses.api import read_draft
from pathloom.web.linking.api import atlas_of, share_course
from pathloom.web.linking.models import Search
from tests.web.linking.subjects import BIOLOGY, MATHS, own
from tests.web.school import client_of

PAGE = reverse("linking:subjects")
PAIR = {"head": "x", "tail": "m"}


@pytest.fixture
def biology(ada, ben):
    share_course(own(ben, replace(MATHS, standards=(*MATHS.standards, Standard("m", "Use ratios.", "M.1", "maths")))))
    course = own(
        ada, replace(BIOLOGY, standards=(Standard("x", "Predict crosses.", "S.1", "science"), *BIOLOGY.standards))
    )
    found = pack(Completion(crossings=(Crossing("x", "m", 0.5, ""),)).to_parts())
    for user in (ada, ben):
        Search.objects.update_or_create(user=user, defaults={"completion": found})
    return course


@pytest.mark.parametrize(("verdict", "links"), [("accept", (CrossLink("isRelatedTo", "M.1"),)), ("dismiss", ())])
def test_a_link_between_standards_is_decided_once(ada, biology, verdict, links):
    client = client_of(ada)
    assert f'value="{verdict}"' in client.get(PAGE).text
    client.post(PAGE, {"do": verdict, **PAIR})
    page = client.post(PAGE, {"do": "accept", **PAIR}, follow=True).text
    biology.refresh_from_db()
    assert read_draft(biology).standards[0].links == links
    assert atlas_of(ada).standard_links == (("x", "m"),) * len(links)
    assert "no longer open" in page
    assert "Predict crosses." not in page


def test_a_reader_cannot_add_a_link_to_a_colleagues_standard(ben, biology):
    share_course(biology)
    page = client_of(ben).post(PAGE, {"do": "accept", **PAIR}, follow=True).text
    biology.refresh_from_db()
    assert ("Only an editor" in page, 'value="accept"' in page) == (True, False)
    assert read_draft(biology).standards[0].links == ()
