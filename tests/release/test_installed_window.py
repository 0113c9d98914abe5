"""The installed window opens a file of each MIME type."""

import driver
from release import InstalledCase


class InstalledWindow(InstalledCase):
    def test_files_of_each_mime_type_open(self):
        for name, (_, mod) in self.make_typed_files().items():
            with driver.Window(self.folder / name, program=self.programs / "rulewright") as window:
                window.wait_title(f"{mod} – Rulewright")
