/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a whole mod must have, and the terrains and works that nothing can use. */

#include "games/great-nations/checks/rw-gn-checks.h"

#include "games/great-nations/maps/rw-gn-mod-maps.h"
#include "games/great-nations/rules/rw-gn-encoding.h"
#include "games/great-nations/rules/rw-gn-layout.h"
#include "games/great-nations/rules/rw-gn-tree.h"
#include "games/great-nations/rules/rw-gn-yields.h"
#include "model/rw-settings.h"
#include <glib/gi18n.h>

static void
check_file (RwCheck *check, const RwKind *kind)
{
  RwDocument *document = rw_gn_get_document (rw_check_get_mod (check), kind->index);

  /* The other three files hold something required, which is reported in its own words. */
  if (!rw_document_exists (document)
      && (kind->index == RW_GN_UNIT || kind->index == RW_GN_WORK || kind->index == RW_GN_NATION))
    rw_check_report_file (check, RW_SEVERITY_WARNING, "missing-file", kind->file, 0,
                          _ ("%s is missing. An export will have an empty one."), kind->file);

  rw_gn_check_encoding (check, document);
}

/* Whether an entity of @kind has @number as its @id, or might have if that could be read. */
static gboolean
may_have (RwMod *mod, RwGnKind kind, const char *id, int number)
{
  for (guint i = 0; i < rw_gn_count (mod, kind); i++)
    {
      int found;

      if (!rw_gn_read_integer (rw_gn_get_entity (mod, kind, i), id, &found) || found == number)
        return TRUE;
    }

  return FALSE;
}

static void
check_required (RwCheck *check)
{
  static const struct
  {
    RwGnKind kind;
    int number;
    gboolean required;
    const char *message;
  } needs[] = {
    { RW_GN_BUILDING, RW_GN_IDLE, TRUE,
      N_ ("There is no idle citizen. Add a building with the cost “Idle citizen” (-10).") },
    { RW_GN_BUILDING, RW_GN_ANGRY, TRUE,
      N_ ("There is no angry citizen. Add a building with the cost “Angry citizen” (-11).") },
    { RW_GN_BUILDING, RW_GN_WORKER, TRUE,
      N_ ("There is no worker. Add a building with the cost “Worker” (-12).") },
    { RW_GN_TERRAIN, RW_GN_TYPE_LAND, TRUE,
      N_ ("There is no land. Add a terrain of the type “Land” (1).") },
    { RW_GN_TERRAIN, RW_GN_TYPE_WATER, TRUE,
      N_ ("There is no water. Add a terrain of the type “Water” (2).") },
    { RW_GN_TERRAIN, RW_GN_TYPE_HILLS, FALSE,
      N_ ("Random maps need a terrain of the type “Hills” (11)") },
    { RW_GN_TERRAIN, RW_GN_TYPE_MOUNTAINS, FALSE,
      N_ ("Random maps need a terrain of the type “Mountains” (12)") },
    { RW_GN_TERRAIN, RW_GN_TYPE_RIVER, FALSE,
      N_ ("Random maps need a terrain of the type “River” (13)") },
  };
  RwMod *mod = rw_check_get_mod (check);

  for (gsize i = 0; i < G_N_ELEMENTS (needs); i++)
    if (!may_have (mod, needs[i].kind, needs[i].kind == RW_GN_BUILDING ? "cost" : "type",
                   needs[i].number))
      rw_check_report_file (check, needs[i].required ? RW_SEVERITY_ERROR : RW_SEVERITY_WARNING,
                            needs[i].required ? "missing-required" : "generator-terrain",
                            rw_document_get_path (rw_gn_get_document (mod, needs[i].kind)), 0, "%s",
                            _ (needs[i].message));

  if (rw_gn_count (mod, RW_GN_INVENTION) < 2)
    rw_check_report_file (
        check, RW_SEVERITY_ERROR, "missing-required",
        rw_document_get_path (rw_gn_get_document (mod, RW_GN_INVENTION)), 0,
        _ ("The game needs at least two inventions: one to start with, and the future technology"));
}

static gboolean
check_limit (RwCheck *check, const RwGnYields *yields, RwGnStratum stratum, const char *setting)
{
  RwMod *mod = rw_check_get_mod (check);
  guint limit = rw_value_get_integer (rw_mod_get_settings (mod), setting);
  guint first_beyond = 0;
  guint count = 0;

  for (guint i = 0; i < yields->n_layers; i++)
    if (yields->layers[i].stratum == stratum && count++ == limit)
      first_beyond = i;

  if (count <= limit)
    return TRUE;

  rw_check_report (check, RW_SEVERITY_ERROR, "too-many",
                   rw_gn_get_entity (mod, RW_GN_TERRAIN, first_beyond), "type",
                   stratum == RW_GN_GROUND
                       ? _ ("There are %u land and water terrains, and the limit is %u")
                   : stratum == RW_GN_OVERLAY ? _ ("There are %u overlays, and the limit is %u")
                                              : _ ("There are %u extras, and the limit is %u"),
                   count, limit);
  return FALSE;
}

