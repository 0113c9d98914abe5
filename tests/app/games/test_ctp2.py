# SPDX-License-Identifier: GPL-3.0-or-later
"""A tile set in the window: rules, cut-outs, the border matrix and pictures on disk."""

import os
import subprocess
import tempfile
import unittest

from driver import Window, cli


class TileSetTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.mod = os.path.join(scratch.name, "isles")
        cli("new", "ctp2", self.mod)

    def save_until(self, window, place, expected):
        def saved():
            window.action("save")
            return cli("get", self.mod, *place, check=False).strip() == expected

        window.wait(saved, f"{place} to be saved as {expected}")

    def test_edits(self):
        with Window(self.mod) as window:
            window.go("tile/10")
            window.click(window.find("North-east", "check box"))
            self.save_until(window, ("tile", "10", "cut-outs"), "4")

            window.go("border-matrix")
            window.press("Add a border for Plains beside Shallow water")
            window.find("Plains beside Shallow water")
            self.save_until(window, ("border", "#50", "picture"), "BORD010A.tga")

    def test_picture_changed_on_disk(self):
        with Window(self.mod) as window:
            os.remove(os.path.join(self.mod, "gtset", "TILE000B.tga"))
            window.go("problems")
            window.find(lambda name: "has no usable picture" in name, "list item")


def test_new_tile_from_a_picture_of_another_size(top):
    mod, picture = (os.path.join(top, name) for name in ("mod", "meadow.png"))
    cli("new", "ctp2", mod)
    subprocess.run(["convert", "-size", "64x64", "xc:#60a040", picture], check=True)

    with Window(mod) as window:
        window.go("tile/4")
        window.press("New Tile from Picture…")
        window.choose_file("New Tile from Picture", picture)
        window.respond("Scale the Picture?", "Scale")
        window.wait_entry("Picture", "meadow.tga")
        window.wait_entry("ID", "400")
