import sys
out = open(1, "w", closefd=False)
sys.excepthook = lambda *error: None
out.write(input())
