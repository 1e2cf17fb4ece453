"""The wordings with which authors introduce a term. A cue has one name in both languages, and so one weight.

A pattern in `BEFORE` ends where a term starts, and one in `AFTER` starts where a term ends. They are matched in a
chapter's text with one sentence on each line.
"""

import re

from pathloom.engine.extraction.language import CHINESE, ENGLISH

_THE = r"""(?:(?:an?|the|its|their) )?["“‘]?"""
# What may stand between a term and its verb: an abbreviation, another name.
ASIDE = (
    r"""["”’]?(?: \([^()\n]{1,70}\))?"""
    r"(?:,? (?:also|sometimes|often|or|commonly|for example|on the other hand|however|by contrast)\b[^,.\n]{0,60},)?"
)
# A search is several times quicker where it can tell by the first character that nothing starts there.
_GAP = r"""(?=[ ,"”’])"""
_BRACKET = r" \([^()\n]{1,70}\)"
ASIDE_ZH = r"[”’」]?(?:[（(][^（）()\n]{1,70}[）)])?(?:，?[又也亦简俗](?:称为|叫做|称|叫)[^，。\n]{1,12}(?=，))?"
_OFTEN = r"(?:(?:also|often|simply|generally|usually|typically|commonly|essentially|sometimes|then|thus) )?"

CALLED = (
    r"\b(?:called|known (?:\w+ly )?as|referred to (?:\w+ly )?as|termed|dubbed|refers? to (?:\w+ ){0,4}as"
    r"|(?:we|they|\w+ists|\w+ers) (?:\w+ )?call(?: (?:this|these|it|them|that))?|calls? (?:this|these|it|them))"
    rf" (?:simply )?{_THE}"
)
MEANS = (
    rf" {_OFTEN}(?:refers? to"
    rf"|(?:is|are|can be|may be) {_OFTEN}(?:defined|(?:described|thought of)(?= as (?:an?|the) )) as"
    r"|means|denotes?|stands for|states that|holds that|is (?:a|the) term (?:for|used to \w+))\b"
)
IS_A = (
    rf"(?: (?:is|are) {_OFTEN}(?=(?:an?|the|any|one|someone|anyone|something|anything|when|where|those|what|how)\b)"
    r"| (?:was|were) (?=(?:an?|the) (?:[\w-]+ ){1,3}(?:that|who|in which|of) ))"
)
FILLERS = r"(?:(?:okay|alright|right|so|now|and|um|uh) )*"  # with which a spoken sentence starts
DOES = (
    rf" {_OFTEN}(?:(?:occurs?|happens?|exists?|arises?|results?) (?:when|where|if|in|from)|involves?|entails?"
    r"|describes?|consists? of|comprises?|measures?|represents?|encompass(?:es)?|focus(?:es)? on|(?:is|are) used to)\b"
)
CALLED_ZH = r"(?:称之为|称为|称作|称做|叫做|叫作|简称为?|也称|又称|又叫|统称为?|俗称|被看作|定义为|叫)[“‘「]?"
MEANS_ZH = r"，?(?:是指|指的是|就是指|的定义是|被?定义为|的意思是|的含义是|意味着|表示的是|指(?!数|标|定|出|令|导))"
IS_A_ZH = r"，?(?:就|则|也|通常|本质上)?是(?!否)"
DOES_ZH = r"(?:通常|可以|可)?(?:表示|描述|衡量|度量|用于|用来|包括|包含|涉及|由)"


def _compiled(**patterns: str) -> dict[str, re.Pattern[str]]:
    return {name: re.compile(pattern, re.MULTILINE) for name, pattern in patterns.items()}


