/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/maps/rw-preview-pane.h"
#include "app/pages/rw-pages.h"
#include "app/shell/rw-mod-view-private.h"
#include "app/shell/rw-preferences.h"
#include "app/widgets/rw-widgets.h"

#define PREVIEW_WIDTH 350

/* Somewhere that the user has been: a kind or page and, for a kind, the entity. */
typedef struct
{
  const char *id;
  RwEntity *entity;
} Place;

G_DEFINE_FINAL_TYPE (RwModView, rw_mod_view, ADW_TYPE_BIN)

static RwMod *
get_mod (RwModView *self)
{
  return rw_session_get_mod (self->session);
}

void
rw_mod_view_enable (RwModView *self, const char *action, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), action)), enabled);
}

RwEntity *
rw_mod_view_get_entity (RwModView *self)
{
  RwEntity *entity = rw_session_get_selected (self->session);

  return entity != NULL && self->kind != NULL && rw_entity_get_kind (entity) == self->kind
                 && rw_entity_get_mod (entity) != NULL
             ? entity
             : NULL;
}

static void
update (RwModView *self)
{
  rw_mod_view_update_edit_actions (self);
  rw_mod_view_enable (self, "back", self->back->len > 0);
  rw_mod_view_enable (self, "forward", self->forward->len > 0);
  if (self->kind != NULL)
    rw_entity_view_show (self->entity_view, self->kind, rw_mod_view_get_entity (self));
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
show_page (RwModView *self, const RwPageInfo *info)
{
  GtkWidget *page = gtk_stack_get_child_by_name (self->stack, info->id);

  if (page == NULL)
    {
      page = g_object_new (info->get_type (), "session", self->session, NULL);
      gtk_stack_add_named (self->stack, page, info->id);
    }
  gtk_stack_set_visible_child (self->stack, page);
}

static void
reveal (RwModView *self, const char *detail)
{
  RwPage *page = RW_PAGE (gtk_stack_get_visible_child (self->stack));

  if (RW_PAGE_GET_CLASS (page)->reveal != NULL)
    RW_PAGE_GET_CLASS (page)->reveal (page, detail);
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
show_place (RwModView *self, const char *id, RwEntity *entity, const char *detail)
{
  const RwKind *kind = rw_schema_find_kind (rw_mod_get_schema (get_mod (self)), id);
  const RwPageInfo *info = kind == NULL ? find_page (self, id) : NULL;

  if (kind == NULL && info == NULL)
    return;

  gboolean was_in_sidebar = rw_holds_focus (self->sidebar);
  gboolean is_elsewhere = g_strcmp0 (id, self->current) != 0;
  /* What is still being typed may remove it. */
  g_autoptr (RwEntity) wanted = entity != NULL ? g_object_ref (entity) : NULL;

  rw_session_commit (self->session);
  collapse_map (self);
  self->kind = kind;
  self->current = kind != NULL ? kind->id : info->id;
  rw_sidebar_select (self->sidebar, self->current);

  if (kind != NULL)
    {
      rw_entity_browser_show (self->browser, kind, wanted);
      gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->preview_paned));
    }
  else
    show_page (self, info);
  update (self);

  /* The sidebar keeps the focus while its arrows turn the pages. */
  if (was_in_sidebar && entity == NULL)
    rw_focus_into (self->sidebar);
  else if (is_elsewhere || was_in_sidebar)
    rw_mod_view_focus_content (self);
  if (info != NULL && detail != NULL)
    reveal (self, detail);
}

static void
place_clear (gpointer place)
{
  g_clear_object (&((Place *) place)->entity);
}

static void
push_place (RwModView *self, GArray *places)
{
  Place place = { self->current };

  g_set_object (&place.entity, rw_mod_view_get_entity (self));
  g_array_append_val (places, place);
}

static void
go (RwModView *self, const char *id, RwEntity *entity, const char *detail)
{
  if (!g_str_equal (id, self->current)
      || (entity != NULL && entity != rw_mod_view_get_entity (self)))
    {
      push_place (self, self->back);
      g_array_set_size (self->forward, 0);
    }
  show_place (self, id, entity, detail);
}

static void
step_through_places (RwModView *self, GArray *from, GArray *to)
{
  Place *place = &g_array_index (from, Place, from->len - 1);
  g_autoptr (RwEntity) entity = g_steal_pointer (&place->entity);
  const char *id = place->id;

  g_array_set_size (from, from->len - 1);
  push_place (self, to);

  /* An entity that was deleted and brought back is another object. */
  show_place (self, id,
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
replace_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  go (self, "replace", NULL, "");
}

static void
back_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  step_through_places (self, RW_MOD_VIEW (self)->back, RW_MOD_VIEW (self)->forward);
}

static void
forward_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  step_through_places (self, RW_MOD_VIEW (self)->forward, RW_MOD_VIEW (self)->back);
}

static void
next_page_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rw_sidebar_step (RW_MOD_VIEW (self)->sidebar, 1);
}

static void
previous_page_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rw_sidebar_step (RW_MOD_VIEW (self)->sidebar, -1);
}

