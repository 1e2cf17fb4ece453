"""What a game sends and gets. The descriptions are its reference manual."""

from datetime import datetime

from pydantic import BaseModel, Field

MOST_TRIES = 1_000


class Refused(Exception):
    """A request that stores nothing, and why."""

    def __init__(self, status: int, field: str | None, cause: str) -> None:
        super().__init__(f"{field}: {cause}" if field else cause)
        self.status, self.field = status, field


class Result(BaseModel):
    tid: str = Field(description="The key of one of the course's practice tasks.")
    correct: float = Field(description="True or False, 1 or 0, or a score in between.")
    attempts: int = Field(1, description="Tries at the task, this one included: from 1, and 1 unless given.")
    help: bool = Field(False, description="True or False, or how often she asked for help.")


class Fields(Result):
    sid: str = Field("", description="The student's username. A class's token needs it, and a player's does not.")
    token: str = Field("", description="Or the header “Authorization: Bearer TOKEN”.")
    idempotency_key: str = Field(
        "", description="New for each answer, and the same when it is sent again. Or the header “Idempotency-Key”."
    )


class Advice(BaseModel):
    weak: list[str] = Field(description="The keys of her weak concepts, the weakest first.")
    next_task: str | None = Field(description="The tutor's choice, as a tid. Null while no open concept has a task.")
    next_diff: float | None = Field(description="The predicted chance that she gets that task right, from 0 to 1.")
    next_level: int | None = Field(description="That task's level, 1 to 3.")
    next_concept: str | None = Field(description="The key of the concept that it was chosen for.")
    finished: bool = Field(description="She has been through all that is open, so the next task is only revision.")
    concept: str | None = Field(
        description="The weakest concept of the task that she answered or, before an answer, of the next task."
    )
    mastery: float | None = Field(description="The chance that she has mastered that concept.")
    band: str = Field(description="low, mid or high by the class's thresholds, or start while answers are few.")
    message: str = Field(description="The class's message for that band, as plain text.")


class Pulse(BaseModel):
    ok: bool
    time: datetime
    class_name: str | None = Field(description="Null without a token.")
    sid: str | None = Field(description="The player's username. Null for a class's token.")
