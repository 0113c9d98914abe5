"""Installs into a DESTDIR, and uses and validates what arrives there."""

import configparser
import re
import shutil
from xml.etree import ElementTree

from german import make_locale
from places import APP_ID, SOURCE, needs
from release import InstalledCase, list_commands, list_options, read_help


class Installed(InstalledCase):
    def setUp(self):
        super().setUp()
        self.share = self.prefix / "share"
        self.desktop = self.share / f"applications/{APP_ID}.desktop"
        self.metainfo = self.share / f"metainfo/{APP_ID}.metainfo.xml"

    def read_desktop(self, key):
        entry = configparser.ConfigParser(interpolation=None)
        entry.read(self.desktop, "utf-8")
        return entry["Desktop Entry"][key]

    def read_man(self, program):
        """The page's source, without its escapes for fonts and hyphens."""
        page = (self.share / f"man/man1/{program}.1").read_text()
        return re.sub(r"\\f[BIR]|\\&", "", page).replace(r"\-", "-")

    def test_each_game_is_checked_and_exported(self):
        for game, exported in {"great-nations": "rules.gnr", "unciv": "jsons/Units.json",
                               "ctp2": "gtset565.til", "fpge": "tiles.txt",
                               "crossfire": "world_100_100"}.items():
            self.call("rulewright-cli", "new", game, game)
            self.call("rulewright-cli", "check", game, "--strict")
            self.call("rulewright-cli", "export", game, "-o", f"out/{game}")
            self.assertTrue((self.folder / "out" / game / exported).stat().st_size)

    def test_files_are_where_they_are_looked_for(self):
        self.assertTrue(shutil.which(self.read_desktop("Exec").split()[0], path=self.programs))
        for path in ["bash-completion/completions/rulewright-cli",
                     "zsh/site-functions/_rulewright-cli",
                     "fish/vendor_completions.d/rulewright-cli.fish",
                     f"glib-2.0/schemas/{APP_ID}.gschema.xml", "doc/rulewright/docs/findings.md"]:
            self.assertTrue((self.share / path).is_file(), path)

        icon = self.read_desktop("Icon")
        for path, side in {f"scalable/apps/{icon}.svg": "128",
                           f"symbolic/apps/{icon}-symbolic.svg": "16"}.items():
            picture = ElementTree.parse(self.share / "icons/hicolor" / path).getroot()
            self.assertEqual((picture.tag, picture.get("width"), picture.get("height")),
                             ("{http://www.w3.org/2000/svg}svg", side, side))

    @needs("desktop-file-validate", "appstreamcli")
    def test_desktop_file_and_metainfo_are_valid(self):
        self.assertEqual(self.call("desktop-file-validate", self.desktop), "")
        self.call("appstreamcli", "validate", "--no-net", self.metainfo)

    def test_metainfo_describes_this_release(self):
        component = ElementTree.parse(self.metainfo)
        self.assertEqual(self.call("rulewright-cli", "--version"),
                         f"Rulewright {component.find('releases/release').get('version')}\n")
        self.assertEqual(component.findtext("launchable"), self.desktop.name)
        self.assertEqual([node.text for node in component.iter("mediatype")] + [""],
                         self.read_desktop("MimeType").split(";"))

    @needs("update-mime-database", "gio")
    def test_files_of_each_mime_type_are_recognised_and_open(self):
        files = self.make_typed_files()
        self.environment.update(XDG_DATA_HOME=str(self.share), PKGSYSTEM_ENABLE_FSYNC="0")
        self.call("update-mime-database", self.share / "mime")

        declared = ElementTree.parse(self.share / f"mime/packages/{APP_ID}.mime.xml").getroot()
        self.assertEqual({node.get("type") for node in declared},
                         set(self.read_desktop("MimeType").split(";")[:-1]))
        for glob in declared.iterfind(".//{*}glob"):
            self.assertTrue(any(name.endswith(glob.get("pattern").lstrip("*")) for name in files))
        for name, (mime_type, _) in files.items():
            self.assertIn(f"content-type: {mime_type}\n",
                          self.call("gio", "info", "-a", "standard::content-type", name))
            self.call("rulewright-cli", "check", name)

    def test_man_pages_have_every_command_and_option(self):
        page = self.read_man("rulewright-cli")
        common, *sections = page.split(".SH GAMES")[0].split("\n.SS ")
        self.assertEqual(len(sections), len(list_commands()))
        for words, section in zip(list_commands(), sections):
            self.assertEqual(tuple(section.split()[:len(words)]), words)
            described = " ".join(re.findall(r"^\.TP\n(.*)", common + section, re.M))
            options = list_options(read_help(*words))
            self.assertLessEqual(options, set(re.findall(r"-[\w-]+", described)))
            own = " ".join(re.findall(r"^\.TP\n(.*)", section, re.M))
            self.assertLessEqual(set(re.findall(r"-[\w-]+", own)), options)

        self.assertEqual(set(re.findall(r"(?<= )--?[a-z][\w-]*", self.read_man("rulewright"))),
                         list_options(self.call("rulewright", "--help-all")))

    @needs("mandoc")
    def test_man_pages_are_valid(self):
        pages = sorted(self.share.glob("man/man1/*"))
        self.assertEqual(len(pages), 2)
        # A date would keep the same source from giving the same pages.
        complaints = self.call("sh", "-c", 'mandoc -Tlint -Wwarning "$@" || true', "-", *pages)
        self.assertEqual([line for line in complaints.splitlines() if "missing date" not in line],
                         [])

    def test_german_is_installed(self):
        self.assertEqual(self.read_desktop("GenericName[de]"), "Mod-Editor")
        self.environment.update(make_locale(str(self.folder)))
        self.assertIn("Befehle:", self.call("rulewright-cli", "--help"))

    def test_nothing_installed_names_the_checkout(self):
        for path in self.share.rglob("*"):
            if path.is_file():
                self.assertNotIn(bytes(SOURCE) + b"/", path.read_bytes(), path)
