/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/shell/rw-sidebar.h"

#include "app/games/rw-game-views.h"
#include "app/inspector/rw-picker.h"
#include "app/maps/rw-map-list.h"
#include "app/maps/rw-maps-page.h"
#include "app/pages/rw-page.h"
#include "app/shell/rw-sidebar-row.h"
#include "app/widgets/rw-focus.h"
#include "app/widgets/rw-item.h"
#include "app/widgets/rw-labels.h"
#include "app/widgets/rw-scrolling.h"
#include "app/widgets/rw-widgets.h"
#include "session/rw-unsaved-changes.h"
#include <glib/gi18n.h>

/* A game with no more kinds than this always shows them all. */
#define FEW_KINDS 8
/* So many at the start of a section show if the mod inherits any of their entities. */
#define N_LEADING 3
#define MAX_MAPS 12

struct _RwSidebar
{
  GtkBox parent_instance;

  AdwWindowTitle *title;
  GtkListBox *list;

  RwSession *session;
  RwSidebarRow *kinds[RW_MAX_KINDS];
  /* The kinds that show without “More”. None leaves this set, so that no row slips away. */
  RwKindSet in_use;
  gboolean shows_all;
  RwSidebarRow *more;
  RwSidebarRow *changes;

  /* These are NULL for a game without maps. */
  RwMapList *map_list;
  RwSidebarRow *maps[MAX_MAPS];
  RwSidebarRow *all_maps;
  RwSidebarRow *new_map;

  const char *current;
  gboolean selecting;
};

G_DEFINE_FINAL_TYPE (RwSidebar, rw_sidebar, GTK_TYPE_BOX)

static void update_maps (RwSidebar *self);

static RwMod *
get_mod (RwSidebar *self)
{
  return rw_session_get_mod (self->session);
}

/* (nullable) */
static RwSidebarRow *
get_row (RwSidebar *self, int index)
{
  return (RwSidebarRow *) gtk_list_box_get_row_at_index (self->list, index);
}

static void
update_title (RwSidebar *self)
{
  const char *path = rw_folder_get_path (rw_mod_get_folder (get_mod (self)));
  g_autofree char *place =
      path != NULL ? g_filename_display_name (path) : g_strdup (_ ("Not saved in a folder yet"));

  adw_window_title_set_title (self->title, rw_mod_get_name (get_mod (self)));
  adw_window_title_set_subtitle (self->title, rw_mod_get_game (get_mod (self))->name);
  rw_set_tooltip (self->title, place);
}

static gboolean
has_entities (RwMod *mod, const RwKind *kind)
{
  GPtrArray *bases = rw_mod_get_bases (mod);
  guint count = rw_mod_count (mod, kind);

  for (guint i = 0; i < bases->len; i++)
    count += rw_mod_count (bases->pdata[i], kind);
  return count > 0 && !kind->single;
}

/* Those that show before the mod has any entities of its own. */
static RwKindSet
find_leading_kinds (RwMod *mod)
{
  const RwSchema *schema = rw_mod_get_schema (mod);
  RwKindSet leading = 0;

  for (const RwSection *section = schema->sections; section < schema->sections + schema->n_sections;
       section++)
    if (rw_mod_uses_section (mod, section))
      for (guint i = 0; i < N_LEADING && section->kinds[i] != NULL; i++)
        leading |= i == 0 || has_entities (mod, section->kinds[i]) ? section->kinds[i]->bit : 0;
  return schema->n_kinds <= FEW_KINDS ? ~(RwKindSet) 0 : leading;
}

