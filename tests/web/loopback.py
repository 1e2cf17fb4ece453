"""A small HTTP server on this computer, for the mocks of other systems."""

import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import parse_qsl, urlsplit


class Loopback:
    """`answer(path, query, headers, body)` gives a status, a body (text or JSON) and, if it likes, headers."""

    def __init__(self):
        mock = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                url, body = urlsplit(self.path), self.rfile.read(int(self.headers.get("Content-Length", 0)))
                status, reply, *more = mock.answer(url.path, dict(parse_qsl(url.query)), self.headers, body.decode())
                data = (reply if isinstance(reply, str) else json.dumps(reply)).encode()
                kind = "text/html" if isinstance(reply, str) else "application/json"
                self.send_response(status)
                for name, value in {"Content-Type": kind, "Content-Length": len(data), **dict(*more)}.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(data)

            do_POST = do_GET

            def log_message(self, *_arguments):
                pass

        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server.server_port}"
        Thread(target=self.server.serve_forever, args=[0.01], daemon=True).start()

    def close(self):
        self.server.shutdown()
        self.server.server_close()
