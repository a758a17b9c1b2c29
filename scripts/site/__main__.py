"""`python -m scripts.site [FOLDER]` writes the site, by default to build/site."""

import sys
from pathlib import Path

from scripts.site.building import ROOT, build

print(build(Path(sys.argv[1]) if sys.argv[1:] else ROOT / "build" / "site"))
