"""What an output may replace, and that it is exactly what was asked for."""

import os
import shutil
import zipfile
from pathlib import Path

from capped import snapshot
from writing import EDITS, Writing, names, write

FORCE = "--force"


def lander(side, *options):
    return ("lander", "-m", "-s", "1", "-x", str(side), "-y", str(side), "-l", "500", "-w", "100",
            *options)


def rivers(side, *options):
    return ("map", "generate", "--generator", "rivers", "--set", f"width={side}", "--set",
            f"height={side}", "--set", "land_steps=500", "--set", "water_steps=100", *options)


def change_one_byte(path):
    """Neither the size nor the time shows it."""
    status = os.stat(path)
    Path(path).write_bytes(b"!" + Path(path).read_bytes()[1:])
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))


class Exports(Writing):
    def test_over_another_mod(self):
        for game in EDITS:
            self.new(game)
        for game in EDITS:
            self.cli("new", game, f"{game}-twin")
            self.edit(game, f"{game}-twin")
            for other in {f"{game}-twin", *EDITS} - {game}:
                self.refused(FORCE, "export", game, "-o", other)
                self.refused(FORCE, "new", game, other)
            self.cli("export", game, "-o", f"{game}-twin", FORCE)
            self.expect(2, "own files", "export", game, "-o", f"{game}/.", FORCE)

    def test_over_a_copy_of_the_mod(self):
        for game in EDITS:
            shutil.copytree(self.new(game), f"{game}-backup")
            before = snapshot(f"{game}-backup")
            self.run_cli("export", game, "-o", f"{game}-backup")
            self.edit(game, game)
            self.refused(FORCE, "export", game, "-o", f"{game}-backup")
            self.assertEqual(snapshot(f"{game}-backup"), before)

    def test_over_its_own_input(self):
        self.cli("export", self.new("great-nations"), "-o", "out")
        self.refused(FORCE, "export", "out/rules.gnr", "-o", "out")
        shutil.copy("out/rules.gnr", "great-nations")
        self.refused(FORCE, "export", "great-nations/rules.gnr", "-o", "great-nations")

        self.cli("export", self.new("unciv"), "-o", "zips", "--target", "zip")
        self.refused(FORCE, "export", "zips/unciv.zip", "-o", "zips", "--target", "strict-zip")

    def test_again(self):
        for game in EDITS:
            out = Path(f"{game}-out")
            write(out / "notes.txt")
            self.cli("export", self.new(game), "-o", out)
            self.edit(game, game)
            self.cli("export", game, "-o", out)
            self.cli("export", game, "-o", f"{game}-fresh")
            self.assertEqual(snapshot(out),
                             snapshot(f"{game}-fresh") | {Path("notes.txt"): b"mine"})
            self.assertEqual([*out.rglob(".*")], [])

            change_one_byte(out / names(f"{game}-fresh")[-1])
            self.assertIn("has been changed", self.refused(FORCE, "export", game, "-o", out))
            self.cli("export", game, "-o", out, FORCE)
            self.cli("export", game, "-o", out)

    def test_without_a_record(self):
        self.cli("export", self.new("great-nations"), "-o", "out")
        shutil.rmtree(".local")
        self.cli("export", "great-nations", "-o", "out")
        self.edit("great-nations", "great-nations")
        self.refused(FORCE, "export", "great-nations", "-o", "out")

    def test_a_new_mod_in_the_place_of_an_export(self):
        self.cli("export", self.new("unciv"), "-o", "out")
        shutil.rmtree("out")
        self.cli("new", "unciv", "out")
        self.edit("unciv", "unciv")
        self.refused(FORCE, "export", "unciv", "-o", "out")

    def test_stale_files(self):
        mod = self.new("unciv")
        for name in ["sounds/a/horn.ogg", "music/song.ogg", "credits.txt"]:
            write(mod / name)
        self.cli("export", mod, "-o", "out")
        write("out/music/mine.ogg")
        write("out/jsons/Mine.json")
        shutil.rmtree(mod / "sounds")
        shutil.rmtree(mod / "music")

        self.cli("export", mod, "-o", "out")
        self.cli("export", mod, "-o", "fresh")
        self.assertEqual(set(names("out")), {*names("fresh"), "music/mine.ogg", "jsons/Mine.json"})
        self.assertFalse(Path("out/sounds").exists())

        (mod / "credits.txt").unlink()
        write("out/credits.txt", "edited")
        self.refused(FORCE, "export", mod, "-o", "out")
        self.cli("export", mod, "-o", "out", FORCE)
        self.assertFalse(Path("out/credits.txt").exists())

    def test_stale_files_in_other_games(self):
        self.cli("map", "generate", "-o", self.new("great-nations") / "ISLE.MAP")
        self.new("fpge")
        for game, pattern in [("great-nations", "ISLE.*"), ("fpge", "MAP01.*")]:
            self.cli("export", game, "-o", f"{game}-out")
            self.assertTrue([*Path(f"{game}-out").glob(pattern)])
            for path in Path(game).glob(pattern):
                path.unlink()
            self.cli("export", game, "-o", f"{game}-out")
            self.assertEqual([*Path(f"{game}-out").glob(pattern)], [])

        self.cli("export", self.new("ctp2"), "-o", "out")
        self.cli("export", "ctp2", "-o", "out", "--target", "565")
        self.assertEqual(names("out"), ["gtset565.til"])

    def test_side_by_side(self):
        shutil.copytree(self.new("unciv"), "second")
        for mod in ["unciv", "second"]:
            self.cli("export", mod, "-o", "zips", "--target", "zip")
        self.assertEqual(names("zips"), ["second.zip", "unciv.zip"])

    def test_into_the_mod(self):
        for game in EDITS:
            mod = self.new(game)
            self.cli("export", mod, "-o", f"{game}-fresh")
            for out in [mod / "release", mod / "release", mod / "dist/one", Path(f"{game}-out")]:
                self.cli("export", mod, "-o", out)
                self.assertEqual(snapshot(out), snapshot(f"{game}-fresh"))

        for _ in range(2):
            self.cli("export", "unciv", "-o", "unciv/release", "--target", "zip")
            self.assertEqual(sorted(name for name in
                                    zipfile.ZipFile("unciv/release/unciv.zip").namelist()
                                    if not name.endswith("/")),
                             [f"unciv/{name}" for name in names("unciv-fresh")])
        self.refused(FORCE, "export", "unciv", "-o", "unciv/jsons")

    def test_an_export_inside_is_no_part_of_the_mod(self):
        for game in EDITS:
            mod = self.new(game)
            before = [self.cli(command, mod) for command in ["dump", "check"]]
            self.cli("export", mod, "-o", mod / "release")
            self.assertEqual([self.cli(command, mod) for command in ["dump", "check"]], before)

    def test_litter(self):
        mod = self.new("unciv")
        self.cli("export", mod, "-o", "clean")
        for name in ["a.BAK", "thumbs.db", "jsons/#Units.json#", "jsons/Units.json~", "x.Orig",
                     "Images/THUMBS.DB", "Desktop.ini", "__macosx/a", "~$notes.docx", "a.rej",
                     "a.png:Zone.Identifier", ".DS_Store", "jsons/.#Units.json", "a.swo"]:
            write(mod / name)
        write(mod / "Baker #2.txt")
        self.cli("export", mod, "-o", "out")
        self.assertEqual(set(names("out")), {*names("clean"), "Baker #2.txt"})

        shutil.copy(self.new("fpge") / "MAP01.SET", "fpge/~$MAP01.STM")
        self.cli("export", "fpge", "-o", "maps")
        self.assertNotIn("~$MAP01.STM", names("maps"))


