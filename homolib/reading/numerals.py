"""Cells that hold numbers: weights in any country's spelling, and numbered nodes."""

import re
from collections.abc import Callable, Hashable

import numpy as np
import polars as pl

from homolib.network import Floats, Ints
from homolib.reading.listing import bad_weight

_SPELLINGS = {
    ".": r"^[+-]?([1-9]\d{0,2}(,\d{3})+|\d*)(\.\d*)?([eE][+-]?\d+)?$",
    ",": r"^[+-]?([1-9]\d{0,2}(\.\d{3})+|\d*)(,\d*)?([eE][+-]?\d+)?$",
}
_NUMBER = r"^[+-]?[.,]?[0-9][0-9.,]*([eE][+-]?[0-9]+)?$"


def is_number(cell: str | None) -> bool:
    """Tell whether a cell is a number in some spelling."""
    return bool(re.match(_NUMBER, cell or ""))


def are_numbers(cells: pl.Series) -> pl.Series:
    """Tell the same of each cell. An empty one is null."""
    return cells.str.contains(_NUMBER)


def weights(
    cells: pl.Series, where: Callable[[int], str], decimal: str | None, continental: bool
) -> Floats:
    """Read weights. In a `continental` file, 1.234 may well be over a thousand."""
    values = cells.cast(pl.Float64, strict=False)
    if values.has_nulls() or decimal == "," or continental:
        cleaned = cells.str.replace_all(r"(\d)[\s'](\d{3})", "$1$2").str.replace("−", "-")
        readings = {mark: _read_with(cleaned, mark) for mark in _SPELLINGS}
        decimal = decimal or _decimal_mark(cells, readings, where)
        values = readings[decimal]
    result = values.to_numpy()
    if (bad := ~np.isfinite(result) | (result < 0)).any():
        row = int(bad.argmax())
        raise bad_weight(where(row), cells[row])
    return result


def numbered(*columns: pl.Series) -> tuple[list[Hashable], list[Ints]]:
    """Return the sorted names in these columns, and each cell's position among them.

    The names become integers only if that loses nothing, so "007" and "7" stay apart.
    """
    cells = pl.concat([_without_point_zero(column) for column in columns])
    whole = cells.head(100).cast(pl.Int64, strict=False)
    if not whole.has_nulls():
        whole = cells.cast(pl.Int64, strict=False)
    if whole.has_nulls() or not (whole.cast(pl.String) == cells).all():
        codes = cells.cast(pl.Categorical(pl.Categories.random()))
        distinct = codes.unique().sort()
        keys, known = codes.to_physical().to_numpy(), distinct.to_physical().to_numpy()
    else:
        distinct = whole.unique().sort()
        keys, known = whole.to_numpy(), distinct.to_numpy()
    if known.min() >= 0 and known.max() <= 4 * len(keys):  # a table is faster than a search
        position = np.empty(known.max() + 1, np.int32)
        position[known] = np.arange(len(known))
        positions = position[keys]
    else:
        positions = whole.replace_strict(distinct, np.arange(len(known), dtype=np.int32)).to_numpy()
    return distinct.to_list(), np.split(positions, np.cumsum([len(c) for c in columns])[:-1])


def _without_point_zero(column: pl.Series) -> pl.Series:
    """NumPy and pandas write a whole column of ids as 7.0 or 7.000e+00."""
    if "." in column[0] and column.str.contains(r"^\d{1,15}\.(0+|\d+e\+\d+)$").all():
        values = column.cast(pl.Float64)
        if ((values % 1 == 0) & (values < 2**53)).all():
            return values.cast(pl.Int64).cast(pl.String)
    return column


def _read_with(cells: pl.Series, mark: str) -> pl.Series:
    digits = cells.str.replace_all(",.".replace(mark, ""), "", literal=True).str.replace(",", ".")
    return digits.set(~cells.str.contains(_SPELLINGS[mark]), None).cast(pl.Float64, strict=False)


def _decimal_mark(
    cells: pl.Series, readings: dict[str, pl.Series], where: Callable[[int], str]
) -> str:
    point, comma = readings.values()
    if point.count() != comma.count():
        return "." if point.count() > comma.count() else ","
    if (differ := point != comma).any():
        row = differ.arg_true()[0]
        raise ValueError(
            f"{where(row)} has the weight {cells[row]!r}, which could be {point[row]:g} or "
            f"{comma[row]:g}. Pass decimal='.' for the first, or decimal=',' for the second."
        )
    return "."
