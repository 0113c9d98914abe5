"""A new user's first tasks, from the example to an export."""

import difflib
import os

from driver import Window, cli


def read(folder, name):
    with open(os.path.join(folder, name), encoding="utf-8") as file:
        return file.read().splitlines()


def changed_lines(old, new, name):
    lines = difflib.unified_diff(read(old, name), read(new, name), n=0, lineterm="")
    return [line for line in lines if line[0] in "+-" and line[1:] and line[1] != line[0]]


def add(window, kind, singular, name):
    window.go(kind)
    window.press(f"New {singular}")
    window.wait_entry("Name", f"New {singular}")
    window.wait_focus("Name")
    window.type(name)
    window.key("Return")
    window.find(name, "label")


def edit(window):
    add(window, "building", "Building", "Kiln")
    add(window, "invention", "Invention", "Glazing")
    window.wait_title("•")

    # A misspelt name is marked on its field, and one click mends it.
    window.press("Add to Unlocks")
    window.find("Name to pick", "text").text = "Klin"
    window.find("Use “Klin”", "list item")
    window.key("Down", "Down", "Down", "Return")
    window.find_text("Did you mean “Kiln”?")
    window.press(lambda name: name.endswith("“Kiln”") and "Remove" not in name)
    window.wait_gone(lambda name: "Klin" in name)
    window.go("invention/Pottery")
    window.pick("Add to Unlocks", "glaz")
    window.find("No problems")

    # A chip leads to its target, a rename follows the reference, and both are taken back.
    window.press("Glazing")
    window.press("Kiln")
    window.wait_entry("Name", "Kiln")
    window.fill("Name", "Furnace")
    window.find("Furnace", "label")
    window.key("alt+Left")
    window.find("Furnace", "push button")
    window.key("ctrl+z")
    window.find("Kiln", "push button")

    window.go("terrain/Grassland")
    window.step_up("Food")
    window.wait_entry("Food", "3")


def delete_and_undo(window):
    window.go("building/Kiln")
    window.choose_for_entity("Delete")
    window.find("Glazing · Unlocks", "label", window.dialog("Delete “Kiln”?"))
    window.respond("Delete “Kiln”?", "Delete")
    window.wait_gone("Kiln")
    window.key("ctrl+z")
    window.go("invention/Glazing")
    window.find("Kiln", "push button")


def choose_folder(window, title, path):
    window.dialog(title)
    window.key("ctrl+a")
    window.type(path)
    window.key("Return")


def test_from_the_example_to_an_export(top):
    original, saved, exported = (os.path.join(top, name) for name in ("old", "Mine", "out"))
    cli("new", "great-nations", original)

    with Window(example=True) as window:
        window.wait_title("Dawn of Nations")
        window.find("Known from the start", "label")
        edit(window)
        delete_and_undo(window)

        window.key("ctrl+w")
        window.respond("Save Changes?", "Cancel")
        window.key("ctrl+s")
        choose_folder(window, "Save As", saved)
        window.wait_title("Mine – ")

        tech = changed_lines(original, saved, "tech.txt")
        assert tech[1] == "+" + tech[0][1:] + ", Glazing", tech
        assert [tech[2], tech[4:]] == ["+Glazing", ["+Kiln", "+-"]], tech
        terrain = changed_lines(original, saved, "terrain.txt")
        assert [line[:3] for line in terrain] == ["-2,", "+3,"], terrain
        assert all(line[0] == "+" for line in changed_lines(original, saved, "building.txt"))
        for name in ("unit.txt", "work.txt", "nation.txt"):
            assert read(original, name) == read(saved, name)

        window.action("check")
        window.find("Ready for Release", "label")
        window.press("Export…")
        choose_folder(window, "Export", exported)
        window.find_text("files to “out”")
        window.find("Show Folder")

        window.action("open-path", f"b'{exported}'")
        window.wait_title("out – ")
        window.go("invention/Glazing")
        window.find("Kiln", "push button")

    assert cli("dump", exported) == cli("dump", saved)
