/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/rw-terminal.h"
#include "model/rw-model-private.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>
#include <string.h>

/* A line of a damaged file may be megabytes long, and messages quote what they found. */
#define MAX_MESSAGE_LENGTH 2000
#define MAX_WORD_SIZE 80

G_DEFINE_FINAL_TYPE (RwFinding, rw_finding, G_TYPE_OBJECT)

static void
rw_finding_finalize (GObject *object)
{
  RwFinding *self = RW_FINDING (object);

  g_free (self->message);
  g_free (self->cause);
  g_free (self->shared_fix_label);
  g_free (self->path);
  g_free (self->file);
  g_free (self->fix_label);
  g_free (self->fix_argument);
  g_clear_object (&self->entity);
  g_clear_object (&self->document);
  g_clear_pointer (&self->extras, g_ptr_array_unref);
  g_clear_pointer (&self->fix_subject, rw_value_free);

  G_OBJECT_CLASS (rw_finding_parent_class)->finalize (object);
}

static void
rw_finding_class_init (RwFindingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rw_finding_finalize;
}

static void
rw_finding_init (RwFinding *self)
{
}

const char *
rw_severity_to_string (RwSeverity severity)
{
  static const char *const names[] = { "note", "warning", "error" };

  return names[severity];
}

/* A finding is one line wherever it is shown. */
static char *G_GNUC_PRINTF (1, 0) format_line (const char *format, va_list arguments)
{
  g_autofree char *raw = g_strdup_vprintf (format, arguments);
  g_autofree char *line = rw_dup_printable (g_strdelimit (raw, "\t\r\n", ' '));
  glong length = strlen (line) > MAX_MESSAGE_LENGTH ? g_utf8_strlen (line, -1) : 0;

  if (length <= MAX_MESSAGE_LENGTH)
    return g_steal_pointer (&line);

  g_autofree char *head = g_utf8_substring (line, 0, MAX_MESSAGE_LENGTH / 2);

  return g_strconcat (head, " … ", g_utf8_offset_to_pointer (line, length - MAX_MESSAGE_LENGTH / 4),
                      NULL);
}

RwFinding *
rw_finding_new (RwSeverity severity, const char *code, const char *format, va_list arguments)
{
  static const RwHarm harms[] = { RW_HARM_REMARK, RW_HARM_DOUBT, RW_HARM_REFUSED };
  RwFinding *self = g_object_new (RW_TYPE_FINDING, NULL);

  self->severity = severity;
  self->harm = harms[severity];
  self->code = code;
  self->message = format_line (format, arguments);
  return self;
}

void
rw_finding_array_add (GPtrArray **findings, RwFinding *finding)
{
  if (*findings == NULL)
    *findings = g_ptr_array_new_with_free_func (g_object_unref);
  g_ptr_array_add (*findings, finding);
}

RwSeverity
rw_finding_get_severity (RwFinding *self)
{
  return self->severity;
}

const char *
rw_finding_get_code (RwFinding *self)
{
  return self->code;
}

const char *
rw_finding_get_message (RwFinding *self)
{
  return self->message;
}

RwEntity *
rw_finding_get_entity (RwFinding *self)
{
  return self->entity;
}

const char *
rw_finding_get_path (RwFinding *self)
{
  return self->path;
}

char *
rw_finding_dup_field (RwFinding *self)
{
  return self->path != NULL ? g_strndup (self->path, strcspn (self->path, ".")) : NULL;
}

const char *
rw_finding_get_file (RwFinding *self)
{
  return self->document != NULL ? rw_document_get_path (self->document) : self->file;
}

gsize
rw_finding_get_offset (RwFinding *self)
{
  if (!self->has_offset)
    return rw_entity_locate (self->entity, self->path);
  return self->offset + (self->chunk != NULL ? self->chunk->shift : 0);
}

gboolean
rw_finding_is_in_text (RwFinding *self)
{
  return self->has_offset;
}

void
rw_finding_locate (RwFinding *self, guint *line, guint *column)
{
  *line = *column = 1;
  if (self->document != NULL)
    rw_document_locate (self->document, rw_finding_get_offset (self), line, column);
}

void
rw_finding_locate_end (RwFinding *self, guint *line, guint *column)
{
  *line = *column = 1;
  if (self->document == NULL)
    return;

  const char *text = rw_document_get_text (self->document);
  gsize start = MIN (rw_finding_get_offset (self), rw_document_get_length (self->document));
  gsize end =
      self->has_offset ? start + self->fix_length : rw_entity_locate_end (self->entity, self->path);

  if (end <= start)
    for (end = start;
         end - start < MAX_WORD_SIZE && text[end] != '\0' && !g_ascii_isspace (text[end]);)
      end++;
  rw_document_locate (self->document, end, line, column);
}

