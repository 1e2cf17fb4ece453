"""A logistic ranker of a chapter's phrases. What authors mark, which its training books lack, has set weights."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cache

import numpy as np

from pathloom.engine.extraction.corpus import Chapter, NameFinder
from pathloom.engine.extraction.language import STOP_WORDS, split_words, term_key
from pathloom.engine.extraction.terms.candidates import MAX_WORDS, Candidates, find_candidates
from pathloom.engine.extraction.terms.features import describe
from pathloom.engine.extraction.terms.usage import Counts, Usage

# In log-odds.
BOLD, ITALIC = 2.5, 1.0
LEAST_MARKED = -3.0  # for what is bold or plainly defined, however unlike a science term it looks
OUTLINE = {"heading": 4.4, "label": 4.2, "defined": 3.6, "item": 3.4, "row_label": 3.0, "in_heading": 2.6}
CLAUSE = -1.8  # a bullet that says something, and does not name it
FURNITURE = -8.0

MAX_MARKED_LENGTH = 60
_FURNITURE_NAMES = """
introduction overview agenda outline contents summary conclusion recap review questions thank thanks example
exercise solution answer note tip references reading further-reading homework objectives learning-objectives
learning-outcomes key-terms key-points key-takeaways takeaways today next-week last-week next-time week lecture
chapter section slide page table step definition types discussion case-study quiz activity source formula advantages
disadvantages pros cons matter idea plan
目录 引言 概述 简介 小结 总结 本章小结 课堂小结 练习 课堂练习 作业 课后作业 思考 思考题 讨论
例题 例 解 答案 注意 提示 定义 概念 特点 类型 意义 优点 缺点 谢谢 学习目标
教学目标 重点 难点 参考文献 复习 回顾 导入 公式 案例 举例 图 表 谢谢大家 谢谢观看 感谢聆听
新课导入 功能 作用 结构 过程 应用"""
_FURNITURE = frozenset(map(term_key, _FURNITURE_NAMES.split()))


@dataclass(frozen=True)
class Ranker:
    weights: Mapping[str, float]  # by feature, and "constant"
    uses: Counts  # in the books that it was fitted on
    general: Mapping[str, float]


@dataclass
class Ranking:
    chapter: Chapter
    found: Candidates
    odds: np.ndarray  # (phrases,) log-odds
    cues: dict[str, np.ndarray]  # each (phrases,)
    defining: np.ndarray  # (spans,)

    def __post_init__(self) -> None:
        self.place = {key: at for at, key in enumerate(self.found.keys)}
        self._order = np.lexsort((-self.defining, self.found.phrase))
        self._edges = np.searchsorted(self.found.phrase[self._order], np.arange(len(self.odds) + 1))

    def uses(self, phrase: int) -> np.ndarray:
        """Its spans, from the one that is likeliest to introduce it."""
        return self._order[self._edges[phrase] : self._edges[phrase + 1]]

    def best(self, count: int) -> np.ndarray:
        return np.argsort(-self.odds, kind="stable")[:count]


@cache
def shipped_ranker() -> Ranker:
    from pathloom.engine.extraction.terms.weights import GENERAL, USES, WEIGHTS

    uses = {word: tuple(map(float, counts)) for word, *counts in (each.split(",") for each in USES.split())}
    general = {word: int(share) / 100 for word, share in (each.split(",") for each in GENERAL.split())}
    return Ranker(WEIGHTS, uses, general)


def rank(chapter: Chapter, ranker: Ranker, usage: Usage, supplied: NameFinder) -> Ranking | None:
    """None for a chapter with no phrase in it."""
    blocks = [chapter.document.blocks[at] for at in {each.block for each in chapter.sentences}]
    bold = {name for block in blocks for name in block.strong if len(name) <= MAX_MARKED_LENGTH}
    italic = {name for block in blocks for name in block.italic if len(name) <= MAX_MARKED_LENGTH}
    found = find_candidates(
        chapter, [supplied, NameFinder({name: [name] for name in bold if len(split_words(name)) <= 2 * MAX_WORDS})]
    )
    if not found.keys:
        return None
    described = describe(chapter, found, usage, ranker.general)
    features = described.features

    def among(keys: Collection[str]) -> np.ndarray:
        return np.array([key in keys for key in found.keys], dtype=float)

    odds = np.full(len(found.keys), ranker.weights["constant"])
    for name, values in features.items():
        odds += ranker.weights[name] * values
    is_bold = among(set(map(term_key, bold)))
    is_bold *= (features["defined"] > 0.5) | (among({term_key(name) for name in bold if _is_clause(name)}) == 0)
    singled_out = np.maximum(is_bold, features["subject_is_a"] * features["cued_at_once"] > 0.65)
    odds = np.where(singled_out * (features["general_word"] < 0.5), np.maximum(odds, LEAST_MARKED), odds)
    if chapter.is_outline:
        odds = _in_outline(odds, features)
    odds += np.maximum(BOLD * is_bold, ITALIC * among(set(map(term_key, italic))))
    odds += FURNITURE * among(_FURNITURE) * (features["defined"] - features["label"] < 0.5)
    cues = {
        "defined": features["defined"],
        "heading": features["in_heading"],
        "bold": is_bold,
        "supplied": np.zeros(len(odds)),
        "tagged": np.zeros(len(odds)),
        "frequent": np.minimum(features["uses"] / 3, 1),
        "phrase": 1.0 - features["one_word"],
        "proper": features["proper"],
    }
    return Ranking(chapter, found, odds, cues, described.defining)


def _in_outline(odds: np.ndarray, features: Mapping[str, np.ndarray]) -> np.ndarray:
    """Slides say a thing once and seldom define it, so place counts for more, and the statistics of prose for half."""
    verb_first = (features["first_1"] + features["first_2"] > 0.25) & ~features["one_word"]
    clause = verb_first | features["more_words"] | (features["three_words"] & (features["heading"] == 0))
    placed = np.max([weight * features[name] for name, weight in OUTLINE.items()], axis=0)
    return odds / 2 - 1 + placed + CLAUSE * clause * (1 - features["defined"])


def _is_clause(bold: str) -> bool:
    """Authors also set warnings and questions in bold."""
    words = [word for word in split_words(bold) if word.key]
    return not 0 < len(words) <= MAX_WORDS or any(words[at].text.lower() in STOP_WORDS for at in (0, -1))
