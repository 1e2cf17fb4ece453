"""A small business whose figures can be worked out by hand, and any legal run of the built-in ones."""

from dataclasses import replace

from hypothesis import strategies as st

from pathloom.engine.course import Text
from pathloom.engine.venture.checks import NAMES
from pathloom.engine.venture.dealing import deal_fixed
from pathloom.engine.venture.plans import SLIDERS, Plan, limits
from pathloom.engine.venture.runs import Run, play_turn
from pathloom.engine.venture.scenario import (
    Area,
    Character,
    Choice,
    Dilemma,
    Economy,
    Effects,
    Goals,
    Kind,
    Look,
    Partner,
    Scenario,
    Segment,
    Start,
)
from pathloom.formats.scenarios import built_in_scenarios


def dilemma(key, concept, *effects, **fields):
    effects = effects or (Effects(), Effects(cost=1), Effects(cost=2), Effects(cost=3))
    choices = tuple(
        Choice(str(n), Text(f"Option {n}"), effects=each, level=max(n, 1)) for n, each in enumerate(effects)
    )
    return Dilemma(key, Text(key), Text("Well?"), Character.MENTOR, (concept,), choices, **{"earliest": 1} | fields)


def shop(*, economy=None, start=None, **fields):
    """A subscription at 100 that costs 20, with 500 customers, salaries of 10,000 and no mishaps."""
    usual = {
        "segments": (Segment("a", Text("A"), size=10_000, caseload=600), Segment("b", Text("B"), size=10_000)),
        "opens": {area: 1 for area in Area if area not in (Area.STOCK, Area.CASH)},
        "partners": (Partner("p", Text("P"), fee=5000, reach=0.02, commission=0.1),),
        "economy": Economy(**{"salary": 10_000, "overhead": 20_000, "mishaps": 0} | (economy or {})),
        "start": Start(**{"cash": 100_000, "customers": 500, "sales": 50_000, "quality": 0.5} | (start or {})),
        "goals": Goals(people=4000, value=3_000_000),
        "turns": 8,
    }
    names = {name: Text(name.title()) for name in NAMES}
    texts = (Text("Shop"), Text(), Text())
    return Scenario("shop", Kind.CASE, Look.SOFTWARE, *texts, names, Text("unit"), "€", **usual | fields)


def step(run, served=None, **changes):
    position = run.position(served)
    return play_turn(run, position.turn, replace(position.standing, **changes), served)


@st.composite
def legal_runs(draw):
    """Budgets lean low, or nearly every run would be bankrupt by its second turn."""
    scenarios = built_in_scenarios()
    run = Run(scenarios[draw(st.sampled_from(list(scenarios)))], draw(st.integers(0, 2**31)))
    dice, boldness = draw(st.randoms(use_true_random=True)), draw(st.sampled_from([1, 4, 16]))
    while not run.over:
        position, values = run.position(deal_fixed(run)), {}
        segment = dice.choice([run.company.segment] * 5 + list(range(len(run.scenario.segments))))
        for lever, (low, high) in limits(run.scenario, run.company, segment).items():
            share = dice.random() ** (1 if lever in ("price", "pace", "loan", "equity") else boldness)
            values[lever] = low + (high - low) * share if lever in SLIDERS else dice.randint(low, high)
        values |= {"segment": segment, "choice": dice.choice(position.offered or [-1])}
        plan = position.nearest_legal(Plan(**vars(position.standing) | values))
        run = play_turn(run, position.turn, plan, position.served)
    return run
