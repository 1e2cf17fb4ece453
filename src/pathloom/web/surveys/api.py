"""What other apps use of surveys.

`{% slot "evaluation" %}` ends the staff's Evaluate tab, `surveys:list`. `{% slot "survey-results" survey %}` is on a
survey's page, `surveys:survey`, and `{% slot "her-surveys" %}` on a student's own, `surveys:mine`.
`{% slot "wave-closing" wave %}` is escaped text with no tags, shown beside a wave and when the teacher closes it.
A wave's research set is fixed when it closes, and later only shrinks: give consent before closing.
"""

from pathloom.web.surveys.answering import has_answered, receipt_withdrawn, submit_response, withdraw_by_receipt
from pathloom.web.surveys.building import change_questionnaire, create_survey
from pathloom.web.surveys.catalogue import TEMPLATES, read_questionnaire, read_template, words_in
from pathloom.web.surveys.consent import Purpose, consent_changed, consent_of, consenting, set_consent
from pathloom.web.surveys.models import Privacy, Survey, Wave
from pathloom.web.surveys.release import RESPONDENT, WAVE, dataset_of, released_waves, scores_by_student, scoring_of
from pathloom.web.surveys.sharing import shared_scores
from pathloom.web.surveys.sheet import LANGUAGES, PAGE_SIZE, show_question
from pathloom.web.surveys.waves import add_wave, close_wave, open_wave, response_rate, wave_closed

__all__ = [
    "LANGUAGES",
    "PAGE_SIZE",
    "RESPONDENT",
    "TEMPLATES",
    "WAVE",
    "Privacy",
    "Purpose",
    "Survey",
    "Wave",
    "add_wave",
    "change_questionnaire",
    "close_wave",
    "consent_changed",
    "consent_of",
    "consenting",
    "create_survey",
    "dataset_of",
    "has_answered",
    "open_wave",
    "read_questionnaire",
    "read_template",
    "receipt_withdrawn",
    "released_waves",
    "response_rate",
    "scores_by_student",
    "scoring_of",
    "set_consent",
    "shared_scores",
    "show_question",
    "submit_response",
    "wave_closed",
    "withdraw_by_receipt",
    "words_in",
]
