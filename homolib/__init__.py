"""The homophyly model of networks, and ways to score and find communities.

Drawing lives in `homolib.plots` and `homolib.widgets`, which load on first use.
"""

from importlib import import_module
from types import ModuleType

from homolib.baseline import Verdict, rewired, verdict
from homolib.communities import Communities
from homolib.datasets import DatasetUnavailable, load_dataset
from homolib.games.evolutions import cooperation, cooperation_history, record_game
from homolib.games.game import Rules
from homolib.games.sweep import cooperation_sweep, summarise_networks
from homolib.models import HomophylyNetwork, erdos_renyi, homophyly, preferential_attachment
from homolib.network import Network
from homolib.ratios import (
    conductance_ratio,
    entropy_ratio,
    modularity,
    possible_communities,
    scores,
    structure_entropy,
)
from homolib.structure import StructureRatios, structure_ratios

__all__ = [
    "Communities",
    "DatasetUnavailable",
    "HomophylyNetwork",
    "Network",
    "Rules",
    "StructureRatios",
    "Verdict",
    "conductance_ratio",
    "cooperation",
    "cooperation_history",
    "cooperation_sweep",
    "entropy_ratio",
    "erdos_renyi",
    "homophyly",
    "load_dataset",
    "modularity",
    "possible_communities",
    "preferential_attachment",
    "record_game",
    "rewired",
    "scores",
    "structure_entropy",
    "structure_ratios",
    "summarise_networks",
    "verdict",
]


def __getattr__(name: str) -> ModuleType:
    if name in ("claims", "exercises", "plots", "widgets"):
        return import_module(f"homolib.{name}")
    raise AttributeError(f"module 'homolib' has no attribute {name!r}")
