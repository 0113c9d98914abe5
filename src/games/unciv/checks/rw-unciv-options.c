/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/checks/rw-unciv-checker.h"

#include "games/unciv/uniques/rw-unciv-likeness.h"
#include "util/rw-words.h"

/* ModOptions: constants, and whether the new-game screen would offer the mod at all. */

#define ONLY_AUDIOVISUAL "Should only be used as permanent audiovisual mod"

static void
check_constant (RwUncivChecker *self, const char *id, int least, int most)
{
  GPtrArray *options = self->ruleset->entities[RW_UNCIV_MOD_OPTIONS];
  const RwValue *constants = rw_unciv_ruleset_find_constants (self->ruleset, id);
  const RwValue *value = rw_value_get (constants, id);

  if (value == NULL || (value->number >= least && value->number <= most))
    return;

  for (guint i = 0; i < options->len; i++)
    if (rw_entity_get_record (options->pdata[i]) == constants->parent)
      rw_unciv_report (self, 1, RW_UNCIV_ON (options->pdata[i], value), id,
                       _ ("“%s” is %s, but must be from %d to %d."), value->field->label,
                       value->text, least, most);
}

static void
check_audiovisual (RwUncivChecker *self, RwEntity *options)
{
  static const char *const shapes[] = { ONLY_AUDIOVISUAL,
                                        "Can be used as permanent audiovisual mod",
                                        "Cannot be used as permanent audiovisual mod", NULL };
  RwUncivIter iter = rw_unciv_lexicon_iterate (self->lexicon, rw_entity_get_record (options));
  const RwSchema *schema = rw_mod_get_schema (self->ruleset->mod);
  guint n_uniques = 0, n_rules = 0;

  for (RwUncivKind kind = 0; kind < RW_UNCIV_N_KINDS; kind++)
    n_rules +=
        kind != RW_UNCIV_MOD_OPTIONS ? rw_mod_count (self->ruleset->mod, &schema->kinds[kind]) : 0;

  while (rw_unciv_iter_next (&iter, NULL))
    {
      if (g_strv_contains (shapes, iter.unique->shape) && ++n_uniques == 2)
        rw_unciv_report (self, 2, RW_UNCIV_ON (options, iter.value), NULL,
                         _ ("A mod may have only one of the three uniques on being a permanent "
                            "audiovisual mod."));
      if (rw_unciv_unique_is (iter.unique, ONLY_AUDIOVISUAL) && n_rules > 0
          && self->ruleset->base != self->ruleset->mod)
        rw_unciv_advise (self, RW_SEVERITY_WARNING, "not-offered",
                         RW_UNCIV_ON (options, iter.value),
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
  RwUncivIter iter = rw_unciv_lexicon_iterate (self->lexicon, rw_entity_get_record (options));
  g_auto (GStrv) top = NULL;
  g_auto (GStrv) maps = NULL;

  for (guint n = 1; rw_unciv_iter_next (&iter, "Mod preselects map []"); n++)
    {
      RwUncivSpot spot = RW_UNCIV_ON (options, iter.value);
      const char *map = iter.unique->parameters[0].text;

      if (n == 1)
        {
          top = rw_folder_list (folder, "");
          maps = rw_folder_list (folder, "maps");
        }
      if (n == 2)
        rw_unciv_report (self, 3, spot, NULL, _ ("A mod can preselect only one map."));

      if (g_strv_contains ((const char *const *) top, "maps/") && !has_name (maps, map))
        rw_unciv_report (self, 4, spot, map,
                         _ ("It preselects the map “%s”, which is not in the folder “maps”."), map);
      else if (n == 1 && !g_strv_contains ((const char *const *) top, "maps/"))
        rw_unciv_report (self, 5, spot, NULL, _ ("It preselects a map, but has no folder “maps”."));
    }
}

/* (nullable): the first other mod of the merge that @filter matches. */
static RwMod *
find_layer (RwUncivChecker *self, const char *filter)
{
  GPtrArray *layers = self->ruleset->layers;

  for (guint i = 0; i < layers->len; i++)
    if (layers->pdata[i] != self->ruleset->mod
        && rw_unciv_mod_filter_matches (filter, rw_mod_get_name (layers->pdata[i])))
      return layers->pdata[i];

  return NULL;
}

static void
check_requirement (RwUncivChecker *self, RwUncivSpot spot, const RwUncivUnique *unique)
{
  const char *filter = unique->parameters[0].text;
  RwMod *base = self->ruleset->base;

  if (base == self->ruleset->mod)
    rw_unciv_report (self, 6, spot, unique->text,
                     _ ("A base ruleset stands alone, so it cannot require “%s”."), filter);
  else if (base == NULL || find_layer (self, filter) != NULL)
    return;
  else if (rw_unciv_mod_is_built_in (base)
           && (rw_unciv_mod_filter_matches (filter, RW_UNCIV_VANILLA)
               || rw_unciv_mod_filter_matches (filter, RW_UNCIV_GODS_AND_KINGS)))
    rw_unciv_advise (self, RW_SEVERITY_WARNING, "not-offered", spot,
                     _ ("It requires “%s”, so the game does not offer it with “%s”."), filter,
                     rw_mod_get_name (base));
  else
    rw_unciv_advise (self, RW_SEVERITY_NOTE, "missing-requirement", spot,
                     _ ("It requires “%s”, which is not among the mods that it is checked with. "
                        "Add that as a base to check what players will get."),
                     filter);
}

/* One mod's word is enough to keep two apart. */
static void
check_incompatibilities (RwUncivChecker *self, RwEntity *options)
{
  RwUncivIter iter = rw_unciv_lexicon_iterate (self->lexicon, rw_entity_get_record (options));
  gboolean own = rw_unciv_checker_owns (self, options);

  while (rw_unciv_iter_next (&iter, "Mod is incompatible with []"))
    {
      const char *filter = iter.unique->parameters[0].text;
      RwMod *other = own ? find_layer (self, filter) : NULL;

      if (other != NULL)
        rw_unciv_advise (
            self, RW_SEVERITY_WARNING, "not-offered", RW_UNCIV_ON (options, iter.value),
            _ ("It is incompatible with “%s”, so the game does not let players choose both."),
            rw_mod_get_name (other));
      else if (!own && rw_unciv_mod_filter_matches (filter, rw_mod_get_name (self->ruleset->mod)))
        rw_unciv_advise (self, RW_SEVERITY_WARNING, "not-offered",
                         rw_unciv_checker_get_home (self, RW_UNCIV_MOD_OPTIONS),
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
  RwUncivIter iter;

  check_constant (self, "cityExpandRange", 1, 100);
  check_constant (self, "cityWorkRange", 1, 100);
  check_constant (self, "minimalCityDistance", 0, 9);
  check_constant (self, "minimalCityDistanceOnDifferentContinents", 0, 9);
  check_constant (self, "baseCityBombardRange", 0, 1000);
  for (guint i = 0; i < all->len; i++)
    check_incompatibilities (self, all->pdata[i]);
  if (own == NULL)
    return;

  check_audiovisual (self, own);
  check_preselected_map (self, own);
  iter = rw_unciv_lexicon_iterate (self->lexicon, rw_entity_get_record (own));
  while (rw_unciv_iter_next (&iter, "Mod requires []"))
    check_requirement (self, RW_UNCIV_ON (own, iter.value), iter.unique);
}
