"""Stand-ins for the C functions that programs recurse through, for a second try after the browser ended the stack.

A call from Python to Python takes none of the browser's stack. One that passes through C takes about a 400th of it.
"""

import builtins
import functools
from collections import OrderedDict
from collections.abc import Callable
from types import GeneratorType
from typing import Any

from . import ending
from .linux import get_limit, set_limit

ABSENT = object()
SUM = sum
make_key = vars(functools)["_make_key"]
MOST_DEPTH = 200_000  # far past what a judge's usual stack of 8 MiB holds
depth = 0


def descend(levels: int) -> None:
    """Keeps the frame of a stand-in from counting against the program's recursion limit."""
    global depth
    depth += levels
    if depth > MOST_DEPTH:
        ending.leave(1, "stack")
    set_limit(get_limit() + levels)


def cached(function: Callable[..., Any], maxsize: int | None, typed: bool, info: Callable[..., Any]) -> Any:
    results: OrderedDict[Any, Any] = OrderedDict()
    hits = misses = 0

    def wrapper(*args: Any, **named: Any) -> Any:
        nonlocal hits, misses
        key = make_key(args, named, typed) if named or typed or len(args) == 1 else args
        result = results.get(key, ABSENT)
        if result is not ABSENT:
            hits += 1
            if maxsize:
                results.move_to_end(key)
            return result
        misses += 1
        descend(1)
        try:
            results[key] = result = function(*args, **named)
        finally:
            descend(-1)
        if maxsize is not None and len(results) > maxsize:
            results.popitem(last=False)
        return result

    def cache_clear() -> None:
        nonlocal hits, misses
        hits = misses = 0
        results.clear()

    vars(wrapper).update(cache_clear=cache_clear, cache_info=lambda: info(hits, misses, maxsize, len(results)))
    return wrapper


def draining(builtin: Callable[..., Any], stop_at: bool | None = None) -> Callable[..., Any]:
    """Runs a generator in Python, and hands the builtin a list. any and all stop at the first item that decides."""

    def stand_in(*args: Any, **named: Any) -> Any:
        # With a key, or with more to compare, the builtin has to see the generator itself.
        if not args or type(args[0]) is not GeneratorType or named.get("key") or (args[1:] and builtin is not SUM):
            return builtin(*args, **named)
        items = []
        descend(1)
        try:
            for item in args[0]:
                if stop_at is not None and bool(item) is stop_at:
                    return stop_at
                items.append(item)
        finally:
            descend(-1)
        return builtin(items, *args[1:], **named)

    return stand_in


def install() -> None:
    functools.__dict__["_lru_cache_wrapper"] = cached
    builtins.__dict__.update({builtin.__name__: draining(builtin) for builtin in (sum, min, max, sorted)})
    builtins.__dict__.update(any=draining(any, True), all=draining(all, False))
