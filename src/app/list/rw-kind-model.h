/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "features/table/rw-table.h"
#include "session/rw-session.h"
#include <gtk/gtk.h>

/**
 * RwKindModel:
 *
 * The entities of one kind, as the list, the table and the tree share them: filtered, sorted, and
 * selected in step with the session. Of very many, it filters and sorts a few at a time.
 *
 * Properties: "query" is the filter, "error" says what is wrong with that, and "inherited" is
 * whether the rows of the bases show. It emits "kind-changed", and "changed" whenever its rows may
 * have.
 */
#define RW_TYPE_KIND_MODEL (rw_kind_model_get_type ())
G_DECLARE_FINAL_TYPE (RwKindModel, rw_kind_model, RW, KIND_MODEL, GObject)

RwKindModel *rw_kind_model_new (RwSession *session);
RwSession *rw_kind_model_get_session (RwKindModel *self);

/* Shows @kind and selects @entity or, for NULL, the one last selected there. */
void rw_kind_model_show (RwKindModel *self, const RwKind *kind, RwEntity *entity);
const RwKind *rw_kind_model_get_kind (RwKindModel *self);
/* It lasts as long as the model. */
const RwTable *rw_kind_model_get_table (RwKindModel *self);

/* (transfer none) (element-type RwEntity): the rows. */
GtkSelectionModel *rw_kind_model_get_rows (RwKindModel *self);
/* How many there are without the filter. */
guint rw_kind_model_count_all (RwKindModel *self);
/* GTK_INVALID_LIST_POSITION if @entity (nullable) is no row. */
guint rw_kind_model_find (RwKindModel *self, RwEntity *entity);
/* Whether the filter lets @entity through. */
gboolean rw_kind_model_matches (RwKindModel *self, RwEntity *entity);
const char *rw_kind_model_get_query (RwKindModel *self);
/* (nullable) */
const char *rw_kind_model_get_error (RwKindModel *self);
/* The view that shows the rows decides their order. Without a @sorter it is that of the file. */
void rw_kind_model_set_sorter (RwKindModel *self, GtkSorter *sorter);
/* Whether it is still sorting. */
gboolean rw_kind_model_is_sorting (RwKindModel *self);
/* Finishes filtering and sorting now. */
void rw_kind_model_finish (RwKindModel *self);
