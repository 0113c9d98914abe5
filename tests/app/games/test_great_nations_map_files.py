# SPDX-License-Identifier: GPL-3.0-or-later
"""A picture's colours are matched to terrains, and maps follow the terrains' order."""

import json
import os
import struct
import zlib

from driver import Window, cli


def write_true_colour_png(path, rows):
    def chunk(kind, body):
        checksum = struct.pack(">I", zlib.crc32(kind + body))
        return struct.pack(">I", len(body)) + kind + body + checksum

    header = struct.pack(">IIBBBBB", len(rows[0]), len(rows), 8, 2, 0, 0, 0)
    pixels = b"".join(b"\0" + bytes.fromhex("".join(row)) for row in rows)
    with open(path, "wb") as file:
        file.write(b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header)
                   + chunk(b"IDAT", zlib.compress(pixels)) + chunk(b"IEND", b""))


def save(window):
    window.wait_title("•")
    window.action("save")
    window.wait(lambda: "•" not in window.title, "the save")


def count_terrains(mod):
    stats = cli("map", "stats", os.path.join(mod, "ISLE.MAP"), "--rules", mod, "--format", "json")
    return {name: n for name, n in json.loads(stats)["terrains"].items() if n > 0}


def test_colours_are_matched(top):
    mod = os.path.join(top, "mod")
    expected = {"Grassland": 4, "Desert": 2}
    cli("new", "great-nations", mod)
    write_true_colour_png(os.path.join(mod, "ISLE.MAP"), [["90c060", "90c060", "eed8a0"]] * 2)

    with Window(mod) as window:
        window.go("maps")
        window.find_text("stand for no terrain")
        window.press("Match Colours…")
        window.respond("Match Colours", "Apply")
        save(window)
        assert count_terrains(mod) == expected

        window.go("terrain/Grassland")
        window.find_text("Grassland")
        window.key("alt+Up")
        save(window)
        assert count_terrains(mod) == expected


def test_click_in_the_tile_picture(top):
    mod = os.path.join(top, "mod")
    cli("new", "great-nations", mod)
    write_true_colour_png(os.path.join(mod, "tiles.png"), [["90c060"] * 80] * 48)

    with Window(mod) as window:
        window.go("building/Granary")
        window.click(window.find("Choose in the Tile Picture"))
        window.press("Load Tile Picture…")
        window.choose_file("Load Tile Picture", os.path.join(mod, "tiles.png"))
        window.find_text("Click a tile")
        # A popover's parts do not know their place in the window. This one opens below its button.
        window.click(window.find("Choose in the Tile Picture"), y=4.6)
        window.wait_entry("Picture X", "2")
        window.wait_entry("Picture Y", "1")
