"""What the ranker knows of each phrase of a chapter: definition patterns, headings and term statistics."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from pathloom.engine.extraction.corpus import Chapter
from pathloom.engine.extraction.material import BlockKind
from pathloom.engine.extraction.terms.candidates import Candidates
from pathloom.engine.extraction.terms.patterns import AFTER, BEFORE
from pathloom.engine.extraction.terms.usage import Usage

_NOUN_ENDING = re.compile(r"(?:[ts]ion|ity|ment|ism|ship|[ae]nce|ncy|sis|ogy|ure)$|[法率度性论式律器量数]$")
_STORY = re.compile(
    r"\b(?:was|were|had|he|she|his|her|[12]\d{3}|[Ff]or (?:example|instance)|[Ss]uppose)\b"
    r"|[他她](?!们)|\d{4}年|例如|比如|假设"
)
_AIMS = re.compile(r"objectives|outcomes|goals|summary|学习目标|小结|总结", re.IGNORECASE)
_GENERAL_CHINESE = frozenset(
    """问题 方法 情况 方式 例子 内容 部分 过程 结果 时候 东西 方面 工作 作用 形式 原因 任务 技术
    工具 领域 概念 基本 重要 简单 不同 常见 一般 主要 实际 具体 许多 大量 非常 现在 下面 上面
    本节 本章 本书 读者 人们 首先 最后 接下来 介绍 讨论 得到 看到 考虑 实现 定义 表示 提供 选择
    知道 希望 包含 注意 假设 计算 给定 目标 开始 应用 相同 相关""".split()  # noqa: SIM905
)


@dataclass(frozen=True)
class Description:
    features: dict[str, np.ndarray]  # each (phrases,)
    defining: np.ndarray  # (spans,) how much each use looks like the one that introduces its phrase


def describe(chapter: Chapter, found: Candidates, usage: Usage, general: Mapping[str, float]) -> Description:
    """`general` gives, for a word's key, the share of other subjects' books that use it."""
    spans = _Spans(chapter, found, usage)
    cues = _cues(spans)
    strong = [cues[name] for name in ("called", "means", "subject_is_a", "subject_does", "label")]
    defined = np.max(strong, axis=0)
    weak = np.max([cues[name] for name in ("is_a", "apposition", "which", "short", "this_is", "subject_be")], axis=0)
    features = {name: spans.best(values) for name, values in cues.items()}
    features |= {"defined": spans.best(defined), "hinted": spans.best(np.maximum(defined, weak))}
    features |= _layout(spans) | _statistics(spans) | _form(spans, general)
    features |= _introduction(spans, defined, np.maximum(defined, weak), cues["subject"])
    features["family"] = _family(spans, features)
    longer, special = 1 - features["one_word"], 1 - features["general"]
    features |= {
        "defined_phrase": features["defined"] * longer,
        "hinted_phrase": features["hinted"] * longer,
        "defined_special": features["defined"] * special,
        "heading_phrase": features["in_heading"] * longer,
        "repeated_phrase": np.minimum(features["whole_uses"], 2) * longer,
    }
    prose = ~spans.in_kind(BlockKind.HEADING)
    defining = 2 * defined + cues["means"] + weak + 0.4 * cues["subject"] + 0.3 * spans.whole + 0.5 * prose
    return Description(features, defining)


def _marks(places: list[int], length: int) -> np.ndarray:
    marks = np.zeros(length + 1)
    marks[places] = 1
    return marks


class _Spans:
    def __init__(self, chapter: Chapter, found: Candidates, usage: Usage) -> None:
        self.chapter, self.found, self.size = chapter, found, len(found.keys)
        self.sentence = found.sentence[found.first]
        self.block = np.array([each.block for each in chapter.sentences])[self.sentence]
        self.count = np.bincount(found.phrase, minlength=self.size)
        self.earliest = np.unique(found.phrase, return_index=True)[1]
        self.shares = usage.shares(found.words)

        text = "\n".join(each.text for each in chapter.sentences)
        offsets = np.cumsum([0, *(len(each.text) + 1 for each in chapter.sentences)])
        starts = offsets[found.sentence] + np.array([word.start for word in found.words])
        ends = starts + np.array([len(word.text) for word in found.words])
        self.before = {name: np.zeros(len(found.first)) for name in BEFORE["en"]}
        self.after = {name: np.zeros(len(found.first)) for name in AFTER["en"]}
        firsts, lasts = starts[found.first], ends[found.last]
        for name, pattern in BEFORE[chapter.language].items():
            self.before[name] = _marks([each.end() for each in pattern.finditer(text)], len(text))[firsts]
        for name, pattern in AFTER[chapter.language].items():
            self.after[name] = _marks([each.start() for each in pattern.finditer(text)], len(text))[lasts]

        # A phrase is whole where no noun or adjective touches it.
        verb = np.clip(3 * (self.shares[:, 1] + self.shares[:, 2]) - 0.4, 0, 1)
        joins = np.array([not word.key for word in found.words])
        border = np.append(np.where(found.content, verb, ~joins), 1)
        numbers = np.append(found.sentence, -1)
        self.left = np.where(numbers[found.first - 1] == self.sentence, border[found.first - 1], 1)
        self.right = np.where(numbers[found.last + 1] == self.sentence, border[found.last + 1], 1)
        self.whole = self.left * self.right
        self.prose = self.in_kind(BlockKind.PARAGRAPH) | self.in_kind(BlockKind.NOTE)
        if chapter.is_outline:
            self.prose |= self.in_kind(BlockKind.ITEM)

    def best(self, values: np.ndarray) -> np.ndarray:
        best = np.zeros(self.size)
        np.maximum.at(best, self.found.phrase, values.astype(float))
        return best

    def total(self, values: np.ndarray) -> np.ndarray:
        return np.bincount(self.found.phrase, values, self.size)

    def share(self, values: np.ndarray) -> np.ndarray:
        return self.total(values) / (self.count + 0.5)

    def in_kind(self, kind: BlockKind) -> np.ndarray:
        return np.array([each.kind is kind for each in self.chapter.sentences])[self.sentence]


def _cues(spans: _Spans) -> dict[str, np.ndarray]:
    before, after, left, right = spans.before, spans.after, spans.left, spans.right
    prose = ~spans.in_kind(BlockKind.HEADING)
    opens = np.maximum(before["start"], before["start_a"]) * prose
    subject = np.max([opens, 0.7 * before["start_the"] * prose, 0.7 * before["clause"]], axis=0)
    closes = right * (1 - 0.5 * after["of"])
    return {
        "called": before["called"] * closes,
        "word": before["word"] * closes,
        "means": after["means"] * np.maximum(subject, 0.5 * left),
        "is_a": after["is_a"] * left,
        "subject_is_a": after["is_a"] * subject,
        "subject_be": after["be"] * subject,
        "subject_does": after["does"] * subject,
        "subject": opens * closes * (1 - after["end"]) * (1 - after["listed"]),
        "subject_a": before["start_a"] * closes,
        "subject_the": before["start_the"] * closes,
        "apposition": after["apposition"] * left * (1 - before["start"]),
        "which": after["which"] * left,
        "other_name": np.maximum(before["other_name"] * right, after["other_name"] * left),
        "label": after["colon"] * before["start"] * prose,
        "colon_after": after["colon"] * left,
        "colon_before": before["colon"] * closes,
        "bracket_after": after["bracket"] * left,
        "bracketed": before["bracket"] * right,
        "short": after["short"] * left,
        "quoted": before["quote"] * after["quote"],
        "this_is": before["this_is"] * np.max([after[name] for name in ("end", "listed", "bracket", "colon")], axis=0),
        "being": before["being"] * closes,
        "listed": before["listed"] * after["listed"],
    }


def _layout(spans: _Spans) -> dict[str, np.ndarray]:
    found, sentences = spans.found, spans.chapter.sentences
    heading, item = spans.in_kind(BlockKind.HEADING), spans.in_kind(BlockKind.ITEM)
    covers = np.cumsum(found.content)
    own = covers[found.last] - covers[found.first] + 1
    fills = own >= np.bincount(found.sentence, found.content)[spans.sentence]
    aims = np.array([_AIMS.search(each.heading) is not None for each in sentences])[spans.sentence] & item
    prose = spans.prose

    blocks = len(spans.chapter.document.blocks)
    pairs, counts = np.unique(found.phrase.astype(np.int64) * blocks + spans.block, return_counts=True)
    burst = np.zeros(spans.size)
    np.maximum.at(burst, pairs // blocks, counts.astype(float))
    opening = np.array([at == 0 or each.block != sentences[at - 1].block for at, each in enumerate(sentences)])
    under = np.array([at > 0 and sentences[at - 1].kind is BlockKind.HEADING for at in range(len(sentences))])
    return {
        "heading": spans.best(heading * fills),
        "in_heading": spans.best(heading * spans.whole),
        "item": spans.best(item * fills),
        "in_aims": spans.best(aims * spans.whole),
        "row_label": spans.best(spans.in_kind(BlockKind.TABLE) * spans.before["start"] * spans.after["colon"]),
        "in_table": spans.share(spans.in_kind(BlockKind.TABLE)),
        "in_prose": spans.best(prose * spans.whole),
        "burst": np.log(burst),
        "opens_paragraph": spans.best(opening[spans.sentence] * prose * spans.whole),
        "opens_section": spans.best(under[spans.sentence] * prose * spans.whole),
    }


def _introduction(spans: _Spans, defined: np.ndarray, cued: np.ndarray, subject: np.ndarray) -> dict[str, np.ndarray]:
    """What happens where it is first used. A frequent word meets every cue somewhere, but seldom there."""
    found, sentences = spans.found, spans.chapter.sentences
    prose = spans.prose
    first = np.full(spans.size, len(sentences))
    np.minimum.at(first, found.phrase[prose], spans.sentence[prose])
    since = spans.sentence - first[found.phrase]
    at_once = (since >= 0) & (since <= 1)
    opens = np.max([spans.before[name] for name in ("start", "start_a", "start_the")], axis=0) * spans.right

    defines = np.zeros(len(sentences))
    np.maximum.at(defines, spans.sentence, cued)
    story = np.array([_STORY.search(each.text) is not None for each in sentences])
    near = np.array([1, 1, 1, 0, 1, 1, 1]) / 6
    return {
        "cued_at_once": spans.best(cued * at_once),
        "defined_at_once": spans.best(defined * at_once),
        "subject_at_once": spans.best(subject * at_once),
        "taken_up": spans.best(opens * (since >= 1) * (since <= 2)),
        "repeated_at_once": np.log1p(spans.total((since >= 1) & (since <= 4))),
        "cued_share": spans.share(cued),
        "among_definitions": spans.share(np.convolve(defines, near)[3:-3][spans.sentence]),
        "in_story": spans.share(story[spans.sentence]),
        "among_stories": spans.share(np.convolve(story, near)[3:-3][spans.sentence]),
    }


def _family(spans: _Spans, features: dict[str, np.ndarray]) -> np.ndarray:
    """Terms come in families with one head: where "direct marketing" is defined, "viral marketing" is likely one."""
    found = spans.found
    first, last = found.first[spans.earliest], found.last[spans.earliest]
    heads = np.unique([found.words[at].key for at in last.tolist()], return_inverse=True)[1]
    own = (features["hinted"] * features["whole"] + 0.5 * features["heading"]) * (first < last)
    return np.minimum(np.bincount(heads, own)[heads] - own, 2) / 2 * features["ever_whole"] * (first < last)


def _statistics(spans: _Spans) -> dict[str, np.ndarray]:
    found, before, after = spans.found, spans.before, spans.after
    longer = np.zeros(len(found.first))  # uses of the commonest longer phrase that shares its start or its end
    uses = spans.count[found.phrase]
    for shared, other in ((found.first, found.last), (found.last, -found.first)):
        order = np.lexsort((other, shared))
        follows = shared[order[1:]] == shared[order[:-1]]
        longer[order[:-1]] = np.maximum(longer[order[:-1]], uses[order[1:]] * follows)
    keys = [word.key for word in found.words]
    per_word = np.array(list(map(Counter(keys).__getitem__, keys)))
    first, last = found.first[spans.earliest], found.last[spans.earliest]
    return {
        "uses": np.log(spans.count),
        "once": spans.count == 1,
        "whole_uses": np.log1p(spans.total(spans.whole)),
        "whole": spans.share(spans.whole),
        "ever_whole": spans.best(spans.whole),
        "nested": np.where(spans.count > 1, spans.best(longer) / spans.count, 0),
        "cohesion": (first < last) * spans.count / np.minimum(per_word[first], per_word[last]),
        "first_uses": np.log(per_word[first]),
        "last_uses": np.log(per_word[last]),
        **{f"after_{name}": spans.share(before[name]) for name in ("a", "the", "verb", "pointer")},
        **{f"before_{name}": spans.share(after[name]) for name in ("of", "verb", "owner")},
    }


def _form(spans: _Spans, general: Mapping[str, float]) -> dict[str, np.ndarray]:
    found, words = spans.found, spans.found.words
    first, last = found.first[spans.earliest], found.last[spans.earliest]

    def over(values: list[bool] | list[float] | np.ndarray) -> np.ndarray:
        sums = np.concatenate([[0], np.cumsum(values)])
        return sums[last + 1] - sums[first]

    # Each distinct word is judged once.
    rows: dict[tuple[str, str, str], int] = {}
    places = np.array([rows.setdefault((text, key, tag), len(rows)) for text, _start, key, tag in words])
    hyphens = over(np.array([text == "-" for text, _key, _tag in rows])[places])
    length = over(found.content) - hyphens
    capital = np.array([text[0].isupper() or tag in ("nr", "ns", "nt") for text, _key, tag in rows])[places]
    title_case = np.bincount(found.sentence, capital * found.content) > 0.8 * np.bincount(found.sentence, found.content)
    running = (1 - spans.before["start"]) * (spans.prose | spans.in_kind(BlockKind.ITEM)) * ~title_case[spans.sentence]
    common = np.array([general.get(key, 1.0 * (key in _GENERAL_CHINESE)) for _text, key, _tag in rows])[places]
    common *= found.content
    verb = (spans.shares[:, 1] + spans.shares[:, 2]) * found.content
    return {
        "one_word": length <= 1,
        "three_words": length == 3,
        "more_words": length > 3,
        "hyphen": hyphens > 0,
        "of": over(np.array([key == "of" for _text, key, _tag in rows])[places]) > 0,
        "link": over(np.array([key not in ("", "of") for _text, key, _tag in rows])[places] & ~found.content) > 0,
        "short_word": np.array([len(key) < (4 if key.isascii() else 2) for key in found.keys]),
        "proper": spans.total(capital[found.first] * capital[found.last] * running) / (spans.total(running) + 0.3),
        "capitals": np.array([text.isupper() for text, _key, _tag in rows])[places[first]] * (length <= 1),
        "plural": spans.share(np.array([key != text.lower() for text, key, _tag in rows])[places[found.last]]),
        "noun_ending": np.array([_NOUN_ENDING.search(key) is not None for _text, key, _tag in rows])[places[last]],
        "general": over(common) / np.maximum(over(found.content), 1),
        "general_first": common[first],
        "general_word": common[first] * (length <= 1),
        "verbal": over(verb) / np.maximum(over(found.content), 1),
        **{f"first_{kind}": spans.shares[first, kind] for kind in range(4)},
        **{f"last_{kind}": spans.shares[last, kind] for kind in range(4)},
    }
