/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The checks of what records show: the Great Library, pictures, sprites and tiles. */

#include "games/ctp2/checks/rw-ctp2-db-check.h"
#include "games/ctp2/databases/rw-ctp2-db-names.h"
#include "games/ctp2/databases/rw-ctp2-db-present.h"
#include "games/ctp2/rules/rw-ctp2-terrain.h"
#include "games/ctp2/rw-ctp2.h"
#include <glib/gi18n.h>
#include <string.h>

/* How much of a library key counts. */
#define KEY_LENGTH 40

/* The Great Library */

static void
check_sections (RwCheck *check, RwEntity *icon, GHashTable *keys)
{
  const RwValue *record = rw_entity_get_record (icon);

  for (guint i = 0; i < record->n_children; i++)
    {
      const RwValue *value = record->children[i];
      g_autofree char *key = g_strndup (value->text, KEY_LENGTH);

      /* The same key often stands in two fields. */
      if (value->type == RW_VALUE_TEXT && value->field->type == RW_FIELD_REFERENCE
          && g_ascii_strcasecmp (key, "NULL") != 0
          && g_hash_table_add (keys, g_steal_pointer (&key)))
        rw_ctp2_db_report (check, 26, RW_SEVERITY_WARNING, "missing-section", icon, value,
                           _ ("the Great Library has no section “%s”, so that page is blank."),
                           value->text);
    }
}

static void
check_keys (RwCheck *check, RwMod *mod, GPtrArray *articles)
{
  const RwSchema *schema = rw_mod_get_schema (mod);
  g_autoptr (GHashTable) keys = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < articles->len; i++)
    g_hash_table_add (keys, g_strndup (rw_entity_get_name (articles->pdata[i]), KEY_LENGTH));

  for (const RwKind *kind = schema->kinds; kind < schema->kinds + schema->n_kinds; kind++)
    {
      g_autoptr (GPtrArray) records =
          rw_ctp2_db_get (kind)->library != NULL ? rw_mod_list_merged (mod, kind) : NULL;

      for (guint i = 0; records != NULL && i < records->len; i++)
        {
          RwEntity *icon = rw_ctp2_db_find_icon (mod, records->pdata[i]);

          if (icon != NULL
              && !rw_value_get_boolean (rw_entity_get_record (records->pdata[i]), "GLHidden"))
            check_sections (check, icon, keys);
        }
    }
}

/* A link in an inherited library counts only if it is the mod that has taken its record away. */
static void
check_links (RwCheck *check, RwMod *mod, RwEntity *article)
{
  const RwValue *text = rw_entity_get_value (article, "Text");
  RwMod *home = rw_entity_get_mod (article);
  RwCtp2Link link = { .end = text->text };

  while (rw_ctp2_link_find (&link, link.end))
    {
      g_autofree char *name = g_strndup (link.name, link.end - link.name);
      gboolean is_dead = link.kind == NULL
                         || (rw_ctp2_db_get_owner (mod, link.kind) != NULL
                             && rw_ctp2_db_lookup_folded (mod, link.kind, name) == NULL);

      if (!is_dead
          || (home != mod
              && (link.kind == NULL || rw_ctp2_db_lookup_folded (home, link.kind, name) == NULL)))
        continue;

      g_autofree char *target =
          g_strndup (link.start + strlen ("<L:"), link.end - link.start - strlen ("<L:"));

      rw_ctp2_db_report (check, 26, RW_SEVERITY_WARNING, "bad-link", article, text,
                         link.kind != NULL ? _ ("the link to “%s” names no record.")
                                           : _ ("the link to “%s” names no database."),
                         target);
    }
}

/* Pictures and sprites */

/* The game's own art is mostly packed, so what a base names is taken to be there. */
static GHashTable *
list_art_of_bases (RwMod *mod, const RwKind *kind)
{
  GHashTable *names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  RwMod *base;

  g_hash_table_add (names, g_strdup ("null"));
  for (guint level = 1; (base = rw_ctp2_db_get_layer (mod, level)) != NULL; level++)
    for (guint i = 0; rw_mod_count (mod, kind) > 0 && i < rw_mod_count (base, kind); i++)
      {
        const RwValue *record = rw_entity_get_record (rw_mod_get_entity (base, kind, i));

        for (guint j = 0; j < record->n_children; j++)
          g_hash_table_add (names, g_ascii_strdown (record->children[j]->text, -1));
      }
  return names;
}

static gboolean
has_art (RwMod *mod, const RwValue *value)
{
  if (value->type != RW_VALUE_INTEGER)
    return rw_ctp2_db_find_art (mod, "pictures", value->text, NULL);

  g_autofree char *name = g_strdup_printf ("GU%03d.SPR", (int) value->number);
  g_autofree char *short_name = g_strdup_printf ("GU%02d.SPR", (int) value->number);

  return rw_ctp2_db_find_art (mod, "sprites", name, NULL)
         || rw_ctp2_db_find_art (mod, "sprites", short_name, NULL);
}

