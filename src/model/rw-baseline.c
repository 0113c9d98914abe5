/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/rw-baseline.h"

struct _RwBaseline
{
  RwMod *mod;
  /* These keep their entities alive, so that no address in a key is used again. */
  GPtrArray *findings;
};

RwBaseline *
rw_baseline_new (RwMod *mod)
{
  RwBaseline *self = g_new0 (RwBaseline, 1);

  self->mod = g_object_ref (mod);
  self->findings = rw_mod_list_findings (mod);
  return self;
}

void
rw_baseline_free (RwBaseline *self)
{
  g_ptr_array_unref (self->findings);
  g_object_unref (self->mod);
  g_free (self);
}

static char *
dup_exact_key (RwFinding *finding)
{
  return g_strjoin ("\n", rw_finding_get_file (finding), rw_finding_get_code (finding),
                    rw_finding_get_message (finding), NULL);
}

/* A message quotes names and places, which an edit may change while the problem stays the same. */
static char *
dup_loose_key (RwFinding *finding)
{
  g_autofree char *field = rw_finding_dup_field (finding);

  if (rw_finding_get_entity (finding) == NULL)
    return dup_exact_key (finding);
  return g_strdup_printf ("%p %s %d %s", (void *) rw_finding_get_entity (finding),
                          rw_finding_get_code (finding), rw_finding_get_severity (finding),
                          field != NULL ? field : "");
}

static GHashTable *
count_keys (GPtrArray *findings, char *(*dup_key) (RwFinding *finding))
{
  GHashTable *counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < findings->len; i++)
    {
      char *key = dup_key (g_ptr_array_index (findings, i));
      guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, key));

      g_hash_table_insert (counts, key, GUINT_TO_POINTER (count + 1));
    }
  return counts;
}

/* (transfer container): @findings without one for each of @others that has the same key. */
static GPtrArray *
subtract (GPtrArray *findings, GPtrArray *others, char *(*dup_key) (RwFinding *finding))
{
  g_autoptr (GHashTable) counts = count_keys (others, dup_key);
  GPtrArray *rest = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < findings->len; i++)
    {
      g_autofree char *key = dup_key (g_ptr_array_index (findings, i));
      guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, key));

      if (count > 0)
        g_hash_table_insert (counts, g_steal_pointer (&key), GUINT_TO_POINTER (count - 1));
      else
        g_ptr_array_add (rest, g_object_ref (g_ptr_array_index (findings, i)));
    }
  return rest;
}

GPtrArray *
rw_baseline_list_new (RwBaseline *self)
{
  g_autoptr (GPtrArray) now = rw_mod_list_findings (self->mod);
  g_autoptr (GPtrArray) come = subtract (now, self->findings, dup_exact_key);
  g_autoptr (GPtrArray) gone = subtract (self->findings, now, dup_exact_key);

  return subtract (come, gone, dup_loose_key);
}
