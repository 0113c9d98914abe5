/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Splitting the text of a unique into its shape, parameters and modifiers, with the quirks of the
 * game. */

#include "games/unciv/uniques/rw-unciv-unique.h"

#include <string.h>

#define BIT(name) RW_UNCIV_TARGET_BIT (RW_UNCIV_TARGET_##name)

static void
clear_parameter (gpointer data)
{
  g_free (((RwUncivParameter *) data)->text);
}

GArray *
rw_unciv_parts_new (void)
{
  GArray *parts = g_array_new (FALSE, FALSE, sizeof (RwUncivParameter));

  g_array_set_clear_func (parts, clear_parameter);
  return parts;
}

void
rw_unciv_parts_add (GArray *parts, const char *text, gsize offset, gsize length)
{
  RwUncivParameter part = { g_strndup (text + offset, length), offset, length };

  g_array_append_val (parts, part);
}

/* Finds the next outermost pair of brackets at or after @close, which then points past it. */
static gboolean
next_brackets (const char *body, gsize *open, gsize *close)
{
  guint depth = 0;

  *open = *close + strcspn (body + *close, "[");
  for (gsize i = *open; body[i] != '\0'; i++)
    if (body[i] == '[')
      depth++;
    else if (body[i] == ']' && --depth == 0)
      {
        *close = i + 1;
        return TRUE;
      }
  return FALSE;
}

/* @body is the text without its modifiers. @origins (nullable) says where each of its bytes stands
 * in the whole text, unless that is the same place. */
static void
split_body (RwUncivUnique *self, const char *body, const guint *origins)
{
  GArray *parameters = g_array_new (FALSE, FALSE, sizeof (RwUncivParameter));
  GString *shape = g_string_new (NULL);
  const char *rest = self->text;
  gsize open = 0, close = 0, copied = 0;

  while (next_brackets (body, &open, &close))
    {
      gsize start = (origins != NULL ? origins[open] : open) + 1;
      gsize end = origins != NULL ? origins[close - 1] : close - 1;
      /* The game finds a parameter in the body, but cuts it from the same place of the whole. */
      const char *cut =
          g_utf8_offset_to_pointer (rest, g_utf8_strlen (body + copied, open + 1 - copied));

      rest = g_utf8_offset_to_pointer (cut, g_utf8_strlen (body + open + 1, close - open - 2));

      RwUncivParameter parameter = { g_strndup (cut, rest - cut), self->offset + start,
                                     end - start };

      g_array_append_val (parameters, parameter);
      self->garbled |= end != close - 1;
      g_string_append_len (shape, body + copied, open + 1 - copied);
      copied = close - 1;
    }
  self->shape = g_string_free (g_string_append (shape, body + copied), FALSE);
  self->n_parameters = parameters->len;
  self->parameters = (RwUncivParameter *) g_array_free (parameters, FALSE);

  const RwUncivTemplate *template =
      rw_unciv_vocabulary_find (rw_unciv_vocabulary_get (), self->shape);

  if (template != NULL && template->status == RW_UNCIV_STATUS_REMOVED)
    self->removed = template;
  else
    self->type = template;
}

/* The body is what the modifiers leave, with one space made of each pair, and trimmed. */
static void
split_around_modifiers (RwUncivUnique *self)
{
  GArray *modifiers = g_array_new (FALSE, FALSE, sizeof (RwUncivUnique));
  g_autofree char *body = g_malloc0 (strlen (self->text) + 1);
  g_autofree guint *origins = g_new (guint, strlen (self->text));
  const char *last_close = strrchr (self->text, '>');
  gboolean after_space = FALSE;
  gsize length = 0;

  for (const char *at = self->text; *at != '\0'; at++)
    {
      if (*at == '<' && last_close != NULL && at < last_close)
        {
          RwUncivUnique modifier = { .text = g_strndup (at + 1, strcspn (at + 1, ">")),
                                     .offset = at + 1 - self->text };

          split_body (&modifier, modifier.text, NULL);
          g_array_append_val (modifiers, modifier);
          at = strchr (at, '>');
          continue;
        }
      if (!(*at == ' ' && after_space) && (length > 0 || !g_ascii_isspace (*at)))
        {
          body[length] = *at;
          origins[length++] = at - self->text;
        }
      after_space = *at == ' ' && !after_space;
    }
  self->n_modifiers = modifiers->len;
  self->modifiers = (RwUncivUnique *) g_array_free (modifiers, FALSE);
  split_body (self, g_strchomp (body), origins);
}

RwUncivUnique *
rw_unciv_unique_new (const char *text)
{
  RwUncivUnique *self = g_new0 (RwUncivUnique, 1);

  self->text = g_strdup (text);
  if (strchr (text, '<') == NULL)
    split_body (self, text, NULL);
  else
    split_around_modifiers (self);
  return self;
}

static void
clear_unique (RwUncivUnique *self)
{
  for (guint i = 0; i < self->n_parameters; i++)
    g_free (self->parameters[i].text);
  for (guint i = 0; i < self->n_modifiers; i++)
    clear_unique (&self->modifiers[i]);
  g_free (self->text);
  g_free (self->shape);
  g_free (self->parameters);
  g_free (self->modifiers);
}

void
rw_unciv_unique_free (RwUncivUnique *self)
{
  clear_unique (self);
  g_free (self);
}

GPtrArray *
rw_unciv_list_uniques (RwEntity *entity, const char *shape)
{
  const RwValue *list = entity != NULL ? rw_entity_get_value (entity, "uniques") : NULL;
  GPtrArray *found = g_ptr_array_new_with_free_func ((GDestroyNotify) rw_unciv_unique_free);

  for (guint i = 0; list != NULL && i < list->n_children; i++)
    {
      const char *text = list->children[i]->text;
      gboolean may_match = text[0] == shape[0] || text[0] == '<' || g_ascii_isspace (text[0]);
      g_autoptr (RwUncivUnique) unique = may_match ? rw_unciv_unique_new (text) : NULL;

      if (may_match && rw_unciv_unique_is (unique, shape))
        g_ptr_array_add (found, g_steal_pointer (&unique));
    }
  return found;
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
