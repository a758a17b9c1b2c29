"""In a browser, the heavy libraries are fetched only when something imports them."""

import importlib
import sys
from collections.abc import Callable, Mapping

from twenty_one.errors import Refusal


def fetch_when_imported(wheels: Mapping[str, str], unpack: Callable[[str], bool]) -> None:
    """`unpack` puts a wheel on the path, and says whether it could."""
    waiting = dict(wheels)

    class Fetcher:
        def find_spec(self, name: str, *_: object) -> None:
            if name in waiting:
                if not unpack(waiting[name]):
                    told = (
                        "That needs one more download, which failed. Try again when you are online."
                    )
                    raise Refusal("offline", told)
                del waiting[name]
                importlib.invalidate_caches()

    sys.meta_path.insert(0, Fetcher())
