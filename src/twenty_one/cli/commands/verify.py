import glob
import time
from pathlib import Path

import click

from twenty_one.cli import options
from twenty_one.cli.output import print_json
from twenty_one.errors import Failure
from twenty_one.text import printable


def _files(ctx: click.Context, param: click.Parameter, given: tuple[str, ...]) -> list[Path]:
    """Patterns are expanded here, since no shell on Windows does."""
    patterns = [options.at_home(one) or "" for one in given]
    names = [name for one in patterns for name in sorted(glob.glob(one)) or [one]]  # noqa: PTH207
    file = click.Path(exists=True, dir_okay=False)
    return [Path(str(file.convert(name, param, ctx))) for name in names]


@click.command()
@click.argument("files", nargs=-1, callback=_files)
@click.option("--db", expose_value=False, hidden=True)
@options.report
def verify(files: list[Path], as_json: bool) -> None:
    """It checks every shoe that you have seen, or those in FILES."""
    from twenty_one.net.client.shuffle_check import read_shoe
    from twenty_one.storage.paths import data_folder

    folder = data_folder() / "shuffles"
    paths = files or [*folder.glob("*.json"), *folder.glob("*.open")]
    shoes = [(read_shoe(path), path) for path in paths]
    checks = [
        {
            "server": printable(shoe.server),
            "time": time.strftime("%Y-%m-%d %H:%M", time.localtime(shoe.at)),
            "cards": len(shoe.cards),
            "result": "unrevealed" if not shoe.secret else "failed" if shoe.fault() else "fair",
            "message": shoe.verdict().message
            if shoe.secret
            else "Not revealed yet: join again later.",
            "file": str(path),
        }
        for shoe, path in sorted(shoes, key=lambda found: found[0].at)
    ]
    counts = {
        end: sum(check["result"] == end for check in checks)
        for end in ("fair", "failed", "unrevealed")
    }
    if as_json:
        print_json({**counts, "shoes": checks})
    elif checks:
        for check in checks:
            print(check["time"], check["server"], check["message"])
        print(", ".join(f"{count} {end}" for end, count in counts.items()) + f". Records: {folder}")
    else:
        print("There are no shuffles to check yet. They are recorded when you `21 join` a table.")
    if counts["failed"]:
        raise Failure(f"{counts['failed']} of {len(checks)} shoes did not match their shuffle.")
