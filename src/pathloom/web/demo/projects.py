"""A demo project's story, from its posting to the stage at which each of its teams stands."""

from dataclasses import dataclass, replace
from datetime import datetime
from random import Random

from django.core.files.base import ContentFile

from pathloom.engine.careers.levels import skill_levels
from pathloom.web.accounts.api import User
from pathloom.web.applications import api as applications
from pathloom.web.classes.api import students_of
from pathloom.web.demo.companies import HOUR, Cast, Entry
from pathloom.web.demo.events import DAY
from pathloom.web.learning.api import LogRow, Standing, fold_log
from pathloom.web.partners.api import approve_post, company_of, withdraw_post
from pathloom.web.placements import api as placements
from pathloom.web.placements.api import Placement, Verdict
from pathloom.web.profiles.api import profile_of
from pathloom.web.projects.api import INTERNSHIP, PROJECT, Project, save_project

UNPLACED = ("forming", "applied", "rejected", "shortlisted", "offered")
FINISHED = ("feedback", "completed")
CLASS_PLACES = 16
# Days after the posting.
APPLY, SHORTLIST, OFFER, ACCEPT, START, HAND_IN, REVIEW, DELIVER, FINISH, ASSESS = 1, 2, 3, 4, 5, 10, 12, 22, 23, 24


