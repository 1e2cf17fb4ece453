from django.urls import reverse
from django.utils import timezone
from playwright.sync_api import expect

from pathloom.engine.course import Course, Text
from pathloom.web.authoring.api import publish_draft
from tests.web.school import small_course
from tests.web.vetting.proposed import Reviewer, course_of, found, link, propose

# In the page itself, so that no retry can slip past while it reloads.
CUT_OFF = """{
  const real = fetch;
  window.fetch = (url, options) =>
    sessionStorage.cut && options?.method === "POST" ? Promise.reject(new TypeError("offline")) : real(url, options);
}"""


def saved(page):
    expect(page.locator("#saving")).to_have_text("Saved")


def test_a_teacher_reviews_by_keyboard_through_a_lost_connection_and_a_reload(visit, check_page):
    course, user = course_of(Course(Text("Biology")))
    keys = ["cell", "figure", "nucleolus", "living-cell", "gene", "allele"]
    propose(course, *(found(key, 0.98 - at / 7) for at, key in enumerate(keys)), link("nucleolus", "cell", 0.1))
    page, ada = visit(reverse("vetting:queue", args=[course.pk]), user, "desktop"), Reviewer(course, user)
    claim, press = page.locator("#claim"), page.keyboard.press
    expect(page.locator("#hand mark")).to_have_text("cell")

    page.add_init_script(CUT_OFF)
    page.evaluate(f"() => {{ {CUT_OFF}; sessionStorage.cut = 1; }}")
    press("a")
    press("r")
    expect(claim).to_have_text("nucleolus")
    expect(page.get_by_role("alert")).to_contain_text("kept in this browser")
    page.on("dialog", lambda dialog: dialog.accept())
    page.reload()
    expect(page.locator("#saving")).to_have_text("Not saved yet: 2")
    page.evaluate("delete sessionStorage.cut")
    page.evaluate("dispatchEvent(new Event('online'))")
    saved(page)

    page.get_by_role("button", name="nucleolus what nucleolus means").click()
    press("e")
    page.keyboard.type("Nucleus\n")
    page.get_by_role("button", name="living cell what living-cell means").click()
    press("m")
    expect(page.locator("#merge-choices [aria-selected=true]")).to_contain_text("cell")
    check_page(page, "vetting-merge")
    press("Enter")
    page.get_by_role("button", name="Nucleus comes before cell").click()
    press("v")
    expect(claim).to_have_text("cell comes before Nucleus")
    press("a")
    press("Shift+X")
    press("Shift+A")
    expect(page.get_by_text("All reviewed")).to_be_visible()
    assert [(each.names, each.prerequisites) for each in ada.draft.concepts] == [
        (("cell", "living cell"), ()),
        (("Nucleus", "nucleolus"), ("cell",)),
        (("gene",), ()),
        (("allele",), ()),
    ]

    page.reload()
    press("u")
    press("u")
    expect(claim).to_have_text("Nucleus comes before cell")
    saved(page)
    assert (list(ada.draft.index), ada.draft.links) == (["cell", "nucleolus"], [])


def test_a_teacher_edits_the_graph_on_a_phone(visit, check_page):
    course, user = course_of(small_course())
    page, ada = visit(reverse("vetting:graph", args=[course.pk]), user), Reviewer(course, user)
    page.get_by_role("button", name="Add a concept").click()
    page.get_by_label("Name").fill("<b>Price</b>")
    page.get_by_role("button", name="Save").click()
    page.get_by_role("button", name="Add a link").click()
    page.get_by_label("Other concept").fill("成本")
    page.get_by_role("option", name="Costs").click()
    page.get_by_role("button", name="Add a qualifier").click()
    page.keyboard.type("grade")
    page.get_by_label("Value").fill("9")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Table").click()
    expect(page.get_by_role("row").nth(1)).to_contain_text("comes before <b>Price</b>")
    saved(page)
    assert [each.qualifiers for each in ada.draft.links if each.head == "costs"] == [{}, {"grade": "9"}]
    check_page(page, "vetting-table")

    page.get_by_label("Find a concept").fill("break even")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Add a link").click()
    page.get_by_label("Other concept").fill("cos")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Reverse").click()
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("alert")).to_contain_text("Break-even → Costs → Margin → Break-even")
    page.get_by_role("button", name="Edit again").click()
    page.get_by_label("Kind of link").select_option("applies-to")
    page.get_by_role("button", name="Save").click()
    saved(page)
    assert ("break-even", "applies-to", "costs") in [each.triple for each in ada.draft.links]

    page.get_by_role("button", name="Focus").click()
    page.get_by_role("button", name="Whole").click()
    before = page.evaluate("canvas.toDataURL()")
    page.locator("#canvas").press("+")
    page.locator("#canvas").press("[")
    expect(page.get_by_role("heading", name="Margin")).to_be_visible()
    assert page.evaluate("new Promise(requestAnimationFrame).then(() => canvas.toDataURL())") != before


def test_reopening_a_published_concept_asks_first_and_a_merge_offers_no_mere_look_alike(visit):
    course, user = course_of(Course(Text("Sums"), log_only=True))
    propose(course, *map(found, ["margin", "event", "seven", "random-events"]))
    Reviewer(course, user).accept("margin")
    course.refresh_from_db()
    publish_draft(course, by=user, now=timezone.now())
    page, asked = visit(reverse("vetting:queue", args=[course.pk]), user, "desktop"), []
    page.get_by_role("button", name="event what event means").click()
    page.keyboard.press("m")
    expect(page.locator("#merge-choices .name")).to_have_text(["random events"])
    page.keyboard.press("Escape")
    page.get_by_label("Show", exact=True).select_option("accepted")
    page.on("dialog", lambda dialog: (asked.append(dialog.message), dialog.dismiss()))
    page.locator("[data-act=reopen]").click()
    expect(page.locator("#hand [data-sure]")).to_have_text("Accepted")
    assert len(asked) == 1 and "Students have" in asked[0]
