/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "plain-lander.h"
#include <stdio.h>
#include <stdlib.h>

static int R;
static int C;
static int *altitudes;
static int *terrains;

#define A(i, j) altitudes[(i) *C + (j)]
#define T(i, j) terrains[(i) *C + (j)]

static const struct
{
  const char *name;
  const char *colour;
} kinds[] = {
  { NULL },
  { "deep_sea", "0 0 127" },
  { "sea", "0 0 192" },
  { "shallow_sea", "0 0 255" },
  { "swamp", "12 161 64" },
  { "deep_swamp", "155 175 164" },
  { "grass", "0 255 0" },
  { "desert", "222 218 135" },
  { "brush", "1 144 1" },
  { "evergreens", "0 128 0" },
  { "jungle_1", "0 176 0" },
  { "tree", "4 133 01" },
  { "evergreen", "20 209 0" },
  { "woods", "4 115 01" },
  { "woods_2", "1 182 02" },
  { "woods_3", "4 153 02" },
  { "hills", "166 160 70" },
  { "hills_rocky", "166 155 70" },
  { "steppe", "150 97 34" },
  { "mountain", "183 190 190" },
  { "mountain2", "191 196 185" },
  { "mountain4", "215 215 215" },
  { "beach", "232 228 165" },
  { "mountain5", "255 255 255" },
};

static int
draw (int bound)
{
  return (int) random () % bound;
}

static void
lay_sea_bed (void)
{
  for (int i = 20; i <= R - 21; i++)
    for (int j = 20; j <= C - 21; j++)
      A (i, j) = -100;

  for (int d = 0; d < 20; d++)
    for (int i = 0; i < R; i++)
      {
        A (i, d) = 100 * (d - 20);
        if (d > 0)
          A (i, C - d) = 100 * (d - 20);
      }

  for (int d = 0; d < 20; d++)
    for (int j = 10; j <= C - 11; j++)
      {
        A (d, j) = 100 * (d - 20);
        if (d > 0)
          A (R - d, j) = 100 * (d - 20);
      }
}

static void
pick (int *i, int *j)
{
  *i = draw (R);
  *j = draw (C);
  if (draw (2) == 1)
    {
      *i = (*i + draw (R)) / 2;
      *j = (*j + draw (C)) / 2;
    }
}

static void
walk (int i, int j, int steps, int amount, gboolean land)
{
  for (int k = 1; k < steps; k++)
    {
      switch (draw (4))
        {
        case 0:
          if (i + 1 < R)
            i++;
          else if (land)
            i -= draw (R / 2);
          break;
        case 1:
          if (j + 1 < C)
            j++;
          else if (land)
            j -= draw (C / 2);
          break;
        case 2:
          if (i > 0)
            i--;
          else if (land)
            i += draw (R / 2);
          break;
        default:
          if (j > 0)
            j--;
          else if (land)
            j += draw (C / 2);
        }

      A (i, j) += amount;
      if (draw (k) < 100)
        amount += land ? -1 : 1;
    }
}

static void
make_land_and_water (const RwCrossfireShape *shape)
{
  int i;
  int j;

  for (int p = 0; p < shape->land_passes; p++)
    {
      pick (&i, &j);
      int lift = 800 + draw (500);
      if (p > 15 * shape->land_passes / 20)
        for (int tries = 0; tries < 51 && A (i, j) == -100; tries++)
          pick (&i, &j);
      walk (i, j, shape->land_steps, lift, TRUE);
    }

  for (int p = 0; p < shape->water_passes; p++)
    {
      int drop = draw (1500) - 2000;
      do
        {
          i = draw (R);
          j = draw (C);
        }
      while (A (i, j) < -7000 || A (i, j) > -100);
      walk (i, j, shape->water_steps, drop, FALSE);
    }
}

static inline int
sum_around (int i, int j)
{
  return A (i - 1, j - 1) + A (i - 1, j) + A (i - 1, j + 1) + A (i, j - 1) + A (i, j + 1)
         + A (i + 1, j - 1) + A (i + 1, j) + A (i + 1, j + 1);
}

static inline void
smooth_cell (int i, int j, gboolean land)
{
  int v = A (i, j);

  if (land)
    {
      int m = (10 * v + sum_around (i, j)) / 18;
      if (v < 10 || v > m)
        A (i, j) = m;
    }
  else if (v < -10)
    A (i, j) = (v + sum_around (i, j)) / 9;
}

static void
smooth (int rounds, gboolean land)
{
  for (int round = 0; round < rounds; round++)
    {
      for (int i = 2; i <= R - 3; i++)
        for (int j = 2; j <= C - 3; j++)
          smooth_cell (i, j, land);
      for (int i = R - 2; i >= 3; i--)
        for (int j = C - 2; j >= 3; j--)
          smooth_cell (i, j, land);
    }
}

static int
open_terrain (int altitude, int a, int b, gboolean final)
{
  if (altitude < 10)
    return 4 + a % 2;
  if (altitude < 75)
    return 22;
  if (altitude < 1000)
    return 6 + a % 3;
  if (altitude < 3000)
    return 9 + (final ? b : a) % 9;
  if (altitude < 5000)
    return 16 + b % 3;
  return altitude < 9000 ? 19 : altitude < 12000 ? 20 : 21;
}

