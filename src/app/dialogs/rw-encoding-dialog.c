/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/dialogs/rw-encoding-dialog.h"
#include "app/dialogs/rw-dialog.h"
#include "app/widgets/rw-text-view.h"
#include "app/widgets/rw-widgets.h"
#include "model/rw-mod-encoding.h"
#include <glib/gi18n.h>
#include <string.h>

/* The bytes that the list's samples and the preview are taken from. */
#define SAMPLE_SIZE 400
#define PREVIEW_SIZE (256 << 10)
#define MAX_PREVIEW_LINES 200
/* The characters of a line that are shown before its first special one, and in all. */
#define PREVIEW_LEAD 30
#define PREVIEW_LENGTH 200
#define SAMPLE_LENGTH 40

struct _RwEncodingDialog
{
  AdwWindow parent_instance;

  AdwWindowTitle *window_title;
  GtkWidget *choose_button;
  GtkListBox *list;
  GtkEditable *other;
  GtkTextBuffer *preview;
  GtkLabel *verdict;

  GBytes *bytes;
  /* (nullable) */
  const RwEncoding *encoding;
  /* (nullable): the document that is asked about. */
  RwDocument *document;
};

G_DEFINE_FINAL_TYPE (RwEncodingDialog, rw_encoding_dialog, ADW_TYPE_WINDOW)

static guint chosen_signal;

static const struct
{
  const char *name;
  const char *script;
} common[] = {
  { "Windows-1252", N_ ("Western") },
  { "Windows-1250", N_ ("Central European") },
  { "Windows-1251", N_ ("Cyrillic") },
  { "GBK", N_ ("Simplified Chinese") },
  { "Big5", N_ ("Traditional Chinese") },
  { "Shift-JIS", N_ ("Japanese") },
  { "CP949", N_ ("Korean") },
  { "Windows-1253", N_ ("Greek") },
  { "Windows-1254", N_ ("Turkish") },
  { "Windows-1255", N_ ("Hebrew") },
  { "Windows-1256", N_ ("Arabic") },
  { "Windows-1257", N_ ("Baltic") },
  { "Windows-1258", N_ ("Vietnamese") },
  { "CP874", N_ ("Thai") },
  { "CP437", N_ ("Western, from DOS") },
  { "CP866", N_ ("Cyrillic, from DOS") },
  { "Macintosh", N_ ("Western, from a Mac") },
  { "UTF-8", N_ ("Unicode") },
  { "UTF-16LE", N_ ("Unicode") },
};

/* (transfer full): up to @size of @bytes, from the line with the first byte beyond ASCII. */
static GBytes *
cut_excerpt (GBytes *bytes, gsize size)
{
  gsize total, first = 0;
  const char *data = g_bytes_get_data (bytes, &total);

  while (first < total && data[first] != '\0' && (guchar) data[first] < 0x80)
    first++;

  /* A zero byte may be part of UTF-16, whose units would be cut in two. */
  gsize start = first < total && data[first] != '\0' ? first : 0;
  while (start > 0 && data[start - 1] != '\n' && first - start < PREVIEW_LEAD)
    start--;
  start = memchr (data, '\0', MIN (total, SAMPLE_SIZE)) != NULL ? 0 : start;
  return g_bytes_new_from_bytes (bytes, start, MIN (size, total - start));
}

/* Appends @length characters of @line, from the word @lead before the first one beyond ASCII. */
static void
append_line (GString *out, const char *line, guint lead, guint length)
{
  const char *start = line;

  while (*start != '\0' && (guchar) *start < 0x80)
    start++;
  start = *start != '\0' ? start - MIN (lead, (gsize) (start - line)) : line;
  while (start > line && g_ascii_isalpha (start[-1]))
    start--;
  for (const char *p = start; *p != '\0' && length > 0; p = g_utf8_next_char (p), length--)
    {
      gunichar c = g_utf8_get_char (p);

      g_string_append_unichar (out, c == '\t'                                        ? ' '
                                    : c >= RW_RAW_BYTE_BASE || g_unichar_iscntrl (c) ? 0xfffd
                                                                                     : c);
    }
}

