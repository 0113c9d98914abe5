/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/art/rw-unciv-icons.h"

#include "games/unciv/art/rw-unciv-slots.h"
#include "games/unciv/art/rw-unciv-tile-set.h"
#include "games/unciv/rules/rw-unciv-ruleset.h"
#include "map/rw-draw.h"
#include "model/rw-snapshot.h"
#include <math.h>

#define LIST_SIDE 64
/* The shares of an icon's width that its inner disc and its picture take. */
#define FILL_SHARE 0.92
#define PICTURE_SHARE (0.75 * FILL_SHARE)

#define WHITE 0xffffffff
#define BLACK 0xff000000
#define CHARCOAL 0xff111111
#define BROWN 0xff8b4513
#define GREY 0xff808080

/* How many runs of rw_unciv_preload_pictures() a mod is waiting for. */
#define PRELOADS_KEY "unciv-preloads"

/* Colours */

typedef struct
{
  guint32 tint;
  guint32 fill;
  guint32 ring;
} Look;

static guint32
get_colour (RwEntity *entity, const char *id, guint32 otherwise)
{
  const RwValue *colour =
      entity != NULL ? rw_value_get_list (rw_entity_get_record (entity), id) : NULL;

  return colour != NULL && colour->n_children >= 3 ? BLACK | rw_value_to_rgb (colour) : otherwise;
}

static guint32
get_tech_colour (RwMod *mod, RwEntity *tech)
{
  RwEntity *column = rw_entity_get_parent (tech);
  RwEntity *era = column != NULL ? rw_unciv_ruleset_lookup (
                      rw_unciv_ruleset_get (mod), RW_UNCIV_ERAS, rw_unciv_get_text (column, "era"))
                                 : NULL;

  return rw_colour_mix (get_colour (era, "iconRGB", WHITE), BLACK, 0.6);
}

static guint32
get_resource_colour (RwEntity *resource)
{
  const char *type = rw_unciv_get_text (resource, "resourceType");

  return g_strcmp0 (type, "Luxury") == 0      ? 0xffffd800
         : g_strcmp0 (type, "Strategic") == 0 ? 0xffc14d00
                                              : 0xffa8c3c9;
}

/* That of its largest yield. */
static guint32
get_improvement_colour (RwEntity *improvement)
{
  static const struct
  {
    const char *id;
    guint32 colour;
  } yields[] = {
    { "production", 0xffc14d00 }, { "food", 0xff24a348 },    { "gold", 0xffffeb7f },
    { "science", 0xff8c9dff },    { "culture", 0xff8b60ff }, { "happiness", 0xffffd800 },
    { "faith", 0xffcbdfff },
  };
  guint32 colour = WHITE;
  double largest = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (yields); i++)
    if (rw_unciv_get_number (improvement, yields[i].id) > largest)
      {
        largest = rw_unciv_get_number (improvement, yields[i].id);
        colour = yields[i].colour;
      }

  return colour;
}

static Look
outlined (guint32 tint, guint32 fill)
{
  return (Look){ .tint = tint, .fill = fill, .ring = tint };
}

static Look
get_look (RwMod *mod, RwEntity *entity)
{
  switch (rw_unciv_kind_of (entity))
    {
    case RW_UNCIV_BUILDINGS:
    case RW_UNCIV_UNITS:
      return outlined (BLACK, WHITE);
    case RW_UNCIV_TECHS:
      return outlined (get_tech_colour (mod, entity), WHITE);
    case RW_UNCIV_RESOURCES:
      return (Look){ .tint = WHITE, .fill = get_resource_colour (entity), .ring = BLACK };
    case RW_UNCIV_IMPROVEMENTS:
      return (Look){ .tint = WHITE, .fill = get_improvement_colour (entity), .ring = BLACK };
    case RW_UNCIV_NATIONS:
    case RW_UNCIV_PROMOTIONS:
      return outlined (get_colour (entity, "innerColor", CHARCOAL),
                       get_colour (entity, "outerColor", GREY));
    case RW_UNCIV_CITY_STATE_TYPES:
      return outlined (get_colour (entity, "color", WHITE), CHARCOAL);
    case RW_UNCIV_SPECIALISTS:
      return outlined (rw_colour_mix (get_colour (entity, "color", GREY), BLACK, 0.2), WHITE);
    case RW_UNCIV_POLICIES:
      return outlined (rw_unciv_is_branch (entity) ? CHARCOAL : BROWN, WHITE);
    default:
      return outlined (CHARCOAL, WHITE);
    }
}

/* Drawing */

