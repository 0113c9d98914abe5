/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The raw text of a mod's files. */

#include "app/dialogs/rw-encoding-dialog.h"
#include "app/pages/rw-pages.h"
#include "app/text/rw-document-view.h"
#include "app/text/rw-find-bar.h"
#include "app/widgets/rw-accessibility.h"
#include "app/widgets/rw-labels.h"
#include "app/widgets/rw-lists.h"
#include "app/widgets/rw-widgets.h"
#include "util/rw-object-list.h"
#include <glib/gi18n.h>
#include <string.h>

G_DECLARE_FINAL_TYPE (RwFilesPage, rw_files_page, RW, FILES_PAGE, RwPage)

struct _RwFilesPage
{
  RwPage parent_instance;

  GtkListView *list;
  GtkBox *editor;
  GtkBox *toolbar;
  GtkLabel *status;
  GtkWidget *choose_encoding;
  GtkWidget *convert;

  RwDocumentView *view;
  /* The documents that the list shows, in order and as a set. One that is deleted stays. */
  GPtrArray *listed;
  GHashTable *is_listed;
  RwObjectList *documents;
  GtkSingleSelection *selection;
};

G_DEFINE_FINAL_TYPE (RwFilesPage, rw_files_page, RW_TYPE_PAGE)

/* (nullable) */
static RwDocument *
get_document (RwFilesPage *self)
{
  return rw_document_view_get_document (self->view);
}

static void
show_status (RwFilesPage *self)
{
  const char *newline = rw_document_get_newline (get_document (self));
  const RwEncoding *encoding = rw_document_get_encoding (get_document (self));
  gboolean is_unread =
      encoding->mark == NULL && rw_document_find_raw_byte (get_document (self)) != NULL;
  g_autofree char *status = g_strdup_printf (
      "%s · %s", is_unread && encoding == RW_ENCODING_UTF8 ? _ ("Not UTF-8") : encoding->name,
      newline[0] == '\n'   ? "LF"
      : newline[1] == '\n' ? "CR LF"
                           : "CR");

  gtk_label_set_text (self->status, status);
  gtk_widget_set_visible (self->choose_encoding, !rw_encoding_is_unicode (encoding) || is_unread);
  gtk_widget_set_visible (self->convert, !rw_encoding_is_unicode (encoding));
}

static void
add_document (RwFilesPage *self, RwDocument *document)
{
  if (g_hash_table_add (self->is_listed, document))
    g_ptr_array_add (self->listed, document);
}

static void
select_document (RwFilesPage *self, RwDocument *document)
{
  guint index;

  add_document (self, document);
  rw_object_list_set (self->documents, self->listed);
  g_ptr_array_find (self->listed, document, &index);
  gtk_single_selection_set_selected (self->selection, index);
  rw_list_view_reveal (self->list, index);
}

static void
show_existence (GtkListItem *item)
{
  if (gtk_list_item_get_item (item) != NULL)
    rw_set_css_class (gtk_list_item_get_child (item), "inherited",
                      !rw_document_exists (gtk_list_item_get_item (item)));
}

static void
setup_cb (RwFilesPage *self, GtkListItem *item)
{
  GtkWidget *label = rw_line_label_new (NULL, NULL);

  gtk_label_set_ellipsize (GTK_LABEL (label), PANGO_ELLIPSIZE_START);
  gtk_list_item_set_child (item, label);
  g_signal_connect_object (rw_page_get_mod (RW_PAGE (self)), "changed", G_CALLBACK (show_existence),
                           item, G_CONNECT_SWAPPED);
}

static void
bind_cb (RwFilesPage *self, GtkListItem *item)
{
  g_autofree char *name =
      g_filename_display_name (rw_document_get_path (gtk_list_item_get_item (item)));

  rw_label_show (gtk_list_item_get_child (item), name);
  rw_accessibility_name_row (gtk_list_item_get_child (item), name);
  show_existence (item);
}

static void
selected_cb (RwFilesPage *self)
{
  RwDocument *document = gtk_single_selection_get_selected_item (self->selection);

  if (document == NULL)
    return;

  if (!rw_document_view_show (self->view, document, NULL))
    select_document (self, get_document (self));
  show_status (self);
  gtk_widget_set_sensitive (GTK_WIDGET (self->editor), TRUE);
}

