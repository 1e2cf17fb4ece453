from tests.web.routing import ANY_TEACHER, TEACHER, Route, in_class
from tests.web.scenarios.editing import own_copy


def built_in(school):
    return ["software"]


def in_copy(*keys):
    return lambda school: [own_copy(school.teacher.user).ref, *keys]


PAGES = "story economy start score turns headlines convert market dilemmas borrow_dilemmas balance"
ROUTES = {
    "scenarios:list": Route(ANY_TEACHER),
    "scenarios:scenario": Route(TEACHER, in_copy()),
    "scenarios:copy": Route(ANY_TEACHER, built_in),
    "scenarios:delete": Route(TEACHER, in_copy(), post={}),
    **{f"scenarios:{page}": Route(TEACHER, in_copy()) for page in PAGES.split()},
    **{f"scenarios:new_{part}": Route(TEACHER, in_copy()) for part in ("segment", "partner", "dilemma")},
    "scenarios:segment": Route(TEACHER, in_copy("cafes")),
    "scenarios:remove_segment": Route(TEACHER, in_copy("cafes"), post={}),
    "scenarios:partner": Route(TEACHER, in_copy("agent")),
    "scenarios:remove_partner": Route(TEACHER, in_copy("agent"), post={}),
    "scenarios:remove_dilemmas": Route(TEACHER, in_copy(), post={"key": "angel"}),
    "scenarios:dilemma": Route(TEACHER, in_copy("angel")),
    "scenarios:edit_dilemma": Route(TEACHER, in_copy("angel")),
    "scenarios:copy_dilemma": Route(TEACHER, in_copy("angel"), post={}),
    "scenarios:new_option": Route(TEACHER, in_copy("angel")),
    "scenarios:option": Route(TEACHER, in_copy("angel", "haggle")),
    "scenarios:remove_option": Route(TEACHER, in_copy("angel", "haggle"), post={}),
    "scenarios:measure": Route(ANY_TEACHER, built_in, post={}),
    "scenarios:balance_stage": Route(TEACHER, in_copy(), page=False),
    "scenarios:mapping": Route(TEACHER, in_class()),
}
