/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Splitting the text of a unique into its shape, parameters and modifiers, with the quirks of the
 * game. A mod has thousands, so each lies in a single allocation. */

#include "games/unciv/uniques/rw-unciv-unique.h"

#include <string.h>

#define BIT(name) RW_UNCIV_TARGET_BIT (RW_UNCIV_TARGET_##name)

/* The text that the shape is made from. */
typedef struct
{
  const char *text;
  gsize length;
  /* (nullable): where each byte stands in the original, unless that is the same place. */
  const guint *origins;
} Body;

/* What is left of the one block that holds a unique with all its parts. */
typedef struct
{
  RwUncivParameter *parameters;
  char *strings;
} Arena;

static char *
store (Arena *arena, const char *text, gsize length)
{
  char *copy = arena->strings;

  memcpy (copy, text, length);
  copy[length] = '\0';
  arena->strings += length + 1;

  return copy;
}

/* Finds the next outermost pair of brackets at or after @close, which then points past it. */
static gboolean
next_brackets (const Body *body, gsize *open, gsize *close)
{
  const char *first = memchr (body->text + *close, '[', body->length - *close);
  guint depth = 0;

  if (first == NULL)
    return FALSE;

  *open = first - body->text;
  for (gsize i = *open; i < body->length; i++)
    {
      if (body->text[i] == '[')
        depth++;
      else if (body->text[i] == ']' && --depth == 0)
        {
          *close = i + 1;
          return TRUE;
        }
    }

  return FALSE;
}

/* The game finds the parameters in the body, but cuts them from the same places of the original. */
static void
cut_garbled_parameters (RwUncivUnique *self, const Body *body, Arena *arena)
{
  const char *from = self->text;
  gsize open = 0, close = 0, passed = 0;

  for (guint i = 0; next_brackets (body, &open, &close); i++)
    {
      const char *start =
          g_utf8_offset_to_pointer (from, g_utf8_strlen (body->text + passed, open + 1 - passed));

      from =
          g_utf8_offset_to_pointer (start, g_utf8_strlen (body->text + open + 1, close - open - 2));
      passed = close - 1;
      self->parameters[i].text = store (arena, start, from - start);
    }
}

static void
split_body (RwUncivUnique *self, const Body *body, Arena *arena)
{
  gsize open = 0, close = 0, copied = 0;

  self->shape = arena->strings;
  self->parameters = arena->parameters;
  while (next_brackets (body, &open, &close))
    {
      gsize start = (body->origins != NULL ? body->origins[open] : open) + 1;
      gsize end = body->origins != NULL ? body->origins[close - 1] : close - 1;

      self->parameters[self->n_parameters++] =
          (RwUncivParameter){ NULL, self->offset + start, end - start };
      self->garbled |= end != close - 1;
      arena->strings = mempcpy (arena->strings, body->text + copied, open + 1 - copied);
      copied = close - 1;
    }
  store (arena, body->text + copied, body->length - copied);
  arena->parameters += self->n_parameters;

  if (self->garbled)
    cut_garbled_parameters (self, body, arena);
  for (guint i = 0; i < self->n_parameters && !self->garbled; i++)
    self->parameters[i].text =
        store (arena, self->text + (self->parameters[i].offset - self->offset),
               self->parameters[i].length);

  const RwUncivTemplate *template =
      rw_unciv_vocabulary_find (rw_unciv_vocabulary_get (), self->shape);
  if (template != NULL && template->status == RW_UNCIV_STATUS_REMOVED)
    self->removed = template;
  else
    self->type = template;
}

static void
split_modifiers (RwUncivUnique *self, Arena *arena)
{
  const char *open = strchr (self->text, '<');
  const char *close;

  for (; open != NULL && (close = strchr (open, '>')) != NULL; open = strchr (close, '<'))
    {
      RwUncivUnique *modifier = &self->modifiers[self->n_modifiers++];

      *modifier = (RwUncivUnique){ store (arena, open + 1, close - open - 1),
                                   .offset = open + 1 - self->text };
      split_body (modifier, &(Body){ modifier->text, close - open - 1 }, arena);
    }
}

/* Leaves the modifiers out, makes one space of each pair, and trims. */
static void
split_around_modifiers (RwUncivUnique *self, gsize length, Arena *arena)
{
  split_modifiers (self, arena);

  g_autofree char *text = g_malloc (length + 1);
  g_autofree guint *origins = g_new (guint, length + 1);
  gboolean after_space = FALSE;
  gsize n = 0;

  for (gsize i = 0, next = 0; i < length; i++)
    {
      char c = self->text[i];

      if (next < self->n_modifiers && i + 1 == self->modifiers[next].offset)
        {
          i += strlen (self->modifiers[next++].text) + 1;
          continue;
        }

      if (!(c == ' ' && after_space) && (n > 0 || !g_ascii_isspace (c)))
        {
          text[n] = c;
          origins[n++] = i;
        }
      after_space = c == ' ' && !after_space;
    }

  text[n] = '\0';
  split_body (self, &(Body){ text, strlen (g_strchomp (text)), origins }, arena);
}

