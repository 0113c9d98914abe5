/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/games/fpge/rw-fpge-matrix-page.h"

#include "app/dialogs/rw-file-dialogs.h"
#include "app/games/fpge/rw-fpge-board.h"
#include "app/widgets/rw-focus.h"
#include "app/widgets/rw-widgets.h"
#include "games/fpge/rules/rw-fpge-rules.h"
#include "model/rw-settings.h"

#include "app/games/rw-game-views.h"
#include "app/maps/rw-map-list.h"
#include "games/fpge/art/rw-fpge-sheets.h"
#include <glib/gi18n.h>

struct _RwFpgeMatrixPage
{
  RwPage parent_instance;

  GtkFlowBox *filters;
  GtkDropDown *terrain;
  GtkDropDown *order;
  GtkDropDown *layout;
  GtkDropDown *caption;
  GtkDropDown *links;
  GtkDropDown *notation;
  GtkToggleButton *show_terrain;
  GtkToggleButton *show_name;
  GtkToggleButton *show_grid;
  RwFpgeBoard *board;
  GtkLabel *status;
  GtkLabel *art;
  GtkMenuButton *help;
  GtkGrid *help_grid;

  GtkToggleButton *groups[RW_FPGE_N_GROUPS];
  /* The filter is kept here; the rest of the view is read from the controls. */
  RwFpgeMatrixView view;
  /* The terrain types that the drop-down offers. */
  guint64 terrains;
  gboolean updating;
  /* Whether a map has asked for a brush. */
  gboolean choosing;
  /* What the picture that the user is choosing is for: a pass, or REPLACE. */
  int import;
  /* On the window while the page shows. */
  GtkEventController *function_keys;
};

G_DEFINE_FINAL_TYPE (RwFpgeMatrixPage, rw_fpge_matrix_page, RW_TYPE_PAGE)

#define REPLACE (-1)

const RwAppCommand rw_fpge_matrix_keys[] = {
  { NULL, N_ ("Show one group, and then each of its terrain types"), { "F1...F12" } },
  { NULL, N_ ("Open the tile, or take it to the map"), { "Return" } },
  { NULL, N_ ("Sort by ID or by group"), { "<Control>s" } },
  { NULL, N_ ("Next layout"), { "<Control>l" } },
  { NULL, N_ ("Next caption"), { "<Control>a" } },
  { NULL, N_ ("Next kind of marks"), { "<Control>r" } },
  { NULL, N_ ("Decimal, hexadecimal or names"), { "<Control>d" } },
  { NULL, N_ ("Show the terrain type"), { "<Control>t" } },
  { NULL, N_ ("Show the default name"), { "<Control>n" } },
  { NULL, N_ ("Show the grid"), { "<Control>h" } },
  { NULL, N_ ("Show these keys"), { "h" } },
  { 0 },
};

static RwMod *
get_mod (RwFpgeMatrixPage *self)
{
  return rw_page_get_mod (RW_PAGE (self));
}

static RwSession *
get_session (RwFpgeMatrixPage *self)
{
  return rw_page_get_session (RW_PAGE (self));
}

static void
update_status (RwFpgeMatrixPage *self)
{
  RwMod *mod = get_mod (self);
  int id = rw_fpge_board_get_tile (self->board);
  g_autofree char *text =
      id >= 0
          ? rw_fpge_describe_tile (id, rw_fpge_tiles_get (rw_fpge_get_written_tiles (mod), id), mod)
          : g_strdup ("");

  gtk_label_set_text (self->status, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->board), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text, -1);
}

static void
update_art (RwFpgeMatrixPage *self)
{
  const RwFpgeArt *art = rw_fpge_get_art (get_mod (self));
  guint count = rw_fpge_board_count (self->board);
  g_autofree char *name = art->pictures != NULL ? g_filename_display_basename (art->file) : NULL;
  g_autofree char *text =
      name != NULL ? g_strdup_printf (
          ngettext ("%u tile, with art from %s", "%u tiles, with art from %s", count), count, name)
                   : g_strdup_printf (ngettext ("%u tile, drawn from its attributes",
                                                "%u tiles, drawn from their attributes", count),
                                      count);
  gboolean failed = art->pictures == NULL && art->problem != NULL;

  gtk_label_set_text (self->art, failed ? art->problem : text);
  rw_set_css_class (self->art, "error", failed);
}

