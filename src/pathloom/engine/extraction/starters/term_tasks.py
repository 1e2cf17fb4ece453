"""Tasks on what a concept means: from its description, from sentences that name it, and from its kinds and parts."""

import re
from collections.abc import Iterator
from dataclasses import replace

from pathloom.engine.course import Mistake, TaskKind, Text
from pathloom.engine.extraction.corpus import Mention, Sentence
from pathloom.engine.extraction.language import STOP_WORDS, has_chinese, singular
from pathloom.engine.extraction.material import BlockKind
from pathloom.engine.extraction.quoting import as_line
from pathloom.engine.extraction.starters.choices import (
    Starter,
    Wrong,
    can_pair,
    choose,
    named_rivals,
    new_task,
    pairs,
    what_it_is,
)
from pathloom.engine.extraction.starters.lessons import link_sentences
from pathloom.engine.extraction.starters.phrases import (
    GAP,
    is_housekeeping,
    is_plural,
    overlap,
    roots,
    size,
    split_lead,
    stands_alone,
    tidy,
)
from pathloom.engine.extraction.starters.study import Study, Syllabus
from pathloom.engine.extraction.starters.wording import BLANK
from pathloom.engine.tasks.plain_text import comparable

MAX_OPTION = 40  # words
NEAREST = 8  # rivals, where each one's material has to be read
MAX_TYPED = 4  # words

_ARTICLE = re.compile(rf"\b([Aa])n?(?= {GAP})")
_NAMING = re.compile(r"(?:called|known as|termed|referred to as)(?: the| an?)? $|(?:称为|叫做|叫作|称作|称之为)[“\"]?$")
_OPENING = re.compile(r"(?:[^,，]{1,30}[,，] ?)?(?:(?:the|an?) )?", re.IGNORECASE)
# A verb, and not the rest of a longer noun phrase: "television manufacturers have".
_PREDICATE = re.compile(
    r"\s+(?:is|are|was|were|has|have|can|may)\b|(?![的、和与或及，。])[\u3400-\u9fff]"
    r"|\s+(?!\w+(?:ions|[eo]rs|ments|ities|ness|ists|ics)\b)[a-z]+(?:s|ed)\b(?! (?:is|are|were|have|can|may)\b)"
)
_SERIES = re.compile(
    rf"(?:\b(?:and|or|such as|including|like|e\.g\.,?)|[、和与或及如/])\s*(?:the |an? )?{GAP}"
    rf"|{GAP}\s*(?:and\b|or\b|[,、和与或及/])"
)
_EXAMPLE = re.compile(r"e\.g\.|such as|like |如|例如|比如", re.IGNORECASE)
_VAGUE = re.compile(
    r"\b(?:he|she|his|her|also|important|useful|common|we|you|your|our|I|many|some|often)\b|也|重要|我们|你"
)


def shown(clue: str) -> str:
    """As Markdown, with no "a" or "an" to tell how the missing word starts."""
    return as_line(_ARTICLE.sub(r"\1(n)", clue)).replace(GAP, BLANK)


def blanked(clue: str) -> str:
    """As plain text, for an option."""
    return _ARTICLE.sub(r"\1(n)", clue).replace(GAP, "_____")


def masked(syllabus: Syllabus, key: str, text: str) -> str:
    """With a gap for each of the concept's names."""
    end = len(text)
    for span in sorted(syllabus.naming.spans(text), key=lambda span: (-span.end, span.start)):
        if span.concept == key and span.end <= end:
            text, end = text[: span.start] + GAP + text[span.end :], span.start
    return text


def clue_of(syllabus: Syllabus, study: Study) -> str:
    """Its description, if that does not hold its own name."""
    return "" if study.key in syllabus.naming.named_in(study.description) else study.description.removeprefix("= ")


def description_tasks(syllabus: Syllabus, study: Study) -> Iterator[Starter]:
    say, clue, rivals = study.say, clue_of(syllabus, study), syllabus.rivals(study)
    if not clue:
        return
    evidence = "" if study.description in tidy(study.concept.definition) else study.description
    solution = say("pair", name=study.name, text=clue)
    # With its telling word struck out: "a … that does not change with output".
    for text in (clue, _without_echo(study, clue)):
        choice = text and choose(study, [study.name], named_rivals(syllabus, study, rivals, clue), text)
        if choice:
            prompt = f"{say('ask-term')}\n\n> {shown(text)}"
            task = new_task(study, "term", TaskKind.SINGLE, 1, prompt, solution, study.place, **choice)
            yield Starter(task, "term", evidence)
            break
    described = [each for each in rivals if 0 < size(clue_of(syllabus, each)) <= MAX_OPTION]
    pool = [Wrong(clue_of(syllabus, each), say("describes", name=each.name)) for each in described]
    if size(clue) <= MAX_OPTION and (choice := choose(study, [clue], pool, study.name)):
        prompt = say("ask-meaning", name=study.name)
        task = new_task(study, "meaning", TaskKind.SINGLE, 2, prompt, solution, study.place, **choice)
        yield Starter(task, "meaning", evidence)
    yield from typed_task(syllabus, study, clue, solution, evidence)
    yield from _matching(syllabus, study, described)


