/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/rw-mod-view.h"
#include "app/maps/rw-preview-pane.h"
#include "app/pages/rw-pages.h"
#include "app/rw-entity-actions.h"
#include "app/rw-entity-browser.h"
#include "app/rw-entity-view.h"
#include "app/rw-preferences.h"
#include "app/rw-problems-panel.h"
#include "app/rw-sidebar.h"
#include "app/rw-widgets.h"
#include "app/search/rw-clipboard.h"

#define PREVIEW_WIDTH 350

/* Somewhere that the user has been: a kind or page and, for a kind, the entity. */
typedef struct
{
  const char *id;
  RwEntity *entity;
} Place;

struct _RwModView
{
  AdwBin parent_instance;

  GtkPaned *outer;
  GtkPaned *sidebar_paned;
  GtkPaned *preview_paned;
  GtkPaned *entities_paned;
  GtkStack *stack;

  RwWorkspace *workspace;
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

G_DEFINE_FINAL_TYPE (RwModView, rw_mod_view, ADW_TYPE_BIN)

static RwMod *
get_mod (RwModView *self)
{
  return rw_workspace_get_mod (self->workspace);
}

static void
enable (RwModView *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), name)), enabled);
}

static RwEntity *
get_entity (RwModView *self)
{
  RwEntity *entity = rw_workspace_get_selected (self->workspace);

  return entity != NULL && self->kind != NULL && rw_entity_get_kind (entity) == self->kind
                 && rw_entity_get_mod (entity) != NULL
             ? entity
             : NULL;
}

static void
update (RwModView *self)
{
  RwEntity *entity = get_entity (self);
  gboolean own = entity != NULL && rw_entity_get_mod (entity) == get_mod (self);

  enable (self, "add",
          self->kind != NULL
              && !(self->kind->single && rw_mod_count (get_mod (self), self->kind) > 0));
  enable (self, "duplicate", entity != NULL && !self->kind->single);
  enable (self, "override", entity != NULL && !own && self->kind->key != NULL);
  enable (self, "rename", own && self->kind->key != NULL);
  enable (self, "delete", own);
  enable (self, "copy", entity != NULL);
  enable (self, "move-up", own && rw_entity_get_index (entity) > 0);
  enable (self, "move-down",
          own && rw_entity_get_index (entity) + 1 < rw_mod_count (get_mod (self), self->kind));
  enable (self, "filter", self->kind != NULL);
  enable (self, "back", self->back->len > 0);
  enable (self, "forward", self->forward->len > 0);
  if (self->kind != NULL)
    rw_entity_view_show (self->entity_view, self->kind, entity);
}

static const RwPageInfo *
find_page (RwModView *self, const char *id)
{
  for (guint i = 0; i < self->pages->len; i++)
    if (g_str_equal (((RwPageInfo *) g_ptr_array_index (self->pages, i))->id, id))
      return g_ptr_array_index (self->pages, i);
  return NULL;
}

static void
show_page (RwModView *self, const RwPageInfo *info, const char *detail)
{
  GtkWidget *page = gtk_stack_get_child_by_name (self->stack, info->id);

  if (page == NULL)
    {
      page = g_object_new (info->get_type (), "workspace", self->workspace, NULL);
      gtk_stack_add_named (self->stack, page, info->id);
    }
  gtk_stack_set_visible_child (self->stack, page);
  if (detail != NULL && RW_PAGE_GET_CLASS (page)->reveal != NULL)
    RW_PAGE_GET_CLASS (page)->reveal (RW_PAGE (page), detail);
}

/* While a map fills the window, everything around it is hidden. */
static void
expand_map_cb (GSimpleAction *action, GVariant *state, gpointer data)
{
  RwModView *self = data;
  gboolean expanded = g_variant_get_boolean (state);

  gtk_widget_set_visible (GTK_WIDGET (self->sidebar),
                          !expanded
                              && g_settings_get_boolean (rw_preferences_get (), "show-sidebar"));
  gtk_widget_set_visible (GTK_WIDGET (self->entities_paned), !expanded);
  gtk_widget_set_visible (GTK_WIDGET (self->problems), !expanded);
  g_simple_action_set_state (action, state);
}

static void
collapse_map (RwModView *self)
{
  g_action_group_change_action_state (G_ACTION_GROUP (self->actions), "expand-map",
                                      g_variant_new_boolean (FALSE));
}

