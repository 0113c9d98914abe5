"""A file that is not Unicode is read in the stated character set, and otherwise left as it is."""

import json
import shutil
from pathlib import Path

from capped import Case, snapshot
from places import SOURCE

FILES = Path(__file__).resolve().parent / "files"

# The game, a file, its text, and the kind, name and field of the word in it, and of the number.
GAMES = [
    ("unciv", "jsons/Nations.json",
     '[{{"name": "A", "leaderName": "{}", "outerColor": [17, 2, 3], "cities": ["B"]}}]\n',
     ("Nations", "A", "leaderName"), ("Nations", "A", "outerColor.0")),
    ("great-nations", "tech.txt", "{}\n1\n-\n-\nB\n17\n-\n-\n",
     ("invention", "#1", "name"), ("invention", "B", "points")),
    ("crossfire", "world_100_100", "arch map\nname {}\nregion 17\nend\n",
     ("tile", "#1", "name"), ("tile", "#1", "region")),
    ("ctp2", "a.src",
     "TileEdit Script v.1.1\n// {}\n$0 $1\n1\n{{\n1 1 1 1 1 1 1 1 1\n17 -1 -1 -1 -1 -1\n}}\n",
     None, ("rule", "#1", "main")),
    ("fpge", "tiles.txt", "# {}\n240\t4\t0x01\t17\tXXXOXX\n", None, ("tile", "240", "name-id")),
]
# In the last three, the second half of a character is a backslash, a bracket or a bar.
WORDS = [("windows-1251", "Русь"), ("koi8-r", "Киев"), ("euc-kr", "신라"),
         ("shift_jis", "表示能力表々"), ("big5", "許功蓋四也"), ("gbk", "安娜女王皘")]


def write(path, data):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_bytes(data)
    return Path(path)


class Base(Case):
    def findings(self, *arguments):
        printed = self.run_cli("check", *arguments, "--format", "json")[1]
        return [found for found in json.loads(printed)["findings"] if "encoding" in found["code"]]


class RuleFiles(Base):
    def each(self):
        for game, name, text, word_at, number_at in GAMES:
            for encoding, word in WORDS:
                original = text.format(word).encode(encoding)
                shutil.rmtree("mod", ignore_errors=True)
                yield (["mod", "--game", game], write(f"mod/{name}", original), original,
                       encoding, word, word_at, number_at)

    def test_unstated_bytes_are_named_and_kept(self):
        for mod, path, original, encoding, _, word_at, number_at in self.each():
            with self.subTest(file=path.name, encoding=encoding):
                self.assertTrue(any("--encoding" in found["message"] and found["file"] in str(path)
                                    for found in self.findings(*mod)))
                self.run_cli("check", *mod, "--fix")
                self.assertEqual(snapshot("mod"), {path.relative_to("mod"): original})
                self.cli("set", *mod, *number_at, "23")
                self.assertEqual(path.read_bytes(), original.replace(b"17", b"23"))
                if word_at is not None:
                    for call in [("get", *mod, *word_at), ("dump", *mod),
                                 ("table", *mod, word_at[0])]:
                        self.expect(1, "--encoding", *call)
                    self.assertEqual(self.run_cli("export", *mod, "-o", "out")[0], 1)
                    self.assertFalse(Path("out").exists())

    def test_stated_text_is_read_and_written(self):
        for mod, path, original, encoding, word, word_at, _ in self.each():
            with self.subTest(file=path.name, encoding=encoding):
                mod += ["--encoding", encoding]
                self.assertFalse(any("--encoding" in found["message"]
                                     for found in self.findings(*mod)))
                if word_at is not None:
                    self.assertEqual(self.cli("get", *mod, *word_at), word + "\n")
                    self.cli("set", *mod, *word_at, word * 2)
                    self.assertEqual(path.read_bytes(), original.replace(
                        word.encode(encoding), (word * 2).encode(encoding)))
                    self.expect(1, "has no “ꙮ”", "set", *mod, *word_at, "ꙮ")


