"""Uses the installed Flatpak. flatpak/try-locally runs this under build-aux/headless."""

import os
import shutil
import subprocess
import time
import unittest
import zipfile
from pathlib import Path

import driver
from accessibility import list_applications
from ping import Pinger
from places import APP_ID

HOME = Path.home()
UNCIV = "io.github.yairm210.unciv"


def run(*arguments, command="rulewright-cli", status=0):
    done = subprocess.run(["flatpak", "run", f"--command={command}", APP_ID, *arguments], cwd=HOME,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8")
    assert done.returncode == status, done.stdout
    return done.stdout


class Window(driver.Window):
    def __init__(self, *arguments):
        # A killed window outlives its `flatpak run` by a moment, and would be taken for this one.
        deadline = time.monotonic() + driver.PATIENCE
        while list_applications():
            assert time.monotonic() < deadline, "The window before this one is still there"
            time.sleep(0.05)
        super().__init__("run", "--die-with-parent", APP_ID, *arguments, program="flatpak")

    def _find_application(self):
        """The bus knows only the process of the sandbox's proxy."""
        return next(iter(list_applications()), None)

    def _make_pinger(self):
        """The sandbox numbers its processes anew."""
        return Pinger(self.process, None)

    def wait_points(self, points):
        self.go("invention/Pottery")
        self.wait_entry("Science points", points)


class Flatpak(unittest.TestCase):
    def test_each_game_is_checked_and_exported(self):
        for game in ("great-nations", "unciv", "ctp2", "fpge", "crossfire"):
            run("new", game, game)
            run("check", game, "--strict")
            written = run("export", game, "-o", f"out/{game}").splitlines()
            self.assertTrue((HOME / written[-1]).stat().st_size)

    def test_zips_are_written_and_opened(self):
        run("new", "unciv", "Zipped")
        run("export", "Zipped", "-o", "zips", "--target", "zip")
        self.assertIsNone(zipfile.ZipFile(HOME / "zips/Zipped.zip").testzip())
        self.assertEqual(run("dump", "zips/Zipped.zip"), run("dump", "Zipped"))

    def test_unciv_and_its_mods_are_found(self):
        for place in ("Unciv", f"flatpak/app/{UNCIV}/current/active/files/data"):
            jar = HOME / ".local/share" / place / "Unciv.jar"
            jar.parent.mkdir(parents=True)
            jar.touch()
            self.assertIn(str(jar), run("unciv-setup"))
            jar.unlink()

        mods = HOME / f".var/app/{UNCIV}/data/unciv/mods"
        mods.mkdir(parents=True)
        run("new", "unciv", mods / "Mine")
        self.assertTrue((mods / "Mine/jsons/Units.json").exists())

    def test_what_would_stay_in_the_sandbox_is_refused(self):
        for folder in ("/mnt/mine", "/tmp/mine", HOME / ".var/app/mine"):
            self.assertIn("has no access", run("new", "fpge", folder, status=2))

    def test_there_is_no_network(self):
        devices = run("/proc/net/dev", command="cat").splitlines()[2:]
        self.assertEqual([line.split(":")[0].strip() for line in devices], ["lo"])

    def test_the_window_keeps_work(self):
        run("new", "great-nations", "dawn")
        points = ("dawn", "invention", "Pottery", "points")

        with Window(HOME / "dawn") as window:
            window.wait_points("20")
            window.fill("Science points", "77")
            window.wait(lambda: any(b"Pottery\n77\n" in path.read_bytes()
                                    for path in HOME.rglob("*.recovery")), "the journal")

        with Window() as window:
            window.respond("Restore Unsaved Edits?", "Restore")
            window.wait_points("77")
            window.key("ctrl+s")
            window.wait_title("dawn – ")
            self.assertEqual(run("get", *points), "77\n")

            rules = HOME / "dawn/tech.txt"
            rules.write_bytes(rules.read_bytes().replace(b"Pottery\n77\n", b"Pottery\n78\n"))
            window.wait_points("78")
            window.key("ctrl+q")
            self.assertEqual(window.process.wait(driver.PATIENCE), 0)

        with Window() as window:
            window.wait_title("dawn – ")
            window.action("export")
            window.respond("Export", "Export")
            window.wait(lambda: list(HOME.glob("dawn*/rules.gnr")), "the export")


if __name__ == "__main__":
    assert shutil.which("flatpak") and HOME == Path(os.environ["XDG_RUNTIME_DIR"]), __doc__
    unittest.main()
