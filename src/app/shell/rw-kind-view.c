/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/shell/rw-kind-view.h"

#include "app/list/rw-entity-browser.h"
#include "app/pane/rw-side-pane.h"
#include "app/shell/rw-preferences.h"
#include "app/table/rw-table-view.h"
#include "app/tree/rw-graph-view.h"
#include "app/widgets/rw-focus.h"
#include "app/widgets/rw-split.h"
#include "app/widgets/rw-widgets.h"
#include "features/tree/rw-graph.h"

const char *const rw_view_ids[] = { "form", "table", "tree", NULL };

struct _RwKindView
{
  AdwBin parent_instance;

  RwSplit *side_split;
  RwSplit *main_split;
  GtkStack *stack;

  RwKindModel *model;
  RwInspector *inspector;
  RwSidePane *pane;
  /* Each is made when it first shows. */
  gpointer views[RW_N_VIEWS];
  RwView view;
};

G_DEFINE_FINAL_TYPE (RwKindView, rw_kind_view, ADW_TYPE_BIN)

enum
{
  PROP_SHOWS_PANE = 1
};

gboolean
rw_view_parse (const char *id, RwView *view)
{
  for (RwView i = 0; i < RW_N_VIEWS; i++)
    if (g_str_equal (id, rw_view_ids[i]))
      {
        *view = i;
        return TRUE;
      }
  return FALSE;
}

RwKindModel *
rw_kind_view_get_model (RwKindView *self)
{
  return self->model;
}

RwInspector *
rw_kind_view_get_inspector (RwKindView *self)
{
  return self->inspector;
}

RwView
rw_kind_view_get_view (RwKindView *self)
{
  return self->view;
}

gboolean
rw_kind_view_shows_form (RwKindView *self)
{
  return self->view == RW_VIEW_FORM || rw_split_get_revealed (self->main_split);
}

/* The split that has the last pane. */
static RwSplit *
get_last_split (RwKindView *self)
{
  return self->view == RW_VIEW_FORM ? self->side_split : self->main_split;
}

/* A binding that is still there would store the new value under the old key. */
static void
bind_setting (const char *key, RwSplit *split, const char *property)
{
  g_settings_unbind (split, property);
  g_settings_bind (rw_preferences_get (), key, split, property,
                   G_SETTINGS_BIND_DEFAULT | G_SETTINGS_BIND_NO_SENSITIVITY);
}

static void
pane_changed_cb (RwKindView *self)
{
  g_object_notify (G_OBJECT (self), "shows-pane");
}

static void
tab_changed_cb (RwKindView *self)
{
  bind_setting (rw_side_pane_shows_map (self->pane) ? "map-width" : "pane-width", self->side_split,
                "size");
}

static void
set_active (RwKindView *self, gboolean active)
{
  if (self->view == RW_VIEW_FORM)
    rw_entity_browser_set_active (self->views[RW_VIEW_FORM], active);
  else if (self->view == RW_VIEW_TABLE)
    rw_table_view_set_active (self->views[RW_VIEW_TABLE], active);
}

/* Beside a list the form gets the room, and beside a table or a tree it is only a pane. */
static void
arrange (RwKindView *self)
{
  gboolean is_form = self->view == RW_VIEW_FORM;

  bind_setting (is_form ? "list-width" : "form-width", self->main_split, "size");
  if (is_form)
    g_object_set (self->main_split, "side", GTK_POS_LEFT, "pinned", TRUE, NULL);
  else
    {
      g_object_set (self->main_split, "side", GTK_POS_RIGHT, NULL);
      bind_setting (self->view == RW_VIEW_TABLE ? "table-shows-form" : "tree-shows-form",
                    self->main_split, "pinned");
    }
  gtk_widget_set_visible (GTK_WIDGET (self->pane), is_form);
  pane_changed_cb (self);
}

static void
enter_view (RwKindView *self, RwView view)
{
  if (self->views[view] == NULL)
    {
      self->views[view] = view == RW_VIEW_TABLE ? GTK_WIDGET (rw_table_view_new (self->model))
                                                : GTK_WIDGET (rw_graph_view_new (self->model));
      gtk_stack_add_child (self->stack, self->views[view]);
    }

  self->view = view;
  set_active (self, TRUE);
  gtk_stack_set_visible_child (self->stack, self->views[view]);
  arrange (self);
}

