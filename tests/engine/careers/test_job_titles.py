import pytest

from pathloom.engine.careers.job_titles import JobTitles
from pathloom.engine.careers.occupation import Occupation
from pathloom.formats.careers.built_in import built_in_occupations

NURSES = Occupation("29-1141.00", "Registered Nurses", code="29-1141.00")
TITLES = JobTitles([*built_in_occupations(), NURSES])


@pytest.mark.parametrize(
    ("title", "key"),
    [
        ("  DATA ANALYST ", "data-analyst"),
        ("Senior Software Engineer II (backend)", "software-developer"),
        ("Accountant at Acme", "accountant"),
        ("Co-founder", "founder"),
        ("Prodcut manager", "product-manager"),
        ("高级产品经理（支付）", "product-manager"),
        ("施工项目经理", "construction-manager"),
        ("registered nurse", "29-1141.00"),
        ("29-1141", "29-1141.00"),
        ("15-1252.00", "software-developer"),
        ("11-2021.00", None),  # the nearest code of two of ours, in different directions
        ("Assistant to the founder", None),
        ("产品经理助理", None),
        ("Manager", None),
        ("", None),
    ],
)
def test_a_title_matches_its_occupation_and_a_doubtful_one_nothing(title, key):
    assert getattr(TITLES.match(title), "key", None) == key
