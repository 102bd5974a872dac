"""Notes each line that is about to run, with its variables."""

import reprlib
import sys
import types
from collections import deque
from collections.abc import Callable
from itertools import islice
from typing import Any

from .ending import PROGRAM

HIDDEN = (types.ModuleType, types.FunctionType, types.BuiltinFunctionType, type)
send: Callable[[int, str], None] = print  # until run.start sets it


class Brief(reprlib.Repr):
    """Looks only at the start of a value. reprlib sorts a whole set or dict, and prints a whole subclass of one."""

    def repr1(self, x: Any, level: int) -> str:
        if isinstance(x, dict):
            x = dict(islice(x.items(), 16))
        elif isinstance(x, (set, frozenset)):
            x = set(islice(x, 16))
        elif isinstance(x, (bytes, bytearray)):
            x = x[:60]
        elif isinstance(x, (list, deque)) and type(x) not in (list, deque):
            x = list(islice(x, 16))
        elif isinstance(x, tuple) and hasattr(x, "_fields"):
            return self.record(x, dict(zip(getattr(x, "_fields"), x, strict=False)), level)  # noqa: B009
        elif type(x).__module__ == "__main__" and hasattr(x, "__dict__"):
            return self.record(x, vars(x), level)  # its own __repr__ might be slow, or change it
        return super().repr1(x, level)

    def record(self, x: object, fields: dict[str, Any], level: int) -> str:
        shown = (f"{name}={self.repr1(value, level - 1)}" for name, value in islice(fields.items(), 6))
        return f"{type(x).__name__}({', '.join(shown) if level > 0 else '...'})"

    def line(self, x: object) -> str:
        try:
            return " ".join(self.repr(x).split())[:120]
        except Exception:
            return "..."  # looking must not change how the program ends


def trace(most: int) -> None:
    brief = Brief(maxlevel=3, maxstring=60, maxother=60)

    def note(frame: types.FrameType, event: str, _: object) -> Any:
        nonlocal most
        if frame.f_code.co_filename != PROGRAM:
            return None
        if event == "line":
            names = frame.f_locals.items()
            shown = ((name, value) for name, value in names if name[0].isalpha() and not isinstance(value, HIDDEN))
            send(frame.f_lineno, "".join(f"\t{name} {brief.line(value)}" for name, value in islice(shown, 24)))
            most -= 1
            if most == 0:
                sys.settrace(None)
        return note

    sys.settrace(note)
