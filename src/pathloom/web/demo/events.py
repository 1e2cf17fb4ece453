"""What the demo's teacher has set so far, and what came of it."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from random import Random

from pathloom.engine.answers import Reason
from pathloom.engine.diagnosis.mastery import State, state_of
from pathloom.web.accounts.api import User
from pathloom.web.assessments import api as assessments
from pathloom.web.classes.api import Class
from pathloom.web.clients import api as clients
from pathloom.web.courses.api import Reader
from pathloom.web.demo.pupils import TASK_TIME, Pupil
from pathloom.web.learning import api as learning
from pathloom.web.reviews.api import Review, assign_review, reviews_to_do, start_review

DAY = timedelta(days=1)
CURED = 0.75  # the chance that review shifts a misconception
LEVELS = [(4, "Specific, and backed by evidence"), (2, "Plausible, but with no evidence"), (0, "Missing")]
RUBRIC = {
    "The problem": "spotting-problems",
    "The customer": "customer-segments",
    "The interviews": "customer-interviews",
}
BRIEFS = (
    "Commuters at the north station cannot park a bicycle after 7:30. Of the five that I asked, three had been fined.",
    "Market stallholders throw food away on rainy days. I asked five about last week: four lost over €40.",
    "Exchange students buy furniture and dump it five months later. Five of them told me what they paid and where.",
)


def set_test(klass: Class, title: str, units: slice, opens: datetime, days: int) -> assessments.TimedTest:
    concepts = {
        concept.key for unit in klass.content.units[units] for concept in klass.content.concepts_by_unit[unit.key]
    }
    tasks = [task.key for task in klass.content.tasks if task.held_out and concepts.issuperset(task.concepts)]
    return assessments.create_test(klass, title=title, tasks=tasks[:5], opens=opens, due=opens + days * DAY, minutes=15)


def sit_test(test: assessments.TimedTest, pupils: Sequence[Pupil], now: datetime, rng: Random) -> None:
    for pupil in pupils:
        sitting = assessments.start_sitting(test, pupil.student, now=now, rng=rng)
        for answer in sitting.answers.all():
            response = pupil.respond(assessments.question_of(answer, Reader(test.klass.course_id)))
            assessments.save_answer(answer, response, now=now + answer.place * TASK_TIME)
        assessments.hand_in(sitting, now=now + timedelta(minutes=rng.randint(6, 14)))
    assessments.release_results(test, now=test.due)


def run_work(klass: Class, teacher: User, pupils: Sequence[Pupil], now: datetime, rng: Random) -> None:
    """Everybody given hands it in, and the teacher has marked all but the last few."""
    instructions = "Interview five people about one problem. In a paragraph: who has it, and what does it cost them?"
    fields = {"title": "Problem brief", "instructions": instructions, "opens": now - 10 * DAY, "due": now + DAY}
    work = assessments.create_work(klass, sections=None, **fields)
    criteria = [assessments.add_criterion(work, title, levels=LEVELS, concepts=[key]) for title, key in RUBRIC.items()]
    for place, pupil in enumerate(pupils):
        assessments.submit_work(work, pupil.student, text=rng.choice(BRIEFS), now=now)
        if place < len(pupils) - 8:
            known = {each.pk: pupil.mind.knowledge(each.concepts[0]) for each in criteria}
            points = {pk: 2.0 * sum(rng.random() < share for _ in range(2)) for pk, share in known.items()}
            comment = "Next time, quote what people did, not what they said that they would do."
            assessments.mark_work(
                work, pupil.student, points, comment=comment, by=teacher, now=now + DAY, give_back=True
            )


def set_review(
    klass: Class, teacher: User, concept: str, pupils: Sequence[Pupil], now: datetime, also: Sequence[Pupil] = ()
) -> Review:
    """For those who are weak on the concept."""
    found, row = (
        learning.cohort_of(klass, [pupil.student for pupil in pupils], now).diagnosis,
        klass.content.index[concept],
    )
    weak = [
        pupil
        for pupil, mastery, answers in zip(pupils, found.mastery[row], found.answers[row], strict=True)
        if state_of(mastery, answers, klass.settings) is State.WEAK
    ]
    note = "We went over this in the lecture. Read the lesson once more, then try a few tasks before the seminar."
    students = [pupil.student for pupil in (*weak, *also)]
    return assign_review(klass, [concept], students, by=teacher, now=now, note=note, due_day=(now + 5 * DAY).date())


def do_review(review: Review, pupil: Pupil, now: datetime, rng: Random) -> None:
    if not any(effort.review == review for effort in reviews_to_do(pupil.student, now)):
        return
    if rng.random() < CURED:
        pupil.blocks -= set(review.concepts)
    round_ = start_review(pupil.student, review, now=now)
    while serving := learning.next_serving(pupil.student, round_, now=now, rng=rng):
        question = learning.question_of(serving, Reader(review.klass.course_id))
        while not serving.closed:
            now += TASK_TIME
            response, attempt = pupil.respond(question), serving.attempts + 1
            learning.submit_answer(
                serving, question, response, attempt=attempt, now=now, source=learning.Source.PRACTICE
            )


def play_other_game(pupil: Pupil, now: datetime) -> None:
    """Her last few minutes, in a game made elsewhere."""
    student = pupil.student
    clients.set_access(student.klass, players=True, origins=["https://games.example.edu"])
    advice = clients.advise_player(student, now=now)
    for minutes_ago, correct in ((3, 1), (2, 0), (1, 1)):
        if advice.next_task:
            result = clients.Result(tid=advice.next_task, correct=correct, attempts=1, help=False)
            advice = clients.log_result(student, result, now=now - timedelta(minutes=minutes_ago)).advice
    clients.note_heartbeat(student.klass, now=now)


def report_task(klass: Class, key: str, text: str) -> None:
    """By the latest student who was marked wrong on it."""
    row = klass.log.filter(task=key, marked=0).latest("occurred")
    times = {"served": row.occurred, "closed": row.occurred}
    fields = {"version_id": klass.version_id, "task": key, "concept": row.concepts[0], "reason": Reason.START}
    serving = row.enrolment.servings.create(seed=0, mastery_before=klass.settings.prior, **times, **fields)
    learning.TaskReport.objects.create(
        enrolment=row.enrolment, serving=serving, task=key, text=text, created=row.occurred
    )
