/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The checks of a script's entries against one another. */

#include "games/ctp2/checks/rw-ctp2-check.h"
#include "games/ctp2/maps/rw-ctp2-rule-index.h"
#include "model/rw-edit.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>

enum
{
  N_RIVER_SHAPES = 1 << RW_CTP2_N_SIDES
};

static RwEntity *
get_entity (RwCheck *check, RwCtp2Section section, guint index)
{
  return rw_mod_get_entity (rw_check_get_mod (check), rw_ctp2_get_kind (section), index);
}

char *
rw_ctp2_describe_sides (guint sides)
{
  const RwField *field = rw_field_find (rw_ctp2_get_kind (RW_CTP2_TILES)->record, "cut-outs");
  GString *text = g_string_new (NULL);

  for (RwCtp2Side side = 0; side < RW_CTP2_N_SIDES; side++)
    if (sides & 1u << side)
      rw_words_append_item (text, field->choices[side].label);
  return g_string_free (text->len > 0 ? text : g_string_append (text, _ ("No side")), FALSE);
}

static void
check_limit (RwCheck *check, RwCtp2Section section, guint limit)
{
  const RwKind *kind = rw_ctp2_get_kind (section);
  guint count = rw_mod_count (rw_check_get_mod (check), kind);

  if (count > limit)
    rw_check_report (check, RW_SEVERITY_ERROR, "too-many", get_entity (check, section, limit), NULL,
                     _ ("The game has room for %u entries in “%s”, and there are %u."), limit,
                     kind->label, count);
}

static gboolean
remove_entity (RwEdit *edit, RwFinding *finding, const char *argument, GError **error)
{
  return rw_edit_remove (edit, rw_finding_get_entity (finding), error);
}

static void
check_hidden_rules (RwCheck *check, const RwCtp2Library *library)
{
  g_autoptr (RwCtp2RuleIndex) index =
      rw_ctp2_rule_index_new (library->set->rules, library->terrains);

  for (guint i = 0; i < library->set->rules->len; i++)
    {
      RwEntity *rule = get_entity (check, RW_CTP2_RULES, i);
      RwFinding *finding = NULL;
      int earlier = -1;

      if (!rw_ctp2_rule_index_is_hidden (index, i, &earlier))
        continue;

      if (earlier >= 0)
        finding = rw_check_report (check, RW_SEVERITY_WARNING, "hidden-rule", rule, NULL,
                                   _ ("This rule is never used: rule %d comes first and matches "
                                      "all that it does. Move it up, or remove it."),
                                   earlier + 1);
      else
        finding = rw_check_report (check, RW_SEVERITY_WARNING, "hidden-rule", rule, NULL,
                                   _ ("This rule is never used: between them, earlier rules match "
                                      "all that it does. Move it up, or remove it."));
      rw_finding_set_fix (finding, RW_FIX_SUGGESTED, _ ("Remove the Rule"), remove_entity, NULL);
    }
}

/* A cell draws one of the alternates, and falls back on the ones before it. If the first is no
 * tile either, the game reads the 16-bit word that follows the rule in the file as a tile's ID. */
static void
check_alternates (RwCheck *check, const RwCtp2Library *library, guint index)
{
  const GArray *rules = library->set->rules;
  const RwCtp2Rule *rule = &g_array_index (rules, RwCtp2Rule, index);
  int word =
      index + 1 < rules->len ? rule[1].cells[RW_CTP2_CELL_W] : (gint16) library->set->borders->len;
  gboolean any = FALSE;

  for (guint i = 1; i < RW_CTP2_N_ALTERNATES; i++)
    any |= rule->alternates[i] != RW_CTP2_NO_TILE;
  if (rule->main != RW_CTP2_NO_TILE || !any
      || rw_ctp2_library_find_tile (library, rule->alternates[0]) >= 0)
    return;

  gboolean harmless = word >= RW_CTP2_NO_TILE && word < RW_CTP2_TILE_IDS;
  rw_check_report (check, harmless ? RW_SEVERITY_WARNING : RW_SEVERITY_ERROR, "first-alternate",
                   get_entity (check, RW_CTP2_RULES, index), "alternate-1",
                   harmless
                       ? _ ("The first alternate must be a tile that exists, or the game tries the "
                            "number after the rule, %d, as one.")
                       : _ ("The first alternate must be a tile that exists, or the game takes the "
                            "number after the rule, %d, for one and reads beyond its table."),
                   word);
}

