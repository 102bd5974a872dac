from functools import cache
@cache
def ways(n):
    return ways(n + 1)
print("start", flush=True)
print(ways(0))
