"""A term's definition and other names, read from a sentence that uses it."""

import re

from pathloom.engine.extraction.language import MAX_SENTENCE, STOP_WORDS, has_chinese, term_key
from pathloom.engine.extraction.terms.patterns import (
    ASIDE,
    ASIDE_ZH,
    CALLED,
    CALLED_ZH,
    DOES,
    FILLERS,
    IS_A,
    MEANS,
    MEANS_ZH,
)

MAX_DEFINITION = 400

_SUBJECT = re.compile(
    rf"""(?:[^,]{{2,45}}, |.*(?:; |, (?:whereas|while|but) )|{FILLERS})(?:(?:an?|the)(?: term| word)? )?["“]?""", re.I
)
_SUBJECT_ZH = re.compile(r"(?:.*[，；：]而?)?(?:所谓的?|一[个种])?[“「]?")
_IN_BRACKETS = r"(?: ?[(（][^()（）]{1,70}[)）])?"
_FOLLOWS_SUBJECT = [
    re.compile(rf"{ASIDE}{MEANS},? (?P<text>.+)"),
    re.compile(rf"{ASIDE}{IS_A}(?P<text>.+)"),
    re.compile(
        rf"{ASIDE} are (?P<text>(?:[\w-]+,? ){{0,3}}?[\w-]+[^\Ws]s"
        r" (?:that|which|who|whose|with|of|in|between|\w+ed)\b.+)"
    ),
    re.compile(rf"{ASIDE_ZH}{MEANS_ZH}[，：]?(?P<text>.+)"),
    re.compile(rf"{ASIDE_ZH}，?就?是(?P<text>(?:一[种类个门组]|.*的[^，的]{{1,8}}[。，；]|.*的[^，的]{{1,8}}$).*)"),
]
_ACTS = re.compile(rf"{ASIDE}(?P<text>{DOES}.+)")
_ARISES = re.compile(rf"{ASIDE} (?:is|are) (?P<text>(?:formed|produced|created|caused) (?:when|where|by|from) .+)")
_LABEL = re.compile(rf"{_IN_BRACKETS}(?: ?[:：] ?|——?| [–=—|-] )(?P<text>[^|=]+)$")
_APPOSED = [
    re.compile(rf"{_IN_BRACKETS}, (?:which (?:is|are)(?= (?:an?|the) )|which means|defined as) (?P<text>[^;]+)"),
    re.compile(rf"{_IN_BRACKETS}(?:—|, (?:or )?)(?P<text>(?:an?|the) (?!\w+er the |more |less )[^,—;]+)(?:—|[.]$)"),
    re.compile(r", or (?P<text>(?:[\w-]+ ){1,3}of [^,;(]{15,})"),
    re.compile(r" \((?P<text>(?:an?|the) [^()]+)\)"),
    re.compile(r"，即(?P<text>[^；]+)"),
]
_NAMED = re.compile(rf"(?:.*; )?(?P<text>.+?),? (?:is|are) (?:(?:also|often|usually|\w+ly|sometimes) )?{CALLED}$")
_NAMED_ZH = re.compile(
    r"(?:.*?(?:我们|人们|通常|一般|^)[把将](?P<whole>[^；：]+的[^；：，的]{1,8}?)"
    r"|(?:.*[，；：])?(?P<text>[^，；：]+[的之][^，；：的]{1,8}?))"
    rf"，?(?:通常|一般|有时|就|则|都|也)*被?{CALLED_ZH}$"
)
_CLAUSE = re.compile(r"(?:(?!\b(?:that|which|who|whose|where|when|how|what)\b).)*\b(?:is|are|was|were|can|has|have)\b")
# The start of a phrase that leads up to the main clause: its comma does not open a description of the term.
_OPENING = re.compile(
    r"(?:(?:and|but|so|just|even|only|(?:note|notice|recall) that) )*"
    r"(?:in|for|with|at|on|by|from|when|whenever|if|as|after|before|during|unlike|like|because|since|although|though"
    r"|while|to|once|unless|until|within|without|among|under|despite|given|using|per|along|across|following|based on"
    r"|according to|compared (?:with|to)|similar to|regardless of|thus|therefore|hence)\b",
    re.IGNORECASE,
)
_RELATIVE = re.compile(r"(?:which|who|where|and|or)\b")
_POSSESSED = re.compile(r"(?:\S+ ){1,4}of (?:which|whom)\b")  # "blood, the pH of which is 7.3"
_WORKED = re.compile(r"^ (?:is|are) (?:one\b(?! (?:in which|that|who|where))|.*\b\d{2})")  # "the sample is the 75 cars"
# Praise and examples have a definition's grammar.
_NOT_DEFINING = re.compile(
    r"(?:(?:an?|the|one) )?(?:of the |very |most |more |especially |particularly )*"
    r"(?:important|key|great|good|best|common|critical|crucial|essential|vital|popular|major|useful|example|same|first"
    r"|next|only|one of|excellent|part of|also|interesting|constant|recent|easiest|term derived)\b"
    r"|(?:一[种个])?(?:非常|很|最|十分)|[^，]*(?:之一|关键|重要|很好|合理)",
)
_DANGLING = re.compile(
    r"^(?:that|it|they|here|there|if|because|since|although|however|in|for|as|what we|[这那它其此该])(?![a-z])"
    r"|\b(?:this|these|such an?|another|above|below)\b(?! (?:the|an?) )|\b(?:and|or|what|that|which)$|, (?:it|they)$"
    r"|\bso far$|\bas well as others$"
    r"|[这该][个些种一]|上[面述]|以[上下]",
    re.IGNORECASE,
)

