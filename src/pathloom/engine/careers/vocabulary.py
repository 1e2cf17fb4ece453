"""The skills that occupations need and evidence shows, and which of them a text speaks of."""

import re
import unicodedata
from collections import defaultdict
from dataclasses import dataclass
from functools import cache

from pathloom.engine.careers.elements import ELEMENTS
from pathloom.translation import reads_chinese

CREDIT = (
    "Skill ids and names are from the O*NET 29.3 Database by the U.S. Department of Labor, Employment and Training "
    "Administration (USDOL/ETA), used under the CC BY 4.0 license. O*NET® is a trademark of USDOL/ETA."
)
MAX_TEXT = 20_000  # characters that are searched for cues
_CUE_WEIGHT = 0.3
_MOST_WEIGHT = 0.8  # words alone never show that something covers a whole skill
# Phrases that hold a cue and mean something else. They match first, and count for nothing.
_DECOYS = (
    *("state of the art", "art of", "prior art", "law of", "laws of", "linear programming", "search engine"),
    *("management team", "our team", "greenhouse gas", "wind farm", "be patient", "data warehouse", "数据仓库"),
    *("会计算", "社会计", "联合同", "结合同", "配合同", "工程序", "生产者"),
)


@dataclass(frozen=True)
class Skill:
    id: str
    name: str
    chinese_name: str
    description: str
    chinese_description: str
    cues: tuple[str, ...]

    @property
    def kind(self) -> str:
        return "knowledge" if self.id.startswith("2.C") else "skill"

    @property
    def label(self) -> str:
        return self.chinese_name if reads_chinese() else self.english_label

    @property
    def about(self) -> str:
        return self.chinese_description if reads_chinese() else self.description

    @property
    def english_label(self) -> str:
        """The name, made unique: O*NET has Mathematics as a skill and as knowledge."""
        return f"{self.name} ({self.kind})" if self.name == "Mathematics" else self.name


def _skill(entry: str) -> Skill:
    head, cues = entry.split("\n", 1)
    key, name, chinese_name, description, chinese_description = head.split(" | ")
    return Skill(key, name, chinese_name, description, chinese_description, tuple(re.split(r",\s+", cues)))


def _plain(text: str) -> str:
    return " ".join(
        re.sub(r"[-_‐–]", " ", unicodedata.normalize("NFKC", text).casefold().replace("&", " and ")).split()
    )


SKILLS: dict[str, Skill] = {skill.id: skill for skill in map(_skill, ELEMENTS.strip().split("\n\n"))}
_NAMED = {_plain(name): s.id for s in SKILLS.values() for name in (s.id, s.name, s.english_label, s.chinese_name)}


def find_skill(name: str) -> Skill | None:
    """By id, name, label or Chinese name, in any letter case. Plain "Mathematics" is the knowledge area."""
    return SKILLS.get(_NAMED.get(_plain(name), ""))


def suggest_skills(text: str, limit: int = 4) -> dict[str, float]:
    """Skill ids with weights as in `Evidence.weight`, likeliest first. Each different cue adds to the weight."""
    found = sorted(cues_in(text).items(), key=lambda pair: -len(pair[1]))[:limit]
    return {skill: round(min(1 - (1 - _CUE_WEIGHT) ** len(cues), _MOST_WEIGHT), 2) for skill, cues in found}


def cues_in(text: str) -> dict[str, tuple[str, ...]]:
    """The words that point to each skill, in the text's order. Of overlapping cues the longest counts."""
    text = _plain(text[:MAX_TEXT])
    found: dict[str, dict[str, str]] = defaultdict(dict)
    end = 0
    for start in re.finditer(r"[a-z0-9]+|[\u4e00-\u9fff]", text):
        at = start.start()
        if at < end:
            continue
        for cue, skills in _cues().get(text[at : at + 2], []) + _cues().get(text[at], []):
            if stop := _match(cue, text, at):
                end = stop
                for skill in skills:
                    found[skill].setdefault(cue, text[at:end])
                break
    return {skill: tuple(words.values()) for skill, words in found.items()}


_ENDING = re.compile(r"[a-z]*")


def _match(cue: str, text: str, at: int) -> int:
    """Where the cue ends if it stands at `at`, or else 0."""
    stem = cue.removesuffix("*")
    if stem.endswith("y") and text.startswith(stem[:-1] + "ies", at):
        stem = stem[:-1] + "ies"
    if not text.startswith(stem, at):
        return 0
    end = at + len(stem)
    rest = _ENDING.match(text, end) if stem.isascii() else None
    if rest is None:
        return end
    return rest.end() if cue.endswith("*") or rest[0] in ("", "s") else 0


@cache
def _cues() -> dict[str, list[tuple[str, list[str]]]]:
    """By their first two characters, longest first."""
    skills: dict[str, list[str]] = {decoy: [] for decoy in _DECOYS}
    for skill in SKILLS.values():
        for cue in dict.fromkeys((_plain(skill.name), skill.chinese_name, *skill.cues)):
            skills.setdefault(cue, []).append(skill.id)
    index = defaultdict(list)
    for cue in sorted(skills, key=len, reverse=True):
        index[cue[:2]].append((cue, skills[cue]))
    return dict(index)
