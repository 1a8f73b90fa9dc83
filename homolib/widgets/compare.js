function drawNetwork(canvas, { xy, edges, degrees, meanDegree, community }) {
  const pen = canvas.getContext("2d");
  const half = canvas.width / 2;
  pen.reset();
  pen.fillStyle = PALETTE.sky;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.setTransform(0.93 * half, 0, 0, -0.93 * half, half, canvas.height / 2);
  pen.lineWidth = 0.006;
  const strength = Math.min(0.7, 12 / Math.sqrt(edges.length));
  for (const [u, v] of edges) {
    const inside = community[u] === community[v];
    pen.strokeStyle = inside ? colourOf(community[u]) : PALETTE.starlight;
    pen.globalAlpha = inside ? strength : strength / 2.5;
    line(pen, xy[u], xy[v]);
  }
  pen.globalAlpha = 1;
  xy.forEach((place, v) => {
    pen.fillStyle = colourOf(community[v]);
    disc(pen, place, 0.008 + 0.011 * Math.sqrt(degrees[v] / meanDegree));
  });
}

function panel() {
  const [title, note] = [html("strong"), html("small")];
  const canvas = html("canvas", { role: "img" });
  const bars = ratioBars({ digits: 2, thresholds: true });
  let shown;
  return {
    element: html("div", {}, title, canvas, bars.element, note),
    stop: keepSharp(canvas, () => drawNetwork(canvas, shown)),
    show(data) {
      shown = data;
      title.textContent = data.title;
      canvas.ariaLabel = `${data.title}: the network, coloured by the communities found`;
      note.textContent = `mean degree ${fixed(data.meanDegree, 1)} · ${data.passes ? "passes" : "fails"} the paper's test`;
      bars.show(data.scores);
      drawNetwork(canvas, data);
    },
  };
}

function render({ model, el }) {
  const panels = JSON.parse(model.get("scene")).panels.map(panel);
  const key = "Colours show the partition of highest σ. The tick on each bar is the paper's threshold.";
  const row = html("div", { class: "hl-panels" }, ...panels.map((each) => each.element));
  el.append(frame("compare", sliders(model), row, html("small", {}, key)));
  onScene(model, (scene) => panels.forEach((each, i) => each.show(scene.panels[i])));
  return () => panels.forEach((each) => each.stop());
}

export default { render };