static void
update_kinds (RwSidebar *self)
{
  const RwSchema *schema = rw_mod_get_schema (get_mod (self));
  g_autoptr (GPtrArray) findings = rw_mod_list_findings (get_mod (self));
  guint tally[RW_MAX_KINDS][RW_N_SEVERITIES] = { 0 };
  gboolean has_more = FALSE;

  self->in_use |= find_leading_kinds (get_mod (self));
  for (guint i = 0; i < findings->len; i++)
    if (rw_finding_get_entity (findings->pdata[i]) != NULL)
      tally[rw_entity_get_kind (rw_finding_get_entity (findings->pdata[i]))->index]
           [rw_finding_get_severity (findings->pdata[i])]++;

  for (const RwKind *kind = schema->kinds; kind < schema->kinds + schema->n_kinds; kind++)
    {
      RwSidebarRow *row = self->kinds[kind->index];
      guint count = rw_mod_count (get_mod (self), kind),
            n_errors = tally[kind->index][RW_SEVERITY_ERROR];
      guint n_problems = n_errors + tally[kind->index][RW_SEVERITY_WARNING];
      g_autofree char *problem =
          n_problems > 0
              ? g_strdup_printf (ngettext ("%u problem", "%u problems", n_problems), n_problems)
              : NULL;

      if (count > 0 || n_problems > 0 || g_strcmp0 (kind->id, self->current) == 0)
        self->in_use |= kind->bit;
      has_more |= (self->in_use & kind->bit) == 0;

      rw_sidebar_row_set_count (row, kind->single ? 0 : count);
      rw_sidebar_row_set_problem (row, problem,
                                  n_errors > 0 ? RW_SEVERITY_ERROR : RW_SEVERITY_WARNING);
      gtk_widget_set_visible (GTK_WIDGET (row), self->shows_all || (self->in_use & kind->bit) != 0);
    }

  rw_sidebar_row_set_title (self->more, self->shows_all ? _ ("Fewer") : _ ("More"));
  rw_sidebar_row_set_icon_name (self->more,
                                self->shows_all ? "pan-up-symbolic" : "pan-down-symbolic");
  gtk_widget_set_visible (GTK_WIDGET (self->more), has_more);
}

static void
update_changes (RwSidebar *self)
{
  rw_sidebar_row_set_count (
      self->changes, rw_unsaved_changes_get_count (rw_session_get_unsaved_changes (self->session)));
}

static void
mark_current (RwSidebar *self)
{
  const char *map = self->map_list != NULL ? rw_map_list_get_current (self->map_list) : NULL;
  RwSidebarRow *row;

  for (int i = 0; (row = get_row (self, i)) != NULL; i++)
    if (self->current != NULL && g_strcmp0 (rw_sidebar_row_get_id (row), self->current) == 0
        && gtk_widget_get_visible (GTK_WIDGET (row))
        && (rw_sidebar_row_get_detail (row) == NULL || row == self->new_map
            || g_strcmp0 (rw_sidebar_row_get_detail (row), map) == 0))
      break;

  if (row == NULL || gtk_list_box_row_is_selected (GTK_LIST_BOX_ROW (row)))
    return;

  self->selecting = TRUE;
  gtk_list_box_select_row (self->list, GTK_LIST_BOX_ROW (row));
  self->selecting = FALSE;
  rw_scroll_into_view (GTK_WIDGET (row));
}

static void
show_map (RwSidebar *self, RwSidebarRow *row, guint index)
{
  g_autoptr (RwItem) item = g_list_model_get_item (G_LIST_MODEL (self->map_list), index);
  g_autofree char *problem = NULL;
  int severity;

  gtk_widget_set_visible (GTK_WIDGET (row), item != NULL);
  if (item == NULL)
    return;

  g_object_get (item, "problem", &problem, "severity", &severity, NULL);
  rw_sidebar_row_set_title (row, rw_item_get_title (item));
  rw_sidebar_row_set_detail (row, rw_item_get_id (item));
  rw_sidebar_row_set_problem (row, problem, severity);
  g_signal_handlers_disconnect_by_data (item, self);
  g_signal_connect_object (item, "notify", G_CALLBACK (update_maps), self, G_CONNECT_SWAPPED);
}

/* Of many maps, it shows those around the current one. */
static void
update_maps (RwSidebar *self)
{
  const char *const *paths = rw_map_list_get_paths (self->map_list);
  guint count = g_list_model_get_n_items (G_LIST_MODEL (self->map_list)), first = 0;

  for (guint i = 0; i < count; i++)
    if (g_strcmp0 (paths[i], rw_map_list_get_current (self->map_list)) == 0)
      first = i - i % MAX_MAPS;
  for (guint i = 0; i < MAX_MAPS; i++)
    show_map (self, self->maps[i], first + i);

  rw_sidebar_row_set_count (self->all_maps, count);
  gtk_widget_set_visible (GTK_WIDGET (self->all_maps), count > MAX_MAPS);
  mark_current (self);
}

