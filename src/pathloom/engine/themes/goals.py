"""How well a topic's material lends itself to each goal. The lists of cues are model-written."""

from itertools import pairwise

from pathloom.engine.atlas.texts import CHOSEN, Said, Texts
from pathloom.engine.atlas.words import is_han, words_of
from pathloom.engine.course import TaskKind
from pathloom.engine.themes.theme import Goal

SUPPORTS = 0.4  # a topic that suits a goal this well can carry a step of its kind


def _cues(text: str) -> frozenset[str]:
    return frozenset(text.split())


_SUBJECTS = {
    Goal.MODELLING: _cues("math mathematic statistic algebra geometry calculus finance accounting 数学 统计"),
    Goal.INQUIRY: _cues("biology chemistry physic geology science ecology 生物 化学 物理 科学"),
    Goal.MAKING: _cues("engineering technology design art computing 工程 技术 美术"),
    Goal.CULTURE: _cues("history literature english language philosophy ethic music art law 历史 语文 文学"),
}
_CUES = {
    Goal.MODELLING: _cues(
        """average calculate calculated calculation compute equation estimate forecast formula fraction graph percent
        percentage predict probability proportion rate ratio variance 计算 公式 方程 概率 比例 函数 平均 估计 预测"""
    ),
    Goal.INQUIRY: _cues(
        """experiment experimental hypothesis interview laboratory measure measured measurement microscope observation
        observe observed sample specimen survey test tested titration trial 实验 观察 测量 假设 样本 调查 检验"""
    ),
    Goal.MAKING: _cues(
        """build construct design designing device engineer engineering invent invention manufacture manufacturing
        prototype sketch technology tool 设计 制作 原型 建造 工程 装置 发明"""
    ),
    Goal.CULTURE: _cues(
        """ancient century cultural culture ethical ethic historical history legend monk myth novel poem poet poetry
        society story tale tradition writer 历史 文化 故事 诗歌 传统 古代 世纪 社会"""
    ),
}


def suitability(texts: Texts, key: str, goal: Goal) -> float:
    """From 0 to 1, by its subject, by how much of its text has the goal's cues, and by its calculations."""
    if goal is Goal.OVERVIEW:
        return 0.5
    words = words_of(texts.topics[key].subject)
    subject = {*words, *(one + two for one, two in pairwise(words) if is_han(one))}
    total = sum(said.focus for said in texts.said[key])
    cued = sum(said.focus for said in texts.said[key] if _has_cue(said, goal))
    # Every idea of mathematics can be modelled with, but not every idea of a science can be put to a test.
    start = 0 if subject.isdisjoint(_SUBJECTS[goal]) else 0.25 if goal is Goal.INQUIRY else 0.6
    if goal is Goal.MODELLING:
        topic = texts.topics[key]
        tasks = texts.atlas.courses[topic.courses[0]].practice_tasks[topic.concept.key]
        start += 1.2 * sum(task.kind is TaskKind.NUMERIC for task in tasks) / (len(tasks) + 2)
    return min(1, start + 2.5 * cued / (total + 3))


def cued_sentences(texts: Texts, key: str, goal: Goal) -> list[str]:
    """Its sentences that a step towards the goal could start from, best first."""
    own = (said for said in texts.said[key] if said.focus >= CHOSEN and _has_cue(said, goal))
    return [said.sentence.text for said in sorted(own, key=lambda said: -said.focus)]


def _has_cue(said: Said, goal: Goal) -> bool:
    return goal in _CUES and not _CUES[goal].isdisjoint(said.sentence.terms)
