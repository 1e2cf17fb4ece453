"""The numbers that a teacher may set for a class."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    prior: float = 0.3  # P(mastered) before any answer
    slip: float = 0.15  # 1 - P(right | mastered)
    guess: float = 0.25  # P(right | not mastered)
    learn: float = 0.1  # P(an answer teaches the concept)
    half_life_days: float = 90
    min_answers: int = 3  # thresholds apply from this many answers on a concept
    weak: float = 0.5
    low: float = 0.3  # below this the next task drops a level, and review is offered
    high: float = 0.7  # above this it rises a level
    adaptive: bool = True  # False serves the concepts in the course's order
