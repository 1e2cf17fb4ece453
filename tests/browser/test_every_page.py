import pytest

from tests.web.routing import known_routes

ROLES = ("anonymous", "teacher", "student", "admin", "assistant", "staff", "adviser", "partner")
PAGES = {name: route for name, route in known_routes().items() if route.allowed and route.page and route.post is None}


@pytest.mark.parametrize("name", PAGES)
def test_a_page_is_accessible_on_a_light_phone_and_a_dark_desktop(school, glance, check_page, name):
    route = PAGES[name]
    role = next(role for role in (*ROLES, *sorted(route.allowed)) if role in route.allowed)
    page = glance(route.url(name, school), getattr(school, role, None))
    check_page(page, name)
    page.set_viewport_size({"width": 1280, "height": 800})
    page.emulate_media(color_scheme="dark")
    check_page(page, name)


def test_the_check_finds_a_fault(glance, check_page):
    page = glance("/", None)
    page.evaluate("document.querySelector('main').append(document.createElement('select'))")
    with pytest.raises(AssertionError, match="select-name"):
        check_page(page)
