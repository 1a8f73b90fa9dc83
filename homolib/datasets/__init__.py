"""Real networks, downloaded once and verified."""

from homolib.datasets.catalogue import CATALOGUE, Dataset, load_dataset
from homolib.datasets.files import DatasetUnavailable, cache_folder

__all__ = ["CATALOGUE", "Dataset", "DatasetUnavailable", "cache_folder", "load_dataset"]
