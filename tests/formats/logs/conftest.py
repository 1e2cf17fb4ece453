import pytest

from pathloom.formats.logs.reading import read_log


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    """Reads a log given as its lines."""
    path = tmp_path_factory.mktemp("logs") / "log.csv"

    def read(*lines, **options):
        path.write_text("\n".join(lines), "utf-8")
        return read_log(path, **options)

    return read


@pytest.fixture(scope="session")
def fields():
    """The named fields of every answer in a log, in order."""

    def fields(log, *names):
        rows = [tuple(getattr(answer, name) for name in names) for _, answers in log.answers() for answer in answers]
        return rows if len(names) > 1 else [value for (value,) in rows]

    return fields
