"""What the API takes and gives. The descriptions are its reference manual."""

from datetime import datetime
from decimal import Decimal
from typing import Annotated, Any
from uuid import UUID

from pydantic import BaseModel, ConfigDict, Field, ValidationError, ValidatorFunctionWrapHandler, field_validator

from pathloom.engine.course import TaskKind
from pathloom.engine.diagnosis.mastery import State
from pathloom.web.courses.api import Submitted

_Few = Field(max_length=1_000)


class Error(BaseModel):
    detail: str = Field(description="What is wrong, in words.")


class Me(BaseModel):
    id: int = Field(description="Her id in this class.")
    name: str
    role: str = Field(description="teacher, assistant or student.")
    class_id: int
    class_name: str
    scopes: list[str] = Field(description="Those of the token's scopes that her role allows now.")


class Window(BaseModel):
    section: str | None = Field(None, max_length=150, description="Only the students of the section with this name.")
    offset: int = Field(0, ge=0, le=1_000_000, description="How many students to skip.")
    limit: int = Field(100, ge=1, le=500, description="At most this many students: 1 to 500, and 100 unless given.")


class Student(BaseModel):
    id: int
    name: str
    username: str | None = Field(description="Null for a student who cannot sign in, such as one made by a log.")
    section: str | None


class _Page(BaseModel):
    count: int = Field(description="Students on all pages.")
    next_offset: int | None = Field(description="The offset of the next page, or null on the last.")


class Students(_Page):
    students: list[Student]


class Concept(BaseModel):
    key: str
    title: str


class Reading(Concept):
    mastery: float = Field(description="The chance that she has mastered it, from 0 to 1.")
    answers: int
    state: State = Field(description="With unseen and starting there is not enough evidence to judge.")
    complete: bool = Field(description="She has completed its practice. Unlike mastery, this never fades.")


class Mastery(BaseModel):
    as_of: datetime
    concepts: list[Reading]
    units: list[Reading]


class StudentMastery(Student):
    mastery: list[float] = Field(description="This and the next two lists are in the order of the concepts.")
    answers: list[int]
    states: list[State]


class ClassMastery(_Page):
    as_of: datetime
    concepts: list[Concept]
    students: list[StudentMastery]


class Option(BaseModel):
    token: str = Field(description="Stands for the option in an answer, and only for this serving of the task.")
    html: str


class Hints(BaseModel):
    hints: list[str] = Field(description="Those that she has taken, as HTML.")
    hints_left: int


class Task(Hints):
    id: UUID = Field(description="Of this serving of the task to this student.")
    kind: TaskKind
    level: int = Field(description="1 to 3.")
    concept: Concept
    why: str = Field(description="Why the tutor chose it, in words for the student.")
    lesson: str | None = Field(description="The concept's lesson as HTML, when the tutor suggests reviewing it.")
    prompt: str = Field(description="Sanitised HTML, with formulas as MathML and images as data URLs.")
    unit: str = Field(description="Of a numeric answer.")
    options: list[Option] = Field(description="The choices, the steps to order, or the items to match.")
    matches: list[Option] = Field(description="What the items of a matching task can be matched with.")
    attempt: int = Field(description="The number of her next try.")
    chance: float = Field(description="Of full marks if she met it afresh now, by the model that serves the class.")


class NextTask(BaseModel):
    task: Task | None = Field(description="Null when there is nothing to practise now.")


class _Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", allow_inf_nan=False)


class HintRequest(_Body):
    number: int = Field(ge=1, le=1_000, description="Which hint, from 1. Asking for the same one again costs nothing.")


class Try(_Body):
    attempt: int = Field(ge=1, le=1_000, description="The try's number, from 1. The same try sent again counts once.")
    answer: str | float | Annotated[list[str], _Few] | Annotated[dict[str, str], _Few] | None = Field(
        description="single: a token. multiple: a list of tokens. ordering: every token, in order. "
        "matching: each item's token with its match's. numeric: a number or text. text: text. "
        "Null is “I don't know”, and ends the task."
    )

    @field_validator("answer", mode="wrap")
    @classmethod
    def _one_message(cls, value: Any, validate: ValidatorFunctionWrapHandler) -> Any:
        try:
            return validate(value)
        except ValidationError:  # it would list every form that the value is not
            raise ValueError("give text, a finite number, a list or an object of tokens, or null") from None

    def submitted(self) -> Submitted | None:
        if isinstance(self.answer, float):
            return format(Decimal(repr(self.answer)).normalize(), "f")
        return self.answer


class Result(BaseModel):
    attempt: int = Field(description="The number of her latest try, which this describes.")
    score: float = Field(description="From 0 to 1.")
    right: bool
    over: bool = Field(description="If not, she has another try.")
    feedback: list[str] = Field(description="HTML.")
    right_answer: str | None = Field(description="HTML. Null until the task is over.")
    solution: str | None = Field(description="HTML. Null until the task is over.")
    concept: Reading | None = Field(description="Where she now stands. Null if the concept has left the course.")
