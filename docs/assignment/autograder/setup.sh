#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the autograder. The zip must hold pencilmark's wheel for Linux.
set -euo pipefail
source=${AUTOGRADER:-/autograder}/source

if ! python3 -c 'import ensurepip' 2>/dev/null; then
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends python3 python3-venv
fi
python3 -m venv "$source/venv"
"$source/venv/bin/pip" install --quiet --disable-pip-version-check --no-index --find-links "$source" pencilmark-sudoku

# A student's code runs as another user, and must reach neither the tests nor pencilmark.
chmod 700 "$source"
