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
