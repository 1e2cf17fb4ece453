"""What names alone can tell: one name spelt two ways, an abbreviation, or near names that differ in meaning."""

import re
import unicodedata
from functools import lru_cache

from pathloom.engine.extraction.language import STOP_WORDS, has_chinese, singular, term_key

_PART = re.compile(r"[\u3400-\u9fff]|[^\W_\u3400-\u9fff]+")
_QUALIFIED = re.compile(r"(.*\S)(?: \(([^()]+)\)|\s*（([^（）]+)）|(?<=[\u3400-\u9fff])\(([^()]+)\))")
_BRITISH = [
    (re.compile(british), american)
    for british, american in [
        (r"(?<=\w{3})([iy])s(?=(?:e|ed|er|ing|ation|ational|able)$)", r"\1z"),
        (r"(?<=\w{3})our(?=(?:al|ed|ing|hood|ism|able)?$)", "or"),
        (r"(?<=\w{2}[tb])re$", "er"),
        (r"(?<=\w{3})ogue$", "og"),
        (r"(?<=\w{3}e)ll(?=(?:ed|ing|er)$)", "l"),
        (r"(?<=gram)me$", ""),
        (r"(?<=^lic|^def|^off)ence$", "ense"),
        (r"sulph", "sulf"),
        (r"[ao]e(?=m[oiae]|str|soph|tal|tus|dia|ces|olog)", "e"),
        (r"(?<=^pal)aeo", "eo"),
        (r"^aluminium$", "aluminum"),
        (r"^caesium$", "cesium"),
    ]
]
_NUMBERS = {
    word: number
    for number, words in enumerate(
        ["i one first 一", "ii two second 二", "iii three third 三", "iv four fourth 四", "v five fifth 五"], 1
    )
    for word in [str(number), *words.split()]
}
_NEGATIONS = ("non", "un", "in", "im", "ir", "il", "dis", "anti", "de", "a", "an", "ab", "not", "semi", *"非无不反逆半")
_OPPOSITES = [
    pair.split(":")
    for pair in """positive:negative strong:weak internal:external primary:secondary gross:net without:with high:low
    upper:lower left:right long:short max:min micro:macro homo:hetero hyper:hypo endo:exo inter:intra over:under
    input:output mono:poly uni:multi philic:phobic mitosis:meiosis acid:base qualitative:quantitative fixed:variable
    有:无 正:负 强:弱 内:外 上:下 大:小 高:低 前:后 左:右 单:多 入:出 阳:阴 酸:碱 显:隐""".split()  # noqa: SIM905
]


@lru_cache(maxsize=50_000)
def name_key(name: str) -> str:
    """The same for "Fertilisation" and "fertilizations", but not for "statistic" and "statistics", or Na and Na+."""
    plain = unicodedata.normalize("NFKD", name)
    plain = re.sub(r"(?<=[A-Z]{2})s\b|[\u0300-\u036f]|^(?:[Tt]he) ", "", plain).strip()
    key = term_key(re.sub(r"[A-Za-z]+", lambda word: _american(word[0].lower()), plain))
    if not key or re.search(r"[$|=<>^]", name):
        return "".join(name.split())
    return key + ("s" if plain.lower().endswith("ics") else plain[-1] if plain[-1] in "+−*′" else "")


def words_of(name: str) -> list[str]:
    """Singular, in lower case and American spelling. Each Chinese character counts as one."""
    return [singular(_american(word.lower())) for word in _PART.findall(re.sub(r"['’]s\b", "", name))]


def split_qualifier(title: str) -> tuple[str, str]:
    """ "Cell (biology)" is "Cell" and "biology"."""
    found = _QUALIFIED.fullmatch(title.strip())
    return (found[1], found[2] or found[3] or found[4]) if found else (title.strip(), "")


def is_abbreviation(name: str) -> bool:
    """Symbols such as "Z" and "Ka" count."""
    if has_chinese(name) or not re.fullmatch(r"[\w&./-]{1,8}", name):
        return False
    return len(name) < 3 or (sum(map(str.isupper, name)) >= 2 and sum(map(str.islower, name)) <= 2)


def initials_of(name: str) -> set[str]:
    """With and without the small words, as in FOMO and CSR."""
    words = [] if has_chinese(name) else words_of(name)
    both = (words, [word for word in words if word not in STOP_WORDS])
    return {"".join(word[0] for word in each) for each in both if len(each) > 1}


def share_a_word(first: str, second: str) -> bool:
    """Each has a word of its own too, as "frost wedging" and "ice wedging" do."""
    ones, others = set(words_of(first)), set(words_of(second))
    return bool(ones & others and ones - others and others - ones)


def as_title(name: str) -> str:
    """With a capital, unless its case has a meaning, as in pH, mRNA, p-value and Greek letters."""
    name = " ".join(name.split())
    first = re.match(r"[A-Za-zà-ÿ0-9]*", name)
    word = first[0] if first else ""
    if word.islower() and word.isalpha() and (len(word) > 1 or name.startswith(("e-", "a "))):
        return name[0].upper() + name[1:]
    return name


def contrast(first: str, second: str) -> bool:
    """Whether near names mark a difference: by a number or letter, a negation, or a pair of opposites."""
    if is_abbreviation(first) or is_abbreviation(second) or has_chinese(first) != has_chinese(second):
        return False
    ones, others = ([str(_NUMBERS.get(word, word)) for word in words_of(name)] for name in (first, second))
    one, other = "".join(ones), "".join(others)
    if one == other:
        return False
    if all(word.isdigit() or (len(word) == 1 and word.isascii()) for word in set(ones) ^ set(others)):
        return set(ones) != set(others)
    for words, plain in ((ones, other), (others, one)):
        whole = "".join(words)
        if any(left in whole and whole.replace(left, right) == plain for left, right in _OPPOSITES):
            return True
        for place in range(len(words)):
            before, rest = "".join(words[:place]), "".join(words[place:])
            if any(rest.startswith(each) and before + rest[len(each) :] == plain for each in _NEGATIONS):
                return True
    return False


@lru_cache(maxsize=50_000)
def _american(word: str) -> str:
    """It need not be a real word, so long as both spellings give the same."""
    spelt = singular(word)
    for british, american in _BRITISH:
        spelt = british.sub(american, spelt)
    return spelt
