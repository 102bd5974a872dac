"""Pyodide has one thread. So another runs from start to end when something waits for it, or when the program ends."""

import _thread
import queue
import sys
import threading
import time
from threading import Condition, Thread

from . import ending

waiting: list[Thread] = []
running: list[Thread] = [threading.main_thread()]
stack_bytes = 0
real_sleep = time.sleep


def start(self: Thread) -> None:
    if self.ident is not None:
        raise RuntimeError("threads can only be started once")
    vars(self)["_ident"] = id(self)
    waiting.append(self)


def run(thread: Thread) -> None:
    waiting.remove(thread)
    running.append(thread)
    try:
        thread.run()
    except BaseException as error:
        limit = sys.getrecursionlimit()
        ending.leave_at_limit(error)
        if threading.excepthook is not threading.__excepthook__:
            threading.excepthook(threading.ExceptHookArgs((type(error), error, error.__traceback__, thread)))
        elif not isinstance(error, SystemExit):
            print(f"Exception in thread {thread.name}:", ending.describe(error)["traceback"], sep="\n", file=sys.stderr)
        sys.setrecursionlimit(limit)
    running.pop()


def run_next() -> bool:
    """A timer is passed over: it is a watchdog, which a program in good time never hears from."""
    thread = next((thread for thread in waiting if not isinstance(thread, threading.Timer)), None)
    if thread:
        run(thread)
    return thread is not None


def join(self: Thread, timeout: float | None = None) -> None:
    if self.ident is None:
        raise RuntimeError("cannot join thread before it is started")
    if self in running:
        ending.lack("threads that run side by side")
    while self in waiting:
        if not run_next():
            run(self)


def is_alive(self: Thread) -> bool:
    if self in waiting:
        join(self)  # or a loop that asks would never end
    return self in running


def wait(self: Condition, timeout: float | None = None) -> bool:
    """Events, queues and semaphores all wait here."""
    waiters, mine = vars(self)["_waiters"], threading.Lock()
    mine.acquire()
    waiters.append(mine)
    self.release()
    while mine.locked() and run_next():
        pass
    self.acquire()
    if not mine.locked():
        return True
    waiters.remove(mine)
    if timeout is None or (len(running) > 1 and not isinstance(running[-1], threading.Timer)):
        ending.lack("threads that run side by side")
    real_sleep(max(timeout, 0))
    return False


def sleep(seconds: float, /) -> None:
    if running[-1].daemon:
        ending.lack("threads that run side by side")
    while len(running) == 1 and run_next():
        pass
    real_sleep(seconds)


def stack_size(size: int = 0, /) -> int:
    global stack_bytes
    if size and size < 32768:
        raise ValueError(f"size not valid: {size} bytes")
    before, stack_bytes = stack_bytes, size
    return before


def finish() -> None:
    while thread := next((thread for thread in waiting if not thread.daemon), None):
        run(thread)


def install() -> None:
    for owner, stand_ins in (Thread, [start, join, is_alive]), (Condition, [wait]), (time, [sleep]):
        for stand_in in stand_ins:
            setattr(owner, stand_in.__name__, stand_in)
    threading.stack_size = _thread.stack_size = stack_size
    threading.current_thread = lambda: running[-1]
    _thread.start_new_thread = lambda *_: ending.lack("_thread.start_new_thread")
    queue.SimpleQueue = vars(queue)["_PySimpleQueue"]  # the one in C would wait for ever
