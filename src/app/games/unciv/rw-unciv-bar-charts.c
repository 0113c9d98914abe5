/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/games/unciv/rw-unciv-bar-charts.h"

#include "app/maps/rw-note-list.h"
#include "app/maps/rw-note-row.h"
#include "app/widgets/rw-labels.h"
#include "app/widgets/rw-widgets.h"
#include <glib/gi18n.h>
#include <math.h>

#define BAR_COLOUR 0xff3584e4
#define NAME_CHARS 20
/* A smaller change would not show in the figure. */
#define LEAST_CHANGE 0.0005

/* The lengths are shares of the whole width. @before is negative if there was no such bar. */
typedef struct
{
  double length;
  double before;
  guint32 colour;
} Bar;

struct _RwUncivBarCharts
{
  GtkBox parent_instance;

  RwSession *session;
  GPtrArray *notes;
  /* The share of each bar that is shown, by its chart's and its own text. */
  GHashTable *shares;
};

G_DEFINE_FINAL_TYPE (RwUncivBarCharts, rw_unciv_bar_charts, GTK_TYPE_BOX)

static void
draw_bar (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Bar *bar = data;
  gboolean dark = adw_style_manager_get_dark (adw_style_manager_get_default ());

  cairo_rectangle (cr, 0, 3, width, height - 6);
  rw_set_source_colour (cr, 0x24808080);
  cairo_fill (cr);

  if (bar->length > 0)
    {
      cairo_rectangle (cr, 0.5, 3.5, round (bar->length * (width - 1)), height - 7);
      rw_set_source_colour (cr, bar->colour);
      cairo_fill_preserve (cr);
      rw_set_source_colour (cr, 0x90808080);
      cairo_set_line_width (cr, 1);
      cairo_stroke (cr);
    }

  if (bar->before >= 0)
    {
      cairo_rectangle (cr, round (bar->before * (width - 2)), 0, 2, height);
      rw_set_source_colour (cr, dark ? 0xffffffff : 0xff000000);
      cairo_fill (cr);
    }
}

static GtkWidget *
create_bar (Bar bar)
{
  GtkWidget *area =
      g_object_new (GTK_TYPE_DRAWING_AREA, "hexpand", TRUE, "content-width", 60, "content-height",
                    20, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_bar, g_memdup2 (&bar, sizeof bar),
                                  g_free);
  return area;
}

static GtkWidget *
create_figure (const char *text, int width, const char *css_class)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "width-chars", width, "xalign", 1.0,
                       "css-classes", (const char *[]){ "numeric", css_class, NULL }, NULL);
}

/* @scale is the share that fills the width, and @before (nullable) the one that the bar had. */
static void
fill_bar_row (GtkBox *box, const RwNote *note, double scale, const double *before,
              gboolean compares)
{
  gboolean moved = before != NULL && fabs (*before - note->share) >= LEAST_CHANGE;
  g_autofree char *change = moved ? g_strdup_printf (_ ("was %.1f %%"), 100 * *before) : NULL;

  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", note->text, "tooltip-text",
                                     note->text, "xalign", 0.0, "width-chars", NAME_CHARS,
                                     "max-width-chars", NAME_CHARS, "ellipsize",
                                     PANGO_ELLIPSIZE_END, "single-line-mode", TRUE, NULL));
  gtk_box_append (box,
                  create_bar ((Bar){ note->share / scale, moved ? fmin (1, *before / scale) : -1,
                                     note->colour != 0 ? note->colour : BAR_COLOUR }));
  gtk_box_append (box, create_figure (note->detail, 8, NULL));
  if (compares)
    gtk_box_append (box, create_figure (change, 11, "dim-label"));
}

static void
fill_text_row (GtkBox *box, const RwNote *note)
{
  GtkWidget *label =
      rw_label_new (note->text, note->severity == RW_SEVERITY_NOTE ? NULL : "warning");

  if (note->colour != 0)
    gtk_box_append (box, rw_swatch_image_new (note->colour));
  gtk_widget_set_hexpand (label, TRUE);
  gtk_box_append (box, label);
  if (note->detail != NULL)
    gtk_box_append (box, create_figure (note->detail, -1, "dim-label"));
}

