from itertools import combinations
from random import Random

from pathloom.engine.surveys.blocks import deal_blocks, in_research


def test_everybody_is_used_when_everybody_consents():
    assert in_research(deal_blocks([True] * 13), [True] * 13) == [True] * 13


def test_one_refusal_hides_among_five():
    consents = [True] * 11 + [False]
    assert sum(in_research(deal_blocks(consents), consents)) == 7


def test_no_two_releases_differ_by_one_to_four_responses_however_consent_changes():
    rng = Random(1)
    for size in range(5, 45):
        consents = [rng.random() < rng.choice([0.7, 1, 1]) for _ in range(size)]
        blocks, seen = deal_blocks(consents), [set(), set(range(size))]
        for _ in range(8):
            used = {place for place, kept in enumerate(in_research(blocks, consents)) if kept}
            assert all(consents[place] for place in used)
            seen.append(used)
            consents[rng.randrange(size)] ^= True
        assert all(
            len(one - other) not in (1, 2, 3, 4) for a, b in combinations(seen, 2) for one, other in ((a, b), (b, a))
        )
