import pytest

import stored
from stored.recipes import RECIPES


@pytest.mark.parametrize("name", RECIPES)
def test_a_stored_table_has_every_row_of_its_recipe(name):
    grid, table = RECIPES[name][1], stored.load(name)
    assert {key: table[key].unique().tolist() for key in grid} == {k: list(grid[k]) for k in grid}
    assert len(table) == table[list(grid)].nunique().prod()


@pytest.mark.parametrize(
    ("name", "setting"),
    [
        ("figure-1", {"p": 0.0003, "seed": 4}),
        ("figure-1", {"p": 0.001, "seed": 1}),
        ("figure-2", {"d": 1, "seed": 0}),
        ("figure-2", {"d": 5, "seed": 3}),
        pytest.param(
            "table-1", {"network": "ca-GrQc", "seed": 2}, marks=pytest.mark.needs_data("ca-GrQc")
        ),
    ],
)
def test_a_sample_of_the_stored_rows_comes_out_again(name, setting):
    row = stored.load(name).set_index(list(setting)).loc[tuple(setting.values())]
    assert RECIPES[name][0](**setting) == pytest.approx(row.to_dict(), abs=5.1e-5)
