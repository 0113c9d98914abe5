/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "features/form/rw-entity-text.h"

#include "model/rw-game.h"
#include "syntax/rw-dialect.h"
#include "syntax/rw-line.h"
#include <string.h>

/* A file of one huge line gives each entity just its own part of that line. */
#define MAX_LINE 400

/* The length of the mark that starts a comment at @text, or 0. */
static gsize
measure_mark (const RwGameSyntax *syntax, const char *text)
{
  if (syntax->comment_mark != NULL && g_str_has_prefix (text, syntax->comment_mark))
    return strlen (syntax->comment_mark);
  if (syntax->dialect == NULL || !rw_dialect_starts_comment (syntax->dialect, text))
    return 0;
  return strspn (text, "/*#");
}

static const RwGameSyntax *
get_syntax (RwEntity *self)
{
  return &rw_mod_get_game (rw_entity_get_mod (self))->syntax;
}

gboolean
rw_entity_find_lines (RwEntity *self, gsize *start, gsize *end)
{
  RwDocument *document = rw_entity_get_document (self);
  const char *text = rw_document_get_text (document);
  const RwValue *record = rw_entity_get_record (self);
  gsize length = rw_document_get_length (document), next;

  if (rw_document_get_encoding (document) == RW_ENCODING_BINARY)
    return FALSE;

  *start = MIN (rw_entity_get_offset (self, record->start), length);
  *end = CLAMP (rw_entity_get_offset (self, record->end), *start, length);
  if (*end > *start && rw_is_line_break (text[*end - 1]))
    *end -= *end >= 2 && text[*end - 1] == '\n' && text[*end - 2] == '\r' ? 2 : 1;

  gsize line_end = rw_line_measure (text, MIN (length, *end + MAX_LINE), *end, &next);
  gsize line_start = rw_line_find_start_within (text, *start, MAX_LINE);
  if (line_end < *end + MAX_LINE)
    *end = line_end;
  if (!rw_is_line_start (text, line_start))
    return TRUE;

  *start = line_start;
  while (*start > 0)
    {
      gsize above = rw_line_find_previous (text, *start);

      if (measure_mark (get_syntax (self), text + rw_skip_blanks (text, above)) == 0)
        break;
      *start = above;
    }
  return TRUE;
}

/* Whether @offset lies within a text that @value holds, where a mark is only a character. */
static gboolean
is_in_value (RwEntity *self, const RwValue *value, gsize offset)
{
  for (guint i = 0; i < value->n_children; i++)
    if (is_in_value (self, value->children[i], offset))
      return TRUE;
  return !rw_value_is_container (value) && offset > rw_entity_get_offset (self, value->start)
         && offset < rw_entity_get_offset (self, value->end);
}

/* Where the first entity that it holds starts, or else @end. */
static gsize
find_first_child (RwEntity *self, gsize end)
{
  RwMod *mod = rw_entity_get_mod (self);
  const RwSchema *schema = rw_mod_get_schema (mod);
  gsize start, child_end;

  for (const RwKind *kind = schema->kinds; kind < schema->kinds + schema->n_kinds; kind++)
    for (guint i = 0; kind->parent == rw_entity_get_kind (self) && i < rw_mod_count (mod, kind);
         i++)
      if (rw_entity_get_parent (rw_mod_get_entity (mod, kind, i)) == self
          && rw_entity_find_lines (rw_mod_get_entity (mod, kind, i), &start, &child_end))
        return start;
  return end;
}

char *
rw_entity_dup_comments (RwEntity *self)
{
  const RwGameSyntax *syntax = get_syntax (self);
  const char *text = rw_document_get_text (rw_entity_get_document (self));
  g_autoptr (GString) comments = g_string_new (NULL);
  gsize at, end;

  if (!rw_entity_find_lines (self, &at, &end))
    return NULL;

  /* What stands above the first entity of a file of lines explains that file. */
  if (syntax->dialect == NULL && rw_entity_get_index (self) == 0)
    at = rw_entity_get_offset (self, rw_entity_get_record (self)->start);

  for (end = find_first_child (self, end); at < end; at++)
    {
      gsize mark = measure_mark (syntax, text + at), next;

      if (mark == 0 || is_in_value (self, rw_entity_get_record (self), at))
        continue;

      gsize stop =
          syntax->dialect != NULL && rw_dialect_starts_block_comment (syntax->dialect, text + at)
              ? rw_dialect_find_block_comment_end (syntax->dialect, text, at)
              : 0;
      gsize words_end = stop > 0 ? stop - strlen (syntax->dialect->block_comment[1])
                                 : rw_line_measure (text, end, at, &next);
      g_autofree char *words = g_strndup (text + at + mark, words_end - MIN (words_end, at + mark));

      if (*g_strstrip (words) != '\0')
        g_string_append_printf (comments, "%s%s", comments->len > 0 ? "\n" : "", words);
      at = MAX (words_end, stop);
    }
  return comments->len > 0 ? g_string_free (g_steal_pointer (&comments), FALSE) : NULL;
}
