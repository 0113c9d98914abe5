"""Users' text stays text on a terminal, in a CI log, and in every format that a command writes."""

import json
import os
import pty
import re
import shutil
import subprocess
import unittest
import urllib.parse
import zipfile
from pathlib import Path
from xml.etree import ElementTree

from capped import Case
from places import CLI, SOURCE

NAME = "::error::A\x1b[2J\n::error::B\x9b\u202e\ufffe ##[error]&copy;{0}"
SHOWN = r"A\x1B[2J\n::error::B\u009B\u202E\uFFFE"
UNSAFE = "(?m)[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e\ufffe]|^\\s*::|##\\["


def on_terminal(*arguments):
    ours, theirs = pty.openpty()
    with subprocess.Popen([CLI, *arguments], stdout=theirs, stderr=theirs,
                          env=os.environ | {"NO_COLOR": "1"}):
        os.close(theirs)
        printed = b""
        try:
            while part := os.read(ours, 4096):
                printed += part
        except OSError:
            pass
    os.close(ours)
    return printed.decode().replace("\r\n", "\n")


class Names(Case):
    def setUp(self):
        super().setUp()
        self.old = self.new("unciv", "--example", "base").rename("old")
        self.mod = Path(shutil.copytree(self.old, "new"))
        self.tech = json.loads(self.cli("dump", self.mod))["kinds"]["Techs"][0]["name"]
        self.cli("rename", self.mod, "Techs", self.tech, NAME)

    def assert_shown(self, status, *arguments):
        self.assertNotRegex(self.expect(status, SHOWN, *arguments), UNSAFE)

    def test_lines_for_people(self):
        self.assert_shown(1, "diff", self.old, self.mod)
        self.assert_shown(0, "table", self.mod, "Techs", "--set", "cost=7", "--dry-run")
        self.assert_shown(1, "remove", self.mod, "Techs", NAME)
        self.assert_shown(2, "get", self.mod, "Units", NAME, "cost")
        self.assert_shown(2, NAME)
        self.assert_shown(2, "check", NAME)
        self.cli("rename", self.mod, "Units", "Tracker", NAME)
        self.cli("set", self.mod, "Units", NAME, "requiredTech", NAME)
        self.assert_shown(0, "uses", self.mod, "Techs", NAME)

    def test_file_names(self):
        self.assert_shown(0, "new", "ctp2", NAME)
        self.assertIn(r"caf\xE9/", self.cli("new", "fpge", os.fsdecode(b"caf\xe9")))

    def test_data_is_exact_in_a_pipe(self):
        self.assertEqual(self.cli("get", self.mod, "Techs", NAME, "name"), NAME + "\n")
        self.assertIn(NAME, self.cli("table", self.mod, "Techs"))
        self.assertEqual(json.loads(self.cli("dump", self.mod))["kinds"]["Techs"][0]["name"], NAME)

    def test_data_is_escaped_on_a_terminal(self):
        for arguments in [("get", self.mod, "Techs", NAME, "name"), ("table", self.mod, "Techs")]:
            self.assertIn("A\\x1B[2J\n::error::B\\u009B\\u202E", on_terminal(*arguments))
        dumped = on_terminal("dump", self.mod)
        self.assertNotRegex(dumped, "[\x1b\x9b\u202e]")
        self.assertEqual(json.loads(dumped)["kinds"]["Techs"][0]["name"], NAME)

    def test_markdown(self):
        self.cli("rename", self.mod, "Techs", NAME, "<b>\n# *x* ")
        self.expect(1, r"to **\<b\>\\n# \*x\*&#32;**",
                    "diff", self.old, self.mod, "--format", "markdown")

    def test_pictures(self):
        self.cli("graph", self.mod, "-o", "tree.png")
        self.cli("graph", self.mod, "-o", "tree.svg")
        self.assertIn(SHOWN, "".join(ElementTree.parse("tree.svg").getroot().itertext()))

    @unittest.skipUnless(shutil.which("dot"), "Graphviz is not installed")
    def test_dot(self):
        self.cli("graph", self.mod, "-o", "tree.dot")
        drawn = subprocess.run(["dot", "-Tsvg", "tree.dot"], check=True, capture_output=True)
        self.assertIn(SHOWN + " ##[error]&copy;{0}",
                      "".join(ElementTree.fromstring(drawn.stdout).itertext()))


