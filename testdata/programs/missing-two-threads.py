import threading
ping, pong = threading.Event(), threading.Event()
threading.Thread(target=lambda: (ping.set(), pong.wait())).start()
ping.wait()
pong.set()
