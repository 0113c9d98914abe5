/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The uniques of ModOptions, which decide whether the new-game screen would offer the mod at all.
 */

#include "games/unciv/checks/rw-unciv-checker.h"

#include "games/unciv/uniques/rw-unciv-similarity.h"
#include "util/rw-words.h"

#define ONLY_AUDIOVISUAL "Should only be used as permanent audiovisual mod"

static const RwUncivGameCheck several_audiovisual = { 2, "E", "conflicting-options",
                                                      RW_UNCIV_STANDALONE };
static const RwUncivGameCheck several_maps = { 3, "WO", "preselected-map",
                                               RW_UNCIV_STANDALONE | RW_UNCIV_MOD_WIDE };
static const RwUncivGameCheck missing_map = { 4, "WO", "preselected-map",
                                              RW_UNCIV_STANDALONE | RW_UNCIV_MOD_WIDE };
static const RwUncivGameCheck no_map_folder = { 5, "WO", "preselected-map",
                                                RW_UNCIV_STANDALONE | RW_UNCIV_MOD_WIDE };
static const RwUncivGameCheck base_requires_mod = { 6, "E", "conflicting-options",
                                                    RW_UNCIV_STANDALONE };

static void
check_audiovisual (RwUncivChecker *self, RwEntity *options)
{
  static const char *const shapes[] = { ONLY_AUDIOVISUAL,
                                        "Can be used as permanent audiovisual mod",
                                        "Cannot be used as permanent audiovisual mod", NULL };
  const RwSchema *schema = rw_mod_get_schema (self->ruleset->mod);
  guint n_uniques = 0, n_rules = 0;

  for (RwUncivKind kind = 0; kind < RW_UNCIV_N_KINDS; kind++)
    n_rules +=
        kind != RW_UNCIV_MOD_OPTIONS ? rw_mod_count (self->ruleset->mod, &schema->kinds[kind]) : 0;

  RW_UNCIV_FOR_EACH_UNIQUE (iter, self->context, rw_entity_get_record (options), NULL)
    {
      if (g_strv_contains (shapes, iter.unique->shape) && ++n_uniques == 2)
        rw_unciv_report (self, &several_audiovisual, RW_UNCIV_ON (options, iter.value), NULL,
                         _ ("A mod may have only one of the three uniques on being a permanent "
                            "audiovisual mod."));
      if (rw_unciv_unique_is (iter.unique, ONLY_AUDIOVISUAL) && n_rules > 0
          && self->ruleset->base != self->ruleset->mod)
        rw_unciv_report_own (
            self, RW_SEVERITY_WARNING, "not-offered", RW_UNCIV_ON (options, iter.value),
            _ ("With this unique the game does not offer the mod as an extension, so "
               "its rules are never used."));
    }
}

static gboolean
has_name (GStrv names, const char *name)
{
  g_autofree char *wanted = rw_words_fold (name);

  for (; *names != NULL; names++)
    {
      g_autofree char *folded = rw_words_fold (*names);

      if (g_str_equal (folded, wanted))
        return TRUE;
    }

  return FALSE;
}

static void
check_preselected_map (RwUncivChecker *self, RwEntity *options)
{
  RwFolder *folder = rw_mod_get_folder (self->ruleset->mod);
  RwUncivIter iter = rw_unciv_context_iterate (self->context, rw_entity_get_record (options));
  g_auto (GStrv) top = rw_folder_list (folder, "");
  g_auto (GStrv) maps = rw_folder_list (folder, "maps");
  gboolean has_folder = g_strv_contains ((const char *const *) top, "maps/");

  for (guint n = 1; rw_unciv_iter_next (&iter, "Mod preselects map []"); n++)
    {
      RwUncivLocation location = RW_UNCIV_ON (options, iter.value);
      const char *map = iter.unique->parameters[0].text;

      if (n == 2)
        rw_unciv_report (self, &several_maps, location, NULL,
                         _ ("A mod can preselect only one map."));

      if (has_folder && !has_name (maps, map))
        rw_unciv_report (self, &missing_map, location, map,
                         _ ("It preselects the map “%s”, which is not in the folder “maps”."), map);
      else if (n == 1 && !has_folder)
        rw_unciv_report (self, &no_map_folder, location, NULL,
                         _ ("It preselects a map, but has no folder “maps”."));
    }
}

static void
check_requirement (RwUncivChecker *self, RwUncivLocation location, const RwUncivUnique *unique)
{
  const char *filter = unique->parameters[0].text;
  RwMod *base = self->ruleset->base;

  if (base == self->ruleset->mod)
    rw_unciv_report (self, &base_requires_mod, location, unique->text,
                     _ ("A base ruleset stands alone, so it cannot require “%s”."), filter);
  else if (base == NULL
           || rw_unciv_ruleset_find_layer (self->ruleset, filter, self->ruleset->mod) != NULL)
    return;
  else if (rw_unciv_mod_is_built_in (base)
           && (rw_unciv_mod_filter_matches (filter, RW_UNCIV_VANILLA)
               || rw_unciv_mod_filter_matches (filter, RW_UNCIV_GODS_AND_KINGS)))
    rw_unciv_report_own (self, RW_SEVERITY_WARNING, "not-offered", location,
                         _ ("It requires “%s”, so the game does not offer it with “%s”."), filter,
                         rw_mod_get_name (base));
  else
    rw_unciv_report_own (
        self, RW_SEVERITY_NOTE, "missing-requirement", location,
        _ ("It requires “%s”, which is not among the mods that it is checked with. "
           "Add that as a base to check what players will get."),
        filter);
}

/* It is enough that either of two mods declares them incompatible. */
static void
check_incompatibilities (RwUncivChecker *self, RwEntity *options)
{
  gboolean own = rw_unciv_checker_owns (self, options);

  RW_UNCIV_FOR_EACH_UNIQUE (iter, self->context, rw_entity_get_record (options),
                            "Mod is incompatible with []")
    {
      const char *filter = iter.unique->parameters[0].text;
      RwMod *other =
          own ? rw_unciv_ruleset_find_layer (self->ruleset, filter, self->ruleset->mod) : NULL;

      if (other != NULL)
        rw_unciv_report_own (
            self, RW_SEVERITY_WARNING, "not-offered", RW_UNCIV_ON (options, iter.value),
            _ ("It is incompatible with “%s”, so the game does not let players choose both."),
            rw_mod_get_name (other));
      else if (!own && rw_unciv_mod_filter_matches (filter, rw_mod_get_name (self->ruleset->mod)))
        rw_unciv_report_own (
            self, RW_SEVERITY_WARNING, "not-offered",
            rw_unciv_checker_locate_kind (self, RW_UNCIV_MOD_OPTIONS),
            _ ("“%s” says that it is incompatible with this mod, so the game does not "
               "let players choose both."),
            rw_mod_get_name (rw_entity_get_mod (options)));
    }
}

void
rw_unciv_check_options (RwUncivChecker *self)
{
  GPtrArray *all = self->ruleset->entities[RW_UNCIV_MOD_OPTIONS];
  RwEntity *own = rw_unciv_mod_get_options (self->ruleset->mod);

  for (guint i = 0; i < all->len; i++)
    check_incompatibilities (self, all->pdata[i]);
  if (own == NULL)
    return;

  check_audiovisual (self, own);
  check_preselected_map (self, own);
  RW_UNCIV_FOR_EACH_UNIQUE (iter, self->context, rw_entity_get_record (own), "Mod requires []")
    check_requirement (self, RW_UNCIV_ON (own, iter.value), iter.unique);
}
