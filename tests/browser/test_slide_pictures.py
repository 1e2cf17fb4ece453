import io

import pptx
import pytest
from PIL import Image
from pptx.util import Pt

from pathloom.formats.documents.reading import read_document, read_images
from pathloom.web.courses.api import image_url, save_images
from tests.formats.documents.samples import picture, pptx_of, saved


def test_a_redrawn_slide_shows_with_the_picture_that_it_holds(school, visit, tmp_path):
    deck, path = pptx.Presentation(io.BytesIO(pptx_of("## Cells"))), tmp_path / "a.pptx"
    deck.slides[0].shapes.add_picture(io.BytesIO(picture("teal")), Pt(260), Pt(170), Pt(200), Pt(200))
    path.write_bytes(saved(deck))
    name = read_document(path, path.name)[0].page_images[1]
    save_images(school.course, read_images(path, path.name, [name]))

    page = visit("/", school.student)
    show = "url => { const image = new Image(320); image.src = url; document.body.replaceChildren(image); }"
    page.evaluate(show, image_url(school.course.pk, name))
    page.evaluate("document.images[0].decode()")
    shown = Image.open(io.BytesIO(page.locator("img").screenshot())).convert("RGB")
    assert shown.getpixel((160, 120)) == pytest.approx((0, 128, 128), abs=6)
