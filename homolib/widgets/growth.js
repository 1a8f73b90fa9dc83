const FIRST = 2; // the nodes of the start graph

function caption(scene, v) {
  const { d, colour, chance } = scene;
  const edges = (kind) => `${d} ${kind} edge${d > 1 ? "s" : ""}`;
  if (v < FIRST) return `The start: seeds 0 and 1, each with its own colour, joined by ${edges("global")}.`;
  const times = Map.groupBy(targetsOf(scene, v), (u) => u);
  const targets = [...times].map(([u, all]) => (all.length > 1 ? `${u} (×${all.length})` : `${u}`));
  const list = `node${times.size > 1 ? "s" : ""} ${new Intl.ListFormat("en-GB").format(targets)}`;
  return isSeed(scene, v)
    ? `Node ${v} is a seed (chance ${percent(chance[v])}): it founds colour ${colour[v]} and sends ${edges("global")} to ${list}.`
    : `Node ${v} is no seed (chance ${percent(1 - chance[v])}): it joins colour ${colour[v]} and sends ${edges("local")} to ${list}.`;
}

function degreeChart({ n, d, nodeRadius }) {
  const high = Math.max(nodeRadius.length, 2 * d);
  const ticks = (high > 100 * d ? [1, 10, 100] : [1, 2, 5, 10, 20, 50, 100, 200]).filter((k) => d <= k && k <= high);
  const shares = { low: 0.7 / n, high: 1, ticks: [1, 0.1, 0.01, 0.001].filter((s) => s >= 0.7 / n), log: true };
  const { element, at } = chart("Degree distribution", "degree k", { low: d, high, ticks, log: true }, shares);
  const dots = element.appendChild(svg("path", { class: "hl-dots" }));
  const show = (degrees) => {
    const sorted = degrees.toSorted();
    let path = "";
    sorted.forEach((k, i) => {
      if (k !== sorted[i - 1]) path += `M${at(k, 1 - i / sorted.length)}h0`;
    });
    dots.setAttribute("d", path);
  };
  return { element, show };
}

function ratioChart({ n, ratios }) {
  const nodes = { low: 0, high: n, ticks: [0, Math.round(n / 2), n] };
  const { element, at } = chart("The ratios as it grows", "nodes", nodes, { low: 0, high: 1, ticks: [0, 0.5, 1] });
  const curves = PALETTE.ratios.map(({ colour }, i) =>
    element.appendChild(svg("polyline", { stroke: colour, "stroke-dasharray": ["", "5 2", "1.5 2"][i] })),
  );
  // Returns the latest checkpoint.
  const show = (now) => {
    const past = ratios.filter((row) => row.nodes <= now);
    PALETTE.ratios.forEach(({ name }, i) => {
      curves[i].setAttribute("points", past.map((row) => at(row.nodes, row[name])).join(" "));
    });
    return past.at(-1);
  };
  return { element, show };
}

function render({ model, el }) {
  let scene, charts;
  const canvas = html("canvas", { role: "img", "aria-label": "The growing network, with a disc for each colour" });
  const network = sky(canvas);
  const bars = ratioBars({ digits: 2 });
  const [ratioTitle, degreeSlot, ratioSlot] = [html("small"), html("div"), html("div")];

  function show(now, pace) {
    // At speed the mark would flash from disc to disc, so it shows only while it can be followed.
    const { degrees, colours } = network.draw(now, pace < 6);
    charts.degrees.show(degrees);
    const latest = charts.ratios.show(now);
    bars.show(latest);
    ratioTitle.textContent = `The colours' ratios at ${count(latest.nodes)} nodes`;
    return [`${count(now)} nodes · ${count(colours)} colours`, caption(scene, now - 1)];
  }
  // Slow while each step matters, then ever faster.
  const film = player({ first: FIRST, paceAt: (n) => Math.max(2, n / 4), show });

  const key = legend(`--sample:${colourOf(0)}`, { seed: "seed", member: "member", global: "global edge", local: "local edge" });
  const stage = html("div", { class: "hl-stage" }, canvas, key);
  const side = html("div", { class: "hl-side" }, html("small", {}, "Share of nodes with degree ≥ k"), degreeSlot, ratioTitle, bars.element, ratioSlot);
  el.append(frame("growth", sliders(model), html("div", { class: "hl-split" }, stage, side), ...film.elements));

  onScene(model, (next) => {
    scene = next;
    charts = { degrees: degreeChart(scene), ratios: ratioChart(scene) };
    degreeSlot.replaceChildren(charts.degrees.element);
    ratioSlot.replaceChildren(charts.ratios.element);
    network.restart(scene);
    film.load(scene.n);
  });
  return film.keepSharp(canvas, network.restart);
}

export default { render };
