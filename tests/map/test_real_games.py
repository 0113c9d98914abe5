"""Crossfire's server and LGeneral's converter take the worlds and maps that we write."""

import functools
import json
import os
import re
import shutil
import struct
import subprocess
import unittest

from places import BUILD, CLI, SOURCE

GAMES = BUILD / "games"
NOBODY = 65534
SMALL = ["--set", "width=100", "--set", "height=100", "--set", "land_steps=1500",
         "--set", "water_steps=300"]


def cli(*arguments, check=True):
    return subprocess.run([CLI, *map(str, arguments)], check=check, text=True,
                          stdout=subprocess.PIPE).stdout


def list_codes(mod):
    report = json.loads(cli("check", mod, "--format", "json", check=False))
    return {finding["code"] for finding in report["findings"]}


@functools.cache
def confinement():
    """The start of a command that runs as nobody and without a network."""
    if os.geteuid() == 0:
        command = ["unshare", "--net", "setpriv", f"--reuid={NOBODY}", f"--regid={NOBODY}",
                   "--clear-groups"]
    else:
        command = ["unshare", "--net", f"--map-user={NOBODY}", f"--map-group={NOBODY}"]
    if not shutil.which("unshare") or subprocess.run([*command, "true"]).returncode != 0:
        raise unittest.SkipTest("this machine cannot run a program without a network")
    if not GAMES.is_dir() and not shutil.which("apt-get"):
        raise unittest.SkipTest("the games' programs come from Debian, and this is not Debian")
    subprocess.run([SOURCE / "build-aux/fetch-games", GAMES], check=True)
    return command


def run_confined(top, program, *arguments):
    """Runs a copy of a game's program, since nobody may be unable to reach the build folder."""
    command = confinement()
    copy = shutil.copy(GAMES / program, top)
    if os.geteuid() == 0:
        top.parent.chmod(0o711)
        subprocess.run(["chown", "-R", f"{NOBODY}:{NOBODY}", top], check=True)
    environment = {"PATH": os.defpath + ":/usr/sbin", "HOME": str(top), "SDL_VIDEODRIVER": "dummy"}
    return subprocess.run([*command, copy, *map(str, arguments)], cwd=top, env=environment,
                          stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT, text=True, errors="replace", timeout=120)


class Server:
    def __init__(self, top):
        confinement()
        self.top = top / "server"
        shutil.copytree(GAMES / "etc/crossfire", self.top / "conf")
        shutil.copytree(GAMES / "usr/share/games/crossfire", self.top / "data",
                        ignore=shutil.ignore_patterns("maps"))
        (self.top / "conf/metaserver2").write_text("metaserver2_notification off\n")
        for name in "local", "tmp", "data/maps":
            (self.top / name).mkdir()
        (self.top / "data/maps/regions.reg").write_text("region world\nfallback 1\nend\nnomore\n")
        (self.top / "local/clockdata").write_text("0")
        self.archetypes = (self.top / "data/archetypes").read_bytes()

    def load(self, file):
        """Returns the server's complaints about a map file."""
        shutil.copytree(file.parent, self.top / "data/maps/world", dirs_exist_ok=True)
        start = f"slaying /world/{file.name}".encode()
        (self.top / "data/archetypes").write_bytes(
            self.archetypes.replace(b"slaying /HallOfSelection", start))
        done = run_confined(self.top, "usr/sbin/crossfire-server", "-conf", self.top / "conf",
                            "-data", self.top / "data", "-local", self.top / "local",
                            "-tmpdir", self.top / "tmp", "-d", "-mexp")
        assert file.name in done.stdout, done.stdout[-2000:]
        complaints = [line for line in done.stdout.splitlines() if "[EE]" in line]
        return complaints + ([f"status {done.returncode}"] if done.returncode != 0 else [])


