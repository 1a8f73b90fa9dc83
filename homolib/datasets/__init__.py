"""Real data, downloaded once and verified."""

from homolib.datasets.catalogue import CATALOGUE, Dataset, load_dataset
from homolib.datasets.files import DatasetUnavailable, cache_folder
from homolib.datasets.tables import load_corpus, load_tissues

__all__ = [
    "CATALOGUE",
    "Dataset",
    "DatasetUnavailable",
    "cache_folder",
    "load_corpus",
    "load_dataset",
    "load_tissues",
]
