from itertools import combinations

import pytest
from coloraide import Color

from homolib import palette, plots


@pytest.mark.parametrize("blindness", ["protan", "deutan", "tritan"])
@pytest.mark.parametrize(
    ("colours", "least"),
    [
        (palette.RATIO_COLOURS.values(), 10),
        (palette.CURVE_COLOURS, 10),
        (palette.METHOD_COLOURS.values(), 7),
        (plots.STYLE["axes.prop_cycle"].by_key()["color"], 7),
        ([palette.COOPERATOR, palette.DEFECTOR, palette.SKY], 30),
        (palette.COMMUNITY_COLOURS[:7], 10),
        (palette.COMMUNITY_COLOURS, 4),
    ],
)
def test_colours_stay_apart_for_colour_blind_readers(colours, least, blindness):
    """In CIEDE2000, where about 2 can just be noticed."""
    seen = [Color(colour).filter(blindness) for colour in colours]
    assert min(a.delta_e(b, method="2000") for a, b in combinations(seen, 2)) > least