/* (transfer full): the lines of @bytes in which character sets differ, as @encoding has them. */
static char *
dup_lines (GBytes *bytes, const RwEncoding *encoding, guint max_lines, guint lead, guint length)
{
  g_autoptr (GString) text = rw_encoding_decode (encoding, bytes);
  g_auto (GStrv) lines = g_strsplit_set (text->str, "\r\n", -1);
  gboolean is_plain = g_str_is_ascii (text->str);
  GString *out = g_string_new (NULL);

  for (char **line = lines; *line != NULL && max_lines > 0; line++)
    if (*g_strchug (*line) != '\0' && (is_plain || !g_str_is_ascii (*line)))
      {
        append_line (g_string_append (out, out->len > 0 ? "\n" : ""), *line, lead, length);
        max_lines--;
      }
  return g_string_free (out, FALSE);
}

/* Shows the file in the set called @name, or without one for NULL. */
static void
show_encoding (RwEncodingDialog *self, const char *name)
{
  g_autoptr (GError) error = NULL;

  self->encoding = name != NULL ? rw_encoding_find (name, &error) : NULL;

  g_autoptr (GBytes) excerpt = cut_excerpt (self->bytes, PREVIEW_SIZE);
  g_autofree char *lines =
      dup_lines (excerpt, self->encoding, MAX_PREVIEW_LINES, PREVIEW_LEAD, PREVIEW_LENGTH);
  g_autofree char *whole =
      self->encoding != NULL ? rw_encoding_read (self->bytes, self->encoding, &error) : NULL;

  gtk_text_buffer_set_text (self->preview, lines, -1);
  gtk_label_set_text (
      self->verdict, error != NULL   ? error->message
                     : whole != NULL ? _ ("Every byte can be read. Check that the words are right.")
                                     : _ ("Choose the set in which the words are right."));
  rw_set_css_class (self->verdict, "warning", error != NULL);
  gtk_widget_set_sensitive (self->choose_button, self->encoding != NULL);
}

static void
row_selected_cb (RwEncodingDialog *self, GtkListBoxRow *row)
{
  if (row == NULL)
    return;

  gtk_editable_set_text (self->other, "");
  show_encoding (self, common[gtk_list_box_row_get_index (row)].name);
}

static void
other_changed_cb (RwEncodingDialog *self)
{
  const char *name = gtk_editable_get_text (self->other);

  if (*name != '\0')
    gtk_list_box_unselect_all (self->list);
  show_encoding (self, *name != '\0' ? name : NULL);
}

static void
choose_cb (RwEncodingDialog *self)
{
  if (self->encoding == NULL)
    return;

  g_signal_emit (self, chosen_signal, 0, self->encoding);
  gtk_window_close (GTK_WINDOW (self));
}

static void
rw_encoding_dialog_dispose (GObject *object)
{
  g_clear_object (&RW_ENCODING_DIALOG (object)->document);

  G_OBJECT_CLASS (rw_encoding_dialog_parent_class)->dispose (object);
}

static void
rw_encoding_dialog_finalize (GObject *object)
{
  g_bytes_unref (RW_ENCODING_DIALOG (object)->bytes);

  G_OBJECT_CLASS (rw_encoding_dialog_parent_class)->finalize (object);
}

