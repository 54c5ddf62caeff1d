"""A webhook's host and a mail server, on loopback, that keep what they are sent."""

import email
import email.policy
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler
from queue import Queue
from socketserver import StreamRequestHandler, ThreadingTCPServer
from threading import Event, Thread


class StandIn(ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, handler):
        super().__init__(("127.0.0.1", 0), handler)
        self.port = self.server_address[1]
        self.received, self.answers, self.released = Queue(), [], Event()
        self.released.set()

    def take(self):
        return [self.received.get() for _ in range(self.received.qsize())]

    def wait(self):
        return self.received.get(timeout=60)


class Hook(BaseHTTPRequestHandler):
    """Keeps the path, the headers and the body. It gives each status in `answers`, and then 204."""

    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.received.put((self.path, str(self.headers), body))
        self.server.released.wait(60)
        self.send_response(self.server.answers.pop(0) if self.server.answers else 204)
        self.send_header("Location", f"http://127.0.0.1:{self.server.port}/elsewhere")
        self.end_headers()

    do_GET = do_POST

    def log_message(self, *arguments):
        pass


class Smtp(StreamRequestHandler):
    """Keeps the recipients and the message. It answers recipients with each code in `answers`, and then 250."""

    def handle(self):
        recipients = []
        self.reply(220)
        for line in self.rfile:
            match line[:4].upper():
                case b"RCPT":
                    recipients.append(line.decode().strip().partition(":")[2].strip("<>"))
                    self.reply(self.server.answers.pop(0) if self.server.answers else 250)
                case b"DATA":
                    self.reply(354)
                    self.server.received.put((recipients, b"".join(iter(self.rfile.readline, b".\r\n"))))
                    self.reply(250)
                case verb:
                    self.reply(221 if verb == b"QUIT" else 250)

    def reply(self, code):
        self.wfile.write(b"%d so be it\r\n" % code)


@contextmanager
def running(handler):
    with StandIn(handler) as server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.released.set()
            server.shutdown()


def parse(message):
    return email.message_from_bytes(message, policy=email.policy.default)


def choices_link(message):
    return next(word for word in parse(message).get_content().split() if "/mail/#" in word)