static GtkWidget *
create_row (const RwNote *note, GtkBox *content)
{
  g_autofree char *name = g_strjoin (": ", note->text, note->detail, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", content, "activatable",
                                 note->kind != NULL, NULL);

  rw_set_accessible_name (row, name);
  return row;
}

/* The notes of a chart's rows follow its @heading in the array. */
static void
row_activated_cb (GtkWidget *list, GtkListBoxRow *row, const RwNote **heading)
{
  RwUncivBarCharts *self = RW_UNCIV_BAR_CHARTS (gtk_widget_get_parent (list));

  rw_note_follow (heading[1 + gtk_list_box_row_get_index (row)], self->session);
}

/* The chart's longest bar, rounded up to a tenth, fills the width. */
static double
find_scale (GPtrArray *notes, guint first)
{
  double longest = 0.1;

  for (guint i = first; i < notes->len && !((const RwNote *) notes->pdata[i])->heading; i++)
    longest = fmax (longest, ((const RwNote *) notes->pdata[i])->share);
  return fmin (1, ceil (10 * longest) / 10);
}

static GtkListBox *
add_chart (RwUncivBarCharts *self, guint index)
{
  const char *title = ((const RwNote *) self->notes->pdata[index])->text;
  GtkWidget *list =
      g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "margin-bottom", 12,
                    "css-classes", (const char *[]){ "notes", NULL }, NULL);
  GtkWidget *heading = rw_label_new (title, "heading");

  gtk_widget_set_margin_start (heading, 6);
  rw_set_accessible_name (list, title);
  g_signal_connect (list, "row-activated", G_CALLBACK (row_activated_cb),
                    &self->notes->pdata[index]);
  gtk_box_append (GTK_BOX (self), heading);
  gtk_box_append (GTK_BOX (self), list);
  return GTK_LIST_BOX (list);
}

void
rw_unciv_bar_charts_show (RwUncivBarCharts *self, RwSession *session, GPtrArray *notes)
{
  g_autoptr (GHashTable) before = g_steal_pointer (&self->shares);
  GtkListBox *chart = NULL;
  const char *title = NULL;
  double scale = 1;

  rw_box_clear (GTK_BOX (self));
  g_clear_pointer (&self->notes, g_ptr_array_unref);
  self->notes = g_ptr_array_ref (notes);
  self->shares = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  self->session = session;

  for (guint i = 0; i < notes->len; i++)
    {
      const RwNote *note = g_ptr_array_index (notes, i);

      if (note->heading)
        {
          title = note->text;
          chart = add_chart (self, i);
          scale = find_scale (notes, i + 1);
          continue;
        }

      GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 9));

      if (note->share >= 0)
        {
          char *key = g_strjoin ("\n", title, note->text, NULL);

          fill_bar_row (box, note, scale, before != NULL ? g_hash_table_lookup (before, key) : NULL,
                        before != NULL);
          g_hash_table_insert (self->shares, key, g_memdup2 (&note->share, sizeof note->share));
        }
      else
        fill_text_row (box, note);
      gtk_list_box_append (chart, create_row (note, box));
    }
}

static void
rw_unciv_bar_charts_finalize (GObject *object)
{
  RwUncivBarCharts *self = RW_UNCIV_BAR_CHARTS (object);

  g_clear_pointer (&self->notes, g_ptr_array_unref);
  g_clear_pointer (&self->shares, g_hash_table_unref);

  G_OBJECT_CLASS (rw_unciv_bar_charts_parent_class)->finalize (object);
}

static void
rw_unciv_bar_charts_class_init (RwUncivBarChartsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rw_unciv_bar_charts_finalize;
}

static void
rw_unciv_bar_charts_init (RwUncivBarCharts *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 3, NULL);
}
