"""What the tests of a release share."""

import functools
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from places import BUILD, CLI, needs


class Case(unittest.TestCase):
    """Each test has a folder of its own, which is also the home of the commands that it runs."""

    maxDiff = None
    programs = CLI.parent

    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(prefix="rulewright-"))
        self.addCleanup(shutil.rmtree, self.folder)
        self.environment = {name: value for name, value in os.environ.items()
                            if not name.startswith(("XDG_", "LANG"))}
        self.environment.update(HOME=str(self.folder), LC_ALL="C.UTF-8",
                                PATH=f"{self.programs}:{os.environ['PATH']}")

    def call(self, *command, status=0, **options):
        """Runs a command that must end with `status`, and returns its standard output."""
        options = {"cwd": self.folder, "env": self.environment, "input": "", **options}
        done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
        self.assertEqual(done.returncode, status, f"{command}\n{done.stdout}{done.stderr}")
        return done.stdout


@needs("meson")
class InstalledCase(Case):
    """Its tests use the programs in `prefix`, where the build is installed under a DESTDIR."""

    @classmethod
    def setUpClass(cls):
        root = Path(tempfile.mkdtemp(prefix="rulewright-"))
        cls.addClassCleanup(shutil.rmtree, root)

        # `ninja uninstall` reads this log, so it has to go on describing the real installation.
        log = BUILD / "meson-logs/install-log.txt"
        if log.exists():
            cls.addClassCleanup(log.rename(log.with_suffix(".kept")).rename, log)
        cls.addClassCleanup(log.unlink, missing_ok=True)
        subprocess.run(["meson", "install", "--quiet", "--no-rebuild", "-C", BUILD,
                        "--destdir", root], check=True)

        cls.programs = next(root.rglob("bin/rulewright-cli")).parent
        cls.prefix = cls.programs.parent

    def make_typed_files(self):
        """Returns a file for each MIME type and extension: its type, and the mod that it opens."""
        self.call("sh", "-ec", """
            rulewright-cli new great-nations dawn
            rulewright-cli map generate --set width=20 --set height=20 -o dawn/ISLE.MAP
            rulewright-cli export dawn -o packed
            rulewright-cli new ctp2 isles
            rulewright-cli export isles -o . --target 565
            rulewright-cli new crossfire world --empty""")
        return {
            "packed/rules.gnr": ("application/x-rulewright-pack", "rules"),
            "packed/ISLE.gnm": ("application/x-rulewright-pack", "packed"),
            "world/rulewright.xml": ("application/x-rulewright-settings+xml", "world"),
            "gtset565.til": ("application/x-ctp2-tile-set", "gtset565"),
            "isles/gtset.src": ("text/x-tileedit-script", "isles"),
        }


@functools.cache
def read_help(*words):
    environment = dict(os.environ, LC_ALL="C.UTF-8", LANGUAGE="C")
    return subprocess.check_output([CLI, *words, "--help"], env=environment, encoding="utf-8")


def list_children(*words):
    listing = re.search(r"^Commands:\n((?:  .*\n)+)", read_help(*words), re.M)
    return re.findall(r"^  (\S+)", listing[1], re.M) if listing else []


def list_commands(*words):
    """Every command that does something, as a tuple of words such as ("map", "pack")."""
    return [command for child in list_children(*words)
            for command in list_commands(*words, child)] or [words]


def list_options(text):
    """The options that a --help describes."""
    return {name for names in re.findall(r"^  (-\S+?)(?:, (-\S+?))?[= ]", text, re.M)
            for name in names if name}
