/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a mod holds, and what it needs for a release. */

#include "app/pages/rw-pages.h"

#include "app/pages/rw-page.h"
#include "app/widgets/rw-images.h"
#include "app/widgets/rw-labels.h"
#include "app/widgets/rw-lists.h"
#include "app/widgets/rw-row-pool.h"
#include "app/widgets/rw-widgets.h"
#include "features/install/rw-install.h"
#include "features/release/rw-checklist.h"
#include <glib/gi18n.h>

#define MAX_TILES 12

G_DECLARE_FINAL_TYPE (RwOverviewPage, rw_overview_page, RW, OVERVIEW_PAGE, RwPage)

struct _RwOverviewPage
{
  RwPage parent_instance;

  GtkPicture *cover;
  GtkWidget *name;
  GtkWidget *game;
  GtkWidget *folder;
  GtkFlowBox *contents;
  GtkWidget *verdict;
  GtkWidget *install;
  GtkWidget *export;
  GtkListBox *checklist;

  /* The kinds that have tiles, and the items that have rows. */
  GPtrArray *kinds;
  RwRowPool *tiles;
  GPtrArray *items;
  RwRowPool *rows;
};

G_DEFINE_FINAL_TYPE (RwOverviewPage, rw_overview_page, RW_TYPE_PAGE)

static void
show_heading (RwOverviewPage *self, RwMod *mod)
{
  const char *path = rw_folder_get_path (rw_mod_get_folder (mod));
  g_autofree char *folder = path != NULL ? g_filename_display_name (path) : NULL;
  g_autoptr (GString) game = g_string_new (rw_mod_get_game (mod)->name);
  GPtrArray *bases = rw_mod_get_bases (mod);

  for (guint i = 0; i < bases->len; i++)
    {
      g_string_append (game, " · ");
      g_string_append_printf (game, _ ("Based on %s"), rw_mod_get_name (bases->pdata[i]));
    }

  rw_label_show (self->name, rw_mod_get_name (mod));
  rw_label_show (self->game, game->str);
  rw_label_show (self->folder, folder != NULL ? folder : _ ("Not saved in a folder yet"));
}

static GtkWidget *
create_tile (gpointer self, guint index)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *tile = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", box, NULL);

  gtk_box_append (GTK_BOX (box), rw_line_label_new (NULL, "title-3"));
  gtk_box_append (GTK_BOX (box), rw_line_label_new (NULL, "help"));
  gtk_label_set_max_width_chars (GTK_LABEL (gtk_widget_get_last_child (box)), 12);
  gtk_widget_add_css_class (tile, "card");
  gtk_widget_add_css_class (tile, "activatable");
  gtk_flow_box_append (RW_OVERVIEW_PAGE (self)->contents, tile);
  return tile;
}

static void
show_contents (RwOverviewPage *self, RwMod *mod)
{
  const RwSchema *schema = rw_mod_get_schema (mod);

  g_ptr_array_set_size (self->kinds, 0);
  for (guint i = 0; i < schema->n_kinds && self->kinds->len < MAX_TILES; i++)
    if (!schema->kinds[i].single && rw_mod_count (mod, &schema->kinds[i]) > 0)
      g_ptr_array_add (self->kinds, (gpointer) &schema->kinds[i]);

  rw_row_pool_set_length (self->tiles, self->kinds->len);
  for (guint i = 0; i < self->kinds->len; i++)
    {
      const RwKind *kind = self->kinds->pdata[i];
      GtkWidget *box = gtk_flow_box_child_get_child (rw_row_pool_get (self->tiles, i));
      g_autofree char *count = g_strdup_printf ("%u", rw_mod_count (mod, kind));

      rw_label_show (gtk_widget_get_first_child (box), count);
      rw_label_show (gtk_widget_get_last_child (box), kind->label);
      rw_set_accessible_name (rw_row_pool_get (self->tiles, i), kind->label);
    }
}

static void
kind_activated_cb (RwOverviewPage *self, GtkFlowBoxChild *tile)
{
  const RwKind *kind = self->kinds->pdata[gtk_flow_box_child_get_index (tile)];

  rw_session_show_page (rw_page_get_session (RW_PAGE (self)), kind->id, NULL);
}

static GtkWidget *
create_row (gpointer self, guint index)
{
  GtkWidget *row = rw_action_row_new ("", NULL), *state = gtk_image_new ();
  GtkWidget *arrow = gtk_image_new_from_icon_name ("go-next-symbolic");

  adw_action_row_add_prefix (ADW_ACTION_ROW (row), state);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), arrow);
  g_object_bind_property (row, "activatable", arrow, "visible", G_BINDING_SYNC_CREATE);
  gtk_list_box_append (RW_OVERVIEW_PAGE (self)->checklist, row);
  g_object_set_data (G_OBJECT (row), "state", state);
  return row;
}

