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
    with Window() as window:
        search(window, "granary")
        window.find("Building · building.txt", "label")

        search(window, "copy the entity")
        search(window, "paste entities")
        window.find("Granary 2", "label")

        search(window, "find and replace")
        window.find("Find", "text").text = "granary"
        window.find("Replace with", "text").text = "<b>%s&"
        window.find_text("Granary 2 → <b>%s& 2")
        window.press("Replace All")
        window.go("invention/Pottery")
        window.find("<b>%s&", "push button")
        window.action("undo")
        window.find("Granary", "push button")
