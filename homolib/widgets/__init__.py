"""Interactive figures. Python works out each scene once, and the browser draws it."""

from homolib.widgets.compare import CompareModels, CompareRewired
from homolib.widgets.dilemma import Dilemma
from homolib.widgets.growth import Growth
from homolib.widgets.heatmap import Heatmap
from homolib.widgets.regroup import Regroup

__all__ = ["CompareModels", "CompareRewired", "Dilemma", "Growth", "Heatmap", "Regroup"]
