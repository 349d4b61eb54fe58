import pytest

from chipgame.classroom.nicknames import likeness, parse_line, parse_nickname
from chipgame.common.errors import Malformed

# Unicode's Default_Ignorable_Code_Point, from DerivedCoreProperties.txt, as first and last.
IGNORABLE = [
    *((0xAD, 0xAD), (0x34F, 0x34F), (0x61C, 0x61C), (0x115F, 0x1160), (0x17B4, 0x17B5), (0x180B, 0x180F)),
    *(
        (0x200B, 0x200F),
        (0x202A, 0x202E),
        (0x2060, 0x206F),
        (0x3164, 0x3164),
        (0xFE00, 0xFE0F),
        (0xFEFF, 0xFEFF),
    ),
    *((0xFFA0, 0xFFA0), (0xFFF0, 0xFFF8), (0x1BCA0, 0x1BCA3), (0x1D173, 0x1D17A), (0xE0000, 0xE0FFF)),
]
UNSEEN = [chr(code) for first, last in IGNORABLE for code in range(first, last + 1)]
UNSEEN += "\u2800\ufffc\U0001d159\u3000\u00a0\u2028\x00\x1f\ud800"


def test_what_cannot_be_seen_makes_no_nickname_and_no_twin():
    for character in UNSEEN:
        with pytest.raises(Malformed):
            parse_nickname(character * 2 + " \u200d")
        assert likeness(parse_nickname(f"{character}A{character}da{character}")) == likeness("Ada")


def test_bare_accents_are_no_nickname_and_no_question():
    with pytest.raises(Malformed):
        parse_nickname("\u0301\u0308")
    assert parse_line("\u3164 \u0301", "A question", 200) == ""


@pytest.mark.parametrize(
    "nickname", ["민준", "हिन्दी", "می\u200cخواهم", "👩\u200d🔬", "❤\ufe0f", "Zoë B.", "⠁⠙⠁", "?"]
)
def test_every_script_keeps_what_it_needs(nickname):
    assert parse_nickname(f" {nickname}\n") == nickname
