from tests.web.routing import STUDENT, STUDENTS, Route, in_class
from tests.web.school import respond, serve


def answered_round(school):
    serving = serve(school.student, "costs-1")
    respond(serving, True)
    return [serving.round_id]


serving = in_class(lambda school: [serve(school.student, "pitch-matching").pk])
concept = in_class(lambda school: ["costs"])

ROUTES = {
    "learning:today": Route(STUDENTS, in_class()),
    "learning:start": Route(STUDENTS, in_class(), post={}),
    "learning:round": Route(STUDENT, in_class(answered_round)),
    "learning:summary": Route(STUDENT, in_class(answered_round)),
    "learning:task": Route(STUDENT, serving),
    "learning:answer": Route(STUDENT, serving, post={"unknown": 1, "attempt": 1}),
    "learning:hint": Route(STUDENT, serving, post={"hint": 1}),
    "learning:report": Route(STUDENT, serving),
    "learning:map": Route(STUDENTS, in_class()),
    "learning:language": Route(STUDENTS, in_class(), post={}),
    "learning:concept": Route(STUDENTS, concept),
    "learning:goal": Route(STUDENTS, concept, post={}),
    "learning:skills": Route(STUDENTS, in_class()),
}
