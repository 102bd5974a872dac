n, m, *rest = open(0).read().split()
print(int(n) + int(m), *rest, file=open(1, "w", closefd=False))
