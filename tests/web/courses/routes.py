from pathloom.web.courses.text import image_token
from tests.web.routing import SIGNED_IN, Route


def image(school):
    return [school.course.pk, image_token(school.course.pk, "box.svg"), "box.svg"]


ROUTES = {"courses:image": Route(SIGNED_IN, image, page=False)}
