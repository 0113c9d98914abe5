/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/ctp2/maps/rw-ctp2-rule-index.h"

enum
{
  N_WILDCARDS = -RW_CTP2_OTHER_WATER,
  N_VALUES = N_WILDCARDS + RW_CTP2_TERRAINS,
  BLOCK_RULES = 64,
  /* Whether several rules hide one is a hard question in general. After so many steps, the answer
   * is taken to be no. */
  SEARCH_STEPS = 5000,
};

enum
{
  VISIBLE = -2,
  HIDDEN_BY_SEVERAL = -1
};

/* For each cell and each value that it may have, the rules that match all that the value does. */
typedef struct
{
  guint64 covers[RW_CTP2_N_CELLS][N_VALUES];
  guint rules[BLOCK_RULES];
} Block;

/* The rules that can come first around one terrain. */
typedef struct
{
  GArray *blocks;
  guint n_rules;
  RwCtp2Terrains matches[N_VALUES];
  /* For each value, a bit for each value that it matches all of. */
  guint64 includes[N_VALUES];
} Centre;

struct _RwCtp2RuleIndex
{
  Centre centres[RW_CTP2_TERRAINS];
  /* For each rule, what hides it, or VISIBLE. */
  int *hiders;
};

typedef struct
{
  const Centre *centre;
  const guint *values;
  /* For each cell, a set of the rules that cover it and all later ones, and a set of those that are
   * still in question there. */
  guint64 *covering_rest;
  guint64 *candidates;
  guint steps;
} Search;

static const Block *
get_block (const Centre *centre, gsize index)
{
  return &g_array_index (centre->blocks, Block, index);
}

static void
centre_init (Centre *self, int terrain, RwCtp2Terrains known)
{
  self->blocks = g_array_new (FALSE, TRUE, sizeof (Block));
  for (int value = 0; value < N_VALUES; value++)
    self->matches[value] = rw_ctp2_cell_get_matches (value - N_WILDCARDS, terrain) & known;

  for (int wide = 0; wide < N_VALUES; wide++)
    for (int narrow = 0; narrow < N_VALUES; narrow++)
      if ((self->matches[narrow] & ~self->matches[wide]) == 0)
        self->includes[wide] |= G_GUINT64_CONSTANT (1) << narrow;
}

static void
centre_add (Centre *self, guint rule, const guint *values)
{
  guint last = self->n_rules / BLOCK_RULES, place = self->n_rules++ % BLOCK_RULES;
  Block *block = &g_array_index (g_array_set_size (self->blocks, last + 1), Block, last);

  block->rules[place] = rule;
  for (guint cell = 0; cell < RW_CTP2_N_CELLS; cell++)
    for (guint64 rest = self->includes[values[cell]]; rest != 0; rest &= rest - 1)
      block->covers[cell][__builtin_ctzll (rest)] |= G_GUINT64_CONSTANT (1) << place;
}

/* The first rule that matches all that nine values do, or -1. */
static int
find_cover (const Centre *self, const guint *values)
{
  for (guint i = 0; i < self->blocks->len; i++)
    {
      const Block *block = get_block (self, i);
      guint64 rules = G_MAXUINT64;

      for (guint cell = 0; cell < RW_CTP2_N_CELLS && rules != 0; cell++)
        rules &= block->covers[cell][values[cell]];
      if (rules != 0)
        return (int) block->rules[__builtin_ctzll (rules)];
    }
  return -1;
}

/* Whether two terrains at @cell leave the same candidates. */
static gboolean
are_alike (const Search *search, const guint64 *candidates, guint cell, guint a, guint b)
{
  for (guint i = 0; i < search->centre->blocks->len; i++)
    {
      const guint64 *covers = get_block (search->centre, i)->covers[cell] + N_WILDCARDS;

      if ((covers[a] ^ covers[b]) & candidates[i])
        return FALSE;
    }
  return TRUE;
}

/* Whether the candidates at @cell between them match every way to fill it and the later cells. */
static gboolean
cover_together (Search *search, guint cell)
{
  gsize n_blocks = search->centre->blocks->len;
  const guint64 *candidates = search->candidates + cell * n_blocks;
  guint64 *next = search->candidates + (cell + 1) * n_blocks;
  guint64 any = 0;

  for (gsize i = 0; i < n_blocks; i++)
    {
      if (candidates[i] & search->covering_rest[cell * n_blocks + i])
        return TRUE;
      any |= candidates[i];
    }
  if (any == 0 || search->steps++ > SEARCH_STEPS)
    return FALSE;

  for (RwCtp2Terrains left = search->centre->matches[search->values[cell]]; left != 0;)
    {
      guint terrain = __builtin_ctz (left);

      for (gsize i = 0; i < n_blocks; i++)
        next[i] =
            candidates[i] & get_block (search->centre, i)->covers[cell][N_WILDCARDS + terrain];
      if (!cover_together (search, cell + 1))
        return FALSE;

      for (RwCtp2Terrains rest = left; rest != 0; rest &= rest - 1)
        if (are_alike (search, candidates, cell, terrain, __builtin_ctz (rest)))
          left &= ~(1u << __builtin_ctz (rest));
    }
  return TRUE;
}

