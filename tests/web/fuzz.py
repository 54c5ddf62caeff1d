"""Schemathesis against the API's own schema, on a server of its own: `python -m tests.web.fuzz [EXAMPLES]`.

It fails on any 5xx, and on anything in the server's log, where a referee's failure would show.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import django

from tests.servers import ROOT, Blindplay

# The question that is open, the paths to try, and how. The slow coverage phase tries the edges of every field.
STOPS = [("Purchase Units", "orders|draft|hints|typed", "fuzzing"), ("Combat Movement", ".", "coverage,fuzzing")]
MODERATORS = "truth|log|teams|seats|invitations|export|interventions|phases|rewind|changes|chat|clock"


def fuzz(server, player, view, paths, phases, examples, folder):
    facts, position = player.get("facts"), view["position"]
    game = {
        "id": player.root.split("/")[-2],
        "question": view["question"]["number"] if view.get("question") else 0,
        "units": list(position["units"]),
        "zones": list(position["owners"]),
        "types": [unit["type"] for unit in position["units"].values()],
        "powers": [power["name"] for power in facts["powers"]],
    }
    command = [Path(sys.executable).with_name("schemathesis"), "run", f"{server.url}/api/v1/schema"]
    command += ["--header", f"Authorization: Bearer {player.token}", "--include-path-regex", paths]
    command += ["--checks", "not_a_server_error", "--phases", phases, "--max-examples", str(examples)]
    command += ["--seed", "1", "--suppress-health-check", "all", "--warnings", "off"]
    variables = {"SCHEMATHESIS_HOOKS": "tests.web.fuzz_hooks", "PYTHONPATH": str(ROOT), "GAME": json.dumps(game)}
    return subprocess.run(command, cwd=folder, env=os.environ | variables).returncode


def main(examples=100):
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from tests.web.table import Table

    failures = 0
    with tempfile.TemporaryDirectory() as folder, Blindplay(folder) as server:
        for title, paths, phases in STOPS:
            table = Table.on(server)
            player = table.pass_until("Soviet Union", title)
            failures += fuzz(server, player, player.get("view"), paths, phases, examples, folder)
        truth = table.moderator.get("truth")
        failures += fuzz(server, table.moderator, truth, MODERATORS, "coverage,fuzzing", examples, folder)
        log = server.errors.read_text()
    print(log or "The server logged nothing.")
    return bool(failures or log)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
