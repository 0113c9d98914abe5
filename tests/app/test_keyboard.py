"""Tasks done with keys alone, and what the window remembers of itself."""

import os
import re
import tempfile

from driver import GLib, Window, cli, pyatspi


focused = []


def focus_changed(event):
    if event.detail1:
        focused[:] = [event.source]


def focus_is(window, name, role=None):
    """Waits until a screen reader would have announced a control whose name starts so."""
    def holds():
        while GLib.MainContext.default().iteration(False):
            pass
        return any(node.name.startswith(name) and role in (None, node.getRoleName())
                   for node in focused)

    window.wait(holds, f"the focus in “{name}”")


def press(window, keys, name, role=None):
    window.key(*keys.split())
    focus_is(window, name, role)


def move_between_panes(window):
    window.find("0 Dawn", "list item")
    press(window, "Escape Down", "Buildings")
    press(window, "Up Return Down Down", "Pottery", "list item")

    # A list is one stop, and the way back leads to its selected row.
    press(window, "Tab", "Add")
    press(window, "shift+Tab", "Pottery", "list item")
    press(window, "F6 F6", "Map")
    press(window, "Right space shift+F6", "Name")

    window.type("Not meant")
    press(window, "Escape", "Pottery", "list item")


def add_and_mend(window):
    press(window, "ctrl+i", "Name")
    window.type("Glazing")
    press(window, "Tab Up Tab", "Add to Unlocks")
    for name in "Granary", "Libary", "Shrine":
        press(window, "space", "Name to pick")
        window.type(name)
        press(window, "Return", "Add to Unlocks")

    window.find_text("Did you mean “Library”?")
    press(window, "alt+Return shift+Tab", "Shrine")
    press(window, "alt+Up alt+Up Tab", "Granary")
    press(window, "Delete", "Library")
    press(window, "Escape alt+Up", "Glazing", "list item")


def edit_table(window):
    press(window, "Escape Down", "Buildings")
    window.go("table")
    press(window, "ctrl+f", "Filter rows")
    window.type("name=Shrine")
    window.find_text("1 of ")
    press(window, "Escape", "Shrine", "table row")
    press(window, "7", "Cell value")
    window.type("7")
    press(window, "Return", "Shrine", "table row")
    press(window, "Tab Tab", "Change to make")


def check_saved(window, folder):
    window.key("ctrl+s")
    window.wait(lambda: "•" not in window.application[0].name, "the save")
    unlocks = cli("get", folder, "invention", "Glazing", "unlocks")
    assert re.findall(r"[A-Z]\w+", unlocks) == ["Shrine", "Library"], unlocks
    assert "Shrine,77" in cli("table", folder, "building", "--columns", "cost")
    assert "Not meant" not in cli("dump", folder)


pyatspi.Registry.registerEventListener(focus_changed, "object:state-changed:focused")

with tempfile.TemporaryDirectory() as top:
    mod = os.path.join(top, "keys")
    cli("new", "great-nations", mod)

    with Window(mod) as window:
        move_between_panes(window)
        add_and_mend(window)
        edit_table(window)
        check_saved(window, mod)

        window.key("F9")
        window.wait_gone("Kinds")
        window.key("ctrl+q")
        window.process.wait()

    with Window() as window:
        window.wait_title("keys – ")
        assert not window.find_all("Kinds")
