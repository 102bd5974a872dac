out = open(1, "w")
def solve():
    out.write(input() + "\n")
solve()
