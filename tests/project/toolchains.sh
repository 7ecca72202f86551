#!/usr/bin/env bash
# Usage: toolchains.sh FOLDER JOBS. `./kit toolchains` runs this. Warnings are errors throughout,
# and every check runs even after one has failed.
# shellcheck disable=SC2317 # check() calls the functions.
set -uo pipefail
project=$(cd "$(dirname "$0")/../.." && pwd)
folder=$1
jobs=$2
newest=$folder/newest
results=()
status=0

if ! command -v micromamba >/dev/null; then
  echo "This takes the newest compilers from conda-forge, and needs micromamba for that." >&2
  exit 2
fi
mkdir -p "$folder" || exit
[[ -x $newest/bin/zig ]] ||
  micromamba create -y -q -p "$newest" -c conda-forge \
    gcc clang compiler-rt lld cmake doxygen cmocka zig || exit

# The system's libraries are used with every compiler. These folders hold their headers and nothing
# of the system's C library.
gather_headers() {
  mkdir -p "$folder/include"
  for header in jansson.h jansson_config.h sqlite3.h curses.h ncurses_dll.h unctrl.h term.h \
    cmocka.h dwarf.h libelf.h gelf.h elfutils; do
    ln -sfn "/usr/include/$header" "$folder/include/$header"
  done
}

# test_with COMPILER builds and tests everything. The newest clang also records the programs.
# What these compilers link looks for libraries beside them first, so their ncursesw is the one used.
test_with() {
  local build=$folder/$1 system
  system=$(gcc -dumpmachine)
  local flags="--sysroot=/ -isystem /usr/include/$system -B/usr/lib/$system"
  PATH=$newest/bin:$PATH "$newest/bin/cmake" -S "$project" -B "$build" -Werror=author \
    -Werror=deprecated -DBINGO_WERROR=ON -DCMAKE_C_COMPILER="$newest/bin/$1" \
    -DCMAKE_C_FLAGS="$flags" -DCMAKE_LIBRARY_ARCHITECTURE="$system" \
    -DCMOCKA_LIBRARY="$newest/lib/libcmocka.so" -DCMOCKA_INCLUDE_DIR="$newest/include" \
    -DCURSES_NCURSES_LIBRARY="$newest/lib/libncursesw.so.6" \
    -DCURSES_EXTRA_LIBRARY="$newest/lib/libtinfow.so" \
    -DBINGO_WASM_COMPILER=/usr/bin/clang -DFUZZ_CLANG=/usr/bin/clang &&
    "$newest/bin/cmake" --build "$build" --parallel "$jobs" &&
    PATH=$newest/bin:$PATH BINGO_CLANG=$newest/bin/clang "$newest/bin/ctest" --test-dir "$build" \
      --parallel "$jobs" --output-on-failure --timeout 600 \
      -E 'book/(fresh|browser)|project/install|web/|fuzz/'
}

# Unpacks Debian's libraries for Arm, with lists of its own, so that the system's are not touched.
fetch_arm_libraries() {
  local state=$folder/arm-packages
  local apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64
    -o "Dir::State=$state" -o "Dir::Cache=$state" -o "Dir::State::status=$state/status")
  [[ ! -d $folder/arm-root ]] || return 0
  mkdir -p "$state/lists/partial" && : >"$state/status" && "${apt[@]}" update &&
    (cd "$state" && "${apt[@]}" download libjansson-dev libsqlite3-dev libsqlite3-0 libcmocka-dev \
      libcmocka0) || return
  for package in "$state"/*.deb; do
    dpkg-deb -x "$package" "$folder/arm-root" || return
  done
}

# Builds bingo for Arm, and runs the tests that start no other program under an emulator.
test_on_arm() {
  local build=$folder/arm root=$folder/arm-root
  local emulator="qemu-aarch64;-L;/usr/aarch64-linux-gnu"
  fetch_arm_libraries &&
    cmake -S "$project" -B "$build" -DBINGO_WERROR=ON -DBINGO_WASM=OFF -DCMAKE_SYSTEM_NAME=Linux \
      -DCMAKE_SYSTEM_PROCESSOR=aarch64 -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc \
      -DCMAKE_FIND_ROOT_PATH="$root;/usr/aarch64-linux-gnu" \
      -DCMAKE_FIND_ROOT_PATH_MODE_{LIBRARY,INCLUDE}=ONLY -DPKG_CONFIG_EXECUTABLE=false \
      -DCMAKE_CROSSCOMPILING_EMULATOR="$emulator" &&
    cmake --build "$build" --parallel "$jobs" &&
    ctest --test-dir "$build" --parallel "$jobs" --output-on-failure --no-tests=error \
      -R '^(base|game|parse|memory|trace|replay|referee|player)/' -E 'needs'
}

# compile_with COMPILER... compiles the source, but for what only the recording of programs needs.
compile_with() (
  mkdir -p "$folder/objects" && cd "$folder/objects" || exit
  find "$project/src" -name '*.c' -not -path '*/learner/recorder/*' -not -path '*/runtime/*' \
    -not -path '*/hooks/*' -not -path '*/web/*/*' -not -name 'absent.c' -print0 |
    xargs -0 -n 1 -P "$jobs" "$@" -c -std=c11 -Wall -Wextra -Werror \
      -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -D_DARWIN_C_SOURCE \
      -DBINGO_VERSION='"0"' -DCHAPTERS='""' \
      -I"$project/src" -I"$project/src/trace" -isystem "$folder/include"
)

check() {
  echo "=== $1"
  if "${@:2}"; then
    results+=("passed  $1")
  else
    results+=("FAILED  $1")
    status=1
  fi
}

version() { "$newest/bin/$1" --version | grep -oE '[0-9]+\.[0-9.]+' | head -n 1; }

gather_headers
tools="CMake $(version cmake), Doxygen $(version doxygen)"
check "gcc $(version gcc), $tools: built and tested" test_with gcc
check "clang $(version clang), $tools: built and tested" test_with clang
check "Arm: built, and the core tested" test_on_arm
check "musl: compiled" compile_with musl-gcc
check "macOS: compiled against its headers" compile_with "$newest/bin/zig" cc -target aarch64-macos
printf '%s\n' '' "${results[@]}"
exit $status
