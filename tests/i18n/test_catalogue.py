"""The template has texts from every kind of source, and no translation is broken.

A text that has no translation yet is no failure: it is shown in English.
"""

import os
import subprocess

from places import SOURCE

PO = SOURCE / "po"
KEYWORDS = ["_", "N_", "C_:1c,2", "NC_:1c,2", "g_dngettext:2,3", "g_dpgettext2:2c,3"]


def test_potfiles_is_current(top):
    listed = subprocess.check_output([SOURCE / "build-aux/list-translatable"])
    assert (PO / "POTFILES").read_bytes() == listed, \
        "Run “build-aux/list-translatable > po/POTFILES”."


def test_template_has_every_kind_of_source(top):
    """Does what the target rulewright-pot does, but leaves the sources alone."""
    subprocess.run(["xgettext", "--from-code=UTF-8", "-f", "po/POTFILES", "-o", top / "template",
                    *("--keyword=" + keyword for keyword in KEYWORDS)],
                   cwd=SOURCE, env={**os.environ, "GETTEXTDATADIRS": PO}, check=True)
    text = (top / "template").read_text("utf-8")
    schemas = [str(path.relative_to(SOURCE)) for path in SOURCE.glob("data/schemas/*.xml")]
    for source in [".c:", ".ui:", ".desktop.in:", ".metainfo.xml.in:", ".mime.xml.in:",
                   ".gschema.xml:", *schemas]:
        assert source in text, f"The template has no text from {source}"


def test_translations_are_valid(top):
    """msgfmt fails on one whose placeholders or plural forms do not fit its English text."""
    lines = (PO / "LINGUAS").read_text("utf-8").splitlines()
    languages = [line for line in lines if not line.startswith("#")]
    assert "de" in languages
    for language in languages:
        subprocess.run(["msgfmt", "--check", "-o", top / "catalogue", PO / f"{language}.po"],
                       check=True)
