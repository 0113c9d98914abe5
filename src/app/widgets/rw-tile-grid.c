/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/rw-tile-grid.h"
#include "app/widgets/rw-accessibility.h"
#include "app/widgets/rw-focus.h"
#include "app/widgets/rw-images.h"
#include "app/widgets/rw-lists.h"
#include "app/widgets/rw-tab-stop.h"
#include "app/widgets/rw-widgets.h"
#include "model/rw-value-text.h"
#include "util/rw-object-list.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>

#define PICTURE_SIZE 48
#define CELL_WIDTH 60

struct _RwTileGrid
{
  AdwBin parent_instance;

  /* (nullable): the mod that draws the items' entities. */
  RwMod *mod;
  GPtrArray *items;
  /* Those of @items that pass the filter. */
  RwObjectList *shown;
  GtkSingleSelection *selection;
  /* (nullable): it is kept while the filter hides its item. */
  char *selected_id;
  gboolean updating;

  GtkEditable *filter;
  GtkDropDown *groups;
  GtkGridView *view;
  GtkWidget *nothing;
};

G_DEFINE_FINAL_TYPE (RwTileGrid, rw_tile_grid, ADW_TYPE_BIN)

static guint chosen_signal;
static guint selected_signal;

/* Lists the items that pass the filter, and returns the position of the selected one. */
static guint
refilter (RwTileGrid *self)
{
  g_autofree char *wanted = rw_words_fold (gtk_editable_get_text (self->filter));
  GtkStringObject *group = gtk_drop_down_get_selected (self->groups) > 0
                               ? gtk_drop_down_get_selected_item (self->groups)
                               : NULL;
  g_autoptr (GPtrArray) shown = g_ptr_array_new ();
  guint position = GTK_INVALID_LIST_POSITION;

  g_strstrip (wanted);
  for (guint i = 0; i < self->items->len; i++)
    {
      RwItem *item = g_ptr_array_index (self->items, i);
      const char *own_group = rw_item_get_detail (item) != NULL ? rw_item_get_detail (item) : "";

      if ((group != NULL && !g_str_equal (gtk_string_object_get_string (group), own_group))
          || !(rw_words_hold (rw_item_get_title (item), wanted)
               || rw_words_hold (own_group, wanted)))
        continue;
      if (g_strcmp0 (rw_item_get_id (item), self->selected_id) == 0)
        position = shown->len;
      g_ptr_array_add (shown, item);
    }

  self->updating = TRUE;
  rw_object_list_set (self->shown, shown);
  gtk_single_selection_set_selected (self->selection, position);
  self->updating = FALSE;
  gtk_widget_set_visible (self->nothing, shown->len == 0 && self->items->len > 0);
  return position;
}

static void
filter_changed_cb (RwTileGrid *self)
{
  if (!self->updating && self->items != NULL)
    refilter (self);
}

static void
selection_changed_cb (RwTileGrid *self)
{
  RwItem *item = gtk_single_selection_get_selected_item (self->selection);

  if (self->updating || item == NULL)
    return;

  g_free (self->selected_id);
  self->selected_id = g_strdup (rw_item_get_id (item));
  g_signal_emit (self, selected_signal, 0, item);
}

static void
choose (RwTileGrid *self, guint position)
{
  g_autoptr (RwItem) item = g_list_model_get_item (G_LIST_MODEL (self->shown), position);

  if (item == NULL)
    return;

  gtk_single_selection_set_selected (self->selection, position);
  g_signal_emit (self, chosen_signal, 0, item);
}

static void
filter_activated_cb (RwTileGrid *self)
{
  guint position = refilter (self);

  choose (self, position != GTK_INVALID_LIST_POSITION ? position : 0);
}

static gboolean
filter_key_cb (RwTileGrid *self, guint key)
{
  return key == GDK_KEY_Down && rw_focus_into (self->view);
}

