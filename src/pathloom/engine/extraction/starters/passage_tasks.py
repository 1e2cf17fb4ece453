"""Tasks on what running text says of a concept, for one that its definition and lists leave short."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from pathloom.engine.course import TaskKind
from pathloom.engine.extraction.quoting import as_line
from pathloom.engine.extraction.starters.choices import Starter, Wrong, can_pair, choose, named_rivals, new_task, pairs
from pathloom.engine.extraction.starters.phrases import overlap, roots, size
from pathloom.engine.extraction.starters.statements import Role, Statement
from pathloom.engine.extraction.starters.study import Study, Syllabus
from pathloom.engine.extraction.starters.term_tasks import MAX_OPTION, blanked, clue_of, shown, typed_task

OPTIONS_WEIGHED = 5  # rivals' statements, each of which has to be found first


def passage_tasks(syllabus: Syllabus, study: Study, asked: list[str]) -> Iterator[Starter]:
    """Best first. `asked` are the texts that its other tasks have left its name out of."""
    statements, fresh = [], []
    for statement in syllabus.statements(study):
        statements.append(statement)
        if all(overlap(text, statement.text) <= 0.7 for text in asked):
            fresh.append(statement)
            if statement.role > Role.NAMED:
                yield from _gap(syllabus, study, statement)
    explained = [each for each in statements if each.role is Role.EXPLAINED and not each.listed]
    for statement in explained[:1] if not clue_of(syllabus, study) else ():
        cited = replace(study, place=statement.place)
        for starter in typed_task(syllabus, cited, statement.clue, as_line(statement.text), statement.text):
            yield replace(starter, quoted=(statement,))
    for statement in [each for each in statements if each.role > Role.NAMED][:2]:
        if about := next(_about(syllabus, study, statement), None):
            yield about
            break
    for statement in fresh:
        if statement.role is Role.NAMED:
            yield from _gap(syllabus, study, statement)
    for statement in [each for each in statements if each.role > Role.NAMED][:1]:
        yield from _matching(syllabus, study, statement)


def _outsiders(syllabus: Syllabus, study: Study, statement: Statement) -> Iterator[Study]:
    """Rivals of which the statement is unlikely to hold."""
    around = dict.fromkeys([*syllabus.rivals(study), *syllabus.echoing(study, statement.clue)])
    rivals = (each for each in around if not syllabus.may_fit(each, statement.clue))
    if statement.role is Role.EXPLAINED:
        return rivals
    # A passing remark may be as true of whatever its paragraph also names, or of another kind of the same thing.
    near = syllabus.naming.named_in(syllabus.corpus.block_of(statement.sentence).text)
    near = near if statement.role is Role.NAMED else set()
    kind = roots(study.name) - roots(statement.clue)
    return (each for each in rivals if each.key not in near and not roots(each.name) & kind)


def _gap(syllabus: Syllabus, study: Study, statement: Statement) -> Iterator[Starter]:
    say = study.say
    pool = named_rivals(syllabus, study, _outsiders(syllabus, study, statement), statement.text)
    for clue in dict.fromkeys([statement.clue, _without_echoes(study, statement)]):
        if choice := choose(study, [study.name], pool, clue):
            prompt = f"{say('ask-passage')}\n\n> {shown(clue)}"
            task = new_task(
                study,
                "passage",
                TaskKind.SINGLE,
                2,
                prompt,
                _solution(study, statement),
                statement.place,
                statement.text,
                **choice,
            )
            yield Starter(task, "passage", statement.text, quoted=(statement,))
            return


def _without_echoes(study: Study, statement: Statement) -> str:
    """With the one or two words struck out that its name has too."""
    echoes = [word for word in re.findall(r"[A-Za-z]+", statement.clue) if roots(word) & roots(study.name)]
    if statement.role is Role.NAMED or not 0 < len(echoes) <= 2:
        return statement.clue
    return re.sub(rf"\b(?:{'|'.join(echoes)})\b", "[…]", statement.clue)


def _about(syllabus: Syllabus, study: Study, statement: Statement) -> Iterator[Starter]:
    """Its statement among those on its rivals, each without its name."""
    say = study.say
    if size(statement.clue) > MAX_OPTION:
        return
    others = islice(_explanations(syllabus, study, statement), OPTIONS_WEIGHED)
    pool = [Wrong(blanked(other.clue), say("describes", name=rival.name)) for rival, other in others]
    clues = dict.fromkeys([statement.clue, _without_echoes(study, statement)])
    if choice := next(filter(None, (choose(study, [blanked(clue)], pool, study.name) for clue in clues)), None):
        prompt, solution = say("ask-about", name=study.name), _solution(study, statement)
        task = new_task(study, "about", TaskKind.SINGLE, 2, prompt, solution, statement.place, statement.text, **choice)
        yield Starter(task, "about", statement.text, quoted=(statement,))


def _explanations(syllabus: Syllabus, study: Study, statement: Statement) -> Iterator[tuple[Study, Statement]]:
    """What the text says of its rivals, where that could not be said of the concept itself."""
    for rival in _outsiders(syllabus, study, statement):
        for other in islice(syllabus.statements(rival), 1):
            fits = study.key in syllabus.naming.named_in(other.text) or syllabus.may_fit(study, other.clue)
            named = rival.key in syllabus.naming.named_in(statement.text)
            if other.role > Role.NAMED and size(other.clue) <= MAX_OPTION and not (fits or named or other.listed):
                yield rival, other


def _matching(syllabus: Syllabus, study: Study, statement: Statement) -> Iterator[Starter]:
    """It has to be placed among rivals that the lesson quotes too."""
    say, group = study.say, {study: statement}
    for rival, other in _explanations(syllabus, study, statement) if size(statement.clue) <= MAX_OPTION else ():
        apart = not any(rival.key in syllabus.kin(each) or syllabus.confusable(each, rival) for each in group)
        trial = group | {rival: other}
        if len(group) < 3 and apart and can_pair([each.name for each in trial], [each.clue for each in trial.values()]):
            group = trial
    if len(group) == 3:
        options = pairs([each.name for each in group], [blanked(each.clue) for each in group.values()])
        solution = "\n".join(f"- {as_line(each.text)}" for each in group.values())
        prompt = say("ask-fill")
        task = new_task(study, "fill", TaskKind.MATCHING, 2, prompt, solution, statement.place, options=options)
        yield Starter(task, "fill", " ".join(each.text for each in group.values()), quoted=tuple(group.values()))


def _solution(study: Study, statement: Statement) -> str:
    return f"{study.say('answer', text=study.name)}\n\n> {as_line(statement.text)}"
