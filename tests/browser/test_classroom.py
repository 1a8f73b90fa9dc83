"""Every widget on a projector, in both themes, by keyboard, dragged fast and run twice."""

import pytest
from playwright.sync_api import expect

import homolib as hl

SETUP = """import pandas as pd, numpy as np
club = nx.karate_club_graph()
corpus = hl.planted_corpus(300)
series = lambda n: [{"x": pd.Series(np.arange(10) * n % 9)}]
frame = hl.widgets.Chart("t", "x", [0, 9], [0, 9])
"""
CALLS = {
    **dict.fromkeys(["Growth", "CompareModels", "Dilemma", "Infection", "Merging", "Spread"], ""),
    "CompareRewired": "club",
    "Heatmap": "n=300",
    "KeywordExplorer": "corpus.hide()[0], corpus.topics",
    "Regroup": "nx.barbell_graph(4, 1), [range(4), range(4, 9)]",
    "Samples": "nx.to_pandas_adjacency(club), dict(club.nodes(data='club'))",
    "Upload": "",
    "curves": "series, [frame], n=('stride', 2, 1, 8, 1)",
}
# Everything that is drawn, without the sliders' own read-outs.
PICTURE = """(widget) => [...widget.children].filter((part) => !part.matches(".hl-sliders"))
  .flatMap((part) => [part, ...part.querySelectorAll("canvas")])
  .map((part) => part.toDataURL?.() ?? part.innerHTML).join()"""
# The least contrast between the widget's plain texts and the page behind them.
CONTRAST = """(widget) => {
  const light = (colour) => colour.match(/[\\d.]+/g).slice(0, 3).map((x) => (x / 255) ** 2.2)
    .reduce((sum, x, i) => sum + x * [0.2126, 0.7152, 0.0722][i], 0.05);
  const page = light(getComputedStyle(widget.closest(".jp-Notebook")).backgroundColor);
  const texts = [widget, ...widget.querySelectorAll("small, strong, p, label, summary, select")];
  const ratios = texts.map((text) => light(getComputedStyle(text).color) / page);
  return Math.min(...ratios.map((ratio) => Math.max(ratio, 1 / ratio)));
}"""
DRAG = """async (input) => {
  for (let k = 0; k <= 60; k++) {
    input.value = +input.min + ((input.max - input.min) * k) / 60;
    input.dispatchEvent(new Event("input"));
    await new Promise((done) => setTimeout(done, 5));
  }
}"""


def changes(widget, act):
    widget.page.wait_for_timeout(100)
    before = widget.evaluate(PICTURE)
    act()
    changed = f"([widget, before]) => ({PICTURE})(widget) !== before"
    widget.page.wait_for_function(changed, arg=[widget.element_handle(), before])


def test_no_widget_is_left_out():
    assert set(CALLS) == set(hl.widgets.__all__) - {"Chart"}


@pytest.mark.parametrize("name", CALLS)
def test_a_widget_is_fit_for_class(lab, name):
    widget = lab.show(f"{SETUP}hl.widgets.{name}({CALLS[name]})")
    page = widget.page
    page.get_by_text("| Idle").wait_for()
    old = widget.element_handle()
    lab.run_all(page)
    page.wait_for_function("old => !old.isConnected", arg=old)
    expect(widget).to_have_count(1)
    page.get_by_text("| Idle").wait_for()

    assert widget.evaluate("w => w.scrollWidth <= w.clientWidth")
    if name != "Upload":  # a page, which scrolls
        assert (
            widget.bounding_box()["height"] < page.locator(".jp-Notebook").bounding_box()["height"]
        )
    expect(widget.locator("canvas:not([aria-label]), img:not([alt])")).to_have_count(0)
    for theme in "Light", "Dark":
        lab.use_theme(page, theme)
        assert widget.evaluate(CONTRAST) > 4.5

    controls = widget.locator(
        ":is(input, select, button, summary, [tabindex]):visible:not(:disabled)"
    )
    controls.first.focus()
    for control in controls.all()[:30]:
        expect(control).to_be_focused()
        page.keyboard.press("Tab")

    for slider in widget.locator(".hl-sliders input").all():
        slider.press("End")
        page.wait_for_timeout(300)
        changes(widget, lambda slider=slider: slider.press("Home"))
        slider.evaluate(DRAG)
        page.get_by_text("| Idle").wait_for()
        expect(slider).to_have_value(slider.get_attribute("max"))
        slider.fill(
            f"{float(slider.get_attribute('min')) + 2 * float(slider.get_attribute('step')):g}"
        )
    if widget.get_by_label("step", exact=True).count():
        changes(widget, lambda: widget.get_by_label("step", exact=True).press("Home"))
        changes(widget, lambda: widget.get_by_role("button", name="Step").press("Enter"))
        changes(widget, lambda: widget.get_by_role("button", name="Back").press("Enter"))
        widget.get_by_label("speed").press("End")
        changes(widget, lambda: widget.get_by_role("button", name="Play").press("Space"))
