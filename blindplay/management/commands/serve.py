import errno
import ipaddress
import re
import socket
from argparse import ArgumentTypeError
from functools import partial
from typing import Any

import ifaddr
from django.conf import settings
from django.core.management import CommandError, CommandParser
from django.db import connections

from blindplay import catalog
from blindplay.management import base
from moderator import links, referee, seating
from moderator.games import role_name, roles
from moderator.post import courier
from teams.computer import runner

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
# Adapters of containers, virtual machines and VPNs, as Linux, macOS and Windows name them. No phone is behind one.
VIRTUAL = re.compile(
    r"^(docker|podman|br-|veth|virbr|lx[cd]br|vboxnet|vmnet|u?tun|tap|wg|zt|tailscale)|virtualbox|vmware|hyper-v|vpn",
    re.IGNORECASE,
)


class Command(base.Command):
    help = "Run the server, and print the link from which games are started."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--port", type=base.whole_number(0, 65535), default=base.PORT, help="0 takes a free one")
        reach = parser.add_mutually_exclusive_group()
        reach.add_argument("--lan", action="store_true", help="serve the local network, not just this computer")
        reach.add_argument(
            "--bind",
            type=ipv4_address,
            default=LOOPBACK,
            metavar="ADDRESS",
            help=f"listen on this address, such as {EVERYWHERE} in a container",
        )
        output = parser.add_mutually_exclusive_group()
        output.add_argument("--demo", action="store_true", help="also create a game, and print links to its seats")
        output.add_argument("--quiet", action="store_true", help="do not print the host link, as output is logged")

    def handle(self, *args: Any, port: int, lan: bool, bind: str, demo: bool, quiet: bool, **options: Any) -> None:
        # Importing Daphne installs an event loop, which listing the commands should not do.
        from blindplay.asgi import application
        from blindplay.web.server import Server

        base.migrate()
        referee.retry_all()  # an upgrade may have mended what paused them
        addresses = [] if bind in (LOOPBACK, EVERYWHERE) else [bind]
        if lan:
            bind, addresses = EVERYWHERE, lan_addresses()
            name = socket.gethostname().removesuffix(".local")
            settings.ALLOWED_HOSTS += [name, f"{name}.local"]
            if not addresses:
                self.stderr.write("This computer is on no network. Join one or start a hotspot, and then start again.")
        settings.ALLOWED_HOSTS += addresses
        server = Server(application, bind, port, partial(self.announce, addresses, demo, quiet))
        server.run()
        if server.failure:
            option = "--bind" if server.failure.errno == errno.EADDRNOTAVAIL else "--port"
            reason = server.failure.strerror
            raise CommandError(f"Cannot listen on port {port} of {bind}: {reason}. Choose another with {option}.")

    def announce(self, addresses: list[str], demo: bool, quiet: bool, port: int) -> None:
        origins = [f"http://{address}:{port}" for address in addresses]
        if origins and not settings.PUBLIC_URL:
            settings.PUBLIC_URL = origins[0]  # invitations must work on other devices, wherever the host browses
        origin = settings.PUBLIC_URL or f"http://{LOOPBACK}:{port}"
        lines = [f"Blindplay is at {origin}/", *(f"  and at {other}/" for other in origins if other != origin)]
        if len(origins) > 1:
            lines.append("Links and QR codes carry the first. If phones cannot reach it, name another with --bind.")
        lines.append(f"Its data is in {settings.DATA}")
        if not quiet:
            lines += ["", "Open this host link to play against the computer, or to create games. Keep it to yourself:"]
            lines.append(f"  {links.host_link(origin)}")
        if demo:
            game = referee.open_game("Demo", catalog.setup(catalog.scenario(catalog.SCENARIOS[0]), {}), sealed=False)
            lines += ["", "Or see every side of a demo game. Each link works once, and one browser may take all three:"]
            for role in roles(game):
                link = links.invitation_link(origin, seating.invite(game, role))
                lines.append(f"  {role_name(game.id, role):<10} {link.url}")
        runner.start()
        connections.close_all()
        courier.start()  # only now is the address for its links known
        self.stdout.write("\n".join([*lines, "", "Stop with Ctrl-C. Games are saved as they are played."]))
        self.stdout.flush()


def ipv4_address(text: str) -> str:
    try:
        return str(ipaddress.IPv4Address(text))
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not an IPv4 address, such as {EVERYWHERE}") from None


def lan_addresses() -> list[str]:
    """This computer's IPv4 addresses, first the likeliest to be that of a home network or a hotspot."""
    ranks = {}
    for adapter in ifaddr.get_adapters():
        virtual = bool(VIRTUAL.search(adapter.nice_name))
        for text in [ip.ip for ip in adapter.ips if isinstance(ip.ip, str)]:
            address = ipaddress.ip_address(text)
            if not (address.is_loopback or address.is_link_local):
                ranks[text] = (virtual, not text.startswith("192.168."), not text.startswith("10."))
    return sorted(ranks, key=ranks.__getitem__)
