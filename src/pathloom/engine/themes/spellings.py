"""What a mistyped keyword may have been meant for, judged from the material's own words."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import product

from rapidfuzz import process
from rapidfuzz.distance import OSA

from pathloom.engine.atlas.texts import Sentence
from pathloom.engine.atlas.words import Words, is_han, words_of
from pathloom.engine.extraction.language import STOP_WORDS

MOST_WORDS, MOST_CHARACTERS = 3, 8  # of a keyword that is corrected as a whole
OFFERED = 3


class Speller:
    """`having` holds the sentences that have each word, and `with_phrase` finds those that have several in a row."""

    def __init__(
        self, having: Mapping[str, Sequence[Sentence]], with_phrase: Callable[[Words], Sequence[Sentence]]
    ) -> None:
        self._having, self._with_phrase = having, with_phrase

    def corrections(self, words: Words) -> list[str]:
        """Phrases of the material that are a space, a character, or a slip in each word away. The commonest first."""
        if 1 < len(words) <= MOST_CHARACTERS and all(map(is_han, words)):
            return ["".join(each) for each, _count in Counter(self._by_character(words)).most_common(OFFERED)]
        if not 0 < len(words) <= MOST_WORDS:
            return []
        phrases = {sum(parts, ()) for parts in product(*map(self._readings, words))} | {("".join(words),)}
        counts = {each: len(self._with_phrase(each)) for each in sorted(phrases - {words})}
        # A slip is seldom in the first letter.
        ranked = sorted(filter(counts.get, counts), key=lambda each: (each[0][0] != words[0][0], -counts[each]))
        return [" ".join(each) for each in ranked[:OFFERED]]

    def _readings(self, word: str) -> list[Words]:
        if word in self._having or len(word) < 3:
            return [(word,)]
        like = process.extract(word, sorted(self._having), scorer=OSA.distance, score_cutoff=1, limit=20)
        split = (words_of(f"{word[:at]} {word[at:]}") for at in range(2, len(word) - 1))
        return [
            *((each,) for each, *_score in like if len(each) > 2 and each not in STOP_WORDS),
            *(pair for pair in split if self._with_phrase(pair)),
        ]

    def _by_character(self, words: Words) -> Iterator[Words]:
        for sentence in dict.fromkeys(each for word in words[:2] for each in self._having.get(word, ())):
            for at in range(len(sentence.words) - len(words) + 1):
                own = sentence.words[at : at + len(words)]
                if OSA.distance(own, words) == 1 and all(is_han(each) and each not in STOP_WORDS for each in own):
                    yield own
