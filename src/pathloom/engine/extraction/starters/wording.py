"""What starters say. It is course content, so its language follows the teacher's text and not the site's locale."""

from pathloom.engine.course import Passage
from pathloom.engine.extraction.language import CHINESE
from pathloom.engine.extraction.quoting import as_line

BLANK = "\\_\\_\\_\\_\\_"

_PHRASES = {
    "pair": ("**{name}:** {text}", "**{name}**：{text}"),
    "comma": (", ", "、"),
    "aliases": ("Also called: {names}.", "又称：{names}。"),
    "notes": ("**Speaker's notes:** {text}", "**讲稿备注**：{text}"),
    "slide-picture": ("Slide {page}: {title}. Its text stands above.", "第 {page} 张幻灯片：{title}。其文字见上文。"),
    "figure": ("A figure from {place}", "插图，出自{place}"),
    "more": ("Further passages", "更多原文"),
    "related": ("Related ideas", "相关概念"),
    "kind-of": ("“{head}” is a kind of “{tail}”.", "“{head}”是“{tail}”的一种。"),
    "part-of": ("“{head}” is part of “{tail}”.", "“{head}”是“{tail}”的组成部分。"),
    "file": ("{file}", "《{file}》"),
    "slide": ("{file}, slide {page}", "《{file}》第 {page} 张幻灯片"),
    "page": ("{file}, page {page}", "《{file}》第 {page} 页"),
    "time": ("{file}, at {time}", "《{file}》{time} 处"),
    "section": ("{file}, “{heading}”", "《{file}》“{heading}”"),
    "source": ("Source: {place}.", "出处：{place}。"),
    "topic": ("Topic: {topic}.", "主题：{topic}。"),
    "ask-term": ("Which term fits this description?", "下面描述的是哪个概念？"),
    "ask-typed": ("Type the term that fits this description.", "请写出下面描述的概念的名称。"),
    "ask-meaning": ("Which of these describes “{name}”?", "下列哪一项描述的是“{name}”？"),
    "ask-cloze": ("Complete this statement from the lesson.", "选择合适的概念，补全课程中的这句话。"),
    "ask-passage": ("Which term does this passage from the lesson leave out?", "课程中的这段话空缺的是哪个概念？"),
    "ask-about": ("Which of these does the lesson say of “{name}”?", "下列哪句话的空缺处是“{name}”？"),
    "ask-fill": ("Match each term with the statement that it completes.", "把每个概念与空缺它的那句话配对。"),
    "ask-detail": ("Complete this point that the lesson makes about “{name}”.", "补全课程中关于“{name}”的这条要点。"),
    "ask-point": ("Which of these does the lesson list under “{head}”?", "下列哪一项是课程在“{head}”之下列出的？"),
    "ask-points": (
        "Which two of these does the lesson list under “{head}”?",
        "下列哪两项是课程在“{head}”之下列出的？",
    ),
    "ask-owner": ("The lesson makes these points about which term?", "课程中的这些要点说的是哪个概念？"),
    "ask-match": ("Match each term with its description.", "把每个概念与它的描述配对。"),
    "ask-kind-of": ("“{name}” is a kind of which of these?", "“{name}”是下列哪一项的一种？"),
    "ask-part-of": ("“{name}” is part of which of these?", "“{name}”是下列哪一项的组成部分？"),
    "ask-has-kind-of": ("Which of these is a kind of “{name}”?", "下列哪一项是“{name}”的一种？"),
    "ask-has-part-of": ("Which of these is part of “{name}”?", "下列哪一项是“{name}”的组成部分？"),
    "ask-order": ("Put these in order, from first to last: “{head}”.", "请把“{head}”的各项按先后顺序排列。"),
    "ask-after": ("In “{head}”, what comes right after “{name}”?", "在“{head}”中，紧接在“{name}”之后的是哪一项？"),
    "ask-before": ("In “{head}”, what comes right before “{name}”?", "在“{head}”中，“{name}”的前一项是什么？"),
    "ask-cell": (
        "In the lesson's table, what does “{name}” have for “{aspect}”?",
        "在课程的表格中，“{name}”的“{aspect}”一栏是什么？",
    ),
    "ask-column": (
        "Match each with what the lesson's table gives for “{aspect}”.",
        "根据课程的表格，把各项与它的“{aspect}”配对。",
    ),
    "ask-row": ("In the lesson's table, which one has all of these?", "在课程的表格中，哪一项符合下列各条？"),
    "has": ("For “{name}”, the table has {text}", "表格中“{name}”的内容是 {text}"),
    "is": ("“{name}” means: {text}", "“{name}”指的是：{text}"),
    "describes": ("That describes “{name}”.", "这描述的是“{name}”。"),
    "is-under": ("That is listed under “{head}”.", "这是“{head}”之下的内容。"),
    "is-elsewhere": ("“{name}” is another idea: see {place}.", "“{name}”是另一个概念，见{place}。"),
    "is-other": ("“{name}” is another idea.", "“{name}”是另一个概念。"),
    "is-cell": ("That is what the table gives for “{name}”.", "这是表格中“{name}”的内容。"),
    "is-step": ("That is number {number} of {count}.", "这是 {count} 项中的第 {number} 项。"),
    "try-again": ("Not quite. Compare your answer with the lesson.", "还不对。请对照课程内容再想一想。"),
    "hint-place": ("The lesson has it, from {place}.", "答案就在课程内容里，见{place}。"),
    "hint-lesson": ("Read the start of the lesson again.", "请重读课程内容的开头。"),
    "hint-not": ("You can rule out “{text}”.", "可以排除“{text}”。"),
    "hint-first": ("The first is “{text}”.", "第一项是“{text}”。"),
    "hint-pair": ("“{name}” goes with “{text}”.", "“{name}”对应“{text}”。"),
    "hint-start": ("It starts with “{start}”, and has {count} letters.", "它以“{start}”开头，共 {count} 个字。"),
    "answer": ("The answer is “{text}”.", "答案是“{text}”。"),
    "lists": ("Under “{head}”, the lesson lists:", "课程在“{head}”之下列出了："),
}


class Wording:
    def __init__(self, language: str, slide_files: frozenset[str]) -> None:
        self._column = int(language == CHINESE)
        self._slide_files = slide_files

    def __call__(self, phrase: str, /, **texts: object) -> str:
        """Markdown, from plain texts."""
        return self.around(phrase, **{name: as_line(str(text)) for name, text in texts.items()})

    def around(self, phrase: str, /, **texts: object) -> str:
        """The texts go in as they are."""
        return _PHRASES[phrase][self._column].format(**texts)

    def place(self, passage: Passage) -> str:
        """Plain text that tells where a passage stands."""
        if passage.page:
            phrase = "slide" if passage.source in self._slide_files else "page"
            return self.around(phrase, file=passage.source, page=passage.page)
        if passage.seconds is not None:
            return self.around("time", file=passage.source, time=f"{passage.seconds // 60}:{passage.seconds % 60:02}")
        return self.around("section" if passage.heading else "file", file=passage.source, heading=passage.heading)

    def source(self, passage: Passage) -> str:
        return self("source", place=self.place(passage)) if passage.source else ""
