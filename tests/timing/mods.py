"""The mods that are timed: for each game a small one, a large one, and ten times the large one."""

import gzip
import shutil
import subprocess
from pathlib import Path

from places import BUILD, CLI, SAMPLES

HELPER = BUILD / "tests/timing-helper"
WORLD = Path("/usr/share/games/crossfire/maps/world")


def run(*command):
    return subprocess.run([*map(str, command)], check=True, text=True,
                          stdout=subprocess.PIPE).stdout


def copy_file(source, target):
    """The copy is writable, and unpacked."""
    with (gzip.open if str(source).endswith(".gz") else open)(source, "rb") as file:
        Path(str(target).removesuffix(".gz")).write_bytes(file.read())


def sample(path):
    return lambda folder: shutil.copytree(SAMPLES / path, folder, copy_function=copy_file,
                                          ignore=shutil.ignore_patterns("cases", "*.til"))


def example(game, name):
    return lambda folder: run(CLI, "new", game, folder, "--example", name)


def world(pattern):
    def make(folder):
        folder.mkdir()
        for file in WORLD.glob(pattern):
            shutil.copyfile(file, folder / file.name)

    return make


def tenfold(make):
    def make_tenfold(folder):
        make(folder)
        run(HELPER, "enlarge", folder)

    return make_tenfold


def same_rules(make):
    """A set of tiles has room for only so many, so there it is the map that grows."""
    return make


class Mod:
    """`map_file` is generated with `map_settings`, unless the mod has it already."""

    def __init__(self, name, make, map_file=None, map_settings="", is_real=True):
        self.name, self.make, self.is_real = name, make, is_real
        self.map_file = map_file
        self.map_settings = [word for pair in map_settings.split() for word in ("--set", pair)]

    def write(self, folder):
        self.make(folder)
        run("chmod", "-R", "u+w", folder)
        if self.map_file and self.map_settings:
            (folder / self.map_file).parent.mkdir(exist_ok=True)
            run(CLI, "map", "generate", "--rules", folder, *self.map_settings,
                "-o", folder / self.map_file)


def series(small, large, map_file=None, sizes=("", "", ""), enlarge=tenfold):
    """`small` and `large` are pairs of a name and a function that makes the mod."""
    return [Mod(*small, map_file, sizes[0]), Mod(*large, map_file, sizes[1]),
            Mod(f"{large[0]} × 10", enlarge(large[1]), map_file, sizes[2], is_real=False)]


# Great Nations has no large public mod. Ten of Crossfire's worlds would pass the limit of a map, so
# there the real world is the largest, and a tenth of it comes before.
GAMES = {
    "great-nations": series(
        ("Tiny", sample("great-nations/tiny")), ("Dawn", example("great-nations", "dawn")),
        "A.MAP", ["width=60 height=40", "width=160 height=100", "width=500 height=320"]),
    "unciv": series(
        ("Brave New World", sample("unciv-game/mods/Civ V Brave New World")),
        ("DeCiv Redux", sample("unciv/deciv-redux")),
        "maps/A", [f"size=Custom radius={radius}" for radius in (10, 20, 64)]),
    "ctp2-rules": series(
        ("Example rules", example("ctp2", "rules")), ("Stock rules", sample("ctp2-rules/stock"))),
    "ctp2-tiles": series(
        ("Example tiles", example("ctp2", "isles")), ("Stock tiles", sample("ctp2")),
        "A.ctp2map", ["width=24 height=48", "width=32 height=60", "width=70 height=274"],
        enlarge=same_rules),
    "fpge": series(
        ("Heron Sound", example("fpge", "heron-sound")), ("FPGE's tiles", sample("fpge")),
        "MAP00.SET", ["width=20 height=20", "width=60 height=50", "width=200 height=150"],
        enlarge=same_rules),
    "crossfire": [Mod("Gull Island", example("crossfire", "island"), "world_100_100"),
                  Mod("A tenth of the world", world("world_11[345]_*"), "world_113_100"),
                  Mod("The world", world("world_*"), "world_100_100")],
}
