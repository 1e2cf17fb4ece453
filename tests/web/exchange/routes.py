from tests.web.exchange.making import ask, book, need_of, offer_of
from tests.web.routing import ANY_TEACHER, PARTNER, PARTNERS, REGISTRY, TEACHER, Route

UNIVERSITY = ANY_TEACHER | REGISTRY


def offer(school):
    made = offer_of(school, school.partner)
    book(made, school.teacher.user, need=need_of(school, school.teacher.user))
    return [made.pk]


def need(school):
    offer_of(school, school.partner)
    return [need_of(school, school.teacher.user).pk]


def booking(school):
    return [ask(offer_of(school, school.partner), school.teacher.user).pk]


ROUTES = {
    "exchange:lists": Route(UNIVERSITY | PARTNERS, lambda school: need(school)[:0]),
    "exchange:new": Route(UNIVERSITY | PARTNERS),
    "exchange:edit": Route(PARTNER, offer),
    "exchange:offer": Route(UNIVERSITY | PARTNER, offer),
    "exchange:need": Route(UNIVERSITY | PARTNERS, need),
    "exchange:booking": Route(TEACHER | REGISTRY | PARTNER, booking),
}
