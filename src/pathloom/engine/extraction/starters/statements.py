"""What running text says of a concept, in passages that can be read alone once its name is left out."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum, auto

from pathloom.engine.course import Passage
from pathloom.engine.extraction.corpus import Corpus, Mention, Sentence
from pathloom.engine.extraction.language import STOP_WORDS, Word, has_chinese
from pathloom.engine.extraction.material import BlockKind
from pathloom.engine.extraction.starters.naming import Naming
from pathloom.engine.extraction.starters.phrases import GAP, is_housekeeping, is_plural, roots, size, stands_alone, tidy

MAX_STATEMENTS = 4  # for a concept
MAX_MENTIONS = 100  # that are weighed for it
MAX_WORDS = 75
MAX_GAPS = 3
MAX_BEFORE = 2  # sentences that are added to one that points back

_PROSE = (BlockKind.PARAGRAPH, BlockKind.ITEM, BlockKind.NOTE)
_CONNECTIVE = re.compile(
    r"^(?:(?:however|also|thus|therefore|hence|then|instead|likewise|similarly|again|finally|conversely|additionally|"
    r"furthermore|moreover|next|first|second|third|in (?:contrast|addition|other words)|on the other hand|as a result|"
    r"as (?:shown|seen|illustrated) in \[ref\]),"
    r" |(?:but|and|yet|so|recall that|remember that|note that|notice that),? "
    r"|(?:然而|但是|因此|所以|此外|另外|同样地?|首先|其次|最后|接下来|回[顾想]一下|顾名思义|具体来说|换句话说|请?注意|相反)，"
    r"|但是?|因此|所以|而(?!且))+",
    re.IGNORECASE,
)
_REFERENCE = re.compile(
    r",? (?:as (?:shown|seen|illustrated) in )\[ref\]|(?<=s) \[ref\](?=\.$)| \((?:see|discussed) [^()]*\)"
)
_ASIDE = re.compile(r"^(?:, (?!and |which )[^,]{1,40},|—[^—]{1,80}—)\s*(?=[a-z])")
_LEAD_ON = re.compile(r"(?<![为是下到出有即成式算示写义如设])：$")  # a whole statement, though its formula follows
_CLAUSE_END = re.compile(r"; |[，；：](?!$)")
_BACK = re.compile(
    r"^(?:it|its|they|their|that|those|such|another|both|for (?:example|instance))\b"
    r"|\b(?:this|these)\b(?! (?:chapter|section|book|text|module|course|example|figure|table|graph|problem))"
    r"|^(?:它|其|例如|比如)|这(?![本]|一?[章节])|那些|该|^此|上述",
    re.IGNORECASE,
)
_PERSON = re.compile(r"\b(?:he|she|his|her|him)\b|(?<!其)他(?!们)|她", re.IGNORECASE)
_TEACHER = re.compile(
    r"\b(?:(?:we|you)(?: will|[’']ll) (?:\w+ )?(?:discuss|see|learn|explore|examine|look|cover|study)|let[’']?s|let us|"
    r"(?:chapter|section)s?|discussed|learned)\b|^(?:find|calculate|construct|describe|explain|identify|define|list|"
    r"discuss|compare|complete|fill|press|enter|suppose|let|write|state|draw|understand|distinguish)\b"
    r"|我们(?:将|先|来|现在|已经|定义|实现)|让我们|本书|[一章]节|代码|现在",
    re.IGNORECASE,
)
_NAMED = re.compile(
    r"(?:called|known as|termed|referred to as|\bcall (?:this|these|it|them))(?: the| an?)? [“\"]?$"
    r"|(?:称之?为|叫做|叫作|称作|就是所谓)(?:[^，。的]{1,8}的)?[“\"]?$"
)
_OPENING = re.compile(r"(?:.{1,60}[,;，；：] ?)?(?:(?:the term|the|an?) |一[个种]|所谓)?[“\"]?", re.IGNORECASE)
_EXPLAINED = re.compile(
    r"[”\"]?(?:,? (?:which )?(?:(?:is|are) (?:an?|the|when|one|defined|\w+(?: \w+){0,3} (?:that|who|which|in which))|"
    r"refers? to|means|takes? place when|occurs? when|"
    r"(?:involves|consists of|describes))\b|(?:—|, |: )(?:an?|the|those) |"
    r", in which |, which [a-z]+s |是指|指的?是?|就?是一[种个类组]|被?定义为)"
)
_VERB = re.compile(
    r"[”\"]?,? (?:which |that )?(?:(?:also|often|usually|typically|generally|\w+ly) )?"
    r"(?:(?:is|are|was|were|has|have|can|may|must|will|should|do|does)\b"
    r"|(?!\w+(?:ions|[eo]rs|ments|ities|ness|ists|ics|ies|ss)\b|as\b)"
    r"[a-z]+s\b(?! (?:is|are|were|have|can|may|of|and)\b))"
)
_EMPTY = re.compile(
    r"\b(?:important|useful|common|popular|vital|critical|crucial|essential|key|many|several|various|example)\b"
    r"|重要|有用|常见|很多|许多|流行|例子"
)
_SERIES = re.compile(r"(?:\b(?:and|or|such as|including|like|versus)|[、和与或及如/])\s*(?:the |an? )?$")
_GOES_ON = re.compile(r"\s*(?:,? ?(?:and|or)\b|[、和与或及/]|,(?: [\w-]+){1,3},)")
_BRACKETS = re.compile(r"\s*[(（][^()（）]*[)）]")
_GLOSS = re.compile(rf"(?<={GAP})(s?)\s*[(（][^()（）]*[)）]")


class Role(IntEnum):
    """How surely a sentence is about the concept that it names."""

    NAMED = auto()
    SUBJECT = auto()
    EXPLAINED = auto()


@dataclass(frozen=True)
class Statement:
    text: str
    clue: str  # with a gap for each of its names
    role: Role
    listed: bool  # beside something else that would fill the gap as well
    sentence: Sentence
    place: Passage


def find_statements(
    corpus: Corpus, naming: Naming, key: str, mentions: Sequence[Mention], taught: Sequence[Mention]
) -> Iterator[Statement]:
    """The most telling first, with no sentence in two. `taught` are the mentions that its lesson shows anyway."""
    if not mentions:
        return
    chapters = {corpus.sentences[each.sentence].chapter for each in taught}
    ranked = []
    for mention in mentions[:MAX_MENTIONS]:
        sentence = corpus.sentences[mention.sentence]
        if sentence.kind in _PROSE and (role := _role(sentence, mention, *(around := _around(sentence, mention)))):
            listed = _is_listed(*around)
            if role is Role.EXPLAINED or not listed:
                near = (mention in taught) + (sentence.chapter in chapters) + (key in naming.named_in(sentence.heading))
                worth = 2 * role + near - 2.5 * bool(_EMPTY.search(sentence.text))
                ranked.append((-worth, mention.sentence, role, listed))
    # A word that the text never explains or speaks of is only a word that it uses.
    if size(naming.names[key][0]) <= 1 and all(role is Role.NAMED for _worth, _number, role, _listed in ranked):
        return
    clues: set[str] = set()
    used: set[int] = set()
    for _worth, number, role, listed in sorted(ranked)[: 5 * MAX_STATEMENTS]:
        sentence = corpus.sentences[number]
        if number in used or is_housekeeping(sentence.heading):
            continue
        for numbers, text in _readings(corpus, sentence, role):
            if used.isdisjoint(numbers) and _tells(clue := _gapped(naming, key, text), role) and clue not in clues:
                used.update(numbers)
                clues.add(clue)
                yield Statement(text, clue, role, listed, sentence, corpus.passage(sentence))
                break
        if len(clues) == MAX_STATEMENTS:
            break


def _around(sentence: Sentence, mention: Mention) -> tuple[str, str]:
    last = sentence.words[mention.end - 1]
    after = _without(_BRACKETS, sentence.text[last.start + len(last.text) :])
    return _without(_CONNECTIVE, sentence.text[: sentence.words[mention.first].start]), after


def _without(opening: re.Pattern[str], text: str) -> str:
    return text[found.end() :] if (found := opening.match(text)) else text


def _is_listed(before: str, after: str) -> bool:
    return bool(_SERIES.search(before[-20:]) or _GOES_ON.match(after))


def _joins(word: Word) -> bool:
    """Whether a word beside a Chinese name would make a longer name of it."""
    return word.text not in STOP_WORDS and word.tag.startswith(("n", "vn", "b", "q", "word", "l", "j", "f"))


def _role(sentence: Sentence, mention: Mention, before: str, after: str) -> Role | None:
    """None where the name is only part of a longer phrase, as in "audit committees"."""
    last, following = sentence.words[mention.end - 1], next(iter(sentence.words[mention.end :]), None)
    previous = sentence.words[mention.first - 1] if mention.first else None
    opens = _OPENING.fullmatch(before)
    if opens and len(before) <= len("The "):
        after = _ASIDE.sub(" ", after)
    if has_chinese(sentence.text):
        if following and _joins(following):
            return None
        whole = not previous or not (_joins(previous) or previous.tag.startswith("a"))
        acts = re.match(r"(?![的中时上下后])[\u3400-\u9fff]", after) is not None
    else:
        acts = bool(_VERB.match(after) or (opens and is_plural(last.text) and re.match(r" [a-z]", after)))
        acts = acts and not re.match(r" (?:of|in|for|with|to|from|on)\b", after)
        ends = not following or (following.tag == "sign" and following.key) or following.text in STOP_WORDS
        if not (acts or ends or _EXPLAINED.match(after)):
            return None
        whole = not previous or previous.text.lower() in STOP_WORDS or (previous.tag == "sign" and bool(previous.key))
        whole = whole or mention.end - mention.first > 1
    if _NAMED.search(before[-30:]) and not after.startswith("的"):
        return Role.EXPLAINED
    if _EMPTY.search(after[:30]) and size(after) < 20:  # "… is an important skill" could be said of anything
        return Role.NAMED if whole else None
    if _EXPLAINED.match(after) and (
        opens or (not _is_listed(before, after) and after.startswith(("—", ", which", ", in which")))
    ):
        return Role.EXPLAINED
    if opens and acts:
        return Role.SUBJECT
    return Role.NAMED if whole else None


def _readings(corpus: Corpus, sentence: Sentence, role: Role) -> Iterator[tuple[range, str]]:
    """The ways to quote it, best first."""
    yield from _with_context(corpus, sentence)
    text, alone = _opening(sentence), range(sentence.number, sentence.number + 1)
    if role is Role.EXPLAINED:
        # Less the clauses that lead on to a formula or a figure.
        for end in reversed(list(_CLAUSE_END.finditer(text))):
            if stands_alone(start := text[: end.start()]) and not re.search("[时后话中]$|^(?:如果|虽然|当)", start):
                yield alone, start + ("。" if has_chinese(text) else ".")
                return


def _opening(sentence: Sentence) -> str:
    """Without the words that tie it to the sentence before."""
    text = _without(_CONNECTIVE, _plain(sentence))
    return text[:1].upper() + text[1:] if text[:1].isascii() and text.partition(" ")[0].islower() else text


def _plain(sentence: Sentence) -> str:
    return _LEAD_ON.sub("。", _REFERENCE.sub("", tidy(sentence.text)))


def _is_complete(text: str) -> bool:
    """A "this" after a long first clause points to that clause."""
    first = re.split("[,，；;—]", text)[0]
    return stands_alone(text) or (size(first) >= 6 and stands_alone(first) and not _BACK.search(first))


def _with_context(corpus: Corpus, sentence: Sentence) -> Iterator[tuple[range, str]]:
    """The sentence with as few others of its paragraph as it needs, and then with the one after it too."""
    sentences, number = corpus.sentences, sentence.number

    def beside(at: int) -> bool:
        return 0 <= at < len(sentences) and corpus.block_of(sentences[at]) is corpus.block_of(sentence)

    for start in range(number, number - MAX_BEFORE - 1, -1):
        if not beside(start):
            return
        opening = _opening(sentences[start])
        opening = re.sub("^(?:例如|比如)，", "", opening) if start < number else opening
        if not _follows(opening):
            return
        if _is_complete(opening) and not re.match(r"(?:he|she|his|her)\b", opening, re.IGNORECASE):
            texts = [opening, *map(_plain, sentences[start + 1 : number + 1])]
            space = "" if has_chinese(opening) else " "
            yield range(start, number + 1), space.join(texts)
            if beside(number + 1) and _follows(_opening(sentences[number + 1])):
                yield range(start, number + 2), space.join([*texts, _plain(sentences[number + 1])])
            return


def _follows(text: str) -> bool:
    """Whether it is a whole sentence that points, at most, to what stands just before it."""
    return text.rstrip('”"’)）').endswith((".", "。", "!", "！")) and stands_alone(_BACK.sub("x", text))


def _gapped(naming: Naming, key: str, text: str) -> str:
    end = len(text)
    for span in sorted(naming.spans(text), key=lambda span: (-span.end, span.start)):
        if span.concept == key and span.end <= end:
            name = text[span.start : span.end]
            plural = "s" if name.endswith("s") and is_plural(name) and not is_plural(naming.names[key][0]) else ""
            text, end = text[: span.start] + GAP + plural + text[span.end :], span.start
    return _GLOSS.sub(r"\1", text)


def _tells(clue: str, role: Role) -> bool:
    """The less a passage is about the concept, the more it must say for the gap to have one answer."""
    least, words = {Role.EXPLAINED: (4, 4), Role.SUBJECT: (6, 9), Role.NAMED: (9, 14)}[role]
    if not (0 < clue.count(GAP) <= MAX_GAPS and words <= size(clue) <= MAX_WORDS and len(roots(clue)) >= least):
        return False
    return role is Role.EXPLAINED or not (_TEACHER.search(clue) or _PERSON.search(clue))
