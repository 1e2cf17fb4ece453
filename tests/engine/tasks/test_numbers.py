import contextlib
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pathloom.engine.tasks.numbers import format_number, read_number
from pathloom.errors import InputError

SPELLINGS = {
    1200: ["1200", " 1200 ", "1,200", "1 200", "1\u202f200", "1'200", "1200.", "+1200", "１，２００", "١٢٠٠", "1.2e3"],
    1200.5: ["1,200.50", "1.200,50", "1 200,5", "1200,5"],
    1200000: ["1,200,000", "1.200.000", "12,00,000"],
    1.5: ["1.5", "1,5", "1,50", "1 1/2", "1½", "１．５", "1。5", "3 / 2", "\u200e1.5"],
    0.125: ["0,125", ".125", "0.1250", "1/8", "⅛"],
    8.944: ["8.944"],
    40: ["€40", "40€", "€ 40", "40 euros", "EUR 40", "$40", "￥40", "40元", "40 欧元", "= 40", "≈40", "040", "40x"],
    -2: ["-2", "−2", "–2", "- 2", "-€2", "€-2", "－２"],
}


@pytest.mark.parametrize(("typed", "value"), [(typed, value) for value, all_ in SPELLINGS.items() for typed in all_])
def test_a_number_reads_the_same_however_it_is_typed(typed, value):
    assert read_number(typed).value == value


@pytest.mark.parametrize(
    ("typed", "unit"),
    [
        ("12 months", "months"),
        ("12 Month", "months"),
        ("€12/month", "€ per month"),
        ("€12 million", "million euros"),
        ("12 m²", "m²"),
        ("12个月", "个月"),
        ("12 %", "%"),
        ("12 percent", "%"),
        ("12%", "percentage points"),
    ],
)
def test_the_tasks_unit_may_stand_beside_the_number(typed, unit):
    number = read_number(typed, [unit])
    assert (number.value, number.percent) == (12, False)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("1.200", "could mean 1200 or 1.2"),
        ("€12.000", "could mean 12000 or 12"),
        ("40k", "without “k”"),
        ("3万多", "without “多”"),
        ("2 years", "without “years”"),
        ("10²", "without “²”"),
        ("--2", "without “-”"),
        ("5%", "in months"),
        *[(typed, "one number") for typed in ["twelve", "1 2", "1,2,3", "3-4", "2+2", "1/0", "1/2/3", "nan", "1e999"]],
        ("9" * 101, "too long"),
    ],
)
def test_an_unreadable_or_ambiguous_number_names_the_cause(typed, cause):
    with pytest.raises(InputError, match=cause):
        read_number(typed, ["months"])


@pytest.mark.parametrize(
    ("typed", "units", "value"),
    [
        ("120万", ["€"], 1_200_000),
        ("－１。１５ 万元", [], -11_500),
        ("1.1亿欧元", ["€"], 110_000_000),
        ("3千万股", ["shares", "股"], 30_000_000),
        ("120万", ["million €", "百万欧元"], 1.2),
        ("1.2百万欧元", ["million €", "百万欧元"], 1.2),
        ("3万人", ["万人"], 3),
        ("5千克", ["千克"], 5),
    ],
)
def test_chinese_myriads_are_read_in_the_unit_of_the_task(typed, units, value):
    assert read_number(typed, units).value == value


@pytest.mark.parametrize("unit", ["million €", "€m", "k€", "千元"])
def test_myriads_are_sent_back_where_the_unit_has_another_scale(unit):
    with pytest.raises(InputError, match="without “万”"):
        read_number("120万", [unit])


@given(st.text("0123456789.,' /e-%€½万亿", max_size=10))
def test_any_typing_gives_a_finite_number_or_a_message(typed):
    with contextlib.suppress(InputError):
        assert math.isfinite(read_number(typed).value)


@pytest.mark.parametrize(
    ("number", "places", "printed"),
    [
        (1200000.0, None, "1,200,000"),
        (0.1 + 0.2, None, "0.3"),
        (2 / 3, None, "0.666667"),
        (1234567.891, None, "1,234,567.891"),
        (0.000039, None, "0.000039"),
        (0, None, "0"),
        (1234.5, 2, "1,234.50"),
        (2.675, 2, "2.68"),
        (-0.001, 2, "0.00"),
        (2.5, 0, "3"),
    ],
)
def test_numbers_print_with_thousands_separated_and_halves_up(number, places, printed):
    assert format_number(number, places) == printed


@given(st.integers(-(10**9), 10**9), st.integers(0, 6))
def test_a_printed_number_reads_back(digits, places):
    number = digits / 10**places
    assert read_number(format_number(number)).value == number
