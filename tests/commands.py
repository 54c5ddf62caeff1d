"""Running a command in the test's own process."""

import json
from io import StringIO

from django.core.management import call_command


def run(*arguments):
    """What it prints, parsed if that is JSON."""
    call_command(*map(str, arguments), stdout=(printed := StringIO()))
    return json.loads(printed.getvalue()) if "--json" in arguments else printed.getvalue()
