"""Many repairs and edits at once give the text that one at a time would."""

from pathlib import Path

import large_mods as mods
from capped import Case
from large_mods import UNITS


class Bulk(Case):
    def assert_gives(self, before, after, *command):
        mods.write(Path("mod"), before)
        printed = self.run_cli(command[0], "mod", *command[1:])[1]
        for path, contents in after.items():
            self.assertTrue(Path("mod", path).read_bytes() == mods.to_bytes(contents),
                            f"{path} differs after {printed[:500]}")
        return printed

    def assert_repaired(self, before, after, n_repairs):
        printed = self.assert_gives(before, after, "check", "--fix")
        self.assertEqual(printed.count(" → "), n_repairs)
        return printed

    def test_more_faults_than_a_check_lists(self):
        self.assert_repaired(mods.unciv_with('"Foot",', '"Foot",,')(6000), mods.unciv(6000), 6000)

    def test_several_kinds_of_repair_in_each_entity(self):
        files = mods.unciv(300)
        for old, new in [('"cost"', '"Cost"'), ('"Foot",', '"foot";'), ('"Fire"', '"fire"'),
                         ('"movement": 2', '"movement": 2, "movement": 2')]:
            files[UNITS] = files[UNITS].replace(old, new)
        self.assert_repaired(files, mods.unciv(300), 1500)

    def test_more_wrong_names_than_get_suggestions(self):
        files = mods.unciv_with_wrong_case(3000)
        self.assert_repaired(files, {UNITS: files[UNITS].replace('To": "u', 'To": "U')}, 2999)

    def test_more_wrong_parameters_than_get_suggestions(self):
        files = mods.unciv_buildings(2000)
        wrong = {path: text.replace("[B0]", "[b0]") for path, text in files.items()}
        self.assert_repaired(wrong, files, 1999)

    def test_only_one_of_two_misspellings_becomes_the_field(self):
        self.assert_repaired({UNITS: "[{name: A, Cost: 1, COST: 2}]"},
                             {UNITS: "[{name: A, cost: 1, COST: 2}]"}, 1)

    def test_repeats_in_many_lists(self):
        chain = mods.great_nations(500, lambda i: f"T{i + 1}" if i < 499 else "-")
        printed = self.assert_repaired(mods.inventions_with_repeats(500), chain, 499)
        self.assertIn("tech.txt:2493: “T499” is listed twice", printed)

    def test_repeats_in_one_list(self):
        self.assert_repaired(mods.invention_with_repeats(3000),
                             mods.invention_with_repeats(1), 2999)

    def test_repeats_in_two_lists_of_one_entity(self):
        rest = "b\n1\n-\n-\nc\n1\n-\n-\nd\n1\n-\n-\n"
        self.assert_repaired({"tech.txt": "a\n1\nb, c, b, c, b\nd, d, d\n" + rest},
                             {"tech.txt": "a\n1\nb, c\nd\n" + rest}, 5)

    def test_rows_of_tiles(self):
        self.assert_repaired(mods.fpge(500, end="\t\t"), mods.fpge(500), 500)

    def test_many_files(self):
        after = dict(list(mods.crossfire(100).items())[:98])
        self.assert_repaired(mods.crossfire(100, east=2), after, 99)

    def test_set_in_a_file_of_one_long_line(self):
        self.assert_gives(mods.unciv(500, indent=None), mods.unciv(500, indent=None, movement=3),
                          "table", "Units", "--set", "movement=3")

    def test_set_in_one_column(self):
        files = mods.unciv_techs_in_one_column(200)
        after = {path: text.replace('"cost": 10,', '"cost": 11,') for path, text in files.items()
                 if "Techs" in path}
        self.assert_gives(files, after, "table", "Techs", "--set", "cost=+1")