static void
check_borders (RwCheck *check, const RwCtp2Library *library)
{
  for (guint i = 0; i < library->set->borders->len; i++)
    {
      const RwCtp2Border *border = &g_array_index (library->set->borders, RwCtp2Border, i);
      int last = rw_ctp2_library_find_border (library, border->centre, border->neighbour);

      if (last > (int) i)
        rw_check_report (
            check, RW_SEVERITY_WARNING, "duplicate-border", get_entity (check, RW_CTP2_BORDERS, i),
            NULL,
            _ ("Border %d is for the same pair of terrains, and the game uses only the last."),
            last + 1);
    }
}

static void
mark_used (guint8 *used, int id)
{
  if (id >= 0 && id < RW_CTP2_TILE_IDS)
    used[id] = TRUE;
}

static void
check_unused_tiles (RwCheck *check, const RwCtp2Library *library)
{
  const RwCtp2Set *set = library->set;
  guint8 used[RW_CTP2_TILE_IDS] = { 0 };

  for (int terrain = 0; terrain < RW_CTP2_TERRAINS; terrain++)
    if ((library->terrains | RW_CTP2_STOCK_TERRAINS) & 1u << terrain)
      used[terrain] = used[rw_ctp2_terrain_get_filler (terrain)] = TRUE;

  for (guint i = 0; i < set->rules->len; i++)
    {
      const RwCtp2Rule *rule = &g_array_index (set->rules, RwCtp2Rule, i);

      mark_used (used, rule->main);
      for (guint k = 0; k < RW_CTP2_N_ALTERNATES; k++)
        mark_used (used, rule->alternates[k]);
    }

  for (guint i = 0; i < set->variations->len; i++)
    for (guint k = 0; k < g_array_index (set->variations, RwCtp2Variation, i).n_steps; k++)
      mark_used (used, g_array_index (set->variations, RwCtp2Variation, i).steps[k].tile);

  for (guint i = 0; i < set->tiles->len; i++)
    {
      guint id = g_array_index (set->tiles, RwCtp2Tile, i).id;

      if (id < RW_CTP2_TILE_IDS && !used[id])
        rw_check_report (check, RW_SEVERITY_WARNING, "unused-tile",
                         get_entity (check, RW_CTP2_TILES, i), NULL,
                         _ ("Tile %u is never drawn: no rule or variation names it, and it is no "
                            "terrain’s default or filler."),
                         id);
    }
}

/* (nullable): the first tile of @terrain; with @cut, the first that has cut-outs. */
static RwEntity *
find_tile (RwCheck *check, const RwCtp2Set *set, int terrain, gboolean cut)
{
  for (guint i = 0; i < set->tiles->len; i++)
    {
      const RwCtp2Tile *tile = &g_array_index (set->tiles, RwCtp2Tile, i);

      if ((tile->terrain == terrain || tile->id == terrain) && (!cut || tile->cuts != 0))
        return get_entity (check, RW_CTP2_TILES, i);
    }
  return NULL;
}

/* The first tile, rule or border that is for @terrain, which is one of the library's. */
static RwEntity *
find_mention (RwCheck *check, const RwCtp2Set *set, int terrain)
{
  RwEntity *mention = find_tile (check, set, terrain, FALSE);

  for (guint i = 0; mention == NULL && i < set->rules->len; i++)
    if (g_array_index (set->rules, RwCtp2Rule, i).cells[RW_CTP2_CELL_CENTRE] == terrain)
      mention = get_entity (check, RW_CTP2_RULES, i);
  for (guint i = 0; mention == NULL && i < set->borders->len; i++)
    if (g_array_index (set->borders, RwCtp2Border, i).centre == terrain)
      mention = get_entity (check, RW_CTP2_BORDERS, i);
  return mention;
}

