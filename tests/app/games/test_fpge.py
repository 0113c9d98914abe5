# SPDX-License-Identifier: GPL-3.0-or-later
"""Panzer General tiles in the window: the matrix, the coverage and Make Tiles."""

import os
import struct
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