static void
update_terrains (RwFpgeMatrixPage *self)
{
  guint64 terrains =
      rw_fpge_matrix_list_terrains (rw_fpge_get_written_tiles (get_mod (self)), self->view.group);
  GtkStringList *list = GTK_STRING_LIST (gtk_drop_down_get_model (self->terrain));
  guint selected = 0;
  guint position = 0;

  if (terrains != self->terrains)
    gtk_string_list_splice (list, 1, g_list_model_get_n_items (G_LIST_MODEL (list)) - 1, NULL);

  for (int terrain = 0; terrain < RW_FPGE_N_TERRAINS; terrain++)
    {
      if (!(terrains >> terrain & 1))
        continue;

      position++;
      if (terrain == self->view.terrain)
        selected = position;
      if (terrains != self->terrains)
        gtk_string_list_take (
            list, g_strdup_printf ("%d %s", terrain,
                                   rw_fpge_land_get_label (rw_fpge_terrain_get_land (terrain))));
    }

  if (selected == 0)
    self->view.terrain = -1;
  self->terrains = terrains;
  gtk_drop_down_set_selected (self->terrain, selected);
  rw_set_sensitive (self->terrain, position > 1);
}

static void
update (RwFpgeMatrixPage *self)
{
  if (self->updating || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  const RwFpgeOverlay overlay = {
    .caption = gtk_drop_down_get_selected (self->caption),
    .links = gtk_drop_down_get_selected (self->links),
    .notation = gtk_drop_down_get_selected (self->notation),
    .terrain = gtk_toggle_button_get_active (self->show_terrain),
    .name = gtk_toggle_button_get_active (self->show_name),
    .grid = gtk_toggle_button_get_active (self->show_grid),
  };

  self->updating = TRUE;
  self->view.by_group = gtk_drop_down_get_selected (self->order) == 1;
  self->view.layout = gtk_drop_down_get_selected (self->layout);
  for (guint i = 0; i < RW_FPGE_N_GROUPS; i++)
    gtk_toggle_button_set_active (self->groups[i], self->view.group == i + 1);
  rw_set_sensitive (self->layout, self->view.group != RW_FPGE_GROUP_NONE);
  update_terrains (self);
  self->updating = FALSE;

  rw_fpge_board_show (self->board, get_mod (self), &self->view, &overlay);
  update_status (self);
  update_art (self);
}

static void
cycle (GtkDropDown *control)
{
  if (gtk_widget_get_sensitive (GTK_WIDGET (control)))
    gtk_drop_down_set_selected (control,
                                (gtk_drop_down_get_selected (control) + 1)
                                    % g_list_model_get_n_items (gtk_drop_down_get_model (control)));
}

static void
toggle (GtkToggleButton *control)
{
  gtk_toggle_button_set_active (control, !gtk_toggle_button_get_active (control));
}

/* FPGE's letters work with Ctrl and without it, except that H alone is for help. */
static gboolean
key_pressed_cb (RwFpgeMatrixPage *self, guint key, guint code, GdkModifierType state)
{
  if ((state & GDK_ALT_MASK) != 0)
    return GDK_EVENT_PROPAGATE;

  switch (gdk_keyval_to_lower (key))
    {
    case GDK_KEY_s:
      cycle (self->order);
      break;
    case GDK_KEY_l:
      cycle (self->layout);
      break;
    case GDK_KEY_a:
      cycle (self->caption);
      break;
    case GDK_KEY_r:
      cycle (self->links);
      break;
    case GDK_KEY_d:
      cycle (self->notation);
      break;
    case GDK_KEY_t:
      toggle (self->show_terrain);
      break;
    case GDK_KEY_n:
      toggle (self->show_name);
      break;
    case GDK_KEY_h:
      if ((state & GDK_CONTROL_MASK) != 0)
        toggle (self->show_grid);
      else
        gtk_menu_button_popup (self->help);
      break;
    default:
      return GDK_EVENT_PROPAGATE;
    }

  return GDK_EVENT_STOP;
}

/* While the page has the focus, the function keys and some with Ctrl are its own. Escape gives them
 * back to the window. */
static gboolean
function_key_cb (RwFpgeMatrixPage *self, guint key, guint code, GdkModifierType state)
{
  if (rw_holds_focus (self)
      && (state & gtk_accelerator_get_default_mod_mask ()) == GDK_CONTROL_MASK)
    return key_pressed_cb (self, key, code, state);
  if (!rw_holds_focus (self) || key < GDK_KEY_F1 || key > GDK_KEY_F12
      || (state & gtk_accelerator_get_default_mod_mask ()) != 0)
    return GDK_EVENT_PROPAGATE;

  rw_fpge_matrix_press (&self->view, rw_fpge_get_written_tiles (get_mod (self)),
                        key - GDK_KEY_F1 + 1);
  update (self);
  return GDK_EVENT_STOP;
}

static void
set_choosing (RwFpgeMatrixPage *self, gboolean choosing)
{
  self->choosing = choosing;
  rw_fpge_board_set_single_click (self->board, choosing);
}

static void
unmap_cb (RwFpgeMatrixPage *self)
{
  gtk_widget_remove_controller (gtk_event_controller_get_widget (self->function_keys),
                                self->function_keys);
  self->function_keys = NULL;
  set_choosing (self, FALSE);
}

static void
map_cb (RwFpgeMatrixPage *self)
{
  RwEntity *selected = rw_session_get_selected (get_session (self));

  self->function_keys = gtk_event_controller_key_new ();
  gtk_event_controller_set_propagation_phase (self->function_keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (self->function_keys, "key-pressed", G_CALLBACK (function_key_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self))),
                             self->function_keys);

  update (self);
  if (selected != NULL && rw_entity_get_kind (selected) == rw_fpge_get_tile_kind (get_mod (self)))
    rw_fpge_board_set_tile (self->board, rw_fpge_entity_get_id (selected));
  update_status (self);
}

