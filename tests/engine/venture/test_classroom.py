from dataclasses import replace
from functools import cache

from pathloom.engine.venture import classroom
from pathloom.engine.venture.bots import Bot, play_out
from pathloom.engine.venture.classroom import Call, Entrant
from pathloom.engine.venture.judging import Verdict
from pathloom.engine.venture.runs import Run, Served
from pathloom.engine.venture.scenario import Area
from pathloom.engine.venture.score import score_card
from pathloom.engine.venture.strategies import INFORMED
from pathloom.engine.venture.tournament import final_companies, in_style, prepare
from pathloom.formats.scenarios import built_in_scenarios

SCENARIO = built_in_scenarios()["software"]


@cache
def rich_run():
    return play_out(Run(replace(SCENARIO, start=replace(SCENARIO.start, cash=5e6)), 3), Bot().plan)


def entrant(number, path, *, bankrupt=False, calls=(), choice=None):
    run = rich_run().until(len(path) - 1)
    last = replace(run.turns[-1], company=replace(run.company, ended=len(run.turns) * bankrupt))
    if choice is not None:
        last = replace(last, served=Served(SCENARIO.dilemmas[0].key, 1), plan=replace(last.plan, choice=choice))
    found = Entrant(number, replace(run, turns=(*run.turns[:-1], last)), calls)
    vars(found)["path"] = path
    return found


def call(player, turn, area, regret, concept="pricing"):
    return Call(player, turn, Verdict(area, (concept,), float(not regret), regret, 5, True), {"choice": 0})


def test_a_fair_seed_is_survived_and_is_neither_the_best_nor_the_worst():
    seeds = list(range(9))
    ends = final_companies(prepare(SCENARIO, seeds), in_style(INFORMED), weighs=False)
    scores, chosen = score_card(SCENARIO, ends).total, classroom.fair_seed(SCENARIO, seeds)
    assert not ends.ended[chosen] and scores.min() < scores[chosen] < scores.max()


def test_a_scenario_that_nobody_survives_still_gets_a_seed():
    hopeless = replace(SCENARIO, economy=replace(SCENARIO.economy, overhead=1e8))
    assert classroom.fair_seed(hopeless, [4, 5, 6]) in (4, 5, 6)


def test_the_path_is_the_card_after_each_turn():
    run = rich_run()
    assert classroom.score_path(run) == [run.until(turn).card.total for turn in range(len(run.turns) + 1)]


def test_a_late_joiner_is_not_compared_but_an_early_bankrupt_is():
    field = [entrant(1, [40] * 6), entrant(2, [40] * 6), entrant(3, [40] * 2), entrant(4, [40, 5], bankrupt=True)]
    assert [each.number for each in classroom.comparable(field)] == [1, 2, 4]


def test_the_bankrupt_stay_in_the_middle_path():
    field = [entrant(1, [40, 50, 60]), entrant(2, [40, 4], bankrupt=True), entrant(3, [40, 6], bankrupt=True)]
    assert classroom.middle_path(field) == [40, 6, 6]


def test_paths_part_on_a_mistake_of_the_bottom_that_the_top_did_not_share():
    top = [entrant(1, [40, 70], calls=[call(1, 1, Area.BUILD, 4)])]
    errors = [call(2, 1, Area.BUILD, 4), call(2, 2, Area.PRICE, 1), call(2, 3, Area.PRICE, 3)]
    (found,) = classroom.partings(top, [entrant(2, [40, 9], calls=errors)])
    assert (found.turn, found.area, found.gap) == (3, Area.PRICE, 3)


def test_a_dilemma_splits_a_class_only_if_they_disagreed():
    first, second = SCENARIO.dilemmas[0].offered(1)[:2]
    field = [entrant(n, [40, score], choice=x) for n, (score, x) in enumerate([(60, first), (70, first), (30, second)])]
    (split,) = classroom.splits(field)
    assert [(camp.companies, camp.score) for camp in split.camps[:2]] == [(2, 65), (1, 30)]
    assert classroom.splits(field[:2]) == []


def test_a_mistake_is_common_by_how_many_made_it_not_how_often():
    stubborn = [call(1, turn, Area.DEBT, 2, "debt") for turn in (1, 2, 3)] + [call(1, 1, Area.PRICE, 1)]
    field = [
        entrant(1, [40, 1], calls=stubborn),
        entrant(2, [40, 1], calls=[call(2, 1, Area.PRICE, 1), call(2, 2, Area.PRICE, 0)]),
    ]
    found = [(each.concept, each.players, each.calls) for each in classroom.common_mistakes(field)]
    assert found == [("pricing", {1, 2}, 3), ("debt", {1}, 3)]
