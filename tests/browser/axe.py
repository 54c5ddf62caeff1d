"""Deque's axe-core, from node_modules, run on a page as it stands."""

from tests.servers import ROOT, missing

SOURCE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
# Off by default: the size of targets (WCAG 2.2), and names that omit what a control visibly says.
OPTIONS = {"rules": {"target-size": {"enabled": True}, "label-content-name-mismatch": {"enabled": True}}}


def serious_faults(page, within=None):
    if not SOURCE.exists():
        missing("axe-core is not installed (run npm ci)")
    if not page.evaluate("'axe' in window"):
        page.evaluate(SOURCE.read_text())  # not as a script tag, which the content policy would refuse
    run = "async ([within, options]) => (await axe.run(within ?? document, options)).violations"
    faults = page.evaluate(run, [within, {**OPTIONS, "preload": False, "resultTypes": ["violations"]}])
    return [
        f"{fault['id']} at {node['target']}: {node['failureSummary']}"
        for fault in faults
        for node in fault["nodes"]
        if node["impact"] in ("serious", "critical")
    ]
