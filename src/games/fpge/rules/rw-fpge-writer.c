/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Changing, adding, removing and moving the rows of tiles.txt. */

#include "games/fpge/rules/rw-fpge-rules.h"
#include "games/fpge/rules/rw-fpge-text.h"
#include "util/rw-error.h"

#include "syntax/rw-splice.h"
#include <glib/gi18n.h>

static char *
format_value (RwFpgeColumn column, const RwValue *value)
{
  if (value != NULL && column == RW_FPGE_COLUMN_FILTER && value->type == RW_VALUE_INTEGER)
    return g_strdup_printf ("0x%02X", (guint) (gint64) value->number);

  return g_strdup (value != NULL ? value->text : "");
}

/* A tile's line, without its line break. */
static RwSpan
get_line (RwEntity *entity)
{
  return rw_entity_get_span (entity, rw_entity_get_record (entity));
}

/* Where the line after a tile's starts. */
static gsize
get_next (RwEntity *entity)
{
  gsize next;

  rw_fpge_find_line_end (rw_entity_get_document (entity), get_line (entity).start, &next);
  return next;
}

static void
set_column (GString *line, const RwFpgeRow *row, RwFpgeColumn column, const char *text)
{
  gsize start = row->fields[column].start;
  gsize end = row->fields[column].end;

  if (column >= row->n_fields && *text == '\0')
    return;

  /* Spaces before a comment are the author's layout, and only a pattern is spoilt by them. */
  while (end > start && line->str[end - 1] == ' ' && rw_fpge_column_is_number (column)
         && *text != '\0')
    end--;

  g_string_erase (line, (gssize) start, (gssize) (end - start));
  g_string_insert (line, (gssize) start, text);
  for (guint missing = row->n_fields; missing <= column; missing++)
    g_string_insert_c (line, (gssize) start, '\t');
}

/* A row without TABs gets them back with its first edit, since an empty column has no place in
 * it. */
gboolean
rw_fpge_write_tile_value (RwEdit *edit, RwEntity *entity, const RwField *field,
                          const RwValue *value, GError **error)
{
  const RwFpgeLine *syntax = rw_entity_get_syntax (entity);
  RwFpgeRow row;

  if (!rw_fpge_entity_split_row (entity, &row))
    return rw_fail (
        error, RW_ERROR_REFUSED,
        _ ("The row of tile %s has no TABs and can be read in several ways. Repair it first."),
        rw_entity_get_name (entity));

  g_autoptr (GString) line = g_string_new (syntax->text);
  g_autofree char *text = format_value (field->index, value);

  set_column (line, &row, field->index, text);
  rw_splice_span (edit, rw_entity_get_document (entity), get_line (entity), line->str);
  return TRUE;
}

/* A new line ends in CRLF, as FPGE's own do, unless the file has bare line feeds. */
static void
insert_line (RwEdit *edit, RwDocument *document, gsize offset, const char *line)
{
  const char *text = rw_document_get_text (document);
  const char *feed = strchr (text, '\n');

  rw_splice_lines (edit, document, offset, line,
                   feed != NULL && (feed == text || feed[-1] != '\r') ? "\n" : "\r\n");
}

gboolean
rw_fpge_write_tile (RwEdit *edit, const RwValue *record, RwEntity *after, GError **error)
{
  RwDocument *document = rw_fpge_get_tiles_document (rw_edit_get_mod (edit));
  g_autoptr (GString) line = g_string_new (NULL);

  for (RwFpgeColumn column = 0; column < RW_FPGE_N_COLUMNS; column++)
    {
      g_autofree char *text =
          format_value (column, rw_value_get (record, record->field->fields[column]->id));

      g_string_append_printf (line, "%s%s", column > 0 ? "\t" : "", text);
    }

  insert_line (edit, document, after != NULL ? get_next (after) : rw_document_get_length (document),
               line->str);
  return TRUE;
}

gboolean
rw_fpge_remove_tile (RwEdit *edit, RwEntity *entity, GError **error)
{
  rw_splice_span (edit, rw_entity_get_document (entity),
                  (RwSpan){ get_line (entity).start, get_next (entity) }, "");
  return TRUE;
}

void
rw_fpge_move_tile (RwEdit *edit, RwEntity *entity, guint index)
{
  RwDocument *document = rw_entity_get_document (entity);
  RwEntity *displaced =
      rw_mod_get_entity (rw_edit_get_mod (edit), rw_entity_get_kind (entity), index);
  RwSpan span = get_line (entity);
  g_autofree char *line =
      g_strndup (rw_document_get_text (document) + span.start, span.end - span.start);

  insert_line (edit, document,
               index < rw_entity_get_index (entity) ? get_line (displaced).start
                                                    : get_next (displaced),
               line);
  rw_fpge_remove_tile (edit, entity, NULL);
}
