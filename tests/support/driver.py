"""Drives the real window from outside, by its actions, its accessibility tree and the keys.

Run it under build-aux/headless. Find things by role and name, never by their place on the screen
or in the order of Tab stops. Everything waits for a condition, never for a time.
"""

import itertools
import os
import re
import subprocess
import tempfile
import time

import dbus
from accessibility import Application, Node, get_process_id, list_applications
from ping import Pinger
from places import APP, APP_ID, CLI

PATIENCE = int(os.environ.get("RW_PATIENCE", "90"))
MAX_FOCUS_STOPS = 200
# Listing all nodes makes GTK 4.8 create one for a GtkStack that is out of its window. It says this
# when the stack comes back.
HARMLESS = "gtk_at_context_set_accessible_role: assertion '!self->realized' failed"


def cli(*arguments, check=True):
    """Runs rulewright-cli and returns what it printed."""
    return subprocess.run([CLI, *arguments], check=check, stdout=subprocess.PIPE, text=True).stdout


def xdotool(*arguments):
    command = ["xdotool", *map(str, arguments)]
    return subprocess.run(command, stdout=subprocess.PIPE, text=True).stdout


def search_windows(title):
    pattern = "^" + "".join(c if c.isascii() and c.isalnum() else ".*" for c in title) + "$"
    return xdotool("search", "--onlyvisible", "--name", pattern)


def starts_with(start):
    return lambda name: name.startswith(start)


