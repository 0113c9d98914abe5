"""The mods that are timed: for each game a small one, a large one, and ten times the large one."""

import gzip
import shutil
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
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


@dataclass(eq=False)
class Mod:
    """`make` writes its folder. `map_file` is then generated, if there are `map_settings`."""

    name: str
    make: Callable[[Path], object]
    map_file: str = ""
    map_settings: str = ""
    # How many times as large as the mod before it is, and whether its entities are copied for that.
    factor: int = 0
    is_copied: bool = False
    is_real: bool = True

    @property
    def map_options(self):
        return [word for pair in self.map_settings.split() for word in ("--set", pair)]

    def write(self, folder):
        self.make(folder)
        run("chmod", "-R", "u+w", folder)
        if self.is_copied:
            run(HELPER, "enlarge", folder, self.factor)
        if self.map_settings:
            (folder / self.map_file).parent.mkdir(exist_ok=True)
            run(CLI, "map", "generate", "--rules", folder, *self.map_options,
                "-o", folder / self.map_file)


def series(small, large, map_file="", sizes=("", "", ""), factor=10, is_copied=True):
    """`small` and `large` are pairs of a name and a function that makes the mod."""
    return [Mod(*small, map_file, sizes[0]), Mod(*large, map_file, sizes[1]),
            Mod(f"{large[0]} × {factor}", large[1], map_file, sizes[2], factor, is_copied, False)]


# Great Nations has no large public mod. A set of tiles has room for only so many, so there it is
# the map that grows. Ten times the stock rules or Crossfire's world would pass our limits.
GAMES = {
    "great-nations": series(
        ("Tiny", sample("great-nations/tiny")), ("Dawn", example("great-nations", "dawn")),
        "A.MAP", ["width=60 height=40", "width=160 height=100", "width=500 height=320"]),
    "unciv": series(
        ("Brave New World", sample("unciv-game/mods/Civ V Brave New World")),
        ("DeCiv Redux", sample("unciv/deciv-redux")),
        "maps/A", [f"size=Custom radius={radius}" for radius in (10, 20, 64)]),
    "ctp2-rules": series(
        ("Example rules", example("ctp2", "rules")), ("Stock rules", sample("ctp2-rules/stock")),
        factor=5),
    "ctp2-tiles": series(
        ("Example tiles", example("ctp2", "isles")), ("Stock tiles", sample("ctp2")),
        "A.ctp2map", ["width=24 height=48", "width=32 height=60", "width=70 height=274"],
        is_copied=False),
    "fpge": series(
        ("Heron Sound", example("fpge", "heron-sound")), ("FPGE's tiles", sample("fpge")),
        "MAP00.SET", ["width=20 height=20", "width=60 height=50", "width=200 height=150"],
        is_copied=False),
    "crossfire": [Mod("Gull Island", example("crossfire", "island"), "world_100_100"),
                  Mod("A tenth of the world", world("world_11[345]_*"), "world_113_100"),
                  Mod("The world", world("world_*"), "world_100_100", factor=10)],
}
