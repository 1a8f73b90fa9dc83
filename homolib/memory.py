"""Refusing work that cannot fit, before it starts."""

import os

import psutil


def room() -> int:
    """Return the bytes that this process could still take. Binder states its cap in MEM_LIMIT."""
    total = psutil.virtual_memory().total
    stated = os.environ.get("MEM_LIMIT", "")
    cap = min(total, int(stated)) if stated.isdigit() else total
    return max(int(cap - psutil.Process().memory_info().rss), 0)


def require_memory(size: float, what: str) -> None:
    """Raise unless there is room for about `size` more bytes."""
    if size > 5e7 and size > room():  # asking takes longer than a small job does
        raise ValueError(
            f"{what} would need about {size / 1e9:,.1f} GB of memory, "
            f"and there is room for {room() / 1e9:,.1f} GB."
        )
