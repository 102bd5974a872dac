import io, os, sys
class Fast(io.IOBase):
    def __init__(self, file):
        self.fd, self.held = file.fileno(), io.BytesIO()
        self.writes = "r" not in file.mode
    def write(self, text):
        self.held.write(text.encode())
    def flush(self):
        if self.writes:
            os.write(self.fd, self.held.getvalue())
            self.held = io.BytesIO()
sys.stdout = Fast(sys.stdout)
print(input().split())