class Reports(Case):
    def setUp(self):
        super().setUp()
        Path("mod/jsons").mkdir(parents=True)
        Path("mod/jsons/ModOptions.json").write_text('{"isBaseRuleset": true}')
        Path("mod/jsons/Units.json").write_text('[\n{"name": "U", "replaces": "{0}[a](1)"}]')

    def sarif(self, path):
        run = json.loads(self.expect(1, "", "check", path, "--format", "sarif"))["runs"][0]
        result = next(result for result in run["results"] if result["ruleId"] == "unknown-name"
                      and result["properties"]["field"] == "replaces")
        return result, result["locations"][0]["physicalLocation"], run["tool"]["driver"]["rules"]

    def assert_path(self, given, expected):
        self.assertEqual(urllib.parse.unquote(self.sarif(given)[1]["artifactLocation"]["uri"]),
                         expected)
        self.expect(1, f"::error file={expected},", "check", given, "--format", "github")

    def test_sarif(self):
        result, place, rules = self.sarif("mod")
        self.assertIn(r"{{0}}\[a\](1)", result["message"]["text"])
        self.assertEqual(place["region"],
                         {"startLine": 2, "startColumn": 27, "endLine": 2, "endColumn": 38})
        rule = next(rule for rule in rules if rule["id"] == "unknown-name")
        self.assertEqual(rule["shortDescription"]["text"], "Unknown name")
        self.assertRegex(rule["fullDescription"]["text"], "^A field or parameter names nothing")
        self.assertIn('<silence code="unknown-name"', rule["help"]["text"])

    def test_paths_start_at_the_current_folder(self):
        self.assert_path("mod/jsons/Units.json", "mod/jsons/Units.json")
        Path("a/b").mkdir(parents=True)
        os.chdir("a/b")
        self.assert_path("../../mod", "../../mod/jsons/Units.json")
        os.chdir("../../mod")
        self.assert_path(".", "jsons/Units.json")
        os.chdir("jsons")
        self.assert_path("Units.json", "Units.json")

    def test_a_zip_is_the_place_of_its_findings(self):
        with zipfile.ZipFile("my mod.zip", "w") as archive:
            for path in Path("mod/jsons").iterdir():
                archive.write(path)
        self.assert_path("my mod.zip", "my mod.zip")
        result, place, _ = self.sarif("my mod.zip")
        self.assertRegex(result["message"]["text"], r"^jsons/Units\.json:2:27: ")
        self.assertNotIn("region", place)

    def test_a_file_name_cannot_start_a_command(self):
        Path("mod").rename("m\n::error::\x1b")
        lines = self.expect(1, "", "check", "m\n::error::\x1b", "--format", "github").splitlines()
        for line in lines:
            self.assertRegex(line, r"^::\w+ file=m%0A%3A%3Aerror%3A%3A\\x1B/")

    @unittest.skipUnless(os.path.exists("/dev/full"), "there is no full device")
    def test_a_full_disk_is_named(self):
        for arguments in [("check", "mod"), ("check", "mod", "--format", "sarif"), ("dump", "mod")]:
            with open("/dev/full", "w") as full:
                done = subprocess.run([CLI, *arguments], stdout=full, stderr=subprocess.PIPE,
                                      env=os.environ | {"LC_ALL": "C"}, text=True)
            self.assertEqual(done.returncode, 2)
            self.assertIn("No space left on device", done.stderr)


class Source(unittest.TestCase):
    def test_commands_print_in_one_way(self):
        call = re.compile(r"\b(f?printf|f?puts|putchar|g_print|g_printerr) \(")
        printing = [path.name for folder in ["cli", "games"]
                    for path in (SOURCE / "src" / folder).rglob("*.c")
                    if call.search(path.read_text("utf-8"))]
        self.assertEqual(printing, [])
