/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/games/unciv/rw-unciv-samples-page.h"
#include "app/widgets/rw-widgets.h"

#include "app/games/unciv/rw-unciv-bar-charts.h"
#include "app/inspector/rw-form.h"
#include "games/unciv/maps/regions/rw-unciv-samples.h"
#include "map/rw-recipe.h"
#include "session/rw-worker.h"
#include <glib/gi18n.h>

/* Every run takes the same seeds, so that what differs from the run before is the edit. */
#define FIRST_SEED 1
#define POLL_MS 100

typedef struct
{
  RwValue *parameters;
  int count;
  guint64 revision;
  GPtrArray *notes;
} Request;

struct _RwUncivSamplesPage
{
  RwPage parent_instance;

  RwWorker *worker;
  RwForm *form;
  guint timer;

  GtkSpinButton *count;
  GtkWidget *generate_button;
  GtkWidget *cancel_button;
  GtkProgressBar *progress;
  GtkLabel *status;
  GtkStack *stack;
  AdwStatusPage *failure;
  AdwBin *form_bin;
  RwUncivBarCharts *charts;
};

G_DEFINE_FINAL_TYPE (RwUncivSamplesPage, rw_unciv_samples_page, RW_TYPE_PAGE)

static void
request_free (gpointer data)
{
  Request *request = data;

  rw_value_free (request->parameters);
  g_clear_pointer (&request->notes, g_ptr_array_unref);
  g_free (request);
}

static gboolean
take_samples (RwMod *copy, gpointer data, RwProgress *progress, GError **error)
{
  Request *request = data;
  g_auto (RwUncivMapOptions) options = { 0 };

  if (!rw_unciv_map_options_init (&options, request->parameters, error))
    return FALSE;

  g_autoptr (RwUncivSamples) samples = rw_unciv_samples_take (
      rw_unciv_map_rules_get (copy), &options, FIRST_SEED, request->count, 0, progress, error);

  if (samples != NULL)
    request->notes = rw_unciv_samples_describe (samples, copy);
  return samples != NULL;
}

static gboolean
poll_cb (gpointer data)
{
  RwUncivSamplesPage *self = data;

  gtk_progress_bar_set_fraction (self->progress, rw_worker_get_fraction (self->worker));
  return G_SOURCE_CONTINUE;
}

static void
set_busy (RwUncivSamplesPage *self, gboolean busy)
{
  GtkWidget *shown = busy ? self->cancel_button : self->generate_button;
  GtkWidget *hidden = busy ? self->generate_button : self->cancel_button;

  gtk_widget_set_visible (shown, TRUE);
  if (gtk_widget_is_focus (hidden))
    gtk_widget_grab_focus (shown);
  gtk_widget_set_visible (hidden, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), busy);
  gtk_widget_set_visible (GTK_WIDGET (self->status), !busy);
  gtk_progress_bar_set_fraction (self->progress, 0);

  g_clear_handle_id (&self->timer, g_source_remove);
  if (busy)
    self->timer = g_timeout_add (POLL_MS, poll_cb, self);
}

static void
outdate_cb (RwUncivSamplesPage *self)
{
  if (g_str_equal (gtk_stack_get_visible_child_name (self->stack), "charts"))
    gtk_label_set_text (self->status, _ ("Generate again to see the changes"));
}

static void
show_samples (gpointer owner, gpointer data, const GError *error)
{
  RwUncivSamplesPage *self = owner;
  const Request *request = data;

  set_busy (self, FALSE);
  gtk_stack_set_visible_child_name (self->stack, error == NULL ? "charts" : "failure");
  if (error != NULL)
    {
      g_autofree char *markup = g_markup_escape_text (error->message, -1);

      adw_status_page_set_description (self->failure, markup);
      gtk_label_set_text (self->status, "");
      return;
    }

  g_autofree char *status = g_strdup_printf (
      ngettext ("%d map", "%d maps, with seeds from 1 up", request->count), request->count);

  gtk_label_set_text (self->status, status);
  rw_unciv_bar_charts_show (self->charts, rw_page_get_session (RW_PAGE (self)), request->notes);
  if (request->revision != rw_mod_get_revision (rw_page_get_mod (RW_PAGE (self)))
      || !rw_value_equal (request->parameters, rw_form_get_record (self->form)))
    outdate_cb (self);
}

