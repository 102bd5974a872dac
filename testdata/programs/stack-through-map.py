import sys
sys.setrecursionlimit(10**6)
def height(n):
    return n and 1 + max(map(height, [n - 1]))
print(height(6000))
