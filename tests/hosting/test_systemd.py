"""The units of docs/hosting. No systemd need be running: they are verified, and their commands are run by hand."""

import re
import shlex
import shutil
import subprocess

from tests import servers
from tests.hosting.files import FOLDER, adapted
from tests.servers import MANAGE, Blindplay
from tests.web.table import Table

PROGRAM = {"/opt/blindplay/bin/blindplay": " ".join(MANAGE)}


def command_of(unit, changes):
    return shlex.split(re.search(r"^ExecStart=(.*)", adapted(unit, PROGRAM | changes), re.MULTILINE)[1])


def test_systemd_finds_no_fault_in_the_units(tmp_path):
    program = shutil.which("systemd-analyze") or servers.missing("systemd is not installed")
    for unit in FOLDER.glob("*.service"):
        (tmp_path / unit.name).write_text(adapted(unit.name, PROGRAM))
    shutil.copy(FOLDER / "blindplay-backup.timer", tmp_path)
    units = [
        tmp_path / name for name in ("blindplay@8000.service", "blindplay-backup.service", "blindplay-backup.timer")
    ]
    done = subprocess.run([program, "verify", *units], capture_output=True, text=True)
    # A misspelt setting is only a warning, and the system's own units may have some.
    assert (done.returncode, [line for line in done.stderr.splitlines() if "blindplay" in line]) == (0, [])


def test_the_service_logs_no_link_and_is_backed_up_and_stopped_cleanly(tmp_path):
    _, _, serve, *arguments, _, _ = command_of("blindplay@.service", {" --port %i": " --port PORT"})
    assert serve == "serve"
    backups = tmp_path / "backups"
    backups.mkdir()
    with Blindplay(tmp_path, *arguments, DATABASE_URL="") as server:
        assert "#" not in server.greeting
        table = Table.on(server)
        view = table.pass_until("Soviet Union").get("view")
        backup = command_of("blindplay-backup.service", {"/var/lib/blindplay-backups": backups, "$$": "$", "%%": "%"})
        subprocess.run(backup, env=server.environment, check=True)
        server.process.terminate()
        assert server.process.wait() == 0

    (made,) = backups.iterdir()
    with Blindplay(tmp_path, BLINDPLAY_DATA=str(made), DATABASE_URL="") as restored:
        assert restored.call("GET", table.allies.root + "view", table.allies.token) == (200, view)
    assert restored.errors.read_text() == ""
