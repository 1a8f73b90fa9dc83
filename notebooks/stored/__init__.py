"""Results at the papers' scale, which take too long to compute in class."""

from pathlib import Path

import pandas as pd

FOLDER = Path(__file__).parent


def load(name):
    """Print where a stored table came from, and return it."""
    path = FOLDER / f"{name}.csv"
    print(path.read_text(encoding="utf-8").partition("\n")[0].removeprefix("# "))
    return pd.read_csv(path, skiprows=1)
