# SPDX-License-Identifier: GPL-3.0-or-later
"""Panzer General tiles in the window: the matrix, the coverage and Make Tiles."""

import os
import struct
import subprocess
import tempfile
import unittest

from driver import Window, cli


def read_tile(path, x, y):
    with open(path, "rb") as file:
        data = file.read()
    width, height = (last + 1 for last in struct.unpack_from("<HH", data, 101))
    return struct.unpack_from("<H", data, 123 + 5 * width * height + 2 * (y * width + x))[0]


class TilesTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.mod = os.path.join(scratch.name, "sound")
        cli("new", "fpge", self.mod)

    def test_function_keys_narrow_the_matrix(self):
        with Window(self.mod) as window:
            window.go("matrix")
            window.find_text("247 tiles")

            # F2 and F9 are also shortcuts of the window.
            for key, count in ("F2", 10), ("F2", 6), ("F2", 4), ("F2", 247), ("F9", 7):
                window.key(key)
                window.find(lambda name: name.startswith(f"{count} tiles"), "label")

    def test_new_coast_tile_is_used(self):
        sketch = os.path.join(self.mod, "MAP02.SET")
        for name in "MAP01.SET", "MAP01.STM":
            os.remove(os.path.join(self.mod, name))

        with Window(self.mod) as window:
            window.go("coverage")
            card = window.find(lambda name: name.startswith("OXXXOX ("))
            window.click(card)
            window.find_text("244 Coast")

            window.go("maps")
            window.find_text("No coast tile has the mask XOXOXX")
            window.click(window.find("Tools"))
            window.key("Return")
            window.respond("Make Tiles", "Apply")

            def saved():
                window.action("save")
                return read_tile(sketch, 17, 4) == 244

            window.wait(saved, "the new tile on the map")

    def test_picture_becomes_a_coast_tile_on_an_exported_map(self):
        picture, out = (os.path.join(self.mod, "..", name) for name in ("bay.png", "out"))
        subprocess.run(["convert", "-size", "120x100", "xc:#3060c0", "-fill", "#80a040",
                        "-draw", "rectangle 0,0 120,14", "-draw", "rectangle 0,55 40,85", picture],
                       check=True)
        sketch = os.path.join(self.mod, "MAP02.SET")

        with Window(self.mod) as window:
            window.go("maps/MAP02.SET")
            window.find_text("No coast tile has the mask")
            window.click(window.find_all("Map", "image")[-1], button=3)
            window.key(*["Left"] * 20, *["Up"] * 16, "space")
            window.find_text("247 tiles")

            window.click(window.find("Import Picture"))
            window.key("Return")
            window.choose_file("Import Picture", os.path.abspath(picture))
            window.find_text("Mask: OXXXOX")
            window.key("Return")

            window.find("244 Coast", "label")
            window.key("Return")
            window.click(window.find("Tools"))
            window.key("Return")
            window.respond("Make Tiles", "Apply")

            def saved():
                window.action("save")
                return read_tile(sketch, 17, 4) == 244

            window.wait(saved, "the new tile on the map")

        cli("export", self.mod, "-o", out)
        self.assertEqual(read_tile(os.path.join(out, "MAP02.SET"), 0, 0), 244)
        self.assertTrue(os.path.exists(os.path.join(out, "graphics/tacmap_frozen.bmp")))
