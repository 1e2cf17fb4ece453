from django.utils import timezone

from pathloom.web.classes.api import students_of
from pathloom.web.demo.surveys import hold_surveys
from pathloom.web.evidence.api import Document
from pathloom.web.surveys.api import Wave, has_answered, released_waves
from tests.web.surveys.setups import crowd


def test_the_demo_has_results_for_every_template_and_an_open_wave_however_often_its_job_runs(school):
    crowd(school.klass, 8)
    for _run in range(2):
        hold_surveys.call(school.klass.pk)
    released = {each.template: len(released_waves(each)) for each in school.klass.surveys.all()}
    assert released == {"entrepreneurship": 2, "engagement": 1, "game": 1} and Document.objects.count() == 1
    [waiting] = [each for each in Wave.objects.all() if each.is_open(timezone.now())]
    assert not has_answered(waiting, students_of(school.klass).earliest("pk"))
