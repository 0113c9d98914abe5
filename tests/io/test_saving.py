"""A write that fails or is refused leaves every file as it was."""

import hashlib
import os
import struct
import subprocess
import zipfile
from pathlib import Path

from capped import snapshot
from places import CLI
from writing import EDITS, Writing, names, write


def later_form(kind):
    """A packed file of version 2, which has nothing but its version."""
    signed = b"FORM" + struct.pack(">I", 56) + kind + b"VERS" + struct.pack(">II", 4, 2)
    signed += b"CSUM" + struct.pack(">I", 32)
    return signed + hashlib.sha256(signed).digest()


def interrupt(mod):
    """Leaves what a save of two files leaves if it is killed before its first rename."""
    write(mod / ".rulewright-intent", "rulewright-intent 1\nw tech.txt\nd work.txt\n")
    write(mod / ".tech.txt.rulewright-new", "Fire\n7\n-\n-\n")
    write(mod / ".work.txt.rulewright-gone", "")


class Saving(Writing):
    def test_no_room(self):
        for game, (_, command, *operands) in EDITS.items():
            mod = self.new(game)
            before = snapshot(mod)
            for room in [0, 100]:
                self.expect(2, "Cannot write", command, mod, *operands, file_size=room)
                self.assertEqual(snapshot(mod), before)

    def test_room_for_only_the_first_file(self):
        mod = self.new("great-nations")
        with open(mod / "building.txt", "a") as file:
            file.write("; A remark\n" * 1000)
        before = snapshot(mod)
        self.expect(2, "building.txt", "rename", mod, "building", "Granary", "Barn", file_size=8000)
        self.assertEqual(snapshot(mod), before)

    def test_no_room_for_an_export(self):
        mod = self.new("great-nations")
        self.cli("export", mod, "-o", "out")
        before = snapshot("out")
        self.cli("rename", mod, "building", "Granary", "Barn")
        self.expect(2, "Cannot write", "export", mod, "-o", "out", file_size=5000)
        self.assertEqual(snapshot("out"), before)

    def test_permissions_and_links(self):
        for game, (name, command, *operands) in EDITS.items():
            mod = self.new(game)
            target = (mod / name).rename(mod / ".target").resolve()
            target.chmod(0o750)
            (mod / name).symlink_to(target)
            before = target.read_bytes()

            self.cli(command, mod, *operands)
            self.assertTrue((mod / name).is_symlink())
            self.assertNotEqual(target.read_bytes(), before)
            self.assertEqual(target.stat().st_mode & 0o777, 0o750)

    def test_newer_settings(self):
        for game, (_, command, *operands) in EDITS.items():
            mod = self.new(game)
            (mod / "rulewright.xml").write_text(f'<rulewright version="2" game="{game}"/>')
            before = snapshot(mod)
            self.expect(2, "newer Rulewright", command, mod, *operands)
            self.assertEqual(snapshot(mod), before)

    def test_newer_files_of_our_own(self):
        mod = self.new("great-nations")
        (mod / ".rulewright-intent").write_text("rulewright-intent 2\n")
        Path("a.gnr").write_bytes(later_form(b"RWGR"))
        Path("a.gnm").write_bytes(later_form(b"RWGM"))
        Path("a.ctp2map").write_text("Rulewright ctp2 map 2\n")
        before = snapshot(self.top)

        for command in [("check", mod), ("unpack", "a.gnr", "-o", "out"),
                        ("map", "convert", "a.gnm", "-o", "a.gnm"),
                        ("map", "convert", "a.ctp2map", "-o", "a.ctp2map")]:
            self.assertRegex(self.expect(2, "Rulewright", *command), "newer|later")
        self.assertEqual(snapshot(self.top), before)
        self.assertFalse(os.path.exists("out"))

    def test_intent_of_version_1(self):
        mod = self.new("great-nations")
        displaced = [(mod / name).read_bytes() for name in ["tech.txt", "work.txt"]]
        interrupt(mod)
        self.assertEqual(self.cli("get", mod, "invention", "Fire", "points"), "7\n")

        self.cli("set", mod, "terrain", "Grassland", "food", "3")
        self.assertEqual([*mod.glob(".*"), *mod.glob("work.txt")], [])
        self.assertEqual((mod / "tech.txt").read_text(), "Fire\n7\n-\n-\n")
        self.assertCountEqual(snapshot(".local/state/rulewright/displaced").values(), displaced)

    def test_reading_changes_nothing(self):
        mod = self.new("great-nations")
        interrupt(mod)
        write(mod / ".rulewright-plan", "rulewright-intent 1\nw unit.txt\n")
        write(mod / ".unit.txt.rulewright-new")
        before = snapshot(mod)

        self.assertIn("interrupted-save", self.run_cli("check", mod)[1])
        for call in [("check", mod, "--fix", "--dry-run"), ("dump", mod / "tech.txt"),
                     ("diff", mod, mod), ("export", mod, "-o", "out"), ("table", mod, "unit"),
                     ("export", self.new("unciv"), "-o", mod)]:
            self.run_cli(*call)
        self.cli("graph", mod, "-o", mod / "tree.dot")
        (mod / "tree.dot").unlink()
        self.assertEqual(snapshot(mod), before)

    def test_a_new_file_of_an_interrupted_save(self):
        mod = self.new("crossfire")
        table = self.cli("table", mod, "tile")
        write(mod / ".rulewright-intent", "rulewright-intent 1\nw world_100_100\n")
        (mod / "world_100_100").rename(mod / ".world_100_100.rulewright-new")
        self.assertEqual(self.cli("table", mod, "tile"), table)
        self.cli("check", mod, "--fix")
        self.assertEqual([*mod.glob(".*")], [])
        self.assertEqual(self.cli("table", mod, "tile"), table)

    def test_an_intent_does_not_follow_links(self):
        mod = self.new("great-nations")
        write("private/key")
        write("private/.key.rulewright-gone")
        (mod / "docs").symlink_to("../private")
        write(mod / ".rulewright-intent", "rulewright-intent 1\nd docs/key\n")
        self.refused("--follow-links", "set", mod, "terrain", "Grassland", "food", "3")

    def test_an_archive_brings_no_intent(self):
        with zipfile.ZipFile("mod.zip", "w") as archive:
            archive.writestr("jsons/Units.json", "[]")
            archive.writestr("jsons/.Units.json.rulewright-gone", "")
            archive.writestr(".rulewright-intent", "rulewright-intent 1\nd jsons/Units.json\n")
        self.cli("unpack", "mod.zip", "-o", "mod")
        self.assertEqual(names("mod"), ["jsons/Units.json"])

    def test_a_later_rename_fails(self):
        if os.geteuid() != 0:
            self.skipTest("Only root can give the files different owners")
        for stuck in ["tech.txt", "building.txt"]:
            self.cli("new", "great-nations", stuck)
            mod = Path(stuck)
            for path in mod.iterdir():
                os.chown(path, *[0 if path.name == stuck else 65534] * 2)
                path.chmod(0o666)
            mod.chmod(0o1777)
            before = snapshot(mod)

            status, printed = self.run_unprivileged("rename", mod, "building", "Granary", "Barn")
            self.assertEqual(status, 2)
            self.assertRegex(printed, f"Cannot write “.*{stuck}/{stuck}”")
            self.assertEqual(snapshot(mod), before)

    def test_edits_at_once(self):
        mod = self.new("great-nations")
        inventions = [f"#{number}" for number in range(1, 13)]
        for points in ["101", "102", "103"]:
            runs = [subprocess.Popen([CLI, "set", mod, "invention", name, "points", points])
                    for name in inventions]
            self.assertEqual({run.wait() for run in runs}, {0})
            for name in inventions:
                self.assertEqual(self.cli("get", mod, "invention", name, "points"), points + "\n")

    def test_bulk_edits_at_once(self):
        """Each either lands or is refused."""
        mod = self.new("great-nations")
        for value in map(str, range(3, 9)):
            runs = {field: subprocess.Popen(
                [CLI, "table", mod, "terrain", "--set", f"{field}={value}"],
                stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
                for field in ["food", "resource", "gold"]}
            landed = [field for field, run in runs.items() if run.wait() == 0]
            self.assertTrue(landed)
            for field in landed:
                self.assertEqual(self.cli("get", mod, "terrain", "Plains", field), value + "\n")
