"""Names that look like markup show as typed. GTK would warn about them, which ends the window."""

import os
import tempfile
from pathlib import Path

from driver import Window, cli, text_of

NAME = "<b>%s&_x"


def shoot(window, name):
    if os.environ.get("RW_SHOTS"):
        window.screenshot(os.path.join(os.environ["RW_SHOTS"], name + ".png"))


def expect(window, place, *parts):
    window.go(place)
    for part in parts:
        window.find(lambda name: part in name)
    shoot(window, place.split("/")[0])


def walk_backwards(node):
    yield node
    for index in reversed(range(node.childCount)):
        yield from walk_backwards(node[index])


def make_mod(top):
    mod = os.path.join(top, NAME + " mod")
    cli("new", "great-nations", mod)
    cli("rename", mod, "invention", "Pottery", NAME)
    cli("rename", mod, "terrain", "Grassland", NAME + " land")
    cli("set", mod, "invention", NAME, "obsoletes", NAME + "!")
    cli("map", "generate", "--preset", "island", "-o", os.path.join(mod, NAME + " isle.MAP"))
    quoted = NAME.replace("&", "&amp;").replace("<", "&lt;")
    Path(mod, "rulewright.xml").write_text(
        f'<rulewright><silence code="stranded" name="{quoted} one" reason="{quoted} why"/>'
        f'<recipe name="{quoted} recipe" generator="world"/></rulewright>')
    return mod


def see_pages(window):
    window.wait_title(NAME + " mod")
    expect(window, f"invention/{NAME}", f"“{NAME}!”")
    window.wait(lambda: len(window.find_all(NAME, "label")) >= 2, "the row and the form's title")
    expect(window, "tree", "Total cost")
    window.go("table")
    window.find(NAME + "!", "label", window.find("Rows"))
    window.go(f"terrain/{NAME} land")
    window.find(NAME + " land", "list item", window.find("Land and water", "list item").parent)
    expect(window, "maps", NAME + " isle")
    window.find(NAME + " land", "list item", window.find("Brushes"))
    expect(window, "settings", NAME + " why")


def see_search_and_dialogs(window):
    window.go(f"invention/{NAME}")
    window.wait(lambda: text_of(window.find("Name", "text")) == NAME, "the form")

    # A toast may be gone before a busy machine has found it.
    def refusal_shows():
        window.fill("Name", NAME + ";")
        return next((text_of(node) for node in walk_backwards(window.application)
                     if node.getRoleName() == "label" and "cannot be written" in node.name), None)

    assert f"“{NAME};”" in window.wait(refusal_shows, "a toast")
    shoot(window, "toast")

    window.press("Delete")
    title = f"Delete “{NAME}”?"
    window.find(title, "label", window.dialog(title))
    shoot(window, "dialog")
    window.respond(title, "Cancel")

    window.action("search")
    dialog = window.dialog("Search")
    window.find("Text to search for", "text", dialog).queryEditableText().setTextContents(NAME)
    window.find(NAME + " land", "label", dialog)
    shoot(window, "search")
    window.key("Return")
    window.wait_gone("Text to search for")


with tempfile.TemporaryDirectory() as folder:
    with Window(make_mod(folder)) as shown:
        see_pages(shown)
        see_search_and_dialogs(shown)
