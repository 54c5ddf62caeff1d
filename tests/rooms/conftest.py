import pytest

from tests.web.table import Table


@pytest.fixture
def table(db):
    """The Soviets are asked what they buy, in turn 1."""
    table = Table.in_process(**{"blind.opening": "off"})
    table.pass_until("Soviet Union")
    return table
