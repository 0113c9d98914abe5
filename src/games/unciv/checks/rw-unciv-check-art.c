/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Tile sets and the pictures of Civilopedia pages. */

#include "games/unciv/checks/rw-unciv-checker.h"

#include "games/unciv/art/rw-unciv-art.h"
#include "games/unciv/rules/rw-unciv-dialect.h"
#include "games/unciv/rw-unciv-assets.h"
#include "util/rw-error.h"
#include "util/rw-limits.h"

#define TILE_SETS "jsons/TileSets"

static const RwUncivGameCheck missing_picture = { 138, "WO", "missing-picture",
                                                  .phrase = "extraImage not found" };
static const RwUncivGameCheck unreadable_tile_set = { 145, "W", "bad-tile-set",
                                                      RW_UNCIV_STANDALONE };
static const RwUncivGameCheck stray_in_tile_sets = { 146, "W", "stray-file", RW_UNCIV_STANDALONE };
static const RwUncivGameCheck no_tile_sets = { 147, "W", "bad-tile-set", RW_UNCIV_STANDALONE };
static const RwUncivGameCheck tile_set_without_pictures = { 148, "W", "unmatched-tile-set",
                                                            RW_UNCIV_STANDALONE };
static const RwUncivGameCheck tile_set_without_settings = { 149, "W", "unmatched-tile-set",
                                                            RW_UNCIV_STANDALONE };
static const RwUncivGameCheck missing_fallback = { 150, "W", "unmatched-tile-set",
                                                   RW_UNCIV_STANDALONE };

typedef struct
{
  RwUncivChecker *checker;
  RwMod *mod;

  /* The tile sets that this mod has pictures for. */
  GHashTable *drawn;

} Art;

static GHashTable *
name_set_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

/* (nullable): reports a file that is above the limits. */
static GBytes *
read_within_limits (const Art *art, const char *path, const char *separators)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes =
      rw_mod_find_document (art->mod, path) != NULL
          ? rw_mod_read_file (art->mod, path, &error)
          : rw_folder_read (rw_mod_get_folder (art->mod), path, RW_MAX_TEXT_BYTES, &error);

  if (bytes != NULL && rw_check_value_count (bytes, separators, &error))
    return g_steal_pointer (&bytes);
  if (g_error_matches (error, RW_ERROR, RW_ERROR_LIMIT))
    rw_check_report_file (art->checker->check, RW_SEVERITY_ERROR, "over-limit", path, 0, "%s",
                          error->message);
  return NULL;
}

/* (transfer full) (nullable): the text of a JSON file, for which it sets up @parser. */
static char *
open_json (const Art *art, const char *path, RwParser *parser)
{
  g_autoptr (GBytes) bytes = read_within_limits (art, path, RW_UNCIV_SEPARATORS);
  gsize size = 0;
  const char *data = bytes != NULL ? g_bytes_get_data (bytes, &size) : NULL;
  char *text = bytes != NULL ? g_utf8_make_valid (size > 0 ? data : "", size) : NULL;

  rw_parser_init (parser, &rw_unciv_dialect, text != NULL ? text : "",
                  text != NULL ? strlen (text) : 0);
  return text;
}

RwFinding *
rw_unciv_report_in_mod (RwUncivChecker *self, RwMod *mod, const RwUncivGameCheck *check,
                        const char *path, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (mod != self->ruleset->mod)
    return rw_unciv_report (self, check, rw_unciv_checker_locate_kind (self, RW_UNCIV_MOD_OPTIONS),
                            message, _ ("In “%s”, %s: %s"), rw_mod_get_name (mod), path, message);

  return rw_unciv_submit (
      self,
      &(RwUncivReport){
          .check = check, .location = RW_UNCIV_IN_FILE (path), .subject = message, .detail = path },
      "%s", message);
}

#define report(art, ...) rw_unciv_report_in_mod ((art)->checker, (art)->mod, __VA_ARGS__)

/* Tile sets */

static const char *const built_in[] = { "FantasyHex", "HexaRealm", "Minimal", NULL };

/* A mod may add only settings or only pictures to one of the game's sets. The game's checker
 * objects all the same, but only to a mod that it checks without others. */
static gboolean
needs_both_halves (const Art *art, const char *set)
{
  return art->checker->ruleset->layers->len == 1 || !g_strv_contains (built_in, set);
}