/* Marks what can lie on @ground, directly or because a layer in between allows it. */
static void
mark_placeable (const RwGnYields *yields, guint ground, gboolean *placeable)
{
  g_autofree gboolean *allowed = g_new0 (gboolean, yields->n_layers);

  for (RwGnStratum stratum = RW_GN_OVERLAY; stratum <= RW_GN_EXTRA; stratum++)
    for (guint i = 0; i < yields->n_layers; i++)
      {
        const RwGnLayer *layer = &yields->layers[i];

        if (layer->stratum != stratum
            || !(allowed[i] || rw_gn_yields_may_join (yields, &ground, 1, i)))
          continue;

        placeable[i] = TRUE;
        for (guint j = 0; j < layer->allows->len; j++)
          allowed[g_array_index (layer->allows, guint, j)] = TRUE;
      }
}

static void
check_placeable (RwCheck *check, const RwGnYields *yields)
{
  g_autofree gboolean *placeable = g_new0 (gboolean, yields->n_layers);
  gboolean has_ground = FALSE;

  for (guint i = 0; i < yields->n_layers; i++)
    {
      /* A terrain of no known type might be what the others can lie on. */
      if (yields->layers[i].stratum == RW_GN_NO_STRATUM)
        return;

      if (yields->layers[i].stratum == RW_GN_GROUND)
        {
          placeable[i] = has_ground = TRUE;
          mark_placeable (yields, i, placeable);
        }
    }

  for (guint i = 0; has_ground && i < yields->n_layers; i++)
    if (!placeable[i])
      rw_check_report (check, RW_SEVERITY_WARNING, "stranded",
                       rw_gn_get_entity (rw_check_get_mod (check), RW_GN_TERRAIN, i), "name",
                       _ ("“%s” can’t be placed anywhere: every land and water forbids it"),
                       yields->layers[i].name);
}

static void
check_terrains (RwCheck *check)
{
  g_autoptr (RwGnYields) yields = rw_gn_yields_new (rw_check_get_mod (check));

  check_limit (check, yields, RW_GN_OVERLAY, "max-overlays");
  check_limit (check, yields, RW_GN_EXTRA, "max-extras");

  /* This goes through all terrains for each land and water, so those must be few. */
  if (check_limit (check, yields, RW_GN_GROUND, "max-land-and-water"))
    check_placeable (check, yields);
}

static void
check_works (RwCheck *check)
{
  RwMod *mod = rw_check_get_mod (check);
  g_autoptr (GHashTable) letters = g_hash_table_new (g_str_hash, g_str_equal);
  gboolean knows_users = rw_gn_all_have (mod, RW_GN_UNIT, "works");

  for (guint i = 0; i < rw_gn_count (mod, RW_GN_WORK); i++)
    {
      RwEntity *work = rw_gn_get_entity (mod, RW_GN_WORK, i);
      const RwValue *letter = rw_entity_get_value (work, "letter");
      RwEntity *other = letter != NULL ? g_hash_table_lookup (letters, letter->text) : NULL;
      g_autoptr (GPtrArray) uses = rw_mod_list_uses (mod, work);

      if (other != NULL)
        rw_check_report_value (
            check, RW_SEVERITY_WARNING, "duplicate-letter", work, letter,
            _ ("“%s” has the same letter as “%s”, so players can’t tell them apart"),
            rw_entity_get_name (work), rw_entity_get_name (other));
      else if (letter != NULL && letter->text[0] != '\0')
        g_hash_table_insert (letters, (gpointer) letter->text, work);

      if (knows_users && uses->len == 0 && rw_gn_owns_name (work))
        rw_check_report (check, RW_SEVERITY_WARNING, "stranded", work, "name",
                         _ ("No unit can do the work “%s”"), rw_entity_get_name (work));
    }
}

void
rw_gn_check_mod (RwCheck *check)
{
  RwMod *mod = rw_check_get_mod (check);

  for (RwGnKind kind = 0; kind < RW_GN_N_KINDS; kind++)
    check_file (check, rw_gn_get_kind (mod, kind));

  check_required (check);
  check_terrains (check);
  check_works (check);
  rw_gn_check_tree (check);
  rw_gn_check_maps (check);
}

char *
rw_gn_dup_role (RwEntity *entity)
{
  RwMod *mod = rw_entity_get_mod (entity);

  if (mod != NULL && rw_entity_get_kind (entity)->index == RW_GN_INVENTION)
    {
      if (entity == rw_gn_get_specials (mod)->start)
        return g_strdup (_ ("Known from the start"));
      if (entity == rw_gn_get_specials (mod)->future)
        return g_strdup (_ ("Future technology"));
    }

  return rw_gn_is_citizen (entity) ? g_strdup (_ ("Citizen")) : NULL;
}
