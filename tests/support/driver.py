"""Drives the real window from outside, by its accessibility tree, the pointer and the keys.

Run it under build-aux/headless. Everything waits for a condition, never for a time.
"""

import itertools
import os
import subprocess
import tempfile
import time

FATAL = os.environ.pop("G_DEBUG", "fatal-warnings")

import pyatspi  # noqa: E402 (it may log a harmless warning, so G_DEBUG has to go first)
from gi.repository import GLib  # noqa: E402

APP_ID = "io.github.rulewright.Rulewright"
SOURCE = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
PROGRAMS = os.environ.get("RW_TEST_PROGRAMS", os.path.join(SOURCE, "_build-test", "src"))
PATIENCE = int(os.environ.get("RW_PATIENCE", "90"))
SKIP = 77


def sample(path):
    """The path of a real sample, or None where the samples are absent."""
    top = os.environ.get("RW_SAMPLES", os.path.join(SOURCE, "..", "shared", "samples"))
    joined = os.path.join(top, path)
    return os.path.realpath(joined) if os.path.exists(joined) else None


def cli(*arguments, check=True):
    """Runs rulewright-cli and returns what it printed."""
    command = [os.path.join(PROGRAMS, "cli", "rulewright-cli"), *arguments]
    return subprocess.run(command, check=check, stdout=subprocess.PIPE, text=True).stdout


def xdotool(*arguments):
    command = ["xdotool", *map(str, arguments)]
    return subprocess.run(command, stdout=subprocess.PIPE, text=True).stdout


def search_windows(title):
    pattern = "^" + "".join(c if c.isascii() and c.isalnum() else ".*" for c in title) + "$"
    return xdotool("search", "--onlyvisible", "--name", pattern)


def walk(node):
    yield node
    for child in node:
        if child is not None:
            yield from walk(child)


def walk_backwards(node):
    yield node
    for index in reversed(range(node.childCount)):
        if node[index] is not None:
            yield from walk_backwards(node[index])


def text_of(node):
    text = node.queryText()
    return text.getText(0, text.characterCount)


