from tests.web.clients.games import secret_of
from tests.web.routing import ANYBODY, NOBODY, TEACHER, Route, in_class


def token(school):
    secret_of(school.teacher)
    return [school.teacher.tokens.get().pk]


ROUTES = {
    # No session opens these two. test_access.py walks them with each role's token.
    "clients:log": Route(NOBODY, post={"sid": "student", "tid": "costs-1", "correct": "1"}),
    "clients:next_task": Route(NOBODY, post={"sid": "student"}),
    "clients:heartbeat": Route(ANYBODY, page=False),
    "clients:setup": Route(TEACHER, in_class()),
    "clients:troubleshooting": Route(TEACHER, in_class()),
    "clients:revoke": Route(TEACHER, in_class(token), post={}),
    "clients:import_config": Route(TEACHER, in_class()),
    "clients:confirm_config": Route(TEACHER, in_class(), post={"config": '{"thresholds": {"low": 0.2, "high": 0.8}}'}),
    "clients:export_config": Route(TEACHER, in_class(), page=False),
    "clients:logger": Route(TEACHER, in_class(), page=False),
    "clients:task_ids": Route(TEACHER, in_class(), page=False),
    "clients:student_ids": Route(TEACHER, in_class(), page=False),
}
