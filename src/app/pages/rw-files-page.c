/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The raw text of a mod's files. The buffer mirrors a document, and hands the user's typing to the
 * model after a pause. */

#include "app/dialogs/rw-encoding-dialog.h"
#include "app/pages/rw-pages.h"
#include "app/widgets/rw-source-view.h"
#include "app/widgets/rw-widgets.h"
#include "model/rw-mod-encoding.h"
#include "util/rw-error.h"
#include "util/rw-lines.h"
#include <glib/gi18n.h>

#define TYPING_DELAY_MS 300
#define MAX_MARKS 2000
#define LANGUAGE_PATH "resource:///io/github/rulewright/Rulewright/language-specs"

G_DECLARE_FINAL_TYPE (RwFilesPage, rw_files_page, RW, FILES_PAGE, RwPage)

struct _RwFilesPage
{
  RwPage parent_instance;

  GtkListBox *list;
  GtkTextView *view;
  GtkLabel *status;
  GtkWidget *refusal;
  GtkWidget *choose_encoding;
  GtkWidget *convert;

  GtkTextBuffer *buffer;
  RwDocument *document;
  /* The documents that the list shows. */
  GPtrArray *listed;
  /* The finding of each mark in the gutter. */
  GHashTable *marks;
  gboolean loading;
  /* Whether the buffer holds typing that the document does not. */
  gboolean has_draft;
  /* Whether the document has refused that typing, which is not offered again until it changes. */
  gboolean refused;
  /* The buffer's text from before that typing. */
  char *base;
  guint typing_source;
  guint typing_serial;
};

static void draft_owner_init (RwDraftOwnerInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (RwFilesPage, rw_files_page, RW_TYPE_PAGE,
                               G_IMPLEMENT_INTERFACE (RW_TYPE_DRAFT_OWNER, draft_owner_init))

static RwMod *
get_mod (RwFilesPage *self)
{
  return rw_page_get_mod (RW_PAGE (self));
}

static char *
dup_text (RwFilesPage *self)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  return gtk_text_buffer_get_text (self->buffer, &start, &end, TRUE);
}

/* (transfer full) (nullable): the document with the typing in it. While typing waits, a form or an
 * undo may change the document too. */
static char *
merge_typing (RwFilesPage *self)
{
  g_autofree char *typed = dup_text (self);

  return rw_lines_merge (self->base, typed, rw_document_get_text (self->document));
}

static void
set_refused (RwFilesPage *self, gboolean refused)
{
  self->refused = refused;
  gtk_widget_set_visible (self->refusal, refused);
}

static void
clear_draft (RwFilesPage *self)
{
  self->has_draft = FALSE;
  g_free (self->base);
  self->base = dup_text (self);
  set_refused (self, FALSE);
  g_clear_handle_id (&self->typing_source, g_source_remove);
  rw_drafts_remove (rw_session_get_drafts (rw_page_get_session (RW_PAGE (self))),
                    RW_DRAFT_OWNER (self));
}

static gboolean
apply_typing (RwEdit *edit, gpointer data, GError **error)
{
  RwFilesPage *self = data;
  g_autofree char *text = merge_typing (self);
  g_autofree char *key = g_strdup_printf ("typing %u", self->typing_serial);

  if (text == NULL)
    return rw_fail (error, RW_ERROR_REFUSED,
                    _ ("These lines have changed since you typed in them. Copy what you need, and "
                       "discard the rest."));

  rw_edit_set_merge_key (edit, key);
  rw_edit_replace (edit, self->document, text, strlen (text));
  if (!rw_edit_flush (edit, error))
    return FALSE;

  clear_draft (self);
  return TRUE;
}

static void
rw_files_page_commit (RwPage *page)
{
  RwFilesPage *self = RW_FILES_PAGE (page);

  g_clear_handle_id (&self->typing_source, g_source_remove);
  if (!self->has_draft || self->refused)
    return;

  self->refused = TRUE;
  rw_session_edit (rw_page_get_session (page), _ ("Typing"), apply_typing, self);
  set_refused (self, self->has_draft);
}

