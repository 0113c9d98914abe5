/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/ctp2/rw-ctp2-example.h"
#include "games/ctp2/art/rw-ctp2-example-art.h"
#include "games/ctp2/art/rw-ctp2-picture.h"
#include "games/ctp2/maps/rw-ctp2-map.h"
#include "games/ctp2/rules/rw-ctp2-terrain.h"
#include "games/ctp2/rules/rw-ctp2-unpack.h"
#include <glib/gi18n.h>

/* The example is made as a packed set and then unpacked. */

enum
{
  ALL_SIDES = 0xf,
  NEAR_SIDES = 1 << RW_CTP2_SOUTH_WEST | 1 << RW_CTP2_SOUTH_EAST
};
/* As bits of #RwDirection. */
enum
{
  CORNERS = 0x55,
  EDGES = 0xaa,
  N_SHAPES = 1 << RW_N_DIRECTIONS
};

static const int lands[] = { RW_CTP2_PLAINS,   RW_CTP2_TUNDRA, RW_CTP2_GRASSLAND, RW_CTP2_DESERT,
                             RW_CTP2_MOUNTAIN, RW_CTP2_HILL,   RW_CTP2_FOREST };

/* Takes @sprite. */
static GBytes *
encode (RwCtp2Sprite *sprite)
{
  g_autoptr (RwCtp2Sprite) owned = sprite;
  GBytes *overlay = NULL;

  rw_ctp2_overlay_encode (owned, &overlay, NULL);
  return overlay;
}

static void
add_tile (RwCtp2Set *set, int id, int terrain, guint cuts, RwCtp2Sprite *sprite)
{
  RwCtp2Tile *tile = rw_ctp2_add (set->tiles);

  *tile = (RwCtp2Tile){ id, terrain, cuts, rw_ctp2_sprite_take_diamond (sprite) };
  tile->hat = encode (sprite);
  rw_ctp2_cut (tile->diamond, cuts);
}

static RwCtp2Rule *
add_rule (RwCtp2Set *set, int terrain, int main)
{
  RwCtp2Rule *rule = rw_ctp2_add (set->rules);

  memset (rule, 0xff, sizeof *rule);
  rule->cells[RW_CTP2_CELL_CENTRE] = (gint16) terrain;
  rule->main = (gint16) main;
  return rule;
}

/* Three tiles, and a rule that mixes them. */
static void
add_terrain (RwCtp2Set *set, int terrain, guint cuts)
{
  RwCtp2Rule *rule = add_rule (set, terrain, RW_CTP2_NO_TILE);

  for (int variant = 0; variant < 3; variant++)
    {
      int id = variant > 0 ? 100 * terrain + variant : terrain;

      add_tile (set, id, terrain, cuts, rw_ctp2_art_tile (terrain, variant));
      rule->alternates[variant > 0 ? variant + 2 : 0] = (gint16) id;
    }
  if (cuts != 0)
    add_tile (set, rw_ctp2_terrain_get_filler (terrain), terrain, 0, rw_ctp2_art_ground (terrain));
}

static void
add_border (RwCtp2Set *set, int centre, int neighbour)
{
  g_autoptr (RwCtp2Sprite) sprite = rw_ctp2_art_border (centre, neighbour);

  *(RwCtp2Border *) rw_ctp2_add (set->borders) =
      (RwCtp2Border){ centre, neighbour, rw_ctp2_sprite_dup_strips (sprite, 0) };
}

/* A tile and a rule for each of the 46 shapes of a coast. A corner next to an inner edge does not
 * change the shape, so the rule leaves it open. */
static void
add_coast (RwCtp2Set *set, int terrain, int inner, int outer)
{
  int id = 100 * terrain;

  add_tile (set, terrain, terrain, 0, rw_ctp2_art_coast (terrain, 0));
  for (guint shape = 1; shape < N_SHAPES; shape++)
    {
      guint edges = shape & EDGES;
      guint hidden_corners = (edges << 1 | edges >> 7 | edges >> 1) & CORNERS;

      if (shape & hidden_corners)
        continue;

      RwCtp2Rule *rule = add_rule (set, terrain, ++id);
      for (RwDirection direction = 0; direction < RW_N_DIRECTIONS; direction++)
        if (!(hidden_corners & 1u << direction))
          rule->cells[rw_ctp2_compass[direction]] =
              (gint16) (shape & 1u << direction ? inner : outer);
      add_tile (set, id, terrain, 0, rw_ctp2_art_coast (terrain, shape));
    }
}

