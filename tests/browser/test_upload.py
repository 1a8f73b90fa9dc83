import networkx as nx
import pandas as pd
from playwright.sync_api import expect

NAMES = ["<img src=x>", "$x$ and $y$", "=1+1", "Zoë", "e", "f"]
FRIENDS = "\n".join(f"{NAMES[u]};{NAMES[v]}" for u, v in nx.barbell_graph(3, 0).edges)


def upload(widget, name, text, slot="network"):
    button = {"network": "Upload a network", "nodes": "Add a table of nodes"}[slot]
    with widget.page.expect_file_chooser() as chooser:
        widget.get_by_role("button", name=button).click()
    chooser.value.set_files({"name": name, "mimeType": "text/csv", "buffer": text.encode("cp1252")})


def download(widget, label):
    with widget.page.expect_download() as started:
        widget.get_by_role("button", name=label).click()
    return started.value.path()


def test_a_bad_upload_says_why_and_the_next_one_gets_its_page_and_exports(lab):
    widget = lab.show("hl.widgets.Upload()")
    alert, page = widget.get_by_role("alert"), widget.locator(".hl-page")
    for text, message in ("", "empty"), ("a,b,1\nb,c,<b>2</b>", "Line 2 has the weight '<b>2</b>'"):
        upload(widget, "<i>friends.csv", text)
        expect(alert).to_contain_text(message)
    upload(widget, "<i>friends.csv", FRIENDS)
    expect(page).to_contain_text("6 nodes and 7 edges")
    expect(alert).to_have_count(0)
    for name in [*NAMES[:3], "<i>friends.csv"]:
        expect(page).to_contain_text(name)
    expect(widget.locator("i, b, mjx-container, img:not([alt])")).to_have_count(0)

    table = pd.read_csv(download(widget, "CSV"), index_col="node").community
    assert table["'=1+1"] == table["<img src=x>"] != table["Zoë"]
    assert set(nx.read_graphml(download(widget, "GraphML"))) == set(NAMES)
    assert "6 nodes and 7 edges" in download(widget, "Page").read_text(encoding="utf-8")

    teams = "\n".join(f"{name};{k // 3}" for k, name in enumerate(NAMES))
    upload(widget, "nodes.csv", f"Id;team\n{teams}", "nodes")
    expect(page.locator("tr", has_text="team")).to_contain_text("1")


def test_an_option_settles_an_ambiguous_file_of_several_messages_length(lab):
    widget = lab.show("hl.widgets.Upload()")
    upload(widget, "log.txt", "a b 2019\nb c 2020\n" * 700_000 + "c d 2021")
    expect(widget.get_by_role("alert")).to_contain_text("weight=False")
    widget.get_by_label("weight").fill("False")
    widget.get_by_label("weight").press("Enter")
    expect(widget).to_contain_text("4 nodes and 3 edges")
    expect(widget).to_contain_text("Merged 1,399,998")


def test_a_data_set_and_a_method_can_be_picked(lab):
    widget = lab.show("hl.widgets.Upload()")
    widget.get_by_label("data set").select_option("Les Misérables")
    expect(widget).to_contain_text("77 nodes")
    widget.get_by_label("method").select_option("infomap")
    expect(widget).to_contain_text('The method "infomap" finds')