static void
show_item (GtkWidget *row, const RwChecklistItem *item)
{
  static const char *const styles[] = { [RW_CHECKLIST_PASSED] = "success",
                                        [RW_CHECKLIST_ADVICE] = "warning",
                                        [RW_CHECKLIST_FAILED] = "error" };
  const char *const classes[] = { item->pending ? "dim-label" : styles[item->state], NULL };
  const char *icon_name =
      item->pending ? "content-loading-symbolic"
      : item->state == RW_CHECKLIST_PASSED
          ? "object-select-symbolic"
          : rw_severity_get_icon_name (item->state == RW_CHECKLIST_FAILED ? RW_SEVERITY_ERROR
                                                                          : RW_SEVERITY_WARNING);

  g_object_set (g_object_get_data (G_OBJECT (row), "state"), "icon-name", icon_name, "css-classes",
                classes, NULL);
  g_object_set (row, "title", item->title, "subtitle", item->detail != NULL ? item->detail : "",
                "activatable", item->page != NULL && item->state != RW_CHECKLIST_PASSED, NULL);
}

static void
show_checklist (RwOverviewPage *self, RwMod *mod)
{
  gboolean pending = FALSE;

  g_clear_pointer (&self->items, g_ptr_array_unref);
  self->items = rw_checklist_new (mod);
  rw_row_pool_set_length (self->rows, self->items->len);
  for (guint i = 0; i < self->items->len; i++)
    {
      show_item (rw_row_pool_get (self->rows, i), self->items->pdata[i]);
      pending |= ((RwChecklistItem *) self->items->pdata[i])->pending;
    }

  gboolean ready = rw_checklist_is_ready (self->items);

  rw_label_show (self->verdict, ready     ? _ ("Ready for Release")
                                : pending ? _ ("Checking…")
                                          : _ ("Not Ready for Release"));
  rw_set_css_class (self->export, "suggested-action", ready);
}

static void
item_activated_cb (RwOverviewPage *self, GtkListBoxRow *row)
{
  const RwChecklistItem *item = self->items->pdata[gtk_list_box_row_get_index (row)];

  rw_session_show_page (rw_page_get_session (RW_PAGE (self)), item->page, NULL);
}

static void
update (RwOverviewPage *self)
{
  RwMod *mod = rw_page_get_mod (RW_PAGE (self));

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  show_heading (self, mod);
  show_contents (self, mod);
  show_checklist (self, mod);
}

static void
rw_overview_page_constructed (GObject *object)
{
  RwOverviewPage *self = RW_OVERVIEW_PAGE (object);

  G_OBJECT_CLASS (rw_overview_page_parent_class)->constructed (object);

  RwMod *mod = rw_page_get_mod (RW_PAGE (self));

  rw_picture_show_cover (self->cover, rw_mod_get_game (mod));
  gtk_widget_set_visible (self->install, rw_game_can_install (rw_mod_get_game (mod)));
  gtk_widget_set_visible (self->export, rw_mod_get_game (mod)->export.targets != NULL);
  g_signal_connect_object (rw_mod_get_findings (mod), "changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (mod, "saved", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (update), NULL);
}

static void
rw_overview_page_finalize (GObject *object)
{
  RwOverviewPage *self = RW_OVERVIEW_PAGE (object);

  g_ptr_array_unref (self->kinds);
  g_clear_pointer (&self->items, g_ptr_array_unref);

  G_OBJECT_CLASS (rw_overview_page_parent_class)->finalize (object);
}

static void
rw_overview_page_class_init (RwOverviewPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = rw_overview_page_constructed;
  G_OBJECT_CLASS (klass)->finalize = rw_overview_page_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RW_UI_PATH "pages/rw-overview-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RwOverviewPage, cover);
  gtk_widget_class_bind_template_child (widget_class, RwOverviewPage, name);
  gtk_widget_class_bind_template_child (widget_class, RwOverviewPage, game);
  gtk_widget_class_bind_template_child (widget_class, RwOverviewPage, folder);
  gtk_widget_class_bind_template_child (widget_class, RwOverviewPage, contents);
  gtk_widget_class_bind_template_child (widget_class, RwOverviewPage, verdict);
  gtk_widget_class_bind_template_child (widget_class, RwOverviewPage, install);
  gtk_widget_class_bind_template_child (widget_class, RwOverviewPage, export);
  gtk_widget_class_bind_template_child (widget_class, RwOverviewPage, checklist);
  gtk_widget_class_bind_template_callback (widget_class, kind_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, item_activated_cb);
}

static void
rw_overview_page_init (RwOverviewPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->kinds = g_ptr_array_new ();
  self->tiles = rw_row_pool_new (self, create_tile);
  self->rows = rw_row_pool_new (self, create_row);
}
