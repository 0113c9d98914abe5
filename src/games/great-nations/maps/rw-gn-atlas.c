/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Guesses how each terrain of a ruleset looks. The words are English, German and a few others. */

#include "games/great-nations/maps/rw-gn-atlas.h"
#include "games/great-nations/rules/rw-gn-layout.h"
#include "map/rw-scene.h"
#include "util/rw-words.h"

#define N_DOCUMENTED_LANDS 9
#define SHALLOWEST_COLOUR 0xff4f9fc4
#define DEEPEST_COLOUR 0xff2a6098

enum
{
  CONNECT_RIVER = 1,
  CONNECT_ROAD = 2
};

/* A name matches if one of its words starts with one of @words. */
typedef struct
{
  const char *words;
  RwGnLook look;
  guint32 colour;
} Hint;

static const Hint land_hints[] = {
  { "arcti arkti ice eis glac snow schnee polar frost frozen", RW_GN_LOOK_ARCTIC },
  { "tundra toundra heath heide permafrost", RW_GN_LOOK_TUNDRA },
  { "taiga boreal conifer pine nadel", RW_GN_LOOK_TAIGA },
  { "jung dschung rain regen tropic selva urwald", RW_GN_LOOK_JUNGLE },
  { "swamp marsh bog fen moor sumpf wetland mangrove marais mire", RW_GN_LOOK_SWAMP },
  { "forest forêt wood wald grove bosque thicket", RW_GN_LOOK_FOREST },
  { "savan scrub bush busch", RW_GN_LOOK_SAVANNAH },
  { "desert désert desierto wüste wueste dune sand salt", RW_GN_LOOK_DESERT },
  { "waste ash lava volcan vulkan badland barren rock crater ödland", RW_GN_LOOK_WASTELAND },
  { "gras meadow wiese pasture green", RW_GN_LOOK_GRASSLAND },
  { "plain steppe prairie prärie ebene", RW_GN_LOOK_PLAINS },
  { NULL },
};

static const Hint water_hints[] = {
  { "lake pond fresh binnen", RW_GN_LOOK_LAKE },
  { "ice eis pack frozen floe", RW_GN_LOOK_SEA_ICE },
  { NULL },
};

static const Hint built_hints[] = {
  { "rail eisenbahn schiene track maglev", RW_GN_LOOK_RAILROAD },
  { "irrig farm field bewässer acker orchard plantation terrace", RW_GN_LOOK_FIELDS },
  { "mine quarr bergwerk pit", RW_GN_LOOK_MINE },
  { NULL },
};

static const Hint extra_hints[] = {
  { "gold", RW_GN_LOOK_MINERAL, 0xffffd23f },
  { "gem ruby rubi diamond edelstein jewel", RW_GN_LOOK_MINERAL, 0xffe84a8a },
  { "coal kohle oil öl peat", RW_GN_LOOK_MINERAL, 0xff3a3a44 },
  { "iron eisen ore erz copper", RW_GN_LOOK_MINERAL, 0xffc0693c },
  { "silver silber salt salz marble tin pearl", RW_GN_LOOK_MINERAL, 0xffe9edf2 },
  { "fish fisch salmon", RW_GN_LOOK_FISH, 0xffdff3f7 },
  { "whale wal seal robbe", RW_GN_LOOK_FISH, 0xff9fb4cc },
  { "wheat grain corn weizen rice", RW_GN_LOOK_CROP, 0xfff5d060 },
  { "oasis oase", RW_GN_LOOK_CROP, 0xff2fae8f },
  { "fruit wine grape spice silk berr", RW_GN_LOOK_CROP, 0xffd6543c },
  { "horse pferd cattle buffalo bison", RW_GN_LOOK_ANIMAL, 0xff8a5230 },
  { "game deer wild fur pelz", RW_GN_LOOK_ANIMAL, 0xffd99a55 },
  { "sheep ivory elephant", RW_GN_LOOK_ANIMAL, 0xffece6d8 },
  { NULL },
};

static const guint32 colours[RW_GN_N_LOOKS] = {
  [RW_GN_LOOK_ARCTIC] = 0xffeef4f7,    [RW_GN_LOOK_TUNDRA] = 0xffb4bda6,
  [RW_GN_LOOK_FOREST] = 0xff5c9450,    [RW_GN_LOOK_JUNGLE] = 0xff3d8f5a,
  [RW_GN_LOOK_SWAMP] = 0xff6c9478,     [RW_GN_LOOK_GRASSLAND] = 0xff8fbf5f,
  [RW_GN_LOOK_PLAINS] = 0xffb4c46e,    [RW_GN_LOOK_SAVANNAH] = 0xffcfc070,
  [RW_GN_LOOK_DESERT] = 0xffedd7a0,    [RW_GN_LOOK_TAIGA] = 0xff628a70,
  [RW_GN_LOOK_WASTELAND] = 0xff9a8578, [RW_GN_LOOK_SEA] = DEEPEST_COLOUR,
  [RW_GN_LOOK_LAKE] = 0xff62bcd0,      [RW_GN_LOOK_SEA_ICE] = 0xffbfdcea,
  [RW_GN_LOOK_HILLS] = 0xffa8925c,     [RW_GN_LOOK_MOUNTAINS] = 0xff8a8079,
  [RW_GN_LOOK_RIVER] = 0xff4aa5d4,     [RW_GN_LOOK_ROAD] = 0xff9b6b3c,
  [RW_GN_LOOK_RAILROAD] = 0xff45424a,  [RW_GN_LOOK_FIELDS] = 0xffe0d660,
  [RW_GN_LOOK_MINE] = 0xff5e4a3c,      [RW_GN_LOOK_STRUCTURE] = 0xffb5aca4,
  [RW_GN_LOOK_TOWN] = 0xffc2453a,      [RW_GN_LOOK_VILLAGE] = 0xffd9773f,
};

