/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pane/rw-peers-chart.h"

#include "app/widgets/rw-widgets.h"
#include <glib/gi18n.h>

#define N_BARS 12
#define BAR_GAP 2
/* The part of the width that the label and the number take. */
#define TEXT_SHARE 0.56F

struct _RwPeersChart
{
  GtkWidget parent_instance;

  const char *label;
  char value[G_ASCII_DTOSTR_BUF_SIZE];
  char *description;
  guint counts[N_BARS];
  guint own_bar;
};

G_DEFINE_FINAL_TYPE (RwPeersChart, rw_peers_chart, GTK_TYPE_WIDGET)

/* Returns how wide it is. It ends at @end, or else starts at the left. */
static float
draw_text (GtkWidget *widget, GtkSnapshot *snapshot, const char *text, float room, float end,
           const GdkRGBA *colour)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);
  int width, height;

  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_width (layout, (int) MAX (room, 1) * PANGO_SCALE);
  pango_layout_get_pixel_size (layout, &width, &height);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (end > 0 ? (int) end - width : 0,
                                                          gtk_widget_get_height (widget) - height));
  gtk_snapshot_append_layout (snapshot, layout, colour);
  gtk_snapshot_restore (snapshot);
  return (float) width;
}

static void
rw_peers_chart_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RwPeersChart *self = RW_PEERS_CHART (widget);
  int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  int pitch = (int) ((float) width * (1 - TEXT_SHARE)) / N_BARS,
      left = width - N_BARS * pitch + BAR_GAP;
  GdkRGBA accent = rw_widget_get_named_colour (widget, "accent_color"), text, faint;
  guint most = 1;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &text);
  faint = text;
  faint.alpha *= 0.22F;

  float end = (float) left - 10, used = draw_text (widget, snapshot, self->value, end, end, &text);
  text.alpha *= 0.7F;
  draw_text (widget, snapshot, self->label, end - used - 6, 0, &text);

  for (guint i = 0; i < N_BARS; i++)
    most = MAX (most, self->counts[i]);
  for (int i = 0; i < N_BARS; i++)
    {
      int bar = self->counts[i] > 0 ? 3 + (height - 5) * (int) self->counts[i] / (int) most : 1;

      gtk_snapshot_append_color (
          snapshot, (guint) i == self->own_bar ? &accent : &faint,
          &GRAPHENE_RECT_INIT (left + i * pitch, height - bar - 2, pitch - BAR_GAP, bar));
    }
}

static gboolean
rw_peers_chart_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard,
                              GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, RW_PEERS_CHART (widget)->description);
  return TRUE;
}

static void
rw_peers_chart_finalize (GObject *object)
{
  g_free (RW_PEERS_CHART (object)->description);

  G_OBJECT_CLASS (rw_peers_chart_parent_class)->finalize (object);
}

static void
rw_peers_chart_class_init (RwPeersChartClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rw_peers_chart_finalize;
  widget_class->snapshot = rw_peers_chart_snapshot;
  widget_class->query_tooltip = rw_peers_chart_query_tooltip;
  gtk_widget_class_set_css_name (widget_class, "peers");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
rw_peers_chart_init (RwPeersChart *self)
{
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
}

static guint
find_bar (double value, double least, double most)
{
  return most > least ? (guint) CLAMP ((value - least) / (most - least) * N_BARS, 0, N_BARS - 1)
                      : N_BARS / 2;
}

void
rw_peers_chart_set_peers (RwPeersChart *self, const RwCardPeers *peers)
{
  const double *values = (const double *) (gconstpointer) peers->values->data;
  guint count = peers->values->len;

  self->label = peers->field->label;
  g_snprintf (self->value, sizeof self->value, "%.7g", peers->value);
  self->own_bar = find_bar (peers->value, values[0], values[count - 1]);
  for (guint i = 0; i < N_BARS; i++)
    self->counts[i] = 0;
  for (guint i = 0; i < count; i++)
    self->counts[find_bar (values[i], values[0], values[count - 1])]++;

  g_free (self->description);
  /* Translators: a field and its value, and then those of similar entities. */
  self->description =
      g_strdup_printf (_ ("%s %s. Others range from %.7g to %.7g, with %.7g in the middle."),
                       self->label, self->value, values[0], values[count - 1], values[count / 2]);
  rw_set_accessible_name (self, self->description);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
