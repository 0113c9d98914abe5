"""A write that fails or is refused leaves every file as it was."""

import os
from pathlib import Path

import inputs
from capped import Case, main, snapshot

EDITS = {
    "great-nations": ("tech.txt", "rename", "building", "Granary", "Barn"),
    "unciv": ("jsons/Buildings.json", "set", "Buildings", "Salt House", "cost", "81"),
    "ctp2": ("gtset.src", "set", "rule", "#2", "main", "4"),
    "fpge": ("tiles.txt", "set", "tile", "238", "terrain", "3"),
    "crossfire": ("world_100_100", "set", "tile", "#1", "region", "north"),
}


class Saving(Case):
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
            target = (mod / name).rename(f"{game}-target").resolve()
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
        Path("a.gnr").write_bytes(inputs.pack(b"RWGR", [], version=2))
        Path("a.gnm").write_bytes(inputs.pack(b"RWGM", [], version=2))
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
        (mod / ".rulewright-intent").write_text("rulewright-intent 1\nw tech.txt\nd work.txt\n")
        (mod / ".tech.txt.rulewright-new").write_text("Fire\n7\n-\n-\n")
        (mod / ".work.txt.rulewright-gone").touch()
        self.assertEqual(self.cli("get", mod, "invention", "Fire", "points"), "7\n")
        self.assertEqual([*mod.glob(".*"), *mod.glob("work.txt")], [])


if __name__ == "__main__":
    main()
