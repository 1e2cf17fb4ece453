from tests.web.impact.history import feedback, placed
from tests.web.projects.making import MARKETING, published_project
from tests.web.routing import REGISTRY, Route


def with_results(school):
    project = published_project(school.partner)
    for each in (school.student, school.classmate, school.dropped, school.other_student, school.assistant):
        place = placed(project, each.user, before={MARKETING: 0.3}, after={MARKETING: 0.4})
        feedback(feedback(place, 4, 5, skills={MARKETING: 4}), 3, 4, by_company=False)
    return []


ROUTES = {"impact:results": Route(REGISTRY, with_results)}
