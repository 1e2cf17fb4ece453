"""A dilemma's options as a student would read them."""

from dataclasses import dataclass

from pathloom.engine.venture.bots import Bot
from pathloom.engine.venture.company import Company
from pathloom.engine.venture.revising import turns_of
from pathloom.engine.venture.runs import Run, play_turn
from pathloom.engine.venture.scenario import Choice, Dilemma, Scenario
from pathloom.engine.venture.telling import Note, Teller
from pathloom.engine.venture.terms import terms_of, twist_terms


@dataclass(frozen=True)
class OptionPreview:
    choice: Choice
    text: str
    outcome: str
    twist_outcome: str
    terms: list[Note]
    twist: list[Note]


def typical_company(scenario: Scenario, dilemma: Dilemma) -> Company:
    """A good player's, when the dilemma is likely to come. Some terms depend on its sales and its valuation."""
    turns = turns_of(scenario, dilemma) or [1]
    run = Run(scenario, seed=0)
    for turn in range(1, turns[len(turns) // 2]):
        after = play_turn(run, turn, Bot().plan(run.position()), None)
        if after.bankrupt:
            break
        run = after
    return run.company


def preview_option(scenario: Scenario, company: Company, choice: Choice) -> OptionPreview:
    teller = Teller(scenario)
    return OptionPreview(
        choice,
        teller.say(choice.text),
        teller.say(choice.outcome),
        teller.say(choice.twist_outcome),
        terms_of(teller, company, choice.effects),
        twist_terms(teller, company, choice),
    )
