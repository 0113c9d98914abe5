/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/art/rw-unciv-atlas.h"

#include "util/rw-limits.h"
#include <string.h>

void
rw_unciv_sprite_free (RwUncivSprite *self)
{
  g_free (self->name);
  g_ref_string_release (self->page);
  g_free (self);
}

/* Reads the next of several numbers with commas between them. */
static int
take_number (const char **text)
{
  char *end;
  gint64 number = g_ascii_strtoll (*text, &end, 10);

  *text = end + strspn (end, ", \t");
  return (int) CLAMP (number, -1, RW_MAX_SIDE + 1);
}

static void
read_property (RwUncivSprite *sprite, const char *line)
{
  const char *value = strchr (line, ':') + 1;
  gboolean has_both = g_str_has_prefix (line, "bounds:");

  if (g_str_has_prefix (line, "rotate:"))
    sprite->rotated = strstr (value, "true") != NULL || take_number (&value) == 90;
  if (has_both || g_str_has_prefix (line, "xy:"))
    {
      sprite->x = take_number (&value);
      sprite->y = take_number (&value);
    }
  if (has_both || g_str_has_prefix (line, "size:"))
    {
      sprite->width = take_number (&value);
      sprite->height = take_number (&value);
    }
}

/* An atlas has pages, each after an empty line: a picture's name, and then the names of sprites.
 * Lines with a colon describe either. */
GPtrArray *
rw_unciv_atlas_parse (GBytes *bytes)
{
  GPtrArray *sprites = g_ptr_array_new_with_free_func ((GDestroyNotify) rw_unciv_sprite_free);
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  g_autofree char *text = g_utf8_make_valid (size > 0 ? data : "", (gssize) size);
  g_autoptr (GRefString) page = NULL;
  RwUncivSprite *sprite = NULL;

  for (char *rest = text; rest != NULL;)
    {
      const char *line = g_strstrip (strsep (&rest, "\n"));

      if (line[0] == '\0' || page == NULL)
        {
          g_clear_pointer (&page, g_ref_string_release);
          page = line[0] != '\0' ? g_ref_string_new (line) : NULL;
          sprite = NULL;
        }
      else if (strchr (line, ':') == NULL)
        {
          sprite = g_new (RwUncivSprite, 1);
          *sprite = (RwUncivSprite){ g_strdup (line), g_ref_string_acquire (page) };
          g_ptr_array_add (sprites, sprite);
        }
      else if (sprite != NULL)
        {
          read_property (sprite, line);
        }
    }

  return sprites;
}

RwImage *
rw_unciv_sprite_cut (const RwUncivSprite *self, const RwImage *page)
{
  gboolean fits = self->x >= 0 && self->y >= 0
                  && self->x + (self->rotated ? self->height : self->width) <= page->width
                  && self->y + (self->rotated ? self->width : self->height) <= page->height;
  RwImage *image = fits ? rw_image_new (self->width, self->height, NULL) : NULL;

  for (int y = 0; image != NULL && y < self->height; y++)
    for (int x = 0; x < self->width; x++)
      image->pixels[y * self->width + x] =
          self->rotated ? rw_image_get_pixel (page, self->x + y, self->y + self->width - 1 - x)
                        : rw_image_get_pixel (page, self->x + x, self->y + y);

  return image;
}
