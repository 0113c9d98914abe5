/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/maps/rw-preview-pane.h"
#include "app/maps/rw-map-files.h"
#include "app/maps/rw-map-inspector.h"
#include "app/maps/rw-recipe-editor.h"
#include "app/widgets/rw-widgets.h"
#include "model/rw-settings.h"
#include <glib/gi18n.h>

/* Changes within this time are generated together. The delay also lets the window draw its first
 * frame. */
#define PAUSE_MS 60
#define SIDE_WIDTH 320
#define NARROW_MAP_HEIGHT 305

struct _RwPreviewPane
{
  RwPage parent_instance;
  gboolean is_page;
  /* What has changed since the last map was started. */
  gboolean recipe_changed;
  gboolean rules_changed;

  guint timer;
  /* Of the rules that it last saw: those that a map may depend on, and the others. */
  guint map_hash;
  guint other_hash;

  GtkPaned *paned;
  RwMapView *view;

  GtkWidget *keep_button;
  GtkWidget *side;
  GtkStack *stack;
  RwMapInspector *inspector;
  RwRecipeEditor *editor;
};

G_DEFINE_FINAL_TYPE (RwPreviewPane, rw_preview_pane, RW_TYPE_PAGE)

gboolean
rw_preview_pane_suits (RwMod *mod)
{
  return rw_generator_find (rw_mod_get_game (mod), NULL, NULL) != NULL;
}

static RwMap *
generate_map (RwMod *copy, gpointer recipe, RwProgress *progress, GError **error)
{
  return rw_recipe_generate (recipe, copy, progress, error);
}

static gboolean
is_slow (RwPreviewPane *self)
{
  return rw_recipe_editor_get_recipe (self->editor)->generator->slow;
}

/* Whether the rules have changed since the last call, and only where no map depends on them. */
static gboolean
changed_off_map (RwPreviewPane *self)
{
  RwMod *mod = rw_page_get_mod (RW_PAGE (self));
  const RwSchema *schema = rw_mod_get_schema (mod);
  guint map_hash = rw_value_hash (rw_mod_get_settings (mod)), other_hash = 0;

  for (const RwKind *kind = schema->kinds; kind < schema->kinds + schema->n_kinds; kind++)
    {
      guint *hash = (schema->off_map & kind->bit) != 0 ? &other_hash : &map_hash;

      for (guint i = 0; i < rw_mod_count (mod, kind); i++)
        *hash =
            *hash * 31 + rw_value_hash (rw_entity_get_record (rw_mod_get_entity (mod, kind, i)));
    }

  gboolean off_map = map_hash == self->map_hash && other_hash != self->other_hash;

  self->map_hash = map_hash;
  self->other_hash = other_hash;
  return off_map;
}

static void
generate (RwPreviewPane *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->recipe_changed = self->rules_changed = FALSE;
  rw_map_view_load (self->view, generate_map,
                    rw_recipe_copy (rw_recipe_editor_get_recipe (self->editor)),
                    (GDestroyNotify) rw_recipe_free);
}

static void
generate_cb (RwPreviewPane *self)
{
  rw_recipe_editor_commit (self->editor);
  generate (self);
}

static gboolean
catch_up_cb (gpointer data)
{
  RwPreviewPane *self = data;

  self->timer = 0;
  if (changed_off_map (self) && !self->recipe_changed)
    self->rules_changed = FALSE;
  else if (!is_slow (self))
    generate (self);
  else if (self->recipe_changed)
    {
      rw_map_view_cancel (self->view);
      rw_map_view_show_message (self->view,
                                rw_map_view_get_scene (self->view) != NULL
                                    ? _ ("The parameters have changed")
                                    : _ ("Choose the parameters, and then generate the map"),
                                _ ("Generate"));
      self->recipe_changed = FALSE;
    }
  return G_SOURCE_REMOVE;
}

/* A pane that is out of sight catches up when it is shown. */
static void
schedule (RwPreviewPane *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  if ((self->recipe_changed || self->rules_changed) && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->timer = g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, PAUSE_MS, catch_up_cb, self, NULL);
}

static void
recipe_changed_cb (RwPreviewPane *self)
{
  self->recipe_changed = TRUE;
  schedule (self);
}

static void
mod_changed_cb (RwPreviewPane *self)
{
  self->rules_changed = TRUE;
  schedule (self);
}

