import mmap
data = mmap.mmap(0, 0, access=mmap.ACCESS_READ)
print(data.readline(), len(data))
