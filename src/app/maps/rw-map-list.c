/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/maps/rw-map-list.h"
#include "map/rw-mod-maps.h"
#include "util/rw-object-list.h"

#define PAUSE_MS 400

struct _RwMapList
{
  GObject parent_instance;

  RwMod *mod;
  /* One for each of @paths. */
  RwObjectList *items;
  GStrv paths;
  char *current;
  int brush;

  GFileMonitor *monitor;
  char *watched;
  gboolean file_changed;
  guint timer;
};

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (RwMapList, rw_map_list, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

enum
{
  PROP_CURRENT = 1,
  PROP_BRUSH,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint file_changed_signal;

static GType
get_item_type (GListModel *model)
{
  return RW_TYPE_ITEM;
}

static guint
get_n_items (GListModel *model)
{
  return g_list_model_get_n_items (G_LIST_MODEL (RW_MAP_LIST (model)->items));
}

static gpointer
get_item (GListModel *model, guint position)
{
  return g_list_model_get_item (G_LIST_MODEL (RW_MAP_LIST (model)->items), position);
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

/* (transfer full): by file, the first of its worst findings. Notes are left out. */
static GHashTable *
find_worst (RwMod *mod)
{
  g_autoptr (GPtrArray) findings = rw_mod_list_findings (mod);
  GHashTable *worst = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < findings->len; i++)
    {
      RwFinding *finding = g_ptr_array_index (findings, i);
      RwFinding *known = g_hash_table_lookup (worst, rw_finding_get_file (finding));

      if (rw_finding_get_severity (finding)
          > (known != NULL ? rw_finding_get_severity (known) : RW_SEVERITY_NOTE))
        g_hash_table_insert (worst, (gpointer) rw_finding_get_file (finding), finding);
    }
  return worst;
}

/* (transfer full): the item that @path has had so far, or a new one. */
static RwItem *
ensure_item (RwMapList *self, const char *path)
{
  for (guint i = 0; self->paths[i] != NULL; i++)
    if (g_str_equal (self->paths[i], path))
      return get_item (G_LIST_MODEL (self), i);
  return rw_item_new (path, NULL, "", NULL);
}

static void
list_items (RwMapList *self)
{
  const RwMapSupport *maps = rw_mod_get_game (self->mod)->maps;
  GStrv paths = maps->list_maps != NULL ? maps->list_maps (self->mod) : g_new0 (char *, 1);
  g_autoptr (GHashTable) worst = paths[0] != NULL ? find_worst (self->mod) : NULL;
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);

  for (char **path = paths; *path != NULL; path++)
    {
      RwItem *item = ensure_item (self, *path);
      RwFinding *finding = g_hash_table_lookup (worst, *path);
      g_autofree char *title = rw_mod_dup_map_title (self->mod, *path);
      g_autofree char *shown = g_filename_display_name (*path);

      g_object_set (item, "title", title, "subtitle", shown, "problem",
                    finding != NULL ? rw_finding_get_message (finding) : NULL, "severity",
                    finding != NULL ? rw_finding_get_severity (finding) : RW_SEVERITY_NOTE, NULL);
      g_ptr_array_add (items, item);
    }
  g_strfreev (self->paths);
  self->paths = paths;
  rw_object_list_set (self->items, items);
}

static gboolean
refresh_cb (gpointer data)
{
  RwMapList *self = data;

  self->timer = 0;
  rw_map_list_refresh (self);
  return G_SOURCE_REMOVE;
}

static void
refresh_soon (RwMapList *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add (PAUSE_MS, refresh_cb, self);
}

static void
folder_changed_cb (RwMapList *self)
{
  self->file_changed = TRUE;
  refresh_soon (self);
}

/* The mod's folder changes with Save As. */
static void
watch_folder (RwMapList *self)
{
  const char *top = rw_folder_get_path (rw_mod_get_folder (self->mod));
  g_autofree char *path =
      top != NULL ? g_build_filename (top, rw_mod_get_game (self->mod)->maps->directory, NULL)
                  : NULL;

  if (path == NULL || g_strcmp0 (path, self->watched) == 0)
    return;

  g_autoptr (GFile) folder = g_file_new_for_path (path);
  g_free (self->watched);
  self->watched = g_steal_pointer (&path);
  g_clear_object (&self->monitor);
  self->monitor = g_file_monitor_directory (folder, G_FILE_MONITOR_WATCH_MOVES, NULL, NULL);
  if (self->monitor != NULL)
    g_signal_connect_object (self->monitor, "changed", G_CALLBACK (folder_changed_cb), self,
                             G_CONNECT_SWAPPED);
}

void
rw_map_list_refresh (RwMapList *self)
{
  gboolean file_changed = self->file_changed;

  g_clear_handle_id (&self->timer, g_source_remove);
  self->file_changed = FALSE;
  watch_folder (self);
  list_items (self);
  if (file_changed)
    g_signal_emit (self, file_changed_signal, 0);
}

static void
rw_map_list_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_CURRENT)
    g_value_set_string (value, RW_MAP_LIST (object)->current);
  else
    g_value_set_int (value, RW_MAP_LIST (object)->brush);
}