static void
generate_cb (RwUncivSamplesPage *self)
{
  static const RwWorkerJob job = { take_samples, show_samples, request_free };
  Request *request = g_new0 (Request, 1);

  rw_form_commit (self->form);
  gtk_spin_button_update (self->count);
  request->parameters = rw_value_copy (rw_form_get_record (self->form));
  request->count = gtk_spin_button_get_value_as_int (self->count);
  request->revision = rw_mod_get_revision (rw_page_get_mod (RW_PAGE (self)));

  rw_worker_run (self->worker, &job, request);
  set_busy (self, TRUE);
}

static void
cancel_cb (RwUncivSamplesPage *self)
{
  rw_worker_cancel (self->worker);
  set_busy (self, FALSE);
  gtk_label_set_text (self->status, _ ("Cancelled"));
}

static void
rw_unciv_samples_page_constructed (GObject *object)
{
  RwUncivSamplesPage *self = RW_UNCIV_SAMPLES_PAGE (object);

  G_OBJECT_CLASS (rw_unciv_samples_page_parent_class)->constructed (object);

  RwMod *mod = rw_page_get_mod (RW_PAGE (self));
  g_autoptr (RwValue) defaults =
      rw_parameters_new (rw_mod_get_game (mod), RW_UNCIV_NEW_GAME_RECORD);

  self->worker = rw_worker_new (mod, self);
  self->form = rw_form_new (rw_page_get_session (RW_PAGE (self)), defaults->field, TRUE);
  rw_form_set_record (self->form, defaults);
  adw_bin_set_child (self->form_bin, GTK_WIDGET (self->form));

  g_signal_connect_object (self->form, "changed", G_CALLBACK (outdate_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (mod, "changed", G_CALLBACK (outdate_cb), self, G_CONNECT_SWAPPED);
}

static void
rw_unciv_samples_page_dispose (GObject *object)
{
  RwUncivSamplesPage *self = RW_UNCIV_SAMPLES_PAGE (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->worker, rw_worker_close);

  G_OBJECT_CLASS (rw_unciv_samples_page_parent_class)->dispose (object);
}

static void
rw_unciv_samples_page_class_init (RwUncivSamplesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = rw_unciv_samples_page_constructed;
  G_OBJECT_CLASS (klass)->dispose = rw_unciv_samples_page_dispose;

  g_type_ensure (RW_TYPE_UNCIV_BAR_CHARTS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RW_UI_PATH "games/unciv/rw-unciv-samples-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RwUncivSamplesPage, count);
  gtk_widget_class_bind_template_child (widget_class, RwUncivSamplesPage, generate_button);
  gtk_widget_class_bind_template_child (widget_class, RwUncivSamplesPage, cancel_button);
  gtk_widget_class_bind_template_child (widget_class, RwUncivSamplesPage, progress);
  gtk_widget_class_bind_template_child (widget_class, RwUncivSamplesPage, status);
  gtk_widget_class_bind_template_child (widget_class, RwUncivSamplesPage, stack);
  gtk_widget_class_bind_template_child (widget_class, RwUncivSamplesPage, failure);
  gtk_widget_class_bind_template_child (widget_class, RwUncivSamplesPage, form_bin);
  gtk_widget_class_bind_template_child (widget_class, RwUncivSamplesPage, charts);
  gtk_widget_class_bind_template_callback (widget_class, generate_cb);
  gtk_widget_class_bind_template_callback (widget_class, cancel_cb);
}

static void
rw_unciv_samples_page_init (RwUncivSamplesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->count, 1, RW_UNCIV_MAX_SAMPLES);
}
