import os

import pytest


def _fail_skip(report):
    """CI installs all the programs that the tests need, so there a skip means that something went untested."""
    excused = hasattr(report, "wasxfail") or "outside_files" in getattr(report, "keywords", ())
    if report.skipped and not excused and os.environ.get("BLINDPLAY_NO_SKIPS") == "1":
        report.outcome = "failed"
        report.longrepr = f"BLINDPLAY_NO_SKIPS=1 forbids this. {report.longrepr[2]}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _fail_skip((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_skip((yield))