/* Terrains that would look alike are tinted with these in turn. */
static const guint32 tints[] = { 0xff8a4fc8, 0xffe08030, 0xff20a0b0, 0xffd04868,
                                 0xff404838, 0xfff0e890, 0xff4060d0 };

static const Hint *
find_hint (const Hint *hints, const char *name)
{
  g_autofree char *folded = rw_words_fold (name);
  g_auto (GStrv) parts = g_strsplit_set (folded, " -_", -1);

  for (const Hint *hint = hints; hint->words != NULL; hint++)
    {
      g_auto (GStrv) words = g_strsplit (hint->words, " ", -1);

      for (char **word = words; *word != NULL; word++)
        for (char **part = parts; *part != NULL; part++)
          if (g_str_has_prefix (*part, *word))
            return hint;
    }
  return NULL;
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

static RwGnLook
guess_ground (const RwGnYields *yields, const RwGnTerrain *terrain)
{
  gboolean water = terrain->layer->type == RW_GN_TYPE_WATER;
  const Hint *hint = find_hint (water ? water_hints : land_hints, terrain->layer->name);

  if (hint != NULL)
    return hint->look;
  if (water)
    return RW_GN_LOOK_SEA;
  return has_documented_lands (yields) ? (RwGnLook) terrain->number
                                       : guess_land_from_yields (yields, terrain->position);
}

static RwGnLook
guess_overlay (const RwGnLayer *layer, gint64 connect)
{
  switch (layer->type)
    {
    case RW_GN_TYPE_HILLS:
      return RW_GN_LOOK_HILLS;
    case RW_GN_TYPE_MOUNTAINS:
      return RW_GN_LOOK_MOUNTAINS;
    case RW_GN_TYPE_RIVER:
      return RW_GN_LOOK_RIVER;
    case RW_GN_TYPE_TOWN:
    case RW_GN_TYPE_SMALL_TOWN:
      return RW_GN_LOOK_TOWN;
    case RW_GN_TYPE_VILLAGE:
      return RW_GN_LOOK_VILLAGE;
    default:
      break;
    }

  const Hint *hint = find_hint (built_hints, layer->name);
  if (hint != NULL)
    return hint->look;
  return connect == CONNECT_RIVER || connect == CONNECT_ROAD ? RW_GN_LOOK_ROAD
                                                             : RW_GN_LOOK_STRUCTURE;
}

static void
guess_extra (RwGnTerrain *terrain)
{
  const Hint *hint = find_hint (extra_hints, terrain->layer->name);
  gboolean feeds = terrain->layer->formulas[RW_GN_YIELD_FOOD].amount > 0;

  terrain->look = hint != NULL ? hint->look : feeds ? RW_GN_LOOK_CROP : RW_GN_LOOK_MINERAL;
  terrain->colour = hint != NULL ? hint->colour
                                 : rw_colour_mix (tints[terrain->number % G_N_ELEMENTS (tints)],
                                                  0xffffffff, 0.25);
}

static void
add_terrain (RwGnAtlas *self, guint position, RwEntity *entity)
{
  const RwGnLayer *layer = &self->yields->layers[position];

  if (layer->stratum == RW_GN_NO_STRATUM || self->strata[layer->stratum]->len == RW_GN_MAX_NUMBER)
    return;

  RwGnStratum stratum = layer->stratum;
  RwGnTerrain *terrain = g_new (RwGnTerrain, 1);
  *terrain = (RwGnTerrain){ .layer = layer,
                            .position = position,
                            .stratum = stratum,
                            .number = (int) self->strata[stratum]->len };

  if (stratum == RW_GN_EXTRA)
    guess_extra (terrain);
  else
    {
      terrain->look =
          stratum == RW_GN_GROUND
              ? guess_ground (self->yields, terrain)
              : guess_overlay (layer,
                               rw_value_get_integer (rw_entity_get_record (entity), "connect"));
      terrain->colour = colours[terrain->look];

      guint n_alike = self->by_look[terrain->look]->len;
      if (n_alike > 0)
        terrain->colour =
            rw_colour_mix (terrain->colour, tints[(n_alike - 1) % G_N_ELEMENTS (tints)], 0.3);
    }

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
  const RwKind *kind = rw_gn_get_kind (mod, RW_GN_TERRAIN);
  RwGnAtlas *self = g_new0 (RwGnAtlas, 1);

  self->yields = rw_gn_yields_new (mod);
  for (guint i = 0; i < RW_GN_N_STRATA; i++)
    self->strata[i] = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < RW_GN_N_LOOKS; i++)
    self->by_look[i] = g_ptr_array_new ();

  for (guint i = 0; i < self->yields->n_layers; i++)
    add_terrain (self, i, rw_mod_get_entity (mod, kind, i));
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
