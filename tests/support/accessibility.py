"""Reads an application's accessibility tree over D-Bus, as a screen reader does, and acts on it.

Asking each node for its name, role and children takes a second for one window. So this asks for
all the nodes that GTK has made so far in one call, and asks single nodes only for what is missing.
"""

import functools
from collections import defaultdict, namedtuple

import dbus
import gi
from dbus.mainloop.glib import DBusGMainLoop

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, GLib  # noqa: E402

ROOT = "/org/a11y/atspi/accessible/root"
TIMEOUT = 120

Box = namedtuple("Box", "x y width height")
Item = namedtuple("Item", "name role n_children")


@functools.cache
def get_bus():
    address = dbus.SessionBus().call_blocking("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus",
                                              "GetAddress", "", [])
    return dbus.bus.BusConnection(address, mainloop=DBusGMainLoop())


@functools.cache
def name_role(number):
    return Atspi.role_get_name(Atspi.Role(number))


def call(owner, path, method, signature="", *arguments):
    """`method` is such as "Action.DoAction"."""
    interface, member = method.split(".")
    prefix = "org.freedesktop.DBus." if interface == "Properties" else "org.a11y.atspi."
    return get_bus().call_blocking(owner, path, prefix + interface, member, signature, arguments,
                                   timeout=TIMEOUT)


def list_applications():
    """The names on the bus of all applications."""
    return [owner for owner, _ in call("org.a11y.atspi.Registry", ROOT, "Accessible.GetChildren")]


def get_process_id(owner):
    return get_bus().call_blocking("org.freedesktop.DBus", "/", "org.freedesktop.DBus",
                                   "GetConnectionUnixProcessID", "s", [owner])


class Node:
    """A widget. `name`, `role`, `parent` and `children` are as they were when the tree was read,
    and everything else is asked anew."""

    def __init__(self, owner, path, item=None, parent=None):
        self.owner, self.path, self.parent, self.children = owner, path, parent, []
        self.name = str(item.name if item else self._get("Accessible.Name"))
        self.role = name_role(item.role if item else self._call("Accessible.GetRole"))

    def _call(self, *arguments):
        return call(self.owner, self.path, *arguments)

    def _get(self, name):
        return self._call("Properties.Get", "ss", *f"org.a11y.atspi.{name}".rsplit(".", 1))

    def _has_state(self, state):
        return bool(self._call("Accessible.GetState")[0] >> state & 1)

    def walk(self):
        yield self
        for child in self.children:
            yield from child.walk()

    def ancestors(self):
        return [self.parent, *self.parent.ancestors()] if self.parent else []

    @property
    def is_focused(self):
        return self._has_state(Atspi.StateType.FOCUSED)

    @property
    def is_sensitive(self):
        return self._has_state(Atspi.StateType.SENSITIVE)

    @property
    def box(self):
        """Its place in its window."""
        return Box(*self._call("Component.GetExtents", "u", int(Atspi.CoordType.WINDOW)))

    @property
    def text(self):
        return str(self._call("Text.GetText", "ii", 0, self._get("Text.CharacterCount")))

    @text.setter
    def text(self, text):
        self._call("EditableText.SetTextContents", "s", text)

    def insert_text(self, offset, text):
        self._call("EditableText.InsertText", "isi", offset, text, len(text.encode()))

    @property
    def value(self):
        return self._get("Value.CurrentValue")

    @value.setter
    def value(self, value):
        self._call("Properties.Set", "ssv", "org.a11y.atspi.Value", "CurrentValue", float(value))

    def activate(self):
        self._call("Action.DoAction", "i", 0)


class Application:
    def __init__(self, owner):
        self.owner = owner
        self._focus_events = []
        get_bus().add_signal_receiver(self._state_changed, "StateChanged",
                                      "org.a11y.atspi.Event.Object", owner, arg0="focused",
                                      path_keyword="path")

    def _state_changed(self, state, is_set, *rest, path):
        if is_set:
            self._focus_events.append(path)

    def list_focus_events(self):
        """The path of each node that a screen reader would have announced, in order."""
        while GLib.MainContext.default().iteration(False):
            pass
        return self._focus_events

    def _ask_children(self, path):
        return [child for _, child in call(self.owner, path, "Accessible.GetChildren")]

    def _ask_items(self):
        """The items by their paths, and for each path the (index, path) of its children."""
        items, children = {}, defaultdict(list)
        for (_, path), _, (_, parent), index, n_children, _, name, role, *_ in call(
                self.owner, "/org/a11y/atspi/cache", "Cache.GetItems"):
            items[path] = Item(name, role, n_children)
            children[parent].append((index, path))
        return items, children

    def list_windows(self):
        """The windows, without their children. The main one comes first."""
        return [Node(self.owner, path) for path in self._ask_children(ROOT)]

    def create_all_nodes(self, path=ROOT):
        """Without this, a hidden widget may pass for one that has just taken its place."""
        for child in self._ask_children(path):
            self.create_all_nodes(child)

    def read_tree(self):
        items, known = self._ask_items()
        children = {}

        def explore(path):
            # A hidden widget is listed too, with the index of the next one that shows.
            listed = sorted(known[path])
            if (path in items and path != ROOT
                    and [index for index, _ in listed] == list(range(items[path].n_children))):
                children[path] = [child for _, child in listed]
            else:
                children[path] = self._ask_children(path)
            for child in children[path]:
                explore(child)

        def build(path, parent):
            node = Node(self.owner, path, items.get(path), parent)
            node.children = [build(child, node) for child in children[path]]
            return node

        explore(ROOT)
        # Asking for children has made GTK create their nodes.
        if children.keys() - items.keys() - {ROOT}:
            items, _ = self._ask_items()
        return build(ROOT, None)