class Unciv(Base):
    def setUp(self):
        super().setUp()
        self.original = (FILES / "encodings/Nations-cp1251.json").read_bytes()
        self.path = write("mod/jsons/Nations.json", self.original)

    def test_the_place_is_named(self):
        self.expect(1, "jsons/Nations.json:1:11: error: The byte 0xD0 is not UTF-8", "check", "mod")

    def test_an_unread_name_is_not_called_missing(self):
        self.expect(1, "--encoding", "set", "mod", "Nations", "Русь", "leaderName", "Igor")

    def test_conversion_needs_the_set(self):
        write("mod/jsons/Units.json", '[{"name": "Späher", "unitType": "Scout"}]'.encode())
        self.run_cli("check", "mod", "--fix")
        self.assertEqual(self.path.read_bytes(), self.original)
        self.run_cli("--encoding", "cp1251", "check", "mod", "--fix")
        self.assertEqual(self.path.read_text("utf-8"), self.original.decode("cp1251"))
        self.assertIn("Späher", Path("mod/jsons/Units.json").read_text("utf-8"))

    def test_no_utf8_gets_among_unread_bytes(self):
        self.expect(1, "--encoding", "set", "mod", "Nations", "#1", "leaderName", "Игорь")
        self.assertEqual(self.path.read_bytes(), self.original)

    def test_a_stray_byte_can_be_typed_over(self):
        write(self.path, b'[{"name": "Ren\xc3\xa9e", "leaderName": "caf\xe9"}]')
        self.expect(1, "1:38: error: The byte 0xE9", "check", "mod")
        self.cli("set", "mod", "Nations", "Renée", "leaderName", "café")
        self.assertEqual(self.path.read_text("utf-8"), '[{"name": "Renée", "leaderName": "café"}]')

    def test_the_settings_state_a_set(self):
        write("mod/rulewright.xml", b'<rulewright><encoding file="jsons/Nations.json" name="1251"/>'
                                    b"</rulewright>")
        self.assertEqual(self.cli("get", "mod", "Nations", "#1", "name", "--encoding", "gbk"),
                         "Русь\n")
        self.run_cli("check", "mod", "--fix")
        self.assertIn("Русь", self.path.read_text("utf-8"))
        self.assertNotIn("encoding", Path("mod/rulewright.xml").read_text())

    def test_a_base_takes_the_set(self):
        write("top/jsons/Units.json", '[{"name": "U", "uniqueTo": "Русь"}]'.encode())
        self.expect(0, "Units.json", "uses", "top", "Nations", "Русь", "--base", "mod",
                    "--encoding", "1251")

    def test_a_set_that_does_not_exist(self):
        self.expect(2, "no character set “klingon”", "check", "mod", "--encoding", "klingon")


class Formats(Base):
    def test_names_of_panzer_general(self):
        names = Path(shutil.copy(SOURCE / "tests/model/mapnames-big5/MAPNAMES.STR",
                                 self.new("fpge", "--empty")))
        original, big5 = names.read_bytes(), ("--encoding", "big5")
        self.assertIn("read as Windows-1250", self.findings("fpge")[0]["message"])
        self.assertEqual(self.findings("fpge", *big5), [])
        self.assertEqual(self.cli("get", "fpge", "name", "1", "text", *big5), "山口Pass\n")
        self.cli("set", "fpge", "name", "1", "text", "口山Pass", *big5)
        self.assertEqual(names.read_bytes(),
                         original.replace("山口".encode("big5"), "口山".encode("big5")))
        self.expect(1, "20 bytes", "set", "fpge", "name", "1", "text", "山" * 11, *big5)

    def test_great_nations_tells_dos_from_amiga(self):
        for encoding in ["cp437", "latin-1", "utf-16-le", "utf-16-be"]:
            write("mod/tech.txt", "Töpfern\n1\n-\n-\n".encode(encoding))
            self.assertEqual(self.cli("get", "mod", "invention", "#1", "name"), "Töpfern\n")
        write("mod/tech.txt", "Töpfern".encode() + b" \xe9\n1\n-\n-\n")
        self.expect(1, "0xE9", "get", "mod", "invention", "#1", "name")

    def test_the_setting_of_great_nations_outranks_utf8(self):
        write("mod/tech.txt", "Ã©\n1\n-\n-\n".encode("latin-1"))
        write("mod/rulewright.xml", b'<rulewright version="1" game="great-nations">'
                                    b'<setting name="encoding" value="latin-1"/></rulewright>')
        self.assertEqual(self.cli("get", "mod", "invention", "#1", "name"), "Ã©\n")

    def test_settings_follow_their_declaration(self):
        text = '<rulewright game="great-nations"><!-- Größe --></rulewright>'
        write("mod/rulewright.xml", text.encode("latin-1"))
        self.assertEqual([found["file"] for found in self.findings("mod")], ["rulewright.xml"])
        write("mod/rulewright.xml",
              ('<?xml version="1.0" encoding="ISO-8859-1"?>' + text).encode("latin-1"))
        self.assertEqual(self.findings("mod"), [])


class Tables(Base):
    def test_an_import_needs_the_set(self):
        mod = self.new("unciv", "--example", "extension")
        for encoding in ["cp1250", "cp1251", "gbk", "shift_jis"]:
            sheet, before = FILES / f"encodings/{encoding}.csv", snapshot(mod)
            self.expect(1, "Line 2: The byte", "table", mod, "Nations", "--import", sheet)
            self.assertEqual(snapshot(mod), before)
            self.cli("table", mod, "Nations", "--import", sheet, "--encoding", encoding)
            self.assertEqual(self.cli("get", mod, "Nations", "Marivane", "leaderName").strip(),
                             sheet.read_text(encoding).split(",")[-1].strip())
        for stated in [[], ["--encoding", "utf-8"]]:
            self.expect(1, "Line 2: The byte 0xE9", "table", mod, "Nations", "--import",
                        FILES / "encodings/utf8-one-stray-byte.csv", *stated)
        self.expect(1, "mixes two character sets", "table", mod, "Nations", "--import",
                    FILES / "encodings/utf8-one-stray-byte.csv")

    def test_the_set_of_a_table_leaves_a_dos_mod_alone(self):
        path = write("mod/tech.txt", "Töpfern\n1\n-\n-\nMühle\n1\n-\n-\n".encode("cp437"))
        write("a.csv", "name,unlocks\nTöpfern,Mühle\n".encode("cp1252"))
        self.cli("table", "mod", "invention", "--import", "a.csv", "--encoding", "windows-1252")
        self.assertEqual(path.read_text("cp437"), "Töpfern\n1\nMühle\n-\nMühle\n1\n-\n-\n")
