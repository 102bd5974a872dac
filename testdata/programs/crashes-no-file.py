print("start")
print(open("input.txt").read())
