import pytest

from chipgame.classroom.prepared import parse_prepared
from chipgame.common.errors import Refusal


@pytest.mark.parametrize(
    "text",
    [
        *(
            f"Is 91 prime?{end}"
            for end in (" no", "\tN", ",0", "; FALSE", " - No.", " (no)", " | No", " -> no")
        ),
        *(
            f"Is 91 prime?{end}"
            for end in (" Answer: no", " No, it is 7 × 13", " **No**", "\tno\t7 × 13", "\t0\t7 × 13")
        ),
        *(
            "1. Is 91 prime? no",
            "• Is 91 prime?\u00a0no",
            '"Is 91 prime?","no"',
            "no\tIs 91 prime?",
            "0\tIs 91 prime?",
        ),
        *(
            "Q1: Is 91 prime?\r\nA: No\r\n\r\n",
            "\ufeffQuestion,Answer\nIs 91 prime?,no",
            "1\tIs 91 prime?\tno",
        ),
        "| Question | Answer |\n|---|---|\n| Is 91 prime? | no |",
    ],
)
def test_a_question_is_read_however_it_was_typed(text):
    assert parse_prepared(text) == [("Is 91 prime?", 0)]


@pytest.mark.parametrize(
    ("text", "question", "truth"),
    [
        ("Paris, Texas is in France, false", "Paris, Texas is in France", 0),
        ("The Nile is a river. True", "The Nile is a river.", 1),
        ("7 is prime (T)", "7 is prime", 1),
        ("-1 is a square\tno", "-1 is a square", 0),
        ("2.5 is whole,0", "2.5 is whole", 0),
        ("Is 2 - 1 = 1?", "Is 2 - 1 = 1?", None),
        ("No bird swims? no", "No bird swims?", 0),
        ("Heads, yes or no?", "Heads, yes or no?", None),
        ("Does Norway border Russia?\tYes", "Does Norway border Russia?", 1),
    ],
)
def test_the_question_keeps_its_own_punctuation(text, question, truth):
    assert parse_prepared(text) == [(question, truth)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Rain?\nIs 91 prime? nein", "Line 2 has no answer"),
        ("yes", "no question before it"),
        ("Rain? yes\n\nRain? no", "Lines 1 and 3"),
        ("".join(f"Is {n} odd?\n" for n in range(101)), "up to 100"),
        (None, "must be text"),
    ],
)
def test_a_list_that_might_show_an_answer_or_lose_one_is_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        parse_prepared(text)
