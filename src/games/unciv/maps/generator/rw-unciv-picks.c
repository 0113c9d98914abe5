/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/maps/generator/rw-unciv-picks.h"

#include <math.h>

/* The candidates on one base terrain. Those before @next are used up. */
typedef struct
{
  guint next;
  guint end;
  int n_picked;
} Group;

GArray *
rw_unciv_shuffle (RwRandom *random, GArray *list)
{
  for (guint i = list->len; i > 1; i--)
    {
      int *other = &g_array_index (list, int, rw_random_below (random, i));
      int item = *other;

      *other = rw_unciv_list_get (list, i - 1);
      g_array_index (list, int, i - 1) = item;
    }
  return list;
}

static int
compare_bases (gconstpointer a, gconstpointer b, gpointer data)
{
  const RwUncivTile *tiles = data;

  return tiles[*(const int *) a].base - tiles[*(const int *) b].base;
}

/* Shuffles @tiles, and gathers them by base terrain. */
static GArray *
group_by_base (RwRandom *random, const RwUncivWorld *world, GArray *tiles)
{
  GArray *groups = g_array_new (FALSE, FALSE, sizeof (Group));

  g_array_sort_with_data (rw_unciv_shuffle (random, tiles), compare_bases, world->tiles);
  for (guint start = 0, end; start < tiles->len; start = end)
    {
      int base = world->tiles[rw_unciv_list_get (tiles, start)].base;

      for (end = start; end < tiles->len; end++)
        if (world->tiles[rw_unciv_list_get (tiles, end)].base != base)
          break;
      g_array_append_vals (groups, &(Group){ start, end, 0 }, 1);
    }
  return groups;
}

static Group *
find_least_used (GArray *groups, GArray *tiles, const guint8 *blocked)
{
  Group *least = NULL;

  for (guint i = 0; i < groups->len; i++)
    {
      Group *group = &g_array_index (groups, Group, i);

      while (group->next < group->end && blocked[rw_unciv_list_get (tiles, group->next)])
        group->next++;
      if (group->next < group->end && (least == NULL || group->n_picked < least->n_picked))
        least = group;
    }
  return least;
}

static void
pick_at_spacing (RwRandom *random, const RwUncivWorld *world, GArray *tiles, int count, int spacing,
                 GArray *picked)
{
  g_autoptr (GArray) groups = group_by_base (random, world, tiles);
  g_autofree guint8 *blocked = g_new0 (guint8, world->n_tiles);
  Group *group;

  g_array_set_size (picked, 0);
  while ((int) picked->len < count && (group = find_least_used (groups, tiles, blocked)) != NULL)
    {
      int tile = rw_unciv_list_get (tiles, group->next);

      rw_unciv_list_add (picked, tile);
      group->n_picked++;
      rw_unciv_board_mark_around (world->board, tile, spacing, blocked);
    }
}

GArray *
rw_unciv_pick_spread (RwRandom *random, const RwUncivWorld *world, GArray *candidates, int count)
{
  g_autoptr (GArray) tiles = g_array_copy (candidates);
  GArray *picked = rw_unciv_list_new ();
  double radius = world->board->extent.radius;
  int spacing = 1;

  if (count > 1 && 5.0 * count < 3.0 * tiles->len)
    {
      double sparsity = pow (rw_unciv_radius_of_area (tiles->len) / radius, 0.333);

      spacing =
          rw_unciv_round (0.666 * radius * sparsity / pow (rw_unciv_radius_of_area (count), 0.9));
    }

  for (spacing = MAX (1, spacing); spacing >= 1 && (int) picked->len < count; spacing--)
    pick_at_spacing (random, world, tiles, count, spacing, picked);
  return picked;
}
