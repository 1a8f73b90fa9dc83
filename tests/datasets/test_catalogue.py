import pytest

import homolib as hl
from homolib.datasets import CATALOGUE, files


@pytest.mark.parametrize(
    ("name", "nodes", "edges"),
    [
        pytest.param(*case, marks=pytest.mark.needs_data(case[0]))
        for case in [
            ("football", 115, 613),
            ("yeast", 1458, 1948),
            ("celegans-metabolic", 453, 2025),
            ("vis", 2248, 9944),
        ]
    ],
)
def test_the_small_networks_have_their_known_size(name, nodes, edges):
    g = hl.load_dataset(name)
    assert (g.n, g.m) == (nodes, edges)
    assert (g.ground_truth is not None) == (name == "football")


@pytest.mark.needs_data("football")
def test_football_knows_its_conferences_and_its_authors():
    g = hl.load_dataset("football")
    assert len(g.ground_truth) == 12
    assert any({"Michigan", "OhioState", "Iowa"} <= teams for teams in g.ground_truth)
    assert "Girvan" in g.citation


@pytest.mark.parametrize(
    "name", [pytest.param(n, marks=pytest.mark.needs_data(n)) for n in ("ca-GrQc", "email-Enron")]
)
def test_real_snap_files_pass_the_check_by_header(name, monkeypatch):
    path = files.find(CATALOGUE[name].file)
    monkeypatch.setitem(files.SOURCES, path.name, files.Source("", ""))
    assert files.is_sound(path)


def test_every_file_but_the_two_tables_is_a_network():
    others = files.SOURCES.keys() - {entry.file for entry in CATALOGUE.values()}
    assert others == {"cit-HepTh-abstracts.tar.gz", "tissue_gene_expression.rda"}


def test_an_unknown_name_gets_the_list():
    with pytest.raises(ValueError, match=r"no data set 'grqc'.*ca-GrQc"):
        hl.load_dataset("grqc")
