/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Rewriting a deprecated unique by the replacement that the vocabulary gives. */

#include "games/unciv/uniques/rw-unciv-update.h"

#include "games/unciv/uniques/rw-unciv-expression.h"
#include "games/unciv/uniques/rw-unciv-type.h"

/* A user's vocabulary may replace templates in a circle. */
#define MAX_STEPS 64

typedef struct
{
  const RwUncivUnique *old;
  const RwUncivTemplate *template;
  /* How often each of its parameters has been used. */
  guint *uses;
  GString *out;
} Substitution;

static const RwUncivTemplate *
get_outdated (const RwUncivUnique *part)
{
  return part->type != NULL && part->type->status == RW_UNCIV_STATUS_DEPRECATED ? part->type
                                                                                : part->removed;
}

static gboolean
slot_has_name (const char *slot, const char *name)
{
  g_auto (GStrv) alternatives = g_strsplit (slot, "/", -1);

  return g_str_equal (slot, name) || g_strv_contains ((const char *const *) alternatives, name);
}

/* The n-th use of a name takes the n-th parameter of that name. Returns its index, or -1. */
static int
take_parameter (Substitution *substitution, const char *name)
{
  int found = -1;

  for (guint i = 0; i < substitution->template->n_slots; i++)
    if (slot_has_name (substitution->template->slots[i], name)
        && (found < 0 || substitution->uses[i] < substitution->uses[found]))
      found = i;
  if (found >= 0)
    substitution->uses[found]++;

  return found;
}

/* The sign that the old template has before its parameter @index, or a NUL. */
static char
get_old_sign (const RwUncivTemplate *template, guint index)
{
  const char *bracket = strchr (template->shape, '[');

  while (index-- > 0)
    bracket = strchr (bracket + 1, '[');

  return bracket > template->shape && (bracket[-1] == '+' || bracket[-1] == '-') ? bracket[-1]
                                                                                 : '\0';
}

/* @sign is the one before the placeholder's name, as in "[-amount]", or a NUL. */
static void
append_value (Substitution *substitution, guint index, char sign, gboolean new_minus)
{
  const char *value = substitution->old->parameters[index].text;
  char old_sign = get_old_sign (substitution->template, index);
  gboolean negative = value[0] == '-';

  if (!rw_unciv_parse_integer (value, NULL)
      || (substitution->template->status == RW_UNCIV_STATUS_DEPRECATED
          && !rw_unciv_slot_has_type (substitution->template->slots[index], "amount")))
    {
      g_string_append (substitution->out, value);
      return;
    }

  /* Where the old words say "reduced by", only the placeholder has the minus. The game overlooks
   * it and turns the reduction into a rise. */
  if ((old_sign == '-' || (old_sign == '\0' && sign == '-')) != new_minus)
    negative = !negative;

  if (negative)
    g_string_append_c (substitution->out, '-');
  else if (sign != '\0' || (old_sign != '\0' && !new_minus))
    g_string_append_c (substitution->out, '+');
  g_string_append (substitution->out, value + (value[0] == '+' || value[0] == '-'));
}

/* Copies the word at @at, or the value of the placeholder that it is, and returns its length. */
static gsize
append_word (Substitution *substitution, const char *text, const char *at)
{
  char sign = *at == '+' || *at == '-' ? *at : '\0';
  const char *start = at + (sign != '\0');
  gsize length = strcspn (start, "[]{} ");
  g_autofree char *name = g_strndup (start, length);
  int index = take_parameter (substitution, name);

  length += start - at;
  if (index >= 0)
    append_value (substitution, index, sign, at - text >= 2 && at[-1] == '[' && at[-2] == '-');
  else
    g_string_append_len (substitution->out, at, length);

  return length;
}

static char *
fill (const RwUncivUnique *old, const char *replacement)
{
  g_autofree guint *uses = g_new0 (guint, old->n_parameters + 1);
  Substitution substitution = { old, get_outdated (old), uses, g_string_new (NULL) };

  for (const char *at = replacement; *at != '\0';)
    {
      char c = *at++;

      g_string_append_c (substitution.out, c);
      if (c == '[' || c == '{')
        at += append_word (&substitution, replacement, at);
    }

  return g_string_free (substitution.out, FALSE);
}

/* The new body or bodies, each with the old modifiers after it. */
static char *
replace_body (const RwUncivUnique *unique, const char *replacement)
{
  g_auto (GStrv) bodies = g_strsplit (replacement, " && ", -1);
  GString *text = g_string_new (NULL);

  for (guint i = 0; bodies[i] != NULL; i++)
    {
      g_autofree char *body = fill (unique, bodies[i]);

      g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", body);
      for (guint j = 0; j < unique->n_modifiers; j++)
        g_string_append_printf (text, " <%s>", unique->modifiers[j].text);
    }

  return g_string_free (text, FALSE);
}

/* Modifiers do not nest, so any that the replacement brings go after it. */
static char *
replace_modifier (const RwUncivUnique *unique, const RwUncivUnique *modifier,
                  const char *replacement)
{
  g_autofree char *filled = fill (modifier, replacement);
  const char *further = strstr (filled, " <");
  int length = further != NULL ? (gsize) (further - filled) : strlen (filled);

  return g_strdup_printf ("%.*s%.*s>%s%s", (int) modifier->offset, unique->text, length, filled,
                          filled + length,
                          unique->text + modifier->offset + strlen (modifier->text) + 1);
}

static const RwUncivUnique *
find_outdated (const RwUncivUnique *unique)
{
  if (get_outdated (unique) != NULL)
    return unique;

  for (guint i = 0; i < unique->n_modifiers; i++)
    if (get_outdated (&unique->modifiers[i]) != NULL)
      return &unique->modifiers[i];

  return NULL;
}

/* Queues what @text becomes when its first outdated part is replaced. Returns FALSE if it has
 * none. */
static gboolean
queue_replacements (const char *text, GQueue *queue)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_autoptr (RwUncivUnique) unique = rw_unciv_unique_new (lines[i]);
      const RwUncivUnique *part = find_outdated (unique);

      if (part == NULL)
        continue;

      g_auto (GStrv) alternatives =
          g_strsplit (part->garbled ? "" : get_outdated (part)->replacement, " || ", -1);
      for (guint j = 0; alternatives[j] != NULL; j++)
        {
          g_free (lines[i]);
          lines[i] = part == unique ? replace_body (unique, alternatives[j])
                                    : replace_modifier (unique, part, alternatives[j]);
          g_queue_push_tail (queue, g_strjoinv ("\n", lines));
        }
      return TRUE;
    }

  return FALSE;
}

GStrv
rw_unciv_list_updates (const char *text)
{
  g_autoptr (GStrvBuilder) updates = g_strv_builder_new ();
  GQueue queue = G_QUEUE_INIT;

  if (strchr (text, '\n') == NULL)
    queue_replacements (text, &queue);

  for (guint i = 0; i < MAX_STEPS && !g_queue_is_empty (&queue); i++)
    {
      g_autofree char *next = g_queue_pop_head (&queue);

      if (strlen (next) <= RW_UNCIV_MAX_EXPRESSION && !queue_replacements (next, &queue))
        g_strv_builder_add (updates, next);
    }
  g_queue_clear_full (&queue, g_free);

  return g_strv_builder_end (updates);
}
