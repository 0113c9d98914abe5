/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/crossfire/maps/rw-crossfire-archetypes.h"
#include "map/rw-grid.h"

enum
{
  N = 1 << RW_NORTH,
  NE = 1 << RW_NORTH_EAST,
  E = 1 << RW_EAST,
  SE = 1 << RW_SOUTH_EAST,
  S = 1 << RW_SOUTH,
  SW = 1 << RW_SOUTH_WEST,
  W = 1 << RW_WEST,
  NW = 1 << RW_NORTH_WEST,
};

#define RIVER 0xff3c8ce6
#define LAKE 0xff2f74d0

static const RwCrossfireArchetype archetypes[] = {
  { "" },
  { "deep_sea", 0xff14336e, "0 0 127" },
  { "sea", 0xff1e4f9c, "0 0 192" },
  { "shallow_sea", 0xff3f83c9, "0 0 255" },
  { "swamp", 0xff4f8f6b, "12 161 64" },
  { "deep_swamp", 0xff54756a, "155 175 164" },
  { "grass", 0xff7dbb55, "0 255 0" },
  { "desert", 0xffdeda87, "222 218 135" },
  { "brush", 0xff6a9c45, "1 144 1" },
  { "evergreens", 0xff256b3c, "0 128 0" },
  { "jungle_1", 0xff14913c, "0 176 0" },
  { "tree", 0xff4a8a36, "4 133 01" },
  { "evergreen", 0xff3c8550, "20 209 0" },
  { "woods", 0xff35752d, "4 115 01" },
  { "woods_2", 0xff4c9a38, "1 182 02" },
  { "woods_3", 0xff3f8732, "4 153 02" },
  { "hills", 0xff9aa050, "166 160 70" },
  { "hills_rocky", 0xff9c8f5c, "166 155 70" },
  { "steppe", 0xffb5975a, "150 97 34" },
  { "mountain", 0xff8f8a80, "183 190 190" },
  { "mountain2", 0xffaaa79f, "191 196 185" },
  { "mountain4", 0xffcfcfcf, "215 215 215" },
  { "beach", 0xffe8e4a5, "232 228 165" },
  { "mountain5", 0xfff6f8fa, "255 255 255" },

  [RW_CROSSFIRE_PRAIRIE] = { "grass_only", 0xff9ccb62 },
  { "grassbrown", 0xffbdbb68 },
  { "evergreens2", 0xff2a6a44 },
  { "forestsparse", 0xff5fa048 },
  { "marsh", 0xff6a9f78 },
  { "dunes", 0xffe6cc80 },

  [RW_CROSSFIRE_FIRST_WATER] = { "river_n-s", RIVER, .links = N | S },
  { "river_w-e", RIVER, .links = W | E },
  { "river_nw-se", RIVER, .links = NW | SE },
  { "river_sw-ne", RIVER, .links = SW | NE },
  { "river_ne-s", RIVER, .links = NE | S },
  { "river_ne-w", RIVER, .links = NE | W },
  { "river_nw-e", RIVER, .links = NW | E },
  { "river_nw-s", RIVER, .links = NW | S },
  { "river_se-n", RIVER, .links = SE | N },
  { "river_se-w", RIVER, .links = SE | W },
  { "river_sw-e", RIVER, .links = SW | E },
  { "river_sw-n", RIVER, .links = SW | N },
  { "river_junct_ns-e", RIVER, .links = N | S | E },
  { "river_junct_ns-w", RIVER, .links = N | S | W },
  { "river_junct_ns-ne", RIVER, .links = N | S | NE },
  { "river_junct_ns-nw", RIVER, .links = N | S | NW },
  { "river_junct_ns-se", RIVER, .links = N | S | SE },
  { "river_junct_ns-sw", RIVER, .links = N | S | SW },
  { "river_junct_we-n", RIVER, .links = W | E | N },
  { "river_junct_we-s", RIVER, .links = W | E | S },
  { "river_junct_we-ne", RIVER, .links = W | E | NE },
  { "river_junct_we-nw", RIVER, .links = W | E | NW },
  { "river_junct_we-se", RIVER, .links = W | E | SE },
  { "river_junct_we-sw", RIVER, .links = W | E | SW },

  /* The banks: corners that a slanting river cuts off the cells beside it. */
  { "river_nw-se_u", RIVER },
  { "river_nw-se_l", RIVER },
  { "river_sw-ne_u", RIVER },
  { "river_sw-ne_l", RIVER },

  { "biglake_0", LAKE },
  { "biglake_1_1", LAKE, .links = S },
  { "biglake_1_2", LAKE, .links = N },
  { "biglake_1_3", LAKE, .links = W },
  { "biglake_1_4", LAKE, .links = E },
  { "biglake_2_1_1", LAKE, .links = N | S },
  { "biglake_2_1_2", LAKE, .links = W | E },
  { "biglake_2_2_1", LAKE, .links = N | E },
  { "biglake_2_2_2", LAKE, .links = E | S },
  { "biglake_2_2_3", LAKE, .links = S | W },
  { "biglake_2_2_4", LAKE, .links = W | N },
  { "biglake_3_1", LAKE, .links = W | N | E },
  { "biglake_3_2", LAKE, .links = N | E | S },
  { "biglake_3_3", LAKE, .links = E | S | W },
  { "biglake_3_4", LAKE, .links = S | W | N },
  { "biglake_4", LAKE, .links = N | E | S | W },
};

