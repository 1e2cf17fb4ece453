"""Does a campaign find what a player is bad at, and does the judge agree with itself?

    python -m benchmarks.game_diagnosis [--runs 100] [--first-seed 0]

Bots with one flaw each play adaptive campaigns as new students of the built-in course. Their decisions are the only
evidence: they give no forecasts.
"""

import argparse
from dataclasses import replace
from random import Random
from unittest.mock import patch

import numpy as np

from pathloom.content import BUILT_IN_COURSE
from pathloom.engine.answers import Answer
from pathloom.engine.diagnosis.mastery import build_model, diagnose
from pathloom.engine.settings import Settings
from pathloom.engine.tutoring.learner import Learner, observe
from pathloom.engine.venture import judging, rollouts
from pathloom.engine.venture.bots import Bot, Flaw, play_out
from pathloom.engine.venture.dealing import deal_adaptive
from pathloom.engine.venture.plans import SPENDING
from pathloom.engine.venture.runs import Run, play_turn
from pathloom.engine.venture.scenario import Kind
from pathloom.engine.venture.strategies import STRATEGIES
from pathloom.formats.courses.reading import read_course
from pathloom.formats.scenarios import built_in_scenarios

MANY_WORLDS = 600


def three_weakest(model, run, bot):
    """Among all of the course's concepts."""
    keys = list(model.course.index)
    return [keys[row] for row in np.argsort(after_campaign(model, run, bot).mastery, kind="stable")[:3]]


def after_campaign(model, run, bot):
    learner, keys = Learner(), list(model.course.index)
    while not run.over:
        now = diagnose(model, learner.beliefs, 0)
        masteries = dict(zip(keys, zip(now.mastery.tolist(), now.answers.tolist(), strict=True), strict=True))
        position = run.position(deal_adaptive(run, masteries, model.settings))
        plan = bot(position)
        for verdict in judging.judge(position, plan):
            if verdict.counts:
                answer = Answer(verdict.area, verdict.concepts, verdict.score, time=0, varied=True)
                learner = observe(learner, answer, model.settings)
        run = play_turn(run, position.turn, plan, position.served)
    return diagnose(model, learner.beliefs, 0)


def bot_for(seed, flaw):
    """Each strategy in turn. Half of those who are bad at pricing charge too much, and half too little."""
    styles = list(STRATEGIES.values())
    return Bot(styles[seed % len(styles)], flaw, overprices=seed // len(styles) % 2 == 0)


def sound_on_dilemmas(bot):
    sound = replace(bot, flaw=None)
    return lambda position: replace(bot.plan(position), choice=sound(position).choice)


def guesser(seed, stray):
    """Her budgets stray by about this many natural logarithms, her price by half as many, and she picks at random."""
    dice = Random(seed)

    def decide(position):
        plan = bot_for(seed, None).plan(position)
        strayed = {lever: getattr(plan, lever) * dice.lognormvariate(0, stray) for lever in SPENDING}
        price, choice = plan.price * dice.lognormvariate(0, stray / 2), dice.choice(position.offered or [-1])
        return position.nearest_legal(replace(plan, **strayed, price=price, choice=choice))

    return decide


def careless_moves(scenario, seed):
    run = play_out(Run(scenario, seed), guesser(seed, 0.5))
    return [(run.until(n).position(turn.served), turn.plan) for n, turn in enumerate(run.turns)]


def mean_mastery(model, scenario, seeds, player):
    """On the concepts of which the campaign gave evidence."""
    found = [after_campaign(model, Run(scenario, seed), player(seed)) for seed in seeds]
    return np.mean([each.mastery[each.answers > 0].mean() for each in found if each.answers.any()])


def agreement(scenario, seeds):
    """The counted verdicts, against the same judge with many more worlds."""
    moves = [move for seed in seeds for move in careless_moves(scenario, seed)]
    quick = [judging.judge(*move) for move in moves]
    rollouts._draws.cache_clear()
    with patch.object(rollouts, "WORLDS", MANY_WORLDS), patch.object(judging, "WORLDS", MANY_WORLDS):
        slow = [{each.area: each.sound for each in judging.judge(*move)} for move in moves]
    rollouts._draws.cache_clear()
    pairs = [
        (each.sound, sure[each.area]) for some, sure in zip(quick, slow, strict=True) for each in some if each.counts
    ]
    sound, surely = np.array(pairs).T
    return (
        f"{len(pairs)} verdicts on a careless player, {sound.mean():.0%} sound; with {MANY_WORLDS} worlds "
        f"{np.mean(sound == surely):.0%} agree, {np.mean(~sound & surely):.1%} were too harsh, "
        f"{np.mean(sound & ~surely):.1%} too kind"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=100)
    parser.add_argument("--first-seed", type=int, default=0)
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.runs)
    model = build_model(read_course(BUILT_IN_COURSE).course, Settings())
    print("Share of runs with the concept among the three weakest of 48")
    print(f"{'campaign':10}{'concept':10}{'flawed':>8}{'on sliders only':>17}{'no flaw':>9}")
    for scenario in (each for each in built_in_scenarios().values() if each.kind is Kind.CAMPAIGN):
        control = [three_weakest(model, Run(scenario, seed), bot_for(seed, None)) for seed in seeds]
        for flaw in Flaw:
            flawed, sliders = (
                np.mean([flaw in three_weakest(model, Run(scenario, n), wrap(bot_for(n, flaw))) for n in seeds])
                for wrap in (lambda bot: bot, sound_on_dilemmas)
            )
            usual = np.mean([flaw in weakest for weakest in control])
            print(f"{scenario.key:10}{flaw:10}{flawed:8.0%}{sliders:17.0%}{usual:9.0%}", flush=True)
        few = seeds[: max(options.runs // 4, 1)]
        players = (lambda n: bot_for(n, None), lambda n: guesser(n, 0.5), lambda n: guesser(n, 1))
        sound, careless, wild = (mean_mastery(model, scenario, few, player) for player in players)
        print(f"{scenario.key:10}mean mastery: no flaw {sound:.2f}, careless {careless:.2f}, wild {wild:.2f}")
        print(f"{scenario.key:10}{agreement(scenario, few)}")


if __name__ == "__main__":
    main()
