/* SPDX-License-Identifier: GPL-3.0-or-later */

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

/* Finds the next outermost pair of brackets at or after @close, which then points past it. */
static gboolean
next_brackets (const Body *body, gsize *open, gsize *close)
{
  guint depth = 0;

  for (gsize i = *close; i < body->length; i++)
    {
      if (body->text[i] == '[' && depth++ == 0)
        *open = i;
      else if (body->text[i] == ']' && depth > 0 && --depth == 0)
        {
          *close = i + 1;
          return TRUE;
        }
    }

  return FALSE;
}

/* The game finds the parameters in the body, but cuts them from the same places of the original. */
static void
garble_parameters (RwUncivUnique *self, const Body *body)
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
      g_free (self->parameters[i].text);
      self->parameters[i].text = g_strndup (start, from - start);
    }
}

static void
split_body (RwUncivUnique *self, const Body *body)
{
  const RwUncivTemplate *template;
  gsize open = 0, close = 0, copied = 0;
  char *out = self->shape = g_malloc (body->length + 1);
  guint n_parameters = 0;

  while (next_brackets (body, &open, &close))
    n_parameters++;
  self->parameters = g_new (RwUncivParameter, n_parameters);

  for (close = 0; self->n_parameters < n_parameters && next_brackets (body, &open, &close);)
    {
      RwUncivParameter *parameter = &self->parameters[self->n_parameters++];
      gsize start = (body->origins != NULL ? body->origins[open] : open) + 1;
      gsize end = body->origins != NULL ? body->origins[close - 1] : close - 1;

      *parameter = (RwUncivParameter){ g_strndup (self->text + start, end - start),
                                       self->offset + start, end - start };
      self->garbled |= end != close - 1;
      out = mempcpy (out, body->text + copied, open + 1 - copied);
      copied = close - 1;
    }
  out = mempcpy (out, body->text + copied, body->length - copied);
  *out = '\0';

  if (self->garbled)
    garble_parameters (self, body);

  template = rw_unciv_vocabulary_find (rw_unciv_vocabulary_get (), self->shape);
  if (template != NULL && template->status == RW_UNCIV_STATUS_REMOVED)
    self->removed = template;
  else
    self->type = template;
}

/* Finds the next modifier at or after @close, which then points past it. */
static gboolean
next_modifier (const char **open, const char **close)
{
  const char *start = strchr (*close, '<');
  const char *end = start != NULL ? strchr (start, '>') : NULL;

  if (end == NULL)
    return FALSE;

  *open = start;
  *close = end + 1;

  return TRUE;
}

static void
split_modifiers (RwUncivUnique *self)
{
  const char *open, *close = self->text;
  guint n_modifiers = 0;

  while (next_modifier (&open, &close))
    n_modifiers++;
  self->modifiers = g_new0 (RwUncivUnique, n_modifiers);

  for (close = self->text; self->n_modifiers < n_modifiers && next_modifier (&open, &close);)
    {
      RwUncivUnique *modifier = &self->modifiers[self->n_modifiers++];

      modifier->text = g_strndup (open + 1, close - open - 2);
      modifier->offset = open + 1 - self->text;
      split_body (modifier, &(Body){ modifier->text, close - open - 2 });
    }
}

/* Leaves the modifiers out, makes one space of each pair, and trims. */
static void
split_around_modifiers (RwUncivUnique *self, gsize length)
{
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

  while (n > 0 && g_ascii_isspace (text[n - 1]))
    n--;
  text[n] = '\0';
  split_body (self, &(Body){ text, n, origins });
}

RwUncivUnique *
rw_unciv_unique_new (const char *text)
{
  RwUncivUnique *self = g_new0 (RwUncivUnique, 1);
  gsize length = strlen (text);

  self->text = g_memdup2 (text, length + 1);
  if (memchr (text, '<', length) == NULL)
    {
      split_body (self, &(Body){ self->text, length });
      return self;
    }

  split_modifiers (self);
  split_around_modifiers (self, length);

  return self;
}

static void
clear (RwUncivUnique *self)
{
  for (guint i = 0; i < self->n_parameters; i++)
    g_free (self->parameters[i].text);
  g_free (self->parameters);
  g_free (self->shape);
  g_free (self->text);
}

void
rw_unciv_unique_free (RwUncivUnique *self)
{
  for (guint i = 0; i < self->n_modifiers; i++)
    clear (&self->modifiers[i]);
  g_free (self->modifiers);
  clear (self);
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
