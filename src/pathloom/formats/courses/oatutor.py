"""Reads OATutor's layout: lessons become units, skills concepts, and each step of a problem a task."""

import hashlib
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from operator import attrgetter

from pathloom.engine.course import MAX_KEY_LENGTH, Concept, Course, Option, Task, TaskKind, Text, Unit
from pathloom.engine.graph.checks import KEY
from pathloom.engine.graph.task_checks import option_wording, task_findings
from pathloom.errors import InputError
from pathloom.formats.courses.bundle import CourseBundle, check_image
from pathloom.formats.courses.files import Files
from pathloom.formats.courses.oatutor_files import HINTS, PLANS, PROBLEM, SKILLS, STEP, Hint, Plan, Step, read_json
from pathloom.formats.courses.oatutor_recall import earlier_parts
from pathloom.formats.courses.oatutor_text import bare, numeric_key, to_markdown
from pathloom.translation import gettext as _

MAX_EARLIER_STEPS = 25
_STEP_FILE = re.compile(r"content-pool/([^/]+)/steps/([^/]+)/\2\.json")


def read_oatutor(files: Files) -> CourseBundle:
    plans = read_json(files, "coursePlans.json", PLANS)
    skills_by_step = read_json(files, "skillModel.json", SKILLS)
    concept_keys = _keys(skill for plan in plans for lesson in plan.lessons for skill in lesson.learning_objectives)
    steps = [(found[1], found[2]) for path in files if (found := _STEP_FILE.fullmatch(path))]
    if not steps:
        raise InputError(_("content-pool holds no problems."))
    task_keys = _keys(step for _problem, step in steps)

    tasks, images, left_out = [], {}, []
    lessons_by_skill: dict[str, Counter[str]] = defaultdict(Counter)
    asked: dict[str, list[Step]] = defaultdict(list)  # so far, in each problem
    for problem, step in sorted(steps, key=lambda names: (names[0], len(names[1]), names[1])):
        skills = [skill for skill in dict.fromkeys(skills_by_step.get(step, ())) if skill in concept_keys]
        try:
            reader = _StepReader(files, problem, step)
            asked[problem].append(reader.step)
            if not skills:
                raise InputError(_("No lesson teaches its skills."))
            earlier = asked[problem][-1 - MAX_EARLIER_STEPS : -1]
            tasks.append(reader.task(task_keys[step], tuple(concept_keys[skill] for skill in skills), earlier))
        except InputError as error:
            left_out.append(_("Step %(step)s: %(cause)s") % {"step": step, "cause": error})
            continue
        images.update(reader.images)
        for skill in skills:
            lessons_by_skill[skill][reader.problem.lesson_id] += 1

    units, concepts, notes = _outline(plans, concept_keys, lessons_by_skill)
    rows = {concept.key: row for row, concept in enumerate(concepts)}
    tasks.sort(key=lambda task: rows[task.concepts[0]])
    sources = dict.fromkeys(task.credit for task in tasks if task.credit)
    licences = dict.fromkeys(_credit(plan.course_license) for plan in plans if plan.course_license)
    course = Course(
        title=Text("; ".join(plan.course_name for plan in plans)),
        language=plans[0].language.lower() if plans else "en",
        credit=Text("; ".join(["OATutor (https://OATutor.io)", *(sources or licences)])),
        units=units,
        concepts=concepts,
        tasks=tuple(tasks),
    )
    return CourseBundle(course, images, left_out + notes)


