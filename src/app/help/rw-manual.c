/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/help/rw-manual.h"

#include "app/help/rw-markdown.h"
#include "app/widgets/rw-split.h"
#include "app/widgets/rw-widgets.h"
#include "util/rw-words.h"

#define DOCS_PATH "/io/github/rulewright/Rulewright/docs"

/* The pages of docs/ that are for users. */
static const char *const chapters[] = {
  "tutorial.md",
  "window.md",
  "table.md",
  "tech-tree.md",
  "cards.md",
  "maps.md",
  "comparison.md",
  "text.md",
  "findings.md",
  "games/great-nations.md",
  "games/unciv.md",
  "games/unciv-checks.md",
  "games/unciv-maps.md",
  "games/unciv-release.md",
  "games/ctp2.md",
  "games/ctp2-rules.md",
  "games/fpge.md",
  "games/crossfire.md",
  "writing-files.md",
  "formats.md",
  "command-line.md",
};

G_DECLARE_FINAL_TYPE (RwManual, rw_manual, RW, MANUAL, AdwWindow)

struct _RwManual
{
  AdwWindow parent_instance;

  RwSplit *split;
  GtkEditable *filter;
  GtkListBox *list;
  GtkScrolledWindow *scroller;
  GtkBox *page;

  int current;
  /* (nullable): the block to scroll to once the page is laid out. */
  GtkWidget *target;
};

G_DEFINE_FINAL_TYPE (RwManual, rw_manual, ADW_TYPE_WINDOW)

static gboolean follow_cb (RwManual *self, const char *uri);

/* The data of a resource ends in a zero, and lasts as long as the program. */
static const char *
get_text (int chapter)
{
  g_autofree char *path = g_strconcat (DOCS_PATH "/", chapters[chapter], NULL);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, 0, NULL);

  return g_bytes_get_data (bytes, NULL);
}

static char *
dup_query (RwManual *self)
{
  return g_strstrip (rw_words_fold (gtk_editable_get_text (self->filter)));
}

/* (nullable): the first label within @widget that has @anchor, or else holds @query. */
static GtkWidget *
find_block (GtkWidget *widget, const char *anchor, const char *query)
{
  GtkWidget *found = NULL;

  if (GTK_IS_LABEL (widget))
    return (anchor != NULL ? g_str_equal (gtk_widget_get_name (widget), anchor)
                           : rw_text_holds (gtk_label_get_text (GTK_LABEL (widget)), query))
               ? widget
               : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = gtk_widget_get_visible (child) ? find_block (child, anchor, query) : NULL;
  return found;
}

static gboolean
scroll_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  RwManual *self = RW_MANUAL (widget);
  graphene_rect_t bounds;

  if (self->target != NULL && gtk_widget_get_height (self->target) == 0)
    return G_SOURCE_CONTINUE;

  if (self->target != NULL
      && gtk_widget_compute_bounds (self->target, GTK_WIDGET (self->page), &bounds))
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller),
                              bounds.origin.y);
  return G_SOURCE_REMOVE;
}

static void
show_chapter (RwManual *self, int chapter, const char *anchor)
{
  g_autofree char *query = dup_query (self);

  if (chapter != self->current)
    {
      self->current = chapter;
      rw_box_clear (self->page);
      rw_markdown_fill (self->page, get_text (chapter), G_CALLBACK (follow_cb), self);
      gtk_list_box_select_row (self->list, gtk_list_box_get_row_at_index (self->list, chapter));
    }

  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  self->target = find_block (GTK_WIDGET (self->page), anchor, query);
  gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_cb, NULL, NULL);
}

/* @place starts from the folder @start of the resources. */
static void
show_place (RwManual *self, const char *start, const char *place)
{
  g_auto (GStrv) parts = g_strsplit (place, "#", 2);
  g_autofree char *path = g_canonicalize_filename (parts[0], start);

  for (int i = 0; i < (int) G_N_ELEMENTS (chapters); i++)
    if (*parts[0] == '\0' ? i == self->current
                          : g_str_has_prefix (path, DOCS_PATH "/")
                                && g_str_equal (path + sizeof DOCS_PATH, chapters[i]))
      {
        show_chapter (self, i, parts[1]);
        return;
      }
  gtk_widget_error_bell (GTK_WIDGET (self));
}

/* GTK opens the links that lead to the web. */
static gboolean
follow_cb (RwManual *self, const char *uri)
{
  g_autofree char *folder = g_path_get_dirname (chapters[self->current]);
  g_autofree char *start = g_canonicalize_filename (folder, DOCS_PATH);

  if (g_uri_peek_scheme (uri) != NULL)
    return FALSE;

  show_place (self, start, uri);
  return TRUE;
}

static void
row_activated_cb (RwManual *self, GtkListBoxRow *row)
{
  show_chapter (self, gtk_list_box_row_get_index (row), NULL);
  rw_split_dismiss (self->split);
}

static void
filter_changed_cb (RwManual *self)
{
  g_autofree char *query = dup_query (self);

  for (int i = 0; i < (int) G_N_ELEMENTS (chapters); i++)
    gtk_widget_set_visible (GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, i)),
                            rw_text_holds (get_text (i), query));
}

static void
rw_manual_class_init (RwManualClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  gtk_widget_class_set_template_from_resource (widget_class, RW_UI_PATH "help/rw-manual.ui");
  gtk_widget_class_bind_template_child (widget_class, RwManual, split);
  gtk_widget_class_bind_template_child (widget_class, RwManual, filter);
  gtk_widget_class_bind_template_child (widget_class, RwManual, list);
  gtk_widget_class_bind_template_child (widget_class, RwManual, scroller);
  gtk_widget_class_bind_template_child (widget_class, RwManual, page);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, filter_changed_cb);
}

static void
rw_manual_init (RwManual *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->current = -1;

  /* Each chapter starts with its title. */
  for (int i = 0; i < (int) G_N_ELEMENTS (chapters); i++)
    {
      const char *start = get_text (i) + strlen ("# ");
      g_autofree char *title = g_strndup (start, strcspn (start, "\n"));

      gtk_list_box_append (self->list, rw_line_label_new (title, NULL));
      rw_set_accessible_name (gtk_list_box_get_row_at_index (self->list, i), title);
    }
  show_chapter (self, 0, NULL);
}

void
rw_manual_open (GtkApplication *application, const char *place)
{
  RwManual *self = NULL;

  for (GList *l = gtk_application_get_windows (application); l != NULL; l = l->next)
    if (RW_IS_MANUAL (l->data))
      self = l->data;
  if (self == NULL)
    self = g_object_new (rw_manual_get_type (), "application", application, NULL);

  if (place != NULL && *place != '\0')
    show_place (self, DOCS_PATH, place);
  gtk_window_present (GTK_WINDOW (self));
}
