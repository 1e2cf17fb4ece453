"""A class's log as a file of statements."""

from tempfile import TemporaryFile
from typing import IO

from pathloom.web.classes.api import Class
from pathloom.web.learning.api import LogRow
from pathloom.web.xapi.statements import Writer, as_line, deeds_in


def export_class(klass: Class, writer: Writer) -> IO[bytes]:
    """JSON Lines, on disk, since a term's log would not fit in a web worker."""
    actors = {each.pk: writer.actor(each.user) for each in klass.enrolments.select_related("user")}
    file = TemporaryFile()  # noqa: SIM115 - the response closes it
    for deed in deeds_in(LogRow.objects.filter(enrolment__in=list(actors))):
        statement = writer.statement(writer.id_of(deed), deed, actors[deed.enrolment_id], klass)
        file.write(f"{as_line(statement)}\n".encode())
    file.seek(0)
    return file
