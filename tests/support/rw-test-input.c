/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rw-test-input.h"
#include <X11/XKBlib.h>
#include <X11/Xatom.h>
#include <X11/extensions/XTest.h>
#include <gdk/x11/gdkx.h>

#define KEY_REPEAT_MS 30
#define REST_MS 500
#define PATIENCE_SECONDS 60

/* A connection apart from GTK's, as a user's devices would be. */
static Display *display;

/* Gives each of the letters a key that the layout does not use. */
static void
add_letters (void)
{
  const char *letter = RW_INPUT_LETTERS;
  int first, last;

  XDisplayKeycodes (display, &first, &last);
  for (int code = last; code > first && *letter != '\0'; code--)
    if (XkbKeycodeToKeysym (display, code, 0, 0) == NoSymbol)
      {
        KeySym symbol = gdk_unicode_to_keyval (g_utf8_get_char (letter));

        if (XKeysymToKeycode (display, symbol) == 0)
          XChangeKeyboardMapping (display, code, 2, (KeySym[]){ symbol, symbol }, 1);
        letter = g_utf8_next_char (letter);
      }
}

static void
set_property (Window window, const char *name, Atom type, unsigned long value)
{
  XChangeProperty (display, window, XInternAtom (display, name, False), type, 32, PropModeReplace,
                   (unsigned char *) &value, 1);
}

/* Without a window manager, GTK would move a window that is dragged by itself, even off the screen.
 * This claims that one does it, so windows stay where they are. */
static void
pin_windows (void)
{
  Window root = DefaultRootWindow (display);
  Window manager = XCreateSimpleWindow (display, root, 0, 0, 1, 1, 0, 0, 0);

  set_property (manager, "_NET_SUPPORTING_WM_CHECK", XA_WINDOW, manager);
  set_property (root, "_NET_SUPPORTING_WM_CHECK", XA_WINDOW, manager);
  set_property (root, "_NET_SUPPORTED", XA_ATOM,
                XInternAtom (display, "_NET_WM_MOVERESIZE", False));
  XSync (display, False);
}

void
rw_input_init (void)
{
  if (g_getenv ("RW_HEADLESS") == NULL)
    g_error ("This test moves the pointer and types. Run it under build-aux/headless.");

  display = XOpenDisplay (NULL);
  g_assert_nonnull (display);
  add_letters ();
  XAutoRepeatOff (display);

  /* Only a new connection sees the new keys. */
  XCloseDisplay (display);
  display = XOpenDisplay (NULL);
  g_assert_nonnull (display);
  pin_windows ();
}

static gboolean
set_flag_cb (gpointer flag)
{
  *(gboolean *) flag = TRUE;
  return G_SOURCE_REMOVE;
}

static void
run_until_due (guint milliseconds, int priority)
{
  gboolean due = FALSE;

  g_timeout_add_full (priority, milliseconds, set_flag_cb, &due, NULL);
  while (!due)
    g_main_context_iteration (NULL, TRUE);
}

static void
deliver (void)
{
  XSync (display, False);
  gdk_display_sync (gdk_display_get_default ());
  run_until_due (0, GDK_PRIORITY_EVENTS + 1);
}

void
rw_input_wait (guint milliseconds)
{
  deliver ();
  run_until_due (milliseconds, GDK_PRIORITY_EVENTS + 1);

  /* On a slow machine, an animation always has another frame due. */
  gint64 deadline = g_get_monotonic_time () + 20 * G_TIME_SPAN_MILLISECOND;
  while (g_main_context_iteration (NULL, FALSE) && g_get_monotonic_time () < deadline)
    ;
}

gboolean
rw_input_wait_for_rest (void)
{
  gint64 last_work = g_get_monotonic_time ();
  gint64 deadline = last_work + PATIENCE_SECONDS * G_TIME_SPAN_SECOND;

  deliver ();
  while (g_get_monotonic_time () < last_work + REST_MS * G_TIME_SPAN_MILLISECOND)
    {
      if (g_main_context_iteration (NULL, FALSE))
        last_work = g_get_monotonic_time ();
      else
        g_usleep (5 * G_TIME_SPAN_MILLISECOND);
      if (last_work > deadline)
        return FALSE;
    }
  return TRUE;
}

GtkWindow *
rw_input_get_window (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = g_list_model_get_n_items (windows); i-- > 0;)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      if (gtk_widget_get_mapped (GTK_WIDGET (window)))
        return window;
    }
  return NULL;
}

/* None, unless the X server shows it. */
static Window
find_x_window (GtkNative *native)
{
  GdkSurface *surface = native != NULL ? gtk_native_get_surface (native) : NULL;
  XWindowAttributes attributes;

  if (surface == NULL)
    return None;

  gdk_display_sync (gdk_surface_get_display (surface));
  XGetWindowAttributes (display, gdk_x11_surface_get_xid (surface), &attributes);
  return attributes.map_state == IsViewable ? gdk_x11_surface_get_xid (surface) : None;
}

