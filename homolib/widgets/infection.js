function render({ model, el }) {
  let scene;
  const onclick = (event) => tell(model, { node: network.nodeAt(event) });
  const canvas = html("canvas", { role: "img", "aria-label": "The network, with the ill in orange", style: "cursor:pointer", onclick });
  const [network, ill, reached, immune] = [arena(canvas), html("b"), html("b"), html("b")];

  function show(round) {
    const isIll = (v) => scene.rounds[v] >= 0 && scene.rounds[v] <= round;
    network.draw((v) => (isIll(v) ? PALETTE.cooperator : PALETTE.unlit), scene.immune);
    const cases = [...scene.rounds.keys()].filter(isIll);
    ill.textContent = cases.length;
    reached.textContent = new Set(cases.map((v) => scene.colour[v])).size;
    immune.textContent = scene.immune.length;
    return [`round ${round}`, "In each round the ill infect all their neighbours who are not immune. Click a node to start there."];
  }
  const film = player({ first: 0, paceAt: () => 1.5, show });

  const key = legend(`--sample:transparent;--cooperator:${PALETTE.cooperator}`, { cooperator: "ill", seed: "immune" });
  const side = html("div", { class: "hl-side" }, html("div", { class: "hl-figures" }, ill, "nodes are ill", reached, "colours have a case", immune, "nodes are immune"));
  el.append(frame("infection", sliders(model), html("div", { class: "hl-split" }, html("div", { class: "hl-stage" }, canvas, key), side), ...film.elements));

  onScene(model, (next) => {
    network.restart((scene = next));
    film.load(Math.max(...scene.rounds));
  });
  return film.keepSharp(canvas, network.restart);
}

export default { render };
