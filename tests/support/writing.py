"""What the tests of writing share."""

import os
import shutil
import subprocess
from pathlib import Path

from capped import PATIENCE, Case, snapshot
from places import CLI

NOBODY = 65534
# For each game, a rule file and a command that changes it.
EDITS = {
    "great-nations": ("tech.txt", "rename", "building", "Granary", "Barn"),
    "unciv": ("jsons/Buildings.json", "set", "Buildings", "Salt House", "cost", "81"),
    "ctp2": ("gtset.src", "set", "rule", "#2", "main", "4"),
    "fpge": ("tiles.txt", "set", "tile", "238", "terrain", "3"),
    "crossfire": ("world_100_100", "set", "tile", "#1", "region", "north"),
}


def write(path, text="mine"):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text)


def names(folder):
    return sorted(map(str, snapshot(folder)))


class Writing(Case):
    def edit(self, game, mod, *options, status=0, part=""):
        _, command, *operands = EDITS[game]
        return self.expect(status, part, command, mod, *operands, *options)

    def refused(self, option, *arguments):
        """Expects a refusal that names `option`, and that no file changes."""
        before = snapshot(self.top)
        printed = self.expect(1, option, *arguments)
        self.assertEqual(snapshot(self.top), before)
        return printed

    def run_unprivileged(self, *arguments):
        """Permissions do not bind root. Another user may be unable to reach the build folder."""
        user = NOBODY if os.geteuid() == 0 else None
        program = shutil.copy(CLI, self.top)
        os.chmod(self.top, 0o777)
        done = subprocess.run([program, *arguments], user=user, group=user, timeout=PATIENCE,
                              env={"HOME": self.top, "LC_ALL": "C.UTF-8"}, text=True,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        return done.returncode, done.stdout