static void
rw_encoding_dialog_class_init (RwEncodingDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rw_encoding_dialog_dispose;
  G_OBJECT_CLASS (klass)->finalize = rw_encoding_dialog_finalize;

  chosen_signal = g_signal_new ("chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  g_type_ensure (RW_TYPE_TEXT_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RW_UI_PATH "dialogs/rw-encoding-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, RwEncodingDialog, window_title);
  gtk_widget_class_bind_template_child (widget_class, RwEncodingDialog, choose_button);
  gtk_widget_class_bind_template_child (widget_class, RwEncodingDialog, list);
  gtk_widget_class_bind_template_child (widget_class, RwEncodingDialog, other);
  gtk_widget_class_bind_template_child (widget_class, RwEncodingDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, RwEncodingDialog, verdict);
  gtk_widget_class_bind_template_callback (widget_class, row_selected_cb);
  gtk_widget_class_bind_template_callback (widget_class, other_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, choose_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
rw_encoding_dialog_init (RwEncodingDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GtkWidget *
create_label (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                       PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);
}

static GtkWidget *
create_row (guint index, GBytes *excerpt, const RwEncoding *encoding)
{
  g_autofree char *title =
      g_strdup_printf ("%s (%s)", _ (common[index].script), common[index].name);
  g_autofree char *sample =
      encoding != NULL ? dup_lines (excerpt, encoding, 1, 0, SAMPLE_LENGTH) : NULL;
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                 "margin-top", 6, "margin-bottom", 6, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);

  /* AdwActionRow wraps its subtitle, and GTK measures that wrongly for some garbled words. */
  gtk_box_append (GTK_BOX (box), create_label (title));
  gtk_box_append (GTK_BOX (box), create_label (sample));
  gtk_widget_add_css_class (gtk_widget_get_last_child (box), "dim-label");
  rw_set_accessible_name (row, title);
  gtk_widget_set_visible (row, encoding != NULL);
  return row;
}

RwEncodingDialog *
rw_encoding_dialog_new (const char *path, GBytes *bytes, const RwEncoding *current)
{
  RwEncodingDialog *self = g_object_new (RW_TYPE_ENCODING_DIALOG, NULL);
  g_autofree char *name = g_filename_display_basename (path);
  g_autoptr (GBytes) excerpt = cut_excerpt (bytes, SAMPLE_SIZE);

  self->bytes = g_bytes_ref (bytes);
  adw_window_title_set_subtitle (self->window_title, name);
  show_encoding (self, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (common); i++)
    {
      const RwEncoding *encoding = rw_encoding_find (common[i].name, NULL);
      GtkWidget *row = create_row (i, excerpt, encoding);

      gtk_list_box_append (self->list, row);
      if (encoding != NULL && encoding == current)
        {
          gtk_list_box_select_row (self->list, GTK_LIST_BOX_ROW (row));
          gtk_window_set_focus (GTK_WINDOW (self), row);
        }
    }
  if (current != NULL && self->encoding == NULL)
    gtk_editable_set_text (self->other, current->name);
  return self;
}

GBytes *
rw_encoding_dialog_get_bytes (RwEncodingDialog *self)
{
  return self->bytes;
}

/* Asking about a document */

static gboolean
state_encoding (RwEdit *edit, gpointer data, GError **error)
{
  RwEncodingDialog *self = data;

  return rw_edit_state_encoding (edit, self->document, self->encoding, error);
}

static void
chosen_cb (RwEncodingDialog *self, const RwEncoding *encoding, RwSession *session)
{
  rw_session_edit (session, _ ("Choose the Character Set"), state_encoding, self);
}

/* (transfer full): the texts within a binary file, each on a line. */
static GBytes *
extract_texts (GBytes *bytes)
{
  GString *texts = g_string_new (NULL);
  gsize size, start = 0;
  const char *data = g_bytes_get_data (bytes, &size);

  for (gsize i = 0; i <= size; i++)
    if (i == size || (guchar) data[i] < ' ')
      {
        if (i - start > 1)
          g_string_append_c (g_string_append_len (texts, data + start, (gssize) (i - start)), '\n');
        start = i + 1;
      }
  return g_string_free_to_bytes (texts);
}

void
rw_ask_for_encoding (RwSession *session, RwDocument *document)
{
  const char *path = rw_document_get_path (document);
  const RwEncoding *encoding = rw_document_get_encoding (document);
  gboolean is_binary = encoding == RW_ENCODING_BINARY;
  g_autoptr (GBytes) bytes = rw_document_encode (document, NULL);

  if (bytes == NULL || g_bytes_get_size (bytes) == 0)
    return;

  g_autoptr (GBytes) text = is_binary ? extract_texts (bytes) : g_bytes_ref (bytes);
  RwEncodingDialog *self =
      rw_encoding_dialog_new (path, text,
                              is_binary || encoding == RW_ENCODING_UTF8
                                  ? rw_mod_get_stated_encoding (rw_session_get_mod (session), path)
                                  : encoding);

  self->document = g_object_ref (document);
  g_signal_connect_object (self, "chosen", G_CALLBACK (chosen_cb), session, 0);
  rw_present_dialog_for_session (self, session);
}
