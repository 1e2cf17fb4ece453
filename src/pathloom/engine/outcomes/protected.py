"""Gender, age and origin, known by their columns' names. They audit a model's errors and are never its features."""

import re
import unicodedata
from collections.abc import Collection
from enum import StrEnum

from pathloom.engine.surveys.dataset import Dataset, Variable


class Trait(StrEnum):
    GENDER = "gender"
    AGE = "age"
    ORIGIN = "origin"


# Origin comes before age, so that a place of birth is not taken for a date of birth.
_WORDS = {
    Trait.GENDER: r"genders?|sex|sexe|sexo|g[eé]nero|geschlecht|(is)?(fe)?male|woman|women|pronouns?"
    r"|(student|user)(gender|sex)|(gender|sex)(code|id|identity)",
    Trait.ORIGIN: r"na[tc]ionality|nationalities|nacionalidade?|nation|citizen(ship)?|ethnic(ity|group)?|race|racial"
    r"|caste|origin|(home|birth)?country|region|province|hometown|birthplace|placeofbirth|countryofbirth|domicile"
    r"|hukou|(im)?migra(nt|tion)|foreigner|indigenous|hispanic|native (language|speaker)|mother tongue|first language"
    r"|(place|city|town|state) of birth|birth (place|city|town|state)|^(is )?(international|foreign|overseas)$"
    r"|(international|foreign|overseas) (student|status)",
    Trait.AGE: r"aged?|(student|user)age|age(band|group|range|years|at[a-z]+)|dob|yob|born|years old|edad|idade"
    r"|(dateof|yearof)?birth(day|date|year)?|mature student",
}
_CHINESE = {  # written without spaces, so found anywhere in a name
    Trait.GENDER: "性[别別]|男女|是否[男女]|^[男女][生性]?$",
    Trait.ORIGIN: "民族|[种種]族|族裔|[国國]籍|[国國][别別]|^[国國]家(地区)?$|籍[贯貫]|生源"
    "|[户戶][籍口]|出生[地国國]|来源地|家乡|省份|^地区$|留学生|国际学?生|母语",
    Trait.AGE: "年[龄齡纪紀]|[岁歲][数數]|周岁|出生|生日",
}
_PATTERNS = {trait: re.compile(rf"\b({words})\b|{_CHINESE[trait]}") for trait, words in _WORDS.items()}
_PAIRS = ({"male", "female"}, {"man", "woman"}, {"男", "女"})  # tell gender under any name
_WORD = re.compile(r"[A-Z]+(?![a-zà-ÿ])|[A-Z]?[a-zà-ÿ]+|[^\W\d_A-Za-z]+")


def words_of(name: str) -> str:
    """`AgeBand`, `age_band` and `Age band (2)` all give `age band`."""
    return " ".join(_WORD.findall(unicodedata.normalize("NFKC", name))).lower()


def trait_of(name: str) -> Trait | None:
    spellings = words_of(name), words_of(name.lower())
    return next((trait for trait, pattern in _PATTERNS.items() if any(map(pattern.search, spellings))), None)


def is_protected(name: str) -> bool:
    return trait_of(name) is not None


def _names_genders(variable: Variable) -> bool:
    return not variable.is_numeric and any(
        pair <= {each.casefold() for each in set(variable.values)} for pair in _PAIRS
    )


def split_protected(table: Dataset, also: Collection[str] = ()) -> tuple[Dataset, Dataset]:
    """The columns that may be features, and those that may only audit. `also` names more of the latter."""
    audit = tuple(
        each for each in table.variables if each.name in also or is_protected(each.name) or _names_genders(each)
    )
    return Dataset(tuple(each for each in table.variables if each not in audit), table.notes), Dataset(audit)
