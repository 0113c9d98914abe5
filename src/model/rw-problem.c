/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/rw-problem.h"

#include "model/rw-model-private.h"

#include <glib/gi18n.h>
#include <string.h>

struct _RwProblem
{
  GObject parent_instance;

  char *key;
  char *title;
  RwSeverity severity;
  RwHarm harm;
  GPtrArray *findings;
  /* (nullable) */
  const char *fix_label;
};

G_DEFINE_FINAL_TYPE (RwProblem, rw_problem, G_TYPE_OBJECT)

static void
rw_problem_finalize (GObject *object)
{
  RwProblem *self = RW_PROBLEM (object);

  g_free (self->key);
  g_free (self->title);
  g_ptr_array_unref (self->findings);

  G_OBJECT_CLASS (rw_problem_parent_class)->finalize (object);
}

static void
rw_problem_class_init (RwProblemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rw_problem_finalize;
}

static void
rw_problem_init (RwProblem *self)
{
  self->findings = g_ptr_array_new_with_free_func (g_object_unref);
}

const char *
rw_problem_get_key (RwProblem *self)
{
  return self->key;
}

RwSeverity
rw_problem_get_severity (RwProblem *self)
{
  return self->severity;
}

RwHarm
rw_problem_get_harm (RwProblem *self)
{
  return self->harm;
}

const char *
rw_problem_get_title (RwProblem *self)
{
  return self->title;
}

GPtrArray *
rw_problem_get_findings (RwProblem *self)
{
  return self->findings;
}

const char *
rw_problem_get_fix_label (RwProblem *self)
{
  return self->fix_label;
}

/* Grouping */

/* (transfer full): the stated cause, or else the message without the “Title: ” or “Title, ” that it
 * starts with. With @anonymous, the title is also left out where the message quotes it. */
static char *
dup_cause (RwFinding *finding, gboolean anonymous)
{
  if (finding->cause != NULL || finding->entity == NULL || finding->entity->mod == NULL)
    return g_strdup (finding->cause != NULL ? finding->cause : finding->message);

  g_autofree char *title = rw_entity_dup_title (finding->entity);
  const char *rest =
      g_str_has_prefix (finding->message, title) ? finding->message + strlen (title) : "";

  if ((g_str_has_prefix (rest, ": ") || g_str_has_prefix (rest, ", ")) && rest[2] != '\0')
    {
      GString *text = g_string_new (g_utf8_next_char (rest + 2));

      return g_string_free (
          g_string_prepend_unichar (text, g_unichar_totitle (g_utf8_get_char (rest + 2))), FALSE);
    }

  g_autofree char *quoted = g_strdup_printf ("“%s”", title);
  GString *text = g_string_new (finding->message);

  if (anonymous)
    g_string_replace (text, quoted, "“…”", 1);
  return g_string_free (text, FALSE);
}

static char *
dup_key (RwFinding *finding)
{
  g_autofree char *cause = dup_cause (finding, TRUE);

  return g_strjoin (" ", finding->cause == NULL ? finding->code : "", cause, NULL);
}

static void
choose_fix_label (RwProblem *self)
{
  const RwFinding *first = NULL;
  gboolean same = TRUE, shared = TRUE;

  for (guint i = 0; i < self->findings->len; i++)
    {
      const RwFinding *finding = self->findings->pdata[i];

      if (finding->fix == NULL)
        continue;
      first = first != NULL ? first : finding;
      same &= g_strcmp0 (finding->fix_label, first->fix_label) == 0;
      shared &= finding->shared_fix_label != NULL
                && g_strcmp0 (finding->shared_fix_label, first->shared_fix_label) == 0;
    }
  if (first != NULL)
    self->fix_label = shared ? first->shared_fix_label
                      : same ? first->fix_label
                             : _ ("Apply Each Place’s Repair");
}

static int
compare_problems (gconstpointer a, gconstpointer b)
{
  RwProblem *x = *(RwProblem *const *) a, *y = *(RwProblem *const *) b;
  int by_severity = (int) y->severity - (int) x->severity;

  return by_severity != 0 ? by_severity : (int) y->harm - (int) x->harm;
}

GPtrArray *
rw_problems_group (GPtrArray *findings)
{
  GPtrArray *problems = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GHashTable) by_key = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < findings->len; i++)
    {
      RwFinding *finding = findings->pdata[i];
      g_autofree char *key = dup_key (finding);
      RwProblem *problem = g_hash_table_lookup (by_key, key);

      if (problem == NULL)
        {
          problem = g_object_new (RW_TYPE_PROBLEM, NULL);
          problem->key = g_steal_pointer (&key);
          g_hash_table_insert (by_key, problem->key, problem);
          g_ptr_array_add (problems, problem);
        }
      problem->severity = MAX (problem->severity, finding->severity);
      problem->harm = MAX (problem->harm, finding->harm);
      g_ptr_array_add (problem->findings, g_object_ref (finding));
    }

  for (guint i = 0; i < problems->len; i++)
    {
      RwProblem *problem = problems->pdata[i];
      RwFinding *first = problem->findings->pdata[0];
      RwFinding *last = problem->findings->pdata[problem->findings->len - 1];

      problem->title = dup_cause (first, first->entity != last->entity);
      choose_fix_label (problem);
    }

  /* The sort is stable, so equals stay in the order of their first places. */
  g_ptr_array_sort (problems, compare_problems);
  return problems;
}

