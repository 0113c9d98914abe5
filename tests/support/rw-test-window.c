/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rw-test-window.h"
#include "app/shell/rw-application.h"
#include "app/shell/rw-window-private.h"
#include "rw-test.h"
#include <locale.h>

/* Styles let some widgets stand out of their boxes by so many pixels. */
#define MAX_OVERHANG 4

/* GTK 4.8 gives these warnings by itself, and carries on unharmed: when a popover takes the pointer
 * between a press and its release, and when the wheel turns in the frame in which a list is
 * emptied. */
static gboolean
is_harmless (const char *message)
{
  return g_str_has_prefix (message, "Broken accounting of active state")
         || g_str_has_suffix (message, "failed to scroll to given position. Ignoring...");
}

static GLogWriterOutput
write_log (GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer data)
{
  for (gsize i = 0; i < n_fields; i++)
    if (g_str_equal (fields[i].key, "MESSAGE") && is_harmless (fields[i].value))
      return G_LOG_WRITER_HANDLED;

  if ((level & G_LOG_LEVEL_MASK) <= G_LOG_LEVEL_WARNING && g_getenv ("RW_FAILURE_SHOT") != NULL)
    g_spawn_command_line_sync ("sh -c 'import -window root \"$RW_FAILURE_SHOT\"'", NULL, NULL, NULL,
                               NULL);
  return g_log_writer_default (level, fields, n_fields, data);
}

GTimeSpan
rw_test_get_patience (void)
{
  const char *seconds = g_getenv ("RW_PATIENCE");

  return seconds != NULL ? g_ascii_strtoll (seconds, NULL, 10) * G_TIME_SPAN_SECOND
                         : G_TIME_SPAN_MINUTE;
}

void
rw_test_start_application (void)
{
  setlocale (LC_ALL, "");
  g_set_prgname ("rulewright");
  g_setenv ("GTK_A11Y", "test", TRUE);
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  g_log_set_always_fatal (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
  g_log_set_writer_func (write_log, NULL, NULL);
  rw_input_init ();

  GApplication *application = G_APPLICATION (rw_application_new ());
  g_assert_true (g_application_register (application, NULL, NULL));

  /* The window cannot rest while a cursor blinks, which is otherwise for ten seconds. */
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE,
                "gtk-cursor-blink-timeout", 1, NULL);
}

RwWindow *
rw_test_show_mod (RwMod *mod)
{
  RwWindow *window = rw_window_new (GTK_APPLICATION (g_application_get_default ()));
  GdkRectangle area;

  gtk_window_set_default_size (GTK_WINDOW (window), 1280, 720);
  rw_window_show_mod (window, mod);
  gtk_window_present (GTK_WINDOW (window));
  rw_test_wait_until (rw_input_locate (GTK_WIDGET (window), &area));
  rw_input_wait (50);
  return window;
}

RwWindow *
rw_test_show_example (const char *game, const char *example)
{
  g_autofree char *folder = rw_test_make_folder ("mod");

  g_assert_cmpint (rw_test_run (NULL, NULL, NULL, "new", game, folder,
                                example != NULL ? "--example" : NULL, example, NULL),
                   ==, 0);

  g_autoptr (RwMod) mod = rw_test_open (folder);
  return rw_test_show_mod (mod);
}

void
rw_test_go (RwWindow *window, const char *place)
{
  g_action_group_activate_action (G_ACTION_GROUP (window), "go", g_variant_new_string (place));
  rw_input_wait (100);
}

static void
count_cb (int *count)
{
  (*count)++;
}

/* Lists make their rows as they are laid out, so the second frame is the first whole one. */
void
rw_test_draw (gpointer window)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (window);
  int n_frames = 0;
  gulong handler =
      g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (count_cb), &n_frames);

  while (n_frames < 2)
    {
      gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
      g_main_context_iteration (NULL, TRUE);
    }
  g_signal_handler_disconnect (clock, handler);
}

static gboolean
has_name (GtkWidget *widget, const char *name)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE (widget);

  if (!gtk_test_accessible_has_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL))
    return FALSE;

  g_autofree char *difference =
      gtk_test_accessible_check_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, name);
  return difference == NULL;
}

gpointer
rw_test_find_widget (gpointer top, GType type, const char *name)
{
  gpointer found = NULL;

  if (!gtk_widget_get_mapped (top))
    return NULL;
  if (G_TYPE_CHECK_INSTANCE_TYPE (top, type) && (name == NULL || has_name (top, name)))
    return top;
  for (GtkWidget *child = gtk_widget_get_first_child (top); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = rw_test_find_widget (child, type, name);
  return found;
}

gpointer
rw_test_wait_for_widget (gpointer top, GType type, const char *name)
{
  GtkWidget *widget;
  GdkRectangle area;

  g_test_message ("Waiting for %s “%s”", g_type_name (type), name != NULL ? name : "");
  rw_test_wait_until ((widget = rw_test_find_widget (top, type, name)) != NULL
                      && rw_input_locate (widget, &area));
  return widget;
}

GtkWindow *
rw_test_wait_for_dialog (const char *title)
{
  GtkWindow *window;
  GdkRectangle area;

  rw_test_wait_until ((window = rw_input_get_window ()) != NULL
                      && g_strcmp0 (gtk_window_get_title (window), title) == 0
                      && rw_input_locate (GTK_WIDGET (window), &area));
  return window;
}

void
rw_test_respond (const char *title, const char *id)
{
  g_autoptr (GtkWindow) dialog = g_object_ref (rw_test_wait_for_dialog (title));

  gtk_widget_set_visible (GTK_WIDGET (dialog), FALSE);
  adw_message_dialog_response (ADW_MESSAGE_DIALOG (dialog), id);
  gtk_window_destroy (dialog);
}

void
rw_test_type_into (RwWindow *window, const char *name, const char *text)
{
  gtk_widget_grab_focus (rw_test_wait_for_widget (window, GTK_TYPE_ENTRY, name));
  rw_input_press ("<Control>a", 1);
  rw_input_type (text);
}

/* How far @child reaches below its parent. */
static float
measure_overhang (GtkWidget *child)
{
  GtkWidget *parent = gtk_widget_get_parent (child);
  graphene_rect_t inner, outer;

  if (!gtk_widget_compute_bounds (child, parent, &inner)
      || !gtk_widget_compute_bounds (parent, parent, &outer))
    return 0;
  return inner.origin.y + inner.size.height - (outer.origin.y + outer.size.height);
}

void
rw_test_assert_laid_out (gpointer top)
{
  for (GtkWidget *child = gtk_widget_get_first_child (top); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      if (!gtk_widget_get_mapped (child))
        continue;
      if (GTK_IS_BOX_LAYOUT (gtk_widget_get_layout_manager (top)) && !GTK_IS_NATIVE (child)
          && measure_overhang (child) > MAX_OVERHANG)
        g_error ("A %s reaches %g pixels below its %s", G_OBJECT_TYPE_NAME (child),
                 measure_overhang (child), G_OBJECT_TYPE_NAME (top));
      rw_test_assert_laid_out (child);
    }
}
