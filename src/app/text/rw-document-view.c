/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/text/rw-document-view.h"

#include "app/text/rw-completion.h"
#include "app/text/rw-source-marks.h"
#include "app/widgets/rw-focus.h"
#include "app/widgets/rw-source-view.h"
#include "app/widgets/rw-widgets.h"
#include "features/form/rw-entity-text.h"
#include "model/rw-game.h"
#include "util/rw-error.h"
#include "util/rw-lines.h"
#include <adwaita.h>
#include <glib/gi18n.h>
#include <string.h>

#define TYPING_DELAY_MS 300
#define LANGUAGE_PATH "resource:///io/github/rulewright/Rulewright/language-specs"

struct _RwDocumentView
{
  GtkBox parent_instance;

  GtkScrolledWindow *scroller;
  GtkTextView *view;
  GtkWidget *inherited;
  GtkWidget *refusal;

  RwSession *session;
  GtkTextBuffer *buffer;
  RwSourceMarks *marks;
  RwCompletion *completion;
  /* (nullable), as is the entity */
  RwDocument *document;
  RwEntity *entity;
  /* The document as it was before the typing. The buffer has all but @head bytes at its start and
   * @tail bytes at its end. */
  char *base;
  gsize head;
  gsize tail;

  gboolean loading;
  /* Whether the buffer holds typing that the document does not. */
  gboolean has_draft;
  /* Whether the document has refused that typing, which is not offered again until it changes. */
  gboolean refused;
  const RwEncoding *encoding;
  /* Whether the user is typing in the lines of an entity. They then stay in view, even while they
   * are no longer that entity. */
  gboolean anchored;
  guint typing_source;
  guint typing_serial;
};

static void draft_owner_init (RwDraftOwnerInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (RwDocumentView, rw_document_view, GTK_TYPE_BOX,
                               G_IMPLEMENT_INTERFACE (RW_TYPE_DRAFT_OWNER, draft_owner_init))

static RwMod *
get_mod (RwDocumentView *self)
{
  return rw_session_get_mod (self->session);
}

/* Typing */

static char *
dup_text (RwDocumentView *self)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  return gtk_text_buffer_get_text (self->buffer, &start, &end, TRUE);
}

/* (transfer full): the whole document as the user has typed it. */
static char *
dup_typed (RwDocumentView *self)
{
  g_autofree char *text = dup_text (self);
  GString *whole = g_string_new_len (self->base, (gssize) self->head);

  g_string_append (whole, text);
  return g_string_free (g_string_append (whole, self->base + strlen (self->base) - self->tail),
                        FALSE);
}

/* (transfer full) (nullable): the document with the typing in it. While typing waits, a form or an
 * undo may change the document too. */
static char *
merge_typing (RwDocumentView *self)
{
  g_autofree char *typed = dup_typed (self);

  return rw_lines_merge (self->base, typed, rw_document_get_text (self->document));
}

static void
set_refused (RwDocumentView *self, gboolean refused)
{
  self->refused = refused;
  gtk_widget_set_visible (self->refusal, refused);
}

/* Takes @base. */
static void
clear_draft (RwDocumentView *self, char *base)
{
  self->has_draft = FALSE;
  g_free (self->base);
  self->base = base;
  set_refused (self, FALSE);
  g_clear_handle_id (&self->typing_source, g_source_remove);
  rw_drafts_remove (rw_session_get_drafts (self->session), RW_DRAFT_OWNER (self));
}

static gboolean
apply_typing (RwEdit *edit, gpointer data, GError **error)
{
  RwDocumentView *self = data;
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

  clear_draft (self, dup_typed (self));
  return TRUE;
}

static void
commit (RwDocumentView *self)
{
  g_clear_handle_id (&self->typing_source, g_source_remove);
  if (!self->has_draft || self->refused)
    return;

  self->refused = TRUE;
  rw_session_edit (self->session, _ ("Typing"), apply_typing, self);
  set_refused (self, self->has_draft);
}

static void
retry_commit (RwDocumentView *self)
{
  self->refused = FALSE;
  commit (self);
}

static void
store_draft (RwDraftOwner *owner, RwUnsaved *unsaved)
{
  RwDocumentView *self = RW_DOCUMENT_VIEW (owner);
  g_autofree char *text = merge_typing (self);

  if (text == NULL)
    text = dup_typed (self);
  rw_unsaved_set_text (unsaved, self->document, text);
}

static void
reveal_draft (RwDraftOwner *owner)
{
  RwDocumentView *self = RW_DOCUMENT_VIEW (owner);

  if (self->entity != NULL)
    rw_session_show_entity (self->session, self->entity, NULL);
  else
    rw_session_show_page (self->session, "files", NULL);
  retry_commit (self);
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
  RW_DOCUMENT_VIEW (self)->typing_source = 0;
  commit (self);
}

