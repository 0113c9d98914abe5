/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/ctp2/databases/rw-ctp2-db-layers.h"
#include "games/ctp2/databases/rw-ctp2-db-syntax.h"
#include "games/ctp2/rw-ctp2.h"
#include "games/rw-games.h"
#include "io/rw-path.h"
#include <string.h>

/* The game reads the strings that a scenario has replaced in a second pass, for the IDs that are
 * still missing. */
#define SECOND_PASS 0x40000000

typedef struct
{
  RwMod *owners[RW_MAX_KINDS];
  GStrv imports;
  /* From each string file that the game reads to when it does so, counted from 1. */
  GHashTable *ranks;
} Layers;

RwMod *
rw_ctp2_db_get_layer (RwMod *mod, guint level)
{
  GPtrArray *bases = rw_mod_get_bases (mod);

  return level == 0 ? mod : level <= bases->len ? bases->pdata[bases->len - level] : NULL;
}

static RwDocument *
find_existing (RwMod *layer, const char *path)
{
  RwDocument *document = rw_mod_find_document (layer, path);

  return document != NULL && rw_document_exists (document) ? document : NULL;
}

RwDocument *
rw_ctp2_db_find_document (RwMod *layer, const RwKind *kind)
{
  return find_existing (layer, rw_ctp2_root_get (layer)->paths[rw_ctp2_db_get (kind)->main->index]);
}

static void
rank_file (Layers *self, RwMod *mod, const char *name, guint rank, gboolean stands_alone)
{
  RwMod *layer;

  for (guint level = 0; (layer = rw_ctp2_db_get_layer (mod, level)) != NULL; level++)
    {
      g_autofree char *path =
          rw_ctp2_root_dup_string_path (rw_ctp2_root_get (layer), rw_path_get_name (name));
      RwDocument *document = find_existing (layer, path);

      if (document == NULL || g_hash_table_contains (self->ranks, document))
        continue;
      g_hash_table_insert (self->ranks, document, GUINT_TO_POINTER (rank));
      if (stands_alone)
        return;
      rank |= SECOND_PASS;
    }
}

static gpointer
layers_new (RwMod *mod)
{
  const RwSchema *schema = rw_mod_get_schema (mod);
  Layers *self = g_new0 (Layers, 1);
  gboolean stands_alone = FALSE;
  RwMod *layer;

  self->ranks = g_hash_table_new (NULL, NULL);
  for (guint level = 0; (layer = rw_ctp2_db_get_layer (mod, level)) != NULL; level++)
    for (guint i = 0; i < schema->n_kinds; i++)
      if (self->owners[i] == NULL && schema->kinds[i].file != NULL
          && rw_ctp2_db_find_document (layer, &schema->kinds[i]) != NULL)
        self->owners[i] = layer;

  layer = self->owners[rw_ctp2_db_strings ()->index];
  if (layer == NULL)
    return self;

  RwDocument *list = rw_ctp2_db_find_document (layer, rw_ctp2_db_strings ());

  self->imports = rw_ctp2_db_list_imports (rw_document_get_text (list), &stands_alone);
  g_hash_table_insert (self->ranks, list, GUINT_TO_POINTER (1));
  for (guint i = 0; self->imports[i] != NULL; i++)
    rank_file (self, mod, self->imports[i], i + 2, stands_alone);
  return self;
}

static void
layers_free (gpointer data)
{
  Layers *self = data;

  g_hash_table_unref (self->ranks);
  g_strfreev (self->imports);
  g_free (self);
}

static const Layers *
get_layers (RwMod *mod)
{
  return rw_mod_get_derived (mod, layers_new, layers_free);
}

RwMod *
rw_ctp2_db_get_owner (RwMod *mod, const RwKind *kind)
{
  return get_layers (mod)->owners[kind->index];
}

/* Strings */

const char *const *
rw_ctp2_db_get_imports (RwMod *mod)
{
  return (const char *const *) get_layers (mod)->imports;
}

/* 0 for a file that the game does not read. Without a list, any file may be read. */
static guint
get_rank (RwMod *mod, RwDocument *document)
{
  const Layers *layers = get_layers (mod);

  return layers->imports != NULL ? GPOINTER_TO_UINT (g_hash_table_lookup (layers->ranks, document))
                                 : 1;
}

gboolean
rw_ctp2_db_is_imported (RwMod *mod, RwDocument *document)
{
  return get_rank (mod, document) > 0;
}

RwEntity *
rw_ctp2_db_find_string (RwMod *mod, const char *id)
{
  RwEntity *first = NULL;
  guint best = G_MAXUINT;
  RwMod *layer;

  for (guint level = 0; (layer = rw_ctp2_db_get_layer (mod, level)) != NULL; level++)
    {
      RwEntity *string = rw_mod_lookup (layer, rw_ctp2_db_strings ()->bit, id);
      guint rank = string != NULL ? get_rank (mod, rw_entity_get_document (string)) : 0;

      if (rank > 0 && rank < best)
        {
          first = string;
          best = rank;
        }
    }
  return first;
}

/* (transfer full): the file for new strings, which the game must import. */
static char *
dup_path_for_strings (RwMod *mod)
{
  const RwCtp2Root *root = rw_ctp2_root_get (mod);
  const char *const *imports = rw_ctp2_db_get_imports (mod);
  gboolean is_root = imports != NULL && rw_mod_get_bases (mod)->len == 0;
  const char *wanted = is_root ? "gl_str.txt" : "scen_str.txt";
  const char *name = imports == NULL ? wanted : NULL;

  for (guint i = 0;
       imports != NULL && imports[i] != NULL && (name == NULL || !g_str_has_suffix (name, wanted));
       i++)
    name = rw_path_get_name (imports[i]);
  return name != NULL ? rw_ctp2_root_dup_string_path (root, name)
                      : g_strdup (root->paths[rw_ctp2_db_strings ()->index]);
}

