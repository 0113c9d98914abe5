"""Runs the commands that the manual and --help show, and follows the manual's links.

A page's commands run in order, in one folder. Each must exit with 0, unless its comment says
“exits with N”. In a `console` block, the lines after a `$` line are what it must print.
"""

import re
import shutil
import unittest
import zipfile

from places import SOURCE
from release import Case, list_commands, list_options, read_help

PAGES = [SOURCE / "README.md", SOURCE / "CONTRIBUTING.md", *sorted((SOURCE / "docs").rglob("*.md"))]
BLOCK = re.compile(r"^ *```(sh|console)\n(.*?)^ *```", re.M | re.S)

DAWN = "rulewright-cli new great-nations my-mod"
UNCIV = "rulewright-cli new unciv MyMod --example base"
SKETCH = "rulewright-cli new fpge sound; cp sound/MAP01.* ."

# What a page takes for granted.
GIVEN = {
    "comparison.md": f"""{DAWN}; cp -r my-mod my-mod-1.0
        rulewright-cli set my-mod invention Pottery points 25""",
    "ctp2.md": "rulewright-cli new ctp2 set; rulewright-cli export set -o . --target 565",
    "great-nations.md": """rulewright-cli map generate --set width=8 --set height=8 -o small.map
        rulewright-cli map render small.map -o sketch.png""",
    "maps.md": f"""{DAWN}; {SKETCH}
        echo '<rulewright version="1"><recipe name="Isles" generator="world"/></rulewright>' \
            >my-mod/rulewright.xml""",
    "table.md": DAWN,
    "tech-tree.md": f"{DAWN}; {UNCIV}",
    "unciv-checks.md": UNCIV,
    "unciv-maps.md": UNCIV,
}
GIVEN_TO_HELP = f"""{DAWN}; {UNCIV}; {SKETCH}; cp -r my-mod my-mod-1.0
    rulewright-cli export my-mod -o release; rulewright-cli map generate -o EUROPE.MAP
    cp MyMod/Images/UnitIcons/Tracker.png paw.png"""

# Smaller sizes for what would take minutes under the sanitizers, and our own world for the game's.
SMALLER = {
    "--samples 200": "--samples 2",
    "-x 1500 -y 1500": "-x 100 -y 100",
    "-w 40000 -l 200000": "-w 40 -l 200",
    "/usr/share/games/crossfire/maps/world": "island",
}


def list_calls(page):
    """Yields each call of rulewright-cli on a page, and its output or None."""
    for language, block in BLOCK.findall(page.read_text("utf-8")):
        block = re.sub(r"\\\n *", "", block)
        if language == "console":
            yield from re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", block, re.M)
        else:
            yield from ((line, None) for line in re.findall(r"^ *(rulewright-cli .*)", block, re.M))


def list_anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


class Commands(Case):
    def enter(self, name, script):
        """Makes a folder to work in, with a stand-in for Unciv.jar, and runs `script` there."""
        folder = self.folder / name
        (folder / "Games").mkdir(parents=True)
        with zipfile.ZipFile(folder / "Unciv.jar", "w") as jar:
            for path in (SOURCE / "data/examples/unciv/base").rglob("*.json"):
                for ruleset in ("Civ V - Vanilla", "Civ V - Gods & Kings"):
                    jar.write(path, f"jsons/{ruleset}/{path.name}")
        shutil.copy(folder / "Unciv.jar", folder / "Games")
        self.environment["HOME"] = str(folder)
        self.call("sh", "-ec", script, cwd=folder)
        return folder

    def try_call(self, line, folder):
        status = re.search(r"# .*exits with (\d)", line)
        for large, small in SMALLER.items():
            line = line.replace(large, small)
        return self.call("sh", "-c", f"exec 2>&1; {line}", cwd=folder,
                         status=int(status[1]) if status else 0)

    def test_calls_in_the_manual(self):
        count = 0
        for page in PAGES:
            calls = list(list_calls(page))
            folder = calls and self.enter(page.name, GIVEN.get(page.name, ""))
            for line, shown in calls:
                count += 1
                with self.subTest(page=page.name, line=line):
                    printed = self.try_call(line, folder)
                    if shown is not None:
                        self.assertEqual(printed, shown)
        self.assertGreater(count, 50)

    def test_examples_in_the_help(self):
        given = self.enter("given", GIVEN_TO_HELP)
        for words in list_commands():
            line = re.search(r"^Example:\n +(.*)", read_help(*words), re.M)[1]
            folder = shutil.copytree(given, self.folder / "-".join(words))
            self.environment["HOME"] = str(folder)
            if words in (("new",), ("unpack",)):
                shutil.rmtree(folder / "my-mod")
            with self.subTest(line=line):
                self.try_call(line, folder)


class Pages(unittest.TestCase):
    def test_the_command_line_page_has_every_command_and_option(self):
        text = (SOURCE / "docs/command-line.md").read_text("utf-8")
        rows = re.findall(r"^\| `([a-z].*?)` \|", text, re.M)
        common = {"--game", "--base", "--encoding", "--force", "--follow-links"}
        for option in common:
            self.assertIn(f"`{option}", text)
        for words in list_commands():
            usage = " ".join(row for row in rows if row.split()[:len(words)] == list(words))
            shown = set(re.findall(r"(?<![\w-])--?[A-Za-z][\w-]*", usage))
            with self.subTest(command=words):
                self.assertTrue(usage)
                self.assertEqual(shown - common, list_options(read_help(*words))
                                 - common - {"-h", "--help", "--output"})

    def test_links_lead_somewhere(self):
        for page in PAGES:
            for path, anchor in re.findall(r"\]\((?!https?:)([^#)]*)#?([^)]*)\)",
                                           page.read_text("utf-8")):
                target = page.parent / path if path else page
                with self.subTest(page=page.name, link=f"{path}#{anchor}"):
                    self.assertTrue(target.exists())
                    self.assertTrue(not anchor or anchor in list_anchors(target))