static void
buffer_changed_cb (RwDocumentView *self)
{
  if (self->loading || self->document == NULL)
    return;

  self->has_draft = TRUE;
  self->refused = FALSE;
  self->anchored = rw_holds_focus (self);
  rw_drafts_add (rw_session_get_drafts (self->session), RW_DRAFT_OWNER (self));
  g_clear_handle_id (&self->typing_source, g_source_remove);
  self->typing_source = g_timeout_add_once (TYPING_DELAY_MS, typing_paused, self);
}

/* Typing somewhere else is another undo step. */
static void
mark_set_cb (RwDocumentView *self, GtkTextIter *location, GtkTextMark *mark)
{
  if (mark != gtk_text_buffer_get_insert (self->buffer) || self->loading)
    return;

  self->typing_serial++;
}

/* New lines take the file's own line end. */
static void
insert_text_cb (GtkTextBuffer *buffer, GtkTextIter *location, const char *text, int length,
                RwDocumentView *self)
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

/* Showing */

static void
get_iter (RwDocumentView *self, GtkTextIter *iter, const char *text, gsize offset)
{
  gtk_text_buffer_get_iter_at_offset (self->buffer, iter,
                                      (int) g_utf8_strlen (text, (gssize) offset));
}

/* Replaces only the lines that differ, so that the view stays where it is. */
static void
load (RwDocumentView *self)
{
  const char *whole = rw_document_get_text (self->document);
  gsize length = rw_document_get_length (self->document), first = 0, last = length, head, tail;

  if (self->entity != NULL
      && (rw_entity_get_mod (self->entity) == NULL
          || !rw_entity_find_lines (self->entity, &first, &last)))
    last = first;

  g_autofree char *old = dup_text (self);
  g_autofree char *text = g_strndup (whole + first, last - first);
  GtkTextIter start, end;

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
  self->head = first;
  self->tail = length - last;
  clear_draft (self, g_strdup (whole));
}

static gboolean
is_own (RwDocumentView *self)
{
  return g_ptr_array_find (rw_mod_get_documents (get_mod (self)), self->document, NULL);
}

static void
refresh (RwDocumentView *self)
{
  if (self->document == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  /* Typing that the old encoding refused goes in once the file has been converted. */
  if (self->refused && self->encoding != rw_document_get_encoding (self->document))
    buffer_changed_cb (self);
  self->encoding = rw_document_get_encoding (self->document);
  if (self->has_draft)
    return;

  if (!self->anchored || !g_str_equal (self->base, rw_document_get_text (self->document)))
    load (self);

  g_autoptr (GPtrArray) findings =
      is_own (self) ? rw_mod_list_findings (get_mod (self)) : g_ptr_array_new ();
  rw_source_marks_show (self->marks, findings, self->document, self->head,
                        rw_document_get_length (self->document) - self->tail);
}

static GtkSourceLanguage *
find_language (RwDocumentView *self, const char *path)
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

gboolean
rw_document_view_show (RwDocumentView *self, RwDocument *document, RwEntity *entity)
{
  GtkTextIter start;

  if (document == self->document && (entity == self->entity || self->anchored))
    return TRUE;

  /* There is only one buffer, so it stays on a document while it has a draft. */
  retry_commit (self);
  if (self->has_draft)
    return FALSE;

  g_set_object (&self->document, document);
  g_set_object (&self->entity, entity);
  self->anchored = FALSE;
  self->typing_serial++;
  gtk_source_buffer_set_language (GTK_SOURCE_BUFFER (self->buffer),
                                  find_language (self, rw_document_get_path (document)));
  gtk_text_view_set_editable (self->view, is_own (self));
  gtk_widget_set_visible (self->inherited, !is_own (self));
  rw_completion_set_document (self->completion, document);
  load (self);
  refresh (self);

  gtk_text_buffer_get_start_iter (self->buffer, &start);
  gtk_text_buffer_place_cursor (self->buffer, &start);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  return TRUE;
}

RwDocument *
rw_document_view_get_document (RwDocumentView *self)
{
  return self->document;
}

GtkTextView *
rw_document_view_get_text_view (RwDocumentView *self)
{
  return self->view;
}

void
rw_document_view_reveal (RwDocumentView *self, gsize offset)
{
  GtkTextIter place;

  if (self->has_draft)
    return;

  get_iter (self, &place, self->base, MIN (offset, strlen (self->base)));
  /* The text may have changed since the offset was taken, and no cursor fits between CR and LF. */
  if (!gtk_text_iter_is_cursor_position (&place))
    gtk_text_iter_backward_cursor_position (&place);
  gtk_text_buffer_place_cursor (self->buffer, &place);
  rw_source_view_scroll_to_cursor (RW_SOURCE_VIEW (self->view));
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static void
discard_cb (RwDocumentView *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  self->anchored = FALSE;
  load (self);
  refresh (self);
}

static void
release_anchor (RwDocumentView *self)
{
  self->anchored = FALSE;
}

static void
apply_style (RwDocumentView *self)
{
  const char *id =
      adw_style_manager_get_dark (adw_style_manager_get_default ()) ? "Adwaita-dark" : "Adwaita";

  gtk_source_buffer_set_style_scheme (GTK_SOURCE_BUFFER (self->buffer),
                                      gtk_source_style_scheme_manager_get_scheme (
                                          gtk_source_style_scheme_manager_get_default (), id));
}

/* The widget */

static void
rw_document_view_set_focus_child (GtkWidget *widget, GtkWidget *child)
{
  GTK_WIDGET_CLASS (rw_document_view_parent_class)->set_focus_child (widget, child);
  if (child == NULL)
    release_anchor (RW_DOCUMENT_VIEW (widget));
}

static gboolean
rw_document_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (RW_DOCUMENT_VIEW (widget)->view));
}