static void
check_terrain (RwCheck *check, const RwCtp2Library *library, int terrain)
{
  int filler = rw_ctp2_terrain_get_filler (terrain);
  g_autofree char *name = rw_ctp2_terrain_dup_name (terrain);
  RwEntity *cut = rw_ctp2_library_find_tile (library, filler) < 0
                      ? find_tile (check, library->set, terrain, TRUE)
                      : NULL;

  if (rw_ctp2_library_find_tile (library, terrain) < 0)
    rw_check_report (
        check, RW_SEVERITY_WARNING, "no-default-tile", find_mention (check, library->set, terrain),
        NULL,
        _ ("%s has no default tile, so a cell that no rule matches is a black hole. Add tile %d."),
        name, terrain);
  if (cut != NULL)
    rw_check_report (check, RW_SEVERITY_WARNING, "no-filler-tile", cut, "cut-outs",
                     _ ("%s has tiles with cut-outs but no filler, so a side without a border "
                        "shows in garish colours. Add tile %d."),
                     name, filler);
}

static gboolean
move_entity (RwEdit *edit, RwFinding *finding, const char *argument, GError **error)
{
  return rw_edit_move (edit, rw_finding_get_entity (finding), g_ascii_strtoull (argument, NULL, 10),
                       error);
}

static void
check_rivers (RwCheck *check, const GArray *rivers)
{
  /* For each shape, the number of the first river that fits anywhere. */
  guint first[N_RIVER_SHAPES] = { 0 };
  g_autoptr (GString) missing = g_string_new (NULL);

  for (guint i = 0; i < rivers->len; i++)
    {
      const RwCtp2River *river = &g_array_index (rivers, RwCtp2River, i);
      guint sides = rw_ctp2_river_get_sides (river);

      if (river->cells[RW_CTP2_CELL_CENTRE] == RW_CTP2_RIVER_ANYWHERE && first[sides] == 0)
        first[sides] = i + 1;
      else if (river->cells[RW_CTP2_CELL_CENTRE] == RW_CTP2_RIVER_MOUTH && first[sides] != 0)
        rw_finding_set_fix (
            rw_check_report (check, RW_SEVERITY_WARNING, "hidden-mouth",
                             get_entity (check, RW_CTP2_RIVERS, i), NULL,
                             _ ("This mouth is never drawn: river %d has the same shape, fits "
                                "beaches too, and comes first."),
                             g_array_index (rivers, RwCtp2River, first[sides] - 1).id),
            RW_FIX_SUGGESTED, _ ("Move It to the Top"), move_entity, "0");
    }

  for (guint sides = 0; sides < N_RIVER_SHAPES; sides++)
    if (first[sides] == 0)
      {
        g_autofree char *shape = rw_ctp2_describe_sides (sides);

        g_string_append_printf (missing, "%s%s", missing->len > 0 ? "; " : "", shape);
      }
  if (rivers->len > 0 && missing->len > 0)
    rw_check_report (check, RW_SEVERITY_WARNING, "missing-river",
                     get_entity (check, RW_CTP2_RIVERS, rivers->len - 1), NULL,
                     _ ("No river is drawn on a cell where it goes on to just these sides: %s."),
                     missing->str);
}

void
rw_ctp2_check_mod (RwCheck *check)
{
  RwCtp2Library *library = rw_ctp2_library_get (rw_check_get_mod (check));

  check_limit (check, RW_CTP2_RULES, G_MAXUINT16);
  check_limit (check, RW_CTP2_RIVERS, RW_CTP2_MAX_RIVERS);
  check_limit (check, RW_CTP2_IMPROVEMENTS, G_MAXUINT16);
  check_limit (check, RW_CTP2_VARIATIONS, RW_CTP2_MAX_VARIATIONS);

  check_hidden_rules (check, library);
  for (guint i = 0; i < library->set->rules->len; i++)
    check_alternates (check, library, i);
  for (int terrain = 0; terrain < RW_CTP2_TERRAINS; terrain++)
    if (library->terrains & 1u << terrain)
      check_terrain (check, library, terrain);

  check_borders (check, library);
  check_unused_tiles (check, library);
  check_rivers (check, library->set->rivers);
  rw_ctp2_check_pictures (check, library);
}
