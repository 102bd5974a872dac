import fileinput
for line in fileinput.input():
    print(fileinput.lineno(), line.strip())
    if fileinput.lineno() == 2:
        break
