"""The cognitive level that a statement asks for, from its verbs, in English and Chinese.

A word counts only where it acts as a verb: "Describe the design of a study" asks for no design.
"""

import re
from collections.abc import Iterator

from pathloom.engine.course import Cognition, Task, TaskKind
from pathloom.engine.extraction.language import has_chinese
from pathloom.translation import gettext as _
from pathloom.translation import pgettext


def _by_level(*lists: str) -> dict[str, Cognition]:
    return {verb: Cognition(level) for level, verbs in enumerate(lists, start=1) for verb in verbs.split()}


# In British spelling. A star marks a verb that is often a noun or an adjective.
_MARKED = _by_level(
    """cite count* define find* identify know label* list* locate match* memorise name* note* notice* observe quote*
    read recall* recite recognise record* remember repeat reproduce retrieve say spell state* tell""",
    """acknowledge appreciate articulate ask associate categorise clarify classify communicate compare comprehend
    describe discuss estimate* exemplify explain express extend generalise give grasp group* illustrate infer
    interpret obtain order* outline* paraphrase predict present* relate report* represent restate retell rewrite
    share* show* sort* summarise translate understand visualise""",
    """act* adapt add apply approximate* calculate carry choose collect complete* compose compute conduct convert
    decompose demonstrate determine display* divide draw employ execute factor* fit* follow gather graph* implement
    make rearrange manage manipulate measure* model* modify multiply negotiate operate partition* perform persuade plot*
    practise prepare round* select set* simplify simulate sketch* solve subtract take use* utilise work* write""",
    """analyse attribute* contrast* deduce derive diagnose differentiate discriminate distinguish examine experiment*
    explore inspect integrate investigate organise question* reason* research* structure*""",
    """appraise argue assess conclude criticise critique* debate* decide defend evaluate judge* justify monitor*
    prioritise prove rank* recommend refine reflect review* revise support* test* validate verify weigh""",
    """build combine construct create design* develop devise formulate generate hypothesise imagine improve
    initiate innovate invent originate plan* produce propose synthesise transform""",
)
_ENGLISH = {verb.rstrip("*"): level for verb, level in _MARKED.items()}
_ALSO_NOUNS = {verb[:-1] for verb in _MARKED if verb.endswith("*")}
# Objects that change what a verb asks: to evaluate an expression is to compute.
_OBJECTS = (
    (re.compile(r"evaluate (\w+ ){0,3}(expression|function|root|logarithm|integral|limit|power|sum)"), Cognition.APPLY),
    (re.compile(r"\w+ (an? |their )?(\w+ )?(understanding|knowledge|awareness) (of|that)"), Cognition.UNDERSTAND),
    (re.compile(r"(construct|develop|build) (\w+ ){0,3}(argument|claim)|make (\w+ ){0,2}claim"), Cognition.EVALUATE),
    (re.compile(r"(construct|develop) (\w+ ){0,4}explanation"), Cognition.ANALYSE),
    (
        re.compile(
            r"(construct|create|build|generate|produce|transform|combine) (\w+ ){0,4}"
            r"(table|graph|plot|chart|histogram|equation|expression|triangle|line|fraction|tangent|data|interval)"
        ),
        Cognition.APPLY,
    ),
    (re.compile(r"define (\w+ ){0,3}(problem|criteria|goal|priorit|strateg)|tell the difference"), Cognition.ANALYSE),
    (re.compile(r"know how to|find (the|all|an?) (\w+ ){0,2}(of|for)\b"), Cognition.APPLY),
)
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|（[^（）]*）|(?:For (?:example|instance)|\be\.g\.|例如)[^.;。；]*")
_TOKEN = re.compile(r"[a-z]+(?:[-'’][a-z]+)*|,|\d+")
_STOCK = re.compile(
    r"^(?:I|Students?|Learners?) (?:can|(?:\w+ ){1,2}able to)\b|\b(?:based on|provide|using) (?:\w+ )?evidence\b"
    r"|^\w+(?: and \w+)? (?:an? )?(?:\w+ )?(?:model|explanation|investigation|argument|claim|representation)s?\b"
    r"|\bfor example\b|\be\.g\.",
    re.IGNORECASE,
)
_STOP = re.compile(r"[.;:|!?\n•]")
_ABLE = re.compile(r"(?:i|students?|learners?|pupils?) (?:can|(?:\w+ ){1,2}able to) \w")
_SUBORDINATE = frozenset({"that", "how", "why", "which", "when", "whether"})
_MEANS = frozenset({"use", "apply", "utilise", "analyse", "gather", "collect", "obtain", "interpret"})
_BEFORE_VERB = frozenset({"can", "will", "shall", "should", "must", "i", "you", "they", "we"})
_LEARNERS = frozenset({"student", "students", "learner", "learners", "pupil", "pupils", "children", "candidates"})
_JOINS = frozenset({"and", "or", ",", "then"})
_BEFORE_OBJECT = frozenset({"a", "an", "the", "their", "its", "my", "them", "it", "how", "why", "whether", "these"})
_NOT_PURPOSE = frozenset(
    {"how", "used", "is", "are", "related", "due", "according", "respect", "way", "ways", "opportunities", "ability"}
)

