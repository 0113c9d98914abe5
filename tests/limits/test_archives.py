"""The names in zip files, and the limits on archives."""

import os
import struct
import zipfile
from pathlib import Path

import inputs
from capped import MIB, Case, snapshot

UNITS = "jsons/Units.json"
IN_JAR = "jsons/Civ V - Gods & Kings/"


class Names(Case):
    def unpack(self, names, flags=0):
        """Each file holds its position. Returns those by the names that came out."""
        entries = [(name, b"%d" % i) for i, name in enumerate(names)]
        Path("a.zip").write_bytes(inputs.raw_zip(entries + [(UNITS.encode(), b"[]")], flags))
        self.cli("unpack", "a.zip", "-o", "out")
        return {str(path): int(data) for path, data in snapshot("out").items()
                if str(path) != UNITS}

    def test_zip_made_on_windows(self):
        self.cli("unpack", Path(__file__).with_name("cp437.zip"), "-o", "out")
        self.assertEqual(sorted(os.listdir("out/Images/UnitIcons")), ["Jäger.png", "Jöger.png"])

    def test_code_page_437_with_backslashes(self):
        names = ["Größe\\", "Größe\\é.png", "Größe\\è.png", ".\\½.png"]
        self.assertEqual(self.unpack([name.encode("cp437") for name in names]),
                         {"Größe/é.png": 1, "Größe/è.png": 2, "½.png": 3})

    def test_unflagged_utf8_of_linux_and_macos(self):
        self.assertEqual(self.unpack(["Русь.png".encode(), "Ja\u0308ger.png".encode()]),
                         {"Русь.png": 0, "Jäger.png": 1})

    def test_flagged_utf8(self):
        self.assertEqual(self.unpack(["将軍.png".encode()], inputs.UTF8_FLAG), {"将軍.png": 0})

    def test_flagged_name_that_is_no_utf8(self):
        Path("a.zip").write_bytes(inputs.raw_zip([(b"J\x84ger", b"")], inputs.UTF8_FLAG))
        self.expect(1, "damaged", "check", "a.zip")

    def test_two_entries_never_become_one(self):
        for first, second, shown in [
                (b"a", b"a", "a"), (b"a/b", b"a\\b", "a/b"), (b"a", b"./a", "a"),
                (b"a", b"a/b", "a"), (b"a/b/c", b"a/b", "a/b"), (b"a\0x", b"a\0y", "a"),
                (b"\x84", "ä".encode(), "ä"), ("a\u0308".encode(), "ä".encode(), "ä")]:
            entries = [(UNITS.encode(), b"[]"), (first, b"1"), (second, b"2")]
            Path("a.zip").write_bytes(inputs.raw_zip(entries))
            self.expect(1, f"two entries with the name “{shown}”", "unpack", "a.zip", "-o", "out")
        self.assertFalse(Path("out").exists())

    def test_export_flags_its_names(self):
        mod = self.new("unciv", "--example", "base")
        (mod / "Jäger.md").touch()
        self.cli("export", mod, "-o", "out", "--target", "zip")
        with zipfile.ZipFile("out/unciv.zip") as archive:
            self.assertIn("unciv/Jäger.md", archive.namelist())

    def test_export_refuses_a_name_that_is_no_utf8(self):
        mod = self.new("unciv", "--example", "base")
        (mod / os.fsdecode(b"J\xe4ger.md")).touch()
        self.expect(1, "is not UTF-8", "export", mod, "-o", "out", "--target", "zip")

    def test_folders_that_share_a_start(self):
        names = ["a/x", "a-b/x", "a.b", "a/b/x", "a/b0", "a0"]
        self.unpack([name.encode() for name in names])
        self.cli("export", self.new("unciv", "--empty"), "-o", "zips", "--target", "zip")
        with zipfile.ZipFile("zips/unciv.zip", "a") as archive:
            for name in names:
                archive.writestr("unciv/" + name, name)
        self.cli("export", "zips/unciv.zip", "-o", "again")
        self.assertEqual(sorted(path.read_text() for path in Path("again").rglob("*")
                                if path.is_file() and "jsons" not in path.parts
                                and not path.name.startswith(".")), sorted(names))


class Limits(Case):
    def refuse(self, part):
        self.expect(1, part, "check", "a.zip")
        self.expect(1, part, "unpack", "a.zip", "-o", "out")

    def test_one_huge_file(self):
        inputs.write_zip("a.zip", {"music/a.ogg": b""}, claimed=900 * MIB)
        self.refuse("“music/a.ogg” in “a.zip” is larger than the limit of 128 MiB")
        inputs.write_zip("a.zip", {UNITS: b"[]"}, claimed=33 * MIB)
        self.refuse("is larger than the limit of 32 MiB")

    def test_huge_file_that_is_stored(self):
        size = 900 * MIB
        small = inputs.raw_zip([(b"a", b"")]).replace(bytes(12) + b"\1\0",
                                                      struct.pack("<4x2IH", size, size, 1))
        directory = small.index(b"PK\1\2")
        with open("a.zip", "wb") as file:
            file.write(small[:directory])
            file.seek(size, os.SEEK_CUR)
            file.write(small[directory:-6] + struct.pack("<IH", directory + size, 0))
        self.refuse("limit of 128 MiB")

    def test_files_that_are_too_large_together(self):
        inputs.write_zip("a.zip", {f"Images/{i}.png": b"" for i in range(9)}, claimed=100 * MIB)
        self.refuse("unpacks to more than the limit of 128 MiB")

    def test_file_that_is_larger_than_it_says(self):
        inputs.write_zip("a.zip", {UNITS: b" " * MIB}, claimed=2)
        self.refuse("damaged")

    def test_many_entries(self):
        Path("a.zip").write_bytes(inputs.raw_zip([(b"%d" % i, b"") for i in range(250001)]))
        self.expect(1, "limit of 250000 files and folders", "check", "a.zip")

    def test_many_folders_that_have_no_entries(self):
        entries = [(b"%d/" % i + b"a/" * 60 + b"x", b"") for i in range(5000)]
        Path("a.zip").write_bytes(inputs.raw_zip(entries))
        self.expect(1, "limit of 250000 files and folders", "check", "a.zip")

    def test_long_list(self):
        entries = [(b"%060000d" % i, b"") for i in range(600)]
        Path("a.zip").write_bytes(inputs.raw_zip(entries))
        self.expect(1, "limit of 32 MiB", "check", "a.zip")

    def test_long_paths(self):
        for name in [b"a/" * 65 + b"x", b"a" * 1025]:
            Path("a.zip").write_bytes(inputs.raw_zip([(name, b"")]))
            self.refuse("limit of 1024 bytes or 64 folders")

    def test_jar(self):
        mod = self.new("unciv")
        for name, claimed, limit in [("a.png", 900, 128), ("Units.json", 33, 32)]:
            inputs.write_zip("Unciv.jar", {IN_JAR + name: b"[]"}, claimed=claimed * MIB)
            self.expect(1, f"limit of {limit} MiB", "check", mod, "--base", "Unciv.jar")
