"""Every limit, in every reader: a refusal that names it, in little memory."""

import os
import shutil
import struct
import unittest
import zipfile
from pathlib import Path

import inputs
from capped import CAPPED, MIB, Case, grow, snapshot

GAMES = {
    "great-nations": ["tech.txt", "building.txt", "unit.txt", "terrain.txt", "work.txt",
                      "nation.txt"],
    "unciv": ["jsons/Units.json", "jsons/ModOptions.json"],
    "ctp2": ["gtset.src"],
    "fpge": ["tiles.txt", "MAPNAMES.STR"],
    "crossfire": ["world_100_100"],
}
UNITS = "jsons/Units.json"
TILE = b"arch map\nwidth 50\nheight 50\nend\n"


class TextSize(Case):
    def test_rule_files_and_settings(self):
        for game, names in GAMES.items():
            mod = self.new(game)
            for name in names + ["rulewright.xml"]:
                path = mod / name
                whole = path.read_bytes() if path.exists() else None
                grow(path, 32 * MIB + 1)
                self.expect(1, "limit of 32 MiB", "check", mod)
                grow(path, 900 * MIB)
                self.expect(1, "limit of 32 MiB", "check", path)
                path.unlink()
                if whole is not None:
                    path.write_bytes(whole)

    def test_maps(self):
        self.new("fpge")
        Path("a.ctp2map").write_bytes(inputs.ctp2map(2, 1))
        Path("unciv-map").write_bytes(b'{"mapParameters": {}, "tileList": [' + b" " * 8192)
        Path("world_100_100").write_bytes(TILE)
        for path in ["a.ctp2map", "unciv-map", "world_100_100", "fpge/MAP01.SET"]:
            grow(path, 32 * MIB + 1)
            self.expect(1, "limit of 32 MiB", "map", "stats", path)

    def test_tables(self):
        grow("table", 32 * MIB + 1)
        mod = self.new("great-nations")
        self.expect(1, "limit of 32 MiB", "table", mod, "unit", "--import", "table")
        self.expect(1, "limit of 32 MiB", "unciv-setup", "--vocabulary", "table")

        Path("table").write_bytes(b"name,cost\n" + b"\n" * 1048576)
        self.expect(1, "limit of 1048576 rows", "table", mod, "unit", "--import", "table")


class Entities(Case):
    def refuse(self, game, name, text):
        mod = self.new(game)
        (mod / name).write_bytes(text)
        self.expect(1, "limit of 250000 entities", "check", mod)

    def test_great_nations(self):
        self.refuse("great-nations", "tech.txt", b"a\n1\n" * 300000)

    def test_unciv(self):
        self.refuse("unciv", UNITS, b"[" + b"{}," * 300000 + b"]")

    def test_ctp2(self):
        self.refuse("ctp2", "gtset.src", b"TileEdit Script v.1.1\n$0 $1\n1\n" + b"{}" * 300000)

    def test_fpge(self):
        self.refuse("fpge", "tiles.txt", b"1\t\n" * 300000)

    def test_pack(self):
        Path("a.gnr").write_bytes(inputs.pack(b"RWGR", [(b"INVN", struct.pack(">I", 250001))]))
        self.expect(1, "limit of 250000 entities", "check", "a.gnr")


