"""The columns of a table of questions, and the words in them, in English and Chinese."""

import re
from dataclasses import dataclass

from pathloom.formats.tables.cells import column_key

_NAMES = {
    "question": "question questions questiontext prompt stem questionstem 题目 题干 问题 试题 题目内容 "
    "试题内容 试题题干",
    "answer": "correctanswer correctanswers rightanswer answer answers correct correctoption correctchoice answerkey "
    "key 正确答案 答案 参考答案 标准答案 正确选项",
    "kind": "type questiontype kind 题型 类型 题目类型 试题类型",
    "options": "options choices 选项 备选项 备选答案",
    "name": "name title questionname questiontitle 名称 标题",
    "category": "category topic concept chapter section 知识点 分类 类别 章节 主题",
    "solution": "explanation solution rationale answerexplanation generalfeedback 解析 答案解析 题目解析 试题解析 解答",
    "feedback": "feedback incorrectfeedback 反馈",
    "level": "level difficulty 难度 难易度 难易程度",
    "tolerance": "tolerance margin 误差 容差 允许误差",
    "unit": "unit units 单位",
}
_FIELDS = {name: field for field, names in _NAMES.items() for name in names.split()}
_OPTION = re.compile(
    r"(?:option|choice|answer|opt|选项|答案)?([a-j])(?:选项)?|(?:option|choice|answer|opt|选项)(10|[1-9])"
)
_WRONG = re.compile(r"(?:(?:wrong|incorrect)(?:answer|option)?|distractor|干扰项|错误答案|错误选项)(?:\d\d?|[a-j])?")
_HINT = re.compile(r"(?:hints?|提示)\d?")
_REMARK = re.compile(r"[(（\[【].*|\s[-–]\s.*", re.DOTALL)  # "Answer (required)"

_KINDS = {
    "single": "single singlechoice 单选 单选题 单项选择 单项选择题",
    "choice": "choice multiplechoice multichoice mc mcq 选择 选择题",
    "multiple": "multiple multipleanswer multipleanswers multipleresponse multiselect multipleselect checkbox "
    "checkboxes ma mr 多选 多选题 多项选择 多项选择题 不定项 不定项选择题",
    "truth": "truefalse trueorfalse tf yesno 判断 判断题 是非题",
    "text": "text shortanswer sa fillintheblank fillintheblanks fillin blank fib 填空 填空题",
    "numeric": "numeric numerical number num 数值 数值题 数字 计算 计算题",
    "ordering": "ordering order sequence 排序 排序题",
    "matching": "matching match 匹配 匹配题 连线 连线题 配对 配对题",
    "essay": "essay open openended longanswer 简答 简答题 问答 问答题 论述 论述题 作文 名词解释",
}
KINDS = {name: kind for kind, names in _KINDS.items() for name in names.split()}
TRUTHS = dict.fromkeys(["true", "t", "yes", "y", "对", "正确", "是", "√", "✓", "✔"], True) | dict.fromkeys(
    ["false", "f", "no", "n", "错", "错误", "否", "×", "✗", "✘", "x"], False
)
_LEVELS = ("1 easy low 易 容易 简单 较易", "2 medium moderate 中 中等 一般 适中", "3 hard difficult high 难 困难 较难")
LEVELS = {name: level for level, names in enumerate(_LEVELS, 1) for name in names.split()}


@dataclass(frozen=True)
class Columns:
    """Positions in the header."""

    fields: dict[str, int]
    options: dict[int, int]  # by the option's place, from 0
    wrong: list[int]
    hints: list[int]
    unread: list[str]


def is_known(name: str) -> bool:
    """A bare letter does not count: a row of answers can be full of them."""
    key = _key(name)
    return key in _FIELDS or (len(key) > 1 and any(pattern.fullmatch(key) for pattern in (_OPTION, _WRONG, _HINT)))


def find_columns(header: list[str]) -> Columns:
    keys = [_key(name) for name in header]
    fields: dict[str, int] = {}
    for name, field in _FIELDS.items():
        if name in keys:
            fields.setdefault(field, keys.index(name))
    options = {}
    for at, key in enumerate(keys):
        if option := _OPTION.fullmatch(key):
            options[ord(option[1]) - ord("a") if option[1] else int(option[2]) - 1] = at
    wrong, hints = ([at for at, key in enumerate(keys) if pattern.fullmatch(key)] for pattern in (_WRONG, _HINT))
    read = {*fields.values(), *options.values(), *wrong, *hints}
    return Columns(fields, options, wrong, hints, [name for at, name in enumerate(header) if name and at not in read])


def _key(name: str) -> str:
    return column_key(_REMARK.sub("", name))
