"""Links do not lead out of a mod without the user's word, and those inside it are followed."""

import itertools
import shutil
import zipfile
from pathlib import Path

from capped import snapshot
from writing import EDITS, Writing, names, write

FOLLOW = "--follow-links"


class Links(Writing):
    def test_folder_outside(self):
        write("private/key", "secret")
        for game in EDITS:
            mod = self.new(game)
            (mod / "docs").symlink_to("../private")
            self.assertIn("[outside-link]", self.expect(1, "docs", "check", mod))
            self.refused(FOLLOW, "export", mod, "-o", "out")
            self.refused(FOLLOW, "export", mod, "-o", "out", "--force")
            self.assertFalse(Path("out").exists())
            self.cli("check", mod, FOLLOW)
            self.edit(game, mod)

        self.cli(FOLLOW, "export", "unciv", "-o", "out")
        self.assertEqual(Path("out/docs/key").read_text(), "secret")

    def test_ways_out(self):
        mod = self.new("unciv")
        write("unciv-private/key")
        (mod / ".hop").symlink_to("../unciv-private")
        link = mod / "jsons" / "extra"
        for target in [Path("unciv-private/key").resolve(), "../.hop/key", "../..", "/",
                       "../../unciv-private", "../../nothing", "../.hop/nothing"]:
            link.symlink_to(target)
            self.expect(1, "outside-link", "check", mod)
            self.expect(1, FOLLOW, "export", mod, "-o", "out", "--target", "zip")
            link.unlink()

    def test_the_mod_cannot_allow_it(self):
        mod = self.new("great-nations")
        write(mod / "rulewright.xml", '<rulewright version="1" game="great-nations">'
              '<silence code="outside-link" reason="Trust me"/></rulewright>')
        (mod / "docs").symlink_to("..")
        self.expect(1, "outside-link", "check", mod)

    def test_rule_file_outside(self):
        for game, (name, command, *operands) in EDITS.items():
            mod = self.new(game)
            original = (mod / name).rename(f"{game}-file").resolve()
            write("env", "TOKEN=hunter2\n")
            (mod / name).symlink_to(Path("env").resolve())

            printed = self.expect(1, "outside-link", "check", mod)
            for call in [("dump", mod), ("check", mod, "--fix"), ("diff", mod, mod),
                         (command, mod, *operands), (command, mod, *operands, "--force")]:
                printed += self.refused(FOLLOW, *call)
            self.assertNotIn("hunter2", printed)

            original.replace("env")
            before = Path("env").read_bytes()
            self.edit(game, mod, FOLLOW)
            self.assertTrue((mod / name).is_symlink())
            self.assertNotEqual(Path("env").read_bytes(), before)

    def test_other_files_outside(self):
        for game, name in [("unciv", "jsons"), ("unciv", "rulewright.xml"), ("ctp2", "gtset"),
                           ("fpge", "MAP01.STM")]:
            shutil.rmtree(game, ignore_errors=True)
            path = self.new(game) / name
            if not path.exists():
                write(path, '<rulewright version="1" game="unciv"/>')
            path.symlink_to(path.rename(f"moved-{name}").resolve())
            self.expect(1, "outside-link", "check", game)
            self.refused(FOLLOW, "export", game, "-o", f"out-{name}")
            self.cli("export", game, "-o", f"out-{name}", FOLLOW)

        self.refused(FOLLOW, "map", "stats", "fpge/MAP01.SET", "--rules", "fpge")
        self.cli("map", "stats", "fpge/MAP01.SET", "--rules", "fpge", FOLLOW)

    def test_nothing_is_created_outside(self):
        mod = self.new("great-nations")
        (mod / "nation.txt").unlink()
        (mod / "nation.txt").symlink_to("../planted")
        self.refused(FOLLOW, "add", mod, "nation", "Gauls")

        (mod / "nation.txt").unlink()
        Path("elsewhere").mkdir()
        (mod / "pictures").symlink_to("../elsewhere")
        self.refused(FOLLOW, "graph", mod, "-o", mod / "pictures/tree.svg")
        self.refused(FOLLOW, "map", "generate", "--rules", mod, "-o", mod / "pictures/A.MAP")

    def test_links_at_the_destination(self):
        mod = self.new("unciv")
        write("private/Buildings.json")
        Path("out").mkdir()
        Path("out/jsons").symlink_to("../private")
        self.refused(FOLLOW, "export", mod, "-o", "out", "--force")

        Path("world").mkdir()
        Path("world/ISLE.MAP").symlink_to("../private/Buildings.json")
        self.refused("--force", "map", "generate", "-o", "world/ISLE.MAP")
        self.refused(FOLLOW, "map", "generate", "-o", "world/ISLE.MAP", "--force")

    def test_the_mod_itself_may_be_a_link(self):
        Path("short").symlink_to(self.new("unciv"))
        Path("short/again").symlink_to(Path("short/jsons").absolute())
        Path("real-out").mkdir()
        Path("out").symlink_to("real-out")
        self.edit("unciv", "short")
        self.cli("export", "short", "-o", "out")
        self.assertIn("again/Buildings.json", names("real-out"))

    def test_links_inside(self):
        mod = self.new("unciv")
        write(mod / "art/B/one.txt")
        for name, target in [("A", "B"), ("C", "B/"), ("B/two.txt", "one.txt"), ("B/up", "..")]:
            (mod / "art" / name).symlink_to(target)
        self.cli("export", mod, "-o", "out")
        self.assertEqual(names("out/art"), [f"{folder}/{file}.txt" for folder in "ABC"
                                            for file in ["one", "two"]])

        self.cli("export", mod, "-o", "zip", "--target", "zip")
        self.assertIn("unciv/art/B/one.txt", zipfile.ZipFile("zip/unciv.zip").namelist())

    def test_broken_link(self):
        mod = self.new("unciv")
        (mod / "credits.txt").symlink_to("gone.txt")
        self.expect(0, "broken-link", "check", mod)

    def test_names_that_windows_cannot_hold(self):
        mod = self.new("unciv")
        for name in ["auxiliary.txt", "com10.txt", "a.b c", "Maße", "Masse"]:
            write(mod / "docs" / name)
        self.assertNotRegex(self.run_cli("check", mod)[1], "windows-name|case-clash")

        for name in ["a:b", "what?", "Aux.tar.gz", "com1", "end.", "end ", "nul/a"]:
            write(mod / "docs" / name)
            self.expect(0, "windows-name", "check", mod)
            (mod / "docs" / name).unlink()

    def test_names_that_differ_in_case(self):
        mod = self.new("unciv")
        for name in ["É.txt", "é.txt", "Art/a", "Art/b", "art/a", "art/b"]:
            write(mod / "docs" / name)
        self.assertEqual(self.run_cli("check", mod)[1].count("[case-clash]"), 2)

    def test_tangle_of_links(self):
        mod = self.new("unciv")
        for one, other in itertools.permutations(range(12), 2):
            (mod / str(one)).mkdir(exist_ok=True)
            (mod / str(one) / str(other)).symlink_to(f"../{other}")
        self.expect(1, "more than the limit", "check", mod)

    def test_unreadable(self):
        mod = self.new("unciv")
        write(mod / "sounds/horn.ogg")
        for name, status in [("sounds", 1), ("sounds/horn.ogg", 2)]:
            (mod / name).chmod(0)
            got, printed = self.run_unprivileged("export", mod, "-o", "out")
            (mod / name).chmod(0o755)
            self.assertEqual(got, status, printed)
            self.assertRegex(printed, f"Cannot read “.*{name}")
            self.assertFalse(Path("out").exists())

    def test_base_must_be_another_mod(self):
        mod = self.new("unciv")
        Path("empty").mkdir()
        self.cli("new", "great-nations", "other-game")
        self.cli("new", "unciv", "linked", "--example", "base")
        Path("linked/jsons/Units.json").rename("Units.txt")
        Path("linked/jsons/Units.json").symlink_to("../../Units.txt")

        for path in ["/", "/etc", "..", ".", "", "../empty", "../other-game", "../linked"]:
            write(mod / "rulewright.xml",
                  f'<rulewright version="1" game="unciv"><base path="{path}"/></rulewright>')
            self.expect(0, "missing-base", "check", mod)
        self.assertNotIn("missing-base", self.run_cli("check", mod, FOLLOW)[1])

        before = snapshot(mod)
        self.expect(2, "holds no mod", "check", mod, "--base", "/")
        self.assertEqual(snapshot(mod), before)
