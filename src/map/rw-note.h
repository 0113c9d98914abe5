/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "map/rw-grid.h"
#include "model/rw-finding.h"

/**
 * RwNote:
 * @detail: (nullable): shown beside the text, such as a count or a formula
 * @heading: whether it starts a section
 * @colour: 0xAARRGGBB for a swatch, or 0
 * @share: from 0 to 1, or negative for none
 * @kind: (nullable): with @handle and @path (nullable), the entity that it leads to
 * @cells: (nullable) (element-type RwCell): the cells that it is about, which the view marks
 * @action_label: (nullable): with @action and @argument, an edit of the mod that it offers
 *
 * One line of a legend, of an explanation, or of a map's problems. It owns its strings and cells.
 */
typedef struct
{
  char *text;
  char *detail;
  gboolean heading;
  RwSeverity severity;
  guint32 colour;
  double share;
  const RwKind *kind;
  char *handle;
  char *path;
  GArray *cells;
  char *action_label;
  gboolean (*action) (RwEdit *edit, const char *argument, GError **error);
  char *argument;
} RwNote;

/* (transfer full) (element-type RwNote) */
GPtrArray *rw_notes_new (void);
/* (transfer none) */
RwNote *rw_notes_add (GPtrArray *notes, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* (transfer none): a line of a legend or of a count, for @count cells of @grid. */
RwNote *rw_notes_add_count (GPtrArray *notes, const char *text, guint32 colour, gsize count,
                            const RwGrid *grid);
/* Reports the problems among @notes as findings on the map at @path. */
void rw_notes_report (GPtrArray *notes, RwCheck *check, const char *code, const char *path);

void rw_note_link (RwNote *self, RwEntity *entity, const char *path);
void rw_note_add_cell (RwNote *self, RwCell cell);