class Values(Case):
    LIMIT = "limit of 2500000 values"

    def test_rule_files(self):
        for game, name, text in [
                ("great-nations", "tech.txt", b"a\n1\n" + b"b," * (4 * MIB)),
                ("great-nations", "unit.txt", b"\r" * (4 * MIB)),
                ("unciv", UNITS, b"[{uniques: [" + b"[[[[]]]]," * MIB),
                ("unciv", "jsons/ModOptions.json", b"{topics: [" + b"a\n" * (4 * MIB)),
                ("ctp2", "gtset.src", b"TileEdit Script v.1.1\n" + b"1 " * (4 * MIB)),
                ("fpge", "tiles.txt", ("\r\n" * (3 * MIB)).encode("utf-16"))]:
            mod = self.new(game)
            (mod / name).write_bytes(text)
            self.expect(1, self.LIMIT, "check", mod)
            shutil.rmtree(mod)

    def test_files_of_a_zip_together(self):
        inputs.write_zip("a.zip", {f"jsons/{name}.json": b"[]" + b"\n" * MIB
                                   for name in ["Units", "Techs", "Eras"]})
        self.expect(1, self.LIMIT, "check", "a.zip")

    def test_other_files_of_an_unciv_mod(self):
        mod = self.new("unciv", "--example", "base")
        for name in ["game.atlas", "Atlases.json", "jsons/TileSets/A.json"]:
            (mod / name).parent.mkdir(exist_ok=True)
            (mod / name).write_bytes(b"[" + b"1\n" * (4 * MIB))
            self.expect(1, f"{name}:1:1: error: The file holds more than the {self.LIMIT}",
                        "check", mod)
            (mod / name).unlink()

    def test_unciv_maps(self):
        mod = self.new("unciv", "--example", "base")
        (mod / "maps").mkdir(exist_ok=True)
        for count, limit in [(20000000, "limit of 32 MiB"), (2000000, self.LIMIT)]:
            (mod / "maps/a").write_bytes(inputs.unciv_map(b"{tileList: [" + b"{}," * count + b"]}"))
            self.expect(1, limit, "check", mod)
            self.expect(1, limit, "map", "stats", mod / "maps/a")

    def test_ctp2_map(self):
        Path("a.ctp2map").write_bytes(inputs.ctp2map(2, 1) + b"1 " * (4 * MIB))
        self.expect(1, self.LIMIT, "map", "stats", "a.ctp2map")

    def test_tables(self):
        mod = self.new("great-nations")
        for rows, limit in [(b"," * (30 * MIB), "16384 columns"),
                            ((b"a" + b"," * 9999 + b"\n") * 1001, "10000000 cells")]:
            Path("table").write_bytes(b"name,cost\n" + rows)
            self.expect(1, f"limit of {limit}", "table", mod, "unit", "--import", "table")


class Areas(Case):
    def test_pictures(self):
        for make in [inputs.png, inputs.pcx, inputs.iff, inputs.pbm]:
            path = "a." + make.__name__
            Path(path).write_bytes(make(5001, 5000))
            self.expect(1, "limit of 25000000 pixels", "map", "stats", path)

        mod = self.new("ctp2")
        sorted(mod.rglob("*.tga"))[0].write_bytes(inputs.tga(5001, 5000))
        self.expect(1, "limit of 25000000 pixels", "check", mod)

    def test_map_pictures_of_a_mod(self):
        mod = self.new("great-nations")
        for side, limit in [(16384, "25000000 pixels"), (4097, "16777216 cells")]:
            (mod / "X.MAP").write_bytes(inputs.png(side, side, rows=side))
            self.expect(1, f"limit of {limit}", "check", mod)
        grow(mod / "X.MAP", 900 * MIB)
        self.expect(1, "limit of 128 MiB", "check", mod)

    def test_world_files_far_apart(self):
        Path("world_000_000").write_bytes(TILE)
        Path("world_326_326").write_bytes(TILE)
        self.expect(1, "limit of 16777216 cells", "map", "stats", "world_000_000")


class Nesting(Case):
    def test_json(self):
        mod = self.new("unciv")
        for text in [b"[" * 100000, b"[" + b'{"a":' * 100000]:
            (mod / UNITS).write_bytes(text)
            self.expect(1, " 64", "check", mod)

    def test_map(self):
        Path("map").write_bytes(inputs.unciv_map(b'{"tileList":' + b"[" * 100000))
        self.expect(1, " 64", "map", "stats", "map")

    def test_unique(self):
        mod = self.new("unciv", "--example", "base")
        deep = "(" * 65 + "1" + ")" * 65
        self.cli("set", mod, "Buildings", "#1", "uniques",
                 f'["[+1 Gold] <for every [{deep}]>"]')
        self.assertIn(" 64", self.run_cli("check", mod)[1])

    def test_value_too_deep_for_json_is_a_text(self):
        mod = self.new("unciv")
        text = "[" * 50000 + "]" * 50000
        self.cli("set", mod, "Buildings", "#1", "uniques", text)
        self.assertEqual(self.cli("get", mod, "Buildings", "#1", "uniques.0"), text + "\n")


