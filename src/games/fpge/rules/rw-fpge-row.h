/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/fpge/rules/rw-fpge-terms.h"
#include <string.h>

/* In the order of the file, which is also that of the schema's fields. */
typedef enum
{
  RW_FPGE_COLUMN_ID,
  RW_FPGE_COLUMN_TERRAIN,
  RW_FPGE_COLUMN_FILTER,
  RW_FPGE_COLUMN_NAME,
  RW_FPGE_COLUMN_MASK,
  RW_FPGE_COLUMN_ROAD,
  RW_FPGE_COLUMN_RIVER,
  RW_FPGE_COLUMN_FLAG,
  RW_FPGE_COLUMN_DEFAULT_GROUP,
  RW_FPGE_COLUMN_RANDOM_GROUP,
  RW_FPGE_N_COLUMNS,
} RwFpgeColumn;

/* What FPGE's buffers hold. */
#define RW_FPGE_MAX_LINE_BYTES 1023
#define RW_FPGE_MAX_FIELD_BYTES 255
#define RW_FPGE_MAX_FIELDS 50

/**
 * RwFpgeField:
 * @start: with @end, where it stands in its line
 * @text: what FPGE sees of it: without the characters that it drops, and cut at its limit
 * @number: with @is_number, what rw_fpge_read_number() makes of @text
 */
typedef struct
{
  gsize start;
  gsize end;
  char text[RW_FPGE_MAX_FIELD_BYTES + 1];
  int number;
  gboolean is_number;
} RwFpgeField;

/**
 * RwFpgeRow:
 * @fields: those that the line lacks are empty, and stand at @code_end
 * @n_fields: how many the line has, which may be more than ten
 * @code_end: where the comment starts, or the length of the line
 * @n_bytes: the length of the line as FPGE counts it
 * @longest_field: the same for its longest field
 * @has_extra_text: whether a field after the tenth holds anything
 * @dropped: the first character before the comment that FPGE drops, or 0
 * @dropped_at: where that stands
 *
 * One line of tiles.txt, split as FPGE splits it.
 */
typedef struct
{
  RwFpgeField fields[RW_FPGE_N_COLUMNS];
  guint n_fields;
  gsize code_end;
  gsize n_bytes;
  gsize longest_field;
  gboolean has_extra_text;
  gunichar dropped;
  gsize dropped_at;
} RwFpgeRow;

/* Whether FPGE leaves this character out wherever it stands. */
gboolean rw_fpge_drops (gunichar character);

/* @line is UTF-8, without its line end. */
void rw_fpge_row_split (RwFpgeRow *self, const char *line, gsize length);

static inline gboolean
rw_fpge_row_has (const RwFpgeRow *self, RwFpgeColumn column)
{
  return self->fields[column].text[0] != '\0';
}

static inline gboolean
rw_fpge_row_is_blank (const RwFpgeRow *self, RwFpgeColumn column)
{
  return self->fields[column].text[strspn (self->fields[column].text, " ")] == '\0';
}

static inline gboolean
rw_fpge_column_is_number (RwFpgeColumn column)
{
  return column < RW_FPGE_COLUMN_MASK || column > RW_FPGE_COLUMN_FLAG;
}

/* Reads a number of @column as FPGE does: as many digits as there are, and 0 for none. Returns
 * whether @text is that number and nothing else, blanks apart. */
gboolean rw_fpge_read_number (RwFpgeColumn column, const char *text, int *number);
/* The mask or corner pattern in a column, or RW_FPGE_NO_MASK. */
int rw_fpge_row_get_pattern (const RwFpgeRow *self, RwFpgeColumn column);
/* 'O', 'R' or '\0'. */
char rw_fpge_row_get_flag (const RwFpgeRow *self);
RwFpgeGroup rw_fpge_row_get_group (const RwFpgeRow *self);
/* Whether FPGE looks at the Mask, Road or River of a tile with this filter and primary group. */
gboolean rw_fpge_looks_at (RwFpgeColumn column, guint filter, RwFpgeGroup group);
