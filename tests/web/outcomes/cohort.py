"""An outcome for tests, whose cases a test can change."""

from dataclasses import dataclass, field

import numpy as np

from pathloom.engine.surveys.dataset import Dataset, Measure, Variable
from pathloom.web.outcomes.api import Cases, Outcome

KEY = "trial-leaving"


@dataclass
class Cohort:
    """Those with low marks leave. Being late says nothing."""

    size: int = 180
    imports: tuple = ()
    effect: float = 2.5
    extra: dict = field(default_factory=dict)  # more columns, each worked out from who left
    outcome_of: object = lambda left, marks: np.where(left, "left", "stayed").astype(object)

    def rows(self, now):
        marks, late, luck = np.random.default_rng(1).normal(size=(self.size, 3)).T
        left = luck * 1.7 > self.effect * marks
        columns = {"marks": marks, "late": late} | {name: make(left) for name, make in self.extra.items()}
        table = Dataset(tuple(Variable(name, Measure.NUMBER, each, name.title()) for name, each in columns.items()))
        outcomes = self.outcome_of(left, marks)
        target = Variable("result", Measure.CATEGORY if outcomes.dtype == object else Measure.NUMBER, outcomes)
        genders = ["nonbinary" if row < 9 else ("female", "male")[row % 2] for row in range(self.size)]
        return Cases(table, target, range(self.size), {"gender": genders}, self.imports)

    def outcome(self, positive="left", rules=lambda table: table.by_name["late"].values > 0):
        return Outcome(KEY, "Leaving", self.rows, lambda: self.size, "Who may leave.", positive, rules)
