"""From a table of cells to edges: an edge list, or an adjacency matrix with labels."""

import numpy as np
import polars as pl

from homolib.reading import headings, numerals
from homolib.reading.cells import Cells
from homolib.reading.header import TOP, Row, counts_rows, split_header
from homolib.reading.listing import Listing, matrix_listing
from homolib.reading.options import Options


def from_cells(cells: Cells, options: Options) -> Listing:
    """Read a table, whichever of the two it is."""
    if cells.table.width < 2:
        raise ValueError(
            f"{cells.where(0)} has one name, {cells.table[0, 0][:60]!r}, and so has every other. "
            "An edge needs two, with a comma, semicolon, tab or space between them."
        )
    if options.source is None and (matrix := _labelled_matrix(cells, options)):
        return matrix
    header, cells = split_header(cells, options)
    if header:
        header, cells = _under(header, cells)
    if not cells.table.height:
        raise ValueError("It has a header, but lists no edges.")
    ends = _end_columns(header, cells, options)
    columns = [cells.table[:, k] for k in ends]
    broken = columns[0].is_null() | columns[1].is_null()
    if broken.any():
        raise ValueError(f"{cells.where(broken.arg_true()[0])} lacks one end of its edge.")
    if (np.diff(cells.lines) > 1).any():
        for column in columns:
            if (broken := column.str.contains("\n", literal=True)).any():
                where = cells.where(broken.arg_true()[0])
                raise ValueError(f'{where} has a name that runs on past its line. Is a " missing?')

    weight = _weight_column(header, cells, ends, options)
    weights = None if weight is None else _weights(cells.table[:, weight], cells, options)
    directed = cells.directed
    if header:
        used = f"{header[ends[0]]!r} to {header[ends[1]]!r}"
        used += "" if weight is None else f", with weights from {header[weight]!r}"
        cells.remarks.insert(0, f"Edges run from column {used}.")
        if spare := [
            repr(name) for k, name in enumerate(header) if name and k not in (*ends, weight)
        ]:
            hint = " To use one as the weight, name it in weight=." * (options.weight is weight)
            cells.remarks.append(f"Not used: {', '.join(spare)}.{hint}")
        for k in headings.matching(header, "type"):
            kinds = set(cells.table[:, k].unique().str.to_lowercase())
            directed = True if "directed" in kinds else False if "undirected" in kinds else directed
    names, (first, second) = numerals.numbered(*columns)
    kind = f"an edge list {cells.kind}"
    return Listing(kind, names, first, second, weights, directed, remarks=cells.remarks)


def _under(header: Row, cells: Cells) -> tuple[Row, Cells]:
    """Line a header up with its columns, and drop any repeats of it."""
    width, table = max(k for k, name in enumerate(header) if name) + 1, cells.table
    repeat = pl.all_horizontal(pl.nth(k).eq_missing(header[k]) for k in range(width))
    kept = table.select(~repeat).to_series()
    cells = cells._replace(table=table.filter(kept), lines=cells.lines[kept.to_numpy()])
    if width < len(header) and (extra := cells.table[:, width].is_not_null()).any():
        if (
            extra.all()
            and (cells.table[:, 0] == pl.Series(range(1, len(extra) + 1)).cast(str)).all()
        ):
            return (None, *header[:-1]), cells  # R gives its row numbers no heading
        raise ValueError(
            f"{cells.where(extra.arg_true()[0])} has more cells than the header. A name or a "
            'number that holds the separator must be in quotation marks, as in "Smith, J.".'
        )
    return header, cells


def _end_columns(header: Row | None, cells: Cells, options: Options) -> tuple[int, int]:
    if options.source is not None and options.target is not None:
        first, second = (_column(end, header, cells) for end in (options.source, options.target))
        if first == second:
            raise ValueError("source= and target= must be two different columns.")
        return first, second
    if header is None:
        first_are, second_are = (numerals.are_numbers(c).all() for c in cells.table[:1000, :2])
        if (
            second_are
            and not first_are
            and cells.table[:1000, 1].str.contains(r"[.,]\d*[1-9]").any()
        ):
            raise ValueError(
                "Its second column looks like weights, so one end of each edge is missing. "
                "If those are names, pass source=1 and target=2."
            )
        return 0, 1
    if ends := headings.named_ends(header):
        return ends
    if list(map(headings.plain, header[:2])) in (["id", "label"], ["id", "name"]):
        raise ValueError("This is a table of nodes. Pass it as nodes=, beside the table of edges.")
    known = headings.neither_end(header)
    if options.weight:
        known.append(_column(options.weight, header, cells))
    unknown = [
        k
        for k, column in enumerate(cells.table)
        if k not in known and (header[k] or (column.count() and not counts_rows(column)))
    ]
    words = [k for k in unknown if not numerals.are_numbers(cells.table[:1000, k]).all()]
    for found in unknown, words, [k for k, name in enumerate(header) if name or k == 0]:
        if len(found) == 2 and all(header[k] for k in found):
            return found[0], found[1]
    raise ValueError(
        f"Which of the columns {_listed(header)} hold the two ends of an edge? Name them in "
        "source= and target=. A matrix needs the same names along its top and down its side."
    )


