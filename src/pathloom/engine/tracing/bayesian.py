"""The live Bayesian network as a tracing model. It is not fitted here: its tables and settings are the class's."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

import numpy as np

from pathloom.engine.answers import Answer
from pathloom.engine.diagnosis.filter import Belief, Beliefs, current, update_beliefs
from pathloom.engine.diagnosis.mastery import Model, chance_right, diagnose_many
from pathloom.engine.settings import Settings
from pathloom.engine.tracing.tracer import Fitted, Memory, Options, Tracer
from pathloom.engine.tracing.trails import NO_TRAITS, Event, Item, Trails, Traits

AT_ONCE = 2000  # rows in one inference


@dataclass(frozen=True)
class Network(Tracer):
    """It alone holds a course, so it is never stored."""

    model: Model | None

    @property
    def settings(self) -> Settings:
        return self.model.settings if self.model else Settings()

    def start(self, traits: Traits = NO_TRAITS) -> Memory:
        return {"beliefs": {}, "met": {}}

    def observe(self, memory: Memory, event: Event) -> None:
        item, beliefs = event.item, memory["beliefs"]
        answer = Answer(item.task, item.concepts, event.score, event.time, event.attempts, event.hints, event.help)
        touched = {key: Belief(*beliefs[key]) for key in item.concepts if key in beliefs}
        repeat = item.task in memory["met"] and not item.varied
        for key, belief in update_beliefs(touched, answer, self.settings, repeat=repeat).items():
            beliefs[key] = [belief.q, belief.answers, belief.time]
        memory["met"][item.task] = True

    def chances(self, memory: Memory, items: Sequence[Item], time: float) -> Any:
        return self._chances([(item, self._beliefs(memory, item, time)) for item in items])

    def predict(self, trails: Trails) -> Any:
        def questions() -> Any:
            for learner in range(len(trails.learners)):
                memory = self.start()
                for event in trails.events(learner):
                    yield event.item, self._beliefs(memory, event.item, event.time)
                    self.observe(memory, event)

        asked = questions()
        return np.concatenate([self._chances(list(islice(asked, AT_ONCE))) for _ in range(0, len(trails), AT_ONCE)])

    def _beliefs(self, memory: Memory, item: Item, time: float) -> Beliefs:
        """Those that bear on the item, faded to this time and dated 0."""
        stored = memory["beliefs"]
        keys = stored if self.model else [key for key in item.concepts if key in stored]
        return {key: Belief(current(Belief(*stored[key]), self.settings, time), 0, 0) for key in keys}

    def _chances(self, questions: list[tuple[Item, Beliefs]]) -> Any:
        settings, index = self.settings, self.model.course.index if self.model else {}
        inferred = diagnose_many(self.model, [each[1] for each in questions], 0).mastery if self.model else None

        def mastery(key: str, column: int, beliefs: Beliefs) -> float:
            if inferred is not None and key in index:
                return inferred[index[key], column]
            return beliefs[key].q if key in beliefs else settings.prior

        weakest = [
            min(mastery(key, column, beliefs) for key in item.concepts or ("",))
            for column, (item, beliefs) in enumerate(questions)
        ]
        return chance_right(np.array(weakest), settings)


def fit(trails: Trails, options: Options) -> Fitted:
    return Fitted(Network(options.network))
