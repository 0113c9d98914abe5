"""Runs the real command line under a memory cap, in a folder of the test's own."""

import os
import resource
import subprocess
import tempfile
import unittest
from pathlib import Path

from places import CLI

# The sanitizers need more address space than any cap leaves.
CAPPED = os.environ.get("RW_SANITIZE", "none") == "none"
PATIENCE = int(os.environ.get("RW_PATIENCE", "300"))
MIB = 1 << 20


def snapshot(folder):
    return {path.relative_to(folder): path.read_bytes()
            for path in Path(folder).rglob("*") if path.is_file()}


def grow(path, size):
    """Pads a file with a hole, which takes neither time nor disk."""
    with open(path, "ab") as file:
        file.truncate(size)


class Case(unittest.TestCase):
    def setUp(self):
        top = tempfile.TemporaryDirectory()
        self.addCleanup(top.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        self.top = top.name
        os.chdir(self.top)

    def run_cli(self, *arguments, cap=256 * MIB, file_size=None):
        """Returns the exit status, and all that was printed."""
        def restrict():
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            if CAPPED:
                resource.setrlimit(resource.RLIMIT_AS, (cap, cap))
            if file_size is not None:
                resource.setrlimit(resource.RLIMIT_FSIZE, (file_size, file_size))

        variables = {name: value for name, value in os.environ.items()
                     if not name.startswith("XDG_")}
        done = subprocess.run([CLI, *arguments], preexec_fn=restrict, timeout=PATIENCE,
                              env=variables | {"HOME": self.top, "LC_ALL": "C.UTF-8"},
                              stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                              stderr=subprocess.STDOUT, encoding="utf-8", errors="replace")
        self.assertNotRegex(done.stdout, "Sanitizer|runtime error:")
        return done.returncode, done.stdout

    def expect(self, status, part, *arguments, **limits):
        got, printed = self.run_cli(*arguments, **limits)
        self.assertTrue(got == status and part in printed,
                        f"{arguments} gave {got}, not {status} and “{part}”: {printed[:2000]}")
        return printed

    def cli(self, *arguments, **limits):
        return self.expect(0, "", *arguments, **limits)

    def new(self, game, *options):
        self.cli("new", game, game, *options)
        return Path(game)
