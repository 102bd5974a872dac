def down(n):
    return n and down(n - 1)
print(down(990))
print(down(1010))
