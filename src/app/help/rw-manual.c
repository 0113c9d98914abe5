/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/help/rw-manual.h"

#include "app/help/rw-markdown.h"
#include "app/widgets/rw-labels.h"
#include "app/widgets/rw-split.h"
#include "app/widgets/rw-widgets.h"
#include "io/rw-path.h"
#include "util/rw-words.h"

#define DOCS_PATH "/io/github/rulewright/Rulewright/docs"

/* The pages of docs/ that are for users. Those of the games stand between these two lists. */
static const char *const first_chapters[] = {
  "tutorial.md", "unciv-guide.md", "window.md",     "table.md", "tech-tree.md",
  "cards.md",    "maps.md",        "comparison.md", "text.md",  "findings.md",
};
static const char *const last_chapters[] = { "writing-files.md", "formats.md", "command-line.md" };

G_DECLARE_FINAL_TYPE (RwManual, rw_manual, RW, MANUAL, AdwWindow)

struct _RwManual
{
  AdwWindow parent_instance;

  RwSplit *split;
  GtkEditable *filter;
  GtkListBox *list;
  GtkScrolledWindow *scroller;
  GtkBox *page;

  /* The path of each chapter among the resources. */
  GPtrArray *chapters;
  int current;
  /* (nullable): the block to scroll to once the page is laid out. */
  GtkWidget *target;
};

G_DEFINE_FINAL_TYPE (RwManual, rw_manual, ADW_TYPE_WINDOW)

static gboolean follow_cb (RwManual *self, const char *uri);

/* The data of a resource ends in a zero, and lasts as long as the program. */
static const char *
get_text (RwManual *self, int chapter)
{
  g_autoptr (GBytes) bytes = g_resources_lookup_data (self->chapters->pdata[chapter], 0, NULL);

  return g_bytes_get_data (bytes, NULL);
}

/* A game's main page comes before those whose names go on, such as "unciv-maps.md". */
static int
compare_stems (gconstpointer a, gconstpointer b, gpointer data)
{
  g_autofree char *first = rw_path_dup_stem (*(char *const *) a);
  g_autofree char *second = rw_path_dup_stem (*(char *const *) b);

  return strcmp (first, second);
}

static void
add_chapters (RwManual *self, const char *folder, const char *const *names, gsize count)
{
  for (gsize i = 0; i < count; i++)
    g_ptr_array_add (self->chapters, g_build_path ("/", folder, names[i], NULL));
}

static void
list_chapters (RwManual *self)
{
  g_auto (GStrv) games = g_resources_enumerate_children (DOCS_PATH "/games", 0, NULL);

  g_qsort_with_data (games, (int) g_strv_length (games), sizeof *games, compare_stems, NULL);
  self->chapters = g_ptr_array_new_with_free_func (g_free);
  add_chapters (self, DOCS_PATH, first_chapters, G_N_ELEMENTS (first_chapters));
  add_chapters (self, DOCS_PATH "/games", (const char *const *) games, g_strv_length (games));
  add_chapters (self, DOCS_PATH, last_chapters, G_N_ELEMENTS (last_chapters));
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
                           : rw_words_hold (gtk_label_get_text (GTK_LABEL (widget)), query))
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
      g_autofree char *folder = g_path_get_dirname (self->chapters->pdata[chapter]);

      rw_markdown_fill (self->page, get_text (self, chapter), folder, G_CALLBACK (follow_cb), self);
      gtk_list_box_select_row (self->list, gtk_list_box_get_row_at_index (self->list, chapter));
    }

  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  self->target = find_block (GTK_WIDGET (self->page), anchor, query);
  gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_cb, NULL, NULL);
}

/* @place is a link from the resource at the path @start. */
static void
show_place (RwManual *self, const char *start, const char *place)
{
  g_autoptr (GUri) base =
      g_uri_build (G_URI_FLAGS_NONE, "resource", NULL, NULL, -1, start, NULL, NULL);
  g_autoptr (GUri) uri = g_uri_parse_relative (base, place, G_URI_FLAGS_NONE, NULL);
  guint chapter;

  if (uri != NULL
      && g_ptr_array_find_with_equal_func (self->chapters, g_uri_get_path (uri), g_str_equal,
                                           &chapter))
    show_chapter (self, (int) chapter, g_uri_get_fragment (uri));
  else
    gtk_widget_error_bell (GTK_WIDGET (self));
}

/* GTK opens the links that lead to the web. */
static gboolean
follow_cb (RwManual *self, const char *uri)
{
  if (g_uri_peek_scheme (uri) != NULL)
    return FALSE;

  show_place (self, self->chapters->pdata[self->current], uri);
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

  for (int i = 0; i < (int) self->chapters->len; i++)
    gtk_widget_set_visible (GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, i)),
                            rw_words_hold (get_text (self, i), query));
}

static void
rw_manual_finalize (GObject *object)
{
  g_ptr_array_unref (RW_MANUAL (object)->chapters);
  G_OBJECT_CLASS (rw_manual_parent_class)->finalize (object);
}

static void
rw_manual_class_init (RwManualClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rw_manual_finalize;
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
  list_chapters (self);

  /* Each chapter starts with its title. */
  for (int i = 0; i < (int) self->chapters->len; i++)
    {
      const char *start = get_text (self, i) + strlen ("# ");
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
    show_place (self, DOCS_PATH "/", place);
  gtk_window_present (GTK_WINDOW (self));
}
