from random import Random

import pytest

from pathloom.engine.themes.grouping import WAYS, Candidate, Formed, Mix, choose_group, form_groups
from pathloom.engine.themes.theme import Goal

LAB, BOOKS = frozenset({Goal.INQUIRY}), frozenset({Goal.CULTURE})


def ids(groups):
    return sorted(sorted(each.id for each in group.members) for group in groups)


def crowd(count):
    rng = Random(count)
    return [
        Candidate(n, frozenset(rng.sample(WAYS, rng.randint(0, 2))), rng.choice([None, rng.random()]))
        for n in range(count)
    ]


@pytest.mark.parametrize("mix", Mix)
def test_everybody_is_in_one_group_of_even_size_and_nobody_is_alone(mix):
    for count, size in [(2, 5), (3, 2), (7, 2), (11, 4), (29, 6), (300, 4)]:
        groups = ids(form_groups(crowd(count), size=size, mix=mix))
        sizes = [len(group) for group in groups]
        assert sorted(each for group in groups for each in group) == list(range(count))
        assert min(sizes) >= 2 and max(sizes) - min(sizes) <= 1
    assert set(sizes) == {4}
    assert form_groups([], size=4, mix=mix) == []


def test_a_flexible_student_gives_way_so_that_all_get_a_wish():
    people = [Candidate(0, LAB | BOOKS), Candidate(1, LAB), Candidate(2, LAB), Candidate(3, BOOKS)]
    for seed in range(8):
        groups = form_groups(people, size=2, mix=Mix.MIXED, seed=seed)
        assert {group.goal: ids([group])[0] for group in groups} == {Goal.INQUIRY: [1, 2], Goal.CULTURE: [0, 3]}


def test_similar_groups_keep_levels_together_and_mixed_ones_pair_the_ends():
    people = [Candidate(n, mastery=n / 10) for n in range(6)]
    assert ids(form_groups(people, size=2, mix=Mix.SIMILAR)) == [[0, 1], [2, 3], [4, 5]]
    mixed = form_groups(people, size=2, mix=Mix.MIXED)
    assert ids(mixed) == [[0, 5], [1, 4], [2, 3]]
    assert {group.goal for group in mixed} == {Goal.OVERVIEW}


def test_the_same_class_gives_the_same_groups_in_any_order():
    people = crowd(40)
    assert form_groups(people, size=4, mix=Mix.MIXED) == form_groups(people[::-1], size=4, mix=Mix.MIXED)


def test_a_late_joiner_gets_her_way_unless_that_group_is_over_its_size():
    lab, books = Formed(Goal.INQUIRY, tuple(crowd(2))), Formed(Goal.CULTURE, tuple(crowd(3)))
    assert choose_group(Candidate(9, BOOKS), [lab, books], size=3, mix=Mix.MIXED) == 1
    assert choose_group(Candidate(9, BOOKS), [lab, books], size=2, mix=Mix.MIXED) == 0
    assert choose_group(Candidate(9), [books, lab], size=3, mix=Mix.MIXED) == 1
