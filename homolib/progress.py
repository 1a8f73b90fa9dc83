"""A progress bar whose text is the same on every run."""

import sys
from collections.abc import Collection, Iterable
from typing import TypeVar

from tqdm import tqdm

T = TypeVar("T")


def progress(steps: Collection[T], label: str, *, show: bool = True) -> Iterable[T]:
    """Count through `steps` on standard output. Decide `show` by the work, never by the clock."""
    bar: Iterable[T] = tqdm(
        steps,
        desc=label,
        bar_format="{desc} |{bar:20}| {n}/{total}",
        ascii=" #",
        file=sys.stdout,
        mininterval=0,
        miniters=1,
        disable=not show,
    )
    return bar
