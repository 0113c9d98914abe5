"""Tasks done with keys alone, and what the window remembers of itself."""

import os
import re

from driver import Window, cli


def press(window, keys, name, role=None):
    """Presses keys, which must lead to a control whose name starts so."""
    window.key(*keys.split())
    window.wait(lambda: window.was_announced(name, role), f"the focus in “{name}”")


def move_between_panes(window):
    window.find("0 Dawn", "list item")
    press(window, "Escape", "Inventions")
    window.reach("Down", "Buildings")
    window.reach("Up", "Inventions")
    window.move_focus("Return")
    window.reach("Down", "Pottery", "list item")

    # A list is one stop, and the way back leads to its selected row.
    window.move_focus("Tab")
    assert not window.was_announced("", "list item")
    press(window, "shift+Tab", "Pottery", "list item")
    window.reach("F6", "Card")
    window.reach("shift+F6", "Science points")
    window.reach("shift+Tab", "Name")

    window.type("Not meant")
    press(window, "Escape", "Pottery", "list item")


def add_and_mend(window):
    press(window, "ctrl+i", "Name")
    window.type("Glazing")
    window.reach("Tab", "Science points")
    window.key("Up")
    window.reach("Tab", "Add to Unlocks")
    press(window, "space", "Name to pick")
    window.type("Granary, Libary, Shrine")
    press(window, "Return", "Add to Unlocks")

    window.find_text("Did you mean “Library”?")
    window.key("alt+Return")
    window.wait_gone(lambda name: "Libary" in name)
    window.reach("shift+Tab", "Shrine")
    press(window, "alt+Up alt+Up Tab", "Granary")
    press(window, "Delete", "Library")
    press(window, "Escape alt+Up", "Glazing", "list item")


def edit_table(window):
    press(window, "Escape", "Inventions")
    window.reach("Down", "Buildings")
    window.key("ctrl+2")
    window.find("Rows")
    press(window, "ctrl+f", "Filter")
    window.type("name=Shrine")
    window.find_text("1 of ")
    press(window, "Escape", "Shrine", "table row")
    press(window, "7", "Cell value")
    window.type("7")
    press(window, "Return", "Shrine", "table row")
    window.reach("Tab", "Change to make")


def check_saved(window, folder):
    window.key("ctrl+s")
    window.wait(lambda: "•" not in window.title, "the save")
    unlocks = cli("get", folder, "invention", "Glazing", "unlocks")
    assert re.findall(r"[A-Z]\w+", unlocks) == ["Shrine", "Library"], unlocks
    assert "Shrine,77" in cli("table", folder, "building", "--columns", "cost")
    assert "Not meant" not in cli("dump", folder)


def test_keys_alone(top):
    mod = os.path.join(top, "keys")
    cli("new", "great-nations", mod)

    with Window(mod) as window:
        move_between_panes(window)
        add_and_mend(window)
        edit_table(window)
        check_saved(window, mod)

        window.key("F9")
        window.wait_gone("Kinds, maps and pages")
        window.key("ctrl+q")
        window.process.wait()

    with Window() as window:
        window.wait_title("keys – ")
        assert not window.find_all("Kinds, maps and pages")
