/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Guesses how each terrain of a ruleset looks. */

#include "games/great-nations/maps/rw-gn-atlas.h"
#include "games/great-nations/rules/rw-gn-layout.h"
#include "map/rw-scene.h"
#include "util/rw-data.h"
#include "util/rw-words.h"

#define LOOKS "great-nations/looks.txt"
#define N_DOCUMENTED_LANDS 9
#define SHALLOWEST_COLOUR 0xff4f9fc4
#define DEEPEST_COLOUR 0xff2a6098

enum
{
  CONNECT_RIVER = 1,
  CONNECT_ROAD = 2
};

/* Terrains that would look alike are tinted with these in turn. */
static const guint32 tints[] = { 0xff8a4fc8, 0xffe08030, 0xff20a0b0, 0xffd04868,
                                 0xff404838, 0xfff0e890, 0xff4060d0 };

const char *
rw_gn_look_get_name (RwGnLook look)
{
  return rw_data_get_rows (LOOKS, "looks")[look][0];
}

static gboolean
has_word_starting_with (GStrv words, GStrv beginnings)
{
  for (; *beginnings != NULL; beginnings++)
    for (char **word = words; *word != NULL; word++)
      if (g_str_has_prefix (*word, *beginnings))
        return TRUE;

  return FALSE;
}

/* Takes the look and the colour from the first row of @section that fits the terrain's name. */
static gboolean
guess_from_name (RwGnTerrain *terrain, const char *section)
{
  g_autofree char *folded = rw_words_fold (terrain->layer->name);
  g_auto (GStrv) words = g_strsplit_set (folded, " -_", -1);
  const GStrv *row = rw_data_get_rows (LOOKS, section);

  while (*row != NULL && !has_word_starting_with (words, *row + 2))
    row++;
  if (*row == NULL)
    return FALSE;

  terrain->look = 0;
  while (!g_str_equal (rw_gn_look_get_name (terrain->look), (*row)[0]))
    terrain->look++;
  terrain->colour = g_ascii_strtoull ((*row)[1], NULL, 16);
  return TRUE;
}

static RwGnLook
guess_land_from_yields (const RwGnYields *yields, guint position)
{
  double totals[RW_GN_N_YIELDS];

  rw_gn_yields_total (yields, &position, 1, totals);

  gboolean slow = totals[RW_GN_YIELD_MOVEMENT] >= 2;
  if (totals[RW_GN_YIELD_FOOD] <= 0)
    return totals[RW_GN_YIELD_RESOURCE] >= 2 ? RW_GN_LOOK_WASTELAND
           : slow                            ? RW_GN_LOOK_ARCTIC
                                             : RW_GN_LOOK_DESERT;
  if (slow)
    return totals[RW_GN_YIELD_RESOURCE] > 0      ? RW_GN_LOOK_FOREST
           : totals[RW_GN_YIELD_AIR_DEFENSE] > 0 ? RW_GN_LOOK_JUNGLE
                                                 : RW_GN_LOOK_SWAMP;
  if (totals[RW_GN_YIELD_FOOD] >= 2)
    return RW_GN_LOOK_GRASSLAND;
  if (totals[RW_GN_YIELD_GOLD] > 0)
    return RW_GN_LOOK_SAVANNAH;
  return totals[RW_GN_YIELD_RESOURCE] > 0 ? RW_GN_LOOK_PLAINS : RW_GN_LOOK_TUNDRA;
}

static gboolean
has_documented_lands (const RwGnYields *yields)
{
  guint n_grounds = 0;

  for (guint i = 0; i < yields->n_layers; i++)
    if (yields->layers[i].stratum == RW_GN_GROUND
        && (yields->layers[i].type == RW_GN_TYPE_LAND) != (n_grounds++ < N_DOCUMENTED_LANDS))
      return FALSE;
  return n_grounds >= N_DOCUMENTED_LANDS;
}

static void
guess_ground (const RwGnYields *yields, RwGnTerrain *terrain)
{
  if (terrain->layer->type == RW_GN_TYPE_WATER)
    {
      if (!guess_from_name (terrain, "water"))
        terrain->look = RW_GN_LOOK_SEA;
    }
  else if (!guess_from_name (terrain, "land"))
    terrain->look = has_documented_lands (yields)
                        ? (RwGnLook) terrain->number
                        : guess_land_from_yields (yields, terrain->position);
}

static void
guess_overlay (RwGnTerrain *terrain, gint64 connect)
{
  static const RwGnLook by_type[] = {
    [RW_GN_TYPE_HILLS] = RW_GN_LOOK_HILLS,     [RW_GN_TYPE_MOUNTAINS] = RW_GN_LOOK_MOUNTAINS,
    [RW_GN_TYPE_RIVER] = RW_GN_LOOK_RIVER,     [RW_GN_TYPE_TOWN] = RW_GN_LOOK_TOWN,
    [RW_GN_TYPE_SMALL_TOWN] = RW_GN_LOOK_TOWN, [RW_GN_TYPE_VILLAGE] = RW_GN_LOOK_VILLAGE,
  };
  guint type = terrain->layer->type;

  if (type < G_N_ELEMENTS (by_type) && by_type[type] != 0)
    terrain->look = by_type[type];
  else if (!guess_from_name (terrain, "overlay"))
    terrain->look = connect == CONNECT_RIVER || connect == CONNECT_ROAD ? RW_GN_LOOK_ROAD
                                                                        : RW_GN_LOOK_STRUCTURE;
}

