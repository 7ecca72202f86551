#!/bin/sh
# Stands in for each program that kit calls, by the name of the link to it. The links in
# $MACHINE/bin are the packages that are installed; every call that acts goes into $MACHINE/log.
name=${0##*/}
bin=$MACHINE/bin

install() {
  case $1 in
    gcc) set -- cc ;;
    lld) set -- wasm-ld ;;
    nodejs) set -- node ;;
    dpkg-dev) set -- dpkg-shlibdeps ;;
    libclang-rt-dev) set -- fuzzer ;;
  esac
  ln -sf "$KIT/tests/project/mock.sh" "$bin/$1"
}

case $name:$* in
  id:*) echo "${USER_ID:-0}" ;;
  sudo:*) [ -z "$NO_RIGHTS" ] && echo sudo >>"$MACHINE/log" && exec "$@" ;;
  clang:-print-file-name=*) echo "$bin/fuzzer" ;;
  clang:*-print-libgcc-file-name) echo "$bin/libclang-rt-dev-wasm32" ;;
  cc:* | clang:*)
    case $(cat) in
      *stdio.h*) [ -e "$bin/libc6-dev" ] ;;
      *sqlite3.h*) [ -e "$bin/libsqlite3-dev" ] ;;
      *jansson.h*) [ -e "$bin/libjansson-dev" ] ;;
      *libdw.h*) [ -e "$bin/libdw-dev" ] ;;
      *curses.h*) [ -e "$bin/libncurses-dev" ] ;;
      *cmocka.h*) [ -e "$bin/libcmocka-dev" ] ;;
      *wasi*) [ -e "$bin/wasi-libc" ] ;;
    esac
    ;;
  apt-get:*update) echo "apt-get reads its lists" ;;
  apt-get:*)
    packages=${*}
    packages=${packages#*--no-install-recommends }
    echo "apt-get $packages" >>"$MACHINE/log"
    case " $packages " in *" ${UNKNOWN:-none} "*) exit 100 ;; esac
    for package in $packages; do install "$package"; done
    ;;
  npm:ci*)
    echo "npm ci" >>"$MACHINE/log"
    mkdir -p node_modules && : >node_modules/.package-lock.json
    ;;
  cmake:-S*)
    mkdir -p "$4" && echo "CMAKE_CACHEFILE_DIR:INTERNAL=$4" >"$4/CMakeCache.txt"
    shift 6
    echo configure "$@" >>"$MACHINE/log"
    ;;
  cmake:--build*)
    cat >/dev/null # A careless build would eat the game on standard input.
    echo "build $6" >>"$MACHINE/log"
    [ -z "$BROKEN" ] || { echo "flag.c:1: error: oops" && exit 1; }
    [ -e "$2/bingo" ] || echo "[ 50%] Building C object flag.c.o"
    ln -sf "$BUILD/bingo" "$2/bingo"
    ;;
  ctest:*) echo "$name" "$@" >>"$MACHINE/log" ;;
esac
