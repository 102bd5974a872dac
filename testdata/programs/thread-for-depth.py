import sys, threading
def main():
    depth = lambda n: n and 1 + depth(n - 1)
    print(depth(100_000), threading.current_thread() is threading.main_thread())
sys.setrecursionlimit(2**31 - 1)
threading.stack_size(1 << 27)
threading.Thread(target=main).start()
