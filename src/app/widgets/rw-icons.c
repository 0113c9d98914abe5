/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/rw-icons.h"

#include "app/widgets/rw-images.h"
#include "map/rw-draw.h"
#include "map/rw-text.h"
#include <math.h>
#include <string.h>

/* Enough for a heading, and for a row on a screen of twice the density. */
#define SIZE 64
#define SWATCH_RADIUS 14

/* What an entity keeps of its icon. */
typedef struct
{
  /* When the icon was last compared with the picture. */
  RwMod *mod;
  guint64 revision;
  /* (nullable) */
  RwImage *picture;
  /* Without a picture: the colour and the letter of the swatch. */
  guint32 colour;
  gunichar initial;
  cairo_surface_t *surface;
  GdkTexture *texture;
} Icon;

static GQuark
icon_quark (void)
{
  return g_quark_from_static_string ("rw-icon");
}

static void
forget_pixels (Icon *self)
{
  g_clear_pointer (&self->picture, rw_image_unref);
  g_clear_pointer (&self->surface, cairo_surface_destroy);
  g_clear_object (&self->texture);
}

static void
icon_free (gpointer self)
{
  forget_pixels (self);
  g_free (self);
}

static gboolean
are_alike (const RwImage *a, const RwImage *b)
{
  if (a == b || a == NULL || b == NULL || a->width != b->width || a->height != b->height)
    return a == b;
  for (int y = 0; y < a->height; y++)
    for (int x = 0; x < a->width; x++)
      if (rw_image_get_pixel (a, x, y) != rw_image_get_pixel (b, x, y))
        return FALSE;
  return TRUE;
}

/* Its colour on maps, its first field of a colour, or else 0. */
static guint32
find_colour (RwEntity *entity, RwMod *mod)
{
  const RwValue *record = rw_entity_get_record (entity);
  const RwGameDisplay *display = &rw_mod_get_game (mod)->display;
  int on_maps = display->get_colour != NULL ? display->get_colour (mod, entity) : -1;

  if (on_maps >= 0)
    return 0xff000000 | on_maps;

  for (guint i = 0; i < record->n_children; i++)
    if (record->children[i]->field->type == RW_FIELD_COLOUR && record->children[i]->n_children == 3)
      return 0xff000000 | rw_value_to_rgb (record->children[i]);
  return 0;
}

static gunichar
find_initial (RwEntity *entity)
{
  g_autofree char *title = rw_entity_dup_title (entity);
  const char *at = title;

  while (*at != '\0' && !g_unichar_isalnum (g_utf8_get_char (at)))
    at = g_utf8_next_char (at);
  return g_unichar_toupper (g_utf8_get_char (at));
}

static Icon *
get_icon (RwEntity *entity, RwMod *mod)
{
  Icon *self = g_object_get_qdata (G_OBJECT (entity), icon_quark ());

  if (self == NULL)
    {
      self = g_new0 (Icon, 1);
      g_object_set_qdata_full (G_OBJECT (entity), icon_quark (), self, icon_free);
    }
  if (self->mod == mod && self->revision == rw_mod_get_revision (mod))
    return self;

  g_autoptr (RwImage) picture = rw_entity_dup_picture (entity, mod);
  guint32 colour = picture == NULL ? find_colour (entity, mod) : 0;
  gunichar initial = picture == NULL && colour == 0 ? find_initial (entity) : 0;

  self->mod = mod;
  self->revision = rw_mod_get_revision (mod);
  if (colour != self->colour || initial != self->initial || !are_alike (picture, self->picture))
    {
      forget_pixels (self);
      self->picture = g_steal_pointer (&picture);
      self->colour = colour;
      self->initial = initial;
    }
  return self;
}

static void
draw_picture (cairo_t *cr, const RwImage *picture)
{
  cairo_surface_t *source = rw_image_to_surface (picture);
  double zoom = (double) SIZE / MAX (picture->width, picture->height);

  cairo_translate (cr, SIZE / 2.0, SIZE / 2.0);
  cairo_scale (cr, zoom, zoom);
  cairo_set_source_surface (cr, source, -picture->width / 2.0, -picture->height / 2.0);
  cairo_paint (cr);
  cairo_surface_destroy (source);
}

/* The greys read on a light and on a dark background. */
static void
draw_swatch (cairo_t *cr, guint32 colour, gunichar initial)
{
  char letter[8] = { 0 };
  RwText text = { .text = letter, .size = SIZE * 0.56, .bold = TRUE, .max_width = SIZE };

  for (int corner = 0; corner < 4; corner++)
    cairo_arc (cr, corner == 0 || corner == 3 ? SIZE - 3 - SWATCH_RADIUS : 3 + SWATCH_RADIUS,
               corner < 2 ? SIZE - 3 - SWATCH_RADIUS : 3 + SWATCH_RADIUS, SWATCH_RADIUS,
               corner * G_PI_2, (corner + 1) * G_PI_2);
  cairo_close_path (cr);
  rw_fill_and_stroke (cr, colour != 0 ? colour : 0x30808088, 0x40808088, colour != 0 ? 2 : 0);

  g_unichar_to_utf8 (initial, letter);
  rw_text_draw (&text, cr, (SIZE - rw_text_measure (&text)) / 2, SIZE * 0.7, 0xff85858f);
}

static cairo_surface_t *
get_surface (Icon *self)
{
  if (self->surface != NULL)
    return self->surface;

  self->surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIZE, SIZE);

  cairo_t *cr = cairo_create (self->surface);
  if (self->picture != NULL)
    draw_picture (cr, self->picture);
  else
    draw_swatch (cr, self->colour, self->initial);
  cairo_destroy (cr);
  cairo_surface_flush (self->surface);
  return self->surface;
}

static GdkPaintable *
get_paintable (Icon *self)
{
  if (self->texture == NULL)
    {
      gsize stride = cairo_image_surface_get_stride (get_surface (self));
      g_autoptr (GBytes) pixels = g_bytes_new_with_free_func (
          cairo_image_surface_get_data (self->surface), stride * SIZE,
          (GDestroyNotify) cairo_surface_destroy, cairo_surface_reference (self->surface));

      self->texture = gdk_memory_texture_new (SIZE, SIZE, GDK_MEMORY_DEFAULT, pixels, stride);
    }
  return GDK_PAINTABLE (self->texture);
}

/* (nullable) */
static Icon *
get_pictured (RwEntity *entity, RwMod *mod)
{
  Icon *self = entity != NULL && rw_entity_get_mod (entity) != NULL ? get_icon (entity, mod) : NULL;

  return self != NULL && (self->picture != NULL || self->colour != 0) ? self : NULL;
}

GdkPaintable *
rw_entity_get_icon (RwEntity *entity, RwMod *mod)
{
  Icon *self = get_pictured (entity, mod);

  return self != NULL ? get_paintable (self) : NULL;
}

GdkPaintable *
rw_entity_get_icon_or_swatch (RwEntity *entity, RwMod *mod)
{
  return get_paintable (get_icon (entity, mod));
}

cairo_surface_t *
rw_entity_get_icon_surface (RwEntity *entity, RwMod *mod)
{
  Icon *self = get_pictured (entity, mod);

  return self != NULL ? get_surface (self) : NULL;
}
