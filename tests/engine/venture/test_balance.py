from pathloom.engine.venture.balance import measure_balance, weigh_dilemmas
from pathloom.engine.venture.scenario import Effects, Goals
from tests.engine.venture.ventures import dilemma, shop


def test_nobody_wins_a_seed_on_which_everybody_fails():
    report = measure_balance(shop(economy={"overhead": 1e7}), range(10))
    assert set(report.strategy_win_shares.values()) == {0}
    assert not report.has_several_ways and not report.rewards_skill


def test_resting_wins_where_only_morale_and_survival_are_scored():
    report = measure_balance(shop(goals=Goals(control_weight=0, customers_weight=0, value_weight=0)), range(20))
    assert ("pace", "lowest") in [(each.lever, each.end) for each in report.winning_extremes]


def test_a_dilemma_depends_on_the_state_only_if_the_wrong_option_matters():
    dilemmas = (
        dilemma("gift", "pricing", Effects(), Effects(appeal=0.2)),
        dilemma("trifle", "pricing", Effects(cost=0.01), Effects(refund=0.001)),
        dilemma("trade", "pricing", Effects(), Effects(cost=-10, commission=0.1)),
    )
    scenario = shop(dilemmas=dilemmas, start={"cash": 60_000, "customers": 200, "sales": 20_000})
    assert [each.depends_on_state for each in weigh_dilemmas(scenario, dilemmas, range(24))] == [False, False, True]