def _outline(
    plans: list[Plan], concept_keys: dict[str, str], lessons_by_skill: dict[str, Counter[str]]
) -> tuple[tuple[Unit, ...], tuple[Concept, ...], list[str]]:
    """A concept has one unit, so a skill that several lessons teach goes to the one with most of its steps."""
    lessons = {lesson.id: (plan, lesson) for plan in plans for lesson in plan.lessons}
    homes: dict[str, str] = {}
    for _plan, lesson in lessons.values():
        for skill in lesson.learning_objectives:
            steps = lessons_by_skill.get(skill)
            if steps and (skill not in homes or steps[lesson.id] > steps[homes[skill]]):
                homes[skill] = lesson.id

    unit_keys = _keys(lessons)
    units, concepts = [], []
    no_steps = _("%(name)s: It has no step that could be imported.")
    notes = [
        no_steps % {"name": _("Skill %(skill)s") % {"skill": skill}} for skill in concept_keys if skill not in homes
    ]
    for plan, lesson in lessons.values():
        title = ": ".join(filter(None, [plan.course_name if len(plans) > 1 else "", lesson.name, lesson.topics]))
        skills = [skill for skill in lesson.learning_objectives if homes.get(skill) == lesson.id]
        if skills:
            units.append(Unit(unit_keys[lesson.id], Text(title)))
            concepts += [Concept(concept_keys[skill], Text(_title(skill)), units[-1].key) for skill in skills]
        elif homes.keys() & lesson.learning_objectives.keys():
            notes.append(_("%(lesson)s: Its skills and their steps are in other units.") % {"lesson": title})
        else:
            notes.append(no_steps % {"name": title})
    return tuple(units), tuple(concepts), notes


def _keys(names: Iterable[str]) -> dict[str, str]:
    """A name that is a valid key stays. Any other is cleaned, and ends in a digest if it is too long or taken."""
    keys = dict.fromkeys(names, "")
    taken = {name for name in keys if KEY.fullmatch(name)}
    for name in keys:
        key = name if KEY.fullmatch(name) else re.sub(r"[^\w-]+", "-", _without_address(name)).strip("-")
        if not KEY.fullmatch(key) or (key != name and key in taken):
            key = f"{key[: MAX_KEY_LENGTH - 9]}-{hashlib.sha256(name.encode()).hexdigest()[:8]}"
        keys[name] = key
        taken.add(key)
    return keys


def _without_address(skill: str) -> str:
    """Some skills are named by a textbook page's address, such as https://…/pages/3_4_contingency_tables."""
    return re.sub(r"^https?://.*/[\d_-]*(?=.)", "", skill)


def _title(skill: str) -> str:
    words = _without_address(skill).replace("_", " ").strip()
    return words[:1].upper() + words[1:] or skill


def _credit(*sources: str) -> str:
    """OATutor writes a source as `address <name>`."""
    return ", ".join(re.sub(r"^(\S+) <(.*)>$", r"\2 (\1)", source.strip()) for source in sources if source.strip())


