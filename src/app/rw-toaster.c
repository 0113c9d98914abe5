/* SPDX-License-Identifier: GPL-3.0-or-later */

/* libadwaita 1.2 crashes if a toast is dismissed while it slides in over another that slides out.
 * So there is never more than one: it changes its text, or the next waits until it has gone. */

#include "app/rw-toaster.h"
#include "app/rw-dialogs.h"
#include <glib/gi18n.h>

/* A toast with a button stays long enough to read it and to reach that. */
#define TIMEOUT_S 5
#define DETAILS_TIMEOUT_S 10

struct _RwToaster
{
  GObject parent_instance;

  AdwToastOverlay *overlay;
  /* A weak reference. The overlay holds it until it has slid out. */
  AdwToast *toast;
  gboolean dismissed;
  /* (nullable): the markup that is yet to be shown. */
  char *waiting;
  /* (nullable): those of the latest message. */
  GPtrArray *changes;
  guint idle;
};

G_DEFINE_FINAL_TYPE (RwToaster, rw_toaster, G_TYPE_OBJECT)

static void show_waiting (gpointer data);

static void
dismissed_cb (RwToaster *self)
{
  self->dismissed = TRUE;
}

static void
details_cb (RwToaster *self)
{
  if (self->changes == NULL)
    return;

  AdwMessageDialog *dialog =
      rw_question_new (self->overlay, _ ("What Else Changed"), NULL, NULL, ADW_RESPONSE_DEFAULT);

  rw_question_add_lines (dialog, self->changes);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
toast_gone_cb (gpointer data, GObject *toast)
{
  RwToaster *self = data;

  self->toast = NULL;
  self->dismissed = FALSE;
  if (self->waiting != NULL)
    self->idle = g_idle_add_once (show_waiting, self);
}

static void
show_waiting (gpointer data)
{
  RwToaster *self = data;
  g_autofree char *markup = g_steal_pointer (&self->waiting);

  self->idle = 0;
  if (self->toast != NULL)
    adw_toast_set_title (g_object_ref (self->toast), markup);
  else
    {
      self->toast = adw_toast_new (markup);
      g_object_weak_ref (G_OBJECT (self->toast), toast_gone_cb, self);
      g_signal_connect_object (self->toast, "dismissed", G_CALLBACK (dismissed_cb), self,
                               G_CONNECT_SWAPPED);
      g_signal_connect_object (self->toast, "button-clicked", G_CALLBACK (details_cb), self,
                               G_CONNECT_SWAPPED);
    }
  adw_toast_set_button_label (self->toast, self->changes != NULL ? _ ("Details") : NULL);
  adw_toast_set_timeout (self->toast, self->changes != NULL ? DETAILS_TIMEOUT_S : TIMEOUT_S);

  /* This takes a reference. For a toast that shows already, it restarts the timeout. */
  adw_toast_overlay_add_toast (self->overlay, self->toast);
}

static void
rw_toaster_finalize (GObject *object)
{
  RwToaster *self = RW_TOASTER (object);

  if (self->toast != NULL)
    g_object_weak_unref (G_OBJECT (self->toast), toast_gone_cb, self);
  g_clear_handle_id (&self->idle, g_source_remove);
  g_clear_pointer (&self->changes, g_ptr_array_unref);
  g_free (self->waiting);

  G_OBJECT_CLASS (rw_toaster_parent_class)->finalize (object);
}

static void
rw_toaster_class_init (RwToasterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rw_toaster_finalize;
}

static void
rw_toaster_init (RwToaster *self)
{
}

RwToaster *
rw_toaster_new (AdwToastOverlay *overlay)
{
  RwToaster *self = g_object_new (RW_TYPE_TOASTER, NULL);

  self->overlay = overlay;
  return self;
}

void
rw_toaster_show (RwToaster *self, const char *text, GPtrArray *changes)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  g_free (self->waiting);
  self->waiting = g_markup_escape_text (valid, -1);
  g_clear_pointer (&self->changes, g_ptr_array_unref);
  self->changes = changes != NULL ? g_ptr_array_ref (changes) : NULL;
  if (!self->dismissed && self->idle == 0)
    show_waiting (self);
}