/* The view's own activation by a single click would also select whatever the pointer passes. */
static void
released_cb (GtkListItem *cell, int n_presses, double x, double y, GtkGesture *click)
{
  GtkWidget *box = gtk_list_item_get_child (cell);

  if (n_presses == 1 && gtk_widget_contains (box, x, y))
    choose (RW_TILE_GRID (gtk_widget_get_ancestor (box, RW_TYPE_TILE_GRID)),
            gtk_list_item_get_position (cell));
}

static void
setup_cb (RwTileGrid *self, GtkListItem *cell)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                              "width-request", CELL_WIDTH, NULL);
  GtkWidget *caption = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END,
                                     "single-line-mode", TRUE, "max-width-chars", 1, NULL);
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_widget_add_css_class (caption, "caption");
  gtk_box_append (box, g_object_new (GTK_TYPE_IMAGE, "pixel-size", PICTURE_SIZE, "accessible-role",
                                     GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (box, caption);
  g_signal_connect_object (click, "released", G_CALLBACK (released_cb), cell, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (box), GTK_EVENT_CONTROLLER (click));
  gtk_list_item_set_child (cell, GTK_WIDGET (box));
}

static void
bind_cb (RwTileGrid *self, GtkListItem *cell)
{
  RwItem *item = gtk_list_item_get_item (cell);
  GtkWidget *box = gtk_list_item_get_child (cell);
  g_autoptr (GdkPaintable) picture = NULL;

  g_object_get (item, "picture", &picture, NULL);
  if (picture == NULL && rw_item_get_entity (item) != NULL)
    {
      g_autoptr (RwImage) image = rw_entity_dup_picture (rw_item_get_entity (item), self->mod);

      rw_item_set_image (item, image);
      g_object_get (item, "picture", &picture, NULL);
    }

  gtk_image_set_from_paintable (GTK_IMAGE (gtk_widget_get_first_child (box)), picture);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (box)), rw_item_get_title (item));
  rw_accessibility_name_row (box, rw_item_get_title (item));
}

static gboolean
query_tooltip_cb (RwTileGrid *self, int x, int y, gboolean keyboard, GtkTooltip *tooltip)
{
  GtkWidget *widget =
      keyboard ? NULL : gtk_widget_pick (GTK_WIDGET (self->view), x, y, GTK_PICK_DEFAULT);
  GtkWidget *caption = GTK_IS_IMAGE (widget) ? gtk_widget_get_next_sibling (widget) : widget;

  if (GTK_IS_LABEL (caption))
    gtk_tooltip_set_text (tooltip, gtk_label_get_text (GTK_LABEL (caption)));
  return GTK_IS_LABEL (caption);
}

static gboolean
rw_tile_grid_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (RW_TILE_GRID (widget)->filter));
}

static void
rw_tile_grid_dispose (GObject *object)
{
  RwTileGrid *self = RW_TILE_GRID (object);

  self->updating = TRUE;
  g_clear_object (&self->mod);
  g_clear_pointer (&self->items, g_ptr_array_unref);
  g_clear_pointer (&self->selected_id, g_free);

  G_OBJECT_CLASS (rw_tile_grid_parent_class)->dispose (object);
}

static void
rw_tile_grid_class_init (RwTileGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rw_tile_grid_dispose;
  widget_class->grab_focus = rw_tile_grid_grab_focus;
  widget_class->focus = rw_focus_in_order;

  chosen_signal = g_signal_new ("chosen", RW_TYPE_TILE_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, RW_TYPE_ITEM);
  selected_signal = g_signal_new ("selected", RW_TYPE_TILE_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, RW_TYPE_ITEM);

  g_type_ensure (RW_TYPE_TAB_STOP);
  gtk_widget_class_set_template_from_resource (widget_class, RW_UI_PATH "widgets/rw-tile-grid.ui");
  gtk_widget_class_bind_template_child (widget_class, RwTileGrid, filter);
  gtk_widget_class_bind_template_child (widget_class, RwTileGrid, groups);
  gtk_widget_class_bind_template_child (widget_class, RwTileGrid, view);
  gtk_widget_class_bind_template_child (widget_class, RwTileGrid, nothing);
  gtk_widget_class_bind_template_callback (widget_class, filter_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, filter_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, choose);
  gtk_widget_class_bind_template_callback (widget_class, setup_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_cb);
  gtk_widget_class_bind_template_callback (widget_class, query_tooltip_cb);
}

