"""Gathers the uses that are surely one concept, and notes the pairs that may be."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations

from pathloom.engine.course import Concept
from pathloom.engine.extraction.findings import Term
from pathloom.engine.extraction.groups import Doubt, Groups
from pathloom.engine.extraction.language import has_chinese
from pathloom.engine.extraction.material import Entry
from pathloom.engine.extraction.senses import SOME, Judgement, Senses, Verdict
from pathloom.engine.extraction.spelling import contrast, is_abbreviation, name_key, split_qualifier
from pathloom.engine.extraction.uses import Use
from pathloom.translation import gettext as _

PASSING, UNLIKELY = 0.5, 0.1  # the scores under which a use founds no sense: undefined, and seemingly defined
MAX_SENSES = 12  # of one name
NEIGHBOURS = 6  # each use of a name is compared with so many others, which keeps the time linear


class Grouping:
    def __init__(self, uses: Sequence[Use], senses: Senses, units: Sequence[str]) -> None:
        """`units` holds each chapter's key."""
        self.groups, self.doubts = Groups(uses), list[Doubt]()
        self._senses, self._units = senses, units
        known = [use.origin for use in uses if isinstance(use.origin, Concept)]
        self._old_units = {concept.unit for concept in known}
        self._old_files = {passage.source for concept in known for passage in concept.passages}
        self._named: dict[str, list[Use]] = defaultdict(list)
        self._claims: dict[str, dict[Use, str]] = defaultdict(dict)
        for use in uses:
            for key in dict.fromkeys(map(name_key, use.names)):
                self._named[key].append(use)
            for alias in use.aliases:
                if name_key(alias) not in map(name_key, use.names):
                    self._claims[name_key(alias)][use] = alias
        for step in (self._anchor, self._join_terms, self._join_others):
            for key, named in self._named.items():
                if len(named) > 1:
                    step(key, named)
        for last in (False, True):  # the first round can show that two claimants of a name are one
            for key, claims in self._claims.items():
                self._bridge(key, claims, last=last)
        for key, named in self._named.items():
            self._gather_strays(key, named)

    def _anchor(self, key: str, named: list[Use]) -> None:
        """A term that a known concept was drafted from stays with it, whatever files have come since."""
        holders: dict[object, list[Use]] = defaultdict(list)
        for use in named:
            if isinstance(concept := use.origin, Concept):
                qualifiers = [aside for name, aside in map(split_qualifier, concept.names) if name_key(name) == key]
                for trace in {*concept.passages, concept.unit, *qualifiers} - {""}:
                    holders[trace].append(use)
        for use in named if holders else ():
            if isinstance(term := use.origin, Term):
                traces = [*term.passages, self._units[term.chapter], use.topic, use.subject]
                if holds := Counter(known for trace in traces for known in holders.get(trace, ())):
                    self.groups.join(max(holds, key=lambda each: (holds[each], name_key(each.name) == key)), use)

    def _join_terms(self, key: str, named: list[Use]) -> None:
        terms = [use for use in named if isinstance(use.origin, Term)]
        judged = [(self._judge(first, second, key), first, second) for first, second in _pairs(terms)]
        for (verdict, _evidence), first, second in judged:
            # Otherwise a chapter that has both senses would tie them together.
            if verdict is Verdict.DIFFERENT and all(use.definition or use.sense for use in (first, second)):
                self.groups.part(first, second)
        judged.sort(key=lambda each: each[0], reverse=True)
        for judgement, first, second in judged:
            # A new file shifts the weights of words, which must not split a concept that the teacher has seen.
            if judgement.verdict is Verdict.UNSURE and (self._strayed(first, second) or self._strayed(second, first)):
                self.groups.join(first, second)
            elif bool(first.sense) != bool(second.sense):
                # It takes the listed meaning that fits best, and is then parted from the others.
                if judgement.verdict is not Verdict.DIFFERENT and judgement.evidence >= SOME:
                    self.groups.join(first, second)
            elif judgement.verdict is Verdict.SAME:
                self._settle(first, second, judgement)
        self._join_passing(terms)
        self._limit_senses(terms)
        senses = [(frozenset(map(self.groups.leader, pair)), judgement, pair) for judgement, *pair in judged]
        different = {leaders for leaders, judgement, _pair in senses if judgement.verdict is Verdict.DIFFERENT}
        asked: set[Use] = set()  # one question for each sense, not one for each pair of them
        for leaders, judgement, (first, second) in senses:
            open_question = judgement.evidence >= SOME or leaders not in different
            if judgement.verdict is Verdict.UNSURE and open_question and len(leaders) == 2 and not leaders <= asked:
                asked |= leaders
                self._settle(first, second, judgement)

    def _join_passing(self, terms: list[Use]) -> None:
        """A book's passing use of a word is no second sense of it."""
        groups = list({self.groups.leader(use): use for use in terms}.values())
        for use in groups if len(groups) > 1 else ():
            if all(_is_passing(each) and not each.sense for each in self.groups.of(use)):
                others = (each for each in terms[: 4 * NEIGHBOURS] if not self._together(use, each))
                if near := [each for each in others if self._senses.of_one_book(use, each)]:
                    best = max(near, key=lambda each: self._senses.judge(each, use, use.name).evidence)
                    self.groups.join(best, use, though_parted=True)

    def _limit_senses(self, terms: list[Use]) -> None:
        """No word has hundreds of meanings, and each sense is one more owner of every mention. Listed ones all stay."""
        senses = list({self.groups.leader(use): use for use in terms}.values())
        for use in senses[MAX_SENSES:]:
            if not self.groups.known(use) and not any(each.sense for each in self.groups.of(use)):
                best = max(senses[:MAX_SENSES], key=lambda each: self._senses.judge(each, use, use.name).evidence)
                self.groups.join(best, use, though_parted=True)

    def _gather_strays(self, key: str, named: list[Use]) -> None:
        """A term that the teacher has seen under another title stays there: she renamed it, or it was merged."""
        holders = [use for use in named if isinstance(use.origin, Concept) and name_key(use.name) != key]
        for use in named if holders else ():
            if use.chapter is not None and self._strayed(use, holders[0]):
                near = [each for each in holders if any(other.chapter == use.chapter for other in self.groups.of(each))]
                best = max((near or holders)[:NEIGHBOURS], key=lambda each: self._senses.judge(each, use, use.name))
                self.groups.join(best, use)

    def _strayed(self, use: Use, other: Use) -> bool:
        """Whether a term of a file drafted before has no known concept, although the other has."""
        old = use.source in self._old_files or (use.chapter is not None and self._units[use.chapter] in self._old_units)
        return old and not self.groups.known(use) and self.groups.known(other) is not None

    def _join_others(self, key: str, named: list[Use]) -> None:
        """Known concepts and entries each go to the sense that fits them best."""
        terms = [use for use in named if isinstance(use.origin, Term)]
        known = [use for use in named if isinstance(use.origin, Concept)]
        anchored = self._spoken_for(key)
        free = [use for use in known if use not in anchored]
        entries = [use for use in named if isinstance(use.origin, Entry)]
        senses = list({self.groups.leader(use): use for use in reversed(terms)}.values())[::-1]
        sample = list(dict.fromkeys([*senses[: 4 * NEIGHBOURS], *terms[:NEIGHBOURS]]))
        for others, targets in ((free, sample), (entries, [*sample, *free[:NEIGHBOURS]])):
            pairs = [(other, use) for other in others[: 4 * NEIGHBOURS] for use in targets]
            judged = [(self._judge(*pair, key), *pair) for pair in pairs if not self._together(*pair)]
            for judgement, other, use in sorted(judged, key=lambda each: each[0], reverse=True):
                if isinstance(other.origin, Entry):
                    self._join_entry(other, use, judgement, alone=len(entries) == 1)
                elif judgement.verdict is Verdict.UNSURE and len(self.groups.of(other)) == 1:
                    self._settle(other, use, Judgement(Verdict.SAME, judgement.evidence))
                elif judgement.verdict is not Verdict.DIFFERENT:
                    self._settle(other, use, judgement)

    def _join_entry(self, entry: Use, use: Use, judgement: Judgement, *, alone: bool) -> None:
        """An entry never ties two senses together, and two of one name in one file are two senses."""
        assert isinstance(entry.origin, Entry)
        rivals = [
            each.origin.source
            for each in self.groups.of(use)
            if isinstance(each.origin, Entry) and name_key(each.name) == name_key(entry.name)
        ]
        if len(self.groups.of(entry)) > 1 or judgement.verdict is Verdict.DIFFERENT:
            return
        if not rivals:
            if judgement.verdict is Verdict.SAME or alone or judgement.evidence > 0:
                self.groups.join(use, entry)
        elif judgement.verdict is Verdict.SAME and entry.origin.source not in rivals:
            self.groups.join(use, entry)

    def _bridge(self, key: str, claims: dict[Use, str], *, last: bool) -> None:
        """Joins the uses that give a name as their alias to those whose own name it is."""
        claimants = list({self.groups.leader(use): use for use in claims}.values())
        alias = next(iter(claims.values()))
        short = is_abbreviation(alias)
        anchored = self._spoken_for(key)
        named = [use for use in self._named.get(key, ()) if use not in anchored]
        pairs = [(claimant, use) for claimant in claims for use in named if self._beside(claimant, use)]
        pairs += [(claimant, use) for claimant in list(claims)[:NEIGHBOURS] for use in named[: 4 * NEIGHBOURS]]
        judged = [
            (self._judge_claim(claimant, use, alias), claimant, use)
            for claimant, use in dict.fromkeys(pairs)
            if not self._together(claimant, use) and not contrast(claimant.name, use.name)
        ]
        for judgement, claimant, use in sorted(judged, key=lambda each: each[0], reverse=True):
            if judgement.verdict is Verdict.DIFFERENT or self._together(claimant, use):
                continue
            rivals = [
                other
                for other in claimants
                if not self._together(other, claimant)
                and (short or has_chinese(other.name) == has_chinese(claimant.name))
            ]
            # What a chapter says of its own term holds there, unless it says the same of another.
            local = self._beside(claimant, use) and not any(self._beside(other, use) for other in rivals)
            taken = any(self._together(other, use) for other in rivals)
            if self._rival_senses(claimant, use, named):
                continue
            sure = judgement.verdict is Verdict.SAME and (not rivals or (local and not taken))
            sure = sure and not self._lists_kinds(claimant)
            if (sure and self.groups.join(claimant, use)) or not last or (short and taken):
                continue
            reason = _("“%(alias)s” is given as another name for “%(name)s”.") % {"alias": alias, "name": claimant.name}
            self.doubts.append(Doubt(claimant, use, 0.8 if judgement.verdict is Verdict.SAME else 0.5, reason))
        if last:
            self._share(alias, claimants[:NEIGHBOURS])

    def _share(self, alias: str, claimants: list[Use]) -> None:
        for first, second in combinations(claimants, 2):
            translated = has_chinese(first.name) != has_chinese(second.name)
            if (is_abbreviation(alias) and (len(alias) < 2 or not translated)) or contrast(first.name, second.name):
                continue
            if self._senses.judge(first, second, alias).verdict is not Verdict.DIFFERENT:
                self.doubts.append(Doubt(first, second, 0.7, _("Both are also called “%(alias)s”.") % {"alias": alias}))

    def _spoken_for(self, key: str) -> set[Use | None]:
        """The known concepts whose own terms have this name, and say more about it than they do."""
        uses = [*self._named.get(key, ()), *self._claims.get(key, ())]
        return {self.groups.known(use) for use in uses if use.chapter is not None}

    def _lists_kinds(self, claimant: Use) -> bool:
        """Whether its aliases are terms with definitions of their own, as in "(also, lanthanide or actinide)"."""
        named = (self._named.get(name_key(alias), ()) for alias in claimant.aliases if not is_abbreviation(alias))
        defined = [next((use for use in uses if use.definition and use.chapter is not None), None) for uses in named]
        others = [use for use in defined if use and has_chinese(use.name) == has_chinese(claimant.name)]
        own = name_key(claimant.name)
        return len({use.definition for use in others if own not in map(name_key, use.aliases)}) > 1

    def _rival_senses(self, claimant: Use, use: Use, named: list[Use]) -> bool:
        """Whether the claimant has joined one sense of the name already, and this is another."""
        return any(self._together(claimant, other) and other.chapter is not None for other in named) and (
            use.chapter is not None
        )

    def _judge(self, first: Use, second: Use, key: str) -> Judgement:
        one, other = (next(name for name in use.names if name_key(name) == key) for use in (first, second))
        short = is_abbreviation(one) or is_abbreviation(other)
        ones, others = (self._other_names(use, key, short=short) for use in (first, second))
        if self._beside(first, second):
            return Judgement(Verdict.DIFFERENT, 0) if _told_apart(first, second) else Judgement(Verdict.SAME, 1)
        if ones & others:
            return Judgement(Verdict.SAME, 0.5)
        if short and ones and others and first.language == second.language:
            return Judgement(Verdict.DIFFERENT, 0)  # two expansions
        claimants = {self.groups.leader(use).name.casefold() for use in self._claims.get(key, ())}
        subjects = {use.origin.subject.casefold() for use in (first, second) if isinstance(use.origin, Term)} - {""}
        several = bool(first.sense or second.sense) or len(subjects) > 1
        doubtful = several or (short and (_by_chance(one, second) or len(claimants) > 1))
        return self._senses.judge(first, second, one, doubtful=doubtful)

    def _judge_claim(self, claimant: Use, use: Use, alias: str) -> Judgement:
        returned = [name for name in use.aliases if has_chinese(name) == has_chinese(claimant.name)]
        if name_key(claimant.name) in map(name_key, returned):
            return Judgement(Verdict.SAME, 1)
        if is_abbreviation(alias) and returned and not self._beside(claimant, use):
            return Judgement(Verdict.DIFFERENT, 0)  # it has an expansion of its own
        return self._senses.judge(claimant, use, alias, doubtful=_by_chance(alias, use))

    def _other_names(self, use: Use, key: str, *, short: bool) -> set[str]:
        """An abbreviation has the expansion that its own chapter gives it."""
        beside = [other.name for other in self._claims.get(key, ()) if short and self._beside(use, other)]
        return {name_key(name) for name in (*use.names, *use.aliases, *beside)} - {key}

    def _settle(self, first: Use, second: Use, judgement: Judgement) -> None:
        if judgement.verdict is Verdict.SAME and self.groups.join(first, second):
            return
        reason = _("They have the same name, but the material does not show whether it means the same in both.")
        if judgement.verdict is Verdict.SAME:
            reason = _("They have the same name, and are used alike.")
        self.doubts.append(Doubt(first, second, 0.7 if judgement.verdict is Verdict.SAME else 0.45, reason))

    def _together(self, first: Use, second: Use) -> bool:
        return self.groups.of(first) is self.groups.of(second)

    @staticmethod
    def _beside(first: Use, second: Use) -> bool:
        """In one chapter, or in a file and its own glossary."""
        if isinstance(first.origin, Entry) != isinstance(second.origin, Entry):
            return bool(first.source) and first.source == second.source
        return first.chapter is not None and first.chapter == second.chapter


