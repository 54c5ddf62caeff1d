"""The server's end of the worker, with its time limit."""

import subprocess
from contextlib import suppress
from threading import Timer

import msgspec

from blindplay.web import children
from teams.computer import worker
from teams.computer.worker import Job, Reply

MOST_SECONDS = 10.0


class Thinker:
    """Starts the worker when it is first needed, and again if it has died."""

    def __init__(self) -> None:
        self.process: subprocess.Popen[bytes] | None = None

    def __call__(self, job: Job) -> Reply:
        if self.process is None or self.process.poll() is not None:
            self.stop()
            self.process = self._start()
        process, line = self.process, b""
        assert process.stdin and process.stdout
        limit = Timer(MOST_SECONDS, process.kill)
        limit.daemon = True
        limit.start()
        with suppress(OSError):  # it died before it had read the job
            process.stdin.write(msgspec.json.encode(job) + b"\n")
            process.stdin.flush()
            line = process.stdout.readline()
        limit.cancel()
        if line.endswith(b"\n"):
            return msgspec.json.decode(line, type=Reply)
        self.stop()
        return Reply(failure=f"Its process died, or gave no answer within {MOST_SECONDS:g} seconds.", lost=True)

    def stop(self) -> None:
        process, self.process = self.process, None
        if process:
            with suppress(OSError), process:  # which closes its pipes, and waits for it
                process.kill()

    def _start(self) -> subprocess.Popen[bytes]:
        command = children.command(worker.__name__)
        return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=children.environment())
