import sys
from functools import lru_cache
sys.setrecursionlimit(10**6)
@lru_cache(maxsize=None)
def stairs(n, mod):
    return 1 if n < 2 else (stairs(n - 1, mod) + stairs(n - 2, mod)) % mod
print(input(), flush=True)
print(stairs(5000, 10**9 + 7), stairs.cache_info())