static void
add_ridge (RwCtp2Set *set)
{
  const int near = 100 * RW_CTP2_MOUNTAIN + RW_CTP2_ART_RIDGE_NEAR, north_east = 2;
  const RwCtp2Step steps[] = { { RW_CTP2_MOUNTAIN, 0, near },
                               { RW_CTP2_MOUNTAIN, north_east, near + 1 } };

  add_tile (set, near, RW_CTP2_MOUNTAIN, NEAR_SIDES,
            rw_ctp2_art_tile (RW_CTP2_MOUNTAIN, RW_CTP2_ART_RIDGE_NEAR));
  add_tile (set, near + 1, RW_CTP2_MOUNTAIN, 1 << RW_CTP2_SOUTH_EAST,
            rw_ctp2_art_tile (RW_CTP2_MOUNTAIN, RW_CTP2_ART_RIDGE_FAR));
  *(RwCtp2Variation *) rw_ctp2_add (set->variations) =
      (RwCtp2Variation){ G_N_ELEMENTS (steps), g_memdup2 (steps, sizeof steps) };
}

static void
add_rivers (RwCtp2Set *set, gboolean mouths)
{
  for (guint arms = 0; arms < N_SHAPES; arms++)
    {
      if ((arms & CORNERS) || (mouths && __builtin_popcount (arms) != 1))
        continue;

      RwCtp2River *river = rw_ctp2_add (set->rivers);
      river->id = (gint16) set->rivers->len;
      river->cells[RW_CTP2_CELL_CENTRE] = mouths ? RW_CTP2_RIVER_MOUTH : RW_CTP2_RIVER_ANYWHERE;
      for (RwDirection direction = 0; direction < RW_N_DIRECTIONS; direction++)
        river->cells[rw_ctp2_compass[direction]] = (gint16) (arms >> direction & 1);
      river->overlay = encode (rw_ctp2_art_river (arms, mouths));
    }
}

static void
add_improvement (RwCtp2Set *set, int id, RwCtp2Sprite *sprite)
{
  *(RwCtp2Improvement *) rw_ctp2_add (set->improvements) =
      (RwCtp2Improvement){ id, encode (sprite) };
}

/* Single arms and then junctions, both clockwise from the south, and last the two crosses. */
static void
add_road (RwCtp2Set *set)
{
  int id = rw_ctp2_road_get_base (1);

  for (guint piece = 0; piece < 2 * RW_N_DIRECTIONS; piece++)
    {
      guint direction = (piece + RW_SOUTH) % RW_N_DIRECTIONS;
      guint junction = (direction % 2 ? EDGES : CORNERS) & ~(1u << piece % RW_N_DIRECTIONS);

      add_improvement (set, id++,
                       rw_ctp2_art_road (piece < RW_N_DIRECTIONS ? 1u << direction : junction));
    }
  add_improvement (set, id, rw_ctp2_art_road (EDGES));
  add_improvement (set, id + 1, rw_ctp2_art_road (CORNERS));
}

static gboolean
build_isles (RwFileSet *files, GError **error)
{
  g_autoptr (RwCtp2Set) set = rw_ctp2_set_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (lands); i++)
    {
      add_terrain (set, lands[i], rw_ctp2_art_is_tall (lands[i]) ? NEAR_SIDES : ALL_SIDES);
      for (gsize k = 0; k < G_N_ELEMENTS (lands); k++)
        add_border (set, lands[i], k != i ? lands[k] : RW_CTP2_BEACH);
    }
  add_ridge (set);

  add_terrain (set, RW_CTP2_SHALLOW, 0);
  add_tile (set, RW_CTP2_DEEP, RW_CTP2_DEEP, 0, rw_ctp2_art_ground (RW_CTP2_DEEP));
  add_coast (set, RW_CTP2_BEACH, RW_CTP2_ANY_LAND, RW_CTP2_ANY_WATER);
  add_coast (set, RW_CTP2_SHELF, RW_CTP2_ANY_SHALLOW, RW_CTP2_ANY_DEEP);

  add_rivers (set, TRUE);
  add_rivers (set, FALSE);
  add_improvement (set, 1, rw_ctp2_art_farm ());
  add_improvement (set, 2, rw_ctp2_art_village ());
  add_road (set);
  return rw_ctp2_unpack_set (set, "gtset", NULL, files, error);
}

static gboolean
build_empty (RwFileSet *files, GError **error)
{
  g_autoptr (RwCtp2Set) set = rw_ctp2_set_new ();

  return rw_ctp2_unpack_set (set, "gtset", NULL, files, error);
}

const RwExample rw_ctp2_examples[] = {
  {
      .id = "isles",
      .name = N_ ("Summer Isles"),
      .description = N_ ("Eleven terrains with their coasts, borders, rivers and roads"),
      .build = build_isles,
  },
  {
      .id = "empty",
      .name = N_ ("Empty Tile Set"),
      .description = N_ ("A script whose sections are all empty"),
      .build = build_empty,
  },
  { 0 },
};