static void
rw_tile_grid_init (RwTileGrid *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->items = g_ptr_array_new ();
  self->shown = rw_object_list_new (RW_TYPE_ITEM);
  self->selection = gtk_single_selection_new (rw_list_for_view (self->shown));
  gtk_single_selection_set_autoselect (self->selection, FALSE);
  gtk_single_selection_set_can_unselect (self->selection, TRUE);
  gtk_grid_view_set_model (self->view, GTK_SELECTION_MODEL (self->selection));
  g_signal_connect_object (self->selection, "notify::selected-item",
                           G_CALLBACK (selection_changed_cb), self, G_CONNECT_SWAPPED);
  g_object_unref (self->selection);
  rw_add_key_handler (self->filter, G_CALLBACK (filter_key_cb), self);
}

void
rw_tile_grid_show_items (RwTileGrid *self, GPtrArray *items)
{
  g_autoptr (GPtrArray) groups = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  g_autoptr (GPtrArray) old = self->items;

  self->items = g_ptr_array_ref (items);
  g_ptr_array_add (groups, (gpointer) C_ ("group of tiles", "All"));
  for (guint i = 0; i < items->len; i++)
    {
      const char *group = rw_item_get_detail (items->pdata[i]);

      if (group != NULL && !g_ptr_array_find_with_equal_func (groups, group, g_str_equal, NULL))
        g_ptr_array_add (groups, (gpointer) group);
    }

  self->updating = TRUE;
  rw_drop_down_set_labels (self->groups, (const char *const *) groups->pdata);
  gtk_widget_set_visible (GTK_WIDGET (self->groups), groups->len > 2);
  refilter (self);
}

static RwItem *
create_item (RwEntity *entity)
{
  const RwKind *kind = rw_entity_get_kind (entity);
  const RwValue *category =
      kind->category != NULL ? rw_entity_get_value (entity, kind->category->id) : NULL;
  g_autofree char *title = rw_entity_dup_title (entity);
  g_autofree char *group = category != NULL ? rw_value_describe (category) : g_strdup (kind->label);

  return rw_item_new (rw_entity_get_name (entity), entity, title, group);
}

void
rw_tile_grid_show_entities (RwTileGrid *self, RwMod *mod, RwKindSet kinds)
{
  const RwSchema *schema = rw_mod_get_schema (mod);
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);

  for (const RwKind *kind = schema->kinds; kind < schema->kinds + schema->n_kinds; kind++)
    {
      g_autoptr (GPtrArray) entities = kinds & kind->bit ? rw_mod_list_merged (mod, kind) : NULL;

      for (guint i = 0; entities != NULL && i < entities->len; i++)
        g_ptr_array_add (items, create_item (entities->pdata[i]));
    }
  g_set_object (&self->mod, mod);
  rw_tile_grid_show_items (self, items);
}

void
rw_tile_grid_clear_filter (RwTileGrid *self)
{
  gtk_editable_set_text (self->filter, "");
  gtk_drop_down_set_selected (self->groups, 0);
}

gboolean
rw_tile_grid_select (RwTileGrid *self, const char *id)
{
  g_autofree char *old = self->selected_id;

  self->selected_id = g_strdup (id);

  guint position = refilter (self);

  if (position == GTK_INVALID_LIST_POSITION && self->selected_id != NULL)
    {
      rw_tile_grid_clear_filter (self);
      position = refilter (self);
    }
  if (position != GTK_INVALID_LIST_POSITION)
    gtk_widget_activate_action (GTK_WIDGET (self->view), "list.scroll-to-item", "u", position);
  return position != GTK_INVALID_LIST_POSITION;
}
