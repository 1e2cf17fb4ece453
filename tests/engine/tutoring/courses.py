"""Small courses, and a student who practises on them."""

from random import Random

from hypothesis import strategies as st

from pathloom.engine.answers import Answer, Reason
from pathloom.engine.course import Concept, Course, Option, Parameter, Task, TaskKind, Text
from pathloom.engine.diagnosis.mastery import build_model, diagnose
from pathloom.engine.settings import Settings
from pathloom.engine.tutoring.learner import Learner, observe
from pathloom.engine.tutoring.tutor import Scope, choose_task

DAY = 86_400
DEFAULTS = Settings()


def make_task(key, concepts, level, *, varied=False, options=0, held_out=False):
    return Task(
        key,
        TaskKind.SINGLE if options else TaskKind.NUMERIC,
        tuple(concepts),
        level,
        Text(key),
        options=tuple(Option(str(number), Text(str(number)), correct=not number) for number in range(options)),
        parameters=(Parameter("x", (1, 2)),) if varied else (),
        held_out=held_out,
    )


def make_course(graph, *, levels=(1, 1, 1, 2, 2, 2, 3, 3), extra=(), **kind):
    """`graph` gives each concept's prerequisites."""
    concepts = [Concept(key, Text(key), "unit", prerequisites=tuple(before)) for key, before in graph.items()]
    tasks = [make_task(f"{key}-{n}", [key], level, **kind) for key in graph for n, level in enumerate(levels)]
    return Course(Text("Course"), concepts=tuple(concepts), tasks=(*tasks, *extra))


class Student:
    def __init__(self, course, settings=DEFAULTS, seed=0):
        self.model, self.learner, self.rng, self.now = build_model(course, settings), Learner(), Random(seed), 0.0

    @property
    def diagnosis(self):
        return diagnose(self.model, self.learner.beliefs, self.now)

    def choose(self, **scope):
        return choose_task(self.model, self.learner, self.diagnosis, now=self.now, rng=self.rng, scope=Scope(**scope))

    def answer(self, task, score, reason=Reason.START, **more):
        task = self.model.course.task_by_key[task] if isinstance(task, str) else task
        self.now += 60
        varied = bool(task.parameters)
        answer = Answer(
            task.key, task.concepts, score, self.now, level=task.level, varied=varied, reason=reason, **more
        )
        self.learner = observe(self.learner, answer, self.model.settings)

    def practise(self, scores, **scope):
        """The tutor's choices, until the scores or the tasks run out."""
        choices = []
        for score in scores:
            choice = self.choose(**scope)
            if choice is None:
                break
            self.answer(choice.task, score, choice.reason)
            choices.append(choice)
        return choices

    def completed(self):
        return {key for key in self.learner.progress if self.learner.has_completed(key)}


@st.composite
def any_course(draw):
    """Acyclic, listed in any order, and with at least one practice task a concept, which may be shared."""
    keys = list("abcdefg"[: draw(st.integers(1, 7))])
    graph = {key: [earlier for earlier in keys[:row] if draw(st.booleans())] for row, key in enumerate(keys)}
    tasks = [
        make_task(
            f"{key}-{number}",
            dict.fromkeys([key, *draw(st.lists(st.sampled_from(keys), max_size=2))]),
            draw(st.integers(1, 3)),
            varied=draw(st.booleans()),
            options=draw(st.sampled_from([0, 2, 4])),
            held_out=number > 0 and draw(st.booleans()),
        )
        for key in keys
        for number in range(draw(st.integers(1, 3)))
    ]
    return make_course({key: graph[key] for key in draw(st.permutations(keys))}, levels=(), extra=tasks)


@st.composite
def any_settings(draw):
    high, slip = draw(st.floats(0.02, 0.999)), draw(st.floats(0.001, 0.95))
    return Settings(
        prior=draw(st.floats(0.01, 0.99)),
        slip=slip,
        guess=(1 - slip) * draw(st.floats(0.001, 0.999)),
        learn=draw(st.floats(0, 0.99)),
        half_life_days=draw(st.sampled_from([1e-6, 1, 90, 1e6])),
        min_answers=draw(st.integers(1, 50)),
        weak=high * draw(st.floats(0.01, 1)),
        low=high * draw(st.floats(0.01, 0.99)),
        high=high,
        adaptive=draw(st.booleans()),
    )
