"""Concepts that may be one although no source says so: by the forms of their names, or by their definitions."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np

from pathloom.engine.extraction.groups import Doubt
from pathloom.engine.extraction.language import STOP_WORDS, has_chinese, singular
from pathloom.engine.extraction.senses import Senses, Verdict, cosine
from pathloom.engine.extraction.similarity import Encoder
from pathloom.engine.extraction.spelling import contrast, initials_of, is_abbreviation, name_key, share_a_word, words_of
from pathloom.engine.extraction.uses import Use
from pathloom.translation import gettext as _

MAX_BUCKET = 8  # a form or a word that more concepts share says nothing about a pair of them
ALIKE_WORDS, ALIKE_VECTORS, ALIKE_NAMES, TRANSLATED = 0.7, 0.83, 0.6, 0.85  # cosines

# Endings that name an act or a quality. Those that name who or what does it (-er, -ant, -ist) make another concept.
_ENDING = re.compile(r"(?<=\w{4})(?:ations?|ating|ated?|(?<=t)ion|ing|ment|ness|ed|(?<=iz)e|(?<=l)e)$")
_LIGHT_HEAD = re.compile(r" (?:method|technique|process|approach|algorithm|concept|principle|procedure)$")
_LIGHT_CHINESE = re.compile(r"(?<=..)(?:算法|方法|过程|现象|作用|技术|原理|法)$|(?<=..)(?:[的性式型]|数据)(?=.)")


def find_synonyms(groups: Sequence[Sequence[Use]], senses: Senses, encoder: Encoder | None) -> Iterator[Doubt]:
    """The first use of each group is the one that gives its title."""
    # Terms speak for a known concept where it has any, so that drafting again proposes the same.
    groups = [[use for use in group if use.chapter is not None] or group[:1] for group in groups]
    uses = [use for group in groups for use in {name_key(use.name): use for use in reversed(group)}.values()]
    defined = [next((use for use in group if use.definition), group[0]) for group in groups]
    found = [*_by_form(uses, senses), *_by_initials(uses, senses), *_by_definition(defined, senses)]
    found += _by_hint([use for group in groups for use in group], senses)
    if encoder is not None:
        found += _by_vectors([use for use in defined if senses.can_embed(use.name)], senses, encoder)
    for doubt in found:
        first, second = doubt.first.name, doubt.second.name
        drafted = doubt.first.chapter is not None or doubt.second.chapter is not None
        if drafted and name_key(first) != name_key(second) and not contrast(first, second):
            yield doubt


def _by_form(uses: Sequence[Use], senses: Senses) -> Iterator[Doubt]:
    forms: dict[str, list[Use]] = defaultdict(list)
    for use in uses:
        if not is_abbreviation(use.name):
            forms[_form(use.name)].append(use)
    for bucket in forms.values():
        for first, second in combinations(bucket[:MAX_BUCKET], 2):
            shorter = min(first.name, second.name, key=len)
            single = len(words_of(shorter)) <= (2 if has_chinese(shorter) else 1)
            if single and not _stands_alone(shorter, max(second.name, first.name, key=len)):
                continue
            if senses.judge(first, second, shorter, doubtful=single).verdict is Verdict.SAME:
                yield Doubt(first, second, 0.6 if single else 0.75, _("Their names are forms of the same words."))


def _form(name: str) -> str:
    """The same for "law of segregation" and "segregation law", or "cluster sample" and "cluster sampling"."""
    if has_chinese(name):
        return _LIGHT_CHINESE.sub("", name_key(name)).replace("机", "器")
    words = _LIGHT_HEAD.sub("", " ".join(words_of(name))).split()
    if "of" in words:
        words = words[words.index("of") + 1 :] + words[: words.index("of")]
    stems = (_ENDING.sub("", word) for word in words if word not in ("the", "a", "an") or len(words) < 3)
    return re.sub(r"([a-z])\1", r"\1", "".join(stems))


def _stands_alone(word: str, longer: str) -> bool:
    """ "Titration" may be "titration method"; "lean" is not "lean process", nor "weather" "weathering"."""
    if has_chinese(word):
        return not longer.endswith(("算法", "方法", "技术"))
    if len(words_of(longer)) > 1:
        return word.endswith(("tion", "sis"))
    return len(word) > 7


def _by_initials(uses: Sequence[Use], senses: Senses) -> Iterator[Doubt]:
    expansions: dict[str, list[Use]] = defaultdict(list)
    for use in uses:
        for initials in sorted(initials_of(use.name)):
            expansions[initials].append(use)
    explained = {name_key(alias) for use in uses for alias in use.aliases}
    for use in uses:
        key = name_key(use.name)
        if (
            use.name.removesuffix("s").isupper()
            and is_abbreviation(use.name)
            and not use.aliases
            and key not in explained
            and len(key) > 2
        ):
            fitting = [
                other
                for other in expansions.get(key, [])[:MAX_BUCKET]
                if senses.judge(use, other, use.name, doubtful=True).verdict is not Verdict.DIFFERENT
            ]
            if len(fitting) == 1:
                reason = _("“%(short)s” may stand for “%(name)s”.") % {"short": use.name, "name": fitting[0].name}
                yield Doubt(fitting[0], use, 0.8, reason)


def _by_hint(uses: Sequence[Use], senses: Senses) -> Iterator[Doubt]:
    """As in "frost wedging (or ice wedging)". Without a last word in common it is mostly "profit (or loss)"."""
    named: dict[str, list[Use]] = defaultdict(list)
    for use in uses:
        named[name_key(use.name)].append(use)
    for use in uses:
        for hint in use.hints:
            if share_a_word(use.name, hint) and words_of(use.name)[-1] == words_of(hint)[-1]:
                for other in named.get(name_key(hint), [])[:MAX_BUCKET]:
                    if not _listed_together(use, other, senses):
                        reason = _("The text sets “%(other)s” beside “%(name)s”.") % {"name": use.name, "other": hint}
                        yield Doubt(use, other, 0.65, reason)


def _listed_together(first: Use, second: Use, senses: Senses) -> bool:
    one, other = re.escape(first.name), re.escape(second.name)
    between = r"\w{0,2}(?:,? and (?:the |an? )?|, | versus |[和与、])"
    listing = re.compile(f"{one}{between}{other}|{other}{between}{one}", re.IGNORECASE)
    return any(listing.search(each.text) for each in [*senses.mentions(first), *senses.mentions(second)])


def _by_definition(uses: Sequence[Use], senses: Senses) -> Iterator[Doubt]:
    """Only definitions that share one of their rarest words are compared."""
    holders: dict[str, list[Use]] = defaultdict(list)
    for use in uses:
        if len(profile := senses.definition(use)) >= 3:
            for word in list(profile)[:3]:
                holders[word].append(use)
    pairs = (pair for bucket in holders.values() if len(bucket) <= MAX_BUCKET for pair in combinations(bucket, 2))
    for first, second in dict.fromkeys(pairs):
        ones, others = senses.definition(first), senses.definition(second)
        most = len(ones.keys() & others.keys()) >= max(3, len(ones) / 2, len(others) / 2)
        if most and cosine(ones, others) >= ALIKE_WORDS and not _kin(first, second, senses):
            yield Doubt(first, second, 0.6, _("Their definitions say nearly the same."))


def _by_vectors(uses: Sequence[Use], senses: Senses, encoder: Encoder) -> Iterator[Doubt]:
    if len(uses) < 2:
        return
    names = encoder.embed([use.name for use in uses])
    nearest = []
    for start in range(0, len(uses), 256):
        cosines = names[start : start + 256] @ names.T
        cosines[np.arange(len(cosines)), start + np.arange(len(cosines))] = -1
        nearest += cosines.argmax(axis=1).tolist()
    for row, column in enumerate(nearest):
        first, second, alike = uses[row], uses[column], float(names[row] @ names[column])
        if nearest[column] != row or column < row or alike < ALIKE_NAMES:
            continue
        if has_chinese(first.name) != has_chinese(second.name):
            if alike >= TRANSLATED:
                yield Doubt(first, second, 0.6, _("One name seems to translate the other."))
        elif first.definition and second.definition and not _kin(first, second, senses):
            one, other = encoder.embed([f"{use.name}: {use.definition}" for use in (first, second)])
            if one @ other >= ALIKE_VECTORS:
                yield Doubt(first, second, 0.55, _("Their names and definitions are close in meaning."))


def _kin(first: Use, second: Use, senses: Senses) -> bool:
    """Kinds of one thing are defined in nearly the same words, but an author names them side by side."""
    ones, others = set(words_of(first.name)), set(words_of(second.name))
    if ones < others or others < ones:
        return True
    if first.chapter is not None and first.chapter == second.chapter:
        return True
    said = [{singular(word) for word in words_of(use.definition[:300])} - STOP_WORDS for use in (first, second)]
    if any(contrast(one, other) for one in said[0] - said[1] for other in said[1] - said[0]):
        return True
    return _listed_together(first, second, senses)
