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
 * @n_cells: how many cells it is about, even if it does not list them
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
  gsize n_cells;
  char *action_label;
  gboolean (*action) (RwEdit *edit, const char *argument, GError **error);
  char *argument;
  /*< private >*/
  gboolean is_counting;
} RwNote;

/* (transfer full) (element-type RwNote) */
GPtrArray *rw_notes_new (void);
/* (transfer none) */
RwNote *rw_notes_add (GPtrArray *notes, const char *format, ...) G_GNUC_PRINTF (2, 3);
RwNote *rw_notes_add_heading (GPtrArray *notes, const char *format, ...) G_GNUC_PRINTF (2, 3);
RwNote *rw_notes_add_problem (GPtrArray *notes, RwSeverity severity, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
/* Reports the problems among @notes as findings on the map at @path. */
void rw_notes_report (GPtrArray *notes, RwCheck *check, const char *code, const char *path);

/* These two return @self. @entity and @path may be NULL. */
RwNote *rw_note_link (RwNote *self, RwEntity *entity, const char *path);
RwNote *rw_note_set_detail (RwNote *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void rw_note_add_cell (RwNote *self, RwCell cell);

/* Gives all the cells that have the same problem one note. @by_key starts as NULL. */
typedef struct
{
  GPtrArray *notes;
  GHashTable *by_key;
} RwNoteGroups;

/* (transfer none): the note for @key, which is added with @text if there is none yet. */
RwNote *rw_note_groups_get (RwNoteGroups *self, const char *key, RwSeverity severity,
                            const char *text);
void rw_note_groups_clear (RwNoteGroups *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RwNoteGroups, rw_note_groups_clear)
