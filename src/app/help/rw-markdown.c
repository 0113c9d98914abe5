/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/help/rw-markdown.h"

#include "app/widgets/rw-labels.h"
#include "app/widgets/rw-layouts.h"
#include <md4c.h>

typedef struct
{
  /* Where blocks go: the page, or an item of a list. */
  GtkWidget *box;
  const char *folder;
  GCallback follow;
  gpointer owner;

  /* The text of the current block. */
  GString *markup;
  /* For each list around it, the number of the next item, or 0 for bullets. */
  GArray *numbers;
  /* (nullable) */
  GtkGrid *table;
  int row;
  int column;
} Builder;

/* (nullable): a label for the text so far. */
static GtkWidget *
take_label (Builder *self, const char *css_class)
{
  if (self->markup->len == 0)
    return NULL;

  GtkWidget *label = rw_label_new (NULL, css_class);

  gtk_label_set_markup (GTK_LABEL (label), g_strchomp (self->markup->str));
  gtk_label_set_yalign (GTK_LABEL (label), 0);
  rw_label_defer_links (label);
  g_signal_connect_swapped (label, "activate-link", self->follow, self->owner);
  g_string_truncate (self->markup, 0);
  return label;
}

/* (nullable) */
static GtkWidget *
add_label (Builder *self, const char *css_class)
{
  GtkWidget *label = take_label (self, css_class);

  if (label != NULL)
    gtk_box_append (GTK_BOX (self->box), label);
  return label;
}

static void
start_item (Builder *self)
{
  guint *number = &g_array_index (self->numbers, guint, self->numbers->len - 1);
  g_autofree char *mark = *number > 0 ? g_strdup_printf ("%u.", (*number)++) : g_strdup ("•");
  GtkWidget *item = rw_line_box_new ();

  gtk_box_append (GTK_BOX (self->box), item);
  self->box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                            "hexpand", TRUE, NULL);
  gtk_box_append (GTK_BOX (item),
                  g_object_new (GTK_TYPE_LABEL, "label", mark, "width-chars", 2, "margin-end", 6,
                                "xalign", 1.0F, "yalign", 0.0F, NULL));
  gtk_box_append (GTK_BOX (item), self->box);
}

static int
enter_block (MD_BLOCKTYPE type, void *detail, void *data)
{
  Builder *self = data;

  /* The items of a tight list have text outside any paragraph. */
  add_label (self, NULL);

  if (type == MD_BLOCK_UL || type == MD_BLOCK_OL)
    {
      guint first = type == MD_BLOCK_OL ? ((MD_BLOCK_OL_DETAIL *) detail)->start : 0;

      g_array_append_val (self->numbers, first);
    }
  else if (type == MD_BLOCK_LI)
    start_item (self);
  else if (type == MD_BLOCK_TABLE)
    {
      self->table = GTK_GRID (gtk_grid_new ());
      self->row = self->column = 0;
      gtk_box_append (GTK_BOX (self->box), GTK_WIDGET (self->table));
    }
  return 0;
}

static void
add_heading (Builder *self, guint level)
{
  GtkWidget *label = add_label (self, level == 1 ? "title-1" : level == 2 ? "title-3" : "heading");
  g_autofree char *title =
      g_utf8_strdown (label != NULL ? gtk_label_get_text (GTK_LABEL (label)) : "", -1);
  g_autoptr (GString) anchor = g_string_new (NULL);

  for (const char *at = title; *at != '\0'; at = g_utf8_next_char (at))
    if (g_unichar_isalnum (g_utf8_get_char (at)) || *at == ' ' || *at == '-')
      g_string_append_unichar (anchor, *at == ' ' ? '-' : g_utf8_get_char (at));
  if (label != NULL)
    gtk_widget_set_name (label, anchor->str);
}

static void
add_cell (Builder *self, gboolean is_heading)
{
  GtkWidget *label = take_label (self, is_heading ? "heading" : NULL);

  gtk_grid_attach (self->table, label != NULL ? label : gtk_label_new (NULL), self->column++,
                   self->row, 1, 1);
}

