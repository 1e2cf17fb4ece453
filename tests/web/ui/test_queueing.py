import threading
from concurrent.futures import ThreadPoolExecutor

from pathloom.web.queueing import queued


def test_a_page_is_served_while_many_uploads_wait_for_the_network():
    arrived, begun = threading.Event(), threading.Barrier(7, timeout=30)

    @queued
    def application(environ, start_response):
        if "CONTENT_LENGTH" in environ:
            begun.wait()
            arrived.wait()
        return [b"done"]

    with ThreadPoolExecutor(6) as server:
        uploads = [server.submit(application, {"CONTENT_LENGTH": "20000000"}, None) for _ in range(6)]
        try:
            begun.wait()
            assert application({}, None) == [b"done"]
            assert not any(upload.done() for upload in uploads)
        finally:
            arrived.set()
