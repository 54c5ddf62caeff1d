"""CI allows no skip, yet must pass in a checkout with nothing beside it."""

import os
import shutil
import subprocess
import sys

from tests.servers import ROOT

SKIPPING = """
import pytest

def test_without_a_program():
    pytest.skip("no Chromium")

@pytest.mark.outside_files
def test_without_outside_files():
    pytest.skip("no maps")
"""


def test_only_a_test_of_outside_files_may_skip_in_ci(tmp_path):
    shutil.copy(ROOT / "tests" / "conftest.py", tmp_path)
    (tmp_path / "test_skipping.py").write_text(SKIPPING)
    environment = os.environ | {"BLINDPLAY_NO_SKIPS": "1", "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    run = subprocess.run(
        [sys.executable, "-m", "pytest"], cwd=tmp_path, env=environment, capture_output=True, text=True
    )
    assert "FAILED test_skipping.py::test_without_a_program" in run.stdout
    assert "1 failed, 1 skipped" in run.stdout
