/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The tree of inventions: loops, and what can never be researched or built. */

#include "games/great-nations/checks/rw-gn-checks.h"

#include "games/great-nations/rules/rw-gn-tree.h"
#include <glib/gi18n.h>

/* A message is one line in a list, so it cannot name a loop of any length. */
#define MAX_NAMED 500

static const char *
get_name (const RwGnTree *tree, guint node)
{
  return rw_entity_get_name (rw_gn_tree_get_entity (tree, node));
}

/* The value with which @from unlocks or enables @to. */
static const RwValue *
find_link (RwEntity *from, RwEntity *to)
{
  guint n_references;
  const RwReference *references = rw_entity_get_references (from, &n_references);

  for (guint i = 0; i < n_references; i++)
    {
      const char *id = rw_reference_get_field (&references[i])->id;

      if (rw_reference_get_target (&references[i]) == to
          && (g_str_equal (id, "unlocks") || g_str_equal (id, "enables")))
        return references[i].value;
    }

  g_return_val_if_reached (NULL);
}

static void
report_loop (RwCheck *check, const RwGnTree *tree, GArray *loop)
{
  guint first = g_array_index (loop, guint, 0);
  RwEntity *last = rw_gn_tree_get_entity (tree, g_array_index (loop, guint, loop->len - 1));
  const RwValue *link = find_link (last, rw_gn_tree_get_entity (tree, first));
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < loop->len; i++)
    {
      if (i < MAX_NAMED || i == loop->len - 1)
        g_string_append_printf (names, "%s → ", get_name (tree, g_array_index (loop, guint, i)));
      else if (i == MAX_NAMED)
        g_string_append (names, "… → ");
    }
  g_string_append (names, get_name (tree, first));

  rw_check_report_value (check, RW_SEVERITY_ERROR, "cycle", last, link,
                         first < tree->n_inventions
                             ? _ ("These inventions unlock each other in a loop: %s")
                             : _ ("These buildings enable each other in a loop: %s"),
                         names->str);
}

static void
check_special (RwCheck *check, const RwGnTree *tree, guint node)
{
  RwEntity *invention = rw_gn_tree_get_entity (tree, node);
  const RwValue *unlocks = rw_entity_get_value (invention, "unlocks");

  if (tree->earlier.first[node] < tree->earlier.first[node + 1])
    rw_check_report (
        check, RW_SEVERITY_WARNING, "special-invention", invention, "name",
        node == tree->start ? _ (
            "“%s” is known from the start, since it is first in the alphabet, but “%s” unlocks "
            "it. Start the name of your starting invention with “0”.")
                            : _ ("“%s” is the future technology, since it is second in the "
                                 "alphabet, but “%s” unlocks "
                                 "it. Start the name of your future technology with “1”."),
        rw_entity_get_name (invention),
        get_name (tree, tree->earlier.targets[tree->earlier.first[node]]));

  if (node == tree->start && unlocks != NULL && unlocks->n_children == 0)
    rw_check_report (
        check, RW_SEVERITY_WARNING, "special-invention", invention, "unlocks",
        _ ("The game starts with “%s”, which is first in the alphabet, but it unlocks nothing"),
        rw_entity_get_name (invention));
}

static void
report_unreachable (RwCheck *check, const RwGnTree *tree, guint node)
{
  RwEntity *entity = rw_gn_tree_get_entity (tree, node);
  gboolean is_invention = node < tree->n_inventions;
  guint lacking = RW_GN_NO_NODE;
  gboolean unlocked = FALSE;

  for (guint edge = tree->earlier.first[node]; edge < tree->earlier.first[node + 1]; edge++)
    {
      guint previous = tree->earlier.targets[edge];

      unlocked = unlocked || previous < tree->n_inventions;
      if (!tree->reachable[previous])
        lacking = previous;
    }

  if (!unlocked)
    rw_check_report (check, RW_SEVERITY_WARNING, "unreachable", entity, "name",
                     is_invention ? _ ("“%s” can’t be researched: no invention unlocks it")
                                  : _ ("“%s” can’t be built: no invention unlocks it"),
                     rw_entity_get_name (entity));
  else
    rw_check_report (check, RW_SEVERITY_WARNING, "unreachable", entity, "name",
                     is_invention ? _ ("“%s” can’t be researched: “%s” can’t be researched")
                     : lacking < tree->n_inventions
                         ? _ ("“%s” can’t be built: “%s” can’t be researched")
                         : _ ("“%s” can’t be built: “%s” can’t be built"),
                     rw_entity_get_name (entity), get_name (tree, lacking));
}

/* A ruleset whose tree has only the two required inventions has just been started, so it is not
 * told. */
static void
check_buildable (RwCheck *check, const RwGnTree *tree)
{
  guint n_researched = 0;

  for (guint node = 0; node < tree->n_inventions; node++)
    n_researched += tree->reachable[node]
                    && tree->earlier.first[node] < tree->earlier.first[node + 1]
                    && node != tree->start && node != tree->future;

  if (n_researched > 0 && !rw_gn_tree_has_buildable (tree)
      && rw_gn_all_have (tree->mod, RW_GN_INVENTION, "unlocks"))
    rw_check_report_file (check, RW_SEVERITY_NOTE, "no-buildings",
                          rw_document_get_path (rw_gn_get_document (tree->mod, RW_GN_BUILDING)), 0,
                          _ ("No building can be built"));
}

static void
check_obsolescence (RwCheck *check, RwGnTree *tree)
{
  rw_gn_tree_time_obsoletions (tree);
  for (guint i = 0; i < tree->obsoletions->len; i++)
    {
      const RwGnObsoletion *entry = &g_array_index (tree->obsoletions, RwGnObsoletion, i);

      if (entry->too_early)
        rw_check_report_value (
            check, RW_SEVERITY_WARNING, "obsolete-too-early", entry->reference->user,
            entry->reference->value,
            _ ("“%s” can’t be built: “%s” makes it obsolete before it is unlocked"),
            get_name (tree, entry->item), get_name (tree, entry->invention));
    }
}

void
rw_gn_check_tree (RwCheck *check)
{
  g_autoptr (RwGnTree) tree = rw_gn_tree_new (rw_check_get_mod (check));
  g_autoptr (GPtrArray) loops = rw_gn_tree_find_loops (tree);

  g_autofree gboolean *looped = g_new0 (gboolean, tree->n_nodes + 1);
  guint n_unreachable = 0;

  for (guint i = 0; i < loops->len; i++)
    {
      GArray *loop = g_ptr_array_index (loops, i);

      report_loop (check, tree, loop);
      for (guint j = 0; j < loop->len; j++)
        looped[g_array_index (loop, guint, j)] = TRUE;
    }

  if (tree->start != RW_GN_NO_NODE)
    check_special (check, tree, tree->start);
  if (tree->future != RW_GN_NO_NODE)
    check_special (check, tree, tree->future);

  for (guint node = 0; node < tree->n_nodes; node++)
    {
      if (tree->reachable[node] || looped[node])
        continue;

      /* An invention whose lists could not be read may unlock anything. */
      if (n_unreachable++ == 0 && !rw_gn_all_have (tree->mod, RW_GN_INVENTION, "unlocks"))
        break;

      report_unreachable (check, tree, node);
    }

  check_buildable (check, tree);
  check_obsolescence (check, tree);
}
