"""Whether an offer answers a need, and why. A pair is judged alone, so both of its pages say the same."""

import re
import unicodedata
from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cache, lru_cache

from pathloom.engine.careers.vocabulary import cues_in
from pathloom.engine.extraction.language import content_stems, has_chinese
from pathloom.engine.matching.bookings import Stretch, free, longest_opening

SHORTEST_OPENING = timedelta(hours=1)
ENOUGH_WORDS = 3  # shared words that make a match alone, where one counts again for each title that has it
MOST_SKILLS = 4  # that a text suggests
MOST_WORDS = 6  # more add nothing to the score
SKILLS_WEIGHT, WORDS_WEIGHT, ROOM_WEIGHT = 0.45, 0.35, 0.2  # set by hand

# Words that any post may hold, whatever its subject.
_COMMONPLACE = """need offer want wanted seek look looking provide available book booking request use help give take
work new good year month week day hour time term student teacher staff class course university campus company team
people group equipment training train base mentor mentoring guest lecture lecturer talk speaker research topic project
partner experience experienced two three first session place free please contact lab laboratory cost customer client
digital modern professional industrial advanced basic introduction practical small large high hands real"""
_CHINESE_COMMONPLACE = re.compile(
    "需要|需求|实验室|客户|提供|寻找|希望|欢迎|可以|预约|使用|学生|教师|老师|师资|课程|大学|学校|高校|企业|公司|团队|设备|实训|实习|"
    "培训|基地|导师|指导|讲座|嘉宾|研究|课题|项目|合作|经验|相关|方面|我们|一[名位个台场次]|[的和与及或了]"
)
_PIECE = re.compile(r"(?P<han>[\u3400-\u4dbf\u4e00-\u9fff]+)|[^\W_\u3400-\u4dbf\u4e00-\u9fff]{2,}")


@dataclass(frozen=True)
class Posting:
    """A need or an offer."""

    company: int | None  # none: the university
    category: str
    title: str
    text: str
    skills: tuple[str, ...]
    starts: datetime
    ends: datetime
    amount: int  # what a need still lacks, or an offer's capacity
    uses: tuple[Stretch, ...] = ()  # an offer's confirmed bookings


@dataclass(frozen=True)
class Match:
    score: float  # from 0 to 1
    skills: tuple[str, ...]
    words: tuple[str, ...]  # as the need has them
    opening: Stretch  # its amount may be less than the need lacks


def match_of(need: Posting, offer: Posting, now: datetime) -> Match | None:
    """They must be of one category and opposite sides, share a skill or enough words, and have a time in common."""
    if need.category != offer.category or (need.company is None) == (offer.company is None):
        return None
    opening = _opening(need, offer, now)
    if opening is None:
        return None
    wanted, offered = _skills(need), _skills(offer)
    skills = tuple(each for each in wanted if each in offered)
    words, weight = _shared_words(need, offer)
    if not skills and weight < ENOUGH_WORDS:
        return None
    score = (
        SKILLS_WEIGHT * len(skills) / max(len(wanted), 1)
        + WORDS_WEIGHT * min(weight / MOST_WORDS, 1)
        + ROOM_WEIGHT * opening.amount / need.amount
    )
    return Match(score, skills, words[:MOST_WORDS], opening)


def _opening(need: Posting, offer: Posting, now: datetime) -> Stretch | None:
    """The longest time with as much of the need as the offer can ever take."""
    left = free(offer.uses, offer.amount, max(need.starts, offer.starts, now), min(need.ends, offer.ends))

    def too_much(amount: int) -> bool:
        found = longest_opening(left, amount)
        return found is None or found.ends - found.starts < SHORTEST_OPENING

    most = bisect_left(range(1, need.amount + 1), True, key=too_much)
    return longest_opening(left, most) if most else None


def _skills(posting: Posting) -> tuple[str, ...]:
    """Skills have cues in both languages, so they join an English post to a Chinese one."""
    return posting.skills or _suggested(f"{posting.title}\n{posting.text}")


@lru_cache(maxsize=1000)
def _suggested(text: str) -> tuple[str, ...]:
    """Not those that rest on commonplace words alone: any post may speak of a team."""
    found = cues_in(text.replace("实验室", " "))  # a laboratory, whose name holds the cue for experiments
    telling = Counter(skill for skill, cues in found.items() for cue in cues if _pieces(cue))
    return tuple(skill for skill, _count in telling.most_common(MOST_SKILLS))


def _shared_words(need: Posting, offer: Posting) -> tuple[tuple[str, ...], int]:
    """The words, the title's first, and their weight."""
    titles = (_stems(need.title), _stems(offer.title))
    theirs = _stems(offer.title) | _stems(offer.text)
    found: dict[str, tuple[str, int]] = {}
    for piece, stems in (*_pieces(need.title), *_pieces(need.text)):
        if not has_chinese(piece):
            if stems[0] in theirs:
                found.setdefault(stems[0], (piece, 1 + sum(stems[0] in title for title in titles)))
            continue
        # Chinese is compared by pairs of characters. Shared pairs that overlap are one phrase, of a word to a pair.
        for run in re.finditer("1+", "".join("01"[pair in theirs] for pair in stems)):
            phrase = piece[run.start() : run.end() + 1]
            in_titles = sum(not title.isdisjoint(stems[run.start() : run.end()]) for title in titles)
            found.setdefault(phrase, (phrase, len(phrase) // 2 * (1 + in_titles)))
    phrases = [key for key in found if len(key) > 2 and has_chinese(key)]
    kept = [each for key, each in found.items() if not any(key != other and key in other for other in phrases)]
    return tuple(word for word, _weight in kept), sum(weight for _word, weight in kept)


@lru_cache(maxsize=1000)
def _stems(text: str) -> frozenset[str]:
    return frozenset(stem for _piece, stems in _pieces(text) for stem in stems)


@lru_cache(maxsize=200)
def _pieces(text: str) -> tuple[tuple[str, tuple[str, ...]], ...]:
    """Each telling word with its stem, and each run of Chinese with its pairs of characters."""
    pieces = []
    for found in _PIECE.finditer(_CHINESE_COMMONPLACE.sub(" ", unicodedata.normalize("NFKC", text))):
        piece = found[0]
        if found["han"]:
            stems = [piece[at : at + 2] for at in range(len(piece) - 1)]
        else:
            stems = [each for each in content_stems(piece) if each not in _commonplace()]
        if stems:
            pieces.append((piece, tuple(stems)))
    return tuple(pieces)


@cache
def _commonplace() -> frozenset[str]:
    return frozenset(content_stems(_COMMONPLACE))