def _weight_column(
    header: Row | None, cells: Cells, ends: tuple[int, int], options: Options
) -> int | None:
    if options.weight is not None:
        return _column(options.weight, header, cells) if options.weight else None
    if header:
        k = headings.weight_column([None if k in ends else name for k, name in enumerate(header)])
        return k if k is not None and cells.table[:, k].count() else None
    spare = [k for k, column in enumerate(cells.table) if k not in ends and column.count()]
    if not spare:
        return None
    settle = f"Pass weight={spare[0] + 1} if column {spare[0] + 1} has weights, or weight=False."
    square = cells.table.height == cells.table.width
    if square and all(row[k] in ("0", "0.0") for k, row in enumerate(cells.table.iter_rows())):
        raise ValueError(
            "This looks like a matrix without labels. Give it names along its top and down its "
            f"side. Or is it an edge list? {settle}"
        )
    last = cells.table[:, spare[-1]]
    if len(spare) > 1 or 2 * last.count() < len(last):
        row = last.is_not_null().arg_true()[0]
        raise ValueError(
            f"{cells.where(row)} has more cells than we can tell the meaning of without a header. "
            f"{settle} A name that holds the separator must be in quotation marks."
        )
    third = cells.table[:1000, spare[0]]
    if third.str.contains(r"^((19|20)\d\d|[6-9]\d{8}|1\d{9}(\d{3})?)(\.0)?$").all():
        raise ValueError(
            f"Its last column could hold dates, such as {third.drop_nulls()[0]}. {settle}"
        )
    return spare[0]


def _column(wanted: str | int, header: Row | None, cells: Cells) -> int:
    if not isinstance(wanted, str):
        if wanted > cells.table.width:
            raise ValueError(f"There is no column {wanted}: it has {cells.table.width}.")
        return int(wanted) - 1
    for same in str, headings.plain:
        if same(wanted) in (names := [same(name) for name in header or ()]):
            return names.index(same(wanted))
    known = f"They are {_listed(header)}" if header else "There is no header, so count from 1"
    raise ValueError(f"No column is called {wanted!r}. {known}.")


def _listed(header: Row) -> str:
    return ", ".join([repr(name) for name in header[:12] if name] + ["..."] * (len(header) > 12))


def _weights(column: pl.Series, cells: Cells, options: Options) -> np.ndarray:
    return numerals.weights(column, cells.where, options.decimal, "semicolons" in cells.kind)


def _labelled_matrix(cells: Cells, options: Options) -> Listing | None:
    """Return the edges if one row holds the very names that the rows under it begin with."""
    for k, row in enumerate(cells.table.head(TOP).rows()):
        body = cells.after(k + 1)
        n = body.table.height
        if not 2 <= n <= len(row) + 1 or body.table[:, 0].has_nulls():
            continue
        down = body.table[:, 0].to_list()
        # R leaves out the corner, and others put a word or nothing there.
        across = row[:-1] if row[-1] is None else row[1:]
        odd, shared = set(across) ^ set(down), set(across) & set(down)
        if row[0] is None and odd and len(shared) >= max(len(odd), 2):
            raise ValueError(
                "A matrix needs the same names along its top and down its side, "
                f"but only one of them has {min(map(str, odd))!r}."
            )
        if odd or len(across) != n or (n == 2 and row[-1] and numerals.is_number(row[0])):
            continue
        if len(set(down)) < n:
            twice = body.table[:, 0].is_duplicated().arg_true()[0]
            raise ValueError(f"The matrix has two rows for {down[twice]!r}.")
        flat = pl.concat(body.table[:, 1 : n + 1].get_columns()).fill_null("0")
        if n == 2 and not numerals.are_numbers(flat).any():
            continue  # two edges, with pandas' numbers for rows and columns
        columns, rows = np.divmod(filled := (flat != "0").arg_true().to_numpy(), n)
        values = _weights(flat[filled], body._replace(lines=body.lines[rows]), options)
        names, (first, second) = numerals.numbered(pl.Series(down), pl.Series(across))
        kind = f"a matrix {cells.kind}"
        weighted = options.weight is not False
        return matrix_listing(kind, names, first[rows], second[columns], values, weighted)
    return None
