"""`serve --bind`, for a container or a proxy on another machine."""

import http.client
from contextlib import closing

import pytest

from tests.servers import Blindplay


def test_the_server_listens_and_answers_at_that_address_alone(tmp_path):
    with Blindplay(tmp_path, "--bind", "127.0.0.2") as server:
        assert f"Blindplay is at http://127.0.0.2:{server.port}/" in server.greeting
        with closing(http.client.HTTPConnection("127.0.0.2", server.port, timeout=60)) as connection:
            connection.request("GET", "/")
            assert connection.getresponse().status == 200
        with pytest.raises(ConnectionRefusedError):
            server.call("GET", "/")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--bind", "everywhere"], "'everywhere' is not an IPv4 address"),
        (["--bind", "127.0.0.2", "--lan"], "not allowed with"),
        (["--quiet", "--demo"], "not allowed with"),
    ],
)
def test_bad_options_are_refused_by_name(tmp_path, arguments, cause):
    done = Blindplay(tmp_path).run("serve", *arguments)
    assert done.returncode != 0
    assert cause in done.stderr
    assert "Traceback" not in done.stderr
