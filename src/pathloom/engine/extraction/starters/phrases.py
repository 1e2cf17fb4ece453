"""Judgements on short texts: whether one stands alone, what it shares with another, and how it reads as an option."""

import re
from collections.abc import Sequence
from functools import lru_cache

from pathloom.engine.extraction.language import STOP_WORDS, content_stems, has_chinese, singular
from pathloom.engine.extraction.quoting import FORMULA

GAP = "\ue000"  # stands for a blank while a text is still plain
ROOT = 5  # letters: enough to see "sediment" in "sedimentary"

_ASIDE = re.compile(r"\s*[(（](?:see |见|参见)?\s*(?:\[ref\][,; and]*)+\w?[)）]|\s*\[\d+\]", re.IGNORECASE)
_DANGLING = re.compile(
    r"^\W*(?:it|its|they|their|them|that|those|such|but|and|or|so|also|however|thus|therefore|hence|then|instead|yet|"
    r"likewise|similarly|again|another|others?|both|finally|conversely|in (?:contrast|addition|other words)|"
    r"for (?:example|instance)|on the other hand|as a result)\b"
    r"|\b(?:this|these|here|the (?:latter|former|following)|(?:figure|fig|table|chapter|slide|page)\.? \d+"
    r"|(?:see|shown|described|discussed|mentioned) (?:above|below|earlier|previously)|last (?:week|time|lecture))\b"
    r"|\((?:attribution|credit|source):"
    r"|\b(?:above|below)\W*$|\[ref\]|:(?:numref|eqref|ref|cite):|https?://|[?？:：…]\s*$|_{3}"
    r"|^(?:它|其[^他]|他|她|但|而|因此|所以|然后|此外|另外|另一|同样|例如|比如|也|即|则)"
    r"|这|那些|(?<!应)该|上述|如下|以下几|下面|上面|前面|前者|后者|[如见上下]图|[上下]表(?!面)|本[节章例]|此[时处]",
    re.IGNORECASE,
)
_HOUSEKEEPING = re.compile(
    r"^\W*(?:agenda|outline|overview|contents|today|(?:learning |lesson )?(?:objectives|outcomes|goals)|summary|recap|"
    r"review|key (?:terms|points|ideas|takeaways)|takeaways|vocabulary|glossary|homework|assignments?|readings?|"
    r"references|questions|quiz|exercises?|activity|discussion|thank(?:s| you)|conclusions?|introduction|"
    r"next (?:week|time|lecture|class))(?:\W*$|\s*[:：–—-]\s|'s| for | and )"
    r"|^(?:read|see) (?:chapter|pages?|pp)|\bdue (?:on|by|\w+day)\b"
    r"|^.{0,4}(?:目录|提纲|大纲|学习目标|教学目标|小结|总结|回顾|复习|作业|练习|思考题|参考文献|谢谢|预习)"
    r"(?:.{0,3}$|[：:册])|^本[节章课讲]",
    re.IGNORECASE,
)
_LEAD = re.compile(
    r"(.{1,60}?)(?:\s*(?::\s|：|——|—|\s[–-]\s|(?P<equals>[=＝]))\s*(.+)|\s*[(（](.{6,})[)）])", re.DOTALL
)
_HEAD_FRAME = re.compile(
    r"^(?:\d+(?:\.\d+)*[.、)]?\s+|\d+[.、]|[一二三四五六七八九十]+、)?"
    r"(?:what (?:is|are) |introduction to |defining |什么是)?"
    r"(?:(?:the|an?) )?|(?:的(?:概念|定义|含义)|是什么|概述|\s*[(（](?:cont\w*\.?|续|\d+(?:/\d+)?)[)）])?[\s?？:：]*$",
    re.IGNORECASE,
)
_NAME = re.compile(r"[\w\s'’-]+")
_BRACKETS = re.compile(r"\s*[(（][^()（）]*[)）]$")