/* A square picture in the making, one unit wide, with the origin at its centre. */
typedef struct
{
  RwImage *image;
  cairo_t *cr;
} Canvas;

static Canvas
canvas_begin (int side)
{
  RwImage *image = rw_image_new (side, side, NULL);
  cairo_surface_t *surface = rw_image_wrap (image);
  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);
  cairo_scale (cr, side, side);
  cairo_translate (cr, 0.5, 0.5);
  return (Canvas){ .image = image, .cr = cr };
}

static RwImage *
canvas_end (Canvas canvas)
{
  cairo_destroy (canvas.cr);
  for (int i = 0; i < canvas.image->width * canvas.image->height; i++)
    canvas.image->pixels[i] = rw_colour_unpremultiply (canvas.image->pixels[i]);
  return canvas.image;
}

static void
paint_centred (cairo_t *cr, const RwImage *picture, guint32 tint, double size)
{
  cairo_surface_t *surface = rw_unciv_make_surface (picture, tint);
  double scale = size / MAX (picture->width, picture->height);

  cairo_save (cr);
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, surface, -picture->width / 2.0, -picture->height / 2.0);
  cairo_paint (cr);
  cairo_restore (cr);
  cairo_surface_destroy (surface);
}

static void
paint_discs (cairo_t *cr, Look look)
{
  rw_trace_disc (cr, 0, 0, 0.5);
  rw_fill_with (cr, look.ring);
  rw_trace_disc (cr, 0, 0, FILL_SHARE / 2);
  rw_fill_with (cr, look.fill);
}

/* With an @inner radius it is a star, and otherwise a polygon. */
static void
trace_points (cairo_t *cr, double x, double y, int count, double radius, double inner, double turn)
{
  cairo_new_sub_path (cr);
  for (int i = 0; i<2 * count; i += inner> 0 ? 1 : 2)
    {
      double distance = i % 2 == 0 ? radius : inner;

      cairo_line_to (cr, x + distance * cos (turn + i * G_PI / count),
                     y + distance * sin (turn + i * G_PI / count));
    }
  cairo_close_path (cr);
}

static void
paint_stars (cairo_t *cr, guint count, Look look)
{
  for (guint i = 0; i < count; i++)
    trace_points (cr, (i - (count - 1) / 2.0) * 0.18, 0.29, 5, 0.1, 0.045, -G_PI / 2);
  rw_fill_with (cr, look.tint);
}

RwImage *
rw_unciv_make_thumbnail (const RwImage *picture, int side, guint32 backdrop)
{
  Canvas canvas = canvas_begin (side);

  rw_set_source_colour (canvas.cr, backdrop);
  cairo_paint (canvas.cr);
  paint_centred (canvas.cr, picture, WHITE, 1);
  return canvas_end (canvas);
}

/* Icons */

/* (nullable): the picture @name in the folder of a slot. */
static const RwUncivPicture *
find_shared (RwMod *mod, RwEntity *entity, RwUncivSlot slot, const char *name)
{
  g_autofree char *folder = rw_unciv_dup_slot_folder (mod, entity, slot);

  return folder != NULL ? rw_unciv_art_find (mod, "%s/%s", folder, name) : NULL;
}

static const RwUncivPicture *
find_or_stand_in (RwMod *mod, RwEntity *entity, RwUncivSlot slot)
{
  const RwUncivPicture *picture = rw_unciv_find_in_slot (mod, entity, slot);
  RwUncivKind kind = rw_unciv_kind_of (entity);

  if (picture == NULL)
    picture = find_shared (mod, entity, slot, "Fallback");
  if (picture != NULL || slot != RW_UNCIV_SLOT_ICON)
    return picture;

  if (kind == RW_UNCIV_UNITS && rw_unciv_get_text (entity, "unitType") != NULL)
    return rw_unciv_art_find (mod, "UnitTypeIcons/%s", rw_unciv_get_text (entity, "unitType"));
  return kind == RW_UNCIV_SPECIALISTS ? rw_unciv_art_find (mod, "StatIcons/Specialist") : NULL;
}

