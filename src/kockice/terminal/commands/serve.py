"""`kockice serve`: the tables and their page, for this machine or for the home network."""

import io
import sys
import threading
import webbrowser
from contextlib import suppress

import click

from kockice.rules.phrase import Either
from kockice.terminal.arguments.options import command, number_option
from kockice.terminal.drawing.screen import Screen

_PORT = 5656
_MOST_WORKERS = 64


@command(epilog="serve-epilog")
@click.option("--host", metavar="HOST", help="serve-help-host")
@number_option("--port", 0, 65535, "serve-help-port", default=str(_PORT))
@click.option("--db", metavar="URL", help="serve-help-db")
@number_option("--workers", 1, _MOST_WORKERS, "serve-help-workers", default="1")
@click.option("--lan", is_flag=True, help="serve-help-lan")
@click.option("--open", "in_browser", is_flag=True, help="serve-help-open")
def serve(
    screen: Screen,
    host: str | None,
    port: int,
    db: str | None,
    workers: int,
    lan: bool,
    in_browser: bool,
) -> int:
    # The web's libraries take half a second to import, which --help need not pay.
    from kockice.tables.storage.database import connect, default_url, migrate
    from kockice.web.hosting import server
    from kockice.web.hosting.addresses import EVERYWHERE, home_addresses, shared_host, url_of
    from kockice.web.hosting.settings import Settings

    is_plain = not (host or lan) and workers == 1
    host = host or (EVERYWHERE[0] if lan else "127.0.0.1")
    settings = Settings(db or default_url(), host)
    engine = connect(settings.database)
    # The port first: what holds it may be an older server, still using this database.
    with server.listen(host, port) as listener:
        try:
            migrate(engine)
        finally:
            engine.dispose()
        with suppress(OSError):
            settings.rules_folder.mkdir(parents=True, exist_ok=True)
        port = listener.getsockname()[1]
        url = url_of({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port)
        screen.say("serve-running", url=url)
        if shared := shared_host(host):
            screen.say("serve-for-friends", url=url_of(shared, port))
            _show_code(screen, url_of(shared, port))
            if others := home_addresses()[1:] if host in EVERYWHERE else []:
                screen.say(
                    "serve-other-addresses", urls=Either(url_of(each, port) for each in others)
                )
        else:
            screen.say("serve-no-network" if host in EVERYWHERE else "serve-only-here")
        screen.say("serve-rules-folder", folder=str(settings.rules_folder))
        screen.say("serve-how-to-stop")
        if in_browser:
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        return 0 if server.run(settings, listener, workers, is_plain and not settings.hosts) else 1


def _show_code(screen: Screen, url: str) -> None:
    """Light blocks on black whatever the terminal's own colours, so that a phone can read it."""
    import segno

    drawn = io.StringIO()
    segno.make_qr(url).terminal(drawn, compact=True, border=2)
    if sys.stdout.encoding.lower().startswith("utf"):
        screen.line(drawn.getvalue().rstrip("\n"), "bright_white on black")
