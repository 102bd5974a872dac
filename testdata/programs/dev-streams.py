import sys
with open("/dev/stdin") as source, open("/dev/stderr", "w") as log:
    words = source.read().split()
    log.write("read\n")
print(len(words), sys.stdin.isatty(), sys.stdout.isatty(), sys.stdout.encoding)