def _without_echo(study: Study, clue: str) -> str:
    echoes = [word for word in re.findall(r"[A-Za-z]+", clue) if roots(word) & roots(study.name)]
    return re.sub(rf"\b{echoes[0]}\b", "[…]", clue) if len(echoes) == 1 and len(roots(clue)) > 3 else ""


def typed_task(syllabus: Syllabus, study: Study, clue: str, solution: str, evidence: str) -> Iterator[Starter]:
    say, name = study.say, study.name
    if overlap(name, clue) > 0.5:
        clue = _without_echo(study, clue)
    if size(name) > MAX_TYPED or len(name) < 2 or not re.fullmatch(r"[\w\s'’&/+#.-]+", name) or size(clue) < 2:
        return
    if _EXAMPLE.match(clue):
        return
    forms = {comparable(form): form for each in reversed(syllabus.naming.names[study.key]) for form in _spellings(each)}
    accepted = [name, *sorted(form for key, form in forms.items() if key != comparable(name) and len(form) < 200)][:45]
    mistakes = [
        Mistake(each.name, Text(what_it_is(study, each)))
        for each in syllabus.rivals(study)[:3]
        if comparable(each.name) not in forms
    ]
    # A bullet says little without its slide's title.
    topic = study.place.heading if size(clue) < 8 else ""
    telling = (
        not topic or is_housekeeping(topic) or overlap(name, topic) or study.key in syllabus.naming.named_in(topic)
    )
    prompt = " ".join([*([] if telling else [say("topic", topic=topic.rstrip(".?。？:："))]), say("ask-typed")])
    task = new_task(
        study,
        "typed",
        TaskKind.TEXT,
        3,
        f"{prompt}\n\n> {shown(clue)}",
        solution,
        study.place,
        accepted=tuple(map(Text, accepted)),
        mistakes=tuple(mistakes),
        hints=[say("hint-start", start=name[0], count=sum(sign.isalnum() for sign in name))],
    )
    yield Starter(task, "typed", evidence)


def _spellings(name: str) -> list[str]:
    """Either number, with or without a hyphen or an article."""
    if has_chinese(name) or name.isupper():
        return [name]
    *start, last = name.split()
    if is_plural(name):
        other = singular(last)
    elif re.search(r"[^aeiou]y$", last):
        other = f"{last[:-1]}ies"
    else:
        other = last if last.endswith("s") else last + ("es" if last.endswith(("x", "ch", "sh")) else "s")
    forms = [name, " ".join([*start, other]), *(f"{article} {name}" for article in ("the", "a", "an"))]
    return (
        [form.replace("-", " ") for form in forms] + [form.replace("’", "").replace("'", "") for form in forms] + forms
    )


def _matching(syllabus: Syllabus, study: Study, described: list[Study]) -> Iterator[Starter]:
    say, group = study.say, [study]
    for other in described[:NEAREST]:
        taught = other.key in syllabus.course.index and other.concept.unit == study.concept.unit
        if (
            taught
            and len(group) < 4
            and all(other.key not in syllabus.kin(each) and not syllabus.confusable(each, other) for each in group[1:])
        ):
            trial = [*group, other]
            if can_pair([each.name for each in trial], [clue_of(syllabus, each) for each in trial]):
                group = trial
    if len(group) < 3 or size(study.description) > MAX_OPTION:
        return
    options = pairs([each.name for each in group], [clue_of(syllabus, each) for each in group])
    solution = "\n".join(f"- {say('pair', name=each.name, text=clue_of(syllabus, each))}" for each in group)
    hint = say("hint-pair", name=group[-1].name, text=clue_of(syllabus, group[-1]).rstrip(".。"))
    task = new_task(
        study, "match", TaskKind.MATCHING, 2, say("ask-match"), solution, study.place, options=options, hints=[hint]
    )
    yield Starter(task, "match", " ".join(each.description for each in group[1:]), tuple(group[1:]))


