/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The checks of a script's entries against one another. */

#include "games/ctp2/art/rw-ctp2-import.h"
#include "games/ctp2/checks/rw-ctp2-check.h"
#include "games/ctp2/maps/rw-ctp2-rule-index.h"
#include "model/rw-edit.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>

#define N_RIVER_SHAPES (1 << RW_CTP2_N_SIDES)

static RwEntity *
get_entity (RwCheck *check, RwCtp2Section section, guint index)
{
  return rw_ctp2_get_entity (rw_check_get_mod (check), section, index);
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
check_hidden_rule (RwCheck *check, const RwCtp2RuleIndex *rules, guint index)
{
  RwEntity *rule = get_entity (check, RW_CTP2_RULES, index);
  int earlier;

  if (!rw_ctp2_rule_index_is_hidden (rules, index, &earlier))
    return;

  RwFinding *finding =
      earlier >= 0
          ? rw_check_report (check, RW_SEVERITY_WARNING, "hidden-rule", rule, NULL,
                             _ ("This rule is never used: rule %d comes first and matches "
                                "all that it does. Move it up, or remove it."),
                             earlier + 1)
          : rw_check_report (check, RW_SEVERITY_WARNING, "hidden-rule", rule, NULL,
                             _ ("This rule is never used: between them, earlier rules match "
                                "all that it does. Move it up, or remove it."));
  rw_finding_set_fix (finding, RW_FIX_SUGGESTED, _ ("Remove the Rule"), remove_entity, NULL);
}

/* A cell draws one of the alternates, and falls back on the ones before it. If the first is no
 * tile either, the game reads the 16-bit word that follows the rule in the file as a tile's ID. */
static void
check_alternates (RwCheck *check, const RwCtp2Library *library, guint index)
{
  const RwCtp2Record *rule = rw_ctp2_set_get (library->set, RW_CTP2_RULES, index);
  int word = rw_ctp2_set_get_word_after_rule (library->set, index);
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
  for (guint i = 0; i < rw_ctp2_set_count (library->set, RW_CTP2_BORDERS); i++)
    {
      const RwCtp2Record *border = rw_ctp2_set_get (library->set, RW_CTP2_BORDERS, i);
      int last = rw_ctp2_library_find_border (library, border->terrain, border->neighbour);

      if (last > (int) i)
        rw_check_report (
            check, RW_SEVERITY_WARNING, "duplicate-border", get_entity (check, RW_CTP2_BORDERS, i),
            NULL,
            _ ("Border %d is for the same pair of terrains, and the game uses only the last."),
            last + 1);
    }
}

static gboolean
add_border (RwEdit *edit, RwFinding *finding, const char *argument, GError **error)
{
  int pair = (int) g_ascii_strtoll (argument, NULL, 10);

  return rw_ctp2_add_border (edit, pair / RW_CTP2_TERRAINS, pair % RW_CTP2_TERRAINS, error) != NULL;
}

/* Whether a terrain that has the same borders as @terrain, and several, also has one for @other.
 * @borders has the neighbours for which each terrain has one. */
static gboolean
its_like_has (const RwCtp2Terrains *borders, int terrain, int other)
{
  for (int like = 0; like < RW_CTP2_TERRAINS; like++)
    {
      RwCtp2Terrains rest = ~(1u << terrain | 1u << other | 1u << like);
      RwCtp2Terrains own = borders[terrain] & rest;

      if ((borders[like] & 1u << other) && (borders[like] & rest) == own && (own & (own - 1)) != 0)
        return TRUE;
    }
  return FALSE;
}

static void
report_missing_border (RwCheck *check, const RwCtp2Library *library, int centre, int neighbour,
                       int sibling)
{
  g_autofree char *own = rw_ctp2_terrain_dup_name (centre);
  g_autofree char *other = rw_ctp2_terrain_dup_name (neighbour);
  g_autofree char *pair = g_strdup_printf ("%d", centre * RW_CTP2_TERRAINS + neighbour);
  RwFinding *finding = rw_check_report (
      check, RW_SEVERITY_WARNING, "missing-border",
      get_entity (check, RW_CTP2_BORDERS, rw_ctp2_library_find_border (library, centre, sibling)),
      NULL,
      _ ("%s has no border for %s, as it has for other terrains, so a hard edge shows where they "
         "meet."),
      own, other);

  rw_finding_set_fix (finding, RW_FIX_SUGGESTED, _ ("Add a Blended Border"), add_border, pair);
}

/* Each side of an edge draws its own half. Many pairs have no border at all, so a gap counts only
 * where the other half is there, or the likes of both terrains have one. */
static void
check_missing_borders (RwCheck *check, const RwCtp2Library *library)
{
  RwCtp2Terrains borders[RW_CTP2_TERRAINS] = { 0 };

  for (int a = 0; a < RW_CTP2_TERRAINS; a++)
    for (int b = 0; b < RW_CTP2_TERRAINS; b++)
      borders[a] |= rw_ctp2_library_find_border (library, a, b) >= 0 ? 1u << b : 0;

  for (int a = 0; a < RW_CTP2_TERRAINS; a++)
    for (int b = 0; borders[a] != 0 && b < RW_CTP2_TERRAINS; b++)
      if (a != b && !(borders[a] & 1u << b)
          && ((borders[b] & 1u << a)
              || (its_like_has (borders, a, b) && its_like_has (borders, b, a))))
        report_missing_border (check, library, a, b, g_bit_nth_lsf (borders[a], -1));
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

  for (guint i = 0; i < rw_ctp2_set_count (set, RW_CTP2_RULES); i++)
    {
      const RwCtp2Record *rule = rw_ctp2_set_get (set, RW_CTP2_RULES, i);

      mark_used (used, rule->main);
      for (guint k = 0; k < RW_CTP2_N_ALTERNATES; k++)
        mark_used (used, rule->alternates[k]);
    }

  for (guint i = 0; i < rw_ctp2_set_count (set, RW_CTP2_VARIATIONS); i++)
    for (guint k = 0; k < rw_ctp2_set_get (set, RW_CTP2_VARIATIONS, i)->n_steps; k++)
      mark_used (used, rw_ctp2_set_get (set, RW_CTP2_VARIATIONS, i)->steps[k].tile);

  for (guint i = 0; i < rw_ctp2_set_count (set, RW_CTP2_TILES); i++)
    {
      guint id = rw_ctp2_set_get (set, RW_CTP2_TILES, i)->id;

      if (id < RW_CTP2_TILE_IDS && !used[id])
        rw_check_report (check, RW_SEVERITY_WARNING, "unused-tile",
                         get_entity (check, RW_CTP2_TILES, i), NULL,
                         _ ("Tile %u is never drawn: no rule or variation names it, and it is no "
                            "terrain’s default or filler."),
                         id);
    }
}

/* (nullable): the first tile, rule or border that is for @terrain; with @cut, the first tile of it
 * that has cut-outs. */
static RwEntity *
find_mention (RwCheck *check, const RwCtp2Set *set, int terrain, gboolean cut)
{
  static const RwCtp2Section sections[] = { RW_CTP2_TILES, RW_CTP2_RULES, RW_CTP2_BORDERS };

  for (gsize s = 0; s < G_N_ELEMENTS (sections); s++)
    for (guint i = 0; i < rw_ctp2_set_count (set, sections[s]); i++)
      {
        const RwCtp2Record *record = rw_ctp2_set_get (set, sections[s], i);

        if ((rw_ctp2_record_get_terrains (record, sections[s]) & 1u << terrain)
            && (!cut || record->cuts != 0))
          return get_entity (check, sections[s], i);
      }
  return NULL;
}

static void
check_terrain (RwCheck *check, const RwCtp2Library *library, int terrain)
{
  int filler = rw_ctp2_terrain_get_filler (terrain);
  g_autofree char *name = rw_ctp2_terrain_dup_name (terrain);
  RwEntity *cut = rw_ctp2_library_find_tile (library, filler) < 0
                      ? find_mention (check, library->set, terrain, TRUE)
                      : NULL;

  if (rw_ctp2_library_find_tile (library, terrain) < 0)
    rw_check_report (
        check, RW_SEVERITY_WARNING, "no-default-tile",
        find_mention (check, library->set, terrain, FALSE), NULL,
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
check_rivers (RwCheck *check, const RwCtp2Set *set)
{
  guint count = rw_ctp2_set_count (set, RW_CTP2_RIVERS);
  /* For each shape, the first river that fits anywhere. */
  const RwCtp2Record *first[N_RIVER_SHAPES] = { NULL };
  g_autoptr (GString) missing = g_string_new (NULL);

  for (guint i = 0; i < count; i++)
    {
      const RwCtp2Record *river = rw_ctp2_set_get (set, RW_CTP2_RIVERS, i);
      guint sides = rw_ctp2_river_get_sides (river);

      if (river->cells[RW_CTP2_CELL_CENTRE] == RW_CTP2_RIVER_ANYWHERE && first[sides] == NULL)
        first[sides] = river;
      else if (river->cells[RW_CTP2_CELL_CENTRE] == RW_CTP2_RIVER_MOUTH && first[sides] != NULL)
        rw_finding_set_fix (
            rw_check_report (check, RW_SEVERITY_WARNING, "hidden-mouth",
                             get_entity (check, RW_CTP2_RIVERS, i), NULL,
                             _ ("This mouth is never drawn: river %d has the same shape, fits "
                                "beaches too, and comes first."),
                             first[sides]->id),
            RW_FIX_SUGGESTED, _ ("Move It to the Top"), move_entity, "0");
    }

  for (guint sides = 0; sides < N_RIVER_SHAPES; sides++)
    if (first[sides] == NULL)
      {
        g_autofree char *shape = rw_ctp2_describe_sides (sides);

        g_string_append_printf (missing, "%s%s", missing->len > 0 ? "; " : "", shape);
      }
  if (count > 0 && missing->len > 0)
    rw_check_report (check, RW_SEVERITY_WARNING, "missing-river",
                     get_entity (check, RW_CTP2_RIVERS, count - 1), NULL,
                     _ ("No river is drawn on a cell where it goes on to just these sides: %s."),
                     missing->str);
}

void
rw_ctp2_check_mod (RwCheck *check)
{
  RwCtp2Library *library = rw_ctp2_library_get (rw_check_get_mod (check));
  g_autoptr (RwCtp2RuleIndex) rules = rw_ctp2_rule_index_new (library->set, library->terrains);

  check_limit (check, RW_CTP2_RULES, G_MAXUINT16);
  check_limit (check, RW_CTP2_RIVERS, RW_CTP2_MAX_RIVERS);
  check_limit (check, RW_CTP2_IMPROVEMENTS, G_MAXUINT16);
  check_limit (check, RW_CTP2_VARIATIONS, RW_CTP2_MAX_VARIATIONS);

  for (guint i = 0; i < rw_ctp2_set_count (library->set, RW_CTP2_RULES); i++)
    check_hidden_rule (check, rules, i);
  for (guint i = 0; i < rw_ctp2_set_count (library->set, RW_CTP2_RULES); i++)
    check_alternates (check, library, i);
  for (int terrain = 0; terrain < RW_CTP2_TERRAINS; terrain++)
    if (library->terrains & 1u << terrain)
      check_terrain (check, library, terrain);

  check_borders (check, library);
  check_missing_borders (check, library);
  check_unused_tiles (check, library);
  check_rivers (check, library->set);
  rw_ctp2_check_pictures (check, library);
}