static int
find_hider (const Centre *centre, const guint *values)
{
  gsize n_blocks = centre->blocks->len;
  int hider = find_cover (centre, values);

  if (hider >= 0 || n_blocks == 0)
    return hider >= 0 ? hider : VISIBLE;

  g_autofree guint64 *sets = g_new (guint64, n_blocks * 2 * (RW_CTP2_N_CELLS + 1));
  Search search = { centre, values, sets, sets + (RW_CTP2_N_CELLS + 1) * n_blocks };

  for (gsize i = 0; i < n_blocks; i++)
    {
      guint64 covering_rest = sets[RW_CTP2_N_CELLS * n_blocks + i] = search.candidates[i] =
          G_MAXUINT64;

      for (guint cell = RW_CTP2_N_CELLS; cell-- > 0;)
        sets[cell * n_blocks + i] = covering_rest &=
            get_block (centre, i)->covers[cell][values[cell]];
    }
  return cover_together (&search, 0) ? HIDDEN_BY_SEVERAL : VISIBLE;
}

/* Returns FALSE if @rule never matches around @terrain. */
static gboolean
get_values (const Centre *centre, const RwCtp2Record *rule, int terrain, guint *values)
{
  if (!rw_ctp2_terrain_is (terrain, rule->cells[RW_CTP2_CELL_CENTRE]))
    return FALSE;

  for (guint cell = 0; cell < RW_CTP2_N_CELLS; cell++)
    {
      values[cell] = N_WILDCARDS + (cell == RW_CTP2_CELL_CENTRE ? terrain : rule->cells[cell]);
      if (values[cell] >= N_VALUES || centre->matches[values[cell]] == 0)
        return FALSE;
    }
  return TRUE;
}

static int
add_rule (RwCtp2RuleIndex *self, const RwCtp2Record *rule, guint index)
{
  gboolean visible = FALSE;
  int common = VISIBLE;

  for (int terrain = 0; terrain < RW_CTP2_TERRAINS; terrain++)
    {
      Centre *centre = &self->centres[terrain];
      guint values[RW_CTP2_N_CELLS];

      if (!get_values (centre, rule, terrain, values))
        continue;

      int hider = find_hider (centre, values);
      if (hider == VISIBLE)
        centre_add (centre, index, values);
      visible |= hider == VISIBLE;
      common = common == VISIBLE || common == hider ? hider : HIDDEN_BY_SEVERAL;
    }
  return visible ? VISIBLE : common;
}

RwCtp2RuleIndex *
rw_ctp2_rule_index_new (const RwCtp2Set *set, RwCtp2Terrains terrains)
{
  RwCtp2RuleIndex *self = g_new0 (RwCtp2RuleIndex, 1);

  for (int terrain = 0; terrain < RW_CTP2_TERRAINS; terrain++)
    centre_init (&self->centres[terrain], terrain,
                 (terrains | RW_CTP2_STOCK_TERRAINS) & RW_CTP2_ALL_TERRAINS);

  self->hiders = g_new (int, rw_ctp2_set_count (set, RW_CTP2_RULES));
  for (guint i = 0; i < rw_ctp2_set_count (set, RW_CTP2_RULES); i++)
    self->hiders[i] = add_rule (self, rw_ctp2_set_get (set, RW_CTP2_RULES, i), i);
  return self;
}

void
rw_ctp2_rule_index_free (RwCtp2RuleIndex *self)
{
  for (int terrain = 0; terrain < RW_CTP2_TERRAINS; terrain++)
    g_array_unref (self->centres[terrain].blocks);
  g_free (self->hiders);
  g_free (self);
}

int
rw_ctp2_rule_index_match (const RwCtp2RuleIndex *self, const guint8 *terrains)
{
  guint values[RW_CTP2_N_CELLS];

  for (guint cell = 0; cell < RW_CTP2_N_CELLS; cell++)
    values[cell] = N_WILDCARDS + terrains[cell];
  return find_cover (&self->centres[terrains[RW_CTP2_CELL_CENTRE]], values);
}

gboolean
rw_ctp2_rule_index_is_hidden (const RwCtp2RuleIndex *self, guint rule, int *hider)
{
  *hider = MAX (self->hiders[rule], HIDDEN_BY_SEVERAL);
  return self->hiders[rule] != VISIBLE;
}
