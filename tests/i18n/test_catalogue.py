"""The template has texts from every kind of source, and the German catalogue has them all."""

import glob
import os
import subprocess
import tempfile

SOURCE = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
PO = os.path.join(SOURCE, "po")
KEYWORDS = ["_", "N_", "C_:1c,2", "NC_:1c,2", "g_dngettext:2,3", "g_dpgettext2:2c,3"]
HOW_TO_UPDATE = """po/de.po lacks a text. Run these, and fill in each empty msgstr:
  ninja -C _build rulewright-pot
  msgmerge -U --backup=none --no-location -N po/de.po po/rulewright.pot
  msgattrib --no-obsolete -o po/de.po po/de.po"""


def extract(template):
    """Does what the target rulewright-pot does, but leaves the sources alone."""
    listed = subprocess.check_output([os.path.join(SOURCE, "build-aux", "list-translatable")])
    with open(os.path.join(PO, "POTFILES"), "rb") as file:
        assert file.read() == listed, "Run “build-aux/list-translatable > po/POTFILES”."
    subprocess.run(["xgettext", "--from-code=UTF-8", "-f", "po/POTFILES", "-o", template,
                    *("--keyword=" + keyword for keyword in KEYWORDS)],
                   cwd=SOURCE, env={**os.environ, "GETTEXTDATADIRS": PO}, check=True)


def check_sources(template):
    with open(template, encoding="utf-8") as file:
        text = file.read()
    for source in [".c:", ".ui:", ".desktop.in:", ".metainfo.xml.in:", ".mime.xml.in:",
                   ".gschema.xml:", *glob.glob("data/schemas/*.xml", root_dir=SOURCE)]:
        assert source in text, f"The template has no text from {source}"


def check_catalogues():
    with open(os.path.join(PO, "LINGUAS"), encoding="utf-8") as file:
        languages = [line.strip() for line in file if not line.startswith("#")]
    assert "de" in languages
    for language in languages:
        subprocess.run(["msgfmt", "--check", "-o", "-", os.path.join(PO, language + ".po")],
                       stdout=subprocess.DEVNULL, check=True)


def check_complete(template):
    """msgcmp fails on a text that is missing, untranslated or fuzzy."""
    result = subprocess.run(["msgcmp", "--no-fuzzy-matching", os.path.join(PO, "de.po"), template])
    assert result.returncode == 0, HOW_TO_UPDATE


with tempfile.TemporaryDirectory() as folder:
    fresh = os.path.join(folder, "rulewright.pot")
    extract(fresh)
    check_sources(fresh)
    check_catalogues()
    check_complete(fresh)
