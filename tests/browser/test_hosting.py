from django.urls import reverse
from django.utils import timezone
from playwright.sync_api import expect

from pathloom.engine.venture.bots import Bot, Flaw
from pathloom.web.game.api import Game, Mode, Play
from pathloom.web.hosting.api import Grading
from tests.web.game.playing import begin, play_turns
from tests.web.hosting.hosts import graded, host, map_pricing, played, url
from tests.web.school import enrol


def test_a_teacher_sets_a_live_game_and_runs_it_from_the_projector(school, visit, check_page):
    page = visit(reverse("hosting:games", args=[school.klass.pk]), school.teacher, "desktop")
    page.get_by_role("link", name="Set a game").click()
    page.get_by_role("link", name="Set this").first.click()
    expect(page.get_by_label("It counts toward the grade")).to_be_hidden()
    page.get_by_label("Ranked").check()
    page.get_by_label("Live, in class").check()
    page.get_by_label("It counts toward the grade").check()
    page.get_by_role("button", name="Set the game").click()
    page.get_by_role("link", name="Show on the projector").click()
    page.get_by_label("I open each turn").check()

    hers = begin(school.student, timezone.now(), game=Game.objects.get(grading__weight=1))
    expect(page.get_by_text("1 of 2 are here")).to_be_visible(timeout=15_000)
    check_page(page, "hosting-lobby")
    page.get_by_role("button", name="Start the game").click()
    expect(page.get_by_role("button", name="Open turn 2")).to_be_visible()
    play_turns(Play.objects.get(pk=hers.pk), timezone.now(), 1)
    expect(page.get_by_text("1 of 1 have played it")).to_be_visible(timeout=15_000)

    expect(page.locator(".host-tiles")).to_contain_text("Company 1")
    page.get_by_role("button", name="Pause").press("Enter")
    expect(page.get_by_role("button", name="Resume")).to_be_focused()
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="End", exact=True).click()
    page.get_by_role("link", name="Class debrief").click()
    expect(page.get_by_role("heading", name="How it went")).to_be_visible()


def test_the_debrief_goes_by_arrow_keys_to_a_what_if(school, visit, check_page):
    map_pricing(school.klass)
    game = graded(school.klass)
    for number, flaw in enumerate([None, Flaw.PRICING, Flaw.DILUTION]):
        played(enrol(school.klass, f"s{number}"), game, bot=Bot(flaw=flaw))
    page = visit(url("debrief", game), school.teacher, "desktop")
    for slide in page.locator(".host-slide").all():
        expect(page.locator(".host-slide:visible")).to_have_id(slide.get_attribute("id"))
        check_page(page, f"hosting-{slide.get_attribute('id')}")
        page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowLeft")
    page.get_by_label("Decision", exact=True).select_option("Product")
    page.get_by_label("Product budget").fill("1")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Company 1 would have scored")).to_be_visible()
    check_page(page, "hosting-what-if-shown")


def test_the_projectors_board_fits_the_screen_for_a_large_class(school, visit, check_page):
    game = host(school.klass, live=True, mode=Mode.RANKED, grading=Grading())
    for number in range(40):
        begin(enrol(school.klass, f"maximiliana-featherstonehaugh{number}"), timezone.now(), game=game)
    page = visit(url("projector", game), school.teacher, "desktop")
    page.set_viewport_size({"width": 1280, "height": 720})
    fits = "document.documentElement.scrollHeight <= innerHeight"
    check_page(page, "hosting-full-lobby")
    assert page.evaluate(fits)
    Play.objects.update(turns=2)
    page.get_by_role("button", name="Start the game").click()
    page.get_by_role("link", name="Show names").click()
    expect(page.get_by_role("link", name="Hide names")).to_be_visible()
    check_page(page, "hosting-full-board")
    assert page.evaluate(fits)
