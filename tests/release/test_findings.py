"""docs/findings.md has one row for each code that the source can give, and for no other.

A code is a string that reaches something called `code`: a function's parameter, a member of a
struct that is initialised, a variable, or an attribute in a schema.
"""

import re
import unittest
from collections import Counter

from places import SOURCE

TOKEN = re.compile(r'/\*.*?\*/|"(?:\\.|[^"\\])*"|\'(?:\\.|[^\'\\])*\'|\w+|==|\S', re.S)
CODE = re.compile(r'"[a-z]+(-[a-z0-9]+)*"')


def read_tokens(path):
    return [token for token in TOKEN.findall(path.read_text("utf-8")) if not token.startswith("/*")]


def split(tokens, start, separator=","):
    """The parts between the bracket at `start` and its partner, and the partner's index."""
    parts, depth = [[]], 0
    for at in range(start, len(tokens)):
        depth += (tokens[at] in "([{") - (tokens[at] in ")]}")
        if depth == 0:
            break
        if depth == 1 and tokens[at] == separator:
            parts.append([])
        elif at > start:
            parts[-1].append(tokens[at])
    return parts, at


def place_of_code(parts, declarations=(["const", "char", "*", "code"],)):
    return next((place for place, part in enumerate(parts) if part in declarations), None)


def place_of_code_in_macro(tokens, start):
    """That of the parameter `code`, or of the one that stands in `.code = (…)` in its body."""
    parameters, end = split(tokens, start)
    body = " ".join(tokens[end:split(tokens, tokens.index("(", end))[1]]) \
        if "(" in tokens[end:] else ""
    names = ["code", *re.findall(r"\. code = \( (\w+) \)", body)]
    return place_of_code(parameters, [[name] for name in names])


def find_takers(tokens):
    """For each function, macro and struct, the place of its parameter or member `code`."""
    takers = {}
    for at, token in enumerate(tokens):
        if token == "(" and tokens[at - 2] == "define":
            name, place = tokens[at - 1], place_of_code_in_macro(tokens, at)
        elif token == "(" and tokens[at + 1][0].isalpha():
            name, place = tokens[at - 1], place_of_code(split(tokens, at)[0])
        elif token == "{" and tokens[at - 1] == "struct":
            members, end = split(tokens, at, ";")
            name, place = tokens[end + 1], place_of_code(members)
        else:
            continue
        if place is not None:
            takers[name] = place
    return takers


def find_expressions(tokens, takers):
    """Yields the tokens of each expression that gives a code."""
    for at, token in enumerate(tokens[:-1]):
        if token == "code" and tokens[at + 1] == "=":
            yield split(["("] + tokens[at + 2:tokens.index(";", at)] + [")"], 0)[0][0]
        elif token in takers and tokens[at + 1] == "(":
            yield split(tokens, at + 1)[0][takers[token]]
        elif token in takers and tokens[at + 2:at + 4] == ["=", "{"]:
            yield from split(tokens, at + 3)[0][takers[token]:takers[token] + 1]
        elif token in takers and "[" in tokens[at + 1:at + 3]:
            end = split(tokens, tokens.index("[", at))[1]
            if tokens[end + 1:end + 3] != ["=", "{"]:
                continue
            for row in filter(None, split(tokens, end + 2)[0]):
                cells = split(row, row.index("{"))[0]
                yield from cells[takers[token]:takers[token] + 1]


def list_source_codes():
    """Each code, with the first file that gives it."""
    shared, codes = {}, {}
    for path in (SOURCE / "src").rglob("*.h"):
        shared.update(find_takers(read_tokens(path)))
    for path in sorted((SOURCE / "src").rglob("*.c")):
        tokens = read_tokens(path)
        for expression in find_expressions(tokens, shared | find_takers(tokens)):
            # In `condition ? "a" : "b"`, the condition's strings are no codes.
            for before, token in zip([":"] + expression, expression):
                if before in "?:" and CODE.fullmatch(token):
                    codes.setdefault(token.strip('"'), str(path.relative_to(SOURCE)))
    for path in sorted((SOURCE / "data/schemas").glob("*.xml")):
        for code in re.findall(r'\scode="(.*?)"', path.read_text("utf-8")):
            codes.setdefault(code, str(path.relative_to(SOURCE)))
    return codes


def list_table_codes(path):
    """The codes in the first column of a page's tables that are headed “Code”."""
    tables = re.findall(r"^\| Code \|.*\n((?:\|.*\n)+)", path.read_text("utf-8"), re.M)
    return [code for row in "".join(tables).splitlines()
            for code in re.findall("`(.+?)`", row.split("|")[1])]


class Findings(unittest.TestCase):
    maxDiff = None

    @classmethod
    def setUpClass(cls):
        cls.given = list_source_codes()
        cls.listed = list_table_codes(SOURCE / "docs/findings.md")

    def test_no_code_is_missing(self):
        missing = {code: file for code, file in self.given.items() if code not in self.listed}
        self.assertEqual(missing, {}, "Add these to docs/findings.md")

    def test_no_code_is_gone(self):
        self.assertEqual([code for code in self.listed if code not in self.given], [])

    def test_each_code_is_stated_once(self):
        counts = Counter(code for page in (SOURCE / "docs").rglob("*.md")
                         for code in list_table_codes(page))
        self.assertEqual([code for code, count in counts.items() if count > 1], [])
