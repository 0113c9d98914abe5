/* SPDX-License-Identifier: GPL-3.0-or-later */

/* No guard: rw-crossfire-kernels.c includes this once for each set of instructions. It defines
 * LANES, TARGET, NAME(), the lists of lanes ALL_LANES and ODD_LANES, and ANY() for a mask. */

typedef gint32 NAME (Ints) __attribute__ ((vector_size (4 * LANES), aligned (4), may_alias));
typedef guint32 NAME (Words) __attribute__ ((vector_size (4 * LANES), aligned (4), may_alias));
typedef float NAME (Floats) __attribute__ ((vector_size (4 * LANES)));

#define Ints NAME (Ints)
#define Words NAME (Words)
#define Floats NAME (Floats)
#define WORDS(at) (*(const Words *) (at))
#define INTS(at) (*(const Ints *) (at))

/* s[i] = s[i−3] + s[i−31] looks back too short a way for a vector. Squaring the roots of its
 * polynomial three times gives this rule for the same sequence, whose lags are multiples of 8. */
TARGET static void
NAME (extend) (guint32 *values, gsize count)
{
  for (guint32 *at = values; at < values + count; at += LANES)
    {
      Words middle = WORDS (at - 136);
      Words by_four =
          2 * (WORDS (at - 40) + WORDS (at - 96)) - WORDS (at - 80) - WORDS (at - 192) + middle;

      *(Words *) at = 4 * by_four + 2 * middle + WORDS (at - 248) + WORDS (at - 24);
    }
}

/* A step fades when its draw modulo its number is below 100. Rounding in the float quotient moves
 * the remainder by at most 512 beyond half the divisor, so for divisors from 2048 up it lands in
 * 0…99 exactly when the true remainder does. */
TARGET static gboolean
NAME (walk) (RwCrossfireWalk *walk, const guint32 *draws, guint count)
{
  const gssize moves[4] = { walk->moves[0], walk->moves[1], walk->moves[2], walk->moves[3] };
  Words steps = (Words){ ALL_LANES } + walk->step;
  gint32 *cell = walk->cell;
  gint32 amount = walk->amount;

  for (const guint32 *end = draws + (gsize) 2 * count; draws < end;
       draws += (gsize) 2 * LANES, steps += LANES)
    {
      Words odds = __builtin_shufflevector (WORDS (draws), WORDS (draws + LANES), ODD_LANES) >> 1;
      Floats ratio = __builtin_convertvector((Ints) odds, Floats)
                     / __builtin_convertvector((Ints) steps, Floats);
      Ints fades = odds - (Words) __builtin_convertvector(ratio + 0.5f, Ints) * steps < 100;

      if (G_UNLIKELY (ANY (fades)))
        {
          for (gsize lane = 0; lane < LANES; lane++)
            {
              cell += moves[draws[2 * lane] >> 1 & 3];
              if (__builtin_add_overflow (*cell, amount, cell))
                return FALSE;
              amount += fades[lane] & walk->fade;
            }
          continue;
        }

#pragma GCC unroll 8
      for (gsize lane = 0; lane < LANES; lane++)
        {
          cell += moves[draws[2 * lane] >> 1 & 3];
          if (G_UNLIKELY (__builtin_add_overflow (*cell, amount, cell)))
            return FALSE;
        }
    }

  walk->cell = cell;
  walk->amount = amount;
  walk->step += count;
  return TRUE;
}

/* Macros, since a function that passes vectors would need a calling convention for each set. */
#define SUM_AROUND(around, i)                                                                      \
  (INTS ((around)[0] + (i)) + INTS ((around)[1] + (i)) + INTS ((around)[2] + (i))                  \
   + INTS ((around)[3] + (i)) + INTS ((around)[4] + (i)) + INTS ((around)[5] + (i))                \
   + INTS ((around)[6] + (i)) + INTS ((around)[7] + (i)))

TARGET static void
NAME (smooth_land) (const RwCrossfireDiagonal *diagonal)
{
  const RwCrossfireDiagonal line = *diagonal;
  Ints places = { ALL_LANES };

  for (int i = 0; i < line.count; i += LANES, places += LANES)
    {
      Ints old = INTS (line.cells + i);
      Ints mean = (10 * old + SUM_AROUND (line.neighbours, i)) / 18;
      Ints chosen = ((old < 10) | (old > mean)) & (places < line.count);

      *(Ints *) (line.cells + i) = (mean & chosen) | (old & ~chosen);
    }
}

TARGET static void
NAME (smooth_sea) (const RwCrossfireDiagonal *diagonal)
{
  const RwCrossfireDiagonal line = *diagonal;
  Ints places = { ALL_LANES };

  for (int i = 0; i < line.count; i += LANES, places += LANES)
    {
      Ints old = INTS (line.cells + i);
      Ints chosen = (old < -10) & (places < line.count);

      if (ANY (chosen))
        {
          Ints mean = (old + SUM_AROUND (line.neighbours, i)) / 9;

          *(Ints *) (line.cells + i) = (mean & chosen) | (old & ~chosen);
        }
    }
}

static const RwCrossfireKernels NAME (kernels) = {
  G_STRINGIFY (NAME (vectors)), NAME (extend), NAME (walk), NAME (smooth_land), NAME (smooth_sea),
};

#undef Ints
#undef Words
#undef Floats
#undef LANES
#undef TARGET
#undef NAME
#undef ALL_LANES
#undef ODD_LANES
#undef ANY
