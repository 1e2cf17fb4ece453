"""Tasks on what slides mostly hold: bullets under a heading, and steps in order."""

import re
from collections.abc import Iterator
from dataclasses import replace

from pathloom.engine.course import Option, TaskKind, Text
from pathloom.engine.extraction.language import term_key
from pathloom.engine.extraction.quoting import as_line
from pathloom.engine.extraction.starters.choices import Starter, Wrong, choose, digest, named_rivals, new_task
from pathloom.engine.extraction.starters.excerpts import Listing
from pathloom.engine.extraction.starters.phrases import (
    GAP,
    alike_in_form,
    overlap,
    roots,
    size,
    split_lead,
    stands_alone,
    subject_of,
)
from pathloom.engine.extraction.starters.study import Study, Syllabus
from pathloom.engine.extraction.starters.term_tasks import masked, shown

MAX_POINT = 25  # words
MAX_HEAD = 10
MAX_STEPS = 8

_NUMBERING = re.compile(
    r"^(?:(?:step|stage|phase) \w{1,5}\s*[:.)–—-]|第.[步阶]段?[：:，、]?|\d{1,2}[.)、](?!\d)|[①-⑩])\s*", re.IGNORECASE
)
_ORDINAL = re.compile(
    r"\b(?:first|second|third|then|next|finally|lastly)\b|\d{3}|首先|其次|然后|最后|接着", re.IGNORECASE
)


def point_tasks(syllabus: Syllabus, study: Study) -> Iterator[Starter]:
    """On the lists that stand under its name."""
    say, naming = study.say, syllabus.naming
    for listing in study.listings:
        if study.key not in syllabus.own_naming.spoken_of(listing.head) or not _is_topic(listing):
            continue
        yield from _ordering(syllabus, study, listing)
        points = [each for each in _points(syllabus, listing) if study.key not in naming.named_in(each)]
        strangers, head = _strangers(syllabus, study, listing), subject_of(listing.head)
        fair = [(each, choice) for each in points if (choice := choose(study, [each], strangers, head))]
        solution = _listed(study, listing)
        if len(fair) > 1:
            right = [each for each, _choice in fair[-2:]]
            if choice := choose(study, right, strangers[2:] + strangers[:2], head):
                prompt = say("ask-points", head=head)
                task = new_task(
                    study, "points", TaskKind.MULTIPLE, 3, prompt, solution, listing.place, "\n".join(right), **choice
                )
                yield Starter(task, "points", " ".join(right))
        for point, choice in fair[:2]:
            task = new_task(
                study,
                "point",
                TaskKind.SINGLE,
                1,
                say("ask-point", head=head),
                solution,
                listing.place,
                point,
                **choice,
            )
            yield Starter(task, "point", point)
        if study.key in naming.called(listing.head):
            yield from _owner(syllabus, study, listing, points)
            yield from _details(syllabus, study, listing)


def member_tasks(syllabus: Syllabus, study: Study) -> Iterator[Starter]:
    """On the lists that have it as an item."""
    say = study.say
    for listing, place in syllabus.entries(study):
        if not _is_topic(listing):
            continue
        head, steps = subject_of(listing.head), _steps(listing)
        for turn, beside in enumerate(at for at in (place + 1, place - 1) if 0 <= at < len(steps)):
            pool = [
                Wrong(step, say("is-step", number=at + 1, count=len(steps)))
                for at, step in enumerate(steps)
                if at not in (place, beside)
            ]
            if choice := choose(study, [steps[beside]], pool, f"{head} {study.name}"):
                prompt = say("ask-after" if beside > place else "ask-before", head=head, name=study.name)
                family, solution = "previous" if turn else "next", _listed(study, listing)
                task = new_task(study, family, TaskKind.SINGLE, 2, prompt, solution, listing.place, head, **choice)
                yield Starter(task, family, " ".join(steps))
        yield from (replace(each, family="sequence") for each in _ordering(syllabus, study, listing))
        strangers = [each for each in _strangers(syllabus, study, listing) if syllabus.naming.called(each.text)]
        if study.key not in syllabus.naming.named_in(head) and (choice := choose(study, [study.name], strangers, head)):
            task = new_task(
                study,
                "member",
                TaskKind.SINGLE,
                1,
                say("ask-point", head=head),
                _listed(study, listing),
                listing.place,
                head,
                **choice,
            )
            yield Starter(task, "member", head)


def _is_topic(listing: Listing) -> bool:
    return size(listing.head) <= MAX_HEAD and bool(roots(listing.head)) and stands_alone(subject_of(listing.head))


def _points(syllabus: Syllabus, listing: Listing) -> list[str]:
    """A bullet that introduces a concept counts by that name alone."""
    points = []
    for item in listing.items:
        lead = split_lead(_NUMBERING.sub("", item))[0]
        point = lead if syllabus.naming.called(lead) else _NUMBERING.sub("", item)
        if roots(point) and size(point) <= MAX_POINT and stands_alone(point):
            points.append(point)
    return points


