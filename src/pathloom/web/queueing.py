"""Keeps slow uploads from holding up everybody's pages."""

import time
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

PAGE_THREADS = 2  # more only contend for the interpreter and for SQLite's one write lock
UPLOAD_BYTES = 64_000
ARRIVED = "pathloom.arrived"  # a key of the environ, so that a request's time includes its wait for a thread


def queued(application: WSGIApplication) -> WSGIApplication:
    """Pages take turns on a few threads. An upload, which mostly waits for the network, keeps the server's own."""
    pages = ThreadPoolExecutor(PAGE_THREADS)

    def serve(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        environ[ARRIVED] = time.perf_counter()
        length = environ.get("CONTENT_LENGTH") or ""
        if length.isdecimal() and int(length) > UPLOAD_BYTES:
            return application(environ, start_response)
        return pages.submit(application, environ, start_response).result()

    return serve
