n, m = map(int, input().split())
print(n * m, input().split(), repr(input()))
try:
    while True:
        print(input()[::-1])
except EOFError:
    print("end")
