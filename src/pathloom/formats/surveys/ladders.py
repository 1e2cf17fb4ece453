"""The worded answer scales that are known, from the lowest answer to the highest, and which one some words are from."""

import re
from collections.abc import Collection, Sequence
from functools import cache

from pathloom.formats.tables.cells import column_key

# With this many answers, an option between two chosen ones would have been chosen too, had it been offered.
ENOUGH_ANSWERS = 20
_LETTER = re.compile(r"^[A-Ga-g]\s*[.、．)）]\s*")

_POLES = [
    ("disagree", "agree"),
    ("dissatisfied", "satisfied"),
    ("unsatisfied", "satisfied"),
    ("unlikely", "likely"),
    ("unimportant", "important"),
    ("uncomfortable", "comfortable"),
    ("difficult", "easy"),
    ("untrue", "true"),
    ("inaccurate", "accurate"),
    ("ineffective", "effective"),
    ("negative", "positive"),
    ("bad", "good"),
]
_QUALITIES = "important useful helpful confident interested interesting effective satisfied likely familiar true well"
_CHINESE_QUALITIES = "同意 符合 满意 赞同 赞成 认同 重要 可能 愿意 喜欢 了解 自信 感兴趣"
_OTHERS = """
never|rarely/seldom/almost never/hardly ever|sometimes/occasionally|often/frequently/usually/very often/most of the time|always/almost always/all the time
never|rarely/seldom/almost never|sometimes/occasionally|often/fairly often|very often/very frequently
never|sometimes/occasionally|often|very often/always/almost always
never|rarely/seldom|sometimes/occasionally|often/frequently/always
never|almost never|sometimes/occasionally/occasionally sometimes/neutral|almost every time/almost always|every time/always
never|sometimes|about half the time|most of the time|always
never|rarely|occasionally|sometimes|frequently/often|usually/very often|every time/always
very little|some|quite a bit|very much
not at all|a little/a little bit/slightly/very little|somewhat/moderately/some|quite a bit/a lot/very/much|very much/extremely/a great deal
none at all/none|a little|a moderate amount/some|a lot|a great deal
not at all|to a small extent|to some extent/to a moderate extent|to a great extent/to a large extent|to a very great extent/to a very large extent
very poor|poor|fair/average/acceptable|good|very good/excellent
poor|fair|good|very good|excellent
poor|fair|good|excellent
terrible|poor|average|good|excellent
very low|low|moderate/medium/average|high|very high
definitely not|probably not|might or might not/possibly|probably yes/probably|definitely yes/definitely
从不/从来不/从未/从来没有|很少/较少/极少|有时/有时候/偶尔/一般|经常/常常|总是/一直/非常频繁/几乎总是
从不/从来不/从未/从来没有|偶尔|有时/有时候/一般|经常/常常|总是/一直/非常频繁/几乎总是
从不/从来不/从未/从来没有|有时/有时候/偶尔|经常/常常|很经常/非常频繁/总是/频繁
从不/从来不/从未/从来没有|很少/偶尔|有时/有时候|经常/常常
非常少/很少|较少/比较少/少|一般/适中|较多/比较多/多|非常多/很多
完全没有/没有|有一点/一点|有一些/一些/中等|较多/比较多|非常多/很多
非常差/很差|较差/比较差/差|一般/中等|较好/比较好/好|非常好/很好
非常低/很低|较低/比较低/低|一般/中等|较高/比较高/高|非常高/很高
非常小/很小|较小/比较小/小|一般/中等|较大/比较大/大|非常大/很大
非常困难/很难|比较困难/困难/较难|一般/适中|比较容易/容易/较容易|非常容易/很容易
"""  # noqa: E501


def word_key(word: str) -> str:
    """The same whatever the letter case, the punctuation and an option's letter."""
    return column_key(_LETTER.sub("", word))


def _two_sided(low: Sequence[str], middle: str, high: Sequence[str]) -> list[str]:
    """Of four to seven points. `low` and `high` are the strong, the plain and the weak wordings."""
    short = [low[0], f"{low[1]}/{low[2]}"], [f"{high[1]}/{high[2]}", high[0]]
    long = list(low), list(reversed(high))
    return ["|".join(left + centre + right) for left, right in (short, long) for centre in ([], [middle])]


