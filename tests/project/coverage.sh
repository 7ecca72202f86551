#!/usr/bin/env bash
# Usage: coverage.sh BUILD. `./kit coverage` runs this, once the tests have run in that folder.
set -euo pipefail
cd "$(dirname "$0")/../.."
build=$1
floor=95
held=' game trace solvers replay store '

mkdir -p "$build/report"
gcovr --root . --filter src/ --csv "$build/report/files.csv" \
  --html-details "$build/report/index.html" "$build"
echo "Line by line: ${build#"$PWD"/}/report/index.html"

# The columns are: file, three of lines, branches, branches taken.
awk -F, -v floor=$floor -v held="$held" '
  NR > 1 {
    split($1, path, "/")
    if (!(path[2] in total)) folders[++count] = path[2]
    total[path[2]] += $5
    taken[path[2]] += $6
  }
  END {
    printf "%-10s %8s %6s\n", "Folder", "Branches", "Taken"
    for (i = 1; i <= count; i++) {
      name = folders[i]
      share = total[name] ? 100 * taken[name] / total[name] : 0
      is_held = sub(" " name " ", " ", held)
      low = is_held && share < floor
      failed += low
      printf "%-10s %8d %5.1f%%%s\n", name, total[name], share, low ? "  under " floor "%" : ""
    }
    if (held != " ") print "Not measured:" held
    exit failed || held != " "
  }' "$build/report/files.csv"
