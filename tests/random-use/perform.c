/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rw-test-input.h"
#include "steps.h"

static gboolean
is_at_home (const char *path)
{
  g_autoptr (GFile) home = g_file_new_for_path (g_get_home_dir ());
  g_autoptr (GFile) file = g_file_resolve_relative_path (home, path);

  return g_file_has_prefix (file, home);
}

/* Random typing can turn the path in a dialog into that of any folder on the machine, which Save or
 * Export would then write to. */
static void
keep_paths_at_home (GtkWidget *widget)
{
  if (GTK_IS_TEXT (widget))
    {
      g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (widget))));
      g_autofree char *instead = g_build_filename (g_get_home_dir (), "elsewhere", NULL);

      if ((strchr (text, '/') != NULL || *text == '.') && !is_at_home (text))
        gtk_editable_set_text (GTK_EDITABLE (widget), instead);
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    keep_paths_at_home (child);
}

static void
choose (GtkWindow *window, const char *path)
{
  if (!GTK_IS_FILE_CHOOSER (window))
    return;

  g_autoptr (GtkWindow) dialog = g_object_ref (window);
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (dialog);
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_home_dir (), path, NULL);
  gboolean chosen = FALSE;

  /* The chooser reads the folder in the background. */
  if (path != NULL)
    gtk_file_chooser_set_file (chooser, file, NULL);
  for (int i = 0; i < 40 && path != NULL && !chosen; i++)
    {
      rw_input_wait (50);

      g_autoptr (GFile) selected = gtk_file_chooser_get_file (chooser);
      chosen = selected != NULL && g_file_equal (selected, file);
    }
  gtk_dialog_response (GTK_DIALOG (chooser), chosen ? GTK_RESPONSE_ACCEPT : GTK_RESPONSE_CANCEL);
}

static int
to_number (const char *word)
{
  g_assert_nonnull (word);
  return (int) g_ascii_strtoll (word, NULL, 10);
}

static void
perform_step (const char *step)
{
  g_auto (GStrv) words = g_strsplit (step, " ", 3);
  g_autofree char *text = g_uri_unescape_string (words[1], NULL);
  GtkWindow *window = rw_input_get_window ();
  const char *verb = words[0];

  if (window != NULL && !GTK_IS_APPLICATION_WINDOW (window) && !GTK_IS_FILE_CHOOSER (window))
    keep_paths_at_home (GTK_WIDGET (window));

  if (g_str_equal (verb, "move"))
    rw_input_move (to_number (text), to_number (words[2]));
  else if ((g_str_equal (verb, "down") || g_str_equal (verb, "up")) && to_number (text) > 0)
    rw_input_button (to_number (text), g_str_equal (verb, "down"));
  else if (g_str_equal (verb, "down") || g_str_equal (verb, "up"))
    rw_input_key (text, g_str_equal (verb, "down"));
  else if (g_str_equal (verb, "scroll"))
    for (int i = 0; i < 2 * to_number (words[2]); i++)
      rw_input_button (to_number (text), i % 2 == 0);
  else if (g_str_equal (verb, "key"))
    rw_input_press (text, to_number (words[2]));
  else if (g_str_equal (verb, "type"))
    rw_input_type (text);
  else if (g_str_equal (verb, "wait"))
    rw_input_wait (to_number (text));
  else if (g_str_equal (verb, "choose"))
    choose (window, text);
  else if (!g_str_equal (verb, "resize"))
    g_error ("“%s” is no step", step);
  else if (window != NULL)
    gtk_window_set_default_size (window, to_number (text), to_number (words[2]));
}

void
perform_action (const char *action)
{
  g_auto (GStrv) steps = g_strsplit (action, ";", -1);

  for (char **step = steps; *step != NULL; step++)
    if (*g_strstrip (*step) != '\0')
      perform_step (*step);
}
