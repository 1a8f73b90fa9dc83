// Edges and discs never change, so they are drawn once, on a layer of their own.
function arena(canvas) {
  const pen = canvas.getContext("2d");
  const layer = document.createElement("canvas").getContext("2d");
  let scene;

  function restart(newScene = scene) {
    const { xy, colour, kings, edges, discRadius, reach } = (scene = newScene);
    const pixel = fitLayer(layer, canvas, reach);
    layer.strokeStyle = layer.fillStyle = PALETTE.starlight;
    layer.lineWidth = 0.7 * pixel;
    for (const [u, v] of edges) {
      layer.globalAlpha = colour[u] === colour[v] ? 0.16 : Math.min(0.3, 1 / Math.sqrt(kings.length));
      line(layer, xy[u], xy[v]);
    }
    layer.globalAlpha = 0.06;
    kings.forEach((v, c) => disc(layer, xy[v], discRadius[c]));
  }

  function draw(step) {
    const { xy, kings, nodeRadius, cooperates } = scene;
    paintSky(pen, layer);
    pen.fillStyle = PALETTE.starlight;
    for (const v of kings) disc(pen, xy[v], nodeRadius[v] + 0.35);
    xy.forEach((place, v) => {
      pen.fillStyle = cooperates[step][v] === "1" ? PALETTE.cooperator : PALETTE.defector;
      disc(pen, place, nodeRadius[v] + 0.15);
    });
  }
  return { restart, draw };
}

function caption({ cooperates }, step) {
  if (!step) return "The start: each node cooperates with chance 30%.";
  const turned = (to) => [...cooperates[step]].filter((now, v) => now === to && cooperates[step - 1][v] !== to).length;
  return `In step ${step}, switches to cooperation: ${turned("1")}. Switches to defection: ${turned("0")}.`;
}

function render({ model, el }) {
  let scene, shares;
  const canvas = html("canvas", { role: "img", "aria-label": "The network, with cooperators in orange and defectors in blue" });
  const network = arena(canvas);
  const [slot, everyone, kings] = [html("div"), html("b"), html("b")];

  function show(step) {
    network.draw(step);
    shares.show(step + 1);
    everyone.textContent = percent(scene.shares.everyone[step], 0);
    kings.textContent = percent(scene.shares.kings[step], 0);
    return [`step ${step} of ${scene.cooperates.length - 1}`, caption(scene, step)];
  }
  // The first steps decide the most.
  const film = player({ first: 0, paceAt: (step) => 2 + step / 5, show });

  const samples = `--sample:transparent;--cooperator:${PALETTE.cooperator};--defector:${PALETTE.defector}`;
  const stage = html("div", { class: "hl-stage" }, canvas, legend(samples, { cooperator: "cooperator", defector: "defector", seed: "king" }));
  const figures = html("div", { class: "hl-figures" }, everyone, "of all nodes cooperate (solid)", kings, "of the kings do (dashed)");
  const side = html("div", { class: "hl-side" }, figures, slot);
  el.append(frame("dilemma", sliders(model), html("div", { class: "hl-split" }, stage, side), ...film.elements));

  onScene(model, (next) => {
    scene = next;
    const styles = [{ stroke: PALETTE.cooperator }, { stroke: "currentColor", "stroke-dasharray": "4 3", style: "stroke-width:1.2" }];
    shares = shareChart([scene.shares.everyone, scene.shares.kings], styles);
    slot.replaceChildren(shares.element);
    network.restart(scene);
    film.load(scene.cooperates.length - 1);
  });
  return film.keepSharp(canvas, network.restart);
}

export default { render };
