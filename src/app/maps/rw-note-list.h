/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/maps/rw-map-view.h"
#include <adwaita.h>

/**
 * RwNoteList:
 *
 * Rows for notes. A row marks its note's cells on the map, leads to its entity and offers its edit.
 */
#define RW_TYPE_NOTE_LIST (rw_note_list_get_type ())
G_DECLARE_FINAL_TYPE (RwNoteList, rw_note_list, RW, NOTE_LIST, AdwBin)

/* @view must outlive it. Without one, the rows are only to be read. */
void rw_note_list_set_view (RwNoteList *self, RwMapView *view);
/* Lets the rows of a list without a view lead to their entities. @session must outlive it. */
void rw_note_list_set_session (RwNoteList *self, RwSession *session);
/* It is hidden while @notes (nullable) is empty. */
void rw_note_list_set_notes (RwNoteList *self, GPtrArray *notes);

/* Shows the entity that @note leads to. */
void rw_note_follow (const RwNote *note, RwSession *session);
/* (transfer full): the cells of all @notes. */
GArray *rw_notes_list_cells (GPtrArray *notes);
