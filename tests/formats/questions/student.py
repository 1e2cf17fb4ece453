"""Answers an imported task as a student would, by what she sees."""

from pathloom.engine.course import TaskKind
from pathloom.engine.tasks.marking import mark
from pathloom.engine.tasks.variants import fill


def marked(task, answer, /, **values):
    keys = {fill(option.text.main, values): option.key for option in task.options}
    match task.kind:
        case TaskKind.SINGLE:
            answer = keys[answer]
        case TaskKind.MULTIPLE | TaskKind.ORDERING:
            answer = [keys[text] for text in answer]
        case TaskKind.MATCHING:
            matches = {option.match.main: option.key for option in task.options}
            answer = {keys[left]: matches[right] for left, right in answer.items()}
    return mark(task, values, answer)


def tells_apart(task, right, wrong, **values):
    return marked(task, right, **values).score == 1 and marked(task, wrong, **values).score < 1


def feedback_for(task, answer):
    return [text.main for text in marked(task, answer).feedback]
