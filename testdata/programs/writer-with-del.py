import sys
class Writer:
    def __init__(self):
        self.parts = []
    def __del__(self):
        sys.stdout.write(" ".join(self.parts))
out = Writer()
out.parts += input().split()