@lru_cache(maxsize=20_000)
def tidy(text: str) -> str:
    """Without the cross-references in brackets, which lead nowhere outside their book."""
    return " ".join((_ASIDE.sub("", text) if "[" in text else text).split())


@lru_cache(maxsize=20_000)
def stands_alone(text: str) -> bool:
    """Whether it is a whole statement that points to nothing outside itself."""
    balanced = all(text.count(left) == text.count(right) for left, right in ("()", "（）", "“”"))
    return balanced and text.count("$$") % 2 == 0 and not _DANGLING.search(text) and not is_housekeeping(text)


def is_housekeeping(text: str) -> bool:
    """An agenda, a summary or homework lists things that have nothing in common."""
    return _HOUSEKEEPING.search(text) is not None


def split_lead(text: str) -> tuple[str, str]:
    """A bullet such as "Nucleus: holds the DNA" as its two halves. The second is empty if there is no such lead."""
    found = _LEAD.fullmatch(text)
    if not found or found[1].count("$$") % 2 or size(found[1]) > 6:
        return text, ""
    return found[1].strip(), ("= " if found["equals"] else "") + (found[3] or found[4]).strip()


def first_clause(definition: str) -> str:
    """What follows a semicolon is mostly a remark."""
    definition = definition.removeprefix("something that ")
    clause = re.split(r"; |；", definition)[0]
    return clause if size(clause) >= 6 and clause.count("(") == clause.count(")") and "$$" not in clause else definition


def subject_of(heading: str) -> str:
    """The "osmosis" in "2.1 What is osmosis?"."""
    return _HEAD_FRAME.sub("", heading)


def bare(name: str) -> str:
    """Without an abbreviation or translation in brackets."""
    return _BRACKETS.sub("", name.strip()) or name


@lru_cache(maxsize=20_000)
def roots(text: str) -> frozenset[str]:
    return frozenset(stem[:ROOT] for stem in content_stems(text))


@lru_cache(maxsize=20_000)
def size(text: str) -> float:
    """In words, of which a Chinese one has about two characters and a formula counts as three."""
    text = FORMULA.sub(" a b c ", text)
    return len(re.findall(r"[A-Za-z0-9À-ž]+", text)) + len(re.findall(r"[\u3400-\u9fff]", text)) / 2


def overlap(text: str, other: str) -> float:
    """The share of the text's words that the other has too."""
    return len(roots(text) & roots(other)) / max(len(roots(text)), 1)


@lru_cache(maxsize=20_000)
def is_plural(name: str) -> bool:
    last = name.split()[-1].lower() if name.strip() else ""
    return singular(last) != last


def alike_in_form(texts: Sequence[str]) -> list[str]:
    """Options that no capital letter or final stop tells apart."""
    texts = [text.strip().rstrip(".;,。；，") for text in texts]
    titled = all(size(text) <= 4 and _NAME.fullmatch(text) for text in texts) and any(
        text.istitle() and " " in text for text in texts
    )

    def capital(word: str, place: int) -> str:
        plain = word[0].isascii() and word.islower() and word[0].isalpha() and (len(word) > 1 or word == "a")
        return word[0].upper() + word[1:] if plain and (not place or (titled and word not in STOP_WORDS)) else word

    return [
        text if has_chinese(text) or "$$" in text else " ".join(capital(w, at) for at, w in enumerate(text.split()))
        for text in texts
    ]


def stands_out(right: str, wrong: Sequence[str]) -> bool:
    """Whether its length, script, formula or figures would mark the right option out."""
    lengths, slack = [len(text) for text in wrong], 3 if has_chinese(right) else 10
    if len(right) > 1.4 * max(lengths) + slack or len(right) < 0.6 * min(lengths) - slack / 4:
        return True
    return len(wrong) > 1 and all(shape(text) != shape(right) for text in wrong)


@lru_cache(maxsize=20_000)
def shape(text: str) -> tuple[bool, bool]:
    return has_chinese(text), bool(re.search(r"\$\$|[=＝]", text))