static RwImage *
draw_icon (RwMod *mod, RwEntity *entity, RwUncivSlot slot, int side)
{
  const RwUncivPicture *found = find_or_stand_in (mod, entity, slot);
  g_autoptr (RwImage) picture = rw_unciv_art_load (mod, found);
  gboolean is_icon = slot == RW_UNCIV_SLOT_ICON;
  RwUncivKind kind = rw_unciv_kind_of (entity);

  /* Their colours tell these from each other even without a picture. */
  if (picture == NULL && !(is_icon && (kind == RW_UNCIV_NATIONS || kind == RW_UNCIV_SPECIALISTS)))
    return NULL;

  g_autoptr (RwImage) background =
      is_icon ? NULL : rw_unciv_art_load (mod, find_shared (mod, entity, slot, "Background"));
  g_autofree char *own_name = rw_unciv_dup_slot_name (mod, entity, slot);
  guint n_stars = picture != NULL && g_strcmp0 (found->name, own_name) != 0
                      ? rw_unciv_get_promotion_level (entity)
                      : 0;
  Look look = get_look (mod, entity);
  Canvas canvas = canvas_begin (side);
  double size = PICTURE_SHARE;

  if (background != NULL)
    {
      paint_centred (canvas.cr, background, WHITE, 1);
      size = (double) picture->width / background->width;
    }
  else
    paint_discs (canvas.cr, look);

  if (n_stars > 0)
    {
      paint_stars (canvas.cr, n_stars, look);
      cairo_translate (canvas.cr, 0, -0.09);
      size *= 0.8;
    }
  if (picture != NULL)
    paint_centred (canvas.cr, picture, is_icon ? look.tint : WHITE, size);
  else
    {
      rw_trace_disc (canvas.cr, 0, 0, size / 3);
      rw_fill_with (canvas.cr, look.tint);
    }
  return canvas_end (canvas);
}

/* Tiles */

/* (nullable): a base terrain that @entity may lie on. */
static RwEntity *
find_ground (const RwUncivRuleset *ruleset, RwEntity *entity)
{
  static const char *const fields[] = { "turnsInto", "occursOn", "terrainsCanBeFoundOn",
                                        "terrainsCanBeBuiltOn" };
  GPtrArray *terrains = ruleset->entities[RW_UNCIV_TERRAINS];
  g_autoptr (GPtrArray) candidates = g_ptr_array_new ();

  if (rw_unciv_kind_of (entity) == RW_UNCIV_TERRAINS)
    g_ptr_array_add (candidates, entity);
  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    {
      const RwValue *value = rw_value_get (rw_entity_get_record (entity), fields[i]);

      for (guint j = 0; value != NULL && j < MAX (value->n_children, 1); j++)
        g_ptr_array_add (candidates,
                         rw_unciv_ruleset_lookup (ruleset, RW_UNCIV_TERRAINS,
                                                  value->n_children > 0 ? value->children[j]->text
                                                                        : value->text));
    }

  for (guint i = 0; i < candidates->len + terrains->len; i++)
    {
      gboolean is_named = i < candidates->len;
      RwEntity *terrain = is_named ? candidates->pdata[i] : terrains->pdata[i - candidates->len];
      const char *type = terrain != NULL ? rw_unciv_get_text (terrain, "type") : NULL;

      if (g_strcmp0 (type, "Land") == 0 || (is_named && g_strcmp0 (type, "Water") == 0))
        return terrain;
    }

  return NULL;
}

/* A tile that shows @entity, as the Civilopedia makes one. */
static GArray *
stack_tile (RwMod *mod, RwEntity *entity, RwEntity *ground)
{
  const char *name = rw_entity_get_name (entity);
  const char *features[] = { name, NULL };
  RwUncivKind kind = rw_unciv_kind_of (entity);
  RwUncivTileContents tile = { .base = ground != NULL ? rw_entity_get_name (ground) : "",
                               .colour = get_colour (ground, "RGB", GREY) };
  GArray *layers = g_array_new (FALSE, FALSE, sizeof (RwUncivTileLayer));

  if (kind == RW_UNCIV_RESOURCES)
    tile.resource = name;
  else if (kind == RW_UNCIV_IMPROVEMENTS)
    tile.improvement = name;
  else if (g_strcmp0 (rw_unciv_get_text (entity, "type"), "NaturalWonder") == 0)
    tile.wonder = name;
  else if (entity != ground)
    tile.features = features;

  rw_unciv_tile_set_stack (rw_unciv_tile_set_get (mod), &tile, layers);
  return layers;
}

