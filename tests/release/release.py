"""What the tests of a release share."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

APP_ID = "io.github.rulewright.Rulewright"
SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("RW_TEST_PROGRAMS", SOURCE / "_build-test/src")).parent
CLI = BUILD / "src/cli/rulewright-cli"


def needs(*programs):
    """Skips a test where one of these is not installed."""
    missing = [program for program in programs if shutil.which(program) is None]
    return unittest.skipIf(missing, f"needs {', '.join(missing)}")


class Case(unittest.TestCase):
    """Each test has a folder of its own, which is also the home of the commands that it runs."""

    maxDiff = None

    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(prefix="rulewright-"))
        self.addCleanup(shutil.rmtree, self.folder)
        self.environment = {name: value for name, value in os.environ.items()
                            if not name.startswith(("XDG_", "LANG"))}
        self.environment.update(HOME=str(self.folder), LC_ALL="C.UTF-8",
                                PATH=f"{CLI.parent}:{os.environ['PATH']}")

    def call(self, *command, status=0, **options):
        """Runs a command that must end with `status`, and returns its standard output."""
        options = {"cwd": self.folder, "env": self.environment, "input": "", **options}
        done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
        self.assertEqual(done.returncode, status, f"{command}\n{done.stdout}{done.stderr}")
        return done.stdout