def test_server_takes_every_kind_of_world(top):
    server = Server(top)
    cli("new", "crossfire", top / "example")
    cli("set", top / "example", "tile", "world_101_101", "region", "world")
    cli("export", top / "example", "-o", top / "exported")
    for generator in "lander", "rivers":
        cli("map", "generate", "--game", "crossfire", "--generator", generator, *SMALL,
            "-o", top / generator)
    cli("map", "convert", top / "rivers", "--set", "first_x=7", "--set", "first_y=8",
        "-o", top / "moved")
    cli("map", "convert", top / "rivers", "--size", "150x50", "--anchor", "ne",
        "-o", top / "resized")

    for file in ("exported/world_101_101", "lander/world_100_101", "rivers/world_101_100",
                 "moved/world_007_008", "resized/world_099_100", "resized/world_100_100"):
        complaints = server.load(top / file)
        assert not complaints, (file, complaints)

    # The server's own list says that every name exists, and that every cell has a floor.
    shutil.copy(server.top / "data/archetypes", top)
    for world in "exported", "lander", "rivers", "resized":
        assert list_codes(top / world) == set(), world


def test_what_the_server_refuses_is_an_error_with_a_repair(top):
    server = Server(top)
    cli("map", "generate", "--game", "crossfire", *SMALL, "-o", top / "world")
    file = top / "world/world_100_100"
    whole = file.read_bytes()

    for old, new, code in [(b"\n", b"\r\n", "server-syntax"), (b"width 50\n", b"", "no-size"),
                           (b"width ", b"width\t", "server-syntax"),
                           (b"arch map", b"arch map ", "server-syntax")]:
        file.write_bytes(whole.replace(old, new))
        assert server.load(file)[-1].startswith("status"), new
        assert list_codes(top / "world") == {code}, new
        cli("check", top / "world", "--fix")
        assert sorted(file.read_bytes().split(b"\n")) == sorted(whole.split(b"\n")), new


def convert(top, file):
    """The hexes that the converter makes of a map. A good one starts with a terrain's letter."""
    confinement()
    work = top / "converter"
    shutil.rmtree(work, ignore_errors=True)
    (work / "dest/scenarios").mkdir(parents=True)
    (work / "source").mkdir()
    shutil.copy(file, work / "source/map03.set")
    shutil.copy(file.with_suffix(".STM"), work / "source/map03.stm")
    names = SOURCE / "data/examples/fpge/heron-sound/MAPNAMES.STR"
    shutil.copy(names, work / "source/mapnames.str")
    (work / "source/game003.scn").write_bytes(bytes(21) + bytes([10, 1, 1, 40, 1]) + bytes(3974))
    done = run_confined(work, "usr/games/lgc-pg", "-s", "source", "-d", "dest", "-n", "t", "-i", 3)
    assert done.returncode == 0, done.stdout

    scenario = (work / "dest/scenarios/t").read_text(encoding="latin-1")
    hexes = re.search("^tiles=(.*)$", scenario, re.MULTILINE)[1].split("&")
    width, height = struct.unpack_from("<HH", file.read_bytes(), 101)
    assert len(hexes) == (width + 1) * (height + 1)
    return hexes


def count_bad(hexes):
    return sum(not text or text[0].isdigit() for text in hexes)


def count_custom(file):
    """The hexes with tiles of a mod's own, which the converter cannot know."""
    data = file.read_bytes()
    width, height = (last + 1 for last in struct.unpack_from("<HH", data, 101))
    tiles = struct.unpack_from(f"<{width * height}H", data, 123 + 5 * width * height)
    return sum(237 <= tile < 8192 for tile in tiles)


def test_converter_takes_every_kind_of_map(top):
    generate = ["map", "generate", "--game", "fpge", "--set", "rivers=12"]
    cli(*generate, "-o", top / "sketch/MAP01.SET")
    assert count_bad(convert(top, top / "sketch/MAP01.SET")) > 0
    assert "map-markers" in list_codes(top / "sketch")

    cli(*generate, "--preset", "Finished Map", "-o", top / "finished/MAP01.SET")
    cli("map", "apply", top / "sketch/MAP01.SET", "--step", "make", "--step", "fit",
        "--step", "layers", "-o", top / "made/MAP01.SET")
    cli("map", "convert", top / "made/MAP01.SET", "--size", "41x19", "--anchor", "centre",
        "-o", top / "resized/MAP01.SET")
    cli("new", "fpge", top / "example")
    cli("export", top / "example", "-o", top / "exported")

    for file in sorted(top.glob("*/MAP0?.SET")):
        if file.parent.name not in ("sketch", "example"):
            assert count_bad(convert(top, file)) == count_custom(file), file
