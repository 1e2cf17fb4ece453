import subprocess
import sys
from pathlib import Path

import pytest

from tests.cli.running import ENVIRONMENT


@pytest.mark.skipif(sys.platform != "linux", reason="finds a server's processes in /proc")
def test_a_server_that_is_killed_under_load_loses_and_doubles_no_answer():
    options = ["--kills=1", "--servers=1", "--workers=0", "--students=3", "--pause=0"]
    command, root = [sys.executable, "-m", "benchmarks.kills", *options], Path(__file__).parents[2]
    result = subprocess.run(command, cwd=root, env=ENVIRONMENT, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    assert "'no server'" in result.stdout and "3 faults, of which the checks missed none" in result.stdout
