/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/inspector/rw-inspector.h"
#include "app/list/rw-kind-model.h"

typedef enum
{
  RW_VIEW_FORM,
  RW_VIEW_TABLE,
  RW_VIEW_TREE,
  RW_N_VIEWS,
} RwView;

/* "form", "table" and "tree", by #RwView. It ends in NULL. */
extern const char *const rw_view_ids[];

/* Finds the view that has this @id. */
gboolean rw_view_parse (const char *id, RwView *view);

/**
 * RwKindView:
 *
 * The entities of one kind: as a list with the inspector and the side pane, or as a table or a tree
 * with the inspector beside it.
 *
 * Its property "shows-pane" is whether the last of those shows.
 */
#define RW_TYPE_KIND_VIEW (rw_kind_view_get_type ())
G_DECLARE_FINAL_TYPE (RwKindView, rw_kind_view, RW, KIND_VIEW, AdwBin)

RwKindView *rw_kind_view_new (RwSession *session);
RwKindModel *rw_kind_view_get_model (RwKindView *self);
RwInspector *rw_kind_view_get_inspector (RwKindView *self);

/* Shows @kind and selects @entity or, for NULL, the one last selected there. A kind that has no
 * tree shows its forms instead. */
void rw_kind_view_show (RwKindView *self, const RwKind *kind, RwEntity *entity, RwView view);
RwView rw_kind_view_get_view (RwKindView *self);
/* Whether the inspector is in sight. */
gboolean rw_kind_view_shows_form (RwKindView *self);

/* (transfer container) (element-type GtkWidget): its panes, starting with the list, the table or
 * the tree. */
GPtrArray *rw_kind_view_list_panes (RwKindView *self);
/* Takes away a pane that lies over another. Returns whether there was one. */
gboolean rw_kind_view_dismiss (RwKindView *self);
/* Leaves all the room to the side pane. */
void rw_kind_view_expand_pane (RwKindView *self, gboolean expanded);
/* If a table shows, and the form beside it does not have the focus, this starts typing in it and
 * returns TRUE. See rw_table_view_edit(). */
gboolean rw_kind_view_edit_cell (RwKindView *self, gboolean name);

/* If a tree shows, see rw_graph_view_add(). */
gboolean rw_kind_view_add_to_tree (RwKindView *self);
