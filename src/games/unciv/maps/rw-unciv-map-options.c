/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/maps/rw-unciv-map-options.h"

#include "games/unciv/rules/rw-unciv-kinds.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>
#include <math.h>

#define MAX_RADIUS 500
#define MAX_ASPECT 16
#define MIN_WRAPPING_WIDTH 32
#define USUAL_ASPECT 0.65

const char *const rw_unciv_map_type_names[] = {
  "Pangaea",
  "Perlin",
  "Inner Sea",
  "Two Continents",
  "Continent and Islands",
  "Three Continents",
  "Four Corners",
  "Archipelago",
  "Small Continents",
  "Fractal",
  "Lakes",
  "Spiral",
  "Boreal",
  "Empty",
  NULL,
};

static const char *const abundance_names[] = { "Sparse", "Default", "Abundant", NULL };
static const char *const mirroring_names[] = { "None",     "Left-right",         "Top-bottom",
                                               "Four-way", "Around center tile", NULL };

static const RwUncivExtent sizes[] = {
  { .size = "Tiny", .radius = 10, .width = 23, .height = 15 },
  { .size = "Small", .radius = 15, .width = 33, .height = 21 },
  { .size = "Medium", .radius = 20, .width = 44, .height = 29 },
  { .size = "Large", .radius = 30, .width = 66, .height = 43 },
  { .size = "Huge", .radius = 40, .width = 87, .height = 57 },
};

gboolean
rw_unciv_extent_set_size (RwUncivExtent *extent, const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    if (g_strcmp0 (sizes[i].size, name) == 0)
      {
        RwUncivExtent sized = sizes[i];

        sized.shape = extent->shape;
        sized.wrap = extent->wrap;
        *extent = sized;
        return TRUE;
      }
  return FALSE;
}

static int
get_int (const RwValue *parameters, const char *id)
{
  return (int) rw_value_get_integer (parameters, id);
}

static int
get_choice (const RwValue *parameters, const char *id, const char *const *names)
{
  return rw_unciv_find_name (names, rw_value_get_text (parameters, id), 0);
}

gboolean
rw_unciv_extent_set_custom_size (RwUncivExtent *extent, int width, int height, int radius,
                                 GError **error)
{
  extent->size = "Custom";
  if (extent->shape == RW_UNCIV_RECTANGULAR)
    {
      extent->width = width;
      extent->height = height;
      extent->radius =
          rw_unciv_round (rw_unciv_radius_of_area ((double) extent->width * extent->height));
    }
  else
    {
      extent->radius = radius;
      extent->width =
          rw_unciv_round (sqrt ((1 + 3.0 * extent->radius * (extent->radius + 1)) / USUAL_ASPECT));
      extent->height = rw_unciv_round (USUAL_ASPECT * extent->width);
    }

  if (extent->radius < 2 || extent->radius > MAX_RADIUS)
    return rw_fail (error, RW_ERROR_INVALID,
                    _ ("That size amounts to a radius of %d, and the game takes 2 to %d"),
                    extent->radius, MAX_RADIUS);
  if (MAX (extent->width, extent->height) > MAX_ASPECT * MIN (extent->width, extent->height))
    return rw_fail (error, RW_ERROR_INVALID,
                    _ ("The game takes no map with one side more than %d times the other"),
                    MAX_ASPECT);
  if (extent->wrap && extent->width < MIN_WRAPPING_WIDTH)
    return rw_fail (error, RW_ERROR_INVALID,
                    _ ("That size amounts to a width of %d, and world wrap needs at least %d"),
                    extent->width, MIN_WRAPPING_WIDTH);
  return TRUE;
}

static void
read_players (RwUncivMapOptions *self, const RwValue *parameters)
{
  const RwValue *nations = rw_value_get_list (parameters, "nations");

  self->n_players = get_int (parameters, "players");
  self->n_city_states = get_int (parameters, "cityStates");
  self->strategic_balance = rw_value_get_boolean (parameters, "strategicBalance");
  self->legendary_start = rw_value_get_boolean (parameters, "legendaryStart");
  self->no_start_bias = rw_value_get_boolean (parameters, "noStartBias");
  self->nations = g_new0 (char *, nations->n_children + 1);
  for (guint i = 0; i < nations->n_children; i++)
    self->nations[i] = g_strdup (nations->children[i]->text);
}

gboolean
rw_unciv_map_options_init (RwUncivMapOptions *self, const RwValue *parameters, GError **error)
{
  *self = (RwUncivMapOptions){
    .type = get_choice (parameters, "type", rw_unciv_map_type_names),
    .extent.shape = get_choice (parameters, "shape", rw_unciv_shape_names),
    .water_threshold = rw_value_get_real (parameters, "waterThreshold"),
    .elevation_exponent = rw_value_get_real (parameters, "elevationExponent"),
    .temperature_intensity = rw_value_get_real (parameters, "temperatureintensity"),
    .temperature_shift = rw_value_get_real (parameters, "temperatureShift"),
    .biome_size = get_int (parameters, "tilesPerBiomeArea"),
    .coast_extension = get_int (parameters, "maxCoastExtension"),
    .vegetation_richness = rw_value_get_real (parameters, "vegetationRichness"),
    .rare_richness = rw_value_get_real (parameters, "rareFeaturesRichness"),
    .abundance = get_choice (parameters, "mapResources", abundance_names),
    .no_ruins = rw_value_get_boolean (parameters, "noRuins"),
    .no_wonders = rw_value_get_boolean (parameters, "noNaturalWonders"),
  };
  self->extent.wrap =
      rw_value_get_boolean (parameters, "worldWrap") && self->extent.shape != RW_UNCIV_FLAT_EARTH;

  if (rw_field_find (parameters->field, "players") != NULL)
    read_players (self, parameters);
  else
    {
      self->resource_richness = rw_value_get_real (parameters, "resourceRichness");
      self->mirroring = get_choice (parameters, "mirroring", mirroring_names);
    }

  return rw_unciv_extent_set_size (&self->extent, rw_value_get_text (parameters, "size"))
         || rw_unciv_extent_set_custom_size (&self->extent, get_int (parameters, "width"),
                                             get_int (parameters, "height"),
                                             get_int (parameters, "radius"), error);
}

gboolean
rw_unciv_map_options_verify_regions (const RwUncivMapOptions *self, GError **error)
{
  return self->type != RW_UNCIV_EMPTY
         || rw_fail (error, RW_ERROR_INVALID,
                     _ ("A map of the type “Empty” has no land, and so no regions"));
}

void
rw_unciv_map_options_clear (RwUncivMapOptions *self)
{
  g_clear_pointer (&self->nations, g_strfreev);
}
