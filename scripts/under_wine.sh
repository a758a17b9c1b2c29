#!/usr/bin/env bash
# Runs the tests with Windows' own CPython, under Wine. The arguments are pytest's.
set -euo pipefail
cd "$(dirname "$0")/.."
for tool in wine micromamba setarch; do
  command -v $tool >/dev/null || { echo "Install $tool first." >&2; exit 1; }
done

python=$PWD/build/windows/python
unset PYTHONDONTWRITEBYTECODE
export WINEPREFIX=$PWD/build/windows/wine WINEDEBUG=-all
export WINEPATH="Z:$python;Z:$python/Library/bin;Z:$python/Scripts"
# Wine's own C library lacks functions that NumPy needs, so Microsoft's comes first.
export WINEDLLOVERRIDES="ucrtbase=n,b;mscoree=;mshtml="
# The openssl that comes with this Python has no settings of its own.
export OPENSSL_CONF=Z:/etc/ssl/openssl.cnf

if [ ! -e "$python/made" ] || [ pyproject.toml -nt "$python/made" ]; then
  rm -rf "$python" && mkdir -p "$WINEPREFIX"
  wine winecfg -v win10
  micromamba create -q -y -p "$python" --platform win-64 -c conda-forge python=3.12
  # Wine does not answer the queries that this module makes, and Python does without it.
  mv "$python/DLLs/_wmi.pyd" "$python/DLLs/_wmi.unused"
  # Later releases of cryptography call what Wine 8 lacks. pip reads markers as for Linux.
  .venv/bin/python - > build/windows/needs.txt <<'PYTHON'
import tomllib

project = tomllib.load(open("pyproject.toml", "rb"))["project"]
needs = [*project["dependencies"], *sum(project["optional-dependencies"].values(), [])]
left_out = ("cryptography", "pexpect", "import-linter", "mypy", "ruff")
print(*(one for one in needs if not one.startswith(left_out)), sep="\n")
print("cryptography==42.0.2", "colorama", "cffi", "pip", sep="\n")
PYTHON
  .venv/bin/python -m pip install --quiet --disable-pip-version-check --upgrade \
    --target "$python/Lib/site-packages" --platform win_amd64 --python-version 3.12 \
    --only-binary :all: -r build/windows/needs.txt
  touch "$python/made"
fi

# Wine's services start with its first program, which would otherwise be every one.
wineserver -p60 || true
rm -f build/windows/*.whl
.venv/bin/python -m hatchling build -t wheel -d build/windows >/dev/null
# Python under Wine needs its three streams to be pipes or terminals.
: | wine "$python/python.exe" -m pip install -q --no-index --no-deps --force-reinstall \
  build/windows/*.whl 2>&1 | cat
# With random addresses, one program in 2,000 finds its own taken, and exits 1 without a word.
: | setarch -R wine "$python/python.exe" -m pytest -rfE "$@" 2>&1 | cat
