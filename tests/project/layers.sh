#!/usr/bin/env bash
# Usage: layers.sh PROJECT LIBRARY...
# A folder of src/ includes only from those before it in CMakeLists.txt. The folders of the given
# libraries use the C library alone, and never print or exit.
set -euo pipefail
project=$1
shift

standard='assert|ctype|errno|float|inttypes|limits|math|setjmp|stdalign|stdarg|stdbool|stddef'
standard+='|stdint|stdio|stdlib|string|immintrin'
loud='v?[fd]?printf|f?puts|f?putc|putchar|f?write|perror|fopen|stdout|stderr|system'
loud+='|exit|Exit|quick_exit|abort|assert_fail'

includes() {
  grep -rnE --include='*.[ch]' "^ *# *include *$2" "$project/src/$1" || true
}

faults() {
  local allowed='' layer library
  while read -r layer; do
    allowed+=${allowed:+|}$layer
    includes "$layer" '"[^"]*/' | grep -vE "\"($allowed)/[^.]*\.[ch]\"" || true
  done < <(sed -n 's|^add_subdirectory(src/\(.*\))|\1|p' "$project/CMakeLists.txt")
  [[ $allowed == game\|* ]] || echo "CMakeLists.txt does not list the layers"
  for library; do
    includes "$(basename "$(dirname "$library")")" '<' | grep -vE "<($standard)\.h>" || true
    nm -Au "$library" 2>&1 | grep -E "^nm:.*No such| _*($loud)(_chk|_unlocked)?\$" || true
  done
}

found=$(faults "$@")
echo "${found:-The layers are in order.}"
[[ -z $found ]]
