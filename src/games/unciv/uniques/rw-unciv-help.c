/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/uniques/rw-unciv-help.h"

#include "games/unciv/uniques/rw-unciv-reviewer.h"

#include <glib/gi18n.h>

#define MAX_USES 3

/* Entities that use one template, each in another way. */
typedef struct
{
  RwEntity *users[MAX_USES];
  const char *texts[MAX_USES];
  guint count;
} Uses;

static void
add_use (GHashTable *all, const RwUncivTemplate *template, RwEntity *user, const char *text)
{
  if (template == NULL)
    return;

  Uses *uses = g_hash_table_lookup (all, template->shape);

  if (uses == NULL)
    g_hash_table_insert (all, (char *) template->shape, uses = g_new0 (Uses, 1));
  for (guint i = 0; i < uses->count; i++)
    if (uses->users[i] == user || g_str_equal (uses->texts[i], text))
      return;
  if (uses->count < MAX_USES)
    {
      uses->users[uses->count] = user;
      uses->texts[uses->count++] = text;
    }
}

/* A base's uses come first, since they are the ones to learn from. */
static gpointer
collect_uses (RwMod *mod)
{
  RwUncivContext *context = rw_unciv_context_get (mod);
  GPtrArray *entities = rw_unciv_context_get_ruleset (context)->all;
  GHashTable *all = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);

  for (gboolean own = FALSE; own <= TRUE; own++)
    for (guint i = 0; i < entities->len; i++)
      {
        RwEntity *entity = entities->pdata[i];

        if ((rw_entity_get_mod (entity) == mod) != own)
          continue;
        RW_UNCIV_FOR_EACH_UNIQUE (iter, context, rw_entity_get_record (entity), NULL)
          {
            add_use (all, iter.unique->type, entity, iter.unique->text);
            for (guint j = 0; j < iter.unique->n_modifiers; j++)
              add_use (all, iter.unique->modifiers[j].type, entity, iter.unique->text);
          }
      }
  return all;
}

static void
start_line (GString *text)
{
  if (text->len > 0)
    g_string_append_c (text, '\n');
}

char *
rw_unciv_template_dup_help (const RwUncivTemplate *template, RwMod *mod)
{
  GString *help = g_string_new (template->description);

  if (*template->example != '\0')
    {
      start_line (help);
      g_string_append_printf (help, _ ("Example: %s"), template->example);
      return g_string_free (help, FALSE);
    }

  const Uses *uses = g_hash_table_lookup (
      rw_mod_get_derived (mod, collect_uses, (GDestroyNotify) g_hash_table_unref), template->shape);

  for (guint i = 0; uses != NULL && i < uses->count; i++)
    {
      g_autofree char *title = rw_entity_dup_title (uses->users[i]);
      g_autofree char *text = rw_unciv_ellipsize (uses->texts[i], -1);

      start_line (help);
      /* Translators: an entity, and one of its uniques as an example. */
      g_string_append_printf (help, _ ("%s has: %s"), title, text);
    }
  return g_string_free (help, help->len == 0);
}