def _english(pole: str) -> list[str]:
    strong = [f"{degree} {pole}" for degree in ("strongly", "very", "extremely", "completely", "totally")]
    weak = [f"{degree} {pole}" for degree in ("somewhat", "slightly", "mildly", "partly", "tend to")]
    return [
        "/".join([*strong, f"{pole} strongly"]),
        f"{pole}/moderately {pole}/mostly {pole}",
        "/".join([*weak, f"{pole} somewhat", f"{pole} a little", f"{pole} slightly"]),
    ]


def _lines() -> list[str]:
    lines = _OTHERS.strip().splitlines()
    for low, high in _POLES:
        middle = f"neither {high} nor {low}/neither {low} nor {high}/neither {high} or {low}"
        lines += _two_sided(
            _english(low), f"{middle}/neutral/neither/undecided/uncertain/not sure/unsure", _english(high)
        )
    for x in _QUALITIES.split():
        lowest = f"not at all {x}/not {x} at all/not {x}"
        lines.append(f"{lowest}|slightly {x}|moderately {x}/somewhat {x}|very {x}|extremely {x}/completely {x}")
        lines.append(f"{lowest}|slightly {x}|moderately {x}/fairly {x}|{x}|very {x}")
    for x in _CHINESE_QUALITIES.split():
        middle = f"一般/中立/不确定/说不清/说不准/不清楚/既不{x}也不反对"
        lowest, highest = f"非常不{x}/完全不{x}/很不{x}/极不{x}/十分不{x}", f"非常{x}/完全{x}/很{x}/十分{x}/极其{x}"
        # 比较 (fairly) is weaker than the plain word, and stronger than 有点 (a little).
        for plain, weak in ((("",), ("比较", "较", "基本", "有点", "有些")), (("比较", "基本"), ("有点", "有些"))):
            lows = [lowest, "/".join(f"{d}不{x}" for d in plain), "/".join([*(f"{d}不{x}" for d in weak), f"不太{x}"])]
            highs = [highest, "/".join(d + x for d in plain), "/".join(d + x for d in weak)]
            lines += _two_sided(lows, middle, highs)
    return lines


@cache
def _rungs() -> dict[str, dict[tuple[int, int], int]]:
    """For each word, its rung on every ladder that has it. A ladder is its place in the list and its length."""
    found: dict[str, dict[tuple[int, int], int]] = {}
    for place, line in enumerate(_lines()):
        rungs = line.split("|")
        for rung, wordings in enumerate(rungs):
            for word in wordings.split("/"):
                found.setdefault(word.replace(" ", ""), {})[place, len(rungs)] = rung
    return found


def is_known(word: str) -> bool:
    return word_key(word) in _rungs()


def fitting(words: Collection[str]) -> set[tuple[int, int]]:
    """The ladders on which each of one question's words has a rung of its own."""
    keys = {word_key(word) for word in words}
    if not keys or not keys <= _rungs().keys():
        return set()
    shared = set.intersection(*(set(_rungs()[key]) for key in keys))
    return {ladder for ladder in shared if len({_rungs()[key][ladder] for key in keys}) == len(keys)}


def stretch(words: Collection[str], points: int) -> tuple[int, int]:
    """How many rungs the words skip on a ladder of `points`, and the length of a shorter one where they skip none.

    Both are 0 if there is no such pair of ladders.
    """
    skips = [(_skipped(words, ladder), ladder[1]) for ladder in fitting(words)]
    shorter = max((length for skipped, length in skips if length < points and not skipped), default=0)
    skipped = min((skipped for skipped, length in skips if length == points), default=0)
    return (skipped, shorter) if skipped and shorter else (0, 0)


def _skipped(words: Collection[str], ladder: tuple[int, int]) -> int:
    chosen = {_rungs()[word_key(word)][ladder] for word in words}
    return max(chosen) - min(chosen) + 1 - len(chosen)


def choose_rungs(
    words: Collection[str], related: Collection[str], ladders: set[tuple[int, int]], answers: int
) -> dict[str, int] | None:
    """Each word's rung from 0, or None if it is in doubt. `related` are the words of all questions on this ladder."""
    gaps = {ladder: _skipped(related, ladder) for ladder in ladders}
    allowed = min(gaps.values(), default=0) + (answers < ENOUGH_ANSWERS)
    likely = [ladder for ladder in ladders if gaps[ladder] <= allowed]
    readings = [{word: _rungs()[word_key(word)][ladder] for word in words} for ladder in likely]
    return readings[0] if readings and all(reading == readings[0] for reading in readings) else None