/* Repairing */

static gpointer
get_holder (const RwFinding *finding)
{
  return finding->entity != NULL ? (gpointer) finding->entity : finding->document;
}

/* Replacements of text go together unless they overlap. Their holders are added to @taken. */
static gboolean
apply_splices (GPtrArray *findings, RwEdit *edit, GHashTable *taken, GPtrArray *waiting,
               GError **error)
{
  RwDocument *document = NULL;
  gsize end = 0;

  for (guint i = 0; i < findings->len; i++)
    {
      RwFinding *finding = findings->pdata[i];
      gsize start = rw_finding_get_offset (finding);

      if (!rw_finding_fix_is_splice (finding))
        continue;
      if (finding->document == document && start < end)
        {
          g_ptr_array_add (waiting, g_object_ref (finding));
          continue;
        }
      if (!rw_finding_apply_fix (finding, edit, error))
        return FALSE;
      document = finding->document;
      end = start + finding->fix_length;
      g_hash_table_add (taken, get_holder (finding));
    }
  return TRUE;
}

/* Applies the repairs that cannot disturb each other, and adds the others to @waiting. One that is
 * neither a splice nor a change of a value may rewrite its entity as it likes. */
static gboolean
apply_round (GPtrArray *findings, RwEdit *edit, GPtrArray *waiting, GError **error)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) changes = g_ptr_array_new ();

  if (!apply_splices (findings, edit, taken, waiting, error))
    return FALSE;

  for (guint i = 0; i < findings->len; i++)
    {
      RwFinding *finding = findings->pdata[i];

      if (rw_finding_fix_is_splice (finding))
        continue;
      if (finding->stale || g_hash_table_contains (taken, get_holder (finding)))
        g_ptr_array_add (waiting, g_object_ref (finding));
      else if (rw_finding_fix_is_value_change (finding))
        g_ptr_array_add (changes, finding);
      else if (!rw_finding_apply_fix (finding, edit, error))
        return FALSE;
      else if (get_holder (finding) != NULL)
        g_hash_table_add (taken, get_holder (finding));
    }
  return rw_edit_apply_value_fixes (edit, changes, error) && rw_edit_flush (edit, error);
}

/* (transfer full): @waiting as the text is now. A reader's findings end when their text is read
 * again, so those are looked up anew. */
static GPtrArray *
renew (RwProblem *self, RwMod *mod, GPtrArray *waiting)
{
  g_autoptr (GHashTable) wanted = g_hash_table_new (NULL, NULL);
  GPtrArray *findings = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < waiting->len; i++)
    {
      RwFinding *finding = waiting->pdata[i];

      g_hash_table_add (wanted, finding->stale ? get_holder (finding) : finding);
    }

  g_autoptr (GPtrArray) all = waiting->len > 0 ? rw_mod_list_findings (mod) : g_ptr_array_new ();

  for (guint i = 0; i < all->len; i++)
    {
      RwFinding *finding = all->pdata[i];
      gboolean is_new =
          finding->chunk != NULL && g_hash_table_contains (wanted, get_holder (finding));
      g_autofree char *key = is_new ? dup_key (finding) : NULL;

      if (finding->fix != NULL
          && (g_hash_table_contains (wanted, finding) || g_strcmp0 (key, self->key) == 0))
        g_ptr_array_add (findings, g_object_ref (finding));
    }
  return findings;
}

gboolean
rw_problem_apply_fix (RwProblem *self, RwEdit *edit, GError **error)
{
  g_autoptr (RwProblem) alive = g_object_ref (self);
  g_autoptr (GPtrArray) findings = g_ptr_array_new_with_free_func (g_object_unref);

  if (!rw_edit_flush (edit, error))
    return FALSE;
  for (guint i = 0; i < alive->findings->len; i++)
    {
      RwFinding *finding = alive->findings->pdata[i];

      if (finding->fix != NULL && !rw_finding_check_fresh (finding, error))
        return FALSE;
      if (finding->fix != NULL)
        g_ptr_array_add (findings, g_object_ref (finding));
    }

  /* Each round mends at least one place. */
  for (guint n_rounds = findings->len; n_rounds > 0 && findings->len > 0; n_rounds--)
    {
      g_autoptr (GPtrArray) current = g_steal_pointer (&findings);
      g_autoptr (GPtrArray) waiting = g_ptr_array_new_with_free_func (g_object_unref);

      if (!apply_round (current, edit, waiting, error))
        return FALSE;
      findings = renew (alive, edit->mod, waiting);
    }
  return TRUE;
}
