import sys
from math import inf


def jump(a, b):
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))


def fewest_steps(board, word):
    tiles = [[(r, c) for r, row in enumerate(board)
              for c, cell in enumerate(row) if cell == letter]
             for letter in word]
    if any(len(t) < word.count(letter) for t, letter in zip(tiles, word)):
        return "IMPOSSIBLE"

    # rest: {code.note.bound}
    rest = [{tile: 0 for tile in tiles[-1]}]
    for here in reversed(tiles[:-1]):
        after = sorted((steps, b) for b, steps in rest[0].items())
        rest.insert(0, {})
        for a in here:
            least = inf
            for steps, b in after:
                if steps + 1 >= least:
                    break
                if b != a:
                    least = min(least, jump(a, b) + steps)
            rest[0][a] = least

    def extend(path, steps, best):
        """Backtracks, and skips what the bound says cannot win."""
        if len(path) == len(word):
            print("path", *(n + 1 for t in path for n in t), file=sys.stderr)
            return steps
        options = sorted(
            (steps + (jump(path[-1], t) if path else 0) + bound, bound, t)
            for t, bound in rest[len(path)].items() if t not in path)
        for total, bound, tile in options:
            if total >= best:
                break
            print("visit", tile[0] + 1, tile[1] + 1, total, file=sys.stderr)
            best = extend(path + [tile], total - bound, best)
        return best

    return extend([], 0, inf)


size, *rest = sys.stdin.read().split()
board, words = rest[:int(size)], rest[int(size) + 1:]
for word in words:
    print(fewest_steps(board, word))
