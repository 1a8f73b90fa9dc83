function render({ model, el }) {
  let scene = JSON.parse(model.get("scene"));
  const panels = scene.panels.map((_, i) => {
    const [title, canvas] = [html("strong"), html("canvas", { role: "img" })];
    const draw = () => {
      title.textContent = canvas.ariaLabel = scene.panels[i].title;
      drawNetwork(canvas, { ...scene, ...scene.panels[i] });
    };
    return { element: html("div", {}, title, canvas), draw, stop: keepSharp(canvas, draw) };
  });
  const swatch = (name, i) => html("span", { class: "hl-chip", style: `background:${colourOf(i)}` }, name);
  const note = html("p", { class: "hl-caption" });
  const row = html("div", { class: "hl-panels" }, ...panels.map((each) => each.element));
  el.append(frame("samples", sliders(model), row, html("div", { class: "hl-row" }, ...scene.types.map(swatch)), note));
  onScene(model, (next) => {
    scene = next;
    panels.forEach((each) => each.draw());
    note.textContent = [`${count(scene.edges.length)} edges`, scene.note].filter(Boolean).join(" · ");
  });
  return () => panels.forEach((each) => each.stop());
}

export default { render };
