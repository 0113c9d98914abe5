/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/rw-listing.h"
#include "app/widgets/rw-layouts.h"
#include "app/widgets/rw-widgets.h"
#include "util/rw-words.h"

/* Pango takes the square of a text's length to wrap it. */
#define MAX_LINES 80
#define COLUMNS 60
#define LINE_HEIGHT 18

struct _RwListing
{
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  GtkLabel *label;
};

G_DEFINE_FINAL_TYPE (RwListing, rw_listing, ADW_TYPE_BIN)

static void
rw_listing_class_init (RwListingClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, RW_UI_PATH "widgets/rw-listing.ui");
  gtk_widget_class_bind_template_child (widget_class, RwListing, scroller);
  gtk_widget_class_bind_template_child (widget_class, RwListing, label);
}

static void
rw_listing_init (RwListing *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  rw_box_set_line (GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (self->label))));
}

void
rw_listing_set_lines (RwListing *self, GPtrArray *lines)
{
  g_autoptr (GString) text = g_string_new (NULL);
  guint n_shown = MIN (lines->len, MAX_LINES);

  for (guint i = 0; i < n_shown; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", (char *) g_ptr_array_index (lines, i));
  if (lines->len > n_shown)
    {
      g_autofree char *rest = rw_words_describe_rest (lines->len - n_shown);

      g_string_append_printf (text, "\n%s", rest);
    }
  gtk_label_set_text (self->label, text->str);

  /* A scrolled window asks for the height of its text before that is wrapped, so this estimates. */
  gsize height = (n_shown + text->len / COLUMNS + 1) * LINE_HEIGHT;
  gsize max_height = gtk_scrolled_window_get_max_content_height (self->scroller);
  gtk_scrolled_window_set_min_content_height (self->scroller, (int) MIN (height, max_height));
}