static void
retry_commit (RwFilesPage *self)
{
  self->refused = FALSE;
  rw_files_page_commit (RW_PAGE (self));
}

static void
store_draft (RwDraftOwner *owner, RwUnsaved *unsaved)
{
  RwFilesPage *self = RW_FILES_PAGE (owner);
  g_autofree char *text = merge_typing (self);

  if (text == NULL)
    text = dup_text (self);
  rw_unsaved_set_text (unsaved, self->document, text);
}

static void
reveal_draft (RwDraftOwner *owner)
{
  rw_session_show_page (rw_page_get_session (RW_PAGE (owner)), "files", NULL);
  retry_commit (RW_FILES_PAGE (owner));
}

static void
draft_owner_init (RwDraftOwnerInterface *iface)
{
  iface->store = store_draft;
  iface->reveal = reveal_draft;
}

static void
typing_paused (gpointer self)
{
  RW_FILES_PAGE (self)->typing_source = 0;
  rw_files_page_commit (self);
}

static void
buffer_changed_cb (RwFilesPage *self)
{
  if (self->loading || self->document == NULL)
    return;

  self->has_draft = TRUE;
  self->refused = FALSE;
  rw_drafts_add (rw_session_get_drafts (rw_page_get_session (RW_PAGE (self))),
                 RW_DRAFT_OWNER (self));
  g_clear_handle_id (&self->typing_source, g_source_remove);
  self->typing_source = g_timeout_add_once (TYPING_DELAY_MS, typing_paused, self);
}

/* Typing somewhere else is another undo step. */
static void
mark_set_cb (RwFilesPage *self, GtkTextIter *location, GtkTextMark *mark)
{
  if (mark != gtk_text_buffer_get_insert (self->buffer) || self->loading)
    return;

  self->typing_serial++;
}

/* New lines take the file's own line end. */
static void
insert_text_cb (GtkTextBuffer *buffer, GtkTextIter *location, const char *text, int length,
                RwFilesPage *self)
{
  const char *newline = self->document != NULL ? rw_document_get_newline (self->document) : "\n";

  if (self->loading || g_str_equal (newline, "\n") || memchr (text, '\n', length) == NULL
      || memchr (text, '\r', length) != NULL)
    return;

  g_autoptr (GString) converted = g_string_new_len (text, length);
  g_string_replace (converted, "\n", newline, 0);
  g_signal_stop_emission_by_name (buffer, "insert-text");
  gtk_text_buffer_insert (buffer, location, converted->str, (int) converted->len);
}

static void
get_iter (RwFilesPage *self, GtkTextIter *iter, const char *text, gsize offset)
{
  gtk_text_buffer_get_iter_at_offset (self->buffer, iter,
                                      (int) g_utf8_strlen (text, (gssize) offset));
}

/* Replaces only the lines that differ, so that the view stays where it is. */
static void
load_document (RwFilesPage *self)
{
  g_autofree char *old = dup_text (self);
  const char *text = rw_document_get_text (self->document);
  GtkTextIter start, end;
  gsize head, tail;

  if (!g_str_equal (old, text))
    {
      rw_lines_compare (old, text, &head, &tail);
      self->loading = TRUE;
      get_iter (self, &start, old, head);
      get_iter (self, &end, old, strlen (old) - tail);
      gtk_text_buffer_delete (self->buffer, &start, &end);
      gtk_text_buffer_insert (self->buffer, &start, text + head,
                              (int) (strlen (text) - head - tail));
      self->loading = FALSE;
    }
  clear_draft (self);
}

static void
add_mark (RwFilesPage *self, RwFinding *finding)
{
  const char *category = rw_severity_to_string (rw_finding_get_severity (finding));
  GtkTextIter start, end;
  guint line, column;

  rw_finding_locate (finding, &line, &column);
  gtk_text_buffer_get_iter_at_line_offset (self->buffer, &start, (int) line - 1, (int) column - 1);
  for (end = start;
       !gtk_text_iter_ends_line (&end)
       && (gtk_text_iter_equal (&start, &end) || gtk_text_iter_get_char (&end) != ',');)
    gtk_text_iter_forward_char (&end);
  gtk_text_buffer_apply_tag_by_name (self->buffer, category, &start, &end);

  /* The gutter has an icon only for a mark at the start of a line. */
  gtk_text_iter_set_line_offset (&start, 0);
  GtkSourceMark *mark = gtk_source_buffer_create_source_mark (GTK_SOURCE_BUFFER (self->buffer),
                                                              NULL, category, &start);
  g_hash_table_insert (self->marks, mark, g_object_ref (finding));
}