void
rw_finding_set_harm (RwFinding *self, RwHarm harm)
{
  self->harm = harm;
}

RwHarm
rw_finding_get_harm (RwFinding *self)
{
  return self->harm;
}

void
rw_finding_set_cause (RwFinding *self, const char *format, ...)
{
  va_list arguments;

  g_free (self->cause);
  va_start (arguments, format);
  self->cause = format_line (format, arguments);
  va_end (arguments);
}

const char *
rw_finding_get_cause (RwFinding *self)
{
  return self->cause;
}

void
rw_finding_set_extra (RwFinding *self, const char *key, const char *value)
{
  guint index = 0;

  if (self->extras == NULL)
    self->extras = g_ptr_array_new_null_terminated (4, g_free, TRUE);
  if (g_ptr_array_find_with_equal_func (self->extras, key, g_str_equal, &index) && index % 2 == 0)
    g_ptr_array_remove_range (self->extras, index, 2);
  if (value == NULL)
    return;

  g_ptr_array_add (self->extras, g_strdup (key));
  g_ptr_array_add (self->extras, g_strdup (value));
}

const char *
rw_finding_get_extra (RwFinding *self, const char *key)
{
  for (guint i = 0; self->extras != NULL && i < self->extras->len; i += 2)
    if (g_str_equal (g_ptr_array_index (self->extras, i), key))
      return g_ptr_array_index (self->extras, i + 1);
  return NULL;
}

const char *const *
rw_finding_get_extras (RwFinding *self)
{
  return self->extras != NULL ? (const char *const *) self->extras->pdata : NULL;
}

const RwValue *
rw_finding_get_subject (RwFinding *self)
{
  return self->entity != NULL && self->path != NULL ? rw_entity_get_value (self->entity, self->path)
                                                    : NULL;
}

void
rw_finding_set_fix (RwFinding *self, RwFixSafety safety, const char *label, RwFixFunc func,
                    const char *argument)
{
  g_free (self->fix_label);
  g_free (self->fix_argument);
  rw_value_free (self->fix_subject);

  self->fix_label = g_strdup (label);
  self->fix_argument = g_strdup (argument);
  self->fix_subject = rw_value_copy (rw_finding_get_subject (self));
  self->fix_serial = self->document != NULL ? rw_document_get_serial (self->document) : 0;
  self->fix = func;
  self->fix_safety = safety;
}

static gboolean
fail_stale (GError **error)
{
  return rw_fail (error, RW_ERROR_REFUSED,
                  _ ("The text has changed since this problem was found."));
}

static gboolean
fix_splice (RwEdit *edit, RwFinding *self, const char *text, GError **error)
{
  if (self->document == NULL
      || (self->chunk == NULL && self->fix_serial != rw_document_get_serial (self->document)))
    return fail_stale (error);
  rw_edit_splice (edit, self->document, rw_finding_get_offset (self), self->fix_length, text, -1);
  return TRUE;
}

void
rw_finding_set_splice_fix (RwFinding *self, RwFixSafety safety, const char *label, gsize length,
                           const char *text)
{
  rw_finding_set_fix (self, safety, label, fix_splice, text);
  self->fix_length = length;
}

gboolean
rw_finding_fix_is_splice (RwFinding *self)
{
  return self->fix == fix_splice;
}

void
rw_finding_set_shared_fix_label (RwFinding *self, const char *label)
{
  g_free (self->shared_fix_label);
  self->shared_fix_label = g_strdup (label);
}

const char *
rw_finding_get_fix_label (RwFinding *self)
{
  return self->fix_label;
}

gboolean
rw_finding_fix_is_safe (RwFinding *self)
{
  /* Until a file's character set is known, half of a character may pass for a quote or bracket. */
  return self->fix != NULL && self->fix_safety == RW_FIX_SAFE
         && (self->document == NULL || rw_document_find_raw_byte (self->document) == NULL);
}

gboolean
rw_finding_check_fresh (RwFinding *self, GError **error)
{
  if (self->stale
      || (self->chunk == NULL
          && !rw_value_equal (self->fix_subject, rw_finding_get_subject (self))))
    return fail_stale (error);
  return TRUE;
}

gboolean
rw_finding_apply_fix (RwFinding *self, RwEdit *edit, GError **error)
{
  g_autoptr (RwFinding) alive = g_object_ref (self);

  g_return_val_if_fail (self->fix != NULL, FALSE);

  RwEntity *own = self->entity;

  if (own != NULL && !rw_edit_ensure_own (edit, &own, error))
    return FALSE;
  return rw_finding_check_fresh (self, error) && self->fix (edit, alive, self->fix_argument, error);
}