@dataclass
class Story:
    cast: Cast
    entry: Entry
    words: Entry  # the sayings that all projects share

    def __post_init__(self) -> None:
        self.owner, self.rng = self.cast.people[self.entry["by"]], Random(self.entry["title"])
        self.supervisor = self.cast.people.get(self.entry.get("supervisor", "teacher"))
        roster = [each.user for each in students_of(self.cast.klass).select_related("user").order_by("pk")]
        self.teams = [(stage, [roster[row - 1] for row in rows]) for stage, *rows in self.entry.get("teams", ())]
        self.project = self._project()

    def day(self, count: int) -> datetime:
        return self.cast.now + (count - int(self.entry["days"])) * DAY - 3 * HOUR

    def tell(self) -> None:
        project, stage = self.project, self.entry.get("stage")
        save_project(project, by=self.owner, now=self.day(0), submit=stage != "draft")
        if stage in ("draft", "pending"):
            return
        approve_post(project, by=self.cast.staff, now=self.day(0) + HOUR)
        if stage == "withdrawn":
            withdraw_post(project, by=self.owner, now=self.day(OFFER))
        elif self.entry.get("supervisor") == "invited":
            message = "It would take about an hour a fortnight."
            teacher = self.cast.people["teacher"]
            applications.invite_teacher(project, teacher, message=message, by=self.owner, now=self.day(APPLY))
        elif self.supervisor:
            request = applications.invite_teacher(project, self.supervisor, by=self.owner, now=self.day(0) + HOUR)
            applications.answer_request(request, accept=True, by=self.supervisor, now=self.day(APPLY))
        for stage, team in self.teams:
            if placement := self._apply(stage, team):
                self._work(stage, team, placement)

    def _project(self) -> Project:
        entry, kind = self.entry, self.entry.get("kind", PROJECT)
        placed = [team for stage, team in self.teams if stage not in UNPLACED]
        starts = START if placed else 28
        length = DELIVER - START if any(stage in FINISHED for stage, _team in self.teams) else 56
        project = Project(kind=kind, company=company_of(self.owner), terms=self.words["terms"][kind])
        project.title, project.text, project.skills = entry["title"], entry["text"], entry["skills"]
        project.apply_by, project.starts = self.day(OFFER if placed else 21).date(), self.day(starts).date()
        project.ends, project.location = self.day(starts + length).date(), "On campus, with visits to us"
        project.places, project.largest_team, project.hours = sum(map(len, placed)) or 3, 3, 5
        if kind == INTERNSHIP:
            project.places, project.largest_team, project.hours, project.location = 1, 1, 12, "At our premises"
        if entry.get("for_class"):
            project.open_to_classes, project.places = True, CLASS_PLACES
            project.smallest_team, project.largest_team = 2, 4
        project.largest_team = min(project.largest_team, project.places)
        return project

    def _apply(self, stage: str, team: list[User]) -> Placement | None:
        (lead, *mates), owner, then = team, self.owner, self.day(APPLY)
        message = self.rng.choice(self.words["messages"])
        application = applications.apply_to(self.project, message=message, as_team=bool(mates), by=lead, now=then)
        for mate in mates:
            applications.ask_mate(application, mate, by=lead, now=then)
            if stage == "forming":
                return None
            applications.join_team(application, by=mate, now=then + HOUR)
        if mates:
            applications.send_application(application, by=lead, now=then + 2 * HOUR)
        if stage == "rejected":
            message = "Thank you. We chose teams this time, and hope that you will apply again."
            applications.reject(application, message=message, by=owner, now=self.day(SHORTLIST))
        if stage in ("applied", "rejected"):
            return None
        applications.shortlist(application, by=owner, now=self.day(SHORTLIST))
        if stage == "shortlisted":
            return None
        message, last = "We liked your plan, and would be glad to have you.", self.day(OFFER + 14).date()
        applications.make_offer(application, answer_by=last, message=message, by=owner, now=self.day(OFFER))
        if stage == "offered":
            return None
        return [applications.accept_offer(application, by=each, now=self.day(ACCEPT)) for each in team][-1]

    def _work(self, stage: str, team: list[User], placement: Placement) -> None:
        owner, entry = self.owner, self.entry
        signing = [owner, *team] if stage == "agreeing" else [owner, *team, self.supervisor]
        for each in filter(None, signing):
            placements.accept_agreement(placement, 1, by=each, now=self.day(START))
        if stage == "agreeing":
            return
        final, due = placement.milestones.get(), self.day(REVIEW + 7 * (stage == "returned")).date()
        first = placements.save_milestone(placement, entry["first"], due, by=owner, now=self.day(START))
        welcome = "Welcome! Shall we meet on Thursday at ten? Bring every question that you have."
        placements.add_comment(placement, welcome, by=owner, now=self.day(START) + HOUR)
        answer = "Thursday is good. We will send our plan the evening before."
        placements.add_comment(placement, answer, by=team[0], now=self.day(START) + 2 * HOUR)
        if stage == "cancelled":
            placements.cancel_placement(placement, entry["why"], by=owner, now=self.day(HAND_IN))
            return
        if stage == "withdrawn":
            reason = "My shifts at work have doubled."
            placements.withdraw_place(placement.places.get(), reason, by=team[0], now=self.day(HAND_IN))
            return
        work = placements.hand_in(
            first, file=self._file(first.title), note=entry["found"], by=team[0], now=self.day(HAND_IN)
        )
        if stage == "silent":
            for week in (1, 2):
                placements.sweep_placements(self.day(HAND_IN + 7 * week))
        elif stage == "returned":
            placements.review_work(work, Verdict.CHANGES, entry["reply"], by=owner, now=self.day(REVIEW + 1))
        elif stage != "handed_in":
            placements.review_work(work, Verdict.ACCEPTED, "Just what we needed.", by=owner, now=self.day(REVIEW))
        if stage in FINISHED:
            work = placements.hand_in(final, file=self._file(final.title), by=team[-1], now=self.day(DELIVER))
            placements.review_work(work, Verdict.ACCEPTED, "Thank you all.", by=owner, now=self.day(FINISH))
            placements.finish_work(placement, by=owner, now=self.day(FINISH))
            self._give_feedback(placement, both_ways=stage == "completed")

    def _file(self, title: str) -> ContentFile:
        text = f"{self.project.title}\n{title}\n\n{self.entry['found']}\n\nThis is a fictional sample.\n"
        return ContentFile(text.encode(), f"{title}.txt")

    def _give_feedback(self, placement: Placement, *, both_ways: bool) -> None:
        then, rng = self.day(ASSESS), self.rng

        def near(mark: int) -> int:
            return min(mark + rng.choice((-1, 0, 0, 0, 1)), 5)

        for place in placement.places.select_related("student"):
            before = _levels_then(place.student, placement.skills, self.day(ACCEPT))
            placement.places.filter(pk=place.pk).update(levels_before=before)
            marks = {key: near(4) for key in placements.STUDENT_RUBRIC}
            comment = rng.choice(self.words["on_companies"])
            placements.give_feedback(place, marks, satisfaction=near(4), comment=comment, by=place.student, now=then)
            if both_ways:
                quality = rng.choice((3, 4, 4, 5, 5))
                marks = {key: near(quality) for key in placements.COMPANY_RUBRIC} | {"quality": quality}
                skills = {skill: near(min(quality, 4)) for skill in placement.skills}
                comment = rng.choice(self.words["on_students"][quality])
                placements.give_feedback(
                    place, marks, skills=skills, satisfaction=near(quality), comment=comment, by=self.owner, now=then
                )


def _levels_then(student: User, skills: list[str], then: datetime) -> dict[str, float | None]:
    """The term was simulated before this story, so her answers since `then` are left out of a replay."""
    profile, studies = profile_of(student, then), []
    for study in profile.studies:
        rows = LogRow.objects.filter(enrolment=study.enrolment.pk, occurred__lte=then)
        for _enrolment, folded in fold_log(rows, study.klass.settings):
            studies.append(replace(study, standing=Standing(study.standing.model, folded.learner, then.timestamp())))
    levels = skill_levels(replace(profile, studies=tuple(studies)).shown)
    return {skill: levels[skill].shown if skill in levels else None for skill in skills}