int
rw_crossfire_count_archetypes (void)
{
  return G_N_ELEMENTS (archetypes);
}

const RwCrossfireArchetype *
rw_crossfire_get_archetype (int id)
{
  return &archetypes[id];
}

int
rw_crossfire_find_archetype (const char *name)
{
  for (int id = 1; id < rw_crossfire_count_archetypes (); id++)
    if (g_str_equal (archetypes[id].name, name))
      return id;
  return RW_CROSSFIRE_NOTHING;
}

int
rw_crossfire_find_water (const char *prefix, guint links)
{
  for (int id = RW_CROSSFIRE_FIRST_WATER; id < rw_crossfire_count_archetypes (); id++)
    if (archetypes[id].links == links && g_str_has_prefix (archetypes[id].name, prefix))
      return id;
  return RW_CROSSFIRE_NOTHING;
}

gboolean
rw_crossfire_is_fresh_water (const char *name)
{
  return g_str_has_prefix (name, "river_") || g_str_has_prefix (name, "biglake_")
         || g_str_equal (name, "lake");
}

guint32
rw_crossfire_guess_colour (const char *name)
{
  /* The first word that the name holds decides. */
  static const struct
  {
    const char *word;
    guint32 colour;
  } hints[] = {
    { "bridge", 0xff8a6238 }, { "pier", 0xff8a6238 },    { "river", RIVER },
    { "lake", LAKE },         { "sea", 0xff1e4f9c },     { "road", 0xffa87b4a },
    { "path", 0xffa87b4a },   { "wall", 0xff4a4642 },    { "house", 0xffb5483a },
    { "shop", 0xffb5483a },   { "hut", 0xffb5483a },     { "floor", 0xff9a8468 },
    { "stone", 0xffa39c94 },  { "rock", 0xff55504c },    { "mountain", 0xff8f8a80 },
    { "lava", 0xffe2501e },   { "waste", 0xff6e6258 },   { "snow", 0xffeef3f8 },
    { "drift", 0xffeef3f8 },  { "glacier", 0xffd8e8f4 }, { "farm", 0xffc2a84e },
    { "jungle", 0xff14913c }, { "forest", 0xff2c5f2c },  { "wood", 0xff35752d },
    { "tree", 0xff4a8a36 },   { "grass", 0xff7dbb55 },
  };
  int id = rw_crossfire_find_archetype (name);

  if (id != RW_CROSSFIRE_NOTHING)
    return archetypes[id].colour;
  for (gsize i = 0; i < G_N_ELEMENTS (hints); i++)
    if (strstr (name, hints[i].word) != NULL)
      return hints[i].colour;
  return 0;
}
