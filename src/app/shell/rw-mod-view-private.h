/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/inspector/rw-entity-view.h"
#include "app/list/rw-entity-browser.h"
#include "app/problems/rw-problems-panel.h"
#include "app/shell/rw-mod-view.h"
#include "app/shell/rw-sidebar.h"

struct _RwModView
{
  AdwBin parent_instance;

  GtkPaned *sidebar_paned;
  GtkPaned *problems_paned;
  GtkPaned *preview_paned;
  GtkPaned *entities_paned;
  GtkStack *stack;

  RwSession *session;
  RwSidebar *sidebar;
  RwEntityBrowser *browser;
  RwEntityView *entity_view;
  RwProblemsPanel *problems;
  GSimpleActionGroup *actions;
  GPtrArray *pages;

  const char *current;
  /* (nullable): the kind whose list shows. */
  const RwKind *kind;
  GArray *back;
  GArray *forward;
};

/* (nullable): the entity whose form shows. */
RwEntity *rw_mod_view_get_entity (RwModView *self);
void rw_mod_view_enable (RwModView *self, const char *action, gboolean enabled);

/* rw-mod-view-edits.c */
void rw_mod_view_add_edit_actions (RwModView *self);
void rw_mod_view_update_edit_actions (RwModView *self);

/* rw-mod-view-focus.c */
void rw_mod_view_install_keys (GtkWidgetClass *widget_class);
void rw_mod_view_add_focus_actions (RwModView *self);
/* Shows @pane as the preference @key says, and takes the focus out of it as it goes. */
void rw_mod_view_bind_pane (RwModView *self, gpointer pane, const char *key);
/* Gives the focus to the list of entities, or to the page. */
gboolean rw_mod_view_focus_content (RwModView *self);