class Files(Writing):
    def test_somebody_elses_file(self):
        self.new("great-nations")
        self.new("unciv", "--example", "base")
        self.cli("map", "generate", "-o", "A.MAP")
        for name, *call in [
            ("Units.json", "map", "generate", "--rules", "unciv", "-o"),
            ("b.png", "map", "convert", "A.MAP", "-o"),
            ("c.png", "map", "render", "A.MAP", "-o"),
            ("tree.svg", "graph", "great-nations", "-o"),
            ("uniques.tsv", "unciv-setup", "--save-vocabulary"),
        ]:
            write(name)
            self.refused(FORCE, *call, name)
            self.cli(*call, name, FORCE)
            self.cli(*call, name)
            change_one_byte(name)
            self.refused(FORCE, *call, name)

    def test_our_own_file(self):
        for name in ["A.MAP", "a.gnm", "A.SET", "a.ctp2map"]:
            self.cli("map", "generate", "--seed", "1", "-o", name)
            before, listed = Path(name).read_bytes(), names(".")
            self.cli("map", "generate", "--seed", "2", "-o", name)
            self.assertNotEqual(Path(name).read_bytes(), before)
            self.assertEqual(names("."), listed)

    def test_the_input(self):
        self.cli("map", "generate", "-o", "P.png")
        self.cli("map", "generate", "-o", "A.SET")
        Path("here").symlink_to(".")
        self.refused(FORCE, "map", "render", "P.png", "-o", "P.png")
        self.refused(FORCE, "map", "convert", "P.png", "-o", "here/P.png", "--by-colour")
        self.refused(FORCE, "map", "apply", "A.SET", "-o", "A.SET", "--step", "layers:roads")
        self.cli("map", "apply", "A.SET", "-o", "A.SET", "--step", "layers:roads", FORCE)

    def test_another_kind_of_output(self):
        self.cli("map", "generate", "-o", "A.MAP")
        self.cli("map", "convert", "A.MAP", "-o", "P.png")
        self.refused(FORCE, "map", "render", "A.MAP", "-o", "P.png")

    def test_a_companion(self):
        write("A.STM")
        self.refused("A.STM", "map", "generate", "-o", "A.SET")

    def test_packing(self):
        self.cli("map", "generate", "-o", "A.MAP")
        self.cli("map", "pack", "A.MAP", "--name", "One")
        shutil.rmtree(".local")
        self.cli("map", "pack", "A.MAP", "--name", "Two")
        write("A.gfx", "the game's own")
        self.refused(FORCE, "map", "pack", "A.MAP")
        self.cli("map", "pack", "A.MAP", FORCE)

    def test_unpacking(self):
        mod = self.new("great-nations")
        self.cli("map", "generate", "-o", "A.gnm")
        self.cli("unpack", "A.gnm", "-o", mod)
        self.cli("export", mod, "-o", "out")
        self.refused(FORCE, "unpack", "out/rules.gnr", "-o", mod)
        self.refused(FORCE, "unpack", "out/rules.gnr", "-o", self.new("unciv"))

    def test_one_file_of_the_document_portal(self):
        self.cli("map", "generate", "-o", ".cache/doc/1234/A.MAP")
        self.expect(2, "Choose their folder", "map", "generate", "-o", ".cache/doc/5678/A.SET")
        self.cli("map", "generate", "-o", ".cache/doc/5678/maps/A.SET")


class Worlds(Writing):
    def setUp(self):
        super().setUp()
        os.mkdir("world")
        os.chdir("world")

    def test_small_over_large(self):
        small = ["world_100_100", "world_100_101", "world_101_100", "world_101_101"]
        self.cli(*lander(200))
        write("world_110_110")
        self.cli(*lander(100))
        self.assertEqual(names("."), ["cmap", *small, "world_110_110"])

        self.cli(*rivers(200, "-o", "../island"))
        self.cli(*rivers(100, "-o", "../island"))
        self.assertEqual(names("../island"), small)

    def test_side_by_side(self):
        self.cli(*lander(100))
        self.cli(*lander(100, "-X", "140"))
        self.assertEqual(len(names(".")), 9)

    def test_edited_files(self):
        self.cli(*lander(200))
        for name in ["world_100_100", "world_103_103"]:
            change_one_byte(name)
            self.assertIn(name, self.refused(FORCE, *lander(100)))
            self.cli(*lander(200, FORCE))
