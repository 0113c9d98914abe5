"""The preview follows the rules, and an island goes from the generator to a packed map."""

import json
import os

from driver import Window, cli


def count(mod, name, terrain):
    stats = cli("map", "stats", os.path.join(mod, name), "--rules", mod, "--format", "json")
    return json.loads(stats)["terrains"].get(terrain, 0)


def save(window, condition):
    window.action("save")
    window.wait(condition, "the save")


def answer(window, title, text, button):
    entry = window.find(lambda name: name.endswith("Name"), "text", window.dialog(title))
    entry.text = text
    window.respond(title, button)


def follow_the_rules(window):
    window.go("terrain/Grassland")
    window.find("Land and water", "label")
    window.click(window.find("Map", "image"))
    window.find(lambda name: name.startswith("Tile "), "label")

    # The legend comes from the generated map, so it shows when that is made again.
    legend = window.find("Land and water", "list item").parent
    window.fill("Name", "Lea Grass")
    window.find("Lea Grass", "list item", legend)
    window.action("undo")
    window.find("Grassland", "list item", legend)


def paint_and_pack(window, mod):
    window.go("maps")
    window.press("Generate a Map")
    window.find("Generator")
    keep = window.find("Keep This Map…", "push button")
    window.wait(lambda: keep.is_sensitive, "a map")
    keep.activate()
    answer(window, "Keep This Map", "ISLE", "Add")
    window.click(window.find("Arctic", "label", window.find("Tiles")))
    save(window, lambda: os.path.exists(os.path.join(mod, "ISLE.MAP")))
    before = count(mod, "ISLE.MAP", "Arctic")

    # The top left corner is open sea, and the line runs along it for four tiles.
    window.click(window.find_all("Map", "image")[-1], button=3)
    window.key("l", *["Left"] * 40, *["Up"] * 30, "space", "Right", "Right", "Right", "space")
    window.wait_title("•")
    save(window, lambda: count(mod, "ISLE.MAP", "Arctic") == before + 4)
    window.action("undo")
    save(window, lambda: count(mod, "ISLE.MAP", "Arctic") == before)

    window.press("Pack…")
    answer(window, "Pack Map", "Lonely Isle", "Pack")
    window.respond("Packed “Lonely Isle”", "Close")

    save(window, lambda: os.path.exists(os.path.join(mod, "ISLE.gnm")))

    cli("map", "generate", "--preset", "island", "-o", os.path.join(mod, "LATE.MAP"))
    window.go("maps/LATE.MAP")


def test_preview_painting_and_packing(top):
    mod = os.path.join(top, "mod")
    cli("new", "great-nations", mod)
    with Window(mod) as window:
        follow_the_rules(window)
        paint_and_pack(window, mod)


def test_rectangle_after_choosing_a_tile(top):
    mod = os.path.join(top, "mod")
    cli("new", "great-nations", mod)
    cli("map", "generate", "--rules", mod, "--preset", "island", "-o", os.path.join(mod, "A.MAP"))
    before = count(mod, "A.MAP", "Arctic")

    with Window(mod) as window:
        window.go("maps/A.MAP")
        window.click(window.find("Arctic", "label", window.find("Tiles")))
        window.key("r", *["Left"] * 40, *["Up"] * 30, "space", "Right", "Right", "Down", "space")
        window.wait_title("•")
        save(window, lambda: count(mod, "A.MAP", "Arctic") == before + 6)


def test_first_world_is_kept_by_saving(top):
    mod = os.path.join(top, "mod")
    cli("new", "crossfire", mod, "--empty")

    with Window(mod) as window:
        window.go("maps")
        window.press("Generate a Map")
        window.press("Generate")
        keep = window.find("Keep This Map…", "push button")
        window.wait(lambda: keep.is_sensitive, "a map")
        save(window, lambda: list(top.rglob("world_109_109")))
