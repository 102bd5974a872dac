try:
    from __pypy__ import builders
except ImportError:
    print("plain")
try:
    import numba
except ImportError:
    pass