static gsize
count (const char *text, char wanted)
{
  gsize n = 0;

  for (; (text = strchr (text, wanted)) != NULL; text++)
    n++;

  return n;
}

RwUncivUnique *
rw_unciv_unique_new (const char *text)
{
  gsize length = strlen (text), n_brackets = count (text, '['), n_angles = count (text, '<');
  /* Each byte is stored in the text, and in a shape or a parameter. With modifiers it may also be
   * in a modifier's text and in a garbled parameter. */
  gsize n_bytes = (n_angles > 0 ? 4 : 2) * (length + 1) + n_brackets;
  RwUncivUnique *self =
      g_malloc ((1 + n_angles) * sizeof *self + n_brackets * sizeof (RwUncivParameter) + n_bytes);
  Arena arena = { (RwUncivParameter *) (self + 1 + n_angles) };

  arena.strings = (char *) (arena.parameters + n_brackets);
  *self = (RwUncivUnique){ store (&arena, text, length), .modifiers = self + 1 };

  if (n_angles == 0)
    split_body (self, &(Body){ self->text, length }, &arena);
  else
    split_around_modifiers (self, length, &arena);

  return self;
}

void
rw_unciv_unique_free (RwUncivUnique *self)
{
  g_free (self);
}

gboolean
rw_unciv_unique_is (const RwUncivUnique *self, const char *shape)
{
  return g_str_equal (self->shape, shape);
}

const RwUncivUnique *
rw_unciv_unique_find_modifier (const RwUncivUnique *self, const char *shape)
{
  for (guint i = 0; i < self->n_modifiers; i++)
    if (rw_unciv_unique_is (&self->modifiers[i], shape))
      return &self->modifiers[i];

  return NULL;
}

static gboolean
is_timed (const RwUncivUnique *self)
{
  return rw_unciv_unique_find_modifier (self, "for [] turns") != NULL;
}

gboolean
rw_unciv_unique_is_unconditional (const RwUncivUnique *self)
{
  for (guint i = 0; i < self->n_modifiers; i++)
    {
      const RwUncivTemplate *type = self->modifiers[i].type;

      if (type == NULL || !(type->targets & (BIT (META_MODIFIER) | BIT (UNIT_ACTION_MODIFIER))))
        return FALSE;
    }

  return !is_timed (self);
}

gboolean
rw_unciv_unique_suits_holder (const RwUncivUnique *self, RwUncivTarget holder)
{
  return rw_unciv_template_suits_holder (self->type, holder)
         || ((rw_unciv_target_get_accepted (holder) & BIT (TRIGGERABLE)) && is_timed (self));
}

static gboolean
is_triggerable (const RwUncivUnique *self)
{
  /* Triggerable and its descendants come first among the targets. */
  return (self->type->targets & (BIT (TERRAIN) - 1)) || is_timed (self);
}

gboolean
rw_unciv_unique_takes_modifier (const RwUncivUnique *self, RwUncivTarget holder,
                                const RwUncivTemplate *modifier)
{
  const RwUncivTargets one_time = BIT (TRIGGERABLE) | BIT (UNIT_TRIGGERABLE);
  RwUncivTargets own = self->type->targets;
  RwUncivTargets wanted = modifier->targets;

  if (wanted
      & ~(BIT (TRIGGER_CONDITION) | BIT (UNIT_TRIGGER_CONDITION) | BIT (UNIT_ACTION_MODIFIER)))
    return (wanted & RW_UNCIV_MODIFIER_TARGETS) != 0;
  if ((wanted & BIT (TRIGGER_CONDITION)) && is_triggerable (self))
    return TRUE;
  if ((wanted & BIT (UNIT_ACTION_MODIFIER)) && (own & (one_time | BIT (UNIT_ACTION))))
    return TRUE;

  return (wanted & BIT (UNIT_TRIGGER_CONDITION))
         && ((own & one_time)
             || ((rw_unciv_target_get_accepted (holder) & BIT (UNIT)) && is_triggerable (self)));
}

char *
rw_unciv_shape_fill (const char *shape, const char *const *values, guint n_values)
{
  GString *text = g_string_new (NULL);
  const char *slot;

  for (guint i = 0; i < n_values && (slot = strstr (shape, "[]")) != NULL; i++)
    {
      g_string_append_len (text, shape, slot + 1 - shape);
      g_string_append (text, values[i]);
      shape = slot + 1;
    }
  g_string_append (text, shape);

  return g_string_free (text, FALSE);
}
