function render({ model, el }) {
  let scene = JSON.parse(model.get("scene"));
  const panels = scene.panels.map((_, i) => {
    const [title, canvas] = [html("strong"), html("canvas", { role: "img" })];
    const draw = () => {
      title.textContent = canvas.ariaLabel = scene.panels[i].title;
      drawNetwork(canvas, { ...scene, ...scene.panels[i] });
    };
    const tag = ([name, x, y]) => html("span", { class: "hl-tag", style: `left:${50 + 46.5 * x}%;top:${50 - 46.5 * y}%` }, name);
    const picture = html("div", { style: "position:relative" }, canvas, ...(i ? [] : scene.tags.map(tag)));
    return { element: html("div", {}, title, picture), draw, stop: keepSharp(canvas, draw) };
  });
  const note = html("p", { class: "hl-caption" });
  const row = html("div", { class: "hl-panels" }, ...panels.map((each) => each.element));
  el.append(frame("samples", sliders(model), row, note));
  onScene(model, (next) => {
    scene = next;
    panels.forEach((each) => each.draw());
    note.textContent = [`${count(scene.edges.length)} edges`, scene.note].filter(Boolean).join(" · ");
  });
  return () => panels.forEach((each) => each.stop());
}

export default { render };
