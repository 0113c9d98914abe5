"""Names that look like markup show as typed. GTK would warn about them, which fails the test."""

import os
from pathlib import Path

from driver import Window, cli

NAME = "<b>%s&_x"


def shoot(window, name):
    if os.environ.get("RW_SHOTS"):
        window.screenshot(os.path.join(os.environ["RW_SHOTS"], name + ".png"))


def expect(window, place, *parts):
    window.go(place)
    for part in parts:
        window.find(lambda name: part in name)
    shoot(window, place.split("/")[0])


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
    window.find(NAME, "list item")
    window.find(NAME, "label")
    expect(window, "tree", "total cost")
    window.go("table")
    window.find(NAME + "!", None, window.find("Rows"))
    window.go("form")
    window.go(f"terrain/{NAME} land")
    window.find(NAME + " land", "list item", window.find("Land and water", "list item").parent)
    expect(window, "maps", NAME + " isle")
    window.find(NAME + " land", "label", window.find("Tiles"))
    expect(window, "settings", NAME + " why")


def see_search_and_dialogs(window):
    window.go(f"invention/{NAME}")
    window.wait_entry("Name", NAME)

    # A toast may be gone before a busy machine has found it.
    def refusal_shows():
        window.fill("Name", NAME + ";")
        return [node.text for node in
                window.find_all(lambda name: "cannot be written" in name, "label")]

    assert f"“{NAME};”" in window.wait(refusal_shows, "a toast")[-1]
    shoot(window, "toast")

    window.choose_for_entity("Delete")
    title = f"Delete “{NAME}”?"
    window.find(title, "label", window.dialog(title))
    shoot(window, "dialog")
    window.respond(title, "Cancel")

    window.action("search")
    dialog = window.dialog("Search")
    window.find("Text to search for", "text", dialog).text = NAME
    window.find(NAME + " land", "label", dialog)
    shoot(window, "search")
    window.key("Return")
    window.wait_gone("Text to search for")


def test_names_show_as_typed(top):
    with Window(make_mod(top)) as window:
        see_pages(window)
        see_search_and_dialogs(window)