static void
make_patch (void)
{
  int i;
  int j;

  do
    {
      j = draw (C);
      i = draw (R);
    }
  while (T (i, j) == 0);

  int left = MIN (j + 40, C) - 40;
  int top = MIN (i + 40, R) - 40;
  int a = (int) random ();
  int b = (int) random ();
  for (int x = 0; x < 40; x++)
    for (int y = 0; y < 40; y++)
      if (T (top + y, left + x) == 0
          && ((x >= 10 && x <= 30 && y >= 10 && y <= 30) || draw (2) == 0))
        T (top + y, left + x) = open_terrain (A (top + y, left + x), a, b, FALSE);
}

static void
make_terrain (void)
{
  for (int i = 0; i < R * C; i++)
    terrains[i] = altitudes[i] < -5000    ? 1
                  : altitudes[i] < -99    ? 2
                  : altitudes[i] < 1      ? 3
                  : altitudes[i] >= 25000 ? 23
                                          : 0;

  for (int patch = 0; patch < R * C / 100; patch++)
    make_patch ();

  int a = (int) random ();
  int b = (int) random ();
  for (int i = 0; i < R * C; i++)
    if (terrains[i] == 0)
      terrains[i] = open_terrain (altitudes[i], a, b, TRUE);
}

static FILE *
create (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  FILE *file = fopen (path, "w");

  g_assert_nonnull (file);
  return file;
}

static const char *
altitude_colour (int altitude)
{
  static const int tops[] = {
    -5000, -99, 1, 1000, 2000, 3000, 4000, 5000, 6000, 8000, 10000, 12000
  };
  static const char *const texts[] = { "0 0 127",    "0 0 192",    "0 0 255",      "0 240 0",
                                       "0 220 0",    "0 200 0",    "0 180 0",      "0 160 0",
                                       "255 130 71", "238 121 66", "205 104  57 ", "139  71  38 " };

  for (gsize i = 0; i < G_N_ELEMENTS (tops); i++)
    if (altitude < tops[i])
      return texts[i];
  return "255 255 255";
}

static void
write_picture (const char *folder, gboolean maps)
{
  FILE *file = create (folder, maps ? "cmap" : "lmap");

  fprintf (file, "P3 %d %d 255\n", C, R);
  for (int i = 0; i < R; i++)
    {
      for (int j = 0; j < C; j++)
        fprintf (file, "%s ", maps ? kinds[T (i, j)].colour : altitude_colour (A (i, j)));
      fprintf (file, "\n");
    }
  fclose (file);
}

static void
write_pmap (const char *folder)
{
  FILE *file = create (folder, "pmap");

  for (int i = 0; i < R * C; i++)
    fprintf (file, "%d ", altitudes[i]);
  fclose (file);
}

static void
write_map (const char *folder, int across, int down)
{
  g_autofree char *name = g_strdup_printf ("world_%03d_%03d", 100 + across, 100 + down);
  FILE *file = create (folder, name);

  fprintf (file, "arch map\nname %s\nwidth 50\nheight 50\noutdoor 1\n", name);
  if (down > 0)
    fprintf (file, "tile_path_1 world_%03d_%03d\n", 100 + across, 99 + down);
  if (across + 1 < C / 50)
    fprintf (file, "tile_path_2 world_%03d_%03d\n", 101 + across, 100 + down);
  if (down + 1 < R / 50)
    fprintf (file, "tile_path_3 world_%03d_%03d\n", 100 + across, 101 + down);
  if (across > 0)
    fprintf (file, "tile_path_4 world_%03d_%03d\n", 99 + across, 100 + down);
  fprintf (file, "end\n");

  for (int x = 0; x < 50; x++)
    for (int y = 0; y < 50; y++)
      {
        int i = down * 50 + y;
        int j = across * 50 + x;

        fprintf (file, "arch %s\nx %d\ny %d\nelevation %d\nend\n", kinds[T (i, j)].name, x, y,
                 CLAMP (A (i, j), -32000, 32000));
      }
  fclose (file);
}

void
plain_lander (const RwCrossfireShape *shape, int seed, gboolean maps, const char *folder)
{
  R = shape->rows;
  C = shape->columns;
  altitudes = g_new0 (int, (gsize) R *C);
  terrains = g_new0 (int, (gsize) R *C);
  srandom (seed);

  lay_sea_bed ();
  make_land_and_water (shape);
  smooth (3, TRUE);
  smooth (40, FALSE);

  if (maps)
    {
      make_terrain ();
      for (int across = 0; across < C / 50; across++)
        for (int down = 0; down < R / 50; down++)
          write_map (folder, across, down);
    }
  else
    write_pmap (folder);
  write_picture (folder, maps);

  g_clear_pointer (&altitudes, g_free);
  g_clear_pointer (&terrains, g_free);
}

gboolean
plain_lander_is_faithful (void)
{
  srandom (1);
  return random () == 1804289383;
}
