/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/art/rw-unciv-atlas.h"

#include "games/unciv/rules/rw-unciv-dialect.h"
#include "io/rw-path.h"
#include "util/rw-limits.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>
#include <string.h>

#define MAX_VALUES 4

const char *const rw_unciv_page_formats[] = { "Alpha",    "Intensity", "LuminanceAlpha", "RGB565",
                                              "RGBA4444", "RGB888",    "RGBA8888",       NULL };
const char *const rw_unciv_page_filters[] = { "Nearest",
                                              "Linear",
                                              "MipMap",
                                              "MipMapNearestNearest",
                                              "MipMapLinearNearest",
                                              "MipMapNearestLinear",
                                              "MipMapLinearLinear",
                                              NULL };

/* A line with a colon. */
typedef struct
{
  RwUncivAtlas *atlas;
  const char *key;
  const char *values[MAX_VALUES];
} Field;

/* Takes @message. Only the first fault is kept. */
static void
add_fault (const Field *field, char *message)
{
  if (field->atlas->fault != NULL)
    {
      g_free (message);
      return;
    }
  field->atlas->fault = message;
}

static int
get_number (const Field *field, guint index)
{
  gint64 number = 0;

  if (!rw_words_to_integer (field->values[index], &number) || number != (int) number)
    add_fault (field, g_strdup_printf (_ ("“%s” needs whole numbers, and “%s” is none"), field->key,
                                       field->values[index]));
  return (int) CLAMP (number, -1, G_MAXINT / 2);
}

static void
get_numbers (const Field *field, int *numbers, guint count)
{
  for (guint i = 0; i < count; i++)
    numbers[i] = get_number (field, i);
}

static void
check_word (const Field *field, guint index, const char *const *words)
{
  if (!g_strv_contains (words, field->values[index]))
    add_fault (field,
               g_strdup_printf (_ ("“%s” cannot be “%s”"), field->key, field->values[index]));
}

static void
read_page_field (const Field *field)
{
  int size[2];

  if (g_str_equal (field->key, "size"))
    get_numbers (field, size, 2);
  else if (g_str_equal (field->key, "format"))
    check_word (field, 0, rw_unciv_page_formats);
  else if (g_str_equal (field->key, RW_UNCIV_DIGEST_FIELD))
    field->atlas->digest = field->values[0];
  else if (g_str_equal (field->key, "filter"))
    for (guint i = 0; i < 2; i++)
      check_word (field, i, rw_unciv_page_filters);
}

static void
read_sprite_field (const Field *field, RwUncivSprite *sprite)
{
  gboolean has_both = g_str_equal (field->key, "bounds");
  int unused[MAX_VALUES];

  if (has_both || g_str_equal (field->key, "xy"))
    {
      sprite->x = get_number (field, 0);
      sprite->y = get_number (field, 1);
    }
  if (has_both || g_str_equal (field->key, "size"))
    {
      sprite->width = get_number (field, has_both ? 2 : 0);
      sprite->height = get_number (field, has_both ? 3 : 1);
    }
  else if (g_str_equal (field->key, "rotate"))
    sprite->rotated = g_str_equal (field->values[0], "true")
                      || (!g_str_equal (field->values[0], "false") && get_number (field, 0) == 90);
  else if (g_str_equal (field->key, "index"))
    sprite->index = get_number (field, 0);
  else if (g_str_equal (field->key, "orig") || g_str_equal (field->key, "offset"))
    get_numbers (field, unused, 2);
  else if (g_str_equal (field->key, "offsets"))
    get_numbers (field, unused, 4);
  else if (g_str_equal (field->key, "split"))
    {
      sprite->has_split = TRUE;
      get_numbers (field, sprite->split, 4);
    }
  else if (g_str_equal (field->key, "pad"))
    {
      sprite->has_pad = TRUE;
      get_numbers (field, sprite->pad, 4);
    }
}

static Field
split_field (RwUncivAtlas *self, char *line)
{
  Field field = { .atlas = self, .key = g_strchomp (strsep (&line, ":")) };

  for (guint i = 0; i < MAX_VALUES; i++)
    field.values[i] = line != NULL ? g_strstrip (strsep (&line, ",")) : "";
  return field;
}

/* An atlas has pages, each after an empty line: a picture's name, and then the names of sprites.
 * Lines with a colon describe either. */
