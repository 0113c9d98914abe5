"""Waits until an application has handled the keys and clicks that were sent to it.

Actions and the accessibility tree go over D-Bus, and could otherwise overtake those. GTK answers
the window manager's ping only after all the events that came before it.
"""

import itertools
import select

from Xlib import X, display, error
from Xlib.protocol.event import ClientMessage


class Pinger:
    def __init__(self, process, pid):
        """`pid` is the number that the application gives its windows, or None to take any."""
        self.process = process
        self.pid = pid
        self.display = display.Display()
        self.root = self.display.screen().root
        self.root.change_attributes(event_mask=X.SubstructureNotifyMask)
        self.serials = itertools.count(1)
        self.leader = next(filter(self._is_leader, self.root.query_tree().children))

    def _read(self, window, name):
        value = window.get_full_property(self.display.get_atom(name), X.AnyPropertyType)
        return value.value[0] if value else None

    def _is_leader(self, window):
        """That hidden window lasts as long as the application."""
        try:
            return (self._read(window, "WM_CLIENT_LEADER") == window.id
                    and self.pid in (None, self._read(window, "_NET_WM_PID")))
        except error.BadWindow:
            return False

    def ping(self, seconds):
        """Returns whether the application answered in that time, or ended."""
        data = [self.display.get_atom("_NET_WM_PING"), next(self.serials), self.leader.id, 0, 0]
        message = ClientMessage(window=self.leader, data=(32, data),
                                client_type=self.display.get_atom("WM_PROTOCOLS"))
        self.leader.send_event(message, onerror=error.CatchError())
        self.display.flush()
        for _ in range(seconds * 10):
            while self.display.pending_events():
                event = self.display.next_event()
                if event.type == X.ClientMessage and list(event.data[1]) == data:
                    return True
            if self.process.poll() is not None:
                return True
            select.select([self.display], [], [], 0.1)
        return False

    def close(self):
        self.display.close()
