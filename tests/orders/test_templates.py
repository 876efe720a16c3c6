import pytest

from orders.context.templates import Template
from orders.language.lexer import tokenize
from orders.language.tokens import Kind
from tests.orders.position import context


@pytest.mark.parametrize(
    ("template", "text", "fits"),
    [
        ("VERB [PLACE@WORD] WITH", "attack the India please with 9", True),
        ("the [PLACE@WORD]", "attack the India", True),
        ("the [PLACE@WORD]", "attack India", False),
        (":attack [PLACE@WORD] END", "invade India", True),
        (":attack [PLACE@WORD] END", "reinforce India", False),
        ("[PLACE@WORD] !WITH|FROM", "attack India from Siam", False),
        ("[PLACE@WORD] FROM OWN", "attack India from Siam", True),
        ("[PLACE@WORD] FROM OWN", "attack India from China", False),
    ],
)
def test_a_template_changes_its_token_only_among_the_right_neighbours(template, text, fits):
    tokens = tokenize(text, context())
    at = [token.text for token in tokens].index("india")
    assert Template(template).apply(tokens, at) == fits
    assert tokens[at].kind is (Kind.WORD if fits else Kind.PLACE)
