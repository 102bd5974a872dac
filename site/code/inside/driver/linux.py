"""Makes Pyodide look like a judge's Python on 64-bit Linux, where contest programs can tell them apart."""

import asyncio
import operator
import os
import signal
import sys
import time

from . import ending, resource

OUR_FRAMES = 3  # below the program's first
set_limit, get_limit = sys.setrecursionlimit, sys.getrecursionlimit
started = 0.0


def setrecursionlimit(limit: int, /) -> None:
    if operator.index(limit) >= 1 << 31:
        raise OverflowError("Python int too large to convert to C int")
    set_limit(min(limit, 1 << 30) + OUR_FRAMES if limit > 0 else limit)


def start_clock() -> None:
    global started
    started = time.perf_counter()


def process_time() -> float:
    return time.perf_counter() - started


def install() -> None:
    sys.modules["resource"] = resource
    sys.excepthook = sys.__excepthook__
    sys.maxsize = (1 << 63) - 1  # a common infinity
    sys.setrecursionlimit = setrecursionlimit
    sys.getrecursionlimit = lambda: get_limit() - OUR_FRAMES
    time.process_time = process_time
    time.process_time_ns = lambda: int(process_time() * 1e9)
    os._exit = lambda status: ending.leave(status)
    lacking = [(os, "system"), (os, "fork"), (signal, "alarm"), (signal, "setitimer")]
    for module, name in [*lacking, (asyncio, "run"), (asyncio, "get_event_loop"), (asyncio, "new_event_loop")]:
        setattr(module, name, lambda *_, what=f"{module.__name__}.{name}", **__: ending.lack(what))