static void
check_pictures (RwCheck *check, RwMod *mod, const char *id)
{
  const RwKind *kind = rw_ctp2_db_kind (id);
  g_autoptr (GHashTable) seen = list_art_of_bases (mod, kind);

  for (guint i = 0; i < rw_mod_count (mod, kind); i++)
    {
      RwEntity *entity = rw_mod_get_entity (mod, kind, i);
      const RwValue *record = rw_entity_get_record (entity);

      for (guint j = 0; j < record->n_children; j++)
        {
          const RwValue *value = record->children[j];
          gboolean is_sprite = value->type == RW_VALUE_INTEGER;

          if (value->field == kind->key || value->field->type == RW_FIELD_REFERENCE
              || g_str_equal (value->key, "Movie")
              || !g_hash_table_add (seen, g_ascii_strdown (value->text, -1))
              || has_art (mod, value))
            continue;

          RwFinding *finding = rw_ctp2_db_report (
              check, 27, RW_SEVERITY_NOTE, "missing-picture", entity, value,
              is_sprite ? _ ("there is no file for sprite %s.")
                        : _ ("there is no loose picture “%s”, though the game may have it packed."),
              value->text);

          rw_finding_set_cause (finding, "%s",
                                is_sprite ? _ ("Sprites have no file.")
                                          : _ ("Pictures are not among the loose files, though the "
                                               "game may have them packed."));
        }
    }
}

/* The tile set */

/* @number is @value or, where that is NULL, the default of its field. */
static void
check_tile (RwCheck *check, RwEntity *entity, const RwValue *value, const RwValue *number)
{
  RwMod *mod = rw_check_get_mod (check);
  const RwKind *kind = rw_ctp2_db_get_target (number->field);
  int end = kind == rw_ctp2_get_kind (RW_CTP2_TILES) ? RW_CTP2_TERRAINS : RW_CTP2_IMPROVEMENT_IDS;

  if ((number->number < 0 || number->number >= end) && rw_entity_get_mod (entity) == mod)
    rw_ctp2_db_report (check, 29, RW_SEVERITY_WARNING, "missing-tile", entity, value,
                       _ ("%s is out of range, so nothing is drawn. Use a number from 0 to %d."),
                       number->text, end - 1);
  else if (rw_mod_count (mod, rw_ctp2_get_kind (RW_CTP2_TILES)) > 0
           && rw_mod_lookup (mod, kind->bit, number->text) == NULL)
    rw_ctp2_db_report (check, 29, RW_SEVERITY_WARNING, "missing-tile", entity, value,
                       end == RW_CTP2_TERRAINS
                           ? _ ("the tile set has no tile %s, so nothing is drawn.")
                           : _ ("the tile set has no improvement %s, so nothing is drawn."),
                       number->text);
}

static void
check_tiles (RwCheck *check, RwEntity *entity, const RwValue *value)
{
  if (value->type == RW_VALUE_INTEGER && value->field->targets != 0)
    check_tile (check, entity, value, value);
  for (guint i = 0; i < value->n_children; i++)
    check_tiles (check, entity, value->children[i]);

  /* A terrain that names no ruins has the usual ones. */
  for (guint i = 0; value->parent == NULL && i < value->field->n_fields; i++)
    {
      const RwField *field = value->field->fields[i];

      if (field->type == RW_FIELD_INTEGER && field->targets != 0 && field->default_value != NULL
          && rw_value_get (value, field->id) == NULL)
        check_tile (check, entity, NULL, field->default_value);
    }
}

void
rw_ctp2_db_check_art (RwCheck *check)
{
  RwMod *mod = rw_check_get_mod (check);
  g_autoptr (GPtrArray) articles = rw_ctp2_db_list (mod, "Article");
  g_autoptr (GPtrArray) drawn = rw_ctp2_db_list (mod, "Terrain");

  if (articles->len > 0 && (rw_ctp2_db_owns (mod, "Icon") || rw_ctp2_db_owns (mod, "Article")))
    check_keys (check, mod, articles);
  for (guint i = 0; i < articles->len; i++)
    check_links (check, mod, articles->pdata[i]);

  /* Without the game's own files, any of its sprites would seem to be missing. With them, most
   * of its pictures are in a pack. */
  if (rw_ctp2_db_get_imports (mod) != NULL)
    check_pictures (check, mod, "Sprite");
  if (rw_mod_get_bases (mod)->len > 0 || !rw_ctp2_db_find_art (mod, "pictures", "pic565.zfs", NULL))
    {
      check_pictures (check, mod, "Icon");
      check_pictures (check, mod, "MapIcon");
    }

  g_ptr_array_extend_and_steal (drawn, rw_ctp2_db_list (mod, "TerrainImprovement"));
  for (guint i = 0; i < drawn->len; i++)
    check_tiles (check, drawn->pdata[i], rw_entity_get_record (drawn->pdata[i]));
}