void
rw_kind_view_show (RwKindView *self, const RwKind *kind, RwEntity *entity, RwView view)
{

  if (view == RW_VIEW_TREE && !rw_graph_suits (kind))
    view = RW_VIEW_FORM;

  gboolean changes_view = view != self->view;

  /* The view that goes must not see the new kind. */
  if (changes_view)
    {
      set_active (self, FALSE);
      gtk_stack_set_visible_child (self->stack, self->views[RW_VIEW_FORM]);
      if (self->view != RW_VIEW_FORM)
        g_settings_unbind (self->main_split, "pinned");
    }

  rw_inspector_set_kind (self->inspector, NULL);
  rw_kind_model_show (self->model, kind, entity);
  if (changes_view)
    enter_view (self, view);
  rw_inspector_set_kind (self->inspector, kind);
  rw_side_pane_set_kind (self->pane, kind);
}

GPtrArray *
rw_kind_view_list_panes (RwKindView *self)
{
  GPtrArray *panes = g_ptr_array_new ();

  g_ptr_array_add (panes, self->views[self->view]);
  g_ptr_array_add (panes, self->inspector);
  g_ptr_array_add (panes, self->pane);
  return panes;
}

gboolean
rw_kind_view_dismiss (RwKindView *self)
{
  return rw_split_dismiss (self->side_split) || rw_split_dismiss (self->main_split);
}

void
rw_kind_view_expand_pane (RwKindView *self, gboolean expanded)
{
  gtk_widget_set_visible (GTK_WIDGET (self->main_split), !expanded);
}

gboolean
rw_kind_view_edit_cell (RwKindView *self, gboolean name)
{
  if (self->view != RW_VIEW_TABLE
      || (rw_kind_view_shows_form (self) && rw_holds_focus (self->inspector)))
    return FALSE;

  rw_table_view_edit (self->views[RW_VIEW_TABLE], name);
  return TRUE;
}

gboolean
rw_kind_view_add_to_tree (RwKindView *self)
{
  return self->view == RW_VIEW_TREE && rw_graph_view_add (self->views[RW_VIEW_TREE]);
}

static gboolean
rw_kind_view_grab_focus (GtkWidget *widget)
{
  RwKindView *self = RW_KIND_VIEW (widget);

  return rw_focus_into (self->views[self->view]);
}

static void
rw_kind_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  rw_split_set_revealed (get_last_split (RW_KIND_VIEW (object)), g_value_get_boolean (value));
}

static void
rw_kind_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, rw_split_get_revealed (get_last_split (RW_KIND_VIEW (object))));
}

static void
rw_kind_view_finalize (GObject *object)
{
  g_object_unref (RW_KIND_VIEW (object)->model);

  G_OBJECT_CLASS (rw_kind_view_parent_class)->finalize (object);
}

static void
rw_kind_view_class_init (RwKindViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = rw_kind_view_set_property;
  object_class->get_property = rw_kind_view_get_property;
  object_class->finalize = rw_kind_view_finalize;
  widget_class->grab_focus = rw_kind_view_grab_focus;
  widget_class->focus = rw_focus_in_order;

  g_object_class_install_property (
      object_class, PROP_SHOWS_PANE,
      g_param_spec_boolean ("shows-pane", NULL, NULL, TRUE,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (widget_class, RW_UI_PATH "shell/rw-kind-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RwKindView, side_split);
  gtk_widget_class_bind_template_child (widget_class, RwKindView, main_split);
  gtk_widget_class_bind_template_child (widget_class, RwKindView, stack);
}

static void
rw_kind_view_init (RwKindView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

RwKindView *
rw_kind_view_new (RwSession *session)
{
  RwKindView *self = g_object_new (RW_TYPE_KIND_VIEW, NULL);

  self->model = rw_kind_model_new (session);
  self->inspector = rw_inspector_new (session);
  self->pane = rw_side_pane_new (session);
  self->views[RW_VIEW_FORM] = rw_entity_browser_new (self->model);

  gtk_stack_add_child (self->stack, self->views[RW_VIEW_FORM]);
  g_object_set (self->main_split, "end", self->inspector, NULL);
  g_object_set (self->side_split, "end", self->pane, NULL);
  bind_setting ("show-preview", self->side_split, "pinned");
  tab_changed_cb (self);
  enter_view (self, RW_VIEW_FORM);

  g_signal_connect_swapped (self->views[RW_VIEW_FORM], "activated", G_CALLBACK (rw_focus_into),
                            self->inspector);
  g_signal_connect_swapped (self->pane, "notify::tab", G_CALLBACK (tab_changed_cb), self);
  g_signal_connect_swapped (self->side_split, "notify::revealed", G_CALLBACK (pane_changed_cb),
                            self);
  g_signal_connect_swapped (self->main_split, "notify::revealed", G_CALLBACK (pane_changed_cb),
                            self);
  return self;
}
