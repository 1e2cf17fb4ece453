"""What a theme says to students, in English and Chinese. The wordings are model-written.

A goal's activities 1 and 3 are for a topic that suits it, and 2 and 4 for the others.
"""

WORDINGS = {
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
        "Put {name} and {other} into one calculation: predict a value, and compare it with a real figure.",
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
    "modelling-3": (
        "Gather or look up ten figures to do with {name}, plot them, and describe the pattern in one equation or rule.",
        "收集或查找十个与{name}有关的数据，作图，并用一个公式或规则描述其规律。",
    ),
    "modelling-4": (
        "Decide whether {name} should be an input, a constant or an output of your model, and add it to the diagram.",
        "确定{name}在模型中是输入、常量还是输出，并把它加入模型图。",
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
        "Plan one test that involves both {name} and {other}: what you change, measure and hold fixed.",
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
    "inquiry-3": (
        "Write a method for investigating {name}, swap it with another group, and follow theirs exactly.",
        "写出探究{name}的步骤，与另一组交换，并严格按对方的步骤操作。",
    ),
    "inquiry-4": (
        "Use {name} to give a second explanation of your results so far, and say how to tell the two apart.",
        "用{name}对目前的结果给出另一种解释，并说明怎样区分两种解释。",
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
    "making-3": (
        "Make a quick version in paper or card that shows {name} at work, and test it against one requirement.",
        "用纸或卡片快速做一个体现{name}的版本，对照一条设计要求进行测试。",
    ),
    "making-4": (
        "Find a product that relies on {name}, and note one idea to borrow and one to avoid.",
        "找一件依赖{name}的产品，记下一个可借鉴之处和一个应避免之处。",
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
    "culture-3": (
        "Compare two accounts of {name}, and debate in the group why they differ.",
        "比较关于{name}的两种说法，在组内辩论它们为何不同。",
    ),
    "culture-4": (
        "Write a letter that explains {name} to someone who lived two hundred years ago.",
        "写一封信，向两百年前的人解释{name}。",
    ),
}