class Sides(Case):
    """A side above the limit is named. One within it, which the file cannot fill, takes no
    memory."""

    def refuse(self, path, make, *command, limit=16384):
        Path(path).write_bytes(make(limit + 1, 2))
        self.expect(1, str(limit), *command)
        Path(path).write_bytes(make(2, limit + 1))
        self.expect(1, str(limit), *command)
        Path(path).write_bytes(make(limit, limit))
        self.assertNotIn("memory", self.expect(1, Path(path).name, *command))

    def test_map_files(self):
        for make in [inputs.png, inputs.pcx, inputs.iff, inputs.pbm, inputs.gnm, inputs.ctp2map]:
            path = "a." + make.__name__
            self.refuse(path, make, "map", "stats", path)
        self.refuse("a.set", inputs.fpge_set, "map", "stats", "a.set", limit=1024)

    def test_maps_of_a_mod(self):
        mod = self.new("great-nations")
        self.refuse(mod / "A.MAP", inputs.pcx, "export", mod, "-o", "out")

    def test_pictures_of_a_tile_set(self):
        mod = self.new("ctp2")
        picture = sorted(mod.rglob("*.tga"))[0]
        self.refuse(picture, inputs.tga, "check", mod)
        self.refuse(picture, inputs.png, "check", mod)

    def test_tile_art(self):
        mod = self.new("fpge")
        for size, part in [((16385, 2), "16384"), ((16384, 16384), "25000000"),
                           ((5000, 5000), "cut short")]:
            (mod / "tacmap_dry.bmp").write_bytes(inputs.bmp(*size))
            self.assertIn(part, self.run_cli("check", mod)[1])

    def test_places_far_apart(self):
        Path("map").write_text('{"tileList":[{"baseTerrain":"a","position":{"x":20000}}]}')
        self.expect(1, "the limit is", "map", "stats", "map")

        Path("world_000_000").write_bytes(TILE)
        Path("world_999_000").write_bytes(TILE)
        self.expect(1, "16384", "map", "stats", "world_000_000")

    def test_generators(self):
        self.new("unciv", "--example", "base")
        for generator, output, limit in [
                ("world", "a.pcx", 4096), ("new-game", "a", 3400), ("sketch", "a.set", 1024),
                ("ctp2-island", "a.ctp2map", 256), ("lander", "a", 16384), ("rivers", "a", 16384)]:
            rules = ["--rules", "unciv"] if generator == "new-game" else []
            status, printed = self.run_cli("map", "generate", "--generator", generator, *rules,
                                           "--set", "width=16385", "-o", output)
            self.assertIn(status, (1, 2))
            self.assertIn(str(limit), printed)
        self.expect(2, "16384", "lander", "-x", "16385")

    def test_counts_in_headers(self):
        Path("a.til").write_bytes(b"\xff\xff" + bytes(40))
        self.expect(1, "byte", "check", "a.til")

        mod = self.new("fpge")
        (mod / "TACMAP.SHP").write_bytes(b"1.10" + struct.pack("<I", 8000) + bytes(40))
        (mod / "MAPNAMES.STR").write_bytes(b"\xff\x7f" + bytes(40))
        self.assertIn("its list of pictures", self.expect(1, "is cut short", "check", mod))


class Unpacking(Case):
    def test_compressed_map(self):
        Path("map").write_bytes(inputs.unciv_map(b" " * (33 * MIB)))
        self.expect(1, "limit of 32 MiB", "map", "stats", "map")

    def test_packs_above_the_limit(self):
        for path in ["a.gnr", "a.gnm", "a.til", "a.zip"]:
            grow(path, 128 * MIB + 1)
            self.expect(1, "limit of 128 MiB", "check", path)
            self.expect(1, "limit of 128 MiB", "unpack", path, "-o", "out")


