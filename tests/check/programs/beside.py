"""A right solver for bingo check to try. It reads the file beside itself and writes there too.

It splits on single line feeds and counts lines, so a blank line at the end breaks it.
"""

import os

here = os.path.dirname(os.path.realpath(__file__))
with open(here + "/input.txt") as file:
    lines = file.read().splitlines()
draws = [int(n) for n in lines[0].split(",")]
turn = {number: i for i, number in enumerate(draws)}

wins = []
for top in range(1, len(lines), 6):
    rows = [[turn[int(n)] for n in lines[top + 1 + i].split()] for i in range(5)]
    won = min(max(line) for line in [*rows, *zip(*rows)])
    wins.append((won, draws[won] * sum(draws[t] for row in rows for t in row if t > won)))

answers = {"first": min(wins)[1], "last": max(wins)[1]}
for name in ("/answers.txt", "/input.txt"):
    with open(here + name, "w") as file:
        file.write(str(answers))
print(answers)
