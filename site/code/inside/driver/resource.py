"""Stands in for the standard module, which Pyodide leaves out. Limits are remembered, and not enforced."""

import time
from types import SimpleNamespace

RLIM_INFINITY = -1
RLIMIT_CPU, RLIMIT_FSIZE, RLIMIT_DATA, RLIMIT_STACK, RLIMIT_CORE = range(5)
RLIMIT_RSS, RLIMIT_NPROC, RLIMIT_NOFILE, RLIMIT_MEMLOCK, RLIMIT_AS = range(5, 10)
RUSAGE_CHILDREN, RUSAGE_SELF, RUSAGE_THREAD = -1, 0, 1

error = OSError
limits = {RLIMIT_STACK: (8 << 20, RLIM_INFINITY)}


def getrlimit(resource: int, /) -> tuple[int, int]:
    if not 0 <= resource < 16:
        raise ValueError("invalid resource specified")
    return limits.get(resource, (RLIM_INFINITY, RLIM_INFINITY))


def setrlimit(resource: int, pair: tuple[int, int], /) -> None:
    getrlimit(resource)
    soft, hard = pair
    unsigned = (1 << 64) - 1
    if soft & unsigned > hard & unsigned:
        raise ValueError("current limit exceeds maximum limit")
    limits[resource] = soft, hard


def getrusage(who: int, /) -> SimpleNamespace:
    return SimpleNamespace(ru_utime=time.process_time(), ru_stime=0.0, ru_maxrss=10_000)


def getpagesize() -> int:
    return 4096
