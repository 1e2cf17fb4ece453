"""Moodle calls every quiz's first question "Q. 1", so only the quiz's name tells two exports apart."""

import re

from pathloom.formats.tables.cells import clean_text

MAX_QUIZ_LENGTH = 80
QUIZ_JOINER = ": "
# What Moodle, a browser's second download and the file's type add to the name.
_ENDINGS = re.compile(r"(-(grades|成绩|Bewertungen?))?( ?\(\d+\))?(\.(csv|tsv|txt|xlsx))?(\.gz)?$", re.IGNORECASE)


def quiz_name(file: str) -> str:
    """A long name keeps its end, since Moodle starts it with the course's."""
    return (_ENDINGS.sub("", clean_text(file)) or file)[-MAX_QUIZ_LENGTH:].strip()


def question_name(quiz: str, question: str) -> str:
    return f"{quiz}{QUIZ_JOINER}{question}" if quiz else question