static void
show_marks (RwFilesPage *self)
{
  g_autoptr (GPtrArray) findings = rw_mod_list_findings (get_mod (self));
  GtkTextIter start, end;
  guint n_marks = 0;

  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  for (RwSeverity severity = 0; severity < RW_N_SEVERITIES; severity++)
    gtk_text_buffer_remove_tag_by_name (self->buffer, rw_severity_to_string (severity), &start,
                                        &end);
  gtk_source_buffer_remove_source_marks (GTK_SOURCE_BUFFER (self->buffer), &start, &end, NULL);
  g_hash_table_remove_all (self->marks);

  for (guint i = 0; i < findings->len && n_marks < MAX_MARKS; i++)
    if (g_str_equal (rw_finding_get_file (g_ptr_array_index (findings, i)),
                     rw_document_get_path (self->document)))
      {
        add_mark (self, g_ptr_array_index (findings, i));
        n_marks++;
      }
}

static void
show_document (RwFilesPage *self)
{
  const char *newline = rw_document_get_newline (self->document);
  const RwEncoding *encoding = rw_document_get_encoding (self->document);
  gboolean is_unread = encoding->mark == NULL && rw_document_find_raw_byte (self->document) != NULL;
  g_autofree char *status = g_strdup_printf (
      "%s · %s", is_unread && encoding == RW_ENCODING_UTF8 ? _ ("Not UTF-8") : encoding->name,
      newline[0] == '\n'   ? "LF"
      : newline[1] == '\n' ? "CR LF"
                           : "CR");

  /* Typing that the old encoding refused goes in once the file has been converted. */
  if (self->refused && !g_str_equal (status, gtk_label_get_text (self->status)))
    buffer_changed_cb (self);
  if (!self->has_draft)
    {
      load_document (self);
      show_marks (self);
    }
  gtk_label_set_text (self->status, status);
  gtk_widget_set_visible (self->choose_encoding, !rw_encoding_is_unicode (encoding) || is_unread);
  gtk_widget_set_visible (self->convert, !rw_encoding_is_unicode (encoding));
}

static GtkSourceLanguage *
find_language (RwFilesPage *self, const char *path)
{
  static GtkSourceLanguageManager *manager;

  if (manager == NULL)
    {
      manager = gtk_source_language_manager_new ();
      gtk_source_language_manager_prepend_search_path (manager, LANGUAGE_PATH);
    }
  return gtk_source_language_manager_get_language (
      manager, g_str_has_suffix (path, ".xml")          ? "xml"
               : g_str_has_suffix (path, ".properties") ? "ini"
                                                        : rw_mod_get_game (get_mod (self))->id);
}

static GtkListBoxRow *
find_row (RwFilesPage *self, RwDocument *document)
{
  guint index;

  if (g_ptr_array_find (self->listed, document, &index))
    return gtk_list_box_get_row_at_index (self->list, (int) index);

  g_autofree char *name = g_filename_display_name (rw_document_get_path (document));
  GtkWidget *label = rw_line_label_new (name, NULL);
  GtkListBoxRow *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", label, NULL);

  gtk_label_set_ellipsize (GTK_LABEL (label), PANGO_ELLIPSIZE_START);
  rw_set_accessible_name (row, name);
  gtk_list_box_append (self->list, GTK_WIDGET (row));
  g_ptr_array_add (self->listed, document);
  return row;
}

