"""Runs one program as `python3 program.py` would. Nothing here tidies up: python.js puts the memory back."""

import atexit
import builtins
import contextlib
import gc
import importlib
import os
import random
import sys
import types
import weakref
from collections.abc import Callable

from . import deep, ending, linux, progress, steps, threads
from .ending import PROGRAM

BUILTINS = dict(vars(builtins))


class Marker:
    """Lies among a program's globals, to tell whether they are gone."""


def start(on_step: Callable[[int, str], None], on_line: Callable[[int], None], on_end: Callable[[str], None]) -> int:
    """Returns the signal that has on_line called."""
    steps.send, ending.send = on_step, on_end
    linux.install()
    threads.install()
    return progress.install(on_line)


def container_types() -> str:
    """Lists the addresses of the types that a long chain of objects may be made of."""
    collected = 1 << 14  # Py_TPFLAGS_HAVE_GC
    found: list[type] = [object]
    for kind in found:
        found += type.__subclasses__(kind)
    return str([id(kind) for kind in found if kind.__flags__ & collected])


def preload(names: str) -> None:
    """Imports once what every run would otherwise compile again."""
    for name in names.split():
        with contextlib.suppress(Exception):
            importlib.import_module(name)
    ending.preloaded = set(sys.modules)
    gc.collect()
    gc.freeze()  # so that a run's collections look only at its own objects


def execute(most_steps: int, go_deep: bool, environment: dict[str, str]) -> None:
    os.environ.update(environment)
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", newline="\n", closefd=False)
    sys.stdout = sys.__stdout__ = open(1, "w", encoding="utf-8", closefd=False)
    sys.stderr = sys.__stderr__ = open(2, "w", 1, "utf-8", "backslashreplace", closefd=False)
    sys.argv = [PROGRAM]
    random.seed()
    linux.start_clock()
    if go_deep:
        deep.install()
    marker = make_main()
    if most_steps:
        steps.trace(most_steps)
    status = run_main()
    threads.finish()
    atexit._run_exitfuncs()
    if not flush():
        status = 120
    free_globals(marker)
    flush()
    ending.leave(status)


def make_main() -> weakref.ref[Marker]:
    main, marker = types.ModuleType("__main__"), Marker()
    vars(main).update(__file__=os.path.abspath(PROGRAM), __builtins__=builtins, __loader__=marker)
    sys.modules["__main__"] = main
    return weakref.ref(marker)


def run_main() -> int:
    try:
        try:
            with open(PROGRAM, "rb") as file:
                code = compile(file.read(), PROGRAM, "exec", dont_inherit=True)
            sys.setrecursionlimit(1000)
            exec(code, vars(sys.modules["__main__"]))
        finally:
            flush()
    except BaseException as error:
        return ending.status_after(error)
    return 0


def flush() -> bool:
    """Tells whether the streams took it. One that is closed or None is let be."""
    flushed = True
    for name in "stdout", "stderr":
        stream = getattr(sys, name, None)
        try:
            if stream is not None and not getattr(stream, "closed", False):
                stream.flush()
        except Exception as error:
            flushed = False
            ending.details.setdefault("traceback", f"Flushing sys.{name}: {error!r}")
    return flushed


def free_globals(marker: weakref.ref[Marker]) -> None:
    """Runs __del__ methods and closes files, in the interpreter's order."""
    gc.collect()  # puts each wrapper ahead of the file that it must write to
    sys.stdin, sys.stdout, sys.stderr = sys.__stdin__, sys.__stdout__, sys.__stderr__
    sys.modules.pop("__main__", None)
    builtins.__dict__.update(BUILTINS)
    gc.collect()
    if alive := marker():  # another module holds one of the program's functions
        for holder in gc.get_referrers(alive):
            if isinstance(holder, dict):
                holder.update(dict.fromkeys(holder.keys() - {"__builtins__"}))
        gc.collect()
