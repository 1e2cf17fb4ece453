"""The page of course advice against an ordinary answer, on the real server, over loopback.

    python -m benchmarks.course_advice [--courses 300] [--model bpnn] [--success linear]

The catalogue and the past students are made up. Each student who asks has a goal, interests, three terms of grades and
120 answers. Requests go one at a time, a page and an answer in turn. Nothing about a student's advice is cached.
"""

import argparse
import statistics
from random import Random

from benchmarks.answers import Load, running_server, throwaway_site
from pathloom.engine.advising.catalogue import Listing, Result
from pathloom.engine.careers.vocabulary import SKILLS

STUDENTS, ANSWERED, PAST, ROUNDS = 8, 120, 600, 15
SUBJECTS, LOAD = 10, 4
rng = Random(0)


def made_up(count):
    """Each year's courses need one of the year before."""
    third = count // 3
    for n in range(count):
        needs = ((f"C{n - third}",),) if n >= third else ()
        skills = dict.fromkeys(rng.sample(list(SKILLS), 4), 0.4)
        subject = f"Subject {n % SUBJECTS}"
        yield Listing(f"C{n}", f"Course {n}", "About it", subject, 5, min(n // third, 2) + 1, needs, skills=skills)


def grades(student, count, year):
    ability, own = rng.gauss(0.65, 0.15), rng.randrange(SUBJECTS)
    first = sorted(range(count // 3), key=lambda n: rng.random() * (1 if n % SUBJECTS == own else 10))
    for place, n in enumerate(first[: 3 * LOAD]):
        grade = min(max(rng.gauss(ability, 0.1), 0), 1)
        term = (f"{year} Autumn", f"{year + 1} Spring", f"{year + 1} Autumn")[place // LOAD]
        yield student, f"C{n}", term, Result.PASSED if grade >= 0.5 else Result.FAILED, grade


def prepare(options):
    from django.utils import timezone

    from benchmarks import classroom
    from pathloom.web.advising import trial
    from pathloom.web.advising.api import JOB, SUCCESS, Counsel, add_to_shortlist
    from pathloom.web.careers.api import occupations, set_goal
    from pathloom.web.classes.api import students_of
    from pathloom.web.outcomes.trial import OutcomeTrial
    from pathloom.web.profiles.api import set_interests
    from pathloom.web.registry import api as registry
    from pathloom.web.training.api import hold_contest_now, site_model
    from pathloom.web.training.models import Edition, Seat

    students, now = list(students_of(classroom.make_class(STUDENTS, ANSWERED))), timezone.now()
    registry.add_listings(made_up(options.courses))
    past = registry.Student.objects.bulk_create(registry.Student(number=f"p{n}") for n in range(PAST))
    registry.add_grades(row for n, each in enumerate(past) for row in grades(each, options.courses, 2018 + n % 4))
    for each in students:
        registry.add_grades(grades(registry.add_student(each.user.username, user=each.user), options.courses, 2024))
        set_interests(each.user, [rng.random() for _interest in range(6)])
        set_goal(each.user, rng.choice(list(occupations())), now=now)
    trial.ENTRANTS, OutcomeTrial.entrants = {options.model: 0}, (options.success,)
    for job in (JOB, SUCCESS):
        hold_contest_now(None, job, now=now)
        Seat.objects.filter(job=job).update(champion=Edition.objects.get(seat__job=job))
        assert site_model(job, now)
    for each in students:
        for card in Counsel(each.user, now).best(3):
            add_to_shortlist(each.user, card.listing.code, now=now)
    return students


def measure(folder, address, options):
    from django.urls import reverse

    from benchmarks import classroom

    work = [(classroom.cookie_of(each), classroom.prepare_answers(each, ROUNDS + 3)) for each in prepare(options)]
    with running_server(address, folder):
        warm, pages, answers = (Load(address.port) for _each in range(3))
        for turn in range(ROUNDS + 3):
            for cookie, prepared in work:
                (warm if turn < 3 else pages).run([(cookie, [(reverse("advising:courses"), "")])])
                (warm if turn < 3 else answers).run([(cookie, [prepared[turn]])])
    for label, load in (("answer", answers), ("page", pages)):
        print(f"{label:7} median {1000 * statistics.median(load.seconds):.1f} ms, {load.errors} errors")
    ratio = statistics.median(pages.seconds) / statistics.median(answers.seconds)
    print(f"ratio   {ratio:.2f}, with {options.model} and {options.success} on {options.courses} courses (at most 5)")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--courses", type=int, default=300)
    parser.add_argument("--model", default="bpnn", help="the recommender")
    parser.add_argument("--success", default="linear", help="the model of passing")
    options = parser.parse_args()
    with throwaway_site() as (folder, address):
        measure(folder, address, options)


if __name__ == "__main__":
    main()