static void
group_toggled_cb (RwFpgeMatrixPage *self, GtkToggleButton *button)
{
  if (self->updating)
    return;

  self->view.group = RW_FPGE_GROUP_NONE;
  self->view.terrain = -1;
  for (guint i = 0; i < RW_FPGE_N_GROUPS; i++)
    if (self->groups[i] == button && gtk_toggle_button_get_active (button))
      self->view.group = i + 1;

  update (self);
}

static void
terrain_selected_cb (RwFpgeMatrixPage *self)
{
  guint left = gtk_drop_down_get_selected (self->terrain);

  if (self->updating)
    return;

  for (self->view.terrain = -1; left > 0 && ++self->view.terrain < RW_FPGE_N_TERRAINS;)
    left -= self->terrains >> self->view.terrain & 1;

  update (self);
}

static void
moved_cb (RwFpgeMatrixPage *self)
{
  RwEntity *tile = rw_fpge_find_tile (get_mod (self), rw_fpge_board_get_tile (self->board));

  update_status (self);
  rw_map_list_set_brush (rw_map_list_get (get_session (self)),
                         rw_fpge_board_get_tile (self->board));
  if (tile != NULL && !self->choosing)
    rw_session_select (get_session (self), tile);
}

static gboolean
add_row (RwEdit *edit, gpointer name, GError **error)
{
  return rw_edit_add (edit, rw_fpge_get_tile_kind (rw_edit_get_mod (edit)), name, NULL, NULL, error)
         != NULL;
}

