"""The window asks where the command line wants --force or --follow-links."""


from capped import snapshot
from driver import Window, cli, search_windows, starts_with
from writing import names, write


def fill_folder(window, title, path):
    dialog = window.dialog(title)
    window.find(starts_with("Folder in"), "text", dialog).text = str(path)


def export(window, path):
    window.action("export")
    fill_folder(window, "Export", path)
    window.respond("Export", "Export")


def wait_exported(window):
    """Closes the toast, so that the next one cannot be taken for it."""
    window.find_text("Exported ")
    window.press("Dismiss")
    window.wait_gone(starts_with("Exported "))


def save_as(window, path):
    window.action("save-as")
    fill_folder(window, "Save As", path)
    window.respond("Save As", "Save")


def open_mod(window, path, answer):
    window.action("open-path", f"b'{path}'")
    window.respond("Follow Links?", answer)
    window.wait_title(path.name)


def try_exports(window, top):
    other = snapshot(top / "other")
    export(window, top / "other")
    window.respond("Replace Files?", "Cancel")
    assert snapshot(top / "other") == other

    # The command line wrote this one.
    export(window, top / "out")
    wait_exported(window)

    write(top / "out/tech.txt")
    export(window, top / "out")
    window.respond("Replace Files?", "Replace")
    wait_exported(window)
    assert "Pottery" in (top / "out/tech.txt").read_text()


def try_save_as(window, top):
    save_as(window, top / "other")
    window.respond("Replace Files?", "Cancel")
    assert "tech.txt" not in names(top / "other")

    save_as(window, top / "other")
    window.respond("Replace Files?", "Replace")
    window.wait_title("other")
    assert "tech.txt" in names(top / "other")


def try_links(window, top):
    open_mod(window, top / "linked", "Do Not Follow")
    export(window, top / "release")
    window.respond("Follow Links?", "Cancel")
    assert not (top / "release").exists()

    save_as(window, top / "without")
    window.respond("Follow Links?", "Leave Out")
    window.wait_title("without")
    assert not (top / "without/docs").exists()

    open_mod(window, top / "linked", "Do Not Follow")
    export(window, top / "release")
    window.respond("Follow Links?", "Follow")
    wait_exported(window)
    assert {"docs/key", "jsons/Buildings.json"} <= set(names(top / "release"))

    open_mod(window, top / "linked", "Follow")
    save_as(window, top / "with")
    window.wait_title("with ")
    assert "docs/key" in names(top / "with")


def save_map(window, folder, name):
    """A SET comes with an STM, so the window asks for a name and then for a folder."""
    window.click(window.find("Map Menu"))
    window.find("Save Map As…", "menu item")
    window.key("m")
    dialog = window.dialog("Save Map As")
    window.find("File Name", "text", dialog).text = name
    window.respond("Save Map As", "Continue")

    title = "Choose a Folder for the Map’s Files"
    window.dialog(title)
    window.key("ctrl+l")
    window.type(f"{folder}/")
    window.wait(lambda: not search_windows(title) or window.key("alt+o"), "the choice")


def try_maps(window, top):
    window.action("open-path", f"b'{top / 'panzer'}'")
    window.wait_title("panzer")
    window.go("maps")
    write(top / "maps/COAST.STM")
    save_map(window, top / "maps", "coast")
    window.find_text("COAST.STM” exists already")
    window.respond("Replace Files?", "Replace")
    window.wait(lambda: {"COAST.SET", "COAST.STM"} <= set(names(top / "maps")), "the map")
    assert (top / "maps/COAST.STM").read_bytes() == (top / "panzer/MAP01.STM").read_bytes()


def test_questions(top):
    cli("new", "great-nations", top / "mod")
    cli("export", top / "mod", "-o", top / "out")
    for name in ["other", "linked"]:
        cli("new", "unciv", top / name)
    cli("new", "fpge", top / "panzer")
    write(top / "private/key")
    (top / "linked/docs").symlink_to("../private")
    rules = top / "linked/jsons/Buildings.json"
    rules.symlink_to(rules.rename(top / "Buildings.json"))

    with Window(top / "mod") as window:
        try_exports(window, top)
        try_save_as(window, top)
        try_links(window, top)
        try_maps(window, top)
