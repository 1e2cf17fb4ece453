"""Whole sites in folders of their own, worked on by other processes."""

import io
import json
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

from tests.cli.running import ENVIRONMENT

OPEN = """
import sys
from pathlib import Path
from pathloom.web.site import migrate, open_site
open_site(Path(sys.argv[1]))
migrate()
from tests.sites import contents, fill
"""


def run(*arguments, **environment):
    command = [sys.executable, *map(str, arguments)]
    root = Path(__file__).parents[1]
    return subprocess.run(command, capture_output=True, text=True, env=ENVIRONMENT | environment, cwd=root, timeout=300)


def command(*arguments, **environment):
    return run("-m", "pathloom", *arguments, **environment)


def called(*arguments):
    """A command in this process, which spares starting Django again. Returns its exit code and what it printed."""
    from pathloom.cli.main import main

    sys.argv, printed = ["pathloom", *map(str, arguments)], io.StringIO()
    with redirect_stdout(printed), redirect_stderr(printed):
        try:
            main()
        except SystemExit as end:
            return end.code, printed.getvalue()


def refused(cause, *arguments):
    code, printed = called(*arguments)
    assert code == 2 and cause in printed, printed


def in_own_process(function, *paths):
    """Django can be set up on one folder only."""
    code = f"from {function.__module__} import {function.__name__} as f; f(*map(Path, sys.argv[1:]))"
    done = run("-c", f"import sys; from pathlib import Path; {code}", *paths)
    assert done.returncode == 0, done.stderr


def in_site(folder, code="", **environment):
    """Start the site as `serve` does, and run the code. Returns all that the site then holds."""
    done = run("-c", f"{OPEN}{code}\nprint(contents())", folder, **environment)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def fill():
    """A school with answers, files, a deleted last row, and values that the two databases hold differently."""
    from pathloom.web.courses.api import Course
    from pathloom.web.storage.api import Stored
    from tests.web.school import build_school, person, practise

    school = build_school()
    practise(school.student, "costs", [True, False, True])
    school.student.user.name = "王小明 \\N\t'😀\"\r\n"
    school.student.user.save()
    odd = {"text": "\\u0000 😀 \\", "numbers": [0.1, 1.0, 1e-300, 2**62], "nothing": None}
    Course.objects.filter(pk=school.other_class.course_id).update(draft=odd)
    person("leaver").delete()
    for name, data in {
        "library/1/第1章 a+b.pdf": bytes(range(256)) * 9,
        "models/m.safetensors": b"m",
        "empty": b"",
    }.items():
        Stored(name).write_bytes(data)


def contents():
    """Every row as Django reads it, every file, the key, and the id that the next person would get."""
    import hashlib

    from django.apps import apps
    from django.conf import settings
    from django.db import connection

    from pathloom.web.storage.api import lasting_files, site_storage

    def plain(value):
        return bytes(value).hex() if isinstance(value, bytes | memoryview) else str(value)

    tables = {
        model._meta.db_table: sorted(
            json.dumps(row, default=plain, sort_keys=True) for row in model._base_manager.values()
        )
        for model in apps.get_models(include_auto_created=True)
    }
    files = {name: hashlib.sha256(site_storage().read(name)).hexdigest() for name in lasting_files(site_storage())}
    with connection.cursor() as cursor:
        in_sqlite = "SELECT seq FROM sqlite_sequence WHERE name = 'accounts_user'"
        cursor.execute(in_sqlite if connection.vendor == "sqlite" else "SELECT last_value FROM accounts_user_id_seq")
        return json.dumps({"tables": tables, "files": files, "key": settings.SECRET_KEY, "last": cursor.fetchall()})
