import sys, time
print(min(sys.maxsize, 10**15), time.process_time() < 3)
