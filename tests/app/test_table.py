"""Raises the costs of one era's units by 20 %, sees that in the plot, and undoes it."""

import csv
import os

from driver import PATIENCE, Window, cli


def costs(folder, query=""):
    text = cli("table", folder, "Units", "--filter", query, "--columns", "cost")
    return {name: int(cost) for name, cost in list(csv.reader(text.splitlines()))[1:] if cost}


def save_and_expect(window, folder, expected):
    window.wait_title("•")
    window.action("save")
    window.wait(lambda: costs(folder) == expected, "the costs to be saved")


def filter_rows(window, text):
    window.key("ctrl+f")
    window.wait_focus("Filter", "entry")
    window.key("ctrl+a", "BackSpace")
    window.type(text)
    window.key("Return")


def raise_costs(window, folder, before, chosen):
    window.go("Units/Tracker")
    window.go("table")
    filter_rows(window, "era:medieval")
    window.find_text(f"{len(chosen)} of ")
    window.fill("Change to make", "*1.2")
    raised = {name: round(cost * 1.2) for name, cost in chosen.items()}
    save_and_expect(window, folder, before | raised)


def see_plot(window, after):
    window.click(window.find("Plot"))
    window.find_text("points; click one")

    # The keys reach the plot, whose arrows visit each point.
    window.click(window.find("Change to make", "text"))
    window.wait_focus("Change to make")
    window.reach("shift+Tab", "Scatter plot")
    window.key("Left")
    name, figures = window.find_text(": Cost ").name.split(": Cost ")
    assert int(figures.split(",")[0]) == after[name]


def edit_and_paste(window, folder, before):
    filter_rows(window, "name=Tracker")
    window.find_text("1 of ")
    window.click(window.find("25", None, window.find("Rows")))
    window.key("ctrl+c", "F2")
    window.find("Cell value", "text").text = "27"
    window.key("Return")
    save_and_expect(window, folder, before | {"Tracker": 27})

    filter_rows(window, "")
    window.wait_gone(lambda name: name.startswith("1 of "), "label")
    window.click(window.find("27", None, window.find("Rows")))
    window.key("ctrl+v")
    window.find_text("Tracker, Cost: 27 → 25")
    window.respond("Apply These Changes?", "Apply")
    save_and_expect(window, folder, before)


def test_bulk_edit_plot_and_paste(top):
    folder = os.path.join(top, "mod")
    cli("new", "unciv", folder, "--example", "base")
    cli("rename", folder, "Eras", "Forge era", "Medieval era")
    before, chosen = costs(folder), costs(folder, "era:medieval")
    assert 1 < len(chosen) < len(before)

    with Window(folder) as window:
        raise_costs(window, folder, before, chosen)
        see_plot(window, costs(folder))
        window.action("undo")
        save_and_expect(window, folder, before)
        edit_and_paste(window, folder, before)
        window.key("ctrl+w")
        assert window.process.wait(PATIENCE) == 0
