"""A name that looks like markup or a format comes out as typed, in every output."""

import csv
import json
import shutil
import subprocess
import unittest
import urllib.parse
from pathlib import Path
from xml.etree import ElementTree

from capped import Case

NAME = '<b>%s&%0A"\\N'


def texts_of(svg):
    return [node.text or "" for node in ElementTree.fromstring(svg).iter()
            if node.tag.endswith(("}text", "}title"))]


class Names(Case):
    def setUp(self):
        super().setUp()
        self.mod = self.new("great-nations").rename("a <b>%s&,:")
        self.cli("rename", self.mod, "invention", "Pottery", NAME)
        self.cli("set", self.mod, "invention", NAME, "obsoletes", NAME + "!")

    def test_svg(self):
        self.cli("graph", self.mod, "-o", "tree.svg")
        self.assertIn(NAME, texts_of(Path("tree.svg").read_bytes()))

    def test_dot(self):
        self.cli("graph", self.mod, "-o", "tree.dot")
        self.assertIn('[label="<b>%s&amp;%0A\\"\\\\N (20)', Path("tree.dot").read_text("utf-8"))

    @unittest.skipUnless(shutil.which("dot"), "Graphviz is not installed")
    def test_dot_as_graphviz_draws_it(self):
        self.cli("graph", self.mod, "-o", "tree.dot")
        drawn = subprocess.run(["dot", "-Tsvg", "tree.dot"], check=True, capture_output=True)
        self.assertIn(f"{NAME} (20)", texts_of(drawn.stdout))

    def check(self, form):
        return self.expect(1, "", "check", self.mod, "--format", form)

    def test_text_json_and_csv(self):
        self.assertIn(f"“{NAME}!”", self.check("text"))
        self.assertIn(NAME, [found["name"] for found in json.loads(self.check("json"))["findings"]])
        rows = csv.reader(self.cli("table", self.mod, "invention").splitlines())
        self.assertIn(NAME, [row[0] for row in rows])

    def test_sarif(self):
        results = json.loads(self.check("sarif"))["runs"][0]["results"]
        result = next(result for result in results if result["level"] == "error")
        place = result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"]
        self.assertIn(f"“{NAME}!”", result["message"]["text"])
        self.assertEqual(urllib.parse.unquote(place), f"{self.mod}/tech.txt")

    def test_github(self):
        line = next(line for line in self.check("github").splitlines() if "::error" in line)
        _, properties, message = line.split("::", 2)
        self.assertIn(f"“{NAME}!”", urllib.parse.unquote(message))
        self.assertEqual(urllib.parse.unquote(properties.split(",")[0]),
                         f"error file={self.mod}/tech.txt")