static void
arrive (RwModView *self, const char *id, RwEntity *entity, const char *detail)
{
  const RwKind *kind = rw_schema_find_kind (rw_mod_get_schema (get_mod (self)), id);
  const RwPageInfo *info = kind == NULL ? find_page (self, id) : NULL;

  if (kind == NULL && info == NULL)
    return;

  rw_workspace_commit (self->workspace);
  collapse_map (self);
  self->kind = kind;
  self->current = kind != NULL ? kind->id : info->id;
  rw_sidebar_select (self->sidebar, self->current);

  if (kind != NULL)
    {
      rw_entity_browser_show (self->browser, kind, entity);
      gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->preview_paned));
    }
  else
    show_page (self, info, detail);
  update (self);
}

static void
place_clear (gpointer place)
{
  g_clear_object (&((Place *) place)->entity);
}

static void
remember (RwModView *self, GArray *places)
{
  Place place = { self->current };

  g_set_object (&place.entity, get_entity (self));
  g_array_append_val (places, place);
}

static void
go (RwModView *self, const char *id, RwEntity *entity, const char *detail)
{
  if (!g_str_equal (id, self->current) || (entity != NULL && entity != get_entity (self)))
    {
      remember (self, self->back);
      g_array_set_size (self->forward, 0);
    }
  arrive (self, id, entity, detail);
}

static void
retrace (RwModView *self, GArray *from, GArray *to)
{
  Place *place = &g_array_index (from, Place, from->len - 1);
  g_autoptr (RwEntity) entity = g_steal_pointer (&place->entity);
  const char *id = place->id;

  g_array_set_size (from, from->len - 1);
  remember (self, to);

  /* An entity that was deleted and brought back is another object. */
  arrive (self, id,
          entity != NULL && rw_entity_get_mod (entity) == NULL ? rw_mod_lookup (
              get_mod (self), rw_entity_get_kind (entity)->bit, rw_entity_get_name (entity))
                                                               : entity,
          NULL);
}

static void
show_entity_cb (RwModView *self, RwEntity *entity, const char *path)
{
  go (self, rw_entity_get_kind (entity)->id, entity, NULL);
  if (path != NULL)
    rw_entity_view_focus_field (self->entity_view, path);
}

static void
show_page_cb (RwModView *self, const char *id, const char *detail)
{
  go (self, id, NULL, detail);
}

static void
show_new (RwModView *self, RwEntity *entity)
{
  if (entity != NULL)
    rw_workspace_show_entity (self->workspace, entity,
                              self->kind->key != NULL ? self->kind->key->id : NULL);
}

static void
action_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RwModView *self = data;
  const char *name = g_action_get_name (G_ACTION (action));

  rw_workspace_commit (self->workspace);

  RwEntity *entity = get_entity (self);
  if (g_str_equal (name, "add"))
    show_new (self, rw_entity_action_add (self->workspace, self->kind, entity));
  else if (g_str_equal (name, "paste"))
    rw_clipboard_paste (self->workspace, gtk_widget_get_clipboard (GTK_WIDGET (self)));
  else if (g_str_equal (name, "replace"))
    rw_workspace_show_page (self->workspace, "replace", "");
  else if (entity == NULL)
    return;
  else if (g_str_equal (name, "copy"))
    rw_clipboard_copy (self->workspace, gtk_widget_get_clipboard (GTK_WIDGET (self)), entity);
  else if (g_str_equal (name, "duplicate"))
    show_new (self, rw_entity_action_duplicate (self->workspace, entity));
  else if (g_str_equal (name, "override"))
    rw_workspace_show_entity (self->workspace, rw_entity_action_override (self->workspace, entity),
                              NULL);
  else if (g_str_equal (name, "rename"))
    show_new (self, entity);
  else if (g_str_equal (name, "delete"))
    rw_entity_action_delete (self->workspace, entity);
  else
    rw_entity_action_move (self->workspace, entity, g_str_equal (name, "move-up") ? -1 : 1);
}

static void
back_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  retrace (self, RW_MOD_VIEW (self)->back, RW_MOD_VIEW (self)->forward);
}

static void
forward_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  retrace (self, RW_MOD_VIEW (self)->forward, RW_MOD_VIEW (self)->back);
}

static void
filter_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rw_entity_browser_focus_filter (RW_MOD_VIEW (self)->browser);
}

static void
turn_page_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rw_sidebar_step (RW_MOD_VIEW (self)->sidebar,
                   g_str_has_prefix (g_action_get_name (G_ACTION (action)), "next") ? 1 : -1);
}

static void
next_problem_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rw_problems_panel_show_next (RW_MOD_VIEW (self)->problems);
}

static void
open_form_cb (RwModView *self)
{
  gtk_widget_child_focus (GTK_WIDGET (self->entity_view), GTK_DIR_TAB_FORWARD);
}

static gboolean
rw_mod_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (RW_MOD_VIEW (widget)->browser));
}