static void
view_changed_cb (RwPreviewPane *self)
{
  gboolean has_map = rw_map_view_get_scene (self->view) != NULL;
  const RwGame *game = rw_mod_get_game (rw_page_get_mod (RW_PAGE (self)));
  gboolean can_write = has_map && rw_map_get_usual_format (game) != NULL;

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "preview.save-picture", has_map);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "preview.export", can_write);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "preview.keep",
                                 can_write && game->maps->list_maps != NULL);
}

static void
show_details_cb (RwPreviewPane *self)
{
  gtk_stack_set_visible_child_name (self->stack, "details");
}

static void
update_layout (RwPreviewPane *self)
{
  gboolean wide =
      self->is_page || gtk_toggle_button_get_active (rw_map_view_get_expander (self->view));

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->paned),
                                  wide ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
  gtk_paned_set_resize_start_child (self->paned, wide);
  gtk_paned_set_resize_end_child (self->paned, !wide);
  gtk_widget_set_size_request (self->side, wide ? SIDE_WIDTH : -1, -1);
  gtk_paned_set_position (self->paned, wide ? G_MAXINT16 : NARROW_MAP_HEIGHT);
}

static char *
dup_file_name (RwPreviewPane *self)
{
  const RwRecipe *recipe = rw_recipe_editor_get_recipe (self->editor);

  return g_strdup_printf ("%s%" G_GINT64_FORMAT, recipe->generator->id, recipe->seed);
}

static void
roll_action (GtkWidget *widget, const char *action, GVariant *target)
{
  rw_recipe_editor_roll (RW_PREVIEW_PANE (widget)->editor);
  generate_cb (RW_PREVIEW_PANE (widget));
}

typedef struct
{
  RwRecipe *recipe;
  const RwKind *kind;
  char *name;
} SeedSearch;

static void
seed_search_free (gpointer data)
{
  SeedSearch *search = data;

  rw_recipe_free (search->recipe);
  g_free (search->name);
  g_free (search);
}

static gboolean
search_seeds (RwMod *copy, gpointer data, RwProgress *progress, GError **error)
{
  SeedSearch *search = data;
  RwEntity *entity = rw_mod_find (copy, search->kind, search->name, error);

  return entity != NULL && rw_recipe_find_seed (search->recipe, copy, entity, progress, error);
}

static void
seeds_searched (gpointer view, gpointer data, const GError *error)
{
  RwPreviewPane *self = RW_PREVIEW_PANE (gtk_widget_get_ancestor (view, RW_TYPE_PREVIEW_PANE));

  if (error != NULL)
    {
      rw_session_show_toast (rw_page_get_session (RW_PAGE (self)), "%s", error->message);
      return;
    }

  rw_recipe_editor_set_seed (self->editor, ((SeedSearch *) data)->recipe->seed);
  generate (self);
}

static void
find_seed_action (GtkWidget *widget, const char *action, GVariant *target)
{
  static const RwWorkerJob job = { search_seeds, seeds_searched, seed_search_free };
  RwPreviewPane *self = RW_PREVIEW_PANE (widget);
  RwEntity *entity = rw_session_get_selected (rw_page_get_session (RW_PAGE (self)));

  if (entity == NULL)
    return;

  SeedSearch *search = g_new (SeedSearch, 1);

  *search = (SeedSearch){ .recipe = rw_recipe_copy (rw_recipe_editor_get_recipe (self->editor)),
                          .kind = rw_entity_get_kind (entity),
                          .name = g_strdup (rw_entity_get_name (entity)) };
  rw_map_view_run (self->view, &job, search);
}

static void
save_picture_action (GtkWidget *widget, const char *action, GVariant *target)
{
  g_autofree char *name = dup_file_name (RW_PREVIEW_PANE (widget));

  rw_map_save_picture (RW_PREVIEW_PANE (widget)->view, name);
}

static void
export_action (GtkWidget *widget, const char *action, GVariant *target)
{
  g_autofree char *name = dup_file_name (RW_PREVIEW_PANE (widget));

  rw_map_export (RW_PREVIEW_PANE (widget)->view, name);
}