static void
map_picked (gpointer self, const char *const *texts, RwEntity *entity)
{
  rw_session_show_page (RW_SIDEBAR (self)->session, "maps", texts[0]);
}

static void
pick_map (RwSidebar *self)
{
  GListModel *maps = G_LIST_MODEL (self->map_list);
  g_autoptr (GArray) items = g_array_new (FALSE, FALSE, sizeof (RwPickerItem));

  for (guint i = 0; i < g_list_model_get_n_items (maps); i++)
    {
      g_autoptr (RwItem) map = g_list_model_get_item (maps, i);
      RwPickerItem item = { rw_item_get_id (map), rw_item_get_title (map), rw_item_get_id (map) };

      g_array_append_val (items, item);
    }
  rw_picker_open (GTK_WIDGET (self->all_maps), self->session,
                  &(RwPickerOptions){ .items = items, .prompt = _ ("Find a map") }, map_picked,
                  self);
}

static void
go (RwSidebar *self, RwSidebarRow *row)
{
  g_autofree char *detail = g_strdup (rw_sidebar_row_get_detail (row));

  rw_session_show_page (self->session, rw_sidebar_row_get_id (row), detail);
}

static void
row_selected_cb (RwSidebar *self, RwSidebarRow *row)
{
  if (row != NULL && !self->selecting && gtk_widget_get_root (GTK_WIDGET (self)) != NULL)
    go (self, row);
}

static void
row_activated_cb (RwSidebar *self, RwSidebarRow *row)
{
  if (row == self->more)
    {
      self->shows_all = !self->shows_all;
      update_kinds (self);
    }
  else if (row == self->all_maps)
    pick_map (self);
  else
    g_signal_emit_by_name (self, "activated");
}

/* The arrows stay in the list. */
static gboolean
keynav_failed_cb (RwSidebar *self, GtkDirectionType direction)
{
  return TRUE;
}

static gboolean
rw_sidebar_grab_focus (GtkWidget *widget)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (RW_SIDEBAR (widget)->list);

  return row != NULL && gtk_widget_grab_focus (GTK_WIDGET (row));
}

/* It is one stop for Tab, which would otherwise open every kind and page on its way. */
static gboolean
rw_sidebar_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return !rw_holds_focus (widget) && rw_sidebar_grab_focus (widget);
}

void
rw_sidebar_select (RwSidebar *self, const char *id)
{
  const RwKind *kind = rw_schema_find_kind (rw_mod_get_schema (get_mod (self)), id);

  self->current = id;
  if (kind != NULL && (self->in_use & kind->bit) == 0)
    update_kinds (self);
  mark_current (self);
}

void
rw_sidebar_step (RwSidebar *self, int by)
{
  GtkListBoxRow *selected = gtk_list_box_get_selected_row (self->list);
  int index = selected != NULL ? gtk_list_box_row_get_index (selected) : 0, count = 1;
  RwSidebarRow *row;

  /* Overview is always there. */
  while (get_row (self, count) != NULL)
    count++;
  do
    row = get_row (self, index = (index + count + by) % count);
  while (!gtk_widget_get_visible (GTK_WIDGET (row)) || rw_sidebar_row_get_id (row) == NULL);
  go (self, row);
}

static void
update_heading (GtkListBoxRow *row, GtkListBoxRow *before, gpointer data)
{
  const char *section = rw_sidebar_row_get_section (RW_SIDEBAR_ROW (row));

  if (section == NULL
      || (before != NULL
          && g_strcmp0 (section, rw_sidebar_row_get_section (RW_SIDEBAR_ROW (before))) == 0))
    gtk_list_box_row_set_header (row, NULL);
  else if (gtk_list_box_row_get_header (row) == NULL)
    gtk_list_box_row_set_header (row, rw_line_label_new (section, "list-heading"));
}

static void
rw_sidebar_finalize (GObject *object)
{
  g_object_unref (RW_SIDEBAR (object)->session);

  G_OBJECT_CLASS (rw_sidebar_parent_class)->finalize (object);
}