def cloze_tasks(syllabus: Syllabus, study: Study) -> Iterator[Starter]:
    """From sentences that say something of the concept itself, and that no rival's material says too."""
    say, corpus = study.say, syllabus.corpus
    for mention in study.sources.mentions:
        sentence = corpus.sentences[mention.sentence]
        clue = _gapped(syllabus, study, sentence, mention)
        # The sentence that defines it makes the same question as its definition does.
        if not clue or (clue_of(syllabus, study) and overlap(study.description, clue) > 0.7):
            continue
        if not clue_of(syllabus, study) and _NAMING.search(clue.partition(GAP)[0]):
            # "… is called the ___" defines it, so it may be typed.
            cited = replace(study, place=corpus.passage(sentence))
            yield from typed_task(syllabus, cited, clue, as_line(tidy(sentence.text)), sentence.text)
        rivals = [each for each in syllabus.rivals(study)[:NEAREST] if not syllabus.may_fit(each, clue)]
        if choice := choose(study, [study.name], named_rivals(syllabus, study, rivals, clue), clue):
            prompt, text = f"{say('ask-cloze')}\n\n> {shown(clue)}", tidy(sentence.text)
            solution = f"{say('answer', text=study.name)}\n\n> {as_line(text)}"
            task = new_task(
                study, "cloze", TaskKind.SINGLE, 2, prompt, solution, corpus.passage(sentence), text, **choice
            )
            yield Starter(task, "cloze", text)


def _gapped(syllabus: Syllabus, study: Study, sentence: Sentence, mention: Mention) -> str:
    if sentence.kind not in (BlockKind.PARAGRAPH, BlockKind.ITEM, BlockKind.NOTE) or is_housekeeping(sentence.heading):
        return ""
    last = sentence.words[mention.end - 1]
    before, after = sentence.text[: sentence.words[mention.first].start], sentence.text[last.start + len(last.text) :]
    after = re.sub(r"^\s*[(（][^()（）]*[)）]", "", after)  # its abbreviation or translation
    slides = syllabus.corpus.chapters[sentence.chapter].document.slides
    following = next(iter(after.split()), "")
    subject = _OPENING.fullmatch(before) and (
        _PREDICATE.match(after) or (slides and is_plural(last.text) and following.isalpha())
    )
    named = _NAMING.search(before) and (not following[:1].isalnum() or following in STOP_WORDS)
    plural = "s" if last.text.lower() == f"{study.name.split()[-1].lower()}s" else ""
    clue = tidy(before + GAP + plural + after)
    if (
        not (subject or named)
        or _SERIES.search(clue)
        or _VAGUE.search(clue)
        or not stands_alone(clue)
        or (split_lead(clue)[1] and not before)
    ):
        return ""
    enough = (3 if slides else 5) <= len(roots(clue)) and (0 if slides else 8) <= size(clue) <= 45
    return clue if enough and study.key not in syllabus.naming.named_in(clue) else ""


def relation_tasks(syllabus: Syllabus, study: Study) -> Iterator[Starter]:
    """The graph may lack a link, so a wrong option is never one that the material shows near either end of this one."""
    say = study.say
    for (head, kind, tail), sentence in link_sentences(syllabus, study).items():
        answer = syllabus.studies[tail if head == study.key else head]
        if answer.key in syllabus.naming.named_in(study.name) or study.key in syllabus.naming.named_in(answer.name):
            continue
        near = syllabus.kin(study).union(
            *(syllabus.naming.named_in(excerpt.text) for each in (study, answer) for excerpt in each.sources.excerpts)
        )
        rivals = [
            each
            for each in syllabus.rivals(answer)[:NEAREST]
            if each.key not in near
            and not syllabus.confusable(study, each)
            and not any(study.key in syllabus.naming.named_in(excerpt.text) for excerpt in each.sources.excerpts)
        ]
        if choice := choose(study, [answer.name], named_rivals(syllabus, answer, rivals, study.name), study.name):
            prompt = say(f"ask-{kind}" if head == study.key else f"ask-has-{kind}", name=study.name)
            link = next(each for each in syllabus.links[study.key] if each.triple == (head, kind, tail))
            place = next(iter(link.evidence), study.place)
            task = new_task(study, kind.value, TaskKind.SINGLE, 2, prompt, sentence, place, answer.key, **choice)
            yield Starter(task, "link", answer.name)
