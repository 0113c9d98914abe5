/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/rw-model-private.h"
#include <glib/gi18n.h>
#include <string.h>

typedef struct
{
  RwFinding *finding;
  gsize offset;
  guint order;
} Sortable;

G_DEFINE_FINAL_TYPE (RwFindings, rw_findings, G_TYPE_OBJECT)

static GParamSpec *summary_property;
static guint changed_signal;

static void
rw_findings_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_take_string (value, rw_findings_dup_summary (RW_FINDINGS (object)));
}

static void
rw_findings_finalize (GObject *object)
{
  RwFindings *self = RW_FINDINGS (object);

  rw_findings_invalidate (self);
  g_clear_object (&self->model);
  g_free (self->target);

  G_OBJECT_CLASS (rw_findings_parent_class)->finalize (object);
}

static void
rw_findings_class_init (RwFindingsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = rw_findings_get_property;
  object_class->finalize = rw_findings_finalize;

  summary_property = g_param_spec_string ("summary", NULL, NULL, NULL, RW_PARAM_READABLE);
  g_object_class_install_property (object_class, 1, summary_property);

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
rw_findings_init (RwFindings *self)
{
}

RwFindings *
rw_findings_new (RwMod *mod)
{
  RwFindings *self = g_object_new (RW_TYPE_FINDINGS, NULL);

  self->mod = mod;
  return self;
}

void
rw_findings_detach (RwFindings *self)
{
  rw_findings_clear_global (self);
  rw_findings_invalidate (self);
  self->mod = NULL;
}

void
rw_findings_invalidate (RwFindings *self)
{
  g_clear_pointer (&self->sorted, g_ptr_array_unref);
}

void
rw_findings_add_global (RwFindings *self, RwFinding *finding)
{
  rw_finding_array_add (&self->global, g_object_ref (finding));
  if (finding->entity != NULL)
    rw_finding_array_add (&finding->entity->global_findings, g_object_ref (finding));
}

void
rw_findings_clear_global (RwFindings *self)
{
  for (guint i = 0; self->global != NULL && i < self->global->len; i++)
    {
      RwFinding *finding = g_ptr_array_index (self->global, i);

      if (finding->entity != NULL)
        g_clear_pointer (&finding->entity->global_findings, g_ptr_array_unref);
    }
  g_clear_pointer (&self->global, g_ptr_array_unref);
}

gboolean
rw_findings_are_pending (RwFindings *self)
{
  return self->mod != NULL && self->checked_revision != self->mod->revision;
}

static void
gather (RwMod *self, GPtrArray *findings, GArray *into)
{
  for (guint i = 0; findings != NULL && i < findings->len; i++)
    {
      RwFinding *finding = g_ptr_array_index (findings, i);

      if ((finding->entity != NULL && finding->entity->mod == NULL)
          || rw_settings_silences (self, finding)
          || (finding->chunk != NULL && self->game->checks.is_refuted != NULL
              && self->game->checks.is_refuted (self, finding)))
        continue;

      Sortable sortable = { finding, rw_finding_get_offset (finding), into->len };
      g_array_append_val (into, sortable);
    }
}

static int
compare_sortables (gconstpointer a, gconstpointer b)
{
  const Sortable *x = a, *y = b;
  int by_file = strcmp (rw_finding_get_file (x->finding), rw_finding_get_file (y->finding));

  if (by_file != 0)
    return by_file;
  if (x->offset != y->offset)
    return x->offset < y->offset ? -1 : 1;
  return x->order < y->order ? -1 : 1;
}

static GPtrArray *
get_sorted (RwFindings *self)
{
  if (self->sorted != NULL)
    return self->sorted;
  if (self->mod == NULL)
    return self->sorted = g_ptr_array_new ();

  RwMod *mod = self->mod;
  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (Sortable));

  for (guint s = 0; s < mod->sources->len; s++)
    {
      GPtrArray *chunks = ((RwSource *) g_ptr_array_index (mod->sources, s))->chunks;

      for (guint i = 0; i < chunks->len; i++)
        gather (mod, ((RwChunk *) g_ptr_array_index (chunks, i))->findings, all);
    }
  for (guint k = 0; k < mod->schema->n_kinds; k++)
    for (guint i = 0; i < mod->lists[k].entities->len; i++)
      gather (mod, rw_mod_get_entity (mod, &mod->schema->kinds[k], i)->own_findings, all);
  gather (mod, self->global, all);
  g_array_sort (all, compare_sortables);

  self->sorted = g_ptr_array_new_full (all->len, g_object_unref);
  for (guint i = 0; i < all->len; i++)
    g_ptr_array_add (self->sorted, g_object_ref (g_array_index (all, Sortable, i).finding));
  return self->sorted;
}

static gpointer
ref_finding (gconstpointer finding, gpointer data)
{
  return g_object_ref ((gpointer) finding);
}

GPtrArray *
rw_mod_list_findings (RwMod *self)
{
  return g_ptr_array_copy (get_sorted (self->findings), ref_finding, NULL);
}

static guint
count_findings (RwFindings *self, RwSeverity severity)
{
  GPtrArray *findings = get_sorted (self);
  guint count = 0;

  for (guint i = 0; i < findings->len; i++)
    count += rw_finding_get_severity (g_ptr_array_index (findings, i)) == severity;
  return count;
}

guint
rw_mod_count_findings (RwMod *self, RwSeverity severity)
{
  return count_findings (self->findings, severity);
}

char *
rw_findings_dup_summary (RwFindings *self)
{
  GString *text = g_string_new (NULL);

  for (int severity = RW_SEVERITY_ERROR; severity >= RW_SEVERITY_NOTE; severity--)
    {
      guint n = count_findings (self, severity);

      if (n == 0)
        continue;
      g_string_append (text, text->len > 0 ? ", " : "");
      g_string_append_printf (text,
                              severity == RW_SEVERITY_ERROR ? ngettext ("%u error", "%u errors", n)
                              : severity == RW_SEVERITY_WARNING
                                  ? ngettext ("%u warning", "%u warnings", n)
                                  : ngettext ("%u note", "%u notes", n),
                              n);
    }
  if (text->len == 0)
    g_string_append (text, _ ("No problems"));
  return g_string_free (text, FALSE);
}

GListModel *
rw_findings_get_model (RwFindings *self)
{
  if (self->model == NULL)
    {
      self->model = rw_object_list_new (RW_TYPE_FINDING);
      rw_object_list_set (self->model, get_sorted (self));
    }
  return G_LIST_MODEL (self->model);
}

void
rw_findings_emit_changes (RwFindings *self)
{
  if (self->model != NULL)
    rw_object_list_set (self->model, get_sorted (self));
  g_object_notify_by_pspec (G_OBJECT (self), summary_property);
  g_signal_emit (self, changed_signal, 0);
}
