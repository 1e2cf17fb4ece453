"""What a theme says to students, in English and Chinese. The wordings are model-written.

A goal's numbered tasks are only for a topic that suits it. The bridge, linked and plain ones must suit any topic.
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
    "study": ("Study the lesson on {name}.", "学习{name}一课。"),
    "quote": ("Start from this: “{text}”", "从这句话出发：“{text}”"),
    "subjects": ("each subject", "各学科"),
    "do": ("Do the activity “{title}”.", "完成活动《{title}》。"),
    "use": ("Go through “{title}”.", "学习资料《{title}》。"),
    "watch": ("Watch “{title}”.", "观看《{title}》。"),
    "finish": (
        "Finish what your group hands in, check that it answers the driving question, and present it to the class.",
        "完成小组的成果，检查它是否回答了驱动问题，再向全班展示。",
    ),
    "bridge-1": (
        "Find one example in which {name} and {other} meet, and say what each subject adds.",
        "找一个{name}与{other}交汇的例子，说明每门学科的贡献。",
    ),
    "bridge-2": (
        "Split the group: half prepare to explain {name}, and half {other}. Teach each other; draw how they meet.",
        "小组分成两半，分别准备{name}和{other}，互相讲解，再画出两者的交汇点。",
    ),
    "linked-1": (
        "Add {name} to the group's concept map, and label the arrow to {other} with an example.",
        "把{name}加入小组的概念图，并在指向{other}的箭头上写一个例子。",
    ),
    "linked-2": (
        "In pairs, each explain the link between {name} and {other}, then agree on one sentence for your notes.",
        "两人一组，各自解释{name}与{other}的联系，再商定一句话记下来。",
    ),
    "plain-1": (
        "Explain {name} in your own words, with one example, and note how that could help your project.",
        "用自己的话和一个例子解释{name}，并记下这对项目有什么帮助。",
    ),
    "plain-2": (
        "Each write two questions on {name}, swap them, and check the answers against the material.",
        "每人就{name}出两道题，交换作答，再对照材料核对。",
    ),
    "plain-3": (
        "Sum up {name} in a labelled sketch or three sentences, and compare yours with another group's.",
        "用一幅带标注的草图或三句话概括{name}，再与另一组比较。",
    ),
    "plain-4": (
        "List the three things about {name} that matter most to your project, and one that is still unclear.",
        "列出关于{name}对项目最重要的三点，以及仍不清楚的一点。",
    ),
    "overview-product": (
        "A poster and a five-minute talk that answer the driving question with evidence from {subjects}.",
        "一张海报和五分钟的汇报，用{subjects}的证据回答驱动问题。",
    ),
    "overview-open": (
        "First write down what you already believe about {keyword}, and three things that you want to find out.",
        "先写下你们对{keyword}已有的看法，以及想弄清的三个问题。",
    ),
    "modelling-product": (
        "A model in a spreadsheet, with its assumptions, one prediction about {keyword}, and a check against data.",
        "一个电子表格模型，写明假设、一项关于{keyword}的预测，以及与数据的对照。",
    ),
    "modelling-open": (
        "First choose one quantity to do with {keyword} that your model will predict.",
        "先选定一个与{keyword}有关的量，作为模型要预测的对象。",
    ),
    "modelling-1": (
        "Take an example with numbers from the material on {name}. Change one number, and record what follows.",
        "从{name}的材料中选一个有数字的例子，改变一个数，记录结果的变化。",
    ),
    "modelling-2": (
        "Make up a problem on {name} with numbers from your project, solve it, and have another group check it.",
        "用项目中的数字编一道关于{name}的题，解出来，再请另一组检查。",
    ),
    "modelling-3": (
        "Show one example of {name} as a table or a graph, and write down what it assumes.",
        "用表格或图像表示{name}的一个例子，并写下其中的假设。",
    ),
    "inquiry-product": (
        "A report of your investigation into {keyword}: hypothesis, method, results and sources of error.",
        "一份关于{keyword}的探究报告：假设、方法、结果和误差来源。",
    ),
    "inquiry-open": (
        "First agree on one question to do with {keyword} that you could test, and write down what you expect.",
        "先商定一个与{keyword}有关、可以检验的问题，并写下你们的预期。",
    ),
    "inquiry-1": (
        "Find an observation or experiment in the material on {name}. Log what was done and what it showed.",
        "在{name}的材料中找一项观察或实验，记下做了什么、说明了什么。",
    ),
    "inquiry-2": (
        "Make one prediction from what you now know about {name}, and say what result would refute it.",
        "根据对{name}的了解作出一项预测，说明什么结果会推翻它。",
    ),
    "inquiry-3": (
        "Choose one claim about {name}, and plan a fair test of it: what you change, measure and hold fixed.",
        "选一个关于{name}的说法，设计实验来检验：改变什么、测量什么、保持什么不变。",
    ),
    "making-product": (
        "A tested prototype for a need to do with {keyword}, with a log of your design decisions.",
        "一个经过测试的原型，解决与{keyword}有关的需求，并附设计决策记录。",
    ),
    "making-open": (
        "First name a user, and a need to do with {keyword} that your prototype will meet.",
        "先确定一位用户，以及原型要解决的一项与{keyword}有关的需求。",
    ),
    "making-1": (
        "Sketch two ways in which your prototype could use what you know about {name}, and choose one.",
        "画出两个运用{name}知识的原型方案，选定一个。",
    ),
    "making-2": (
        "Make a model in paper or card that explains {name}, have another group try it, and change one thing.",
        "用纸或卡片做一个解释{name}的模型，请另一组试用，再改进一处。",
    ),
    "making-3": (
        "Check your design against what you now know about {name}, and log one change.",
        "用关于{name}的知识检查设计，记下一处修改。",
    ),
    "culture-product": (
        "A small exhibition or an illustrated essay on how people have understood {keyword}, with its sources.",
        "一个小型展览或一篇图文并茂的文章，讲述人们如何认识{keyword}，并注明出处。",
    ),
    "culture-open": (
        "First collect one story or memory to do with {keyword} from each member of the group.",
        "先请每位组员讲一个与{keyword}有关的故事或回忆。",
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
        "Find two accounts of {name}, and discuss where they agree and where they differ.",
        "找出关于{name}的两种说法，讨论它们的异同。",
    ),
}
