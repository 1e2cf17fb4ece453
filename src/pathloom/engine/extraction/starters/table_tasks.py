"""Tasks on the cells of a table."""

from collections.abc import Iterator, Sequence

from pathloom.engine.course import Passage, TaskKind
from pathloom.engine.extraction.quoting import as_line, as_table
from pathloom.engine.extraction.starters.choices import Starter, Wrong, can_pair, choose, new_task, pairs
from pathloom.engine.extraction.starters.lessons import MAX_ROWS
from pathloom.engine.extraction.starters.phrases import overlap, size, stands_alone, tidy
from pathloom.engine.extraction.starters.study import Study, Syllabus

MAX_CELL = 25  # words
MAX_PAIRS = 5

Grid = Sequence[Sequence[str]]


def table_tasks(syllabus: Syllabus, study: Study) -> Iterator[Starter]:
    """A table may list its subjects down the side or across the top."""
    for excerpt in study.sources.excerpts:
        for block in excerpt.blocks:
            rows = [[tidy(cell) for cell in row] for row in block.rows[:MAX_ROWS]]
            if len(rows) < 2 or len(set(map(len, rows))) > 1 or len(rows[0]) < 2:
                continue
            found = False
            for grid in (rows, list(zip(*rows, strict=True))):
                for row in grid[1:]:
                    if study.key in syllabus.naming.called(row[0]):
                        found = True
                        yield from _cells(study, grid, row, excerpt.place)
                        yield from _row(study, grid, row, excerpt.place)
                        yield from _columns(
                            study, [grid[0], row, *(each for each in grid[1:] if each is not row)], excerpt.place
                        )
            if not found and study.key in syllabus.own_naming.spoken_of(block.text or excerpt.heading):
                yield from _columns(study, rows, excerpt.place)


def _is_askable(text: str) -> bool:
    return 0 < size(text) <= MAX_CELL and stands_alone(text)


def _cells(study: Study, grid: Grid, row: Sequence[str], place: Passage) -> Iterator[Starter]:
    say = study.say
    for column, (aspect, cell) in list(enumerate(zip(grid[0], row, strict=True)))[1:]:
        if (
            not (_is_askable(aspect) and _is_askable(cell))
            or cell == study.description
            or not any(map(str.isalpha, aspect))
        ):
            continue
        pool = [
            Wrong(other[column], say("is-cell", name=other[0]))
            for other in grid[1:]
            if other[0] and _is_askable(other[column]) and other[column].casefold() not in cell.casefold()
        ]
        # A table that contrasts two things has only one other answer.
        if choice := choose(study, [cell], pool, f"{study.name} {aspect}", fewest=1):
            prompt, solution = say("ask-cell", name=study.name, aspect=aspect), as_table([grid[0], row])
            task = new_task(
                study, "cell", TaskKind.SINGLE, 1 + (len(pool) > 1), prompt, solution, place, aspect, **choice
            )
            yield Starter(task, "cell", f"{aspect} {cell}")


def _row(study: Study, grid: Grid, row: Sequence[str], place: Passage) -> Iterator[Starter]:
    """From its cells to its name."""
    say = study.say
    columns = [
        column
        for column in range(1, len(row))
        if _is_askable(grid[0][column]) and _is_askable(row[column]) and not overlap(study.name, row[column])
    ][:3]
    if len(columns) < 2:
        return

    def described(cells: Sequence[str]) -> list[str]:
        return [say("pair", name=grid[0][column], text=cells[column]) for column in columns]

    rivals = [other for other in grid[1:] if _is_askable(other[0]) and described(other) != described(row)]
    pool = [
        Wrong(other[0], say.around("has", name=as_line(other[0]), text="; ".join(described(other)))) for other in rivals
    ]
    if choice := choose(study, [row[0]], pool, " ".join(row[column] for column in columns), fewest=1):
        prompt = "\n".join([say("ask-row"), "", *(f"- {line}" for line in described(row))])
        task = new_task(
            study, "row", TaskKind.SINGLE, 1, prompt, as_table([grid[0], row]), place, "\n".join(grid[0]), **choice
        )
        yield Starter(task, "row", " ".join(row))


def _columns(study: Study, grid: Grid, place: Passage) -> Iterator[Starter]:
    say = study.say
    for column, aspect in list(enumerate(grid[0]))[1:]:
        rows = [row for row in grid[1:] if _is_askable(row[0]) and _is_askable(row[column])][:MAX_PAIRS]
        lefts, rights = [row[0] for row in rows], [row[column] for row in rows]
        worded = all(any(map(str.isalpha, left)) and overlap(left, aspect) < 1 for left in lefts)
        if len(rows) > 2 and worded and _is_askable(aspect) and can_pair(lefts, rights):
            options = pairs(lefts, rights)
            solution = as_table([(grid[0][0], aspect), *zip(lefts, rights, strict=True)])
            hints = [say("hint-pair", name=lefts[0], text=rights[0])]
            prompt = say("ask-column", aspect=aspect)
            task = new_task(
                study, "column", TaskKind.MATCHING, 3, prompt, solution, place, aspect, options=options, hints=hints
            )
            yield Starter(task, "column", " ".join(rights))
