import signal
import threading
import webbrowser
from argparse import ArgumentParser
from contextlib import ExitStack
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.core.wsgi import get_wsgi_application
from django.db import OperationalError, connection
from waitress.server import create_server

from gamemaster.games.operating import embedded
from gamemaster.games.setup import first_start

# A post has 10,000 characters at most; this only keeps a stranger from filling the disk.
MAX_REQUEST_BYTES = 10_000_000
# We speak no TLS ourselves, so an https address means a proxy. Without the address that it adds, all visitors would
# share one limit on logins and calls.
BEHIND_A_PROXY: dict[str, Any] = {
    "url_scheme": "https",
    "trusted_proxy": "*",
    "trusted_proxy_headers": {"x-forwarded-for"},
}


class Command(BaseCommand):
    help = "Start the service. Without REDIS_URL this one process also runs the turns."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=8000, help="default 8000; 0 takes any free port")
        parser.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: this machine only)")
        parser.add_argument("--open", action="store_true", help="open the first page in a browser")

    def handle(self, *args: Any, **options: Any) -> None:
        host, port = options["host"], options["port"]
        server = self._listen(host, port)
        stop = threading.Event()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: stop.set())
        self._prepare_database()
        address = settings.PUBLIC_URL or f"http://{'127.0.0.1' if host == '0.0.0.0' else host}:{server.effective_port}"

        with ExitStack() as running:
            if not settings.REDIS_URL:
                running.enter_context(embedded.worker())
                threading.Thread(target=embedded.beat, args=[stop], name="beat", daemon=True).start()
            threading.Thread(target=server.run, name="pages", daemon=True).start()
            self._greet(address)
            if host not in settings.ALLOWED_HOSTS and not settings.PUBLIC_URL:
                self.stderr.write("Other machines are refused until GAMEMASTER_URL names the address that they use.")
            if options["open"]:
                webbrowser.open(address)
            # Windows delivers Ctrl+C only between waits.
            while not stop.wait(0.2):
                pass
            self.stdout.write("Stopping ...")
            server.task_dispatcher.shutdown()
        self.stdout.write("Stopped. The games go on when you start again.")

    def _listen(self, host: str, port: int) -> Any:
        if not 0 <= port <= 65535:
            raise CommandError(f"A port is a number from 0 to 65535, not {port}.")
        try:
            return create_server(
                get_wsgi_application(),
                host="127.0.0.1" if host == "localhost" else host,
                port=port,
                threads=8,
                max_request_body_size=MAX_REQUEST_BYTES,
                **(BEHIND_A_PROXY if settings.SECURE_SSL_REDIRECT else {}),
            )
        except (OSError, ValueError) as error:
            raise CommandError(
                f"Cannot listen on {host}:{port} ({error}). Is gamemaster running already? Choose another with --port."
            ) from error

    def _prepare_database(self) -> None:
        self.stderr.write("Preparing the database ...", style_func=str)
        try:
            call_command("migrate", verbosity=0, interactive=False)
        except OperationalError as error:
            raise CommandError(f"Cannot open the database: {error}") from error
        first_start.furnish()

    def _greet(self, address: str) -> None:
        lines = ["", f"gamemaster is running at {address}/", f"  The GM's pages: {address}/admin/"]
        if password := first_start.unused_password():
            lines.append(f"  First login:    {first_start.GM_NAME} / {password}")
        if connection.vendor == "sqlite":
            lines.append(f"  Data:           {connection.settings_dict['NAME']}")
        if settings.REDIS_URL:
            lines.append("  Turns are run by `celery -A gamemaster worker` and `celery -A gamemaster beat`.")
        self.stdout.write("\n".join([*lines, "Press Ctrl+C to stop."]))
        self.stdout.flush()
