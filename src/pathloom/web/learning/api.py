"""What other apps use of the log and of mastery."""

from pathloom.web.learning.answering import (
    TRIES,
    Outcome,
    explain,
    hints_allowed,
    question_of,
    submit_answer,
    take_hint,
)
from pathloom.web.learning.batches import (
    Batched,
    Pace,
    discard_batch,
    hold_batches,
    logged_marks,
    new_batch,
    show_batch,
    write_batch,
)
from pathloom.web.learning.due import Due, register_due
from pathloom.web.learning.log import AlreadyLogged, answer_row, append
from pathloom.web.learning.maps import Box, draw_graph
from pathloom.web.learning.mastery import (
    Cohort,
    Reading,
    Standing,
    basis_of,
    cohort_of,
    model_of,
    reading_time,
    standing_of,
)
from pathloom.web.learning.models import Batch, Fit, Kind, LogRow, LogRows, Round, Serving, Source, State, TaskReport
from pathloom.web.learning.regrading import present_key
from pathloom.web.learning.rounds import next_serving, register_quota, start_round
from pathloom.web.learning.states import as_answer, fold_log, invalidate, learner_of, replay_log, warm_states

__all__ = [
    "TRIES",
    "AlreadyLogged",
    "Batch",
    "Batched",
    "Box",
    "Cohort",
    "Due",
    "Fit",
    "Kind",
    "LogRow",
    "LogRows",
    "Outcome",
    "Pace",
    "Reading",
    "Round",
    "Serving",
    "Source",
    "Standing",
    "State",
    "TaskReport",
    "answer_row",
    "append",
    "as_answer",
    "basis_of",
    "cohort_of",
    "discard_batch",
    "draw_graph",
    "explain",
    "fold_log",
    "hints_allowed",
    "hold_batches",
    "invalidate",
    "learner_of",
    "logged_marks",
    "model_of",
    "new_batch",
    "next_serving",
    "present_key",
    "question_of",
    "reading_time",
    "register_due",
    "register_quota",
    "replay_log",
    "show_batch",
    "standing_of",
    "start_round",
    "submit_answer",
    "take_hint",
    "warm_states",
    "write_batch",
]
