import numpy as np
import pandas as pd
import pytest

from homolib.claims import Claim, Claims


@pytest.mark.parametrize(
    ("holds", "verdict"),
    [
        (np.True_, "reproduced"),
        (False, "not reproduced"),
        (pd.Series([True, False]), "partly"),
        ((x > 0 for x in (1, 2)), "reproduced"),
        (None, "not testable here"),
    ],
)
def test_the_verdict_follows_the_outcomes(holds, verdict):
    assert Claim("I", "claim", "test", holds).verdict == verdict


@pytest.mark.parametrize("holds", [[], 0.4, "yes", pd.Series([], dtype=bool)])
def test_a_claim_cannot_pass_without_a_test(holds):
    with pytest.raises(ValueError, match="True or False"):
        Claim("I", "claim", "test", holds)


def test_text_stays_text():
    claims = Claims()
    claims.add("I", "<b>a</b>", "θ < 1", holds=[True, False, False])
    assert "&lt;b&gt;a" in claims._repr_html_()
    assert repr(claims).endswith("partly 1 of 3")
