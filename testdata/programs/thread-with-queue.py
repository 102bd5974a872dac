import queue, threading
jobs = queue.Queue()
def work():
    for job in iter(jobs.get, None):
        print(job * 2)
threading.Thread(target=work).start()
watchdog = threading.Timer(60, print, ["late"])
watchdog.daemon = True
watchdog.start()
for job in 1, 2, None:
    jobs.put(job)
