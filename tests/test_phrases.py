import pytest

from homolib.phrases import Phrases, normal_form


@pytest.mark.parametrize(
    ("keyword", "text", "marked"),
    [
        ("graph", "Graphs, paragraph, GRAPH.", ["GRAPH"]),
        ("Volume Rendering", "volume\n  rendering; Volume. Rendering", ["volume\n  rendering"]),
        ("level-of-detail", "A Level of Detail", ["Level of Detail"]),
        ("C++", "C, C+ and c++", ["c++"]),
        ("Straße", "ß: STRASSE straße", ["STRASSE", "straße"]),
        ("a.*b", "a to b", []),
        ("black hole entropy", "black black hole", []),
    ],
)
def test_only_whole_words_and_phrases_match(keyword, text, marked):
    phrases = Phrases([normal_form(keyword)])
    assert [text[start:end] for start, end in phrases.spans(text)] == marked
    assert bool(phrases.found_in(text)) == bool(marked)
