"""Sentences, words and the keys of terms, in English and Chinese."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import Any, NamedTuple

ENGLISH, CHINESE = "en", "zh-hans"
MAX_SENTENCE = 590  # characters; a longer one is cut
SPEECH = 150  # characters without any stop or comma

_HAN = r"\u3400-\u4dbf\u4e00-\u9fff"
_HAN_RUN = re.compile(rf"[{_HAN}]+")
_LATIN_WORD = re.compile(r"[A-Za-z]+")
_TOKEN = re.compile(
    rf"(?P<formula>\$\$.{{1,500}}?\$\$|\$(?![\s\d])[^${_HAN}]{{1,200}}(?<!\s)\$(?!\d))|(?P<han>[{_HAN}]+)"
    rf"|(?P<word>__[a-z]{{1,20}}__|[^\W_{_HAN}]+(?:['’](?:t|re|ve|ll|d|m)\b|\+\+|#|&[A-Z]\b)?)"
    r"|(?P<owner>['’]s\b)|(?P<sign>\S)"
)
_SENTENCE_END = re.compile(r"""[。！？][”’）」]*\s*|[.!?]["”’)\]]*\s+(?=["“‘(\[]?[^\W_a-z])|\n+""")
_ABBREVIATION = re.compile(r"(?:\b(?:[A-Z]|e\.g|i\.e|vs|cf|Dr|Mr|Mrs|Ms|Prof|St|Inc|Co|Fig|No|al|approx))$")
# Speech comes without stops, so it is cut before a filler, and before what starts like a definition.
_TURN = re.compile(
    r"(?<!\bokay)(?<!\bso)(?<!\band)(?<!\bum)(?<!\bright) (?=(?:okay|alright|so|now|right so|right okay) "
    r"|(?:and (?:\w+ ){1,3}|(?:an?|the) (?:(?!an? |the )\w+ ){1,3})is (?:an?|the|when) )"
)
_PIECE = re.compile(
    rf".{{1,{MAX_SENTENCE}}}$|.{{1,{MAX_SENTENCE}}}[,;，；]|.{{1,{MAX_SENTENCE}}}\s|.{{1,{MAX_SENTENCE}}}", re.S
)

STOP_WORDS = frozenset(
    """a about above across after again against all almost along already also although always am among an and another
    any anyone anything are around as at be became because become becomes been before being below between both but by
    can cannot could did do does doing done down during each either else enough especially etc even ever every everyone
    everything few for from further had has have having he her here hers herself him himself his how however i if in
    instead into is it its itself just least less let like likely many may me might more most much must my neither
    never no nor not now of off often on once one ones only onto or other others otherwise our out over own per perhaps
    quite rather really same several shall she should simply since so some someone something sometimes still such than
    that the their them themselves then there therefore these they this those though through throughout thus to
    together too toward towards under unless until up upon us usually versus very via vs was we well were what whatever
    when whenever where whereas whether which while who whom whose why will with within without would yet you your
    yourself 的 了 和 与 及 或 或者 以及 是 在 有 为 对 把 被 将 从 到 由 于 以 而 且 并 并且 但 但是 也 都 就 还
    又 才 很 更 最 不 没有 这 那 这个 那个 这些 那些 这种 那种 这样 此 该 其 其中 它 它们 他 她 他们 我 我们
    你 你们 一个 一种 一些 每个 所有 任何 中 上 下 时 等 之 所 着 过 地 得 来 去 会 能 可以 可能 要 需要 如果
    因为 所以 因此 然后 例如 比如 即 如 则 当 通过 使用 进行 什么 如何 怎样 为什么 吗 呢 个 种 些 各""".split()  # noqa: SIM905
)
_IRREGULAR = dict(
    pair.split(":")
    for pair in """analyses:analysis axes:axis bacteria:bacterium biases:bias buses:bus children:child
    criteria:criterion crises:crisis feet:foot fungi:fungus gases:gas genera:genus halves:half hypotheses:hypothesis
    indices:index larvae:larva leaves:leaf lenses:lens lives:life loci:locus matrices:matrix men:man
    mitochondria:mitochondrion niches:niche caches:cache nuclei:nucleus phenomena:phenomenon radii:radius
    spectra:spectrum stimuli:stimulus stomata:stoma syntheses:synthesis teeth:tooth theses:thesis vertices:vertex
    viruses:virus bonuses:bonus statuses:status volcanoes:volcano heroes:hero women:woman movies:movie
    calories:calorie cookies:cookie""".split()  # noqa: SIM905
)
_NOT_PLURAL = frozenset({"series", "species", "news", "lens", "bias", "canvas", "does", "always", "perhaps", "chaos"})


class Word(NamedTuple):
    text: str
    start: int  # in its sentence
    key: str  # lower case and singular; empty for a hyphen or a possessive, which a term's key passes over
    tag: str  # "word", "number", "formula" or "sign"; for Chinese, jieba's part of speech


def language_of(text: str) -> str:
    """Chinese once it has more characters than English words, since Chinese text quotes English freely."""
    characters = sum(map(len, _HAN_RUN.findall(text)))
    return CHINESE if characters and characters > len(_LATIN_WORD.findall(text)) else ENGLISH


def has_chinese(text: str) -> bool:
    return not text.isascii() and _HAN_RUN.search(text) is not None


def split_sentences(text: str) -> list[str]:
    sentences, start = [], 0
    for end in _SENTENCE_END.finditer(text):
        if end[0][0] != "." or not _ABBREVIATION.search(text, max(start, end.start() - 8), end.start()):
            sentences.append(text[start : end.end()])
            start = end.end()
    return [piece for each in [*sentences, text[start:]] for part in _cut(each.strip()) if (piece := part.strip())]


def _cut(sentence: str) -> list[str]:
    spoken = len(sentence) > SPEECH and not any(mark in sentence for mark in ".,;:?!")
    turns = _TURN.split(sentence) if spoken else [sentence]
    return [piece for turn in turns for piece in (_PIECE.findall(turn) if len(turn) > MAX_SENTENCE else [turn])]


def split_words(sentence: str) -> list[Word]:
    words, new = [], tuple.__new__  # a third quicker than calling Word, for most words of a book
    for found in _TOKEN.finditer(sentence):
        text, start, kind = found[0], found.start(), found.lastgroup
        if kind == "word":
            words.append(new(Word, (text, start, singular(text), "number" if text[0].isdigit() else "word")))
        elif kind == "han":
            for piece, tag in _segmenter().tag(text):
                words.append(Word(piece, start, piece, tag))
                start += len(piece)
        elif kind == "formula":
            words.append(Word(text, start, "$", "formula"))
        else:
            joins = kind == "owner" or (text in "-‐‑–’'" and sentence[start - 1 : start].isalnum())
            words.append(Word(text, start, "" if joins else text, "sign"))
    return words


def term_key(name: str) -> str:
    """The same for "Break-even points" and "breakeven point". It needs no segmenter, so a web worker may call it."""
    return "".join([singular(word) if word else han for _formula, han, word, _owner, _sign in _TOKEN.findall(name)])


@lru_cache(maxsize=200_000)
def singular(word: str) -> str:
    """In lower case. It need not be a real word, so long as both numbers give the same."""
    word = unicodedata.normalize("NFKC", word).lower()
    if word in _IRREGULAR:
        return _IRREGULAR[word]
    if len(word) < 4 or not word.endswith("s") or word.endswith(("ss", "us", "sis", "xis")) or word in _NOT_PLURAL:
        return word
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    return word[:-2] if word.endswith(("sses", "shes", "ches", "xes", "zzes")) else word[:-1]


@lru_cache(maxsize=200_000)
def stem(word: str) -> str:
    """Coarser than `singular`: it joins "inherit" to "inheritance", but also "organ" to "organise"."""
    import snowballstemmer

    return snowballstemmer.stemmer("english").stemWord(word.lower())  # a stemmer cannot be shared between threads


def content_stems(text: str) -> list[str]:
    """For comparing texts. Chinese counts by pairs of characters, which needs no segmenter and suits search better."""
    stems = []
    for _formula, han, word, _owner, _sign in _TOKEN.findall(text):
        if han:
            pairs = [han[at : at + 2] for at in range(max(1, len(han) - 1))]
            stems += [pair for pair in pairs if pair not in STOP_WORDS and "的" not in pair]
        elif word and word.lower() not in STOP_WORDS and not word.isdigit():
            stems.append(stem(singular(word)))
    return stems


@cache
def _segmenter() -> Any:
    import rjieba  # late, since its dictionary would double a web worker's memory

    return rjieba