static void
guess_extra (RwGnTerrain *terrain)
{
  if (guess_from_name (terrain, "extra"))
    return;

  terrain->look =
      terrain->layer->formulas[RW_GN_YIELD_FOOD].amount > 0 ? RW_GN_LOOK_CROP : RW_GN_LOOK_MINERAL;
  terrain->colour = rw_colour_mix (tints[terrain->number % G_N_ELEMENTS (tints)], 0xffffffff, 0.25);
}

static void
add_terrain (RwGnAtlas *self, guint position, RwEntity *entity)
{
  const RwGnLayer *layer = &self->yields->layers[position];
  RwGnStratum stratum = layer->stratum;

  if (stratum == RW_GN_NO_STRATUM || self->strata[stratum]->len == RW_GN_MAX_NUMBER)
    return;

  RwGnTerrain *terrain = g_new (RwGnTerrain, 1);

  *terrain = (RwGnTerrain){ .layer = layer,
                            .position = position,
                            .stratum = stratum,
                            .number = (int) self->strata[stratum]->len };
  if (stratum == RW_GN_GROUND)
    guess_ground (self->yields, terrain);
  else if (stratum == RW_GN_OVERLAY)
    guess_overlay (terrain, rw_value_get_integer (rw_entity_get_record (entity), "connect"));
  else
    guess_extra (terrain);

  guint n_alike = self->by_look[terrain->look]->len;

  if (terrain->colour == 0)
    terrain->colour =
        g_ascii_strtoull (rw_data_get_rows (LOOKS, "looks")[terrain->look][1], NULL, 16);
  if (stratum != RW_GN_EXTRA && n_alike > 0)
    terrain->colour =
        rw_colour_mix (terrain->colour, tints[(n_alike - 1) % G_N_ELEMENTS (tints)], 0.3);

  g_ptr_array_add (self->strata[stratum], terrain);
  g_ptr_array_add (self->by_look[terrain->look], terrain);
}

static int
compare_depths (gconstpointer a, gconstpointer b)
{
  const RwGnTerrain *first = *(const RwGnTerrain *const *) a;
  const RwGnTerrain *second = *(const RwGnTerrain *const *) b;

  return (first->layer->height < second->layer->height)
         - (first->layer->height > second->layer->height);
}

static void
colour_seas_by_depth (GPtrArray *seas)
{
  g_ptr_array_sort (seas, compare_depths);
  for (guint i = 0; i < seas->len; i++)
    {
      RwGnTerrain *sea = g_ptr_array_index (seas, i);

      sea->colour = rw_colour_mix (SHALLOWEST_COLOUR, DEEPEST_COLOUR,
                                   seas->len > 1 ? (double) i / (seas->len - 1) : 0.6);
    }
}

RwGnAtlas *
rw_gn_atlas_new (RwMod *mod)
{

  RwGnAtlas *self = g_new0 (RwGnAtlas, 1);

  self->yields = rw_gn_yields_new (mod);
  for (guint i = 0; i < RW_GN_N_STRATA; i++)
    self->strata[i] = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < RW_GN_N_LOOKS; i++)
    self->by_look[i] = g_ptr_array_new ();

  for (guint i = 0; i < self->yields->n_layers; i++)
    add_terrain (self, i, rw_gn_get_entity (mod, RW_GN_TERRAIN, i));
  colour_seas_by_depth (self->by_look[RW_GN_LOOK_SEA]);
  return self;
}

void
rw_gn_atlas_free (RwGnAtlas *self)
{
  for (guint i = 0; i < RW_GN_N_LOOKS; i++)
    g_ptr_array_unref (self->by_look[i]);
  for (guint i = 0; i < RW_GN_N_STRATA; i++)
    g_ptr_array_unref (self->strata[i]);
  rw_gn_yields_free (self->yields);
  g_free (self);
}

const RwGnTerrain *
rw_gn_atlas_get (const RwGnAtlas *self, int slot)
{
  const GPtrArray *terrains = self->strata[rw_gn_slot_get_stratum (slot)];
  guint number = rw_gn_slot_get_number (slot);

  return number < terrains->len ? g_ptr_array_index (terrains, number) : NULL;
}

int
rw_gn_get_terrain_colour (RwMod *mod, RwEntity *entity)
{
  if (!g_str_equal (rw_entity_get_kind (entity)->id, "terrain"))
    return -1;

  g_autoptr (RwGnAtlas) atlas = rw_gn_atlas_new (mod);

  for (RwGnStratum stratum = 0; stratum < RW_GN_N_STRATA; stratum++)
    for (guint i = 0; i < atlas->strata[stratum]->len; i++)
      {
        const RwGnTerrain *terrain = atlas->strata[stratum]->pdata[i];

        if (terrain->position == rw_entity_get_index (entity))
          return (int) (terrain->colour & 0xffffff);
      }
  return -1;
}
