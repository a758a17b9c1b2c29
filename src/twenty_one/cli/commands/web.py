from typing import Any

import click

from twenty_one.cli import options


@click.command()
@options.number("--port", 0, 65535, "Listen here. By default any free port.", 0)
@click.option("--no-open", is_flag=True, help="Only print the address.")
@options.db
@options.no_save
@options.as_json
def web(port: int, no_open: bool, as_json: bool, **given: Any) -> None:
    import contextlib
    import threading
    import webbrowser

    from twenty_one.app.preferences import Remembered
    from twenty_one.app.session import Session
    from twenty_one.cli.output import print_json
    from twenty_one.faces.web.game import PageGame
    from twenty_one.net.addresses import bound
    from twenty_one.net.event_loop import run_listening
    from twenty_one.net.web.local_server import serve_game
    from twenty_one.storage.paths import data_folder

    def ready(address: str) -> None:
        if as_json:
            host, port = listener.getsockname()
            print_json({"type": "listening", "host": host, "port": port, "url": address})
            return
        click.echo(
            f"TwentyOne is open at {address}\nCtrl-C ends it. Every move is saved as it is made."
        )
        if not no_open:  # It waits for some browsers to be closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    path = options.saved_at(given)
    session = Session(path, remembered=Remembered(data_folder() / "preferences.json", bool(path)))
    with contextlib.closing(session), bound("127.0.0.1", port, "--port") as listener:
        session.journal.release()  # So a file that cannot be used is refused here.
        run_listening(serve_game(PageGame(session), listener, ready))
