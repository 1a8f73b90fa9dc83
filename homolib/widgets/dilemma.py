"""The prisoner's dilemma, played on a small homophyly network."""

from typing import Any

import numpy as np
from matplotlib.figure import Figure

from homolib import layouts, plots
from homolib.games.evolutions import record_game
from homolib.models import homophyly
from homolib.palette import COOPERATOR, DEFECTOR
from homolib.widgets.base import Widget, script, slider

N, D, STEPS = 500, 4, 400


class Dilemma(Widget):
    """Play, pause, step and scrub through `record_game` on ``homophyly(500, a, 4, seed)``.

    A king is a colour's seed. `network` and `record` are what is on show.
    """

    _esm = script("charts.js", "player.js", "stage.js", "dilemma.js")
    a = slider("exponent a", 1.5, 0, 3, 0.1)
    b = slider("temptation b", 1.3, 1, 2, 0.05)
    seed = slider("random seed", 0, 0, 99)

    def _scene(self) -> dict[str, Any]:
        g = self.network = homophyly(N, self.a, D, self.seed)
        self.record = record_game(g, self.b, STEPS, seed=self.seed)
        xy, reach = layouts.garden_layout(g)
        digits = self.record.astype(np.uint8) + ord("0")
        return {
            "xy": xy.round(2).tolist(),
            "reach": reach.tolist(),
            "edges": g.linked_pairs.tolist(),
            "colour": g.colours.labels.tolist(),
            "kings": g.seeds.tolist(),
            "discRadius": layouts.disc_radius(g.colours.sizes).tolist(),
            "nodeRadius": layouts.node_radius(g.degrees, D).round(2).tolist(),
            "cooperates": [row.tobytes().decode() for row in digits],
            "shares": {who: shares.round(4).tolist() for who, shares in self._shares().items()},
        }

    def _shares(self) -> dict[str, Any]:
        kings = self.record[:, self.network.seeds]
        return {"everyone": self.record.mean(axis=1), "kings": kings.mean(axis=1)}

    def _draw(self, figure: Figure) -> None:
        figure.set_size_inches(9, 2.9)
        *skies, chart = figure.subplots(1, 3, width_ratios=[3, 3, 2])
        for ax, step in zip(skies, [0, STEPS], strict=True):
            paint = np.where(self.record[step], COOPERATOR, DEFECTOR).tolist()
            plots.growth(self.network, paint=paint, ax=ax).set_title(f"Step {step}")
        for (who, shares), dashes in zip(self._shares().items(), ["-", "--"], strict=True):
            chart.plot(shares, dashes, label=who)
        chart.set(xlabel="step", ylim=(0, 1.02), title="Cooperators (orange)")
        chart.legend()

    def _summary(self) -> str:
        everyone, kings = (shares[-1] for shares in self._shares().values())
        return f": after {STEPS} steps, {everyone:.1%} cooperate, and {kings:.1%} of the kings"
