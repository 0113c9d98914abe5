/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/problems/rw-problems-panel.h"
#include "app/shell/rw-kind-view.h"
#include "app/shell/rw-mod-header.h"
#include "app/shell/rw-mod-view.h"
#include "app/shell/rw-sidebar.h"
#include "app/widgets/rw-split.h"

struct _RwModView
{
  AdwBin parent_instance;

  RwSplit *sidebar_split;
  GtkBox *content;
  RwSplit *problems_split;
  GtkStack *stack;

  RwSession *session;
  RwSidebar *sidebar;
  RwModHeader *header;
  RwKindView *kind_view;
  RwProblemsPanel *problems;
  /* (nullable): it keeps its texts from one use to the next. */
  GtkWindow *replace_dialog;
  GSimpleActionGroup *actions;
  GPtrArray *pages;

  const char *current;
  /* (nullable): the kind whose list shows. */
  const RwKind *kind;
  /* The view that the user has chosen, which a kind may not have. */
  RwView view;
  GArray *back;
  GArray *forward;
};

/* (nullable): the entity whose form shows. */
RwEntity *rw_mod_view_get_entity (RwModView *self);
void rw_mod_view_collapse_map (RwModView *self);
void rw_mod_view_enable (RwModView *self, const char *action, gboolean enabled);

/* rw-mod-view-places.c */
void rw_mod_view_start_navigating (RwModView *self);

/* rw-mod-view-edits.c */
void rw_mod_view_add_edit_actions (RwModView *self);
void rw_mod_view_update_edit_actions (RwModView *self);

/* rw-mod-view-focus.c */
void rw_mod_view_install_keys (GtkWidgetClass *widget_class);
void rw_mod_view_add_focus_actions (RwModView *self);

/* Gives the focus to the list of entities, or to the page. */
gboolean rw_mod_view_focus_content (RwModView *self);
