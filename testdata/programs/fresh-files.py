import os
print(os.listdir(), os.environ.get("SEEN"))
os.environ["SEEN"] = "1"
os.mkdir("notes")
os.chdir("notes")
open("memo.txt", "w").write("left open")