static void
row_selected_cb (RwFilesPage *self, GtkListBoxRow *row)
{
  RwDocument *document =
      row != NULL ? g_ptr_array_index (self->listed, gtk_list_box_row_get_index (row)) : NULL;
  GtkTextIter start;

  if (document == NULL || document == self->document)
    return;

  /* There is only one buffer, so the page stays on a document while it has a draft. */
  retry_commit (self);
  if (self->has_draft)
    {
      gtk_list_box_select_row (self->list, find_row (self, self->document));
      return;
    }

  self->document = document;
  self->typing_serial++;
  gtk_source_buffer_set_language (GTK_SOURCE_BUFFER (self->buffer),
                                  find_language (self, rw_document_get_path (document)));
  show_document (self);
  gtk_text_buffer_get_start_iter (self->buffer, &start);
  gtk_text_buffer_place_cursor (self->buffer, &start);
  gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view)), 0);
}

static void
refresh (RwFilesPage *self)
{
  GPtrArray *documents = rw_mod_get_documents (get_mod (self));

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  for (guint i = 0; i < documents->len; i++)
    {
      RwDocument *document = g_ptr_array_index (documents, i);

      if (rw_document_get_encoding (document) != RW_ENCODING_BINARY
          && (rw_document_exists (document) || g_ptr_array_find (self->listed, document, NULL)))
        rw_set_css_class (find_row (self, document), "inherited", !rw_document_exists (document));
    }
  if (self->document != NULL)
    show_document (self);
  else
    gtk_list_box_select_row (self->list, gtk_list_box_get_row_at_index (self->list, 0));
  rw_set_sensitive (self->view, self->document != NULL);
}

