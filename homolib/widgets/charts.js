// The two small charts beside the growing network. Their axes stay fixed while it grows.

const BOX = { left: 38, right: 250, top: 8, bottom: 112 };

// Each axis is { low, high, ticks, log }.
function chart(description, xTitle, xAxis, yAxis) {
  const scale = ({ low, high, log }, from, to) => {
    const f = log ? Math.log : (value) => value;
    return (value) => from + ((to - from) * (f(Math.max(value, low)) - f(low))) / (f(high) - f(low));
  };
  const [x, y] = [scale(xAxis, BOX.left, BOX.right), scale(yAxis, BOX.bottom, BOX.top)];
  const element = svg(
    "svg",
    { viewBox: "0 0 268 144", class: "hl-chart", role: "img", "aria-label": description },
    ...yAxis.ticks.flatMap((tick) => [
      svg("line", { x1: BOX.left, x2: BOX.right, y1: y(tick), y2: y(tick) }),
      svg("text", { x: BOX.left - 5, y: y(tick) + 4, "text-anchor": "end" }, tick),
    ]),
    ...xAxis.ticks.map((tick) => svg("text", { x: x(tick), y: BOX.bottom + 15, "text-anchor": "middle" }, tick)),
    svg("text", { x: (BOX.left + BOX.right) / 2, y: 141, "text-anchor": "middle" }, xTitle),
  );
  return { element, at: (a, b) => `${x(a).toFixed(1)},${y(b).toFixed(1)}` };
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
