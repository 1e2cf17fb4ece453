import pandas as pd
import pytest
from axe_playwright_python.sync_playwright import Axe

from pathloom import tracing
from tests.browser.conftest import SCREENS
from tests.simulated_logs import simulated_rows

MARKUP = "<img src=x>"


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    log = pd.DataFrame(simulated_rows(45))
    log = log.assign(school=log["school"].replace({"A": MARKUP, "B": "B" * 200})).rename(columns={"school": "<b>"})
    path = tmp_path_factory.mktemp("report") / "report.html"
    tracing.write_report(tracing.evaluate(log, models=["bkt", "logistic"], by="<b>"), path)
    return path


@pytest.mark.parametrize("screen", SCREENS)
def test_the_report_is_accessible_loads_nothing_and_has_a_table_for_each_chart(browser, report, screen):
    with browser.new_context(**SCREENS[screen]) as context:
        page, requests = context.new_page(), []
        page.on("request", lambda request: requests.append(request.url))
        page.goto(report.as_uri())
        for summary in page.locator("summary").all():
            summary.press("Enter")
        assert page.get_by_role("img").count() == page.locator("details table:visible").count() == 4
        assert page.get_by_role("rowheader", name=MARKUP).count() == 2
        assert page.locator("img, b, script").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        assert requests == [report.as_uri()]
        results = Axe().run(page)
        assert not results.violations_count, results.generate_report()