static void
next_problem_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rw_problems_panel_show_next (RW_MOD_VIEW (self)->problems);
}

static gboolean
rw_mod_view_grab_focus (GtkWidget *widget)
{
  return rw_mod_view_focus_content (RW_MOD_VIEW (widget));
}

static void
rw_mod_view_finalize (GObject *object)
{
  RwModView *self = RW_MOD_VIEW (object);

  g_array_unref (self->back);
  g_array_unref (self->forward);
  g_ptr_array_unref (self->pages);
  g_object_unref (self->actions);
  g_object_unref (self->session);

  G_OBJECT_CLASS (rw_mod_view_parent_class)->finalize (object);
}

static void
rw_mod_view_class_init (RwModViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rw_mod_view_finalize;
  widget_class->grab_focus = rw_mod_view_grab_focus;
  widget_class->focus = rw_focus_in_order;
  rw_mod_view_install_keys (widget_class);

  gtk_widget_class_set_template_from_resource (widget_class, RW_UI_PATH "shell/rw-mod-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RwModView, problems_paned);
  gtk_widget_class_bind_template_child (widget_class, RwModView, sidebar_paned);
  gtk_widget_class_bind_template_child (widget_class, RwModView, preview_paned);
  gtk_widget_class_bind_template_child (widget_class, RwModView, entities_paned);
  gtk_widget_class_bind_template_child (widget_class, RwModView, stack);
}

static void
rw_mod_view_init (RwModView *self)
{
  static const GActionEntry actions[] = {
    { "replace", replace_cb },
    { "back", back_cb },
    { "forward", forward_cb },
    { "next-page", next_page_cb },
    { "previous-page", previous_page_cb },
    { "next-problem", next_problem_cb },
    { "expand-map", NULL, NULL, "false", expand_map_cb },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), actions, G_N_ELEMENTS (actions),
                                   self);
  rw_mod_view_add_edit_actions (self);
  rw_mod_view_add_focus_actions (self);

  self->back = g_array_new (FALSE, FALSE, sizeof (Place));
  self->forward = g_array_new (FALSE, FALSE, sizeof (Place));
  g_array_set_clear_func (self->back, place_clear);
  g_array_set_clear_func (self->forward, place_clear);
}

static void
add_preview (RwModView *self)
{
  GtkWidget *preview = g_object_new (RW_TYPE_PREVIEW_PANE, "session", self->session,
                                     "width-request", PREVIEW_WIDTH, NULL);

  rw_mod_view_bind_pane (self, preview, "show-preview");
  g_signal_connect_object (rw_preferences_get (), "changed::show-preview",
                           G_CALLBACK (collapse_map), self, G_CONNECT_SWAPPED);
  gtk_paned_set_end_child (self->preview_paned, preview);
}

/* The first kind that has anything to show. Where maps are all that a game has, they come first. */
static const char *
choose_start (RwModView *self)
{
  const RwSchema *schema = rw_mod_get_schema (get_mod (self));

  if (schema->n_kinds <= 1 && find_page (self, "maps") != NULL)
    return "maps";

  for (guint i = 0; i < schema->n_kinds; i++)
    if (!schema->kinds[i].single && rw_mod_count (get_mod (self), &schema->kinds[i]) > 0)
      return schema->kinds[i].id;
  return schema->n_kinds > 1 ? schema->kinds[0].id
                             : ((RwPageInfo *) g_ptr_array_index (self->pages, 0))->id;
}

RwModView *
rw_mod_view_new (RwSession *session)
{
  RwModView *self = g_object_new (RW_TYPE_MOD_VIEW, NULL);
  RwMod *mod = rw_session_get_mod (session);

  self->session = g_object_ref (session);
  self->pages = rw_pages_list (mod);
  self->sidebar = rw_sidebar_new (session, self->pages);
  self->browser = rw_entity_browser_new (session);
  self->entity_view = rw_entity_view_new (session);
  self->problems = rw_problems_panel_new (session);

  gtk_paned_set_start_child (self->sidebar_paned, GTK_WIDGET (self->sidebar));
  gtk_paned_set_start_child (self->entities_paned, GTK_WIDGET (self->browser));
  gtk_paned_set_end_child (self->entities_paned, GTK_WIDGET (self->entity_view));
  gtk_paned_set_end_child (self->problems_paned, GTK_WIDGET (self->problems));
  rw_mod_view_bind_pane (self, self->sidebar, "show-sidebar");
  if (rw_preview_pane_suits (mod))
    add_preview (self);

  g_signal_connect_object (session, "show-entity", G_CALLBACK (show_entity_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "show-page", G_CALLBACK (show_page_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::selected", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (rw_mod_get_findings (mod), "changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->browser, "activated", G_CALLBACK (rw_focus_into),
                            self->entity_view);
  g_signal_connect_swapped (self->sidebar, "activated", G_CALLBACK (rw_mod_view_focus_content),
                            self);

  show_place (self, choose_start (self), NULL, NULL);
  return self;
}

GActionGroup *
rw_mod_view_get_actions (RwModView *self)
{
  return G_ACTION_GROUP (self->actions);
}