static void
rw_mod_view_finalize (GObject *object)
{
  RwModView *self = RW_MOD_VIEW (object);

  g_array_unref (self->back);
  g_array_unref (self->forward);
  g_ptr_array_unref (self->pages);
  g_object_unref (self->actions);
  g_object_unref (self->workspace);

  G_OBJECT_CLASS (rw_mod_view_parent_class)->finalize (object);
}

static void
rw_mod_view_class_init (RwModViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rw_mod_view_finalize;
  widget_class->grab_focus = rw_mod_view_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class, RW_UI_PATH "rw-mod-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RwModView, outer);
  gtk_widget_class_bind_template_child (widget_class, RwModView, sidebar_paned);
  gtk_widget_class_bind_template_child (widget_class, RwModView, preview_paned);
  gtk_widget_class_bind_template_child (widget_class, RwModView, entities_paned);
  gtk_widget_class_bind_template_child (widget_class, RwModView, stack);
}

static void
rw_mod_view_init (RwModView *self)
{
  static const GActionEntry actions[] = {
    { "add", action_cb },
    { "duplicate", action_cb },
    { "override", action_cb },
    { "rename", action_cb },
    { "copy", action_cb },
    { "paste", action_cb },
    { "replace", action_cb },
    { "delete", action_cb },
    { "move-up", action_cb },
    { "move-down", action_cb },
    { "back", back_cb },
    { "forward", forward_cb },
    { "filter", filter_cb },
    { "next-page", turn_page_cb },
    { "previous-page", turn_page_cb },
    { "next-problem", next_problem_cb },
    { "expand-map", NULL, NULL, "false", expand_map_cb },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), actions, G_N_ELEMENTS (actions),
                                   self);

  self->back = g_array_new (FALSE, FALSE, sizeof (Place));
  self->forward = g_array_new (FALSE, FALSE, sizeof (Place));
  g_array_set_clear_func (self->back, place_clear);
  g_array_set_clear_func (self->forward, place_clear);
}

static void
add_preview (RwModView *self)
{
  GtkWidget *preview = g_object_new (RW_TYPE_PREVIEW_PANE, "workspace", self->workspace,
                                     "width-request", PREVIEW_WIDTH, NULL);

  g_settings_bind (rw_preferences_get (), "show-preview", preview, "visible", G_SETTINGS_BIND_GET);
  g_signal_connect_object (rw_preferences_get (), "changed::show-preview",
                           G_CALLBACK (collapse_map), self, G_CONNECT_SWAPPED);
  gtk_paned_set_end_child (self->preview_paned, preview);
}

/* The first kind that has anything to show, or else the first page. */
static const char *
choose_start (RwModView *self)
{
  const RwSchema *schema = rw_mod_get_schema (get_mod (self));

  for (guint i = 0; i < schema->n_kinds; i++)
    if (!schema->kinds[i].single && rw_mod_count (get_mod (self), &schema->kinds[i]) > 0)
      return schema->kinds[i].id;
  return schema->n_kinds > 1 ? schema->kinds[0].id
                             : ((RwPageInfo *) g_ptr_array_index (self->pages, 0))->id;
}

RwModView *
rw_mod_view_new (RwWorkspace *workspace)
{
  RwModView *self = g_object_new (RW_TYPE_MOD_VIEW, NULL);
  RwMod *mod = rw_workspace_get_mod (workspace);

  self->workspace = g_object_ref (workspace);
  self->pages = rw_pages_list (mod);
  self->sidebar = rw_sidebar_new (workspace, self->pages);
  self->browser = rw_entity_browser_new (workspace);
  self->entity_view = rw_entity_view_new (workspace);
  self->problems = rw_problems_panel_new (workspace);

  gtk_paned_set_start_child (self->sidebar_paned, GTK_WIDGET (self->sidebar));
  gtk_paned_set_start_child (self->entities_paned, GTK_WIDGET (self->browser));
  gtk_paned_set_end_child (self->entities_paned, GTK_WIDGET (self->entity_view));
  gtk_paned_set_end_child (self->outer, GTK_WIDGET (self->problems));
  g_settings_bind (rw_preferences_get (), "show-sidebar", self->sidebar, "visible",
                   G_SETTINGS_BIND_GET);
  if (rw_preview_pane_suits (mod))
    add_preview (self);

  g_signal_connect_object (workspace, "show-entity", G_CALLBACK (show_entity_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "show-page", G_CALLBACK (show_page_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "notify::selected", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (mod, "findings-changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->browser, "activated", G_CALLBACK (open_form_cb), self);

  arrive (self, choose_start (self), NULL, NULL);
  return self;
}

GActionGroup *
rw_mod_view_get_actions (RwModView *self)
{
  return G_ACTION_GROUP (self->actions);
}
