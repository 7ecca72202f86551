#!/usr/bin/env bash
# Usage: lint.sh JOBS. `./kit lint` runs this, once build/ is configured.
# Every linter runs, even after one has failed.
set -uo pipefail
cd "$(dirname "$0")/../.." || exit
jobs=$1
failed=()

# each PATTERN COMMAND... gives the command the project's files that match.
each() {
  find chapters docs src tests -name "$1" -print0 | xargs -0 "${@:2}"
}

# Solvers, solutions and fuzzers are not in compile_commands.json, so they need these flags.
# The starters in chapters/exercises are unfinished or wrong on purpose, and data/ holds what
# stands for learners' programs.
tidy() {
  find chapters/solutions src tests -name '*.c' -not -path '*/data/*' -print0 |
    xargs -0 -n 4 -P "$jobs" \
    clang-tidy --quiet -p build \
    --extra-arg={-I"$PWD"/{src,src/trace,tests},-D_XOPEN_SOURCE=700,-D_DEFAULT_SOURCE} 2>&1 |
    sed '/ warnings\{0,1\} generated\.$/d'
}

lint() {
  "${@:2}" || failed+=("$1")
  echo "$1: done after $SECONDS s"
}

tidy & # It takes the longest, so the others run beside it.
tidying=$!
lint clang-format each '*.[ch]' clang-format --dry-run --Werror
lint shellcheck each '*.sh' shellcheck kit .ci/run
lint flake8 each '*.py' flake8
lint mypy mypy --cache-dir build/mypy
lint npm npm run --silent lint
lint doxygen doxygen
lint clang-tidy wait "$tidying"

if ((${#failed[@]})); then
  echo "Failed: ${failed[*]}"
  exit 1
fi
