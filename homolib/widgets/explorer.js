const marked = (pieces) => pieces.map(([text, lit]) => (lit ? html("mark", {}, text) : text));

function chip({ keyword, confirmed, right }) {
  return html("span", { class: `hl-chip ${confirmed ? "hl-confirmed" : "hl-unconfirmed"}` }, right ? `✓ ${keyword}` : keyword);
}

function render({ model, el }) {
  const open = (position) => tell(model, { position });
  const search = html("input", { type: "search", placeholder: "Search the titles", "aria-label": "search the titles", oninput: () => tell(model, { query: search.value }) });
  const choice = html("select", { "aria-label": "paper", onchange: () => open(+choice.value) });
  const [paper, heading, list] = [html("div", { class: "hl-paper" }), html("small"), html("ul")];
  const side = html("div", { class: "hl-fellows" }, heading, list);
  el.append(frame("explorer", html("div", { class: "hl-row" }, search, choice), sliders(model), html("div", { class: "hl-split" }, paper, side)));

  onScene(model, (scene) => {
    const options = scene.matches.map(([position, title]) => html("option", { value: position }, title));
    choice.replaceChildren(html("option", { value: "", disabled: "" }, options.length ? "Choose a paper without keywords" : "No title matches"), ...options);
    choice.value = scene.matches.some(([position]) => position === scene.position) ? scene.position : "";

    const key = `Predicted. Yellow: confirmed by the text.${scene.truth ? " ✓: among its hidden keywords." : ""}`;
    paper.replaceChildren(
      html("strong", {}, ...marked(scene.title)),
      html("p", {}, ...marked(scene.abstract)),
      html("small", {}, scene.predicted.length ? key : "Nothing is predicted: no paper with keywords shares a community with it."),
      html("div", { class: "hl-row" }, ...scene.predicted.map(chip)),
      html("small", {}, scene.truth ? `Its hidden keywords: ${scene.truth.join(", ")}` : ""),
    );
    heading.textContent = `Its community: ${count(scene.fellows)} other papers, ${count(scene.voters)} with keywords`;
    const entry = ([position, title, keywords]) =>
      keywords.length ? [title, html("small", {}, keywords.join(", "))] : [html("button", { onclick: () => open(position) }, title)];
    const more = scene.fellows - scene.community.length;
    list.replaceChildren(...scene.community.map((row) => html("li", {}, ...entry(row))), more ? html("li", {}, `and ${count(more)} more`) : "");
  });
}

export default { render };
