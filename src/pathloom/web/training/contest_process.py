"""The process of one contest: `python -m pathloom.web.training.contest_process ID`."""

import logging
import os
import sys
import threading

from pathloom.web.site import data_folder, open_site


def main(contest_id: int) -> None:
    _give_way()
    threading.Thread(target=_exit_with_input, daemon=True).start()
    open_site(data_folder())
    from django.utils import timezone

    from pathloom.web.training.judging import hold_contest
    from pathloom.web.training.models import Contest

    try:
        hold_contest(Contest.objects.get(pk=contest_id), timezone.now)
    except Exception:
        logging.getLogger("pathloom.web.training").exception("The contest %s failed", contest_id)
        sys.exit(1)


def _give_way() -> None:
    """Students' answers come first: the lowest priority, on half of the cores."""
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", JAX_PLATFORMS="cpu")
    if hasattr(os, "nice"):
        os.nice(19)
    if hasattr(os, "SCHED_IDLE"):  # Linux still takes a core for busy when a merely nice process is on it
        os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    if hasattr(os, "sched_setaffinity"):
        cores = sorted(os.sched_getaffinity(0))
        os.sched_setaffinity(0, cores[len(cores) // 2 :])


def _exit_with_input() -> None:
    os.read(0, 1)
    os._exit(1)


if __name__ == "__main__":
    main(int(sys.argv[1]))