def _strangers(syllabus: Syllabus, study: Study, listing: Listing) -> list[Wrong]:
    """Bullets from the lists of its neighbours, less any that this list's own slide says too."""
    naming = syllabus.own_naming
    topics = naming.spoken_of(listing.head)
    family = set().union(*(syllabus.kin(syllabus.studies[key]) for key in topics))
    members = {key for item in listing.items for key in naming.called(split_lead(item)[0])}
    said = [each for own in study.listings if _nested(listing, own) for each in own.items]
    said += [study.description, *(syllabus.corpus.sentences[each.sentence].text for each in study.sources.mentions)]
    close = (family - topics) | members
    strangers = []
    for other in dict.fromkeys(each for rival in [study, *syllabus.rivals(study)] for each in rival.listings):
        subjects = naming.spoken_of(other.head)
        if (
            not _is_topic(other)
            or not (subjects or any(naming.called(split_lead(item)[0]) for item in other.items))
            or _nested(listing, other)
            or subjects & close
            or any(naming.called(head) & members for head in other.above)
            or any(syllabus.confusable(study, syllabus.studies[key]) for key in subjects - topics)
        ):
            continue
        for point in _points(syllabus, other):
            named, called = naming.named_in(point), naming.called(point)
            # A point that names its own heading could be ruled out unread.
            telling = named & subjects and not called
            fits = named & (topics | members) or called & family or any(overlap(point, each) > 0.6 for each in said)
            if not telling and not fits:
                strangers.append(Wrong(point, study.say("is-under", head=subject_of(other.head))))
    if 2 * len(members) > len(listing.items):
        # Among names, a bullet that is no name would be ruled out at a glance.
        around = " ".join(excerpt.text for excerpt in study.sources.excerpts)
        rivals = [
            each for each in syllabus.rivals(study) if each.key not in family and each.key in syllabus.course.index
        ]
        strangers[:0] = [
            each for each in named_rivals(syllabus, study, rivals, around) if not naming.named_in(each.text) & close
        ]
    return strangers


def _nested(one: Listing, other: Listing) -> bool:
    """Whether one list stands inside the other, or its heading only narrows the other's."""
    heads = subject_of(one.head), subject_of(other.head)
    return one.head in other.above or other.head in one.above or 1 in (overlap(*heads), overlap(*heads[::-1]))


def _owner(syllabus: Syllabus, study: Study, listing: Listing, points: list[str]) -> Iterator[Starter]:
    points = [each for each in points if not roots(each) & roots(study.name) and not syllabus.naming.called(each)][:3]
    clue = "\n".join(points)
    if len(points) < 2:
        return
    rivals = [
        rival
        for rival in syllabus.rivals(study)
        if not any(
            rival.key in syllabus.naming.spoken_of(each.head) and overlap(clue, " ".join(each.items)) > 0.7
            for each in rival.listings
        )
    ]
    if choice := choose(study, [study.name], named_rivals(syllabus, study, rivals, " ".join(listing.items)), clue):
        prompt = "\n".join([study.say("ask-owner"), "", *(f"- {as_line(each)}" for each in points)])
        task = new_task(
            study, "owner", TaskKind.SINGLE, 2, prompt, _listed(study, listing), listing.place, clue, **choice
        )
        yield Starter(task, "owner", clue)


def _details(syllabus: Syllabus, study: Study, listing: Listing) -> Iterator[Starter]:
    """A point with another concept's name left out."""
    say = study.say
    elsewhere = " ".join([*listing.items, study.description, study.name])
    for point in _points(syllabus, listing):
        spans = [each for each in syllabus.own_naming.spans(point) if not each.nested and each.concept != study.key]
        if len(spans) != 1 or spans[0].end - spans[0].start < 2:
            continue
        answer = syllabus.studies[spans[0].concept]
        clue = masked(syllabus, answer.key, point)
        if len(roots(clue)) < 2 or clue.count(GAP) != 1 or answer.key in syllabus.naming.named_in(study.name):
            continue
        pool = named_rivals(syllabus, answer, syllabus.rivals(answer), elsewhere)
        if choice := choose(study, [answer.name], pool, f"{clue} {study.name}"):
            prompt = f"{say('ask-detail', name=study.name)}\n\n> {shown(clue)}"
            task = new_task(
                study, "detail", TaskKind.SINGLE, 2, prompt, _listed(study, listing), listing.place, point, **choice
            )
            yield Starter(task, "detail", point)


def _steps(listing: Listing) -> list[str]:
    """Nothing if the list has no order, or if its words or dates would tell it."""
    steps = [split_lead(_NUMBERING.sub("", item))[0] for item in listing.items]
    fair = all(0 < size(step) <= MAX_POINT and stands_alone(step) and not _ORDINAL.search(step) for step in steps)
    distinct = len({term_key(re.sub(r"\d|\b[IVX]+\b", "", step)) for step in steps}) == len(steps)
    return steps if listing.ordered and fair and distinct and len(steps) <= MAX_STEPS else []


def _keeper(syllabus: Syllabus, listing: Listing) -> str:
    """The one concept that is asked for a list's order: that of its heading, or else its first member."""
    naming = syllabus.own_naming
    groups = [naming.called(listing.head), naming.spoken_of(listing.head)]
    groups += [naming.called(split_lead(item)[0]) for item in listing.items]
    return next((key for keys in groups for key in sorted(keys) if listing in syllabus.studies[key].listings), "")


def _ordering(syllabus: Syllabus, study: Study, listing: Listing) -> Iterator[Starter]:
    if (steps := alike_in_form(_steps(listing))) and _keeper(syllabus, listing) == study.key:
        say = study.say
        task = new_task(
            study,
            "order",
            TaskKind.ORDERING,
            3,
            say("ask-order", head=subject_of(listing.head)),
            _listed(study, listing),
            listing.place,
            "\n".join(steps),
            options=tuple(Option(digest(step), Text(as_line(step))) for step in steps),
            hints=[say("hint-first", text=steps[0])],
        )
        yield Starter(task, "order", " ".join(steps))


def _listed(study: Study, listing: Listing) -> str:
    items = [
        f"{number}. {as_line(_NUMBERING.sub('', item))}" if listing.ordered else f"- {as_line(item)}"
        for number, item in enumerate(listing.items, 1)
    ]
    return "\n".join([study.say("lists", head=subject_of(listing.head)), "", *items])
