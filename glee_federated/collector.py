"""Holding back the cycle collector. A run makes millions of small objects and few cycles."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_SELDOM = (3_000_000, 20, 100)


def collect_seldom() -> None:
    """For a process of our own."""
    gc.set_threshold(*_SELDOM)


@contextmanager
def collecting_seldom() -> Iterator[None]:
    """For a caller's process, whose own thresholds are put back."""
    before = gc.get_threshold()
    collect_seldom()
    try:
        yield
    finally:
        # Of calls that overlap, only the first has seen them.
        if before != _SELDOM:
            gc.set_threshold(*before)


@contextmanager
def in_bulk() -> Iterator[None]:
    """For making objects that all stay: the collector would walk them again and again, to no end."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()
