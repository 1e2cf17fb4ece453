from pathloom.web.classes.api import Factor
from tests.web.experiments.setups import draft, start
from tests.web.routing import STAFF, TEACHER, Route, in_class

ROUTES = {
    "experiments:design": Route(TEACHER, in_class()),
    "experiments:experiment": Route(STAFF, in_class(lambda school: [start(draft(school.klass, Factor.PRACTICE)).pk])),
}