static void
rw_sidebar_class_init (RwSidebarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rw_sidebar_finalize;
  widget_class->grab_focus = rw_sidebar_grab_focus;
  widget_class->focus = rw_sidebar_focus;

  gtk_widget_class_set_template_from_resource (widget_class, RW_UI_PATH "shell/rw-sidebar.ui");
  gtk_widget_class_bind_template_child (widget_class, RwSidebar, title);
  gtk_widget_class_bind_template_child (widget_class, RwSidebar, list);
  gtk_widget_class_bind_template_callback (widget_class, row_selected_cb);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, keynav_failed_cb);

  g_signal_new ("activated", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
rw_sidebar_init (RwSidebar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static RwSidebarRow *
add_row (RwSidebar *self, const char *id, const char *section, const char *title,
         const char *icon_name)
{
  RwSidebarRow *row = rw_sidebar_row_new (id, section);

  rw_sidebar_row_set_title (row, title);
  rw_sidebar_row_set_icon_name (row, icon_name);
  gtk_list_box_append (self->list, GTK_WIDGET (row));
  return row;
}

/* Adds those of @pages whose section is @id (nullable), under the heading @section. */
static void
add_pages (RwSidebar *self, GPtrArray *pages, const char *id, const char *section)
{
  for (guint i = 0; i < pages->len; i++)
    {
      const RwPageInfo *info = pages->pdata[i];

      if (g_strcmp0 (info->section, id) != 0 || g_str_equal (info->id, "maps"))
        continue;

      RwSidebarRow *row = add_row (self, info->id, section, _ (info->label), info->icon_name);

      if (g_str_equal (info->id, "changes"))
        self->changes = row;
    }
}

static void
add_kinds (RwSidebar *self, GPtrArray *pages)
{
  const RwSchema *schema = rw_mod_get_schema (get_mod (self));

  for (const RwSection *section = schema->sections; section < schema->sections + schema->n_sections;
       section++)
    {
      for (const RwKind *const *kind = section->kinds; *kind != NULL; kind++)
        self->kinds[(*kind)->index] =
            add_row (self, (*kind)->id, section->label, (*kind)->label, NULL);
      add_pages (self, pages, section->id, section->label);
    }

  self->more = add_row (self, NULL, NULL, _ ("More"), NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->more), "more");
}

static void
add_maps (RwSidebar *self)
{
  self->map_list = rw_map_list_get (self->session);
  for (guint i = 0; i < MAX_MAPS; i++)
    self->maps[i] = add_row (self, "maps", _ ("Maps"), "", NULL);
  self->all_maps = add_row (self, NULL, _ ("Maps"), _ ("All Maps…"), NULL);
  self->new_map = add_row (self, "maps", _ ("Maps"), _ ("New Map"), "list-add-symbolic");
  rw_sidebar_row_set_detail (self->new_map, RW_MAPS_PAGE_NEW);

  g_signal_connect_object (self->map_list, "items-changed", G_CALLBACK (update_maps), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->map_list, "notify::current", G_CALLBACK (update_maps), self,
                           G_CONNECT_SWAPPED);
  update_maps (self);
}

RwSidebar *
rw_sidebar_new (RwSession *session, GPtrArray *pages)
{
  RwSidebar *self = g_object_new (RW_TYPE_SIDEBAR, NULL);
  RwMod *mod = rw_session_get_mod (session);

  self->session = g_object_ref (session);
  add_pages (self, pages, RW_SECTION_TOP, NULL);
  add_kinds (self, pages);
  if (rw_maps_page_suits (mod))
    add_maps (self);
  add_pages (self, pages, "maps", _ ("Maps"));
  add_pages (self, pages, NULL, _ ("Project"));

  g_signal_connect_object (mod, "saved", G_CALLBACK (update_title), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (rw_mod_get_findings (mod), "changed", G_CALLBACK (update_kinds), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (rw_session_get_unsaved_changes (session), "changed",
                           G_CALLBACK (update_changes), self, G_CONNECT_SWAPPED);
  update_title (self);
  update_kinds (self);
  gtk_list_box_set_header_func (self->list, update_heading, NULL, NULL);
  return self;
}
