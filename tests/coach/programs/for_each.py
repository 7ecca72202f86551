"""A solver for bingo check to try. It removes winners from the list that it is walking."""

with open("input.txt") as file:
    head, *blocks = file.read().strip().split("\n\n")
boards = [[[int(n) for n in row.split()] for row in block.splitlines()] for block in blocks]

scores = []
for number in map(int, head.split(",")):
    for board in boards:
        for row in board:
            if number in row:
                row[row.index(number)] = -1
        if any(sum(line) == -5 for line in [*board, *zip(*board)]):
            scores.append(number * sum(n for row in board for n in row if n > 0))
            boards.remove(board)

print("Part 1:", scores[0])
print("Part 2:", scores[-1])
