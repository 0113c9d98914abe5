/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Going to a kind, an entity or a page, and back. */

#include "app/shell/rw-mod-view-private.h"

#include "app/games/rw-game-views.h"
#include "app/maps/rw-map-list.h"
#include "app/pages/rw-page.h"
#include "app/widgets/rw-focus.h"
#include "features/tree/rw-graph.h"
#include <glib/gi18n.h>

/* Somewhere to be: a kind with a view and an entity, or a page with what it reveals. */
typedef struct
{
  const char *id;
  RwView view;
  RwEntity *entity;
  char *detail;
} Place;

static RwMod *
get_mod (RwModView *self)
{
  return rw_session_get_mod (self->session);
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

static void
update_actions (RwModView *self)
{
  GAction *view = g_action_map_lookup_action (G_ACTION_MAP (self->actions), "view");

  g_simple_action_set_state (
      G_SIMPLE_ACTION (view),
      g_variant_new_string (rw_view_ids[rw_kind_view_get_view (self->kind_view)]));
  rw_mod_view_enable (self, "back", self->back->len > 0);
  rw_mod_view_enable (self, "forward", self->forward->len > 0);
  rw_mod_view_update_edit_actions (self);
}

static void
show_place (RwModView *self, const Place *place)
{
  const RwKind *kind = rw_schema_find_kind (rw_mod_get_schema (get_mod (self)), place->id);
  const RwPageInfo *info = kind == NULL ? find_page (self, place->id) : NULL;
  gboolean was_in_sidebar = rw_holds_focus (self->sidebar);
  gboolean is_elsewhere = g_strcmp0 (place->id, self->current) != 0 || place->view != self->view;
  /* What is still being typed may remove it. */
  g_autoptr (RwEntity) entity = place->entity != NULL ? g_object_ref (place->entity) : NULL;

  rw_session_commit (self->session);
  /* An entity that was deleted and brought back is another object. */
  if (entity != NULL && rw_entity_get_mod (entity) == NULL)
    g_set_object (&entity, rw_mod_lookup (get_mod (self), rw_entity_get_kind (entity)->bit,
                                          rw_entity_get_name (entity)));

  rw_mod_view_collapse_map (self);
  self->kind = kind;
  self->view = place->view;
  self->current = kind != NULL ? kind->id : info->id;

  if (kind != NULL)
    {
      rw_kind_view_show (self->kind_view, kind, entity, self->view);
      gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->kind_view));
    }
  else
    show_page (self, info);
  rw_mod_header_show_place (self->header, info != NULL ? _ (info->label) : NULL,
                            kind != NULL && rw_graph_suits (kind));
  update_actions (self);

  if ((is_elsewhere && !was_in_sidebar) || (was_in_sidebar && entity != NULL))
    rw_mod_view_focus_content (self);
  if (info != NULL && place->detail != NULL)
    reveal (self, place->detail);
  rw_sidebar_select (self->sidebar, self->current);

  /* The sidebar keeps the focus while its arrows turn the pages. */
  if (was_in_sidebar && entity == NULL)
    rw_focus_into (self->sidebar);
}

static void
place_clear (gpointer data)
{
  Place *place = data;

  g_clear_object (&place->entity);
  g_clear_pointer (&place->detail, g_free);
}

/* (nullable): the map in view. */
static const char *
get_map (RwModView *self)
{
  return g_str_equal (self->current, "maps")
             ? rw_map_list_get_current (rw_map_list_get (self->session))
             : NULL;
}

static void
push_place (RwModView *self, GArray *places)
{
  Place place = { .id = self->current, .view = self->view, .detail = g_strdup (get_map (self)) };

  g_set_object (&place.entity, rw_mod_view_get_entity (self));
  g_array_append_val (places, place);
}

static void
go (RwModView *self, const Place *place)
{
  if (!g_str_equal (place->id, self->current) || place->view != self->view
      || (place->entity != NULL && place->entity != rw_mod_view_get_entity (self))
      || (place->detail != NULL && get_map (self) != NULL
          && !g_str_equal (place->detail, get_map (self))))
    {
      push_place (self, self->back);
      g_array_set_size (self->forward, 0);
    }
  show_place (self, place);
}

