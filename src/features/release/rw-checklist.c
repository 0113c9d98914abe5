/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "features/release/rw-checklist.h"

#include "model/rw-game.h"
#include <glib/gi18n.h>

#define PROBLEMS_PAGE "problems"

static void
item_free (gpointer data)
{
  RwChecklistItem *self = data;

  g_free (self->title);
  g_free (self->detail);
  g_free (self);
}

RwChecklistItem *
rw_checklist_add (GPtrArray *items, const char *id, RwChecklistState state, const char *title,
                  const char *detail, const char *page)
{
  RwChecklistItem *item = g_new0 (RwChecklistItem, 1);

  item->id = id;
  item->state = state;
  item->title = g_strdup (title);
  item->detail = g_strdup (detail);
  item->page = page;
  g_ptr_array_add (items, item);
  return item;
}

RwChecklistItem *
rw_checklist_add_rule (GPtrArray *items, RwMod *mod, const RwChecklistRule *rule)
{
  g_autoptr (GPtrArray) findings = rw_mod_list_findings (mod);
  const char *first = NULL;
  guint n_more = 0;

  for (guint i = 0; i < findings->len; i++)
    {
      if (!g_strv_contains (rule->codes, rw_finding_get_code (findings->pdata[i])))
        continue;
      if (first != NULL)
        n_more++;
      else
        first = rw_finding_get_message (findings->pdata[i]);
    }

  if (first == NULL)
    return rw_checklist_add (items, rule->id, RW_CHECKLIST_PASSED, _ (rule->passed), NULL, NULL);

  g_autofree char *several =
      g_strdup_printf (ngettext ("%s (and %u more)", "%s (and %u more)", n_more), first, n_more);
  return rw_checklist_add (items, rule->id, rule->state, _ (rule->failed),
                           n_more > 0 ? several : first, PROBLEMS_PAGE);
}

static void
add_errors (GPtrArray *items, RwMod *mod)
{
  guint n = rw_mod_count_findings (mod, RW_SEVERITY_ERROR);
  g_autofree char *title = g_strdup_printf (ngettext ("%u error", "%u errors", n), n);

  if (n > 0)
    rw_checklist_add (items, "errors", RW_CHECKLIST_FAILED, title,
                      _ ("Fix the errors before exporting."), PROBLEMS_PAGE);
  else if (rw_findings_are_pending (rw_mod_get_findings (mod)))
    rw_checklist_add (items, "errors", RW_CHECKLIST_ADVICE, _ ("Checking for errors…"), NULL, NULL)
        ->pending = TRUE;
  else
    rw_checklist_add (items, "errors", RW_CHECKLIST_PASSED, _ ("No errors"), NULL, NULL);
}

static void
add_warnings (GPtrArray *items, RwMod *mod)
{
  guint n = rw_mod_count_findings (mod, RW_SEVERITY_WARNING);
  g_autofree char *title = g_strdup_printf (ngettext ("%u warning", "%u warnings", n), n);

  if (n > 0)
    rw_checklist_add (items, "warnings", RW_CHECKLIST_ADVICE, title,
                      _ ("Warnings don’t block an export, but players may notice them."),
                      PROBLEMS_PAGE);
  else
    rw_checklist_add (items, "warnings", RW_CHECKLIST_PASSED, _ ("No warnings"), NULL, NULL);
}

GPtrArray *
rw_checklist_new (RwMod *mod)
{
  const RwGameExport *export = &rw_mod_get_game (mod)->export;
  GPtrArray *items = g_ptr_array_new_with_free_func (item_free);

  add_errors (items, mod);
  add_warnings (items, mod);
  if (export->fill_checklist != NULL)
    export->fill_checklist (mod, items);

  if (rw_mod_is_modified (mod))
    rw_checklist_add (items, "saved", RW_CHECKLIST_ADVICE, _ ("Unsaved changes"),
                      _ ("Save, so that your files match the release."), NULL);
  else
    rw_checklist_add (items, "saved", RW_CHECKLIST_PASSED, _ ("All changes are saved"), NULL, NULL);
  return items;
}

gboolean
rw_checklist_is_ready (const GPtrArray *items)
{
  for (guint i = 0; i < items->len; i++)
    {
      const RwChecklistItem *item = items->pdata[i];

      if (item->state == RW_CHECKLIST_FAILED || item->pending)
        return FALSE;
    }
  return TRUE;
}
