"""Goes past each limit on a server of its own, and prints the time and memory taken: `python -m tests.web.strain`.

It reads the server's memory from /proc, so it needs Linux.
"""

import json
import re
import tempfile
import time
from collections import Counter
from pathlib import Path
from statistics import median

from tests.servers import Blindplay

MEBIBYTE = 1024 * 1024
FORM = {"Content-Type": "multipart/form-data; boundary=x"}


def memory(server):
    """In MiB: now, and at its highest."""
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return "{:.0f} MiB, peak {:.0f}".format(
        *(int(re.search(rf"{n}:\s*(\d+)", status)[1]) / 1024 for n in ("VmRSS", "VmHWM"))
    )


def measure(server, name, count, request):
    statuses, times = Counter(), []
    for _ in range(count):
        started = time.perf_counter()
        statuses[request()[0]] += 1
        times.append(time.perf_counter() - started)
    print(f"{name}: {dict(statuses)}, median {median(times) * 1000:.0f} ms; {memory(server)}", flush=True)


def caller(server, game, team, path, body=None):
    address = f"/api/v1/games/{game['game']}/{path}"
    return lambda: server.call("POST" if body else "GET", address, game["tokens"][team], body)


def sizes(server):
    game, form = server.new_game(), b"--x\r\nContent-Disposition: form-data; name=a\r\n\r\n" + b"x" * 60 * MEBIBYTE
    measure(server, "ordinary views", 50, caller(server, game, "axis", "view"))
    measure(server, "60 MiB form", 10, lambda: server.call("POST", "/join/", body=form, headers=FORM))
    measure(server, "60 MiB in chunks", 10, lambda: server.call("POST", "/join/", body=iter([b"x" * MEBIBYTE] * 60)))
    for name, count, body in [
        ("40,000 levels", 50, "[" * 40_000),
        ("300,000 values", 50, json.dumps([[]] * 300_000, separators=",:")),
        ("10,000 orders", 50, json.dumps({"orders": [{"kind": "resign"}] * 10_000})),
        *[("1,000,000 characters", 150, json.dumps({"orders": [], "key": "x" * 1_000_000}))] * 4,
    ]:
        measure(server, name, count, caller(server, game, "axis", "orders", body))


def rate(server):
    game = server.new_game()
    for _ in range(2):
        measure(server, "one team, flat out", 400, caller(server, game, "axis", "view"))
    measure(server, "the other team", 60, caller(server, game, "allies", "view"))


def main():
    for strain, requests_a_minute in [(sizes, "1000000"), (rate, "60")]:
        with tempfile.TemporaryDirectory() as folder, Blindplay(folder, BLINDPLAY_RATE=requests_a_minute) as server:
            strain(server)
            print(server.errors.read_text() or "The server logged nothing.")


if __name__ == "__main__":
    main()
