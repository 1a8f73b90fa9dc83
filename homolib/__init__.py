"""The homophyly model of networks, and ways to score and find communities.

Drawing lives in `homolib.plots` and `homolib.widgets`, which load on first use.
"""

from importlib import import_module
from types import ModuleType

from homolib.agreement import nmi, similarity
from homolib.baseline import Verdict, rewired, verdict
from homolib.communities import Communities
from homolib.corpus import Corpus
from homolib.datasets import DatasetUnavailable, load_corpus, load_dataset, load_tissues
from homolib.detection.finders import METHODS, find_communities
from homolib.detection.greedy import entropy_merges
from homolib.detection.pagerank import local_community, pagerank_sweep
from homolib.expression import gene_map, sample_network
from homolib.games.evolutions import cooperation, cooperation_history, record_game
from homolib.games.game import Rules
from homolib.games.sweep import cooperation_sweep, summarise_networks
from homolib.keywords.prediction import best_keywords, keyword_scores, predict_keywords
from homolib.keywords.stand_ins import planted_corpus, with_key_phrases
from homolib.models import HomophylyNetwork, erdos_renyi, homophyly, preferential_attachment
from homolib.network import Network
from homolib.properties.degrees import limit_law, power_law_exponent
from homolib.properties.distances import distance_counts, infection_rounds
from homolib.properties.tables import community_properties, node_properties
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
    "METHODS",
    "Communities",
    "Corpus",
    "DatasetUnavailable",
    "HomophylyNetwork",
    "Network",
    "Rules",
    "StructureRatios",
    "Verdict",
    "best_keywords",
    "community_properties",
    "conductance_ratio",
    "cooperation",
    "cooperation_history",
    "cooperation_sweep",
    "distance_counts",
    "entropy_merges",
    "entropy_ratio",
    "erdos_renyi",
    "find_communities",
    "gene_map",
    "homophyly",
    "infection_rounds",
    "keyword_scores",
    "limit_law",
    "load_corpus",
    "load_dataset",
    "load_tissues",
    "local_community",
    "modularity",
    "nmi",
    "node_properties",
    "pagerank_sweep",
    "planted_corpus",
    "possible_communities",
    "power_law_exponent",
    "predict_keywords",
    "preferential_attachment",
    "record_game",
    "rewired",
    "sample_network",
    "scores",
    "similarity",
    "structure_entropy",
    "structure_ratios",
    "summarise_networks",
    "verdict",
    "with_key_phrases",
]


def __getattr__(name: str) -> ModuleType:
    if name in ("claims", "exercises", "plots", "widgets"):
        return import_module(f"homolib.{name}")
    raise AttributeError(f"module 'homolib' has no attribute {name!r}")