static void
keep_action (GtkWidget *widget, const char *action, GVariant *target)
{
  RwMapView *view = RW_PREVIEW_PANE (widget)->view;

  rw_map_keep (view, rw_scene_get_map (rw_map_view_get_scene (view)), _ ("Keep This Map"));
}

static void
rw_preview_pane_commit (RwPage *page)
{
  rw_recipe_editor_commit (RW_PREVIEW_PANE (page)->editor);
}

static void
rw_preview_pane_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (rw_preview_pane_parent_class)->map (widget);
  schedule (RW_PREVIEW_PANE (widget));
}

static gboolean
rw_preview_pane_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (
      GTK_WIDGET (rw_map_view_get_canvas (RW_PREVIEW_PANE (widget)->view)));
}

static void
rw_preview_pane_constructed (GObject *object)
{
  RwPreviewPane *self = RW_PREVIEW_PANE (object);

  G_OBJECT_CLASS (rw_preview_pane_parent_class)->constructed (object);

  RwSession *session = rw_page_get_session (RW_PAGE (self));
  rw_map_view_set_session (self->view, session);
  rw_map_view_set_highlighting (self->view, TRUE);
  rw_map_inspector_set_view (self->inspector, self->view);
  rw_recipe_editor_set_session (self->editor, session);

  g_signal_connect_object (rw_session_get_mod (session), "changed", G_CALLBACK (mod_changed_cb),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (rw_map_view_get_canvas (self->view), "selected",
                           G_CALLBACK (show_details_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (rw_map_view_get_expander (self->view), "toggled",
                           G_CALLBACK (update_layout), self, G_CONNECT_SWAPPED);

  self->recipe_changed = TRUE;
  view_changed_cb (self);
  update_layout (self);
  if (is_slow (self))
    gtk_stack_set_visible_child_name (self->stack, "generator");
}

static void
rw_preview_pane_dispose (GObject *object)
{
  g_clear_handle_id (&RW_PREVIEW_PANE (object)->timer, g_source_remove);

  G_OBJECT_CLASS (rw_preview_pane_parent_class)->dispose (object);
}

static void
rw_preview_pane_class_init (RwPreviewPaneClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->constructed = rw_preview_pane_constructed;
  object_class->dispose = rw_preview_pane_dispose;
  widget_class->map = rw_preview_pane_map;
  widget_class->grab_focus = rw_preview_pane_grab_focus;
  RW_PAGE_CLASS (klass)->commit = rw_preview_pane_commit;

  gtk_widget_class_install_action (widget_class, "preview.roll", NULL, roll_action);
  gtk_widget_class_install_action (widget_class, "preview.find-seed", NULL, find_seed_action);
  gtk_widget_class_install_action (widget_class, "preview.save-picture", NULL, save_picture_action);
  gtk_widget_class_install_action (widget_class, "preview.export", NULL, export_action);
  gtk_widget_class_install_action (widget_class, "preview.keep", NULL, keep_action);

  g_type_ensure (RW_TYPE_MAP_VIEW);
  g_type_ensure (RW_TYPE_MAP_INSPECTOR);
  g_type_ensure (RW_TYPE_RECIPE_EDITOR);
  gtk_widget_class_set_template_from_resource (widget_class, RW_UI_PATH "maps/rw-preview-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, RwPreviewPane, paned);
  gtk_widget_class_bind_template_child (widget_class, RwPreviewPane, view);
  gtk_widget_class_bind_template_child (widget_class, RwPreviewPane, keep_button);
  gtk_widget_class_bind_template_child (widget_class, RwPreviewPane, side);
  gtk_widget_class_bind_template_child (widget_class, RwPreviewPane, stack);
  gtk_widget_class_bind_template_child (widget_class, RwPreviewPane, inspector);
  gtk_widget_class_bind_template_child (widget_class, RwPreviewPane, editor);
  gtk_widget_class_bind_template_callback (widget_class, generate_cb);
  gtk_widget_class_bind_template_callback (widget_class, view_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, recipe_changed_cb);
}

static void
rw_preview_pane_init (RwPreviewPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
rw_preview_pane_use_as_page (RwPreviewPane *self)
{
  self->is_page = TRUE;
  rw_map_view_set_highlighting (self->view, FALSE);
  gtk_widget_set_visible (self->keep_button, TRUE);
  gtk_stack_set_visible_child_name (self->stack, "generator");
  update_layout (self);
}
