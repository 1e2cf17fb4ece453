"""The triples of a teacher's own graphs, read as relations between the draft's concepts."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from pathloom.engine.course import Concept, Passage, Relation, RelationKind
from pathloom.engine.extraction.language import term_key
from pathloom.engine.extraction.material import Triple
from pathloom.engine.extraction.relations.wording import asserts
from pathloom.translation import gettext as _

# For each kind, the words that read from head to tail, and those that read the other way.
# As in SKOS, "A broader B" says that B is the broader.
_WORDS = {
    RelationKind.PREREQUISITE: (
        """prerequisite prerequisiteof prerequisitefor prerequisiteto prereq prereqof precedes before comesbefore
        requiredby requiredfor neededfor leadsto enables next followedby basisof foundationof foundationfor
        后继 后续 后置 后继知识 后续知识 先于 前置于 是前提 是基础""",
        """requires require needs dependson dependency dependencies buildson basedon assumes follows after comesafter
        hasprerequisite hasprerequisites prerequisites prereqs courseprerequisites competencyrequired previous
        依赖 依赖于 需要 基于 前置知识 前置知识点 前置概念 先修知识 先修课程 预备知识 前提 基础""",
    ),
    RelationKind.PART_OF: (
        """partof componentof memberof containedin includedin childof broaderpartitive
        组成 构成 部分 组成了 包含于 是一部分""",
        """haspart hasparts parts hascomponent components hasmember contains includes comprises consistsof composedof
        madeof haschild narrowerpartitive 包含 包括 含有 组成部分 由组成 由构成""",
    ),
    RelationKind.KIND_OF: (
        """kindof typeof isa is type subclassof subtypeof instanceof exampleof broader hasbroader broadertransitive
        broadmatch broadergeneric broaderinstantial broaderterm bt narrowerthan hypernym parent
        属于 是 是一种 上位 上位词 上位概念 父类 父概念""",
        """narrower hasnarrower narrowertransitive narrowmatch narrowergeneric narrowerinstantial narrowerterm nt
        broaderthan hyponym hassubclass superclassof hassubtype haskind hasinstance hasexample examples types children
        下位 下位词 下位概念 子类 子概念 分为 实例""",
    ),
    RelationKind.APPLIES_TO: (
        "appliesto appliedto appliedin usedin usedfor usedby application applications 应用 应用于 用于 适用于",
        "uses applies 使用 运用 利用",
    ),
    RelationKind.RELATED: (
        "related relatedto relatedmatch closematch seealso rt similarto associatedwith 相关 相关概念 有关 关联 参见",
        "",
    ),
}
_MEANINGS = {
    word: (kind, backward)
    for kind, both in _WORDS.items()
    for backward, words in zip((False, True), both, strict=True)
    for word in words.split()
}
# Graphs use these in both directions, so a file's is the one that agrees more with the teaching order.
_EITHER_WAY = frozenset({"前置", "先修", "前驱", "前序", "先决", "先决条件"})
_DENIALS = frozenset({"disjointwith", "differentfrom"})


def supplied_relations(triples: Sequence[Triple], concepts: Sequence[Concept]) -> Iterator[Relation]:
    """A triple with a term that is no concept of the draft gives nothing."""
    return (relation for _triple, relation in read_triples(triples, concepts))


def denies(relation: str) -> bool:
    return _word(relation) in _DENIALS or not asserts(re.sub(r"_|(?<=[a-z])(?=[A-Z])", " ", relation))


def is_understood(relation: str) -> bool:
    return _word(relation) in _MEANINGS or _word(relation) in _EITHER_WAY


def read_triples(triples: Sequence[Triple], concepts: Sequence[Concept]) -> Iterator[tuple[Triple, Relation]]:
    owners: dict[str, list[Concept]] = defaultdict(list)
    for concept in concepts:
        for name in {term_key(name) for name in concept.names} - {""}:
            owners[name].append(concept)
    place = {concept.key: at for at, concept in enumerate(concepts)}
    links = [(triple, _word(triple.relation), ends) for triple in triples if (ends := _ends(triple, owners))]
    forward: Counter[tuple[str, str]] = Counter()
    for triple, word, (head, tail) in links:
        forward[triple.source, word] += 1 if place[head] < place[tail] else -1
    for triple, word, (head, tail) in links:
        if denies(triple.relation):
            continue
        if word in _EITHER_WAY:
            kind, backward, confidence = RelationKind.PREREQUISITE, forward[triple.source, word] < 0, 0.85
        elif word in _MEANINGS:
            (kind, backward), confidence = _MEANINGS[word], 0.95
        else:
            kind, backward, confidence = RelationKind.RELATED, False, 0.7
        said = f"{triple.head} – {triple.relation} – {triple.tail}"
        reason = _("A graph that you supplied says: %(statement)s.") % {"statement": said}
        head, tail = (tail, head) if backward else (head, tail)
        qualifiers = dict(triple.qualifiers)  # a graph's own confidence and reason are no conditions
        if re.fullmatch(r"0?\.\d+|[01](?:\.0+)?", qualifiers.get("confidence", "")):
            confidence = min(confidence, float(qualifiers.pop("confidence")))
        evidence = [Passage(text, triple.source) for text in (said, qualifiers.pop("reason", "")) if text]
        yield triple, Relation(head, kind, tail, confidence, reason, tuple(evidence), qualifiers)


def _word(relation: str) -> str:
    """The same for "skos:broader", "is part of", "isPartOf" and "part_of"."""
    local = re.split(r"[#/:]", relation)[-1]
    word = re.sub(r"[\W_]+|关系$", "", local).lower()
    shorter = (word.removeprefix(start) for start in ("", "is", "isa", "isan", "isthe"))
    return next((each for each in shorter if each in _MEANINGS), word)


def _ends(triple: Triple, owners: Mapping[str, list[Concept]]) -> tuple[str, str] | None:
    """Of several senses, those from the triple's own file, then those that share a file with the other end."""
    pairs = [
        (head, tail)
        for head in owners.get(term_key(triple.head), [])
        for tail in owners.get(term_key(triple.tail), [])
        if head.key != tail.key
    ]
    fits = [_fit(head, tail, triple.source) for head, tail in pairs]
    if not pairs or fits.count(max(fits)) > 1:
        return None
    head, tail = pairs[fits.index(max(fits))]
    return head.key, tail.key


def _fit(head: Concept, tail: Concept, source: str) -> tuple[int, bool, bool]:
    first, second = ({passage.source for passage in concept.passages} for concept in (head, tail))
    return (source in first) + (source in second), bool(first & second), head.subject == tail.subject