gboolean
rw_input_locate (GtkWidget *widget, GdkRectangle *area)
{
  GtkNative *native = gtk_widget_get_native (widget);
  Window window = find_x_window (native), child;
  graphene_rect_t bounds;
  double x, y;

  if (window == None || !gtk_widget_compute_bounds (widget, GTK_WIDGET (native), &bounds))
    return FALSE;

  gtk_native_get_surface_transform (native, &x, &y);
  XTranslateCoordinates (display, window, DefaultRootWindow (display), (int) (x + bounds.origin.x),
                         (int) (y + bounds.origin.y), &area->x, &area->y, &child);
  area->width = (int) bounds.size.width;
  area->height = (int) bounds.size.height;
  return area->width > 0 && area->height > 0;
}

/* There is no window manager to do this. */
static void
focus_window (void)
{
  Window wanted = find_x_window (GTK_NATIVE (rw_input_get_window ())), focused;
  int revert;

  XGetInputFocus (display, &focused, &revert);
  if (wanted != None && wanted != focused)
    {
      XSetInputFocus (display, wanted, RevertToNone, CurrentTime);
      deliver ();
    }
}

static gboolean
is_choosing_file (void)
{
  return GTK_IS_FILE_CHOOSER (rw_input_get_window ());
}

void
rw_input_move (int x, int y)
{
  XTestFakeMotionEvent (display, -1, x, y, 0);
  deliver ();
}

void
rw_input_button (guint button, gboolean down)
{
  focus_window ();
  if (!down || !is_choosing_file ())
    XTestFakeButtonEvent (display, button, down, 0);
  deliver ();
}

static void
send_key (guint key, gboolean down)
{
  KeyCode code = XKeysymToKeycode (display, key);

  if (code == 0)
    g_error ("The keyboard has no key “%s”", gdk_keyval_name (key));
  XTestFakeKeyEvent (display, code, down, 0);
}

void
rw_input_click_and_hold (void)
{
  XTestFakeButtonEvent (display, 1, TRUE, 0);
  XTestFakeButtonEvent (display, 1, FALSE, 0);
  XTestFakeRelativeMotionEvent (display, 1, 0, 0);
  XTestFakeButtonEvent (display, 1, TRUE, 0);
  deliver ();
}

void
rw_input_press_and_slip (const char *name)
{
  focus_window ();
  send_key (gdk_keyval_from_name (name), TRUE);
  XTestFakeRelativeMotionEvent (display, 1, 0, 0);
  send_key (gdk_keyval_from_name (name), FALSE);
  deliver ();
}

void
rw_input_key (const char *name, gboolean down)
{
  focus_window ();
  send_key (gdk_keyval_from_name (name), down);
  deliver ();
}

static void
send_modifiers (GdkModifierType modifiers, gboolean down)
{
  if (modifiers & GDK_CONTROL_MASK)
    send_key (GDK_KEY_Control_L, down);
  if (modifiers & GDK_SHIFT_MASK)
    send_key (GDK_KEY_Shift_L, down);
  if (modifiers & GDK_ALT_MASK)
    send_key (GDK_KEY_Alt_L, down);
}

static void
press_key (guint key, GdkModifierType modifiers, guint count)
{
  if (XkbKeycodeToKeysym (display, XKeysymToKeycode (display, key), 0, 0) != key)
    modifiers |= GDK_SHIFT_MASK;

  focus_window ();
  send_modifiers (modifiers, TRUE);
  for (guint i = 0; i < count; i++)
    {
      if (i > 0)
        rw_input_wait (KEY_REPEAT_MS);
      if (is_choosing_file ())
        break;
      send_key (key, TRUE);
      send_key (key, FALSE);
    }
  send_modifiers (modifiers, FALSE);
  deliver ();
}

void
rw_input_press (const char *accelerator, guint count)
{
  GdkModifierType modifiers;
  guint key;

  if (!gtk_accelerator_parse (accelerator, &key, &modifiers))
    g_error ("“%s” is no key", accelerator);
  press_key (key, modifiers, count);
}

void
rw_input_type (const char *text)
{
  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      /* The first key for “<” lies beside Shift, where not every keyboard has one. */
      if (*text == '<')
        press_key (GDK_KEY_comma, GDK_SHIFT_MASK, 1);
      else
        press_key (gdk_unicode_to_keyval (g_utf8_get_char (text)), 0, 1);
    }
}

void
rw_input_point_at (gpointer widget)
{
  GdkRectangle area = { 0 };

  g_assert_true (rw_input_locate (widget, &area));
  rw_input_move (area.x + area.width / 2, area.y + area.height / 2);
  rw_input_wait (40);
}

void
rw_input_click (gpointer widget)
{
  rw_input_point_at (widget);
  rw_input_button (GDK_BUTTON_PRIMARY, TRUE);
  rw_input_wait (40);
  rw_input_button (GDK_BUTTON_PRIMARY, FALSE);
  rw_input_wait (40);
}