/* @detail is "PATH:OFFSET", or a path alone. */
static void
rw_files_page_reveal (RwPage *page, const char *detail)
{
  RwFilesPage *self = RW_FILES_PAGE (page);
  const char *colon = strrchr (detail, ':');
  g_autofree char *path = colon != NULL ? g_strndup (detail, colon - detail) : g_strdup (detail);
  RwDocument *document = rw_mod_find_document (get_mod (self), path);
  GtkTextIter place;

  if (document == NULL || rw_document_get_encoding (document) == RW_ENCODING_BINARY)
    return;

  gtk_list_box_select_row (self->list, find_row (self, document));
  if (self->has_draft)
    return;

  rw_set_sensitive (self->view, TRUE);
  get_iter (self, &place, rw_document_get_text (document),
            MIN (colon != NULL ? g_ascii_strtoull (colon + 1, NULL, 10) : 0,
                 rw_document_get_length (document)));
  /* The text may have changed since the offset was taken, and no cursor fits between CR and LF. */
  if (!gtk_text_iter_is_cursor_position (&place))
    gtk_text_iter_backward_cursor_position (&place);
  gtk_text_buffer_place_cursor (self->buffer, &place);
  gtk_text_view_scroll_to_mark (self->view, gtk_text_buffer_get_insert (self->buffer), 0, TRUE, 0.9,
                                0.3);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static void
choose_encoding_cb (RwFilesPage *self)
{
  rw_ask_for_encoding (rw_page_get_session (RW_PAGE (self)), self->document);
}

static void
convert_cb (RwFilesPage *self)
{
  rw_session_convert_to_utf8 (rw_page_get_session (RW_PAGE (self)), self->document);
}

static void
discard_cb (RwFilesPage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  clear_draft (self);
  show_document (self);
}

static void
apply_style (RwFilesPage *self)
{
  const char *id =
      adw_style_manager_get_dark (adw_style_manager_get_default ()) ? "Adwaita-dark" : "Adwaita";

  gtk_source_buffer_set_style_scheme (GTK_SOURCE_BUFFER (self->buffer),
                                      gtk_source_style_scheme_manager_get_scheme (
                                          gtk_source_style_scheme_manager_get_default (), id));
}

static char *
mark_tooltip_cb (GtkSourceMarkAttributes *attributes, GtkSourceMark *mark, RwFilesPage *self)
{
  return g_strdup (rw_finding_get_message (g_hash_table_lookup (self->marks, mark)));
}

static void
define_marks (RwFilesPage *self)
{
  static const char *const icons[] = { "dialog-information-symbolic", "dialog-warning-symbolic",
                                       "dialog-error-symbolic" };
  static const GdkRGBA colours[] = { { 0.21F, 0.52F, 0.89F, 1 },
                                     { 0.9F, 0.65F, 0.04F, 1 },
                                     { 0.88F, 0.11F, 0.14F, 1 } };

  for (RwSeverity severity = 0; severity < RW_N_SEVERITIES; severity++)
    {
      g_autoptr (GtkSourceMarkAttributes) attributes = gtk_source_mark_attributes_new ();
      GdkRGBA wash = colours[severity];

      wash.alpha = 0.13F;
      gtk_source_mark_attributes_set_icon_name (attributes, icons[severity]);
      gtk_source_mark_attributes_set_background (attributes, &wash);
      g_signal_connect (attributes, "query-tooltip-text", G_CALLBACK (mark_tooltip_cb), self);
      gtk_source_view_set_mark_attributes (GTK_SOURCE_VIEW (self->view),
                                           rw_severity_to_string (severity), attributes,
                                           (int) severity);
      gtk_text_buffer_create_tag (self->buffer, rw_severity_to_string (severity), "underline",
                                  PANGO_UNDERLINE_ERROR, "underline-rgba", &colours[severity],
                                  NULL);
    }
}

static void
rw_files_page_constructed (GObject *object)
{
  G_OBJECT_CLASS (rw_files_page_parent_class)->constructed (object);

  g_signal_connect_object (rw_mod_get_findings (get_mod (RW_FILES_PAGE (object))), "changed",
                           G_CALLBACK (refresh), object, G_CONNECT_SWAPPED);
  g_signal_connect_after (object, "map", G_CALLBACK (refresh), NULL);
}

static void
rw_files_page_dispose (GObject *object)
{
  RwFilesPage *self = RW_FILES_PAGE (object);

  g_clear_handle_id (&self->typing_source, g_source_remove);
  g_clear_pointer (&self->listed, g_ptr_array_unref);
  g_clear_pointer (&self->marks, g_hash_table_unref);
  g_clear_pointer (&self->base, g_free);

  G_OBJECT_CLASS (rw_files_page_parent_class)->dispose (object);
}

static void
rw_files_page_class_init (RwFilesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = rw_files_page_constructed;
  G_OBJECT_CLASS (klass)->dispose = rw_files_page_dispose;
  RW_PAGE_CLASS (klass)->reveal = rw_files_page_reveal;
  RW_PAGE_CLASS (klass)->commit = rw_files_page_commit;

  gtk_source_init ();
  g_type_ensure (RW_TYPE_SOURCE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, RW_UI_PATH "pages/rw-files-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RwFilesPage, list);
  gtk_widget_class_bind_template_child (widget_class, RwFilesPage, view);
  gtk_widget_class_bind_template_child (widget_class, RwFilesPage, status);
  gtk_widget_class_bind_template_child (widget_class, RwFilesPage, refusal);
  gtk_widget_class_bind_template_child (widget_class, RwFilesPage, choose_encoding);
  gtk_widget_class_bind_template_child (widget_class, RwFilesPage, convert);
  gtk_widget_class_bind_template_callback (widget_class, discard_cb);
  gtk_widget_class_bind_template_callback (widget_class, row_selected_cb);
  gtk_widget_class_bind_template_callback (widget_class, choose_encoding_cb);
  gtk_widget_class_bind_template_callback (widget_class, convert_cb);
}

static void
rw_files_page_init (RwFilesPage *self)
{
  self->listed = g_ptr_array_new ();
  self->marks = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
  gtk_widget_init_template (GTK_WIDGET (self));

  /* Undo belongs to the mod. */
  self->buffer = gtk_text_view_get_buffer (self->view);
  gtk_text_buffer_set_enable_undo (self->buffer, FALSE);
  g_signal_connect_object (self->buffer, "changed", G_CALLBACK (buffer_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->buffer, "mark-set", G_CALLBACK (mark_set_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->buffer, "insert-text", G_CALLBACK (insert_text_cb), self, 0);

  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (apply_style), self, G_CONNECT_SWAPPED);
  apply_style (self);
  define_marks (self);
}
