/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/ctp2/art/rw-ctp2-picture.h"
#include "sets.h"
#include "util/rw-error.h"
#include "util/rw-random.h"

static void
test_overlay_is_canonical (void)
{
  const guint16 expected[] = { 1, 1, 0, 0x0a03, 0x0d01, 0x0c02, 0x1234, 0x0042, 0xfa04 };
  g_autoptr (RwCtp2Sprite) sprite = rw_ctp2_sprite_new (10, 2);
  g_autoptr (GBytes) overlay = NULL;

  sprite->kinds[13] = RW_CTP2_RUN_SHADOW;
  sprite->kinds[14] = sprite->kinds[15] = RW_CTP2_RUN_COPY;
  sprite->colours[14] = 0x1234;
  sprite->colours[15] = 0x0042;
  g_assert_true (rw_ctp2_overlay_encode (sprite, &overlay, NULL));
  g_assert_cmpmem (g_bytes_get_data (overlay, NULL), g_bytes_get_size (overlay), expected,
                   sizeof expected);
}

/* Any colour, but often one of the usual keys or one next to a code. */
static guint16
random_colour (RwRandom *random)
{
  const guint16 awkward[] = { 0, 0x0020, 0x8410, 0x8430, 0xf81f, 0x07df, 3 };

  return rw_random_below (random, 4) > 0
             ? rw_random_next (random)
             : awkward[rw_random_below (random, G_N_ELEMENTS (awkward))];
}

static RwCtp2Sprite *
random_sprite (RwRandom *random, int width, int height)
{
  RwCtp2Sprite *sprite = rw_ctp2_sprite_new (width, height);
  guint8 kind = RW_CTP2_RUN_CLEAR;

  for (int i = 0; i < width * height; i++)
    {
      if (rw_random_below (random, 60) == 0)
        kind = RW_CTP2_RUN_CLEAR + rw_random_below (random, 4);
      sprite->kinds[i] = kind;
      sprite->colours[i] = random_colour (random);
    }
  return sprite;
}

/* A set with six bits of green, key colours in its art, tint runs and repeated IDs. */
static RwCtp2Set *
random_set (guint64 seed)
{
  RwRandom random = { seed };
  RwCtp2Set *set = rw_ctp2_set_new ();
  const RwCtp2Step steps[] = { { 6, 0, 680 }, { 25, 2, 2999 } };

  *rw_ctp2_set_add (set, RW_CTP2_RULES) = (RwCtp2Record){
    .cells = { 1, 2, 3, 4, 5, -6, -7, -8, -9 }, .main = -1, .alternates = { 1, -1, 3, -1, 5 }
  };
  *rw_ctp2_set_add (set, RW_CTP2_VARIATIONS) =
      (RwCtp2Record){ .n_steps = 2, .steps = g_memdup2 (steps, sizeof steps) };

  for (int i = 0; i < 3; i++)
    {
      g_autoptr (RwCtp2Sprite) frame =
          random_sprite (&random, RW_CTP2_FRAME_WIDTH, RW_CTP2_FRAME_HEIGHT);
      g_autoptr (RwCtp2Sprite) other =
          random_sprite (&random, 1 + (int) rw_random_below (&random, 255), 1 + 40 * i);
      RwCtp2Record *tile = rw_ctp2_set_add (set, RW_CTP2_TILES);
      RwCtp2Record *river = rw_ctp2_set_add (set, RW_CTP2_RIVERS);

      *rw_ctp2_set_add (set, RW_CTP2_BORDERS) = (RwCtp2Record){
        .terrain = 31, .neighbour = i / 2, .pixels = rw_ctp2_sprite_dup_strips (frame, 0)
      };
      *tile = (RwCtp2Record){ .id = 1 + i / 2,
                              .terrain = i,
                              .cuts = rw_random_below (&random, 16),
                              .pixels = rw_ctp2_sprite_take_diamond (frame) };
      rw_ctp2_cut (tile->pixels, tile->cuts);
      rw_ctp2_overlay_encode (frame, &tile->overlay, NULL);
      *river = (RwCtp2Record){ .id = i - 1, .cells = { 1, 0, 2, 0, 1, 0, 0, -1, 0 } };
      rw_ctp2_overlay_encode (other, &river->overlay, NULL);
      rw_ctp2_set_add (set, RW_CTP2_IMPROVEMENTS)->id = 1023;
    }
  return set;
}

static RwMod *
assert_round_trip (const RwCtp2Set *set, RwCtp2Format format, const char *name)
{
  g_autoptr (GBytes) packed = rw_ctp2_til_write (set, format);
  RwMod *mod = open_packed (name, packed);
  g_autoptr (GBytes) again = export_set (mod, format == RW_CTP2_565 ? "565" : "555");

  g_assert_true (g_bytes_equal (packed, again));
  return mod;
}

static void
test_older_sets_come_back_whole (void)
{
  for (guint seed = 0; seed < 8; seed++)
    {
      g_autoptr (RwCtp2Set) set = random_set (seed);
      g_autoptr (RwMod) mod = assert_round_trip (set, seed % 2,
                                                 seed < 4   ? "old.til"
                                                 : seed % 2 ? "a555.til"
                                                            : "a565.til");
      g_autofree char *stored = list_findings (mod, "stored-original");

      g_assert_cmpstr (stored, ==, "");
    }
}