_SHORT = re.compile(r" ?[(（](?:or |abbreviated )?(?P<name>[A-Za-z][A-Za-z&]{1,7})[)）]")
_OTHER_NAME = re.compile(
    rf"{_IN_BRACKETS}(?:, | \()(?:which (?:is|are) )?(?:(?:is |are )?(?:also|sometimes|often|commonly) )+"
    r"(?:called|known as|referred to as) (?:an? |the )?“?(?P<name>\w[\w’' -]{1,40}?)(?:[,.)”]| or )"
    r"| \(or (?P<bracketed>[a-z][\w -]{2,30})\)"
    r"|[，（]?(?:有时|通常)?(?:也|又|或|亦|简)被?(?:称之为|称为|称作|叫做|叫作|称|叫)“?(?P<chinese>[^\W的或和]{2,10})[，。）”或]"
)
_GLOSS = re.compile(r"[”」]? ?[(（](?P<names>[^()（）]{2,70})[)）]")


def definition_in(sentence: str, start: int, end: int) -> str:
    """Of the term at `sentence[start:end]`. Empty where the sentence does not define it."""
    before, after = sentence[:start], sentence[end:]
    if len(sentence) > MAX_SENTENCE or (before.lower().endswith("the ") and _WORKED.search(after)):
        return ""
    readings: list[re.Match[str] | None] = []
    if _SUBJECT.fullmatch(before) or (not sentence.isascii() and _SUBJECT_ZH.fullmatch(before)):
        readings += [pattern.match(after) for pattern in _FOLLOWS_SUBJECT]
        if (arises := _ARISES.match(after)) and (text := _tidied(f"something {arises['text']}")):
            return text
        if (acts := _ACTS.match(after)) and " represent" not in acts["text"][:20]:
            words = acts["text"].split()
            plural = words[0] == "are" or not any(word.endswith("s") for word in words[:2])
            if text := _tidied(f"{'things that' if plural else 'something that'}{acts['text']}"):
                return text
    if not before:
        readings.append(_LABEL.match(after))
    if not after[:1].isalnum() and not after.startswith(" of "):
        named = _NAMED.match(before)
        readings += [named if named and _is_phrase(named["text"]) else None]
        readings += [None if "是" in before.rpartition("，")[2] else _NAMED_ZH.match(before)]
    if not before.endswith(", ") and not _in_opening(before):
        apposed = filter(None, (pattern.match(after) for pattern in _APPOSED))
        readings += [each for each in apposed if _is_phrase(each["text"])]
    for found in filter(None, readings):
        if text := _tidied(found[found.lastgroup or 0]):
            opens = found.string is before or text.split()[0].lower() in STOP_WORDS
            return text[0].lower() + text[1:] if opens and not text[1].isupper() else text
    return ""