/* Returns whether the game loads the file, and sets @fallback to the set that it falls back on. */
static gboolean
read_tile_set (Art *art, const char *path, char **fallback)
{
  g_auto (RwParser) parser = { NULL };
  g_autofree char *text G_GNUC_UNUSED = open_json (art, path, &parser);
  const RwNode *root = rw_parser_read (&parser);
  guint line = 1;

  if (root != NULL && root->type == RW_NODE_OBJECT && parser.faults->len == 0)
    {
      const RwNode *node = rw_node_find (root, "fallbackTileSet");

      *fallback = node != NULL && node->type == RW_NODE_STRING ? g_strdup (node->text) : NULL;
      return TRUE;
    }

  for (guint i = 0; parser.faults->len > 0 && i < g_array_index (parser.faults, RwFault, 0).offset;
       i++)
    line += parser.text[i] == '\n';
  report (art, &unreadable_tile_set, path,
          _ ("The game cannot load these tile set settings: the text goes wrong on line %u."),
          line);

  return FALSE;
}

static void
check_tile_set (Art *art, const char *entry, GHashTable *configured)
{
  g_autofree char *path = g_strconcat (TILE_SETS "/", entry, NULL);
  g_autofree char *fallback = NULL;

  if (!g_str_has_suffix (entry, ".json"))
    {
      report (art, &stray_in_tile_sets, path,
              _ ("“%s” is for the settings of tile sets, so “%s” does not belong there."),
              TILE_SETS, entry);
      return;
    }
  if (!read_tile_set (art, path, &fallback))
    return;

  const char *ending = g_str_has_suffix (entry, "Config.json") ? "Config.json" : ".json";
  g_autofree char *name = g_strndup (entry, strlen (entry) - strlen (ending));
  g_hash_table_add (configured, g_strdup (name));
  if (!g_hash_table_contains (art->drawn, name) && needs_both_halves (art, name))
    report (
        art, &tile_set_without_pictures, path,
        _ ("The mod has settings for the tile set “%s”, but no pictures in “Images/TileSets/%s”."),
        name, name);
  if (fallback != NULL && !g_strv_contains (built_in, fallback)
      && !g_hash_table_contains (art->drawn, fallback))
    report (art, &missing_fallback, path,
            _ ("It falls back on the tile set “%s”, which neither the game nor this mod has."),
            fallback);
}

static void
find_drawn_sets (Art *art)
{
  g_autoptr (GList) names = g_hash_table_get_keys (rw_unciv_art_get_own (art->mod));

  for (GList *name = names; name != NULL; name = name->next)
    if (g_str_has_prefix (name->data, "TileSets/") && strstr (name->data, "/Units/") == NULL)
      {
        const char *set = (const char *) name->data + strlen ("TileSets/");

        g_hash_table_add (art->drawn, g_strndup (set, strcspn (set, "/")));
      }
}

static void
check_tile_sets (Art *art)
{
  RwFolder *folder = rw_mod_get_folder (art->mod);
  g_auto (GStrv) siblings = rw_folder_list (folder, "jsons");

  if (!g_strv_contains ((const char *const *) siblings, "TileSets/"))
    return;

  g_auto (GStrv) entries = rw_folder_list (folder, TILE_SETS);
  g_autoptr (GHashTable) configured = name_set_new ();

  find_drawn_sets (art);
  for (guint i = 0; entries[i] != NULL; i++)
    check_tile_set (art, entries[i], configured);
  if (g_hash_table_size (configured) == 0)
    report (art, &no_tile_sets, TILE_SETS, _ ("“%s” holds no settings that the game can load."),
            TILE_SETS);

  g_autoptr (GList) names = g_list_sort (g_hash_table_get_keys (art->drawn), (GCompareFunc) strcmp);
  for (GList *name = names; name != NULL; name = name->next)
    if (!g_hash_table_contains (configured, name->data) && needs_both_halves (art, name->data))
      report (art, &tile_set_without_settings, TILE_SETS,
              _ ("The mod has pictures for the tile set “%s”, but no settings in “%s”."),
              (char *) name->data, TILE_SETS);
}

/* Civilopedia pictures */

static const char *const endings[] = { "", ".png", ".jpg" };

static gboolean
has_picture (const RwUncivRuleset *ruleset, const char *name)
{
  RwUncivAssets *assets = rw_unciv_assets_get (ruleset->mod);

  if (rw_unciv_art_find (ruleset->mod, "%s", name) != NULL)
    return TRUE;

  for (guint layer = 0; layer <= ruleset->layers->len; layer++)
    for (gsize i = 0; i < G_N_ELEMENTS (endings); i++)
      {
        g_autofree char *path = g_strconcat ("ExtraImages/", name, endings[i], NULL);
        gboolean is_game = layer == ruleset->layers->len;
        g_autoptr (GBytes) bytes =
            is_game ? NULL : rw_unciv_read_named_file (ruleset->layers->pdata[layer], path, NULL);

        if (bytes != NULL
            || (is_game && assets != NULL && rw_unciv_assets_read (assets, path) != NULL))
          return TRUE;
      }

  return FALSE;
}

