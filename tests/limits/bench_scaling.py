"""Ten times the work may cost twelve times the processor time. Words as arguments choose cases."""

import os
import shlex
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import large_mods as mods
from places import CLI

TARGET = 12
ROUNDS = int(os.environ.get("RW_ROUNDS", "5"))


def with_table(make, header, row):
    return lambda n: make(n) | {"../table.csv": "\n".join([header, *map(row, range(n))])}


# The name, the smaller size, the mod, and the command.
CASES = [
    ("great-nations check", 10000, mods.inventions_that_unlock_two, "check ."),
    ("great-nations set", 10000, mods.inventions_that_unlock_two,
     "table . invention --set points=+1"),
    ("great-nations import", 10000,
     with_table(mods.great_nations, "name,points", lambda i: f"T{i},7"),
     "table . invention --import ../table.csv"),
    ("great-nations rename", 10000, mods.inventions_that_unlock_the_last,
     "rename . invention T{last} End"),
    ("great-nations remove", 10000, mods.inventions_that_unlock_the_last,
     "remove . invention T{last} --force"),
    ("great-nations remove from a long list", 10000, mods.invention_that_unlocks_all,
     "remove . invention T5 --force"),
    ("great-nations import of lists", 10000,
     with_table(mods.great_nations, "name,unlocks,obsoletes", lambda i: f"T{i},T{i // 2},T0"),
     "table . invention --import ../table.csv"),
    ("great-nations fix", 5000, mods.inventions_with_repeats, "check . --fix"),
    ("great-nations fix of a long list", 5000, mods.invention_with_repeats, "check . --fix"),

    ("unciv check", 4000, mods.unciv, "check ."),
    ("unciv set", 4000, mods.unciv, "table . Units --set cost=+1"),
    ("unciv set on one line", 4000, partial(mods.unciv, indent=None),
     "table . Units --set cost=+1"),
    ("unciv set a new field", 4000, mods.unciv, "table . Units --set strength=7"),
    ("unciv set an item", 4000, mods.unciv, "table . Units --set uniques=+Unbuildable"),
    ("unciv set in one column", 1000, mods.unciv_techs_in_one_column,
     "table . Techs --set cost=+1"),
    ("unciv import", 4000, with_table(mods.unciv, "name,cost,movement", lambda i: f"U{i},7,3"),
     "table . Units --import ../table.csv"),
    ("unciv rename", 4000, mods.unciv, "rename . Techs Fire Flame"),
    ("unciv remove", 4000, mods.unciv, "remove . Techs Fire --force"),
    ("unciv replace", 4000, mods.unciv, "remove . Techs Fire --replace-with Ice"),
    ("unciv rename in uniques", 4000, mods.unciv_buildings, "rename . Buildings B0 Hut"),
    ("unciv remove from uniques", 4000, mods.unciv_buildings, "remove . Buildings B0 --force"),
    ("unciv rename in one column", 1000, mods.unciv_techs_in_one_column, "rename . Techs T0 Wheel"),
    ("unciv fix of commas", 2000, mods.unciv_with('"Foot",', '"Foot",,'), "check . --fix"),
    ("unciv fix of fields", 2000, mods.unciv_with('"cost"', '"Cost"'), "check . --fix"),
    ("unciv fix of repeats", 2000, mods.unciv_with('"movement": 2', '"movement": 2, "movement": 2'),
     "check . --fix"),
    ("unciv fix of names", 2000, mods.unciv_with('"Fire"', '"fire"'), "check . --fix"),
    ("unciv fix of different names", 2000, mods.unciv_with_wrong_case, "check . --fix"),
    ("unciv fix of uniques", 2000, mods.unciv_with("Ignores terrain cost", "[+1 gold]"),
     "check . --fix"),
    ("unciv zip of folders", 5000, mods.zipped(mods.unciv_with_folders), "check mod.zip"),
    ("unciv zip of icons", 4000, mods.zipped(mods.unciv_with_icons), "check mod.zip"),
    ("unciv zip unpacked", 1000, mods.zipped(mods.unciv_with_folders), "unpack mod.zip -o ../out"),
    ("unciv zip exported", 1000, mods.unciv_with_folders, "export . -o ../out --target zip"),

    ("ctp2 check", 2000, mods.ctp2, "check ."),
    ("ctp2 check of pictures", 290, mods.ctp2_with_pictures, "check ."),
    ("ctp2 set", 2000, mods.ctp2, "table . rule --set alternate-1=5"),
    ("ctp2 import", 2000, with_table(mods.ctp2, "name,main", lambda i: f"#{i + 1},5"),
     "table . rule --import ../table.csv"),
    ("ctp2 rename", 2000, mods.ctp2, "rename . tile 4 6"),
    ("ctp2 remove", 2000, mods.ctp2, "remove . tile 4 --replace-with 5"),
    ("ctp2 fix", 2000, mods.ctp2_with_wrong_starts, "check . --fix"),

    ("fpge check", 3000, mods.fpge, "check ."),
    ("fpge set", 3000, mods.fpge, "table . tile --set terrain=4"),
    ("fpge import", 3000, with_table(mods.fpge, "name,terrain", lambda i: f"{237 + i},4"),
     "table . tile --import ../table.csv"),
    ("fpge fix", 3000, partial(mods.fpge, end="\t\t"), "check . --fix"),

    ("crossfire check", 600, mods.crossfire, "check ."),
    ("crossfire set", 600, mods.crossfire, "table . tile --set difficulty=2"),
    ("crossfire fix", 600, partial(mods.crossfire, east=2), "check . --fix"),
]


def read_all(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def measure(files, command):
    """The processor time of one run, in seconds. A command that edits must change a file."""
    with tempfile.TemporaryDirectory() as top, tempfile.TemporaryFile() as log:
        folder = Path(top, "mod")
        mods.write(folder, files)
        before = read_all(Path(top))
        child = subprocess.Popen([CLI, *shlex.split(command)], cwd=folder,
                                 stdout=subprocess.DEVNULL, stderr=log)
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)

        only_reads = command.startswith("check") and "--fix" not in command
        log.seek(0)
        said = log.read(500).decode(errors="replace")
        has_worked = not said if only_reads else before != read_all(Path(top))
        if child.returncode not in (0, 1) or not has_worked:
            sys.exit(f"“{command}” did not do its work: {said}")
        return usage.ru_utime + usage.ru_stime


def main():
    missed = False
    for name, size, make, command in CASES:
        if not all(word in name for word in sys.argv[1:]):
            continue

        runs = [(make(n), command.format(last=n - 1)) for n in (size, 10 * size)]
        rounds = [[measure(*run) for run in runs] for _ in range(ROUNDS)]
        small, large = map(min, zip(*rounds))
        missed |= large > TARGET * small
        print(f"{name}, {size} and {10 * size}: {1000 * small:.0f} ms, {1000 * large:.0f} ms, "
              f"{large / small:.1f}× (at most {TARGET}×)", flush=True)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
