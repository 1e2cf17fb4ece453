import pytest

from pathloom.errors import InputError
from pathloom.formats.courses.bundle import check_image


def svg(inside=""):
    return f'<svg xmlns="http://www.w3.org/2000/svg">{inside}</svg>'.encode()


def test_an_images_type_comes_from_its_content(png):
    assert check_image("图 1.GIF", png) == "image/png"
    assert check_image("a.svg", svg('<rect opacity="1"/>')) == "image/svg+xml"


@pytest.mark.parametrize("name", ["../a.png", "/a.png", "a\\b.png", ".a.png", "a\n.png", "a" * 200 + ".png", "a.html"])
def test_a_name_that_could_not_be_written_safely_is_refused(name, png):
    with pytest.raises(InputError, match=r"short name|must be a PNG"):
        check_image(name, png)


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.png", b"<html></html>", "not a PNG"),
        ("a.png", bytes(10_000_001), "10 MB"),
        ("a.svg", b"<html></html>", "not an SVG"),
        ("a.svg", svg()[:-2], "damaged"),
        ("a.svg", svg("<script>go()</script>"), "script"),
        ("a.svg", svg('<g onload="go()"/>'), "script"),
        ("a.svg", svg('<a href="javascript:go()"/>'), "script"),
        ("a.svg", b'<!DOCTYPE svg [<!ENTITY a "b">]>' + svg(), "entity"),
    ],
    ids=lambda value: str(value[-20:]),
)
def test_what_is_not_a_plain_image_is_refused(name, data, cause):
    with pytest.raises(InputError, match=f"^{name}: .*{cause}"):
        check_image(name, data)
