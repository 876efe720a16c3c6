"""From text to words, numbers and signs, with case, accents, contractions and list marks evened out."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple


class Word(NamedTuple):
    text: str
    start: int  # where it stands in the post, so that a problem can quote it
    end: int


_LEXEME = re.compile(
    r"""
      (?P<skip>   https?://\S+ | (?<!\d)[¹²³⁰-⁹] | www\.\S+ | (?<=\ )\#[^\W\d]\w{6,} )
    | (?P<smiley> (?<=\ \ )\#(?=\ )
                | :[a-z][a-z0-9_]{1,20}:(?!\w) | (?<!\w)>?[:;]-?[()dp](?!\w) | (?<=\ )8-\) | <3(?!\d)
                | (?<=\ )>?:3(?!\w) | [>^]_+[<>^] | [🌀-🫿☀-⚓⚕-➓⭐] )
    | (?P<blank>  (?<=\ )(?:\?{2,9}|_{3,9})(?=\ (?:with|from|to|armies|units|troops|\d+)\b)
                | (?:(?<=\bwith\ )|(?<=\bfrom\ )|(?<=to\ ))\?{2,9} | (?<=>\ )\?{1,9} )
    | (?P<bullet> (?:^|(?<=[.;,:]\ )) [ *•-]{0,9}
                  (?: \(?(?:\d{1,3}|[a-z]|[ivx]{2,4})\.?\) | \d{1,2}[º°] | (?:\#|§\ ?|step\ )\d{1,3}+(?!\ should)[.:)]?
                    | order\ \d{1,3}+(?:[.:)]|(?=\ [-–—])) )
                | ^(?!\*\d) (?<!\bwith\n) [ *•-]{0,9} (?: (?:\d{1,3}|[a-d]|i{1,3}|iv)\.(?!\d)
                                        | \d{1,2}\.\d{1,2}(?=\ (?!units|armies|troops|from|[io]n|to)[a-z])
                                        | \d{1,2}(?:\ ?[-:–]|/)(?=\ [^\d\n]{0,80}\d|\ \d) )
                | ^[ ]{0,9} [-–—]{1,9}(?![>-]) )
    | (?P<hash>   (?<=[ (])\#(?=\d{1,2}\b) | ^\#(?=\d{1,2}\ should) )
    | (?P<star>   (?<!\S)\*(?=\w[^*\n]{0,30}$) | (?<=\w)\*(?=(?:,?\ [^*\n]{0,40})?$) )
    | (?P<parting> (?<=\S\ )[•·](?=\ ) )
    | (?P<range>  (?<=\d)\.\.=?(?=\d) )
    | (?P<dots>   \.{2,} | …+ )
    | (?P<shaft>  ={2,9}(?=\() )
    | (?P<arrow>  [-=–—~]{0,9}>{1,3} | \|> | [→⇒⟶➔➜➝➞➡⇨►▶↦⮕⟹] )
    | (?P<back>   <[-=–—]{1,9} | [←⇐⬅] )
    | (?P<units>  (?<=\d)u\b )
    | (?P<times>  (?<=\d)x(?=[a-z]{2}) )
    | (?P<plus>   \+= )
    | (?P<measure> [$£€]\d[\d,.]{0,12}+(?!\$) | \d{1,6}(?:mm|cm|km|kg|ml|mph|hp|bhp|hrs)\b )
    | (?P<number> \d{1,3}(?:,\d{3})+(?![\d,]) | \d+(?:st|nd|rd|th|am|pm|k|e\d+)\b | \d+(?:[.:]\d+|(?:/\d+){1,5})? )
    | (?P<compass> \b[ns]o\.(?=\ (?:europe|africa|america)\b) )
    | (?P<word>   w/(?!o) | \b(?:in2|on2|m8|b4|l8r)\b | (?<!\d)@\w+(?:'s\b)?
                | (?:[^\W\d_]\.){2,4} | (?<!\d)(?:[nsewc]|[ns][ew]|vs|st|mt|gt|cent|ret|approx)\.
                | (?<!\d)(?:gen|col|capt|adm|lt|mrs?|dr|pcs|att|atk|fr|reinf|depl?|mov)\.
                | (?<=\d)[²³] | re-[a-z]+ | [^\W\d_¹²³⁰-⁹]+(?:'[a-z]{1,2}\b)? )
    | (?P<sign>   [\n.!?;,:()\[\]"+&=/%|×±⚔@–—-] )
    """,
    re.VERBOSE | re.IGNORECASE | re.MULTILINE,
)
_IN_BRACKETS = re.compile(r"\n\W{0,9}\(\d+\)")
_RUN_IN_LIST = re.compile(r"(?:^ ?|(?<=[.:!] )(?<!\.\. ))1[.)] .{,2000}", re.MULTILINE)
_SIGNS = {"[": "(", "]": ")", "–": "-", "—": "-", "|": "/", "&": "and", "×": "x", "⚔": "vs"}
_SIGNS |= {"@": "at"}
_STAND_INS = {
    "star": "*",
    "measure": "much",
    "hash": "#",
    "parting": ";",
    "range": "or",
    "dots": "…",
    "smiley": "☺",
    "blank": "somewhere",
    "arrow": "->",
    "back": "<-",
    "units": "units",
    "times": "x",
    "plus": "+",
}
_ENDINGS = {"ll": "will", "m": "am", "re": "are", "ve": "have", "d": "would"}
_NEGATED = ("do", "does", "did", "is", "are", "was", "were", "have", "has", "would", "could", "should")
_SHORT_FORMS = {
    "w/": "with", "wont": "will not", "cant": "can not", "cannot": "can not", "aint": "am not", "shant": "shall not",
    "im": "i am", "ill": "i will", "ive": "i have", "id": "i would", "lets": "let us", "youre": "you are",
    "gonna": "going to", "wanna": "want to", "imma": "i will", "em": "them", "u": "you", "ur": "your",
    "plce": "place", "mve": "move", "snd": "send", "thru": "through", "gimme": "give me", "lemme": "let me",
    "o": "of", "cos": "because", "in2": "into", "on2": "onto", "b4": "before", "l8r": "later", "m8": "mate",
    "wiv": "with", "whit": "with", "est": "east", "pardon": "sorry", "1⁄2": "half",
    "whatevers": "whatever is", "whoevers": "whoever is", "atks": "attacks", "ret": "retreat",
    "thence": "then from there", "whence": "then from there",
    "whereupon": "then", "nth": "north", "sth": "south", "pcs": "units", "fae": "from",
    "tae": "to", "intae": "into", "ontae": "onto", "tryna": "trying to", "ima": "i will", "ya": "you", "rn": "now",
    "buncha": "a bunch of", "lotta": "lot of", "coupla": "couple of", "ig": "i guess", "uhh": "uh",
    "dunno": "do not know", "idk": "i do not know", "prolly": "probably", "prob": "probably", "theyre": "they are",
    **{verb + have: f"{verb} have" for verb in ("should", "could", "would", "might") for have in ("ve", "a")},
    **{f"{verb}nt": f"{verb} not" for verb in _NEGATED},
    **{f"{who}s": f"{who} is" for who in ("that", "there", "here", "he", "she", "what", "who")},
}  # fmt: skip

_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_SMALL += " seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBER_WORDS = {word: value for value, word in enumerate(_SMALL.split())}
NUMBER_WORDS |= {word: 20 + 10 * index for index, word in enumerate(_TENS.split())}


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def fold(text: str) -> str:
    """Lower case, without accents."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold().replace("ı", "i"))
    return "".join(char for char in letters if not unicodedata.combining(char))


def split_words(text: str) -> list[Word]:
    if "\n2." not in text:
        text = _RUN_IN_LIST.sub(_unnumbered, text)
    return [Word(part, *found.span()) for found in _LEXEME.finditer(text) for part in _parts(found)]


def _unnumbered(line: re.Match[str]) -> str:
    """ "1. this 2. that" on one line. Its length is kept, so that words keep their positions."""
    opens_a_line = line.string[line.start() - 1 : line.start()] in ("", "\n")
    text, done = line[0] if opens_a_line else "; " + line[0][2:], 0
    for number in count(2):
        mark = re.compile(rf"(?<!with) {number}[.)] (?=\w)", re.IGNORECASE).search(text, done)
        if not mark:
            break
        text, done = text[: mark.start()] + ";".ljust(len(mark[0])) + text[mark.end() :], mark.end()
    return text


def key_of(name: str) -> tuple[str, ...]:
    """A name as the words by which it is looked up."""
    return tuple(word.text for word in split_words(name) if word.text != "-")


def _parts(found: re.Match[str]) -> Sequence[str]:
    text = fold(found[0])
    match found.lastgroup:
        case "word":
            return _spelt_out(text.replace(".", "").replace("-", ""))
        case "compass":
            return [text[0]]
        case "number":
            return [text.replace(",", "")]
        case "sign":
            return [_SIGNS.get(found[0], text)]
        case "smiley" if text.strip(":") in NUMBER_WORDS and _is_counted_with(found):
            return [text.strip(":")]  # ":six:"
        case str(group) if group in _STAND_INS:
            return [_STAND_INS[group]]
        case "bullet" if _closes_a_bracket(found):
            return [text.strip(" *•-()."), ")"]
        case "bullet" if _is_an_amount(found):
            return ["(", text.strip(" *•-()."), ")"]
        case "bullet" if _stands_alone(found):
            return [text.strip(" *•-:–"), ","]
        case "bullet" if found.start() and found.string[found.start() - 1] != "\n":
            return [";"]
    return []


def _is_counted_with(emoji: re.Match[str]) -> bool:
    """Any other is a bullet, or a joke."""
    before, after = emoji.string[max(emoji.start() - 5, 0) : emoji.start()], emoji.string[emoji.end() : emoji.end() + 6]
    return before.lower() == "with " or after.lower().startswith((" on ", " in ", " to ", " from "))


def _closes_a_bracket(bullet: re.Match[str]) -> bool:
    """The "6)" of "(Siam, 6)" numbers no list."""
    line = bullet.string[max(bullet.start() - 200, 0) : bullet.start()].rpartition("\n")[2]
    return line.rfind("(") > line.rfind(")") and bullet[0].strip().removesuffix(")").isdecimal()


def _is_an_amount(bullet: re.Match[str]) -> bool:
    """ "(5)" numbers a list only if "(1)" and "(4)" came shortly before. "(1)" does, unless such a "(5)" follows."""
    number = re.search(r"\((\d+)\)", bullet[0])
    before = bullet.string[max(bullet.start() - 2000, 0) : bullet.start()]
    if number and number[1] == "1":
        return "(2)" not in bullet.string[bullet.end() : bullet.end() + 2000] and bool(
            _IN_BRACKETS.search(bullet.string, bullet.end(), bullet.end() + 80)
        )
    return number is not None and not (f"({int(number[1]) - 1})" in before and "(1)" in before)


def _stands_alone(bullet: re.Match[str]) -> bool:
    """ "5: Siam to China" numbers a list only if a line shortly before began with 4."""
    number = re.fullmatch(r"[ *•-]*(\d+) ?[-:–]", bullet[0])
    before = bullet.string[max(bullet.start() - 2000, 0) : bullet.start()]
    return number is not None and int(number[1]) > 1 and not re.search(rf"^\W*{int(number[1]) - 1}\b", before, re.M)


def _spelt_out(word: str) -> list[str]:
    stem, _, ending = word.partition("'")
    if ending in _ENDINGS:
        return [stem, _ENDINGS[ending]]
    return ["it", "is"] if word == "it's" else _SHORT_FORMS.get(stem + ending, stem).split()


def numbers_at(words: Sequence[str], at: int) -> Iterator[tuple[int, int | str]]:
    """Where a number that starts here ends, and its value; or its text, if it is no whole number of sane length."""
    word = words[at]
    if word[0].isdecimal() and word[-2:] not in ("st", "nd", "rd", "th", "am", "pm") and ":" not in word:
        yield at + 1, int(word) if word.isdecimal() and len(word) < 19 else word
    elif word in NUMBER_WORDS:
        value = NUMBER_WORDS[word]
        after = at + 1 + (words[at + 1 : at + 2] == ["-"])
        if value >= 20 and after < len(words) and 0 < NUMBER_WORDS.get(words[after], 0) < 10:
            yield after + 1, value + NUMBER_WORDS[words[after]]
        else:
            yield at + 1, value
