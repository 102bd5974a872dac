"""Tells where the program is, whenever python.js sends a signal."""

import contextlib
import signal
import sys
import types
from collections.abc import Callable

from .ending import PROGRAM


def install(send: Callable[[int], None]) -> int:
    """Returns the signal."""

    def report(_: int, frame: types.FrameType | None) -> None:
        while frame and frame.f_code.co_filename != PROGRAM:
            frame = frame.f_back
        if sys.__stdout__:
            with contextlib.suppress(Exception):  # it is closed, or in the middle of a write
                sys.__stdout__.flush()
        send(frame.f_lineno if frame else 0)

    signal.signal(signal.SIGPROF, report)
    return int(signal.SIGPROF)
