"""Handing the memory of dropped pictures back to the system."""

import sys


def trim() -> None:
    """glibc keeps the holes that large pictures leave, some 50 MB in a run at 1080p, unless it is asked."""
    if sys.platform == "linux":
        import ctypes  # Here, to keep it out of the launch time.

        if malloc_trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
            malloc_trim(0)
