"""The scores of students who let them be charted and used in predictions. For code and for her, never for staff."""

from collections import defaultdict
from collections.abc import Collection, Iterator

import numpy as np

from pathloom.engine.surveys.dataset import Dataset
from pathloom.engine.surveys.questionnaire import tabulate
from pathloom.engine.surveys.scoring import scale_scores
from pathloom.web.surveys.models import Consent, Response, Wave


def shared_scores(students: Collection[int], template: str) -> Iterator[tuple[int, Wave, dict[str, float]]]:
    """Enrolment id, wave and scale scores, in every wave that she has answered, open ones included."""
    agreed = Consent.objects.filter(enrolment__in=list(students), predictions=True).values("enrolment")
    responses = Response.objects.filter(enrolment__in=agreed, wave__survey__template=template)
    by_wave = defaultdict(list)
    for wave_id, *hers in responses.values_list("wave", "enrolment", "answers"):
        by_wave[wave_id].append(hers)
    for wave in Wave.objects.filter(pk__in=by_wave).select_related("survey").order_by("opens", "pk"):
        people, answers = zip(*by_wave[wave.pk], strict=True)
        questionnaire = wave.survey.questionnaire
        scores = scale_scores(Dataset(tabulate(questionnaire, answers)), questionnaire.scoring())
        for place, pk in enumerate(people):
            yield pk, wave, {scale: float(each[place]) for scale, each in scores.items() if not np.isnan(each[place])}