static void
activated_cb (RwFpgeMatrixPage *self)
{
  int id = rw_fpge_board_get_tile (self->board);
  g_autofree char *name = g_strdup_printf ("%d", id);

  if (self->choosing)
    {
      RwMapList *maps = rw_map_list_get (get_session (self));
      g_autofree char *path = g_strdup (rw_map_list_get_current (maps));

      rw_map_list_set_brush (maps, id);
      rw_session_show_page (get_session (self), "maps", path);
    }
  else if (rw_fpge_is_marker (id))
    rw_session_show_toast (
        get_session (self),
        _ ("Markers have no attributes. Paint them on a map, and run Make Tiles."));
  else if (rw_fpge_find_tile (get_mod (self), id) != NULL
           || rw_session_edit (get_session (self), _ ("Add Tile"), add_row, name))
    rw_session_show_entity (get_session (self), rw_fpge_find_tile (get_mod (self), id), NULL);
}

static gboolean
set_art (RwEdit *edit, gpointer path, GError **error)
{
  return rw_edit_set_setting (edit, "art", path, error);
}

/* Art within the mod is named from there, so that the mod can move. */
static void
art_chosen_cb (gpointer owner, const char *path)
{
  g_autofree char *inner = rw_folder_dup_inner_path (rw_mod_get_folder (get_mod (owner)), path);

  rw_session_edit (get_session (owner), _ ("Choose Tile Art"), set_art,
                   inner != NULL ? inner : (gpointer) path);
}

static void
choose_art_cb (RwFpgeMatrixPage *self)
{
  rw_choose_path (self, RW_CHOOSE_FILE, _ ("Choose tacmap_dry.bmp or TACMAP.SHP"), NULL,
                  art_chosen_cb);
}

typedef struct
{
  RwFpgeMatrixPage *page;
  const char *source;
  int id;
} Import;

static gboolean
import_picture (RwEdit *edit, gpointer data, GError **error)
{
  Import *import = data;

  if (import->page->import == REPLACE)
    return rw_fpge_import_picture (edit, import->id, import->source, error);

  RwEntity *tile =
      rw_fpge_add_tile_from_picture (edit, import->page->import, import->source, error);
  if (tile != NULL)
    import->id = rw_fpge_entity_get_id (tile);
  return tile != NULL;
}