static void
rw_document_view_dispose (GObject *object)
{
  RwDocumentView *self = RW_DOCUMENT_VIEW (object);

  g_clear_handle_id (&self->typing_source, g_source_remove);
  g_clear_object (&self->document);
  g_clear_object (&self->entity);

  G_OBJECT_CLASS (rw_document_view_parent_class)->dispose (object);
}

static void
rw_document_view_finalize (GObject *object)
{
  RwDocumentView *self = RW_DOCUMENT_VIEW (object);

  rw_source_marks_free (self->marks);
  g_object_unref (self->completion);
  g_object_unref (self->session);
  g_free (self->base);

  G_OBJECT_CLASS (rw_document_view_parent_class)->finalize (object);
}

static void
rw_document_view_class_init (RwDocumentViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rw_document_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = rw_document_view_finalize;
  widget_class->set_focus_child = rw_document_view_set_focus_child;
  widget_class->grab_focus = rw_document_view_grab_focus;
  widget_class->focus = rw_focus_in_order;

  g_type_ensure (RW_TYPE_SOURCE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, RW_UI_PATH "text/rw-document-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RwDocumentView, scroller);
  gtk_widget_class_bind_template_child (widget_class, RwDocumentView, view);
  gtk_widget_class_bind_template_child (widget_class, RwDocumentView, inherited);
  gtk_widget_class_bind_template_child (widget_class, RwDocumentView, refusal);
  gtk_widget_class_bind_template_callback (widget_class, discard_cb);
}

static void
rw_document_view_init (RwDocumentView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->buffer = gtk_text_view_get_buffer (self->view);
  self->marks = rw_source_marks_new (GTK_SOURCE_VIEW (self->view));

  /* Undo belongs to the mod. */
  gtk_text_buffer_set_enable_undo (self->buffer, FALSE);
  g_signal_connect_object (self->buffer, "changed", G_CALLBACK (buffer_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->buffer, "mark-set", G_CALLBACK (mark_set_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->buffer, "insert-text", G_CALLBACK (insert_text_cb), self, 0);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (apply_style), self, G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (refresh), NULL);
  apply_style (self);
}

RwDocumentView *
rw_document_view_new (RwSession *session, gboolean for_entities)
{
  RwDocumentView *self = g_object_new (RW_TYPE_DOCUMENT_VIEW, NULL);

  self->session = g_object_ref (session);
  self->completion = rw_completion_new (GTK_SOURCE_VIEW (self->view), get_mod (self));
  if (for_entities)
    {
      g_object_set (self->view, "show-line-numbers", FALSE, "show-line-marks", FALSE,
                    "highlight-current-line", FALSE, "accepts-tab", FALSE, "tab-width", 1,
                    "wrap-mode", GTK_WRAP_WORD_CHAR, "indent", -24, NULL);
      gtk_scrolled_window_set_policy (self->scroller, GTK_POLICY_NEVER, GTK_POLICY_AUTOMATIC);
      gtk_widget_add_css_class (GTK_WIDGET (self->view), "excerpt");
      rw_set_accessible_name (self->view, _ ("Text of the entity"));
    }

  g_signal_connect_object (session, "commit", G_CALLBACK (commit), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "show-entity", G_CALLBACK (release_anchor), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (rw_mod_get_findings (get_mod (self)), "changed", G_CALLBACK (refresh),
                           self, G_CONNECT_SWAPPED);
  return self;
}
