"""A writer who asks and answers: "Where do my 6 go? Siam. Who am I attacking? India." Each pair becomes a statement."""

import re

_OPENS = r"(?:^|(?<=[.?!] ))(?:and |so )?"
_ANSWER = r"\? (?P<answer>[^.?!\n]{1,40})(?:[.!]|$)"
_COUNTED = r"\? [^.?!\n]{1,40}\. (?:and )?(?:with )?how many\?"
_PAIRS = {
    rf"(?:(?:who|what|where) (?:am i|are we|do i|do we) attack(?:ing)?|target)(?={_COUNTED})": r"Attack \g<answer>.",
    rf"(?:who|what|where) is (?P<source>[\w ]{{2,25}}) attacking(?={_COUNTED})": r"\g<source> attacks \g<answer>.",
    r"where do i put my (?P<units>\d{1,3})(?: \w{1,12})?": r"Put \g<units> \g<answer>.",
    r"what (?:am i|are we|is (?:my|your) nation) called|who are we": "\nName: \\g<answer>\n",
    r"where do (?:i|we|you want to) start": "\nStarting territory: \\g<answer>\n",
    r"(?:what|which) colou?r(?: do you want)?": "\nColour: \\g<answer>\n",
}
_QUESTIONS = [(re.compile(f"{_OPENS}(?:{asked}){_ANSWER}", re.I | re.M), said) for asked, said in _PAIRS.items()]
_HOW_MANY = re.compile(r"\. (?:and )?(?:with )?how many\? (\w{1,9})\b", re.IGNORECASE)
_SAYS_YES = re.compile(
    rf"{_OPENS}am i ((?:attack|invad|send|mov|putt|plac)ing [^.?!\n]{{1,80}})\? "
    rf"(?:yes|yep)(?: i am)?(?=[.!]|$)(?!\W{{1,3}}(?:next|later|but|not))",
    re.IGNORECASE | re.MULTILINE,
)


def as_statements(text: str) -> str:
    """One question alone may be rhetoric ("Who am I attacking? India, maybe"), so it takes two, or a plain yes."""
    if text.count("?") < 2:
        return _SAYS_YES.sub(r"I am \1", text)
    answered = text
    for question, statement in _QUESTIONS:
        answered = question.sub(statement, answered)
    return _SAYS_YES.sub(r"I am \1", text if answered == text else _HOW_MANY.sub(r" with \1", answered))
