import sys
from functools import cache
sys.setrecursionlimit(10**6)
@cache
def coins(total):
    return total and 1 + min(coins(total - coin) for coin in (1, 5, 7) if coin <= total)
def size(node):
    return 1 + sum(size(child) for child in range(node + 1, min(node + 2, 2000)))
print(coins(2000), size(0))