static RwImage *
draw_tile (RwMod *mod, RwEntity *entity, int side)
{
  RwEntity *ground = find_ground (rw_unciv_ruleset_get (mod), entity);
  g_autoptr (GArray) layers = stack_tile (mod, entity, ground);
  gboolean is_drawn =
      rw_unciv_tile_set_draws (rw_unciv_tile_set_get (mod), rw_entity_get_name (entity));
  guint32 colour = get_colour (ground, "RGB", GREY);

  if (!is_drawn && rw_unciv_kind_of (entity) != RW_UNCIV_TERRAINS)
    return NULL;

  Canvas canvas = canvas_begin (side);

  cairo_scale (canvas.cr, 1 / RW_UNCIV_TILE_WIDTH, 1 / RW_UNCIV_TILE_WIDTH);
  if (!is_drawn || layers->len == 0 || ground == NULL
      || !rw_unciv_tile_set_draws (rw_unciv_tile_set_get (mod), rw_entity_get_name (ground)))
    {
      trace_points (canvas.cr, 0, 0, 6, RW_UNCIV_TILE_WIDTH / 2 - 1, 0, 0);
      rw_fill_and_stroke (canvas.cr, is_drawn ? colour : get_colour (entity, "RGB", colour),
                          0x80808080, 2);
    }

  for (guint i = 0; is_drawn && i < layers->len; i++)
    {
      const RwUncivTileLayer *layer = &g_array_index (layers, RwUncivTileLayer, i);
      g_autoptr (RwImage) picture = rw_unciv_art_load (mod, layer->picture);
      cairo_surface_t *surface =
          picture != NULL ? rw_unciv_make_surface (picture, layer->tint) : NULL;

      if (surface != NULL)
        rw_unciv_paint_tile_picture (canvas.cr, surface, layer->scale);
      cairo_surface_destroy (surface);
    }

  return canvas_end (canvas);
}

/* All of them */

RwImage *
rw_unciv_dup_preview (RwMod *mod, RwEntity *entity, const RwPictureSlot *slot, int side)
{
  RwUncivSlot which = rw_unciv_slot_of (slot);

  if (which == RW_UNCIV_SLOT_ICON || which == RW_UNCIV_SLOT_PORTRAIT)
    return draw_icon (mod, entity, which, side);
  if (which == RW_UNCIV_SLOT_TILE)
    return draw_tile (mod, entity, side);

  g_autoptr (RwImage) picture = rw_unciv_art_load (mod, rw_unciv_find_in_slot (mod, entity, which));

  return picture != NULL ? rw_unciv_make_thumbnail (picture, side, 0) : NULL;
}

static guint
count_preloads (RwMod *mod)
{
  return GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (mod), PRELOADS_KEY));
}

/* The slots that may stand for an entity, best first. */
static const RwUncivSlot shown_slots[] = { RW_UNCIV_SLOT_PORTRAIT, RW_UNCIV_SLOT_ICON,
                                           RW_UNCIV_SLOT_TILE, RW_UNCIV_SLOT_SPRITE };

RwImage *
rw_unciv_dup_picture (RwMod *mod, RwEntity *entity)
{
  RwImage *image = NULL;

  if (count_preloads (mod) > 0)
    return NULL;
  if (rw_unciv_kind_of (entity) == RW_UNCIV_SPECIALISTS)
    return draw_icon (mod, entity, RW_UNCIV_SLOT_ICON, LIST_SIDE);

  for (gsize i = 0; image == NULL && i < G_N_ELEMENTS (shown_slots); i++)
    if (rw_unciv_has_slot (entity, shown_slots[i]))
      image = rw_unciv_dup_preview (mod, entity, &rw_unciv_slots[shown_slots[i]], LIST_SIDE);
  return image;
}

/* Decoding one sprite of each page decodes that page. */
static gboolean
decode_pages (RwMod *copy, gpointer data, RwProgress *progress, GError **error)
{
  GPtrArray *entities = rw_unciv_ruleset_get (copy)->all;
  g_autoptr (GHashTable) pages = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < entities->len; i++)
    for (RwUncivSlot slot = 0; slot < RW_UNCIV_N_SLOTS; slot++)
      {
        const RwUncivPicture *picture = find_or_stand_in (copy, entities->pdata[i], slot);
        g_autoptr (RwImage) image G_GNUC_UNUSED =
            picture != NULL && picture->file == NULL
                    && g_hash_table_add (pages, (gpointer) picture->sprite->page)
                ? rw_unciv_art_load (copy, picture)
                : NULL;
      }

  return TRUE;
}

static void
preloaded_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  RwMod *mod = g_task_get_source_object (task);

  g_object_set_data (G_OBJECT (mod), PRELOADS_KEY, GUINT_TO_POINTER (count_preloads (mod) - 1));
  g_task_return_boolean (task, rw_snapshot_run_finish (result, NULL));
}

void
rw_unciv_preload_pictures (RwMod *mod, GAsyncReadyCallback callback, gpointer user_data)
{
  g_object_set_data (G_OBJECT (mod), PRELOADS_KEY, GUINT_TO_POINTER (count_preloads (mod) + 1));
  rw_snapshot_run_async (mod, decode_pages, NULL, NULL, preloaded_cb,
                         g_task_new (mod, NULL, callback, user_data));
}