RwDocument *
rw_ctp2_db_open_for_adding (RwEdit *edit, const RwKind *kind, GError **error)
{
  RwMod *mod = rw_edit_get_mod (edit);
  const RwKind *main = rw_ctp2_db_get (kind)->main;
  gboolean is_string = kind == rw_ctp2_db_strings ();
  RwMod *owner = is_string ? NULL : rw_ctp2_db_get_owner (mod, main);
  g_autofree char *path = is_string ? dup_path_for_strings (mod)
                                    : g_strdup (rw_ctp2_root_get (mod)->paths[main->index]);

  if (owner != NULL && rw_mod_count (owner, main) > 0
      && rw_edit_override (edit, rw_mod_get_entity (owner, main, 0), error) == NULL)
    return NULL;
  return rw_mod_open_document (mod, path, FALSE, error);
}

/* Loose art */

/* From “DIRECTORY/NAME” in lower case to its path. */
static gpointer
list_art (RwMod *layer)
{
  const char *const tops[] = { "default", rw_ctp2_root_get (layer)->language };
  const char *const directories[] = { "pictures", "sprites" };
  GHashTable *paths = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  for (gsize i = 0; i < G_N_ELEMENTS (tops) * G_N_ELEMENTS (directories); i++)
    {
      g_autofree char *wanted = g_strjoin ("/", tops[i / 2], "graphics", directories[i % 2], NULL);
      g_autofree char *real = rw_folder_find (rw_mod_get_folder (layer), wanted);
      g_auto (GStrv) names = real != NULL ? rw_folder_list (rw_mod_get_folder (layer), real) : NULL;

      for (char **name = names; name != NULL && *name != NULL; name++)
        {
          g_autofree char *key = g_strconcat (directories[i % 2], "/", *name, NULL);

          g_hash_table_insert (paths, g_ascii_strdown (key, -1),
                               g_strconcat (real, "/", *name, NULL));
        }
    }
  return paths;
}

gboolean
rw_ctp2_db_find_art (RwMod *mod, const char *directory, const char *name, GBytes **bytes)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);
  g_autofree char *key = g_strconcat (directory, "/", lower, NULL);
  RwMod *layer;

  for (guint level = 0; (layer = rw_ctp2_db_get_layer (mod, level)) != NULL; level++)
    {
      const char *path = g_hash_table_lookup (
          rw_mod_get_derived (layer, list_art, (GDestroyNotify) g_hash_table_unref), key);

      if (path != NULL && bytes != NULL)
        *bytes = rw_mod_read_file (layer, path, NULL);
      if (path != NULL)
        return TRUE;
    }
  return FALSE;
}

/* Bases */

static gboolean
add_base (RwMod *mod, const char *path, GError **error)
{
  g_autoptr (RwMod) base = rw_games_open_base (mod, path, &rw_game_ctp2, error);

  if (base != NULL)
    rw_mod_add_base (mod, base);
  return base != NULL;
}

/* Adds the folder that @way leads to from a scenario, if that has rules. */
static gboolean
add_neighbour (RwMod *mod, const char *way, GError **error)
{
  const char *top = rw_folder_get_path (rw_mod_get_folder (mod));

  if (top == NULL || g_ascii_strncasecmp (rw_mod_get_name (mod), "scen", strlen ("scen")) != 0)
    return TRUE;

  g_autofree char *path = g_canonicalize_filename (way, top);
  g_autofree char *list = g_canonicalize_filename ("../packlist.txt", top);
  g_autoptr (RwFolder) folder = rw_folder_new_for_path (path);

  return !g_file_test (list, G_FILE_TEST_EXISTS) || !rw_ctp2_db_detect (folder)
         || add_base (mod, path, error);
}

/* An installed scenario lies in Scenarios/PACK/scenNNNN, over its pack and the game's own data. */
gboolean
rw_ctp2_db_load_bases (RwMod *mod, const char *const *paths, GError **error)
{
  for (guint i = 0; paths[i] != NULL; i++)
    if (!add_base (mod, paths[i], error))
      return FALSE;
  return (paths[0] != NULL || add_neighbour (mod, "../../../ctp2_data", error))
         && add_neighbour (mod, "..", error);
}

gboolean
rw_ctp2_db_inherits (RwMod *mod, RwEntity *entity)
{
  const RwKind *kind = rw_entity_get_kind (entity);

  if (kind == rw_ctp2_db_strings ())
    return rw_ctp2_db_is_imported (mod, rw_entity_get_document (entity));
  return rw_ctp2_db_get_owner (mod, kind) == rw_entity_get_mod (entity);
}

char *
rw_ctp2_db_dup_own_path (RwMod *mod, RwEntity *entity)
{
  const RwCtp2Root *root = rw_ctp2_root_get (mod);
  const RwKind *kind = rw_ctp2_db_get (rw_entity_get_kind (entity))->main;
  const char *path = rw_document_get_path (rw_entity_get_document (entity));

  if (kind == rw_ctp2_db_strings ())
    return rw_ctp2_root_dup_string_path (root, rw_path_get_name (path));
  return g_strdup (root->paths[kind->index] != NULL ? root->paths[kind->index] : path);
}