def _is_passing(use: Use) -> bool:
    return isinstance(use.origin, Term) and use.origin.score < (UNLIKELY if use.definition else PASSING)


def _told_apart(first: Use, second: Use) -> bool:
    """Whether their own file gives them different meanings."""
    for entry, term in ((first.origin, second.origin), (second.origin, first.origin)):
        if isinstance(entry, Entry) and isinstance(term, Term) and term.sense:
            return (entry.subject, entry.summary.rstrip(".。")) != (term.subject, term.definition)
    return bool(first.sense and second.sense) and first.sense != second.sense


def _by_chance(name: str, use: Use) -> bool:
    """Whether a match may be an accident: of one or two letters, or of "CAT" with "cat"."""
    own = next(each for each in use.names if name_key(each) == name_key(name))
    if not (is_abbreviation(name) or is_abbreviation(own)):
        return False
    return name.removesuffix("s") != own.removesuffix("s") or len(name) < 2


def _pairs(uses: Sequence[Use]) -> Iterator[tuple[Use, Use]]:
    """Each with its neighbours, and with the first few that are defined."""
    defined = [place for place, use in enumerate(uses) if use.definition][:NEIGHBOURS]
    for place, use in enumerate(uses):
        for earlier in sorted({*range(max(0, place - NEIGHBOURS), place), *defined}):
            if earlier < place:
                yield uses[earlier], use