static void
rw_map_list_finalize (GObject *object)
{
  RwMapList *self = RW_MAP_LIST (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_object (&self->monitor);
  g_object_unref (self->mod);
  g_object_unref (self->items);
  g_strfreev (self->paths);
  g_free (self->current);
  g_free (self->watched);

  G_OBJECT_CLASS (rw_map_list_parent_class)->finalize (object);
}

static void
rw_map_list_class_init (RwMapListClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = rw_map_list_get_property;
  object_class->finalize = rw_map_list_finalize;

  properties[PROP_CURRENT] = g_param_spec_string ("current", NULL, NULL, NULL, RW_PARAM_READABLE);
  properties[PROP_BRUSH] =
      g_param_spec_int ("brush", NULL, NULL, -1, G_MAXINT, -1, RW_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  file_changed_signal = g_signal_new ("file-changed", RW_TYPE_MAP_LIST, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 0);
}

static void
rw_map_list_init (RwMapList *self)
{
  self->items = rw_object_list_new (RW_TYPE_ITEM);
  self->paths = g_new0 (char *, 1);
  self->brush = -1;
  g_signal_connect_object (self->items, "items-changed", G_CALLBACK (g_list_model_items_changed),
                           self, G_CONNECT_SWAPPED);
}

RwMapList *
rw_map_list_get (RwSession *session)
{
  RwMapList *self = g_object_get_data (G_OBJECT (session), "rw-map-list");

  if (self != NULL)
    return self;

  self = g_object_new (RW_TYPE_MAP_LIST, NULL);
  self->mod = g_object_ref (rw_session_get_mod (session));
  g_object_set_data_full (G_OBJECT (session), "rw-map-list", self, g_object_unref);
  g_signal_connect_object (rw_mod_get_findings (self->mod), "changed", G_CALLBACK (refresh_soon),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->mod, "saved", G_CALLBACK (refresh_soon), self, G_CONNECT_SWAPPED);
  rw_map_list_refresh (self);
  return self;
}

const char *const *
rw_map_list_get_paths (RwMapList *self)
{
  return (const char *const *) self->paths;
}

const char *
rw_map_list_get_current (RwMapList *self)
{
  return self->current;
}

void
rw_map_list_set_current (RwMapList *self, const char *path)
{
  if (g_strcmp0 (self->current, path) == 0)
    return;

  g_free (self->current);
  self->current = g_strdup (path);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CURRENT]);
}

int
rw_map_list_get_brush (RwMapList *self)
{
  return self->brush;
}

void
rw_map_list_set_brush (RwMapList *self, int brush)
{
  if (self->brush == brush)
    return;

  self->brush = brush;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BRUSH]);
}
