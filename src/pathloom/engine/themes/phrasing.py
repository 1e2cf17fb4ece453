"""What a theme says to students, in the language of the teacher's keyword. The wordings are model-written."""

import re
from collections import Counter
from collections.abc import Sequence

from pathloom.engine.atlas.texts import bare_name
from pathloom.engine.atlas.words import words_of
from pathloom.engine.extraction.language import STOP_WORDS, has_chinese
from pathloom.engine.themes.keywords import Keywords

SAMPLE = 200  # sentences that are read to see how a name is used

_WORDINGS = {
    "title": ("{keyword}: {ideas}", "{keyword}：{ideas}"),
    "question": ("What can {ideas} tell us about {keyword}?", "{ideas}能告诉我们关于{keyword}的什么？"),
    "question-2": ("How can we use {ideas} to understand {keyword}?", "怎样用{ideas}来认识{keyword}？"),
    "question-3": ("What links {keyword} to {ideas}?", "{keyword}与{ideas}有什么联系？"),
    "journey": ("from {first} to {last}", "从{first}到{last}"),
    "question-journey": (
        "What do we learn about {keyword} on the way from {first} to {last}?",
        "从{first}到{last}，我们对{keyword}有了哪些认识？",
    ),
    "question-alone": ("What should everyone know about {keyword}?", "关于{keyword}，每个人都应该知道什么？"),
    "our-question": ("the driving question", "驱动问题"),
    "review": (
        "You have mastered this: explain {name} to each other in two sentences, then move on.",
        "你们已经掌握：用两句话互相讲解{name}，然后继续。",
    ),
    "read": ("Read “{title}”.", "阅读《{title}》。"),
    "study": ("Study the lesson on {name}.", "学习“{name}”一课。"),
    "quote": ("Start from this: “{text}”", "从这句话出发：“{text}”"),
    "finish": (
        "Use the last {minutes} minutes to finish and present: {product}",
        "用最后{minutes}分钟完成并展示：{product}",
    ),
    "overview-product": (
        "A poster and a five-minute talk that answer the driving question with evidence from {subjects}.",
        "一张海报和五分钟的汇报，用{subjects}的证据回答驱动问题。",
    ),
    "overview-open": (
        "Write down what you already believe about {keyword}, and three questions that {name} might answer.",
        "写下你们对{keyword}已有的看法，以及{name}可能回答的三个问题。",
    ),
    "overview-bridge": (
        "Work through one example that needs both {name} and {other}, and say what each subject adds.",
        "完成一个同时用到{name}和{other}的例子，说明每门学科的贡献。",
    ),
    "overview-bridge-2": (
        "Split the group: half prepare {name}, half {other}. Teach each other, and draw how the two meet.",
        "小组分成两半，分别准备{name}和{other}，互相讲解，再画出两者的交汇点。",
    ),
    "overview-1": (
        "Add {name} to the group's concept map, and label the arrow to {other} with an example.",
        "把{name}加入小组的概念图，并在指向{other}的箭头上写一个例子。",
    ),
    "overview-2": (
        "In pairs, each explain how {name} and {other} are connected, then agree on one sentence for the poster.",
        "两人一组，各自解释{name}与{other}的联系，再商定一句话写上海报。",
    ),
    "overview-alone": (
        "Explain {name} in your own words with one example, and note what it might have to do with {keyword}.",
        "用自己的话和一个例子解释{name}，并记下它与{keyword}可能有什么关系。",
    ),
    "modelling-product": (
        "A model in a spreadsheet, with its assumptions, one prediction about {keyword}, and a check against data.",
        "一个电子表格模型，写明假设、一项关于{keyword}的预测，以及与数据的对照。",
    ),
    "modelling-open": (
        "Choose one quantity to predict about {keyword}. List what {name} would have you count or measure.",
        "选定一个关于{keyword}的待预测量，列出{name}要求计数或测量的内容。",
    ),
    "modelling-bridge": (
        "Put {name} and {other} into one calculation: predict a value, then compare it with a figure from the material.",
        "把{name}和{other}放进同一个计算：先预测数值，再与材料中的数字比较。",
    ),
    "modelling-1": (
        "Express {name} as a table, a graph or a formula. Change one input, and record how the result moves.",
        "用表格、图像或公式表示{name}。改变一个输入，记录结果的变化。",
    ),
    "modelling-2": (
        "Write down what your model assumes about {name}, and one case in which that would fail.",
        "写下模型对{name}所作的假设，并举出假设不成立的一种情况。",
    ),
    "inquiry-product": (
        "A report of your investigation into {keyword}: hypothesis, method, results and sources of error.",
        "一份关于{keyword}的探究报告：假设、方法、结果和误差来源。",
    ),
    "inquiry-open": (
        "Turn {name} into a hypothesis about {keyword} that you can test. Say what result would refute it.",
        "由{name}提出一个关于{keyword}的可检验假设，说明什么结果会推翻它。",
    ),
    "inquiry-bridge": (
        "Plan one test that involves both {name} and {other}: what you change, what you measure and what you hold fixed.",
        "设计一个同时涉及{name}和{other}的实验：改变什么、测量什么、保持什么不变。",
    ),
    "inquiry-1": (
        "Observe or measure {name} in at least three samples or trials, and record the results in a table.",
        "在至少三个样品或三次试验中观察或测量{name}，把结果记入表格。",
    ),
    "inquiry-2": (
        "Predict what you should observe, given {name}. Note in your log which result would show it.",
        "根据{name}预测应当观察到什么，在记录本上写明哪项结果能证明它。",
    ),
    "making-product": (
        "A tested prototype for a need to do with {keyword}, with a log of your design decisions.",
        "一个经过测试的原型，解决与{keyword}有关的需求，并附设计决策记录。",
    ),
    "making-open": (
        "Name a user and a need to do with {keyword}. Draw two requirements from {name}.",
        "确定一位用户和一项与{keyword}有关的需求，从{name}得出两条设计要求。",
    ),
    "making-bridge": (
        "Sketch two designs that use both {name} and {other}, and choose one against your requirements.",
        "画出两个同时用到{name}和{other}的方案，对照设计要求选定一个。",
    ),
    "making-1": (
        "Build the part of your prototype that depends on {name}, have another group try it, and change one thing.",
        "制作原型中依赖{name}的部分，请另一组试用，再改进一处。",
    ),
    "making-2": (
        "Check your design against {name}, and log one constraint that follows.",
        "对照{name}检查设计，记下由此得出的一条约束。",
    ),
    "culture-product": (
        "A small exhibition or an illustrated essay on how people have understood {keyword}, with its sources.",
        "一个小型展览或一篇图文并茂的文章，讲述人们如何认识{keyword}，并注明出处。",
    ),
    "culture-open": (
        "Collect one story or memory to do with {keyword}, and mark what it has to do with {name}.",
        "收集一个与{keyword}有关的故事或回忆，标出它与{name}的关系。",
    ),
    "culture-bridge": (
        "Write a short dialogue in which one speaker knows {name} and the other {other}. What does each learn?",
        "写一段短对话：一人了解{name}，另一人了解{other}。他们各自学到了什么？",
    ),
    "culture-1": (
        "Read a source on {name} closely: who wrote it, when and for whom? Put it on the group's timeline.",
        "细读一份关于{name}的材料：谁写的、何时写的、写给谁？把它放上小组的时间线。",
    ),
    "culture-2": (
        "Write an exhibition label of 80 words that explains {name} to a visitor.",
        "写一段一百字左右的展签，向参观者解释{name}。",
    ),
}


