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
