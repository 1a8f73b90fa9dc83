const FIRST = 2; // the nodes of the start graph

function caption(scene, v) {
  const { d, colour, chance } = scene;
  const edges = (kind) => `${d} ${kind} edge${d > 1 ? "s" : ""}`;
  if (v < FIRST) return `The start: seeds 0 and 1, each with its own colour, joined by ${edges("global")}.`;
  const times = Map.groupBy(targetsOf(scene, v), (u) => u);
  const targets = [...times].map(([u, all]) => (all.length > 1 ? `${u} (×${all.length})` : `${u}`));
  const list = `node${times.size > 1 ? "s" : ""} ${new Intl.ListFormat("en-GB").format(targets)}`;
  const percent = (share) => `${+(100 * share).toFixed(1)}%`;
  return isSeed(scene, v)
    ? `Node ${v} is a seed (chance ${percent(chance[v])}): it founds colour ${colour[v]} and sends ${edges("global")} to ${list}.`
    : `Node ${v} is no seed (chance ${percent(1 - chance[v])}): it joins colour ${colour[v]} and sends ${edges("local")} to ${list}.`;
}

function legend() {
  const item = (kind, text) => html("span", {}, html("i", { class: `hl-key-${kind}` }), text);
  const style = `background:${PALETTE.sky};--sample:${colourOf(0)}`;
  const items = [item("seed", "seed"), item("member", "member"), item("global", "global edge"), item("local", "local edge")];
  return html("div", { class: "hl-legend", style }, ...items);
}

function render({ model, el }) {
  let scene, charts, now, request;
  const canvas = html("canvas", { role: "img", "aria-label": "The growing network, with a disc for each colour" });
  const network = sky(canvas);
  const bars = ratioBars({ digits: 2 });
  const [story, tally, ratioTitle] = [html("p", { class: "hl-caption" }), html("span", { class: "hl-tally" }), html("small")];
  const [degreeSlot, ratioSlot] = [html("div"), html("div")];
  const play = html("button", { class: "hl-play", onclick: () => (request ? pause() : start()) });
  const scrub = html("input", { type: "range", min: FIRST, "aria-label": "step", oninput: () => jump(scrub.valueAsNumber) });
  const speed = html("select", { "aria-label": "speed" }, ...[0.25, 1, 4].map((x) => html("option", { value: x }, `${x}×`)));
  speed.value = 1;

  function show(n) {
    now = Math.max(FIRST, Math.min(n, scene.n));
    // At speed the mark would flash from disc to disc, so it shows only while it can be followed.
    const { degrees, colours } = network.draw(now, !request || pace(now) < 6);
    charts.degrees.show(degrees);
    const latest = charts.ratios.show(now);
    bars.show(latest);
    ratioTitle.textContent = `The colours' ratios at ${count(latest.nodes)} nodes`;
    tally.textContent = `${count(now)} nodes · ${count(colours)} colours`;
    story.textContent = caption(scene, now - 1);
    scrub.value = now;
  }

  // Nodes per second: slow while each step matters, then ever faster.
  const pace = (n) => speed.value * Math.max(2, n / 4);

  function start() {
    let position = now === scene.n ? FIRST : now;
    let last;
    const tick = (time) => {
      position += (pace(position) * Math.min(time - (last ?? time), 100)) / 1000;
      last = time;
      if (position >= scene.n) return jump(scene.n);
      request = requestAnimationFrame(tick);
      if (Math.floor(position) !== now) show(Math.floor(position));
    };
    request = requestAnimationFrame(tick);
    play.textContent = "Pause";
    story.ariaLive = "off";
  }

  function jump(n) {
    cancelAnimationFrame(request);
    request = null;
    play.textContent = "Play";
    story.ariaLive = "polite";
    show(n);
  }
  const pause = () => jump(now);

  const back = html("button", { onclick: () => jump(now - 1) }, "‹ Back");
  const forward = html("button", { onclick: () => jump(now === scene.n ? FIRST : now + 1) }, "Step ›");
  const stage = html("div", { class: "hl-stage" }, canvas, legend());
  const side = html("div", { class: "hl-side" }, html("small", {}, "Share of nodes with degree ≥ k"), degreeSlot, ratioTitle, bars.element, ratioSlot);
  const transport = html("div", { class: "hl-row" }, play, back, forward, scrub, speed, tally);
  el.append(frame("growth", sliders(model), html("div", { class: "hl-split" }, stage, side), transport, story));

  onScene(model, (next) => {
    const n = !scene || now === scene.n ? next.n : now;
    scene = next;
    scrub.max = scene.n;
    charts = { degrees: degreeChart(scene), ratios: ratioChart(scene) };
    degreeSlot.replaceChildren(charts.degrees.element);
    ratioSlot.replaceChildren(charts.ratios.element);
    network.restart(scene);
    request ? show(n) : jump(n);
  });
  const stopResizing = keepSharp(canvas, () => {
    network.restart();
    show(now);
  });
  return () => {
    cancelAnimationFrame(request);
    stopResizing();
  };
}

export default { render };
