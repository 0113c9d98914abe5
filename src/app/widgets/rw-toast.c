/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/rw-toast.h"
#include "app/dialogs/rw-question-dialog.h"
#include <glib/gi18n.h>

/* A toast with a button stays long enough to read it and to reach that. */
#define DETAILS_TIMEOUT_S 10

typedef struct
{
  AdwBin *place;
  GPtrArray *changes;
} Details;

static void
details_free (gpointer data, GClosure *closure)
{
  Details *details = data;

  g_ptr_array_unref (details->changes);
  g_free (details);
}

static void
details_cb (AdwToast *toast, Details *details)
{
  RwQuestion *notice = rw_question_new_notice (_ ("What Else Changed"), NULL);

  rw_question_set_lines (notice, details->changes);
  rw_ask (details->place, notice);
}

static AdwToast *
create_toast (const char *text, const char *button)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *markup = g_markup_escape_text (valid, -1);
  AdwToast *toast = adw_toast_new (markup);

  if (button != NULL)
    g_object_set (toast, "button-label", button, "timeout", DETAILS_TIMEOUT_S, NULL);
  return toast;
}

static void
present (AdwBin *place, AdwToast *toast)
{
  /* libadwaita 1.2 can crash if a toast is dismissed while it slides in. In an overlay that does
   * not show yet, it is there at once. */
  GtkWidget *overlay = adw_toast_overlay_new ();
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay), toast);
  adw_bin_set_child (place, overlay);
}

void
rw_toast_show (AdwBin *place, const char *text, GPtrArray *changes)
{
  AdwToast *toast = create_toast (text, changes != NULL ? _ ("Details") : NULL);

  if (changes != NULL)
    {
      Details *details = g_new (Details, 1);

      *details = (Details){ place, g_ptr_array_ref (changes) };
      g_signal_connect_data (toast, "button-clicked", G_CALLBACK (details_cb), details,
                             details_free, 0);
    }
  present (place, toast);
}

void
rw_toast_show_folder (AdwBin *place, const char *text, const char *folder)
{
  AdwToast *toast = create_toast (text, _ ("Show Folder"));

  adw_toast_set_action_name (toast, "win.show-folder");
  adw_toast_set_action_target (toast, "^ay", folder);
  present (place, toast);
}
