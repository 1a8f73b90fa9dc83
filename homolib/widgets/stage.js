// The night sky on which networks are drawn.

// The strip under a night sky that says what its marks mean.
function legend(sample, entries) {
  const items = Object.entries(entries).map(([kind, text]) => html("span", {}, html("i", { class: `hl-key-${kind}` }), text));
  return html("div", { class: "hl-legend", style: `background:${PALETTE.sky};${sample}` }, ...items);
}

// Clears a layer, sizes it to the canvas and centres the scene on it. Returns a pixel's length.
function fitLayer(layer, { width, height }, reach) {
  Object.assign(layer.canvas, { width, height });
  const scale = 0.49 * Math.min(width / reach[0], height / reach[1]);
  layer.setTransform(scale, 0, 0, -scale, width / 2, height / 2);
  return devicePixelRatio / scale;
}

// Starts a frame with the sky and the layer, and leaves the pen in the layer's coordinates.
function paintSky(pen, layer) {
  pen.resetTransform();
  pen.fillStyle = PALETTE.sky;
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.drawImage(layer.canvas, 0, 0);
  pen.setTransform(layer.getTransform());
}
