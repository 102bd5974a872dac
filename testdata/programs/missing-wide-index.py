from bisect import bisect_left
print(bisect_left(range(10**18), 10**20, key=lambda x: x * x))
