"""Interactive figures. Python works out each scene once, and the browser draws it."""

from homolib.widgets.compare import CompareModels, CompareRewired
from homolib.widgets.curves import Chart, curves
from homolib.widgets.dilemma import Dilemma
from homolib.widgets.explorer import KeywordExplorer
from homolib.widgets.growth import Growth
from homolib.widgets.heatmap import Heatmap
from homolib.widgets.infection import Infection
from homolib.widgets.merging import Merging
from homolib.widgets.regroup import Regroup
from homolib.widgets.samples import Samples
from homolib.widgets.spread import Spread

__all__ = [
    "Chart",
    "CompareModels",
    "CompareRewired",
    "Dilemma",
    "Growth",
    "Heatmap",
    "Infection",
    "KeywordExplorer",
    "Merging",
    "Regroup",
    "Samples",
    "Spread",
    "curves",
]