static void
picture_chosen_cb (gpointer owner, const char *path)
{
  RwFpgeMatrixPage *self = owner;
  Import import = { .page = self, .source = path, .id = rw_fpge_board_get_tile (self->board) };

  if (!rw_session_edit (get_session (self), _ ("Import Picture"), import_picture, &import))
    return;

  self->view.group = RW_FPGE_GROUP_NONE;
  update (self);
  rw_fpge_board_set_tile (self->board, import.id);
  moved_cb (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

static void
import_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  RwFpgeMatrixPage *self = RW_FPGE_MATRIX_PAGE (widget);
  int id = rw_fpge_board_get_tile (self->board);

  self->import = g_variant_get_int32 (parameter);
  if (self->import == REPLACE && (id < 0 || rw_fpge_is_marker (id)))
    rw_session_show_toast (get_session (self), _ ("Choose the tile first."));
  else
    rw_choose_path (self, RW_CHOOSE_FILE, _ ("Import Picture"), NULL, picture_chosen_cb);
}

static void
rw_fpge_matrix_page_reveal (RwPage *page, const char *detail)
{
  RwFpgeMatrixPage *self = RW_FPGE_MATRIX_PAGE (page);

  set_choosing (self, g_strcmp0 (detail, RW_CHOOSE_BRUSH) == 0);
  if (!self->choosing)
    return;

  rw_fpge_board_set_tile (self->board,
                          rw_map_list_get_brush (rw_map_list_get (get_session (self))));
  update_status (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

static void
fill_help (RwFpgeMatrixPage *self)
{
  for (int i = 0; rw_fpge_matrix_keys[i].label != NULL; i++)
    {
      gtk_grid_attach (self->help_grid, gtk_shortcut_label_new (rw_fpge_matrix_keys[i].keys[0]), 0,
                       i, 1, 1);
      gtk_grid_attach (self->help_grid,
                       g_object_new (GTK_TYPE_LABEL, "label", _ (rw_fpge_matrix_keys[i].label),
                                     "xalign", 0.0, NULL),
                       1, i, 1, 1);
    }
}

static gboolean
rw_fpge_matrix_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (RW_FPGE_MATRIX_PAGE (widget)->board));
}

static void
rw_fpge_matrix_page_constructed (GObject *object)
{
  G_OBJECT_CLASS (rw_fpge_matrix_page_parent_class)->constructed (object);

  g_signal_connect_object (rw_page_get_mod (RW_PAGE (object)), "changed", G_CALLBACK (update),
                           object, G_CONNECT_SWAPPED);
  g_signal_connect_after (object, "map", G_CALLBACK (map_cb), NULL);
  g_signal_connect (object, "unmap", G_CALLBACK (unmap_cb), NULL);
}

static void
rw_fpge_matrix_page_class_init (RwFpgeMatrixPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = rw_fpge_matrix_page_constructed;
  widget_class->grab_focus = rw_fpge_matrix_page_grab_focus;
  RW_PAGE_CLASS (klass)->reveal = rw_fpge_matrix_page_reveal;
  gtk_widget_class_install_action (widget_class, "matrix.import", "i", import_action);

  g_type_ensure (RW_TYPE_FPGE_BOARD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RW_UI_PATH "games/fpge/rw-fpge-matrix-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RwFpgeMatrixPage, filters);
  gtk_widget_class_bind_template_child (widget_class, RwFpgeMatrixPage, terrain);
  gtk_widget_class_bind_template_child (widget_class, RwFpgeMatrixPage, order);
  gtk_widget_class_bind_template_child (widget_class, RwFpgeMatrixPage, layout);
  gtk_widget_class_bind_template_child (widget_class, RwFpgeMatrixPage, caption);
  gtk_widget_class_bind_template_child (widget_class, RwFpgeMatrixPage, links);
  gtk_widget_class_bind_template_child (widget_class, RwFpgeMatrixPage, notation);
  gtk_widget_class_bind_template_child (widget_class, RwFpgeMatrixPage, show_terrain);
  gtk_widget_class_bind_template_child (widget_class, RwFpgeMatrixPage, show_name);
  gtk_widget_class_bind_template_child (widget_class, RwFpgeMatrixPage, show_grid);
  gtk_widget_class_bind_template_child (widget_class, RwFpgeMatrixPage, board);
  gtk_widget_class_bind_template_child (widget_class, RwFpgeMatrixPage, status);
  gtk_widget_class_bind_template_child (widget_class, RwFpgeMatrixPage, art);
  gtk_widget_class_bind_template_child (widget_class, RwFpgeMatrixPage, help);
  gtk_widget_class_bind_template_child (widget_class, RwFpgeMatrixPage, help_grid);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, terrain_selected_cb);
  gtk_widget_class_bind_template_callback (widget_class, moved_cb);
  gtk_widget_class_bind_template_callback (widget_class, activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, choose_art_cb);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);
}

static void
rw_fpge_matrix_page_init (RwFpgeMatrixPage *self)
{
  self->view.terrain = -1;
  gtk_widget_init_template (GTK_WIDGET (self));
  fill_help (self);

  for (int group = 1; group <= RW_FPGE_N_GROUPS; group++)
    {
      g_autofree char *label = g_strdup_printf ("F%d %s", group, rw_fpge_group_get_label (group));
      g_autofree char *tooltip = g_strdup_printf (
          _ ("Show only this group. Further presses of F%d narrow it by terrain type."), group);
      GtkWidget *button = gtk_toggle_button_new_with_label (label);

      rw_set_tooltip (button, tooltip);
      gtk_widget_add_css_class (button, "flat");
      g_signal_connect_swapped (button, "toggled", G_CALLBACK (group_toggled_cb), self);
      gtk_flow_box_append (self->filters, button);
      gtk_widget_set_focusable (gtk_widget_get_parent (button), FALSE);
      self->groups[group - 1] = GTK_TOGGLE_BUTTON (button);
    }
}
