import pytest

from homolib.exercises import exercise, expect_result


@exercise
def double(function):
    expect_result(function, (2,), 4, "the number 2")
    return "Well done."


@pytest.mark.parametrize(
    ("answer", "reply"),
    [
        (lambda x: 2 * x, "Correct. Well done."),
        (lambda x: ..., "Not yet attempted."),
        (lambda x: x, "Not yet right. For the number 2, it should give 4 but gave 2."),
        (lambda x: None, "Not yet right. For the number 2, it returned None"),
        (lambda x: x / 0, "Not yet right. For the number 2, your code raised ZeroDivisionError"),
    ],
)
def test_every_kind_of_answer_gets_a_reply(answer, reply):
    assert repr(double(answer)).startswith(reply)


def test_an_answer_stays_text():
    assert "&lt;script&gt;" in double(lambda x: "<script>")._repr_html_()