class OutputFolder(Case):
    def assert_only(self, *names):
        """The folder is also the home, where the program keeps files of its own."""
        self.assertEqual(set(os.listdir(self.top)) - {".cache", ".local"}, set(names))

    def test_paths_in_an_archive(self):
        for name in ["../escaped", "jsons/../../escaped", "..\\escaped", self.top + "/escaped"]:
            inputs.write_zip("a.zip", {UNITS: b"[]", name: b"x"})
            self.expect(1, "outside", "unpack", "a.zip", "-o", "out")

        link = zipfile.ZipInfo("jsons")
        link.external_attr = 0o120777 << 16
        inputs.write_zip("a.zip", {link: b"..", UNITS: b"[]"})
        self.expect(1, "link", "unpack", "a.zip", "-o", "out")
        self.assert_only("a.zip")

    def test_name_in_a_packed_map(self):
        Path("a.gnm").write_bytes(inputs.gnm(4, 4, b"../escaped"))
        self.cli("unpack", "a.gnm", "-o", "out")
        self.assert_only("a.gnm", "out")

    def test_name_in_a_map_header(self):
        mod = self.new("fpge")
        header = (mod / "MAP01.SET").read_bytes()
        (mod / "MAP01.SET").write_bytes(header.lower().replace(b"map01.stm", b"../es.stm")[:123]
                                        + header[123:])
        self.cli("export", mod, "-o", "out")
        self.cli("map", "convert", mod / "MAP01.SET", "-o", "out/B.SET")
        self.assert_only("fpge", "out")

    def test_name_that_takes_its_picture_along(self):
        mod = self.new("unciv")
        pictures = sorted(mod.rglob("*.png"))
        self.assertIn(mod / "Images/BuildingIcons/Salt House.png", pictures)
        self.run_cli("rename", mod, "Buildings", "Salt House", "../../../escaped", "--companions")
        self.assert_only("unciv")
        self.assertEqual(sorted(mod.rglob("*.png")), pictures)

    def test_intent_that_a_mod_brings(self):
        mod = self.new("great-nations")
        Path("mine").write_text("mine")
        Path(".mine.rulewright-gone").touch()
        (mod / ".rulewright-intent").write_text(
            f"rulewright-intent 1\nd ../mine\nd {self.top}/mine\n")
        self.cli("check", mod)
        self.assertEqual(Path("mine").read_text(), "mine")


class WithinTheLimits(Case):
    def test_pipes(self):
        for game, names in GAMES.items():
            mod = self.new(game)
            (mod / names[0]).unlink()
            os.mkfifo(mod / names[0])
            self.expect(2, "is a pipe or a device", "check", mod / names[0])
            self.assertIn(self.run_cli("check", mod)[0], (1, 2))

        os.mkfifo("a.jar")
        self.expect(2, "is a pipe or a device", "unpack", "a.jar", "-o", "out")
        self.expect(2, "is a pipe or a device", "map", "stats", "a.jar")
        self.cli("new", "unciv", "extension")
        self.expect(2, "is a pipe or a device", "check", "extension", "--base", "a.jar")

    def test_loops_of_links(self):
        for game in GAMES:
            mod = self.new(game)
            self.cli("export", mod, "-o", game + "-plain")
            (mod / "here").symlink_to(".")
            (mod / "there").symlink_to(".")
            (mod / "nowhere").symlink_to("nowhere")
            self.cli("export", mod, "-o", game + "-looped")
            self.assertEqual(snapshot(game + "-looped").keys(), snapshot(game + "-plain").keys())

    def test_mod_that_stands_on_itself(self):
        mod = self.new("unciv")
        (mod / "rulewright.xml").write_text('<rulewright><base path="."/></rulewright>')
        self.assertIn(self.run_cli("check", mod)[0], (0, 1))

    def test_list_of_bad_names(self):
        mod = self.new("great-nations")
        (mod / "tech.txt").write_bytes(b"a\n1\n" + b"b," * 200000)
        printed = self.expect(1, "[unknown-name]", "check", mod)
        self.assertLess(printed.count("\n"), 3000)

    def test_large_file_that_is_only_copied(self):
        mod = self.new("unciv", "--example", "base")
        grow(mod / "theme.ogg", 129 * MIB)
        self.cli("export", mod, "-o", "out")
        self.assertEqual(Path("out/theme.ogg").stat().st_size, 129 * MIB)

    def test_findings_without_end(self):
        mod = self.new("great-nations")
        names = ",".join(f"b{i}" for i in range(500))
        (mod / "tech.txt").write_text("".join(f"a{i}\n1\n{names}\n-\n" for i in range(220)))
        printed = self.expect(1, "[unknown-name]", "check", mod, "--all")
        self.assertEqual(printed.count(": error: "), 100000)

    def test_atlas_with_a_long_name(self):
        mod = self.new("unciv", "--example", "base")
        (mod / "game.atlas").write_bytes(b"p" * 9000 + b"\n" + b"a\n" * 200000)
        self.cli("check", mod)

    def test_table_with_all_the_blank_rows_of_a_spreadsheet(self):
        Path("table").write_bytes(b"name,cost\n" + (b"," * 29 + b"\n") * 1048575)
        self.cli("table", self.new("great-nations"), "unit", "--import", "table")

    @unittest.skipUnless(CAPPED, "these take gigabytes where they can")
    def test_more_than_there_is_memory_for(self):
        self.expect(1, "not enough memory", "map", "generate", "--generator", "lander",
                    "--set", "width=16384", "--set", "height=16384", "-o", "out")
