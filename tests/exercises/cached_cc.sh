#!/bin/sh
# Runs the compiler's command line that it is given. The runtime of solvers is the same in every
# build, so its object file is made once, and kept in the test's own folder.
for output; do :; done # The last word.
case "$output" in
*/runtime.o) ;;
*) exec "$@" ;;
esac
if [ -f cached-runtime.o ]; then
    exec cp cached-runtime.o "$output"
fi
"$@" && cp "$output" cached-runtime.o