RwUncivAtlas *
rw_unciv_atlas_parse (GBytes *bytes)
{
  RwUncivAtlas *self = g_new0 (RwUncivAtlas, 1);
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  char *page = NULL;
  RwUncivSprite *sprite = NULL;

  self->sprites = g_array_new (FALSE, FALSE, sizeof (RwUncivSprite));
  self->pages = g_ptr_array_new ();
  self->text = g_utf8_make_valid (size > 0 ? data : "", (gssize) size);

  for (char *rest = self->text; rest != NULL;)
    {
      char *line = g_strchomp (strsep (&rest, "\n"));

      line += strspn (line, " \t");

      self->fault_line += self->fault == NULL;

      gboolean is_field = strchr (line, ':') != NULL;

      if (is_field && page == NULL && self->pages->len == 0)
        continue;
      if (line[0] == '\0' || page == NULL)
        {
          page = line[0] != '\0' ? line : NULL;
          sprite = NULL;
          if (page != NULL)
            g_ptr_array_add (self->pages, page);
        }
      else if (is_field)
        {
          Field field = split_field (self, line);

          if (sprite != NULL)
            read_sprite_field (&field, sprite);
          else
            read_page_field (&field);
        }
      else
        {
          RwUncivSprite next = { .name = line, .page = page, .index = -1 };

          g_array_append_val (self->sprites, next);
          sprite = &g_array_index (self->sprites, RwUncivSprite, self->sprites->len - 1);
        }
    }

  return self;
}

void
rw_unciv_atlas_free (RwUncivAtlas *self)
{
  g_array_unref (self->sprites);
  g_ptr_array_unref (self->pages);
  g_free (self->fault);
  g_free (self->text);
  g_free (self);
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

GStrv
rw_unciv_parse_atlas_list (GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  g_auto (RwParser) parser = { NULL };

  if (!rw_check_value_count (bytes, RW_UNCIV_SEPARATORS, NULL))
    return NULL;

  g_autofree char *text = g_utf8_make_valid (size > 0 ? data : "", (gssize) size);
  const char *start = g_str_has_prefix (text, "\xef\xbb\xbf") ? text + 3 : text;

  rw_parser_init (&parser, &rw_unciv_dialect, start, strlen (start));

  const RwNode *root = rw_parser_read (&parser);

  if (root != NULL && (root->type != RW_NODE_LIST || !root->opened || !root->closed))
    return NULL;
  for (const RwNode *node = root != NULL ? root->first : NULL; node != NULL; node = node->next)
    g_strv_builder_add (names, node->text);
  return g_strv_builder_end (names);
}

char *
rw_unciv_dup_atlas_name (const char *path)
{
  if (g_str_has_prefix (path, "Images/"))
    return g_strdup ("game");
  if (!g_str_has_prefix (path, "Images."))
    return NULL;

  const char *name = path + strlen ("Images.");
  gsize length = strcspn (name, "./");

  return length > 0 && name[length] == '/' ? g_strndup (name, length) : NULL;
}

char *
rw_unciv_dup_images_folder (const char *atlas)
{
  return g_str_equal (atlas, "game") ? g_strdup ("Images/")
                                     : g_strconcat ("Images.", atlas, "/", NULL);
}

gboolean
rw_unciv_is_picture_file (const char *path)
{
  return rw_path_has_extension (path, "png") || rw_path_has_extension (path, "jpg")
         || rw_path_has_extension (path, "jpeg");
}

gboolean
rw_unciv_is_nine_patch (const char *path)
{
  g_autofree char *stem = rw_path_dup_without_extension (path);

  return g_str_has_suffix (stem, ".9");
}

char *
rw_unciv_dup_sprite_name (const char *path, int *index)
{
  char *name = rw_path_dup_without_extension (strchr (path, '/') + 1);

  if (g_str_has_suffix (name, ".9"))
    name[strlen (name) - 2] = '\0';
  if (index == NULL)
    return name;

  char *tail = strrchr (name, '_');
  guint64 number = 0;

  *index = -1;
  if (tail != NULL && tail != name
      && g_ascii_string_to_unsigned (tail + 1, 10, 0, G_MAXINT / 2, &number, NULL))
    {
      *tail = '\0';
      *index = (int) number;
    }
  return name;
}
