"""Child processes that live exactly as long as the command that started them."""

import multiprocessing
import os
import threading
import time
from collections.abc import Callable
from typing import Any

RESTART_SECONDS = 5  # longer than the server takes to stop


def exit_with_parent() -> None:
    """Without this, a killed server's workers would keep its port and its jobs."""
    parent = multiprocessing.parent_process()

    def watch() -> None:
        if parent:
            parent.join()
            os._exit(0)

    threading.Thread(target=watch, daemon=True).start()


def keep_running(target: Callable[..., None], *args: Any, first: Callable[[], object]) -> threading.Event:
    """Run `target` in a process of its own, and again whenever it dies, until the returned event is set.

    The first start waits until `first` returns.
    """
    stop = threading.Event()

    def supervise() -> None:
        first()
        while not stop.is_set():
            child = multiprocessing.get_context("spawn").Process(target=target, args=args, daemon=True)
            child.start()
            child.join()
            time.sleep(RESTART_SECONDS)

    threading.Thread(target=supervise, daemon=True).start()
    return stop
