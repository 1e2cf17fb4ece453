"""The learning filter: what a learner's own answers on a concept say, before the graph has its say."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from pathloom.engine.answers import Answer
from pathloom.engine.settings import Settings
from pathloom.errors import InputError
from pathloom.translation import gettext as _

LOWEST, HIGHEST = 0.01, 0.99  # no run of answers makes the next few meaningless
SECONDS_A_DAY = 86_400

HELP_WEIGHT = 0.5
REPEAT_WEIGHT = 0.3
WRONG_FOLLOW_UP_WEIGHT = 0.2  # the first try has already counted as a failure


@dataclass(frozen=True, slots=True)
class Belief:
    q: float  # P(mastered) at `time`
    answers: int  # follow-ups are not counted
    time: float  # of the latest answer


Beliefs = dict[str, Belief]


def current(belief: Belief, settings: Settings, now: float) -> float:
    """The belief after decay. What was shown fades toward the prior; a weakness does not heal by waiting."""
    return _fade(belief.q, settings.prior, now - belief.time, settings)


def update_beliefs(beliefs: Beliefs, answer: Answer, settings: Settings, *, repeat: bool) -> Beliefs:
    """The beliefs after one more answer. `repeat` says that she may remember this task's solution."""
    return beliefs | _changed_beliefs(beliefs, answer, settings, repeat)


def replay_beliefs(answers: Iterable[Answer], settings: Settings) -> Beliefs:
    """The same as `update_beliefs` over the answers in the order given."""
    beliefs: Beliefs = {}
    seen: set[str] = set()
    for answer in answers:
        beliefs |= _changed_beliefs(beliefs, answer, settings, answer.task in seen and not answer.varied)
        seen.add(answer.task)
    return beliefs


def check_settings(settings: Settings) -> None:
    """Refuse numbers under which the model would make no sense. NaN fails every comparison here."""
    if not LOWEST <= settings.prior <= HIGHEST:
        raise InputError(_("The chance that a student already knows a concept must be between 0.01 and 0.99."))
    if not 0 < settings.slip < 1:
        raise InputError(_("The chance of a right answer on a mastered concept must be above 0 and below 1."))
    if not 0 < settings.guess < 1:
        raise InputError(_("The chance of guessing the right answer must be above 0 and below 1."))
    if not settings.guess + settings.slip < 1:
        raise InputError(_("A right answer must be more likely on a mastered concept than by guessing."))
    if not 0 <= settings.learn < 1:
        raise InputError(_("The chance of learning a concept from one task must be at least 0 and below 1."))
    if not 0 < settings.half_life_days < math.inf:
        raise InputError(_("The time in which mastery fades by half must be a number of days above 0."))
    if not settings.min_answers >= 1:
        raise InputError(_("Thresholds can apply only after at least one answer."))
    if not 0 < settings.low < settings.high < 1:
        raise InputError(
            _("The threshold for easier tasks must be below the one for harder tasks, and both between 0 and 1.")
        )
    if not 0 < settings.weak <= settings.high:
        raise InputError(_("The threshold for a weak concept must be above 0 and at most the one for harder tasks."))


def _changed_beliefs(beliefs: Beliefs, answer: Answer, settings: Settings, repeat: bool) -> Beliefs:
    concepts = dict.fromkeys(answer.concepts)
    if not concepts:
        return {}
    right = answer.score * _success_weight(answer, repeat) / len(concepts)
    wrong = (1 - answer.score) * (WRONG_FOLLOW_UP_WEIGHT if answer.follow_up else 1) / len(concepts)
    changed = {}
    for key in concepts:
        belief = beliefs.get(key) or Belief(settings.prior, 0, answer.time)
        before = current(belief, settings, answer.time)
        after = _step(before, right, wrong, settings)
        # An answer that arrives late is old news: what it adds has been fading since it was given.
        after = _fade(after, max(before, settings.prior), belief.time - answer.time, settings)
        changed[key] = Belief(after, belief.answers + (not answer.follow_up), max(belief.time, answer.time))
    return changed


def _success_weight(answer: Answer, repeat: bool) -> float:
    """Support makes a success say less. It does not excuse a failure."""
    weight = 1 / ((1 + max(answer.hints, 0)) * max(answer.attempts, 1 + answer.follow_up))
    if answer.help:
        weight *= HELP_WEIGHT
    # A follow-up always meets its task again, and a log may name no tasks at all.
    if repeat and answer.task and not answer.follow_up:
        weight *= REPEAT_WEIGHT
    return weight


def _step(q: float, right: float, wrong: float, settings: Settings) -> float:
    """Learn from the task, then weigh the answer as `right` successes and `wrong` failures."""
    learnt = q + settings.learn * (right + wrong) * (1 - q)
    if_mastered = learnt * (1 - settings.slip) ** right * settings.slip**wrong
    if_not = (1 - learnt) * settings.guess**right * (1 - settings.guess) ** wrong
    after = min(max(if_mastered / (if_mastered + if_not), LOWEST), HIGHEST)
    # Near the floor the learning step outweighs a failure, and a failure must not read as progress.
    return after if right else min(after, q)


def _fade(q: float, floor: float, seconds: float, settings: Settings) -> float:
    if q <= floor or seconds <= 0:
        return q
    return floor + (q - floor) * 0.5 ** (seconds / (settings.half_life_days * SECONDS_A_DAY))