static void
refresh (RwFilesPage *self)
{
  GPtrArray *documents = rw_mod_get_documents (rw_page_get_mod (RW_PAGE (self)));

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  for (guint i = 0; i < documents->len; i++)
    if (rw_document_get_encoding (documents->pdata[i]) != RW_ENCODING_BINARY
        && rw_document_exists (documents->pdata[i]))
      add_document (self, documents->pdata[i]);

  /* The list selects its first row by itself. */
  rw_object_list_set (self->documents, self->listed);
  if (get_document (self) != NULL)
    show_status (self);
}

/* @detail is "PATH:OFFSET", or a path alone. */
static void
rw_files_page_reveal (RwPage *page, const char *detail)
{
  RwFilesPage *self = RW_FILES_PAGE (page);
  const char *colon = strrchr (detail, ':');
  g_autofree char *path = colon != NULL ? g_strndup (detail, colon - detail) : g_strdup (detail);
  RwDocument *document = rw_mod_find_document (rw_page_get_mod (page), path);

  if (document == NULL || rw_document_get_encoding (document) == RW_ENCODING_BINARY)
    return;

  select_document (self, document);
  if (get_document (self) == document)
    rw_document_view_reveal (self->view,
                             colon != NULL ? g_ascii_strtoull (colon + 1, NULL, 10) : 0);
}

static void
choose_encoding_cb (RwFilesPage *self)
{
  rw_ask_for_encoding (rw_page_get_session (RW_PAGE (self)), get_document (self));
}

static void
convert_cb (RwFilesPage *self)
{
  rw_session_convert_to_utf8 (rw_page_get_session (RW_PAGE (self)), get_document (self));
}

static void
rw_files_page_constructed (GObject *object)
{
  RwFilesPage *self = RW_FILES_PAGE (object);

  G_OBJECT_CLASS (rw_files_page_parent_class)->constructed (object);

  self->view = rw_document_view_new (rw_page_get_session (RW_PAGE (self)), FALSE);
  gtk_box_append (self->editor, GTK_WIDGET (self->view));
  gtk_box_prepend (self->toolbar,
                   GTK_WIDGET (rw_find_bar_new (rw_document_view_get_text_view (self->view))));
  gtk_widget_set_sensitive (GTK_WIDGET (self->editor), FALSE);
  g_signal_connect_object (rw_mod_get_findings (rw_page_get_mod (RW_PAGE (self))), "changed",
                           G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (refresh), NULL);
}

static void
rw_files_page_finalize (GObject *object)
{
  g_ptr_array_unref (RW_FILES_PAGE (object)->listed);
  g_hash_table_unref (RW_FILES_PAGE (object)->is_listed);

  G_OBJECT_CLASS (rw_files_page_parent_class)->finalize (object);
}

static void
rw_files_page_class_init (RwFilesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = rw_files_page_constructed;
  G_OBJECT_CLASS (klass)->finalize = rw_files_page_finalize;
  RW_PAGE_CLASS (klass)->reveal = rw_files_page_reveal;

  gtk_widget_class_set_template_from_resource (widget_class, RW_UI_PATH "pages/rw-files-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RwFilesPage, list);
  gtk_widget_class_bind_template_child (widget_class, RwFilesPage, editor);
  gtk_widget_class_bind_template_child (widget_class, RwFilesPage, toolbar);
  gtk_widget_class_bind_template_child (widget_class, RwFilesPage, status);
  gtk_widget_class_bind_template_child (widget_class, RwFilesPage, choose_encoding);
  gtk_widget_class_bind_template_child (widget_class, RwFilesPage, convert);

  gtk_widget_class_bind_template_callback (widget_class, choose_encoding_cb);
  gtk_widget_class_bind_template_callback (widget_class, convert_cb);
}

static void
rw_files_page_init (RwFilesPage *self)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  self->listed = g_ptr_array_new ();
  self->is_listed = g_hash_table_new (NULL, NULL);
  self->documents = rw_object_list_new (RW_TYPE_DOCUMENT);
  self->selection = gtk_single_selection_new (rw_list_for_view (self->documents));
  gtk_widget_init_template (GTK_WIDGET (self));

  g_signal_connect_object (factory, "setup", G_CALLBACK (setup_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (factory, "bind", G_CALLBACK (bind_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->selection, "notify::selected-item", G_CALLBACK (selected_cb), self,
                           G_CONNECT_SWAPPED);
  g_object_set (self->list, "factory", factory, "model", self->selection, NULL);
  g_object_unref (self->selection);
}