class _StepReader:
    def __init__(self, files: Files, problem: str, step: str) -> None:
        self.files = files
        self.problem_id = problem
        self.images: dict[str, bytes] = {}
        folder = f"content-pool/{problem}"
        self.problem = read_json(files, f"{folder}/{problem}.json", PROBLEM)
        self.step = read_json(files, f"{folder}/steps/{step}/{step}.json", STEP)
        pathway = f"{folder}/steps/{step}/tutoring/{step}DefaultPathway.json"
        self.hints = read_json(files, pathway, HINTS) if pathway in files else []

    def task(self, key: str, concepts: tuple[str, ...], earlier: list[Step]) -> Task:
        scaffolds = sum(bool(hint.hint_answer) for hint in self.hints)
        setting = dict.fromkeys([self.problem.title, self.problem.body])
        question = [text for text in dict.fromkeys([self.step.step_title, self.step.step_body]) if text not in setting]
        prompt = [*map(self.markdown, setting), self.recall(earlier), *map(self.markdown, question)]
        task = Task(
            key=key,
            kind=TaskKind.SINGLE,
            concepts=concepts,
            level=1 + (scaffolds >= 1) + (scaffolds >= 3),  # OATutor has no levels, but longer work has more scaffolds
            prompt=_paragraphs(prompt),
            hints=tuple(filter(None, self.hint_texts())),
            solution=_paragraphs(self.hint(hint, solved=True) for hint in self.hints),
            credit=_credit(self.problem.oer, self.problem.license),
        )
        task = self.with_key(task, self.step)
        for blocking, sentence in task_findings(task):
            if blocking:
                raise InputError(sentence)
        return task

    def recall(self, earlier: list[Step]) -> str:
        """A step may use what an earlier one defined, and the tutor serves it alone. Their answers stay hidden."""
        shown = {self.problem.title, self.problem.body, self.step.step_title, self.step.step_body}
        parts = []
        for step in earlier:
            paragraphs: list[str] = []
            for text in (step.step_title, step.step_body):
                with suppress(InputError):  # a missing figure is reported for the step that it belongs to
                    paragraphs += [] if text in shown else self.markdown(text).split("\n\n")
                shown.add(text)
            parts.append(paragraphs)
        return earlier_parts(parts)

    def with_key(self, task: Task, step: Step) -> Task:
        answers = [bare(answer) for answer in step.step_answer]
        if step.problem_type == "MultipleChoice":
            return replace(task, options=self.options(step.choices, answers))
        if step.problem_type != "TextBox":
            raise InputError(_("Pathloom has no task like OATutor's %(type)s.") % {"type": step.problem_type})
        keys = [numeric_key(answer) for answer in answers]
        if len(keys) == 1 and keys[0]:
            return replace(task, kind=TaskKind.NUMERIC, answer=keys[0][0], tolerance=keys[0][1])
        typeable = r"[^\\{}^]+" if step.answer_type == "string" else r"[^\W\d_]+( [^\W\d_]+)*|-?[\d.]+"
        if not all(re.fullmatch(typeable, answer) for answer in answers):
            message = _("Its answer, %(answer)s, is neither a number nor plain words.")
            raise InputError(message % {"answer": ", ".join(answers)[:80]})
        return replace(task, kind=TaskKind.TEXT, accepted=tuple(map(Text, answers)))

    def options(self, choices: Iterable[str], answers: list[str]) -> tuple[Option, ...]:
        """Keyed by text, so that a choice keeps its key when others are added. Twins become one option."""
        twins: dict[str, list[Option]] = defaultdict(list)
        for choice in choices:
            if text := self.markdown(choice):
                key = hashlib.sha256(text.encode()).hexdigest()[:8]
                twins[option_wording(text)].append(Option(key, Text(text), bare(choice) in answers))
        # The copy that is not the answer is spelled like the other choices, so it gives nothing away.
        is_right = attrgetter("correct")
        return tuple(replace(max(each, key=is_right), text=min(each, key=is_right).text) for each in twins.values())

    def hint_texts(self) -> Iterator[Text]:
        """A scaffold's answer opens the next hint, unless it is the task's own answer."""
        answer = ""
        for hint in self.hints:
            yield _paragraphs([answer, self.hint(hint, solved=False)])
            answer = ""
            if hint.hint_answer and not self.gives_away(hint.hint_answer[0]):
                answer = _("Answer to the last hint: %(answer)s") % {"answer": self.markdown(hint.hint_answer[0])}

    def gives_away(self, answer: str) -> bool:
        return bare(answer) in map(bare, self.step.step_answer)

    def hint(self, hint: Hint, *, solved: bool) -> str:
        title = self.markdown(hint.title)
        parts = [f"**{title}**" if title and "\n" not in title else title, self.markdown(hint.text)]
        if not solved:
            parts.append("\n".join(f"- {' '.join(self.markdown(choice).split())}" for choice in hint.choices))
        parts += [self.hint(inner, solved=solved) for inner in hint.sub_hints]
        if solved and hint.hint_answer:
            parts.append(_("Answer: %(answer)s") % {"answer": self.markdown(hint.hint_answer[0])})
        return _paragraphs(parts).main

    def markdown(self, text: str) -> str:
        return to_markdown(text, self.figure_path)

    def figure_path(self, figure: str) -> str:
        data = self.files.get(f"content-pool/{self.problem_id}/figures/{figure}")
        if data is None:
            raise InputError(_("Its figure %(figure)s is missing.") % {"figure": figure})
        name = re.sub(r"[^\w.-]+", "-", f"{self.problem_id}-{figure}")
        check_image(name, data)
        self.images[name] = data
        return f"images/{name}"


def _paragraphs(parts: Iterable[str]) -> Text:
    return Text("\n\n".join(filter(None, parts)))
