// Helpers for every widget. PALETTE is defined above this file when the scripts are joined.

const colourOf = (community) => PALETTE.communities[community % PALETTE.communities.length];
const count = (number) => number.toLocaleString("en");
const percent = (share, digits = 1) => `${+(100 * share).toFixed(digits)}%`;
const fixed = (number, digits) => number.toFixed(digits).replace(/^-(?=[0.]*$)/, "").replace("-", "−");

// Children that are strings become text nodes, so a user's names never become markup.
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node[name] = value;
    else node.setAttribute(name, value);
  }
  node.append(...children);
  return node;
}
const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

// JupyterLab would take the arrows, Space and Enter for its own commands. It keeps Shift + Enter.
const isPlain = (event) => !(event.shiftKey || event.ctrlKey || event.metaKey || event.altKey);
const frame = (kind, ...children) =>
  html("div", { class: `hl hl-${kind}`, onkeydown: (event) => isPlain(event) && event.stopPropagation() }, ...children);

function onScene(model, draw) {
  const update = () => draw(JSON.parse(model.get("scene")));
  model.on("change:scene", update);
  update();
}

function tell(model, values) {
  for (const [name, value] of Object.entries(values)) model.set(name, value);
  model.save_changes();
}

function sliders(model) {
  const controls = Object.entries(model.get("sliders")).map(([name, { label, ...range }]) => {
    const shown = html("span", { class: "hl-value" });
    const input = html("input", { type: "range", "aria-label": label, ...range });
    const show = () => (shown.textContent = input.value = model.get(name));
    // ipywidgets keeps one message in flight and merges the rest, so a fast drag never queues.
    input.oninput = () => tell(model, { [name]: input.valueAsNumber });
    model.on(`change:${name}`, show);
    show();
    return html("label", {}, html("span", {}, label), shown, input);
  });
  return html("div", { class: "hl-sliders" }, ...controls);
}

// Three bars, and a function that sets them. `before` adds how much each one changed.
function ratioBars({ digits, thresholds = false }) {
  const element = html("div", { class: "hl-bars" });
  const rows = PALETTE.ratios.map(({ name, label, colour, threshold }) => {
    const bar = html("i", { style: `background:${colour}` });
    const track = html("span", { class: "hl-track" }, bar);
    if (thresholds) track.append(html("b", { style: `left:${100 * threshold}%` }));
    const [value, change] = [html("span", { class: "hl-value", "data-ratio": name }), html("small")];
    element.append(html("span", {}, label), track, value, change);
    return (scores, before) => {
      bar.style.width = `${100 * Math.max(scores[name], 0)}%`;
      value.textContent = fixed(scores[name], digits);
      if (!before) return;
      const step = scores[name] - before[name];
      change.textContent = Math.abs(step) < 1e-9 ? "" : `${step > 0 ? "▲" : "▼"} ${fixed(Math.abs(step), digits)}`;
    };
  });
  return { element, show: (scores, before) => rows.forEach((row) => row(scores, before)) };
}

// Calls `redraw` whenever the canvas needs other pixels, and returns what stops that.
function keepSharp(canvas, redraw) {
  const observer = new ResizeObserver(() => {
    if (!canvas.clientWidth) return;
    canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
    canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
    redraw();
  });
  observer.observe(canvas);
  return () => observer.disconnect();
}

function disc(pen, [x, y], radius) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

function line(pen, from, to) {
  pen.beginPath();
  pen.moveTo(...from);
  pen.lineTo(...to);
  pen.stroke();
}