class Window:
    """One run of the application. Use it in a `with` statement, which fails on any warning."""

    def __init__(self, *arguments, environment=None, program=APP, example=False):
        """With `example`, it goes on from the welcome page to Dawn of Nations."""
        self.example = example
        self.log = tempfile.TemporaryFile("w+")
        # GTK itself leaks, so the sanitizers look for every fault but that.
        variables = dict(os.environ, G_DEBUG="gc-friendly", ASAN_OPTIONS="detect_leaks=0")
        variables.update(environment or {})
        self.process = subprocess.Popen([program, *arguments], env=variables, stderr=self.log)
        self.application = None
        self.pinger = None

    def __enter__(self):
        try:
            self.application = Application(self.wait(self._find_application, "the application"))
            self.pinger = self._make_pinger()
            if self.example:
                self.find("New Mod", "label")
                self.action("open-example", "('great-nations', 'dawn')")
            self.wait_title("– Rulewright")
            self.focus_main_window()
        except BaseException:
            self.__exit__(True, None, None)
            raise
        return self

    def __exit__(self, failure, value, traceback):
        status = self.process.poll()
        if failure and status is None and os.environ.get("RW_FAILURE_SHOT"):
            self.screenshot(os.environ["RW_FAILURE_SHOT"])
        self.process.kill()
        self.process.wait()
        if self.pinger is not None:
            self.pinger.close()
        self.log.seek(0)
        log = self.log.read()
        self.log.close()
        print(log, end="")
        warnings = [line for line in log.splitlines()
                    if re.search(r"(WARNING|CRITICAL) \*\*", line) and HARMLESS not in line]
        assert failure or not warnings, warnings
        assert failure or status in (None, 0, -9), f"The application ended with {status}"

    def _find_application(self):
        return next((owner for owner in list_applications()
                     if get_process_id(owner) == self.process.pid), None)

    def _make_pinger(self):
        return Pinger(self.process, self.process.pid)

    # Waiting and finding

    def wait(self, condition, what):
        """Returns the first true result of `condition`."""
        deadline = time.monotonic() + PATIENCE
        for attempt in itertools.count(1):
            try:
                if attempt % 15 == 0 and self.application is not None:
                    self.application.create_all_nodes()
                result = condition()
            except (LookupError, dbus.DBusException):
                # The tree changed while it was being read.
                result = None
            if result:
                return result
            assert self.process.poll() is None, f"The application ended while waiting for {what}"
            assert time.monotonic() < deadline, f"Gave up waiting for {what}"
            time.sleep(min(0.02 * attempt, 0.3))

    @property
    def title(self):
        return self.application.list_windows()[0].name

    def wait_title(self, part):
        self.wait(lambda: part in self.title, f"“{part}” in the title")

    def find_all(self, name, role=None, within=None):
        """The nodes called `name`, or whose names pass it if it is a function."""
        fits = name if callable(name) else name.__eq__
        top = self.wait(self.application.read_tree, "the tree")
        if within is not None:
            top = {node.path: node for node in top.walk()}[within.path]
        return [node for node in top.walk() if role in (None, node.role) and fits(node.name)]

    def find(self, name, role=None, within=None):
        """Waits for such a node, and returns the first."""
        return self.wait(lambda: self.find_all(name, role, within), f"{role} “{name}”")[0]

    def find_text(self, part):
        """A label that holds `part`."""
        return self.wait(lambda: self.find_all(lambda name: part in name, "label"), f"“{part}”")[0]

    def wait_gone(self, name, role=None):
        self.wait(lambda: not self.find_all(name, role), f"“{name}” to go")

    def wait_entry(self, name, text):
        self.wait(lambda: self.find(name, "text").text == text, f"“{text}” in “{name}”")

    # Windows

    def _find_windows(self, title):
        return [top for top in self.application.list_windows() if top.name == title]

    def _focus(self, title):
        """Without a window manager, nothing else gives a window the keyboard. Returns its id."""
        found = self.wait(lambda: search_windows(title), title).split()[-1]
        xdotool("windowfocus", found)
        return found

    def focus_main_window(self):
        return self._focus(self.wait(lambda: self.title, "the window"))

    def dialog(self, title):
        """Waits for a dialog and gives it the keyboard."""
        node = self.wait(lambda: self._find_windows(title), title)[0]
        self._focus(title)
        return node

    def respond(self, title, label):
        """Presses a button of a dialog, and waits for that to close."""
        self.press(lambda name: name.replace("_", "").startswith(label), self.dialog(title))
        self.wait_closed(title)

    def choose_file(self, title, path):
        self.dialog(title)
        self.type(path)
        self.key("Return")
        self.wait_closed(title)

    def wait_closed(self, title):
        """Asks the X server, since GTK 4.8 may abort when asked for a window that has just gone."""
        self.wait(lambda: not search_windows(title), f"{title} to close")
        self.wait(lambda: not self._find_windows(title), f"{title} to go")
        self.focus_main_window()

    # Actions

    def action(self, name, parameter=None):
        """Activates one of the window's actions; `parameter` is in GVariant's text form."""
        subprocess.run(["gdbus", "call", "-e", "-d", APP_ID,
                        "-o", "/" + APP_ID.replace(".", "/") + "/window/1",
                        "-m", "org.gtk.Actions.Activate", name,
                        f"[<{parameter}>]" if parameter else "[]", "{}"],
                       check=True, stdout=subprocess.DEVNULL)

    def go(self, place):
        """Shows "KIND/NAME", a kind or a page."""
        self.action("go", repr(place))

    def press(self, name, within=None):
        """Presses a button through its action, wherever it is scrolled to."""
        self.find(name, "push button", within).activate()

    def choose_for_entity(self, label):
        """Chooses from the menu of the entity whose form shows."""
        self.click(self.find("More Actions"))
        self.find(label, "menu item")
        if not self.was_announced(label, "menu item"):
            self.reach("Down", label, "menu item")
        self.key("Return")
        self.wait_gone(label, "menu item")

    def pick(self, button, text):
        """Opens a picker by its button, types, and takes the first row."""
        self.press(button)
        self.find("Name to pick", "text").text = text
        self.key("Return")
        self.wait_gone("Name to pick", "text")

    # The pointer

    def _send(self, *arguments):
        """Runs xdotool, and waits until the application has handled its events."""
        xdotool(*arguments)
        assert self.pinger.ping(PATIENCE), f"The application did not take {arguments}"

    def _wait_for_layout(self, node):
        """A view that has just changed moves its parts for a frame or two."""
        boxes = []

        def is_at_rest():
            boxes.append(node.box)
            return boxes[-1].width and boxes[-3:] == boxes[-1:] * 3

        self.wait(is_at_rest, "a layout")

    def _scroll_to(self, node, y):
        """Brings the line at the fraction `y` of the node's height into view."""
        for view in node.ancestors():
            bars = [child for child in view.children if child.role == "scroll bar"]
            if not bars:
                continue

            def find_offset():
                box, frame = node.box, view.box
                offset = box.y + box.height * y - (frame.y + frame.height / 2)
                return offset if abs(offset) > frame.height / 2 - 2 else 0

            if offset := find_offset():
                # The upright bar comes last, and its slider has the value.
                bars[-1].children[0].value += offset
                self.wait(lambda: not find_offset(), f"“{node.name}” to come into view")

    def _point(self, node, x, y, *then):
        top = [node, *node.ancestors()][-2]
        title = self.wait(lambda: Node(top.owner, top.path).name, "the window")
        box = node.box
        self._send("mousemove", "--window", self._focus(title), int(box.x + x), int(box.y + y))
        # A tooltip that covered the place has now gone. It would have taken a click.
        if then:
            self._send(*then)

    def click(self, node, x=0.5, y=0.5, button=1):
        """Scrolls to the node and clicks it. In a drawing, give fractions of its box."""
        self._wait_for_layout(node)
        self._scroll_to(node, y)
        box = node.box
        self._point(node, box.width * x, box.height * y, "click", button)

    def point(self, drawing, place, *then):
        """Moves the pointer to pixels of a drawing, and goes on with xdotool."""
        self._point(drawing, *place, *then)

    # The keys

    def key(self, *keys):
        self._send("key", *keys)

    def type(self, text):
        self._send("type", "--", text)

    def wait_focus(self, name, role="text"):
        """Waits until the entry `name`, or a part of it, has the keyboard."""
        self.wait(lambda: any(part.is_focused for node in self.find_all(name, role)
                              for part in node.walk()), f"the focus in “{name}”")

    def was_announced(self, start, role=None):
        """Whether a screen reader would last have announced a control whose name starts so."""
        nodes = [Node(self.application.owner, path)
                 for path in self.application.list_focus_events()[-1:]]
        return any(node.name.startswith(start) and role in (None, node.role) for node in nodes)

    def move_focus(self, key):
        """Presses a key, and waits until that has moved the focus."""
        count = len(self.application.list_focus_events())
        self.key(key)
        self.wait(lambda: len(self.application.list_focus_events()) > count, f"{key} to act")
        # One key may cause several events, and they all come before the answer to this.
        self.application.list_windows()

    def reach(self, key, start, role=None):
        """Presses a key such as Tab until the focus is in a control whose name starts so."""
        for _ in range(MAX_FOCUS_STOPS):
            self.move_focus(key)
            if self.was_announced(start, role):
                return
        raise AssertionError(f"{key} does not lead to “{start}”")

    def type_over(self, name, text):
        """Replaces the text of the entry `name` by typing, and leaves the focus there."""
        self.click(self.find(name, "text"))
        self.wait_focus(name)
        self.key("ctrl+a")
        self.type(text)
        self.wait_entry(name, text)

    def fill(self, name, text):
        """The same, and presses Enter."""
        self.type_over(name, text)
        self.key("Return")

    def step_up(self, name):
        """Raises the number in the entry `name` by one."""
        self.click(self.find(name, "text"))
        self.wait_focus(name)
        self.key("Up")

    def screenshot(self, path):
        subprocess.run(["import", "-window", "root", path], check=True)
