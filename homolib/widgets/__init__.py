"""Interactive figures. Python works out each scene once, and the browser draws it."""

from homolib.widgets.compare import CompareModels, CompareRewired
from homolib.widgets.growth import Growth
from homolib.widgets.regroup import Regroup

__all__ = ["CompareModels", "CompareRewired", "Growth", "Regroup"]
