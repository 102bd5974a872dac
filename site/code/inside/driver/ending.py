"""Tells a program's own failure from a limit of the sandbox, and reports how the run ended."""

import contextlib
import errno
import json
import os
import re
import sys
import traceback
from collections import deque
from collections.abc import Callable
from typing import NoReturn

PROGRAM = "program.py"
HERE = os.path.dirname(__file__)
# What some judge has installed, and what no judge on Linux has.
PACKAGES = set("atcoder bitarray gmpy2 more_itertools mpmath networkx numba numpy pandas scipy".split())
PACKAGES |= {"sklearn", "sortedcontainers", "sympy"}
ELSEWHERE = {"_overlapped", "_winapi", "_wmi", "msvcrt", "nt", "winreg", "winsound"}
NARROW = re.compile("ssize_t|C (unsigned )?long$|index-sized|has too many items|sys.maxsize")

exit_process = os._exit
send: Callable[[str], None] = print  # until run.start sets it
preloaded: set[str] = set()
details: dict[str, str] = {}


def leave(status: int, end: str = "") -> NoReturn:
    """Ends the run at once, as os._exit does."""
    status &= 255
    sys.settrace(None)
    imported = sys.modules.keys() - preloaded - {"this", "antigravity"}  # these two act when imported
    standard = [name for name in imported if name.partition(".")[0] in sys.stdlib_module_names and "__" not in name]
    told = {"end": "crash", **details} if status else {"end": "done"}
    told["end"] = end or told["end"]
    # A program that has called JavaScript has left state outside Python's memory.
    reusable = told["end"] != "memory" and "js" not in sys.modules
    send(json.dumps({**told, "status": str(status), "reusable": reusable, "imported": " ".join(standard)}))
    exit_process(status)


def lack(what: str) -> NoReturn:
    """Ends the run where it needs something that the sandbox lacks, so that the program cannot catch it."""
    lines = [line for frame, line in traceback.walk_stack(sys._getframe()) if frame.f_code.co_filename == PROGRAM]
    details.update(traceback=f"The sandbox has no {what}.", line=str(lines[0]) if lines else "")
    leave(1, "missing")


def limit_behind(error: BaseException) -> str:
    """Names the end, if a judge's Python might not have raised this error."""
    match error:
        case ModuleNotFoundError(name=str(name)) if name in (PACKAGES | sys.stdlib_module_names) - ELSEWHERE:
            return "missing"
        case OSError(errno=errno.ENOSYS | errno.ENOTSUP):
            return "missing"
        case OverflowError() | ValueError() if NARROW.search(str(error)):  # a C long has 32 bits here
            return "missing"
        case RecursionError() if "Stack overflow" in str(error):
            return "stack"
        case MemoryError():
            return "memory"
    return ""


def describe(error: BaseException) -> dict[str, str]:
    """Keeps the frames of the program, and drops ours."""
    last = deque([error.__traceback__], maxlen=200)  # of perhaps a million
    while last[-1] and last[-1].tb_next:
        last.append(last[-1].tb_next)
    report = traceback.TracebackException(type(error), error, last[0])
    report.stack[:] = [frame for frame in report.stack if not frame.filename.startswith(HERE)]
    lines = [frame.lineno for frame in report.stack if frame.filename == PROGRAM]
    line = lines[-1] if lines else getattr(error, "lineno", None)
    return {"line": str(line or ""), "traceback": "".join(report.format(chain=False))[-4000:]}


def leave_at_limit(error: BaseException) -> None:
    sys.setrecursionlimit(1 << 30)  # the program's own may leave no room to report
    if end := limit_behind(error):
        if end == "memory":  # or there is no room to say so
            vars(sys.modules["__main__"]).clear()
            traceback.clear_frames(error.__traceback__)
        details.update(describe(error))
        leave(1, end)


def status_after(error: BaseException) -> int:
    """Does what the interpreter does with an exception that nothing caught."""
    if isinstance(error, SystemExit):
        if error.code is None or isinstance(error.code, int):
            status = error.code or 0
        else:
            status = 1
            with contextlib.suppress(Exception):
                print(error.code, file=sys.stderr)
        details.update(describe(error))
        return status
    leave_at_limit(error)
    details.update(describe(error), end="depth" if isinstance(error, RecursionError) else "crash")
    if sys.excepthook is not sys.__excepthook__:
        try:
            sys.excepthook(type(error), error, error.__traceback__)
        except SystemExit as request:
            return status_after(request)
        except Exception:
            pass  # the first error is the one to show
    return 1
