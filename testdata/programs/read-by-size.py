import io, os
input = io.BytesIO(os.read(0, os.fstat(0).st_size)).readline
print(sum(map(int, input().split())), input())
os.write(1, b"early\n")