def names_in(sentence: str, start: int, end: int) -> list[str]:
    """The other names that the sentence gives to the term at `sentence[start:end]`."""
    name, after = sentence[start:end], sentence[end:]
    names = []
    if (short := _SHORT.match(after)) and abbreviates(short["name"], name):
        names.append(re.sub(r"(?<=[A-Z])s$", "", short["name"]))
    if other := _OTHER_NAME.match(after):
        given = other[other.lastgroup or 0]
        swaps_head = other.lastgroup == "bracketed" and " " in name and " " not in given  # "benthic realm (or zone)"
        names += [] if swaps_head else [given]
    if gloss := _GLOSS.match(after):
        parts = [part.strip() for part in re.split(r"[,，;；]", gloss["names"])]
        wanted = r"[A-Za-z][A-Za-z' -]{1,50}" if has_chinese(name) else r"[\u4e00-\u9fff]{2,12}"
        names += [part for part in parts if re.fullmatch(wanted, part)]
    return [each for each in names if term_key(each) != term_key(name) and each.split()[0].lower() not in STOP_WORDS]


def abbreviates(short: str, name: str) -> bool:
    """Its letters are the name's, in order, and it holds the initial of each of the name's main words."""
    letters, lower = re.sub(r"(?<=[A-Z])s$|&", "", short).lower(), name.lower()
    initials = [word[0] for word in re.findall(r"[a-z]+(?:['’]s)?", lower) if word not in STOP_WORDS]
    in_name, in_short = iter(lower), iter(letters)
    fits = all(letter in in_name for letter in letters) and all(initial in in_short for initial in initials)
    return fits and len(letters) < len(lower) / 2 and lower.startswith(letters[:1])


def _in_opening(before: str) -> bool:
    """Whether the main clause is to come, as after "In seed plants" or "In the cycle, which runs in the stroma"."""
    parts = re.split(r"[;:] ", before)[-1].split(", ")
    return bool(_OPENING.match(parts[-1]) or (_OPENING.match(parts[0]) and all(map(_RELATIVE.match, parts[1:]))))


def _is_phrase(text: str) -> bool:
    """Whether it names a thing, and is neither a statement nor a piece of one."""
    return not (_CLAUSE.match(text) or _POSSESSED.match(text) or (_OPENING.match(text) and ", " in text))


def _tidied(text: str) -> str:
    text = re.sub(r" ?\((?:see )?(?:\[ref\]|(?:Figure|Table) [\d.]+)\)|,? as (?:shown|illustrated) in .*", "", text)
    text = re.split(r"; |；|, (?:but|while|whereas|and the) | (?:okay|right|um)$", text)[0].strip().rstrip(".。:：,，")
    if text.count("“") != text.count("”") or (text.startswith("“") and text.count("“") == 1):
        text = re.sub("[“”]", "", text).rstrip(".,")
    long_enough = len(text) >= 6 if has_chinese(text) else len(text.split()) >= 3
    unfit = (
        re.search(r"\[ref]|\((?:credit|attribution|source)", text)
        or text.endswith(("?", "？"))
        or _NOT_DEFINING.match(text.lower())
    )
    if not long_enough or unfit or len(text) > MAX_DEFINITION:
        return ""
    if _DANGLING.search(text) or text.count("(") + text.count("（") != text.count(")") + text.count("）"):
        return ""
    return text
