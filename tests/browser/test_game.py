from dataclasses import replace

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from pathloom.formats.scenarios import built_in_scenarios
from pathloom.web.game.api import Game, Live, Play, run_of
from tests.web.game.screens import Screen, map_concepts, set_business


def tab_to(page, selector):
    for _press in range(120):
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {selector}")


def press(page, selector, key="Enter"):
    tab_to(page, selector)
    page.keyboard.press(key)


def open_area(page, area):
    tab_to(page, "[role=tab]")
    while not page.locator(f"#g-panel-{area}").is_visible():
        page.keyboard.press("ArrowRight")


def end_quarter(page, check_page=None):
    """Says whether a forecast was asked for."""
    while page.locator(".g-new").count():
        press(page, ".g-bar .g-go")
    press(page, ".g-bar .g-go")
    page.locator("#g-forecast[open], .g-report").wait_for()
    if not page.locator("#g-forecast[open]").count():
        return False
    page.keyboard.type("0.01\n")
    expect(page.get_by_text("one more try")).to_be_visible()
    if check_page:
        check_page(page, "game-forecast")
    press(page, "[data-do^=pass]")
    expect(page.locator("#g-forecast [data-focus]")).to_contain_text("Here is how")
    press(page, "#g-forecast .primary")
    page.locator(".g-report").wait_for()
    return True


def test_a_whole_campaign_is_played_by_keyboard_alone(school, visit, check_page):
    map_concepts(school.klass)
    campaign = built_in_scenarios()["software"]
    game = set_business(school.klass, replace(campaign, start=replace(campaign.start, cash=5e6)))  # so that it lasts
    page = visit(reverse("game:home", args=[school.klass.pk]), school.student, "desktop")
    page.emulate_media(reduced_motion="reduce")
    press(page, f".g-cover a[href$='set/{game.pk}/']")
    page.locator("[name=name]").wait_for()
    tab_to(page, "[name=name]")
    page.keyboard.type("Keystroke\n")
    forecasts = 0
    for turn in range(1, 13):
        expect(page.locator("[role=tab]:focus")).to_be_visible()
        expect(page.locator(".g-hud")).to_contain_text(f"Quarter {turn} of 12")
        if page.locator("#g-tab-dilemma").count():
            press(page, "[name=choice]", "Space")
        if turn == 1:
            press(page, "[name=segment]", "ArrowDown")
            open_area(page, "research")
            press(page, "#g-panel-research [type=range]", "End")
            press(page, "[data-do='hint:research']")
            expect(page.locator("#g-hint-research")).to_be_focused()
            open_area(page, "build")
            tab_to(page, "[name=build]")
            page.keyboard.type("8000\n")
            press(page, "[data-open=g-mentor]")
            press(page, "[data-do='mentor:1']")
            expect(page.locator("#g-mentor [data-focus]")).to_be_focused()
            check_page(page, "game-mentor")
            page.keyboard.press("Escape")
        if turn == 3:
            press(page, "[data-open=g-books]")
            check_page(page, "game-books")
            page.keyboard.press("Escape")
        forecasts += end_quarter(page, None if forecasts else check_page)
        press(page, ".g-bar .g-go")
    expect(page.get_by_role("heading", name="You made it")).to_be_visible()
    play = Play.objects.get()
    first = run_of(play).turns[0].plan
    assert (play.name, play.turns, first.segment, first.interviews, first.build) == ("Keystroke", 12, 1, 30, 8000)
    assert 1 <= forecasts <= 6


def test_the_projection_follows_the_sliders_and_her_plan_survives_the_network(school, visit, check_page):
    screen = Screen(school.student)
    page = visit(screen.url("play"), school.student)
    page.get_by_role("tab", name="Product").click()
    budget = page.get_by_role("spinbutton", name="Product budget")
    budget.fill("70000")
    expect(page.locator(".g-after").last).to_contain_text("€500k")
    expect(page.locator(".g-after").last).to_be_in_viewport()
    page.get_by_role("button", name="Chart of your cash").click()
    expect(page.locator(".g-chart")).to_be_in_viewport()
    check_page(page, "game-peek")

    page.route("**/act/", lambda route: route.abort())
    budget.fill("20000")
    expect(page.locator("#g-problem")).to_contain_text("cannot be reached")
    page.reload()
    expect(page.locator("[name=build]")).to_have_value("20000")
    page.unroute("**/act/")
    page.get_by_role("button", name="End the quarter").dblclick()
    page.locator(".g-report").wait_for()
    screen.play.refresh_from_db()
    assert [turn.plan.build for turn in run_of(screen.play).turns] == [20_000]


def test_other_customers_bring_their_own_limits_and_coming_back_restores_the_price(school, visit):
    screen = Screen(school.student)
    screen.end_turn()
    screen.do("draft", price="93.5")
    page = visit(screen.url("play"), school.student, "desktop")
    price = page.locator("[name=price]")
    page.get_by_role("tab", name="Customers").click()
    page.get_by_role("radio", name="Far").check()
    assert 900 <= float(price.input_value()) <= 960 and float(price.get_attribute("min")) > 93.5
    page.get_by_role("radio", name="Near").check()
    expect(price).to_have_value("93.5")


def test_a_waiting_game_starts_by_itself(school, visit):
    screen = Screen(school.student, game=set_business(school.klass, live=Live.WAITING))
    page = visit(screen.url("play"), school.student)
    Game.objects.update(live=Live.RUNNING)
    expect(page.get_by_text("has not started")).to_be_visible()
    expect(page.get_by_role("tab", name="Product")).to_be_visible(timeout=15_000)