static void
test_irregular_records_come_back_whole (void)
{
  const guint16 uneven[] = { 0, 1, 0, 2, 0x0d01, 0xed01, 0xed07 };
  g_autoptr (RwCtp2Set) set = random_set (1);
  RwCtp2Record *tile = rw_ctp2_set_get (set, RW_CTP2_TILES, 2);

  tile->cuts = 0x8f;
  tile->pixels[rw_ctp2_get_diamond ()->masks[0][0]] = 0x1234;
  rw_ctp2_set_get (set, RW_CTP2_IMPROVEMENTS, 0)->overlay = g_bytes_new (uneven, sizeof uneven);
  rw_ctp2_set_get (set, RW_CTP2_IMPROVEMENTS, 1)->overlay = g_bytes_new ("\xff\xff\xff\xff", 4);
  set->trailer = g_bytes_new ("end", 3);

  g_autoptr (RwMod) mod = assert_round_trip (set, RW_CTP2_565, "odd565.til");
  g_autofree char *stored = list_findings (mod, "stored-original");
  g_autofree char *markers = list_findings (mod, "blank-marker");
  g_assert_cmpstr (stored, ==, "2 #1");
  g_assert_cmpstr (markers, ==, "#2");

  rw_test_set (mod, "tile", "2", "cut-outs", "0");
  rw_mod_check (mod, NULL);
  g_autofree char *later = list_findings (mod, "stored-original");
  g_assert_cmpstr (later, ==, "#1");
}

static void
test_555_makes_no_new_codes (void)
{
  g_autoptr (RwCtp2Set) set = random_set (2);

  rw_ctp2_set_get (set, RW_CTP2_TILES, 0)->pixels[0] = 0x0022;

  g_autoptr (GBytes) packed = rw_ctp2_til_write (set, RW_CTP2_555);
  g_autoptr (RwCtp2Set) again = rw_ctp2_til_read (packed, RW_CTP2_555, NULL);
  g_assert_cmphex (rw_ctp2_set_get (again, RW_CTP2_TILES, 0)->pixels[0], ==, 0x0042);
}

static void
test_damage_names_its_byte (void)
{
  g_autoptr (RwCtp2Set) set = random_set (3);
  g_autoptr (GBytes) packed = rw_ctp2_til_write (set, RW_CTP2_565);
  gsize size = g_bytes_get_size (packed);
  const gsize first_tile = 2 + 30 + 8 + 3 * 2820 + 4;
  const gsize words[] = { 36, 40, first_tile, first_tile + 4, first_tile + 4616 + 4 };

  for (gsize length = 0; length < size; length += 1 + length / 40)
    {
      g_autoptr (GBytes) part = g_bytes_new_from_bytes (packed, 0, length);
      g_autoptr (GError) error = NULL;

      g_assert_null (rw_ctp2_til_read (part, RW_CTP2_565, &error));
      g_assert_true (g_str_has_prefix (error->message, "Byte "));
    }

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    {
      guint8 *data = g_memdup2 (g_bytes_get_data (packed, NULL), size);
      g_autoptr (GBytes) damaged = g_bytes_new_take (data, size);
      g_autofree char *place = g_strdup_printf ("Byte %zu: ", words[i]);
      g_autoptr (GError) error = NULL;

      data[words[i]] = 0;
      data[words[i] + 1] = 0xf0;
      g_assert_null (rw_ctp2_til_read (damaged, RW_CTP2_565, &error));
      g_assert_error (error, RW_ERROR, RW_ERROR_INVALID);
      g_assert_true (g_str_has_prefix (error->message, place));
    }
}

static void
test_changed_bytes_survive_or_are_refused (void)
{
  RwRandom random = { 4 };
  g_autoptr (RwCtp2Set) set = random_set (4);
  g_autoptr (GBytes) packed = rw_ctp2_til_write (set, RW_CTP2_565);
  gsize size = g_bytes_get_size (packed);

  for (guint i = 0; i < 300; i++)
    {
      guint8 *data = g_memdup2 (g_bytes_get_data (packed, NULL), size);
      g_autoptr (GBytes) changed = g_bytes_new_take (data, size);

      for (guint k = 0; k < 8; k++)
        data[rw_random_below (&random, size)] = rw_random_next (&random);

      g_autoptr (RwCtp2Set) read = rw_ctp2_til_read (changed, RW_CTP2_565, NULL);
      g_autoptr (GBytes) again = read != NULL ? rw_ctp2_til_write (read, RW_CTP2_565) : NULL;
      g_assert_true (again == NULL || g_bytes_equal (again, changed));
    }
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/pack/overlay-is-canonical", test_overlay_is_canonical);
  g_test_add_func ("/pack/older-sets-come-back-whole", test_older_sets_come_back_whole);
  g_test_add_func ("/pack/irregular-records-come-back-whole",
                   test_irregular_records_come_back_whole);
  g_test_add_func ("/pack/555-makes-no-new-codes", test_555_makes_no_new_codes);
  g_test_add_func ("/pack/damage-names-its-byte", test_damage_names_its_byte);
  g_test_add_func ("/pack/changed-bytes-survive-or-are-refused",
                   test_changed_bytes_survive_or_are_refused);
  return g_test_run ();
}
