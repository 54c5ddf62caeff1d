import pytest

pytest.register_assert_rewrite("tests.durability.rehearsal", "tests.durability.kills")
