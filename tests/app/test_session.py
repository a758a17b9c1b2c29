"""The program with no face."""

import subprocess
import sys
from pathlib import Path


def test_an_evening_needs_no_click_textual_rich_or_threads(db):
    script = Path(__file__).with_name("evening.py")
    done = subprocess.run([sys.executable, script, db], capture_output=True, text=True, check=False)
    assert (done.stdout, done.stderr) == ("Good night.\n", "")
