import re

from django.urls import reverse
from django.utils import timezone
from playwright.sync_api import expect

from pathloom.engine.venture.scenario import Area
from pathloom.web.game.api import Desk, Move, verdicts_from_json
from pathloom.web.teams.forming import enter_team
from pathloom.web.teams.models import Member
from pathloom.web.teams.proposing import propose
from tests.web.school import client_of, enrol
from tests.web.teams.teaming import team_game

SOON = {"timeout": 15_000}


def press(page, name):
    page.get_by_role("button", name=name, exact=isinstance(name, str)).click()


def test_a_team_plays_a_turn_from_three_browsers(school, visit, check_page):
    game = team_game(school.klass, timezone.now())
    students, pages = [enrol(school.klass, name) for name in ("ada", "ben", "cleo")], []
    for student, screen in zip(students, ("desktop", "phone", "desktop"), strict=True):
        pages.append(visit(reverse("game:enter", args=[school.klass.pk, game.pk]), student, screen))
        press(pages[-1], "Join a team")
        pages[-1].wait_for_url("**/table/")
    chief, product, marketing = pages

    # The first to come held every role, and hands them over as the others arrive.
    for page in pages:
        expect(page.get_by_role("tab")).to_have_count(1, **SOON)
    chief.get_by_text("Name your company").click()
    chief.get_by_label("Name of the company").fill("Night Owls")
    press(chief, "Save")
    for page in pages:
        expect(page.get_by_role("heading", level=1)).to_have_text("Night Owls", **SOON)

    # Only the chief, who also has finance in a team of three, knows the cash until she shares it.
    expect(product.locator("#team-cards")).not_to_contain_text("in the bank")
    press(product, "Chat")
    product.get_by_label("Message").fill("How much do we have?")
    product.keyboard.press("Enter")
    expect(chief.get_by_role("log")).to_contain_text("How much do we have?", **SOON)
    product.get_by_label("Message").fill("Half a thought")
    press(chief, "Share Books and offers")
    expect(product.get_by_role("button", name="Books", exact=True)).to_be_visible(**SOON)
    expect(product.locator("#team-cards")).to_contain_text("in the bank")
    expect(product.get_by_label("Message")).to_have_value("Half a thought")
    check_page(product, "team-chat")
    product.keyboard.press("Escape")

    product.locator("#g-lever-build").fill("9000")
    press(product, "Propose")
    expect(product.get_by_role("button", name="I am ready")).to_be_visible()
    expect(marketing.get_by_role("button", name="Books", exact=True)).to_be_visible(**SOON)
    marketing.locator("#g-lever-interviews").fill("12")
    press(marketing, "Suggest : Product")
    expect(marketing.get_by_role("tab", name="Product")).to_have_attribute("aria-selected", "true", **SOON)
    marketing.locator("#g-lever-build").fill("2000")
    press(marketing, "Propose")
    chief.locator("[name=segment][value='1']").check()
    press(chief, "Propose")

    for page in pages:
        plan = page.locator("#team-plan")
        expect(plan.locator(".team-carried")).to_have_text(
            [re.compile(each) for each in ("Ada", "12 interviews", "9,000")], **SOON
        )
        expect(plan).to_contain_text("2,000")
    press(chief, "I am ready")
    press(product, "I am ready")
    expect(product.locator("#team-call")).to_contain_text("Waiting for Cleo", **SOON)
    check_page(product, "team-table")
    check_page(chief, "team-table")
    assert not Move.objects.exists()
    press(marketing, "I am ready")
    for page in pages:
        page.wait_for_url("**/quarters/1/")

    plan = Move.objects.get().data["plan"]
    assert (plan["segment"], plan["build"], plan["interviews"]) == (1, 9000, 12)
    desks = [Desk.objects.get(player__enrolment=each, number=1) for each in students]
    judged = [{each.area for each in verdicts_from_json(desk.verdicts)} for desk in desks]
    assert judged == [{Area.MARKET}, {Area.BUILD}, {Area.RESEARCH, Area.BUILD}] and desks[2].plan["build"] == 2000
    expect(product.get_by_text("Your research narrowed the ranges")).to_be_visible()
    expect(marketing.get_by_text("Your research narrowed the ranges")).to_have_count(0)
    check_page(product, "team-report")


def test_the_chat_stays_below_the_gauges_under_a_banner(school, visit):
    game = team_game(school.klass, timezone.now())
    page = visit(reverse("game:enter", args=[school.klass.pk, game.pk]), school.student, "desktop")
    page.set_viewport_size({"width": 1280, "height": 720})
    press(page, "Join a team")
    page.wait_for_url("**/table/")
    page.evaluate("document.querySelector('.frame').style.paddingTop = '3rem'")
    edge = "document.querySelector('%s').getBoundingClientRect()"
    page.get_by_role("button", name="Score").click()
    assert page.evaluate(f"{edge % '.team-chat'}.top >= {edge % '.g-hud'}.bottom")


def test_neither_loading_nor_a_reload_moves_her_levers(school, visit):
    game = team_game(school.klass, timezone.now())
    table = reverse("teams:table", args=[school.klass.pk, game.pk])
    for student in (school.student, school.classmate, enrol(school.klass, "cleo")):
        enter_team(game, student, now=timezone.now())
        client_of(student).get(table)
    page, held = visit("/static/ui/logo.svg", student, "desktop"), []
    page.route("**/game/play.js", lambda route: held.append(route), times=1)
    page.goto(table, wait_until="commit")
    page.locator("#g-lever-interviews").fill("12")
    held[0].continue_()
    page.wait_for_load_state()
    expect(page.locator("#g-lever-interviews")).to_be_focused()
    press(page, "Suggest : Product")
    expect(page.get_by_role("tab", name="Product")).to_have_attribute("aria-selected", "true", **SOON)
    expect(page.locator("#g-lever-interviews")).to_have_value("12")

    # Going with a teammate's proposal moves her lever, and no draft of hers moves it back.
    lead = Member.objects.get(enrolment=school.classmate)
    propose(lead, 1, {"build": 9000}, segment=0, now=timezone.now())
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.get_by_role("button", name="Go with this").wait_for()
    page.locator("#g-lever-build").fill("2000")
    with page.expect_navigation():
        page.get_by_role("button", name="Go with this").click()
    expect(page.locator("#g-lever-build")).to_have_value("9000")
    assert Desk.objects.get(player__enrolment=student).plan["build"] == 9000
