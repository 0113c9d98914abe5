"""The search box, find and replace, and the clipboard."""

from driver import Window


def search(window, text):
    window.action("search")
    dialog = window.dialog("Search")
    window.find("Text to search for", "text", dialog).text = text
    window.find(lambda name: name.lower().startswith(text), "list item", dialog)
    window.wait(lambda: window.find_all(bool, "list item", dialog)[0].name.lower().startswith(text),
                "the first row")
    window.key("Return")
    window.wait_gone("Text to search for")


def test_search_replace_and_clipboard(top):
    with Window(example=True) as window:
        search(window, "granary")
        window.wait_entry("Name", "Granary")

        search(window, "copy what is selected")
        search(window, "paste into the mod")
        window.wait_entry("Name", "Granary 2")

        search(window, "find and replace")
        window.find("Find", "text").text = "granary"
        window.find("Replace with", "text").text = "<b>%s&"
        window.find_text("Granary 2 → <b>%s& 2")
        window.respond("Find and Replace", "Replace All")
        window.go("invention/Pottery")
        window.find("<b>%s&", "push button")
        window.action("undo")
        window.find("Granary", "push button")
