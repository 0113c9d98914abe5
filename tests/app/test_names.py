"""Every control of every form, page and main dialog has a name for screen readers."""

import os
import re
import tempfile

import pyatspi
from driver import Window, cli

EXAMPLES = {"great-nations": "dawn", "unciv": "base", "ctp2": None, "fpge": None, "crossfire": None}
CONTROLS = {"push button", "toggle button", "check box", "radio button", "combo box", "text",
            "entry", "slider", "spin button", "page tab", "list item", "table row", "link",
            "menu item", "check menu item", "radio menu item"}
# What is within these is not announced by itself.
LEAVES = {"label", "text", "scroll bar", "separator", "image"}
LISTS = {"list", "tree table"}
TYPE_NAME = re.compile(r"\b(Gtk|Adw|Rw)[A-Z]")


def is_control(node, role):
    if role in ("image", "table row"):
        return node.getState().contains(pyatspi.STATE_FOCUSABLE)
    return role in CONTROLS


def list_nameless(node, trail=(), most_rows=2):
    """Describes the controls without a name. The rows of a list view are all made alike."""
    role, name = node.getRoleName(), node.name
    if is_control(node, role) and (not name.strip() or TYPE_NAME.search(name)):
        yield f"{role} “{name}” in {' › '.join(trail[-4:])}"
    if role in LEAVES:
        return

    count = node.childCount
    for index in range(min(count, most_rows) if role in LISTS and name or count > 40 else count):
        if role == "page tab list":
            node[index].queryAction().doAction(0)
        yield from list_nameless(node[index], (*trail, name) if name else trail)


def check(window, place, get_node):
    """Parts get their names as they are first drawn, so it looks until all have one."""
    faults = []

    def all_named():
        faults[:] = list_nameless(get_node())
        return not faults

    try:
        window.wait(all_named, "names")
    except AssertionError:
        raise AssertionError(f"In {place}:\n" + "\n".join(faults)) from None


def check_dialog(window, title):
    dialog = window.dialog(title)
    check(window, title, lambda: dialog)
    window.key("Escape")
    window.wait(lambda: window.application.childCount == 1, f"{title} to close")
    window.dialog(window.application[0].name)


def check_forms_and_pages(window):
    kinds, pages = window.find("Kinds", "list"), window.find("Pages", "list")
    form = window.find("RwEntityView")
    stack = form.parent
    while stack.getRoleName() != "panel":
        stack = stack.parent
    stack = stack.parent

    for index, row in enumerate(kinds):
        kinds.querySelection().selectChild(index)
        check(window, row.name, lambda: form)
    check(window, "the window", lambda: window.application[0])

    for index, row in enumerate(pages):
        pages.querySelection().selectChild(index)
        check(window, row.name, lambda: stack[stack.childCount - 1])

    window.action("export")
    check_dialog(window, "Export")


def check_common_dialogs(window):
    for action, title in [("new", "New Mod"), ("save-as", "Save As"), ("search", "Search"),
                          ("check", "Ready for Release"),
                          ("show-help-overlay", "Keyboard Shortcuts")]:
        window.action(action)
        check_dialog(window, title)

    window.go("building/Granary")
    window.press("Delete")
    check_dialog(window, "Delete “Granary”?")

    window.go("invention/Pottery")
    window.press("Add to Unlocks")
    check(window, "a picker", lambda: window.find("Name to pick").parent)
    window.key("Escape")

    window.go("maps")
    window.press("New Blank Map")
    check_dialog(window, "New Map")


with tempfile.TemporaryDirectory() as top:
    for game, example in EXAMPLES.items():
        folder = os.path.join(top, game)
        cli("new", game, folder, *(["--example", example] if example else []))
        with Window(folder) as window:
            check_forms_and_pages(window)
            if game == "great-nations":
                check_common_dialogs(window)