static int
leave_block (MD_BLOCKTYPE type, void *detail, void *data)
{
  Builder *self = data;

  if (type == MD_BLOCK_H)
    add_heading (self, ((MD_BLOCK_H_DETAIL *) detail)->level);
  else if (type == MD_BLOCK_CODE && self->markup->len > 0)
    g_object_set (add_label (self, "code"), "selectable", TRUE, "can-focus", FALSE, NULL);
  else if (type == MD_BLOCK_TH || type == MD_BLOCK_TD)
    add_cell (self, type == MD_BLOCK_TH);
  else
    add_label (self, NULL);

  if (type == MD_BLOCK_UL || type == MD_BLOCK_OL)
    g_array_set_size (self->numbers, self->numbers->len - 1);
  else if (type == MD_BLOCK_LI)
    self->box = gtk_widget_get_parent (gtk_widget_get_parent (self->box));
  else if (type == MD_BLOCK_TR)
    {
      self->row++;
      self->column = 0;
    }
  return 0;
}

static const char *
get_tag (MD_SPANTYPE type)
{
  return type == MD_SPAN_A ? "a" : type == MD_SPAN_STRONG ? "b" : type == MD_SPAN_CODE ? "tt" : "i";
}

static int
enter_span (MD_SPANTYPE type, void *detail, void *data)
{
  Builder *self = data;
  const MD_SPAN_A_DETAIL *link = detail;
  g_autofree char *target =
      type == MD_SPAN_A ? g_markup_escape_text (link->href.text, link->href.size) : NULL;

  if (type == MD_SPAN_IMG)
    add_label (self, NULL);
  else if (target != NULL)
    g_string_append_printf (self->markup, "<a href=\"%s\">", target);
  else
    g_string_append_printf (self->markup, "<%s>", get_tag (type));
  return 0;
}

/* A picture is a block of its own, and the text so far describes it. */
static void
add_picture (Builder *self, const MD_ATTRIBUTE *source)
{
  g_autofree char *name = g_strndup (source->text, source->size);
  g_autofree char *path = g_build_path ("/", self->folder, name, NULL);
  g_autofree char *description = NULL;
  GtkWidget *picture = gtk_picture_new_for_resource (path);

  pango_parse_markup (self->markup->str, -1, 0, NULL, &description, NULL, NULL);
  g_string_truncate (self->markup, 0);
  g_object_set (picture, "alternative-text", description, "content-fit", GTK_CONTENT_FIT_SCALE_DOWN,
                NULL);
  gtk_box_append (GTK_BOX (self->box), picture);
}

static int
leave_span (MD_SPANTYPE type, void *detail, void *data)
{
  if (type == MD_SPAN_IMG)
    add_picture (data, &((MD_SPAN_IMG_DETAIL *) detail)->src);
  else
    g_string_append_printf (((Builder *) data)->markup, "</%s>", get_tag (type));
  return 0;
}

static int
add_text (MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE size, void *data)
{
  g_autofree char *escaped = g_markup_escape_text (text, size);

  g_string_append (((Builder *) data)->markup, type == MD_TEXT_SOFTBR ? " " : escaped);
  return 0;
}

void
rw_markdown_fill (GtkBox *box, const char *text, const char *folder, GCallback follow,
                  gpointer owner)
{
  static const MD_PARSER parser = {
    .flags = MD_FLAG_TABLES | MD_FLAG_NOHTML,
    .enter_block = enter_block,
    .leave_block = leave_block,
    .enter_span = enter_span,
    .leave_span = leave_span,
    .text = add_text,
  };
  g_autoptr (GString) markup = g_string_new (NULL);
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (guint));
  Builder builder = { .box = GTK_WIDGET (box),
                      .folder = folder,
                      .follow = follow,
                      .owner = owner,
                      .markup = markup,
                      .numbers = numbers };

  md_parse (text, strlen (text), &parser, &builder);
}
