import atexit, sys
atexit.register(print, "bye")
print(input())
sys.exit(259)
