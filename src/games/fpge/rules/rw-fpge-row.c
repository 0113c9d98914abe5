/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/fpge/rules/rw-fpge-row.h"

#include "games/fpge/maps/rw-fpge-hex.h"

#include <string.h>

#define FIRST_DROPPED 0x7ff

gboolean
rw_fpge_drops (gunichar character)
{
  return character == 0 || character == '\r' || character >= FIRST_DROPPED;
}

/* Takes the text from @start to @end as the row's next field. */
static void
add_field (RwFpgeRow *self, const char *line, gsize start, gsize end)
{
  RwFpgeField extra;
  RwFpgeField *field = self->n_fields < RW_FPGE_N_COLUMNS ? &self->fields[self->n_fields] : &extra;
  gsize n_bytes = 0;
  gsize n_stored = 0;

  for (const char *p = line + start; p < line + end; p = g_utf8_next_char (p))
    {
      gunichar character = g_utf8_get_char (p);
      gsize size = (gsize) (g_utf8_next_char (p) - p);

      if (rw_fpge_drops (character))
        {
          if (self->dropped == 0)
            {
              self->dropped = character;
              self->dropped_at = (gsize) (p - line);
            }
          continue;
        }

      n_bytes += size;
      if (n_bytes <= RW_FPGE_MAX_FIELD_BYTES)
        {
          memcpy (field->text + n_stored, p, size);
          n_stored = n_bytes;
        }
    }

  field->start = start;
  field->end = end;
  field->text[n_stored] = '\0';
  field->is_number = rw_fpge_read_number (self->n_fields, field->text, &field->number);

  self->n_fields++;
  self->longest_field = MAX (self->longest_field, n_bytes);
  if (field == &extra && *g_strchug (extra.text) != '\0')
    self->has_extra_text = TRUE;
}

void
rw_fpge_row_split (RwFpgeRow *self, const char *line, gsize length)
{
  const char *comment = memchr (line, '#', length);
  gsize start = 0;

  *self = (RwFpgeRow){ .code_end = comment != NULL ? (gsize) (comment - line) : length };

  for (gsize at = 0; at <= self->code_end; at++)
    if (at == self->code_end || line[at] == '\t')
      {
        add_field (self, line, start, at);
        start = at + 1;
      }

  for (guint i = self->n_fields; i < RW_FPGE_N_COLUMNS; i++)
    self->fields[i].start = self->fields[i].end = self->code_end;

  for (const char *p = line; p < line + length; p = g_utf8_next_char (p))
    if (!rw_fpge_drops (g_utf8_get_char (p)))
      self->n_bytes += (gsize) (g_utf8_next_char (p) - p);
}

gboolean
rw_fpge_read_number (RwFpgeColumn column, const char *text, int *number)
{
  char *end;
  gint64 value = g_ascii_strtoll (text, &end, column == RW_FPGE_COLUMN_FILTER ? 16 : 10);

  *number = (int) CLAMP (value, G_MININT, G_MAXINT);

  return end != text && end[strspn (end, " ")] == '\0' && value == *number;
}

int
rw_fpge_row_get_pattern (const RwFpgeRow *self, RwFpgeColumn column)
{
  return rw_fpge_mask_parse (self->fields[column].text);
}

char
rw_fpge_row_get_flag (const RwFpgeRow *self)
{
  char letter = g_ascii_toupper (self->fields[RW_FPGE_COLUMN_FLAG].text[0]);

  return letter == 'O' || letter == 'R' ? letter : '\0';
}

RwFpgeGroup
rw_fpge_row_get_group (const RwFpgeRow *self)
{
  return rw_fpge_primary_group ((guint) self->fields[RW_FPGE_COLUMN_FILTER].number,
                                self->fields[RW_FPGE_COLUMN_DEFAULT_GROUP].number);
}

gboolean
rw_fpge_looks_at (RwFpgeColumn column, guint filter, RwFpgeGroup group)
{
  if (column == RW_FPGE_COLUMN_MASK)
    return group == RW_FPGE_GROUP_COAST || group == RW_FPGE_GROUP_ROAD
           || group == RW_FPGE_GROUP_RIVER;

  return rw_fpge_filter_has (filter, column == RW_FPGE_COLUMN_ROAD ? RW_FPGE_GROUP_ROAD
                                                                   : RW_FPGE_GROUP_RIVER);
}