BEFORE = {
    ENGLISH: _compiled(
        called=CALLED,
        word=rf"\b(?:[Tt]erms?|word|concept(?: of)?|notion of|idea of|[Dd]efines?|definition of|meant by) {_THE}",
        start=rf"^{FILLERS}(?=\w)",
        start_a=rf"^{FILLERS}[Aa]n? ",
        start_the=rf"^{FILLERS}[Tt]he ",
        clause=r"(?:^[^,\n]{2,45},|;|\b(?:whereas|while|but)) (?:(?:an?|the) )?",
        a=r"[Aa](?<!\w.)n? ",
        the=r"[Tt](?<!\w.)he ",
        being=r"\b(?:is|are|as) (?:(?:an?|the) )?",
        this_is=rf"^(?:This|These|That|Another|One|The \w+) (?:[\w-]+ ){{0,6}}(?:is|are) {_THE}",
        other_name=rf"(?:,|\() ?or {_THE}",
        colon=rf"(?:: |—| – ){_THE}",
        bracket=r"\(",
        quote=r"[“‘]|(?<!\S)\"",
        listed=r", (?:and |or )?",
        verb=r"\b(?:to|can|will|may|must|should|could|would|might|you|we|they|who|not) ",
        pointer=r"\b(?:[Tt]his|[Tt]hese|[Tt]heir|[Yy]our|[Hh]is|[Hh]er|[Oo]ur|[Ss]ome|[Mm]any|[Oo]ther|more|most) ",
    ),
    CHINESE: _compiled(
        called=CALLED_ZH + r"(?:[^，。；：的\n]{1,10}的)?",
        word=r"(?:所谓的?|术语|定义了?|概念[：—]*|引入了?|提出了|介绍)[“‘「]?",
        start=r"^(?=\w)",
        start_a=r"^(?:一个|一种|每个)",
        clause=r"(?:^[^，\n]{2,20}，|；)而?",
        a=r"一[个种类组]",
        the=r"的",
        being=r"[是为]",
        this_is=r"(?:这就?是|就是|[，（]即)(?:[^，。；：的\n]{1,10}的)?",
        other_name=r"[，（]?或者?",
        colon=r"：|——|--",
        bracket=r"（",
        quote=r"[“‘「]",
        listed=r"、|和",
        verb=r"我们|可以|需要|能够|来|将|要|会|地",
        pointer=r"这[个些种一]|该|其他|某[个些]",
    ),
}
AFTER = {
    ENGLISH: _compiled(
        means=_GAP + ASIDE + MEANS,
        is_a=_GAP + ASIDE + IS_A,
        be=_GAP + ASIDE + r" (?:is|are) ",
        does=_GAP + ASIDE + DOES,
        apposition=rf"(?:, |—|{_BRACKET}(?:, |—))(?:an?|the|those|meaning|that is|defined as)\b",
        which=rf"(?:,|—|{_BRACKET}[,—]) ?(?:which|in which|where|whereby|who)\b",
        other_name=r"(?:,| \() ?(?:or|(?:also|sometimes|often) (?:called|known|referred))\b",
        colon=rf"(?::|—| [–=|-]|{_BRACKET}(?::|—| [–=|-])) ?(?=\w)",
        bracket=r" \((?!\[ref|credit)",
        short=r" \([A-Z][A-Za-z&]{0,5}[A-Z]s?\)",
        quote=r"[,.]?[”’\"](?!\w)",
        end=r"[.”\"]*$",
        listed=r",| (?:and|or) ",
        of=r" of ",
        verb=r" (?:an?|the|their|your|its|his|her|them|it|this|these|you|how)\b",
        owner=r"['’]s\b",
    ),
    CHINESE: _compiled(
        means=ASIDE_ZH + MEANS_ZH,
        is_a=ASIDE_ZH + IS_A_ZH,
        be=ASIDE_ZH + "[是为]",
        does=ASIDE_ZH + DOES_ZH,
        apposition=ASIDE_ZH + r"(?:，即|——|，也就是)",
        which=ASIDE_ZH + r"，[它其]",
        other_name=r"[，（]?(?:或|也称|又称|也叫|又叫|简称|有时也)",
        colon=ASIDE_ZH + r"(?:[：:]| \| ) ?(?=\w)",
        bracket=r"[（(]",
        short=r" ?[（(][A-Za-z][A-Za-z ,，-]{1,60}[）)]",
        quote=r"[”’」]",
        end=r"[。”）]*$",
        listed=r"、|和|，",
        of=r"的",
        verb=r"了|着|一[个种些下]|这[个些种]|到",
    ),
}