class Window:
    """One run of the application. Use it in a `with` statement."""

    def __init__(self, *arguments, environment=None, program=None):
        self.log = tempfile.TemporaryFile("w+")
        # GTK itself leaks, so the sanitizers look for every fault but that.
        variables = dict(os.environ, G_DEBUG=FATAL, ASAN_OPTIONS="detect_leaks=0")
        variables.update(environment or {})
        program = program or os.path.join(PROGRAMS, "app", "rulewright")
        self.process = subprocess.Popen([program, *arguments], env=variables, stderr=self.log)
        self.application = None

    def __enter__(self):
        try:
            self.application = self.wait(self._find_application, "the application")
            self.wait_title("– Rulewright")
            self._aim(self.application[0])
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
        self.log.seek(0)
        print(self.log.read(), end="")
        self.log.close()
        assert failure or status in (None, 0, -9), f"The application ended with {status}"

    def _find_application(self):
        for application in pyatspi.Registry.getDesktop(0):
            if application is not None and application.get_process_id() == self.process.pid:
                return application
        return None

    def wait(self, condition, what):
        """Returns the first true result of `condition`."""
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            try:
                result = condition()
            except (LookupError, NotImplementedError, GLib.Error):
                # The tree changed while it was being walked.
                result = None
            if result:
                return result
            assert self.process.poll() is None, f"The application ended while waiting for {what}"
            time.sleep(0.05)
        raise AssertionError(f"Gave up waiting for {what}")

    def wait_title(self, part):
        self.wait(lambda: part in self.application[0].name, f"“{part}” in the title")

    def _search(self, name, role, within):
        fits = name if callable(name) else name.__eq__
        return (node for node in walk(within or self.application)
                if fits(node.name) and role in (None, node.getRoleName()))

    def find_all(self, name, role=None, within=None):
        """The nodes called `name`, or whose names pass it if it is a function."""
        return list(self._search(name, role, within))

    def find(self, name, role=None, within=None):
        """The first such node. A walk of the whole tree takes seconds, so it stops there."""
        return self.wait(lambda: list(itertools.islice(self._search(name, role, within), 1)),
                         f"{role} “{name}”")[0]

    def find_text(self, part):
        """A label that holds `part`."""
        return self.find(lambda name: part in name, "label")

    def find_toast(self, part):
        """The same in a toast, which comes last in the tree and may go before a walk gets there."""
        self.wait(lambda: any(part in node.name for node in
                              itertools.islice(walk_backwards(self.application[0]), 20)),
                  f"a toast with “{part}”")

    def wait_gone(self, name, role=None):
        self.wait(lambda: not self.find_all(name, role), f"“{name}” to go")

    def _find_windows(self, title):
        """A window that closes meanwhile comes as None."""
        return [top for top in self.application if top is not None and top.name == title]

    def dialog(self, title):
        """Waits for a dialog and gives it the keyboard."""
        node = self.wait(lambda: self._find_windows(title), title)[0]
        self._aim(node)
        return node

    def respond(self, title, label):
        """Presses a button of a dialog, and waits for that to close."""
        dialog = self.dialog(title)
        self.find(lambda name: name.replace("_", "").startswith(label), "push button",
                  dialog).queryAction().doAction(0)
        self.wait_closed(title)

    def wait_closed(self, title):
        """Asks the X server, since GTK 4.8 may abort when asked for a window that has just gone."""
        self.wait(lambda: not search_windows(title), f"{title} to close")
        self.wait(lambda: all(top is None or top.name != title for top in self.application),
                  f"{title} to go")
        self._aim(self.wait(lambda: [self.application[0]], "the window")[0])

    def _aim(self, top):
        """Without a window manager, nothing else gives a window the keyboard."""
        title = top.name
        found = self.wait(lambda: search_windows(title), title)
        xdotool("windowfocus", found.split()[-1])
        return found.split()[-1]

    def press(self, name, within=None):
        """Presses a button through its action, wherever it is scrolled to."""
        self.find(name, "push button", within).queryAction().doAction(0)

    def click(self, node, x=0.5, y=0.5, button=1):
        """Clicks with the pointer, at fractions of the node's box."""
        top = node
        while top.parent.getRoleName() != "application":
            top = top.parent
        component = node.queryComponent()
        self.wait(lambda: component.getExtents(pyatspi.WINDOW_COORDS).width, "a layout")
        box = component.getExtents(pyatspi.WINDOW_COORDS)
        xdotool("mousemove", "--window", self._aim(top), int(box.x + box.width * x),
                int(box.y + box.height * y), "click", button)

    def point(self, node, place, *then):
        """Moves the pointer to pixels of a node in the main window, and goes on with xdotool."""
        box = node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
        xdotool("mousemove", "--window", self._aim(self.application[0]),
                int(box.x + place[0]), int(box.y + place[1]), *then)

    def key(self, *keys):
        xdotool("key", *keys)

    def type(self, text):
        xdotool("type", "--", text)

    def wait_focus(self, name, role="text"):
        """Waits until the entry `name`, or a part of it, has the keyboard."""
        self.wait(lambda: any(part.getState().contains(pyatspi.STATE_FOCUSED)
                              for node in self.find_all(name, role) for part in walk(node)),
                  f"the focus in “{name}”")

    def fill(self, name, text):
        """Types into the entry `name`, which must be in view, and presses Enter."""
        self.click(self.find(name, "text"))
        self.key("ctrl+a")
        self.type(text)
        self.key("Return")

    def pick(self, button, text):
        """Opens a picker by its button, types, and takes the first row."""
        self.press(button)
        self.find("Name to pick", "text").queryEditableText().setTextContents(text)
        self.key("Return")
        self.wait_gone("Name to pick", "text")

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

    def screenshot(self, path):
        subprocess.run(["import", "-window", "root", path], check=True)
