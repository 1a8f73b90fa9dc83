"""ER, PA and homophyly side by side."""

from typing import Any

import numpy as np
from matplotlib.figure import Figure
from traitlets import TraitError, validate

from homolib import layouts, plots
from homolib.communities import Communities
from homolib.models import erdos_renyi, homophyly, preferential_attachment
from homolib.network import Network
from homolib.structure import structure_ratios
from homolib.widgets.base import Widget, describe, script, slider

N = 200


class CompareModels(Widget):
    """Three networks of 200 nodes at one mean degree, each with the best ratios found.

    All three get the same layout method, and are coloured by the partition of highest σ.
    """

    _esm = script("compare.js")
    mean_degree = slider("mean degree", 6, 2, 20, 2)
    a = slider("exponent a", 1.5, 0, 3, 0.1)
    seed = slider("random seed", 0, 0, 99)

    def _scene(self) -> dict[str, Any]:
        d = self.mean_degree // 2
        self.networks = {
            # This p expects the d(N - 1) edges that the other two have.
            "ER: chance": erdos_renyi(N, 2 * d / N, self.seed),
            "PA: popularity": preferential_attachment(N, d, self.seed),
            "Homophyly: kinship": homophyly(N, self.a, d, self.seed),
        }
        return {"panels": [self._panel(title, g) for title, g in self.networks.items()]}

    def _panel(self, title: str, g: Network) -> dict[str, Any]:
        found = structure_ratios(g, self.seed)
        return {
            "title": title,
            "xy": layouts.spring_layout(g, steps=100).round(3).tolist(),
            "edges": np.column_stack([g.merged.row, g.merged.col]).tolist(),
            "degrees": g.degrees.tolist(),
            "meanDegree": g.degrees.mean(),
            "community": found.communities["modularity"].labels.tolist(),
            "scores": found.to_dict(),
            "passes": found.meets_paper_criterion,
        }

    def _draw(self, figure: Figure) -> None:
        figure.set_size_inches(8.2, 3.9)
        columns = figure.subplots(2, 3, height_ratios=[3, 1]).T
        for panel, (top, bottom) in zip(self.scene["panels"], columns, strict=True):
            g = self.networks[panel["title"]]
            found = Communities.from_labels(g.nodes, np.array(panel["community"]))
            plots.network(g, found, pos=dict(enumerate(panel["xy"])), title=panel["title"], ax=top)
            plots.ratio_bars(panel["scores"], ax=bottom).label_outer()

    @validate("mean_degree")
    def _even(self, proposal: Any) -> int:
        if proposal.value % 2:
            raise TraitError("mean_degree must be even: each new node brings half as many edges.")
        return int(proposal.value)

    def __repr__(self) -> str:
        settings = f"mean_degree={self.mean_degree}, a={self.a:g}, seed={self.seed}"
        rows = [f"{p['title']}: {describe(p['scores'])}" for p in self.scene["panels"]]
        return "\n".join([f"CompareModels({settings})", *rows])