class Phrasing:
    def __init__(self, keywords: Keywords, query: str) -> None:
        self._keywords = keywords
        self.chinese = has_chinese(query)

    def __call__(self, wording: str, **parts: object) -> str:
        return _WORDINGS[wording][self.chinese].format(**parts)

    def sentences(self, parts: Sequence[str]) -> str:
        return ("" if self.chinese else " ").join(filter(None, parts))

    def listed(self, names: Sequence[str]) -> str:
        comma, last = ("、", "和") if self.chinese else (", ", " and ")
        return last.join(filter(None, [comma.join(names[:-1]), *names[-1:]]))

    def quoted(self, name: str) -> str:
        """As `spoken`, but in quotation marks if a sentence could not hold it otherwise."""
        return f"“{name}”" if is_compound(name) or self.chinese else self.spoken(name)

    def spoken(self, name: str) -> str:
        """As it stands inside a sentence, judged from the material: "soil", "food webs", "the Calvin cycle"."""
        name = bare_name(name).strip(" .?!\"'“”")
        words = words_of(name)
        if has_chinese(name) or not words:
            return name
        if is_compound(name) or (name.endswith("s") and not name.lower().endswith(words[-1])):
            return self._lowered(name)
        start = r"\W{1,3}".join(re.escape(each) for each in re.findall(r"\w+", name))
        pattern = re.compile(
            rf"(?:(\w+)\W+)?\b({start.removesuffix('s')[: len(start) - name.endswith('y')]}\w{{0,3}})\b(?: (\w+))?",
            re.I,
        )
        spellings, heads, plurals, articles = Counter[str](), 0, Counter[str](), Counter[str]()
        for sentence in self._keywords.with_phrase(words)[:SAMPLE]:
            for before, form, after in pattern.findall(sentence.text):
                if before and words_of(form) == words and sentence.text[-1] in ".?!":
                    plural = not form.lower().endswith(words[-1])
                    (plurals if plural else spellings)[form] += 1
                    # "A soil horizon" does not count soils, but a phrase seldom stands before another noun.
                    counts = " " in form and before.lower() in ("a", "an")
                    if not plural and (counts or not after or after.lower() in STOP_WORDS):
                        heads += 1
                        articles[before.lower() if after != "of" else ""] += 1
        if " " in name and articles["the"] > max(0.7 * heads, plurals.total()):
            return f"the {_commonest(spellings)}"
        counted = plurals.total() + articles["a"] + articles["an"]
        if counted > 0.4 * (heads + plurals.total()):
            return _commonest(plurals) if plurals else _plural(_commonest(spellings))
        return _commonest(spellings) if spellings else self._lowered(name)

    def _lowered(self, name: str) -> str:
        """Its first word keeps a capital that the material gives it inside a sentence."""
        first = re.split(r"\W", name)[0]
        if not first.istitle() or len(first) == 1 and first != "A":
            return name
        texts = [each.text for each in self._keywords.with_phrase(words_of(first))[:SAMPLE] if len(each.words) > 7]
        proper = sum(f" {first}" in text for text in texts) > sum(f" {first.lower()}" in text for text in texts)
        return name if proper else name[0].lower() + name[1:]


def is_compound(name: str) -> bool:
    """Whether it would garble a list, as "Acids, bases and pH" does."""
    words = words_of(bare_name(name))
    return not has_chinese(name) and (
        len(words) > 4 or any(not each.isalnum() or each in ("and", "or") for each in words)
    )


def capitalised(text: str) -> str:
    """The capital of "pH" stays where it is."""
    return text if text[1:2].isupper() else text[:1].upper() + text[1:]


def _commonest(spellings: Counter[str]) -> str:
    """In lower case if the material ever has it so, since headings have capitals."""
    return max(sorted(spellings), key=lambda form: (form.islower(), spellings[form]))


def _plural(name: str) -> str:
    if " of " in name or name.endswith("is"):
        return f"the {name}"
    return re.sub(r"(?<=[^aeiou])y$", "ie", re.sub(r"(s|x|ch|sh)$", r"\1e", name)) + "s"