_CHINESE = _by_level(
    """了解 知道 认识 说出 列举 列出 识别 辨认 辨别 记住 识记 回忆 背诵 复述 指出
    写出 读出 认读 观察 感知 感受 体验""",
    """理解 解释 说明 描述 阐明 阐述 概述 简述 举例 比较 分类 概括 归纳 总结 表达 表示
    领会 体会 感悟 估计 预测 交流 懂得""",
    """掌握 运用 应用 使用 利用 计算 求解 求出 解决 操作 测量 绘制 画出 演示 实施 完成
    估算 化简 换算 收集 整理 模拟 选择""",
    "分析 区分 区别 辨析 探究 探索 推断 推理 推导 剖析 调查 对比",
    "评价 评估 评判 判断 论证 证明 检验 验证 反思 批判 鉴赏 评析 权衡",
    "设计 创造 创作 构建 建构 制订 制定 制作 发明 编写 改进 策划 开发",
)
_CHINESE_VERB = re.compile("|".join(_CHINESE))
_CHINESE_CLAUSE = re.compile(r"[，。；：！？】,;:\n]|并且?")
_CHINESE_NOUN = re.compile(r"的|方法|能力|过程|意识|结果|工具|机|器|者|题|性|学(?![生习])|思维|标准|单位")
_CHINESE_MEANS = frozenset({"运用", "应用", "使用", "利用", "观察", "选择"})  # a second verb follows: 运用模型解释现象
_CHINESE_CAN = re.compile(r"(?:^|学生)(?:能(?![的量源])|会)|学会")


def level_of(statement: str) -> Cognition:
    """The highest level among the verbs that say what a learner does."""
    text = _ASIDE.sub(" ", statement)
    return max([*_english_levels(text), *_chinese_levels(text)], default=Cognition.UNKNOWN)


def level_of_task(task: Task) -> Cognition:
    """Levels 1, 2 and 3 reach remember, understand and apply, and a calculation reaches apply.

    The prompt's verbs can raise that as far as evaluate. A task that a machine marks does not ask to create.
    """
    plain = Cognition.APPLY if task.kind is TaskKind.NUMERIC else Cognition(min(max(task.level, 1), 3))
    asked = level_of(_ANSWERING.sub(" ", task.prompt.main))
    return plain if asked is Cognition.CREATE or task.draft else max(plain, asked)


# These tell a student how to answer, not what to think. A story's "you" is no instruction either.
_ANSWERING = re.compile(
    r"\b(?:select|choose|write|complete|give|order|sort|round|rank|use|(?:you|i|we|they|can|will|should|must) \w+)\b"
    r"|选择|判断|完成",
    re.IGNORECASE,
)


def without_directions(statement: str) -> str:
    """What a statement is about: without the verbs and stock phrases that say what to do with it."""
    if has_chinese(statement):
        return _CHINESE_VERB.sub(lambda verb: verb[0] if _CHINESE_NOUN.match(statement, verb.end()) else " ", statement)
    plain = _STOCK.sub(" ", statement)
    return re.sub("[A-Za-z]+", lambda word: "" if _is_direction(word[0].lower()) else word[0], plain).strip(" ,")


