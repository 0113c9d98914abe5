"""A quick look at the Flatpak manifest. flatpak/try-locally builds and runs it."""

import json
import re

from places import APP_ID, SOURCE, needs
from release import Case

PATH = SOURCE / f"flatpak/{APP_ID}.json"


class Manifest(Case):
    manifest = json.loads(PATH.read_text())

    def test_it_builds_this_source_and_downloads_nothing(self):
        self.assertEqual((self.manifest["id"], self.manifest["command"]), (APP_ID, "rulewright"))
        module = self.manifest["modules"][-1]
        (source,) = module["sources"]
        self.assertEqual((module["buildsystem"], source["type"]), ("meson", "dir"))
        self.assertEqual((PATH.parent / source["path"]).resolve(), SOURCE)
        for option in module["config-opts"]:
            self.assertIn(f"option('{re.match('-D(.+)=', option)[1]}'",
                          (SOURCE / "meson_options.txt").read_text())

    def test_the_manual_gives_a_reason_for_each_permission(self):
        rows = re.findall(r"^\| (`--.*?) \|", (SOURCE / "docs/installing.md").read_text(), re.M)
        self.assertEqual(re.findall("`(.+?)`", " ".join(rows)), self.manifest["finish-args"])

    def test_there_is_no_network_and_no_bus(self):
        for permission in self.manifest["finish-args"]:
            self.assertNotRegex(permission, "network|-bus|talk-name|=host")

    @needs("flatpak-builder")
    def test_flatpak_builder_reads_it(self):
        self.environment["G_DEBUG"] = "fatal-warnings"
        read = json.loads(self.call("flatpak-builder", "--show-manifest", PATH))
        self.assertEqual(read["finish-args"], self.manifest["finish-args"])
