"""Tables as spreadsheets save them are read as meant, or refused with the ambiguity."""

from pathlib import Path

from capped import Case, snapshot

FORMS = Path(__file__).resolve().parent / "files" / "csv-forms"


class Import(Case):
    def setUp(self):
        super().setUp()
        Path("mod/jsons").mkdir(parents=True)
        for kind, text in [("Buildings", '{"name": "Bank", "cost": 1234, "gold": 1.125}'),
                           ("Nations", '{"name": "Marivane", "leaderName": "1.10", '
                                       '"startIntroPart1": " Hail "}')]:
            Path(f"mod/jsons/{kind}.json").write_text(f"[{text}]")

    def sheet(self, text):
        Path("a.csv").write_text(text, "utf-8")
        return "a.csv"

    def assert_read(self, kind, sheet, field, expected):
        printed = self.cli("table", "mod", kind, "--import", sheet)
        self.assertEqual(self.cli("get", "mod", kind, "#1", field), expected + "\n")
        return printed

    def assert_refused(self, kind, text, part):
        before = snapshot("mod")
        self.expect(1, part, "table", "mod", kind, "--import", self.sheet(text))
        self.assertEqual(snapshot("mod"), before)

    def test_spaces_count_only_within_quotes(self):
        self.assert_read("Nations", FORMS / "spaces.csv", "leaderName", "Queen Anna")
        self.assert_read("Nations", self.sheet("name,leaderName\nMarivane\u00a0,\u00a0Ann\t"),
                         "leaderName", "Ann")
        self.assert_read("Nations", self.sheet('name,leaderName\nMarivane, " Bo" '),
                         "leaderName", " Bo")
        self.assert_read("Nations", self.sheet("name,startIntroPart1\nMarivane, Hail "),
                         "startIntroPart1", " Hail ")

    def test_exponents(self):
        self.assert_refused("Buildings", "name,cost\nBank,1.23E+03", "rounded")
        self.assert_read("Buildings", FORMS / "exponent.csv", "cost", "1161")
        self.assert_read("Buildings", self.sheet("name;cost\nBank;2,161E+03"), "cost", "2161")
        self.assert_read("Buildings", self.sheet("name;gold\nBank;2,500e-01"), "gold", "0.25")

    def test_columns_that_are_no_fields(self):
        self.assertIn("“Remarks” is no field",
                      self.assert_read("Buildings", FORMS / "remarks.csv", "cost", "161"))
        self.assert_refused("Buildings", "name,gold,cots\nBank,1,2", "Did you mean “cost”?")
        self.assert_refused("Buildings", "name,Price\nBank,2", "no field “Price”")

    def test_truth_values(self):
        for true, false in [("WAHR", "FALSCH"), ("VRAI", "FAUX"), ("VERDADERO", "FALSO"),
                            ("ИСТИНА", "ЛОЖЬ"), ("PRAWDA", "FAŁSZ"), ("DOĞRU", "YANLIŞ"),
                            ("ΑΛΗΘΕΣ", "ΨΕΥΔΕΣ"), ("TRUE", "FALSE")]:
            for word, value in [(true, "true"), (false, "false")]:
                self.assert_read("Buildings", self.sheet(f"name;isWonder\nBank;{word}"),
                                 "isWonder", value)

    def test_a_point_taken_for_thousands(self):
        self.assert_refused("Buildings", "name;gold\nBank;1125", "“1125” was “1.125”")
        self.assert_refused("Buildings", "name,gold\nBank,1125", "“1125” was “1.125”")
        self.assert_refused("Buildings", "name;gold\nBank;2.125", "thousands or a fraction")
        self.assert_refused("Buildings", 'name,gold\nBank,"2,125"', "thousands or a fraction")
        self.assert_read("Buildings", self.sheet("name;gold\nBank;1.125"), "gold", "1.125")
        self.assert_read("Buildings", self.sheet("name;gold\nBank;1125.0"), "gold", "1125")
        self.assert_read("Buildings", self.sheet("name;gold\nBank;2,125"), "gold", "2.125")
        self.assert_read("Buildings", self.sheet("name,gold\nBank,3.125"), "gold", "3.125")

    def test_a_text_taken_for_a_number(self):
        self.assert_refused("Nations", "name,leaderName\nMarivane,1.1", "“1.1” was “1.10”")

    def test_a_workbook(self):
        self.assert_refused("Buildings", "PK\3\4\0", "Save it as CSV first")