static void
step_through_places (RwModView *self, GArray *from, GArray *to)
{
  Place place = g_array_index (from, Place, from->len - 1);

  g_array_index (from, Place, from->len - 1) = (Place){ 0 };
  g_array_set_size (from, from->len - 1);
  push_place (self, to);
  show_place (self, &place);
  place_clear (&place);
}

/* Without a @kind, it takes the last one that showed, or else the first that has this view. */
static void
show_view (RwModView *self, RwView view, const RwKind *kind)
{
  const RwSchema *schema = rw_mod_get_schema (get_mod (self));

  if (kind == NULL)
    kind = rw_kind_model_get_kind (rw_kind_view_get_model (self->kind_view));
  for (guint i = 0; kind == NULL || (view == RW_VIEW_TREE && !rw_graph_suits (kind)); i++)
    {
      if (i == schema->n_kinds)
        return;
      kind = &schema->kinds[i];
    }
  go (self, &(Place){ .id = kind->id, .view = view });
}

/* A table or a tree stays, unless what is asked for needs a form that is not beside it. */
static void
show_entity_cb (RwModView *self, RwEntity *entity, const char *path)
{
  const RwKind *kind = rw_entity_get_kind (entity);
  gboolean stays =
      rw_kind_view_shows_form (self->kind_view) || (kind == self->kind && path == NULL);
  RwInspector *inspector = rw_kind_view_get_inspector (self->kind_view);

  go (self,
      &(Place){ .id = kind->id, .view = stays ? self->view : RW_VIEW_FORM, .entity = entity });
  if (path == NULL)
    return;

  if (!rw_kind_view_shows_form (self->kind_view))
    g_object_set (self->kind_view, "shows-pane", TRUE, NULL);
  if (*path != '\0')
    rw_inspector_focus_field (inspector, path);
  else
    rw_focus_into (inspector);
}

static void
show_page_cb (RwModView *self, const char *id, const char *detail)
{
  const RwSchema *schema = rw_mod_get_schema (get_mod (self));
  g_autofree char *own_detail = g_strdup (detail);
  RwView view;

  if (rw_view_parse (id, &view))
    show_view (self, view, detail != NULL ? rw_schema_find_kind (schema, detail) : NULL);
  else if (g_str_equal (id, "problems"))
    {
      rw_split_set_revealed (self->problems_split, TRUE);
      rw_focus_into (self->problems);
    }
  else if (rw_schema_find_kind (schema, id) != NULL || find_page (self, id) != NULL)
    go (self, &(Place){ .id = id, .view = self->view, .detail = own_detail });
}

static void
view_cb (GSimpleAction *action, GVariant *id, gpointer self)
{
  show_page_cb (self, g_variant_get_string (id, NULL), NULL);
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

/* The first kind in the sidebar that has anything to show. Where maps are all that a game has, they
 * come first. */
static const char *
choose_start (RwModView *self)
{
  const RwSchema *schema = rw_mod_get_schema (get_mod (self));

  if (schema->n_kinds <= 1 && find_page (self, "maps") != NULL)
    return "maps";

  const RwKind *first = NULL;
  for (guint i = 0; i < schema->n_sections; i++)
    for (const RwKind *const *kind = schema->sections[i].kinds; *kind != NULL; kind++)
      if (!(*kind)->single && rw_mod_count (get_mod (self), *kind) > 0)
        return (*kind)->id;
      else if (first == NULL && rw_mod_uses_section (get_mod (self), &schema->sections[i]))
        first = *kind;
  return first != NULL ? first->id : "overview";
}

static GArray *
create_places (void)
{
  GArray *places = g_array_new (FALSE, FALSE, sizeof (Place));

  g_array_set_clear_func (places, place_clear);
  return places;
}

void
rw_mod_view_start_navigating (RwModView *self)
{
  static const GActionEntry actions[] = {
    { "back", back_cb },
    { "forward", forward_cb },
    { "next-page", next_page_cb },
    { "previous-page", previous_page_cb },
    { "view", view_cb, "s", "'form'" },
  };

  self->back = create_places ();
  self->forward = create_places ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), actions, G_N_ELEMENTS (actions),
                                   self);
  g_signal_connect_object (self->session, "show-entity", G_CALLBACK (show_entity_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "show-page", G_CALLBACK (show_page_cb), self,
                           G_CONNECT_SWAPPED);
  show_place (self, &(Place){ .id = choose_start (self) });
}
