"""A solver for bingo check to try. It removes winners from the list that it is walking."""

with open("input.txt") as file:
    head, *blocks = file.read().strip().split("\n\n")
boards = [[int(n) for n in block.split()] for block in blocks]

scores = []
for number in map(int, head.split(",")):
    for board in boards:
        if number not in board:
            continue
        board[board.index(number)] = -1
        if any(sum(board[5 * i:5 * i + 5]) == -5 or sum(board[i::5]) == -5 for i in range(5)):
            scores.append(number * sum(n for n in board if n > 0))
            boards.remove(board)

print("Part 1:", scores[0])
print("Part 2:", scores[-1])
