import sys, threading
for work in (lambda: [][0]), (lambda: sys.exit(4)):
    thread = threading.Thread(target=work)
    thread.start()
    thread.join()
print("main goes on", thread.is_alive())
