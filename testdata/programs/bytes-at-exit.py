import atexit, io, os, sys
sys.stdout = held = io.StringIO()
atexit.register(lambda: os.write(1, held.getvalue().encode()))
atexit.register(print, "last registered, first run")
print(input())
