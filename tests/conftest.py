import gc
import os
import signal

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "quick", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")
# A run in the background inherits an order to ignore Ctrl-C, and would pass it to the command.
signal.signal(signal.SIGINT, signal.default_int_handler)
# At Python's own setting, the screen's tests spend a sixth of their time collecting garbage.
gc.set_threshold(100_000)
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # As the command does.


@pytest.fixture(scope="session", autouse=True)
def shared_caches(tmp_path_factory):
    """One odds cache for the run, and compiled modules kept, so that commands start quickly."""
    own = tmp_path_factory.getbasetemp()
    of_the_run = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    os.environ["TWENTY_ONE_CACHE"] = str(of_the_run / "cache")
    for name in ("PYTHONDONTWRITEBYTECODE", "NO_COLOR", "FORCE_COLOR", "COLUMNS", "LINES"):
        os.environ.pop(name, None)


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("TWENTY_ONE_DATA", str(tmp_path / "data"))
    monkeypatch.delenv("TWENTY_ONE_DB", raising=False)


@pytest.fixture
def db(tmp_path):
    return tmp_path / "data" / "twenty-one.db"
