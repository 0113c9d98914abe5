"""rulewright.xml gets no entities, reads no other file, and has limits that it names."""

import os
from pathlib import Path

from capped import Case

SETTING = '<rulewright><setting name="order" value="&word;"/>&word;</rulewright>'


class Xml(Case):
    def setUp(self):
        super().setUp()
        self.mod = self.new("great-nations")

    def refuse(self, text, part, encoding="utf-8"):
        (self.mod / "rulewright.xml").write_text(text, encoding)
        return self.expect(1, part, "check", self.mod)

    def test_external_entities(self):
        # Opening a pipe that nobody writes to would hang.
        os.mkfifo("pipe")
        Path("private").write_text("swordfish")
        for name in ["pipe", "private"]:
            uri = Path(name).resolve().as_uri()
            for start in [f'<!DOCTYPE r [<!ENTITY word SYSTEM "{uri}">]>',
                          f'<!DOCTYPE r [<!ENTITY % all SYSTEM "{uri}"> %all;]>',
                          f'<?xml version="1.0"?><!-- --><!DOCTYPE r SYSTEM "{uri}">']:
                for encoding in ["utf-8", "utf-16"]:
                    printed = self.refuse(start + SETTING, "no document type", encoding)
                    self.assertNotIn("swordfish", printed)

    def test_nothing_is_included(self):
        Path("more.xml").write_text('<setting name="swordfish"/>')
        (self.mod / "rulewright.xml").write_text(
            '<rulewright xmlns:xi="http://www.w3.org/2001/XInclude">'
            f'<xi:include href="{Path("more.xml").resolve().as_uri()}"/></rulewright>')
        self.assertEqual(self.cli("check", self.mod), "")

    def test_entity_bomb(self):
        levels = "".join(f'<!ENTITY e{i + 1} "{f"&e{i};" * 10}">' for i in range(12))
        self.refuse(f'<!DOCTYPE r [<!ENTITY e0 "ha">{levels}<!ENTITY word "&e12;">]>{SETTING}',
                    "no document type")

    def test_limits(self):
        self.refuse("<rulewright>" + "<a>" * 64 + "</a>" * 64 + "</rulewright>", "limit of 64")
        self.refuse("<rulewright>" + "<a/>" * 250000 + "</rulewright>", "limit of 250000")
        attributes = " ".join(f'a{i}=""' for i in range(100000))
        self.refuse(f"<rulewright {attributes}/>", "limit of 256")

        (self.mod / "rulewright.xml").write_text(
            "<rulewright><!-- <!DOCTYPE -->" + "<a>" * 63 + "</a>" * 63 + "</rulewright>")
        self.cli("check", self.mod)