/* Each read of the jar goes through all of its entries, so one read serves all lines. */
static void
prefetch_pictures (RwMod *mod, GPtrArray *lines)
{
  RwUncivAssets *assets = rw_unciv_assets_get (mod);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (guint i = 0; i < lines->len; i++)
    {
      const char *name = rw_value_get (lines->pdata[i], "extraImage")->text;
      gboolean is_packed = rw_unciv_art_find (mod, "%s", name) != NULL;

      for (gsize j = 0; j < G_N_ELEMENTS (endings) && !is_packed; j++)
        {
          g_autofree char *path = g_strconcat ("ExtraImages/", name, endings[j], NULL);

          g_strv_builder_add (builder, path);
        }
    }

  g_auto (GStrv) paths = g_strv_builder_end (builder);

  if (assets != NULL)
    rw_unciv_assets_prefetch (assets, (const char *const *) paths);
}

static void
check_line (RwUncivChecker *self, RwEntity *entity, const RwValue *line)
{
  const RwValue *image = rw_value_get (line, "extraImage");

  if (has_picture (self->ruleset, image->text))
    return;

  guint number = rw_value_get_index (line) + 1;
  const RwField *uniques = rw_field_find (rw_entity_get_kind (entity)->record, "uniques");
  g_autofree char *subject = g_strdup_printf ("%u", number);
  g_autofree char *wording =
      g_strdup_printf ("(%s) %s's civilopediaText line %u: extraImage not found as either "
                       "atlas texture or in ExtraImages folder",
                       rw_unciv_target_get_name (rw_unciv_target_of_holder (entity, uniques)),
                       rw_entity_get_name (entity), number);
  rw_unciv_submit (
      self,
      &(RwUncivReport){ .check = &missing_picture,
                        .location = RW_UNCIV_ON (entity, image),
                        .subject = subject,
                        .wording = wording,
                        .cause = _ ("A Civilopedia line names a picture that is missing.") },
      rw_unciv_assets_get (self->ruleset->mod) != NULL
          ? _ ("Civilopedia line %u: Neither the mod nor the game has the picture “%s”.")
          : _ ("Civilopedia line %u: The picture “%s” is in no atlas and not in "
               "“ExtraImages”. It shows only if the game itself has one of that name."),
      number, image->text);
}

static void
check_pages (RwUncivChecker *self)
{
  g_autoptr (GPtrArray) entities = g_ptr_array_new ();
  g_autoptr (GPtrArray) pictured = g_ptr_array_new ();

  for (guint i = 0; i < self->ruleset->all->len; i++)
    {
      RwEntity *entity = self->ruleset->all->pdata[i];

      if (!rw_unciv_game_checks_page (entity)
          || rw_unciv_mod_is_built_in (rw_entity_get_mod (entity)))
        continue;

      g_autoptr (GPtrArray) lines = rw_unciv_list_lines (entity);

      for (guint j = 0; j < lines->len; j++)
        {
          const RwValue *image = rw_value_get (lines->pdata[j], "extraImage");

          if (image == NULL || image->text[0] == '\0')
            continue;
          g_ptr_array_add (entities, entity);
          g_ptr_array_add (pictured, lines->pdata[j]);
        }
    }

  prefetch_pictures (self->ruleset->mod, pictured);
  for (guint i = 0; i < pictured->len; i++)
    check_line (self, entities->pdata[i], pictured->pdata[i]);
}

/* The game's own rulesets are left out, since their pictures are in its jar. */
void
rw_unciv_check_art (RwUncivChecker *self)
{
  g_autoptr (GHashTable) drawn = name_set_new ();
  GPtrArray *layers = self->ruleset->layers;

  for (guint i = 0; i < layers->len; i++)
    if (!rw_unciv_mod_is_built_in (layers->pdata[i]))
      rw_unciv_check_atlases (self, layers->pdata[i]);
  if (!rw_unciv_mod_is_built_in (self->ruleset->mod))
    check_tile_sets (&(Art){ .checker = self, .mod = self->ruleset->mod, .drawn = drawn });
  check_pages (self);
}
