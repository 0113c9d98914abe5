# SPDX-License-Identifier: GPL-3.0-or-later
"""In the window, maps follow the terrains with no question, and a toast says what else changed."""

import json
import os

from driver import Window, cli


def save(window):
    window.wait_title("•")
    window.action("save")
    window.wait(lambda: "•" not in window.title, "the save")


def count_terrains(path):
    stats = cli("map", "stats", path, "--format", "json")
    return {name: n for name, n in json.loads(stats)["terrains"].items() if n > 0}


def move_desert_before_tundra(path):
    with open(path, encoding="utf-8") as file:
        text = file.read()
    start = text.index("\nDesert\n") + 1
    desert = text[start:text.index("\n\n", start) + 2]
    with open(path, "w", encoding="utf-8") as file:
        file.write(text.replace(desert, "").replace("\nTundra\n", "\n" + desert + "Tundra\n"))


def test_maps_follow_the_terrains(top):
    mod = os.path.join(top, "mod")
    isle = os.path.join(mod, "ISLE.gnm")
    cli("new", "great-nations", mod)
    cli("map", "generate", "-o", isle)
    expected = count_terrains(isle)

    with Window(mod) as window:
        window.go("terrain/Hills")
        window.wait_entry("Name", "Hills")
        window.choose_for_entity("Find in Maps and Files")
        window.find_text("ISLE.gnm: %d cells" % expected["Hills"])
        window.respond(window.application.list_windows()[-1].name, "Close")

        window.go("terrain/Grassland")
        window.wait_entry("Name", "Grassland")
        window.key("alt+Up")
        window.find_text("ISLE.gnm: It is renumbered")
        save(window)
        assert count_terrains(isle) == expected

        move_desert_before_tundra(os.path.join(mod, "terrain.txt"))
        window.find_text("is reloaded. 1 other change.")
        save(window)
        assert count_terrains(isle) == expected

        window.go("terrain/Hills")
        window.wait_entry("Name", "Hills")
        window.choose_for_entity("Delete")
        window.find_text("ISLE.gnm: %d cells" % expected.pop("Hills"))
        window.respond("Delete “Hills”?", "Delete")
        window.find_text("new problems.")
        window.press(lambda name: "Details" in name)
        window.find_text("cells have lost “Hills”")
        window.respond("What Else Changed", "Close")
        save(window)
        assert count_terrains(isle) == expected