def _is_direction(word: str) -> bool:
    word = re.sub("(?<=..[iy])ze$", "se", word)
    return word in _ENGLISH and word not in _ALSO_NOUNS


def level_name(level: Cognition) -> str:
    names = (
        _("Unknown"),
        _("Remember"),
        _("Understand"),
        pgettext("level of Bloom taxonomy", "Apply"),
        _("Analyse"),
        pgettext("level of Bloom taxonomy", "Evaluate"),
        pgettext("level of Bloom taxonomy", "Create"),
    )
    return names[level]


def _english_levels(text: str) -> Iterator[Cognition]:
    for sentence in _STOP.split(text.lower()):
        words = [
            re.sub(r"(?<=..[iy])z(?=e|ing)", "s", word)
            for word in _TOKEN.findall(sentence)
            if not word.endswith("ly") or word in _ENGLISH
        ]
        verbs = list(_verbs(words))
        for at, verb in verbs:
            phrase = " ".join([verb, *(each.replace("-", "") for each in words[at + 1 : at + 8])])
            yield next((level for pattern, level in _OBJECTS if pattern.match(phrase)), _ENGLISH[verb])
        if not verbs and _ABLE.match(" ".join(words)):
            yield Cognition.APPLY  # "I can pitch an idea": to be able to do it


def _verbs(words: list[str]) -> Iterator[tuple[int, str]]:
    """The verbs of a sentence's main clause, with their places."""
    last, last_verb = -1, ""
    for at, word in enumerate(words):
        before, after = words[at - 1] if at else "", words[at + 1] if at + 1 < len(words) else ""
        if last_verb and word in _SUBORDINATE:
            return
        verb = word if word in _ENGLISH else _without_ending(word) if not at or before in _LEARNERS else ""
        if not verb:
            continue
        sure = after in _BEFORE_OBJECT or (verb not in _ALSO_NOUNS and not word.endswith("ing"))
        if not at:
            # "Design of experiments" and "Models and theories" are titles.
            acts = after != "of" and (sure or (verb == word and bool(after)))
        elif before in _JOINS:
            in_series = bool(last_verb) and set(words[last + 1 : at]) <= _JOINS
            after_opening = before == "," and not last_verb and after not in {*_JOINS, ""}  # "Given a table, graph it"
            acts = sure or in_series or after_opening
        elif before == "to":
            lead = words[at - 2] if at > 1 else ""
            purpose = sure and last_verb in _MEANS and lead not in _NOT_PURPOSE  # "Use a model to explain"
            acts = purpose or lead in ("able", "expected", "learn", "")
        else:
            acts = not last_verb and (before in _BEFORE_VERB or before in _LEARNERS or before.isdigit())
        if acts:
            last, last_verb = at, verb
            yield at, verb


def _without_ending(word: str) -> str:
    """The verb of "describes", "identifies" or "comparing"."""
    forms = [word[:-1], word[:-2], word[:-3] + "y"] if word.endswith("s") else []
    forms += [word[:-3], word[:-3] + "e", word[:-4]] if word.endswith("ing") else []
    return next((form for form in forms if form in _ENGLISH), "")


def _chinese_levels(text: str) -> Iterator[Cognition]:
    for clause in _CHINESE_CLAUSE.split(text.replace(" ", "")):
        last: re.Match[str] | None = None
        for verb in _CHINESE_VERB.finditer(clause):
            if clause[: verb.start()].endswith("的") or _CHINESE_NOUN.match(clause, verb.end()):
                continue
            if last is None:
                # With no object after it, it ends a title: 数据分析.
                acts = verb.end() < len(clause) or bool(_CHINESE_CAN.search(clause)) or "进行" in clause
            else:
                between = clause[last.end() : verb.start()]
                joined = between in ("和", "与", "、", "或", "及")
                serves = last[0] in _CHINESE_MEANS and between[-1:] not in "、和与" and verb.end() < len(clause)
                acts = joined or serves
            if acts:
                last = verb
                yield _CHINESE[verb[0]]
        if last is None and _CHINESE_CAN.search(clause):
            yield Cognition.APPLY  # 会解方程: to be able to do it
