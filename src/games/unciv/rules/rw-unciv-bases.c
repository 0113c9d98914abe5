/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/rw-unciv-private.h"

#include "games/rw-games.h"
#include "games/unciv/release/rw-unciv-places.h"
#include "games/unciv/rules/rw-unciv-ruleset.h"
#include "games/unciv/rw-unciv-install.h"
#include "games/unciv/rw-unciv.h"
#include "games/unciv/uniques/rw-unciv-similarity.h"
#include "games/unciv/uniques/rw-unciv-unique.h"
#include "model/rw-settings.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

static const char *const built_ins[] = { RW_UNCIV_GODS_AND_KINGS, RW_UNCIV_VANILLA, NULL };

/* The bases as they are gathered. @install is the copy of the game that the user gave, if any. */
typedef struct
{
  RwMod *mod;
  GPtrArray *rulesets;
  GPtrArray *extensions;
  const char *install;
} Bases;

/* Takes @base (nullable), and returns whether there is one. */
static gboolean
add_base (Bases *self, RwMod *base)
{
  if (base != NULL)
    g_ptr_array_add (rw_unciv_mod_is_base (base) ? self->rulesets : self->extensions, base);

  return base != NULL;
}

/* What a mod asks for */

/* (transfer full): the filters of the ModOptions' uniques that have @shape. */
static GStrv
list_filters (RwMod *mod, const char *shape)
{
  g_autoptr (GStrvBuilder) filters = g_strv_builder_new ();
  g_autoptr (GPtrArray) uniques = rw_unciv_list_uniques (rw_unciv_mod_get_options (mod), shape);

  for (guint i = 0; i < uniques->len; i++)
    g_strv_builder_add (filters, ((RwUncivUnique *) uniques->pdata[i])->parameters[0].text);
  return g_strv_builder_end (filters);
}

/* Whether the mod could stand on the built-in ruleset @name rather than on @other. */
static gboolean
can_build_on (RwMod *mod, const char *name, const char *other)
{
  g_auto (GStrv) needs = list_filters (mod, "Mod requires []");
  g_auto (GStrv) refusals = list_filters (mod, "Mod is incompatible with []");

  for (guint i = 0; needs[i] != NULL; i++)
    if (rw_unciv_mod_filter_matches (needs[i], other)
        && !rw_unciv_mod_filter_matches (needs[i], name))
      return FALSE;

  for (guint i = 0; refusals[i] != NULL; i++)
    if (rw_unciv_mod_filter_matches (refusals[i], name))
      return FALSE;

  return TRUE;
}

static const char *
get_setting (RwMod *mod)
{
  return rw_value_get_text (rw_mod_get_settings (mod), "ruleset");
}

/* (nullable): the built-in ruleset for an extension. */
static const char *
choose_built_in (RwMod *mod)
{
  if (g_str_equal (get_setting (mod), "vanilla"))
    return RW_UNCIV_VANILLA;
  if (g_str_equal (get_setting (mod), "gods-and-kings")
      || can_build_on (mod, RW_UNCIV_GODS_AND_KINGS, RW_UNCIV_VANILLA))
    return RW_UNCIV_GODS_AND_KINGS;

  return can_build_on (mod, RW_UNCIV_VANILLA, RW_UNCIV_GODS_AND_KINGS) ? RW_UNCIV_VANILLA : NULL;
}

/* (transfer full) (nullable): an installed mod beside @mod that @filter matches. */
static RwMod *
open_neighbour (RwMod *mod, const char *filter)
{
  const char *path = rw_folder_get_path (rw_mod_get_folder (mod));
  g_autofree char *mods = path != NULL ? g_path_get_dirname (path) : NULL;

  if (mods == NULL || !rw_unciv_is_mods_folder (mods))
    return NULL;

  g_autoptr (RwFolder) folder = rw_folder_new_for_path (mods);
  g_auto (GStrv) names = rw_folder_list (folder, "");

  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autofree char *name = g_path_get_basename (names[i]);
      g_autofree char *neighbour = g_build_filename (mods, name, NULL);

      if (g_str_has_suffix (names[i], "/") && !g_str_equal (neighbour, path)
          && rw_unciv_mod_filter_matches (filter, name))
        return rw_games_open_base (mod, neighbour, &rw_game_unciv, NULL);
    }

  return NULL;
}

/* Adds the installed mods that the mod requires, and returns whether none is missing. */
static gboolean
add_required (Bases *self)
{
  g_auto (GStrv) needs = list_filters (self->mod, "Mod requires []");
  gboolean all_found = TRUE;

  for (guint i = 0; needs[i] != NULL; i++)
    if (!rw_unciv_mod_filter_matches (needs[i], RW_UNCIV_VANILLA)
        && !rw_unciv_mod_filter_matches (needs[i], RW_UNCIV_GODS_AND_KINGS))
      all_found &= add_base (self, open_neighbour (self->mod, needs[i]));

  return all_found;
}

/* What the user gave */

static gboolean
add_path (Bases *self, const char *path, GError **error)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *above = g_path_get_dirname (path);

  if (rw_unciv_install_probe (path))
    {
      self->install = path;
      return TRUE;
    }

  if (!g_strv_contains (built_ins, name) || g_file_test (path, G_FILE_TEST_EXISTS))
    return add_base (self, rw_games_open_base (self->mod, path, &rw_game_unciv, error));

  g_autofree char *install = g_file_test (above, G_FILE_TEST_IS_REGULAR)
                                 ? g_strdup (above)
                                 : rw_unciv_install_find (self->mod);

  if (install == NULL)
    return rw_fail (error, RW_ERROR_USAGE,
                    _ ("“%s” is a part of the game, and no Unciv.jar was found"), name);

  return add_base (self, rw_unciv_install_open (install, name, error));
}

/* Puts the built-in ruleset @name at the bottom; unless @exactly, the one ruleset that the user
 * chose in place of the game will do. It is an error only if a copy that the user gave fails to
 * open. */
static gboolean
add_built_in (Bases *self, const char *name, gboolean exactly, GError **error)
{
  g_autofree char *install =
      self->install != NULL ? g_strdup (self->install) : rw_unciv_install_find (self->mod);
  g_autoptr (RwMod) base =
      install != NULL ? rw_unciv_install_open (install, name, self->install != NULL ? error : NULL)
                      : NULL;

  if (base == NULL)
    return self->install == NULL;

  if (!exactly || g_str_equal (rw_mod_get_name (base), name))
    g_ptr_array_insert (self->rulesets, 0, g_steal_pointer (&base));
  return TRUE;
}

static gboolean
add_default_base (Bases *self, gboolean nothing_given, GError **error)
{
  const char *name = choose_built_in (self->mod);

  if (self->install == NULL && g_str_equal (get_setting (self->mod), "none"))
    return TRUE;

  /* A required mod that is missing may be the base, and a wrong base would give false errors. */
  if (nothing_given && !add_required (self) && g_str_equal (get_setting (self->mod), "automatic"))
    return TRUE;
  if (self->rulesets->len > 0 || (name == NULL && self->install == NULL))
    return TRUE;

  return add_built_in (self, name != NULL ? name : RW_UNCIV_GODS_AND_KINGS, FALSE, error);
}

/* Adds Vanilla below a base ruleset that has to borrow from it. One that lacks nothing gets only
 * the game's tutorials from it, which are worth opening the game for only if the user named it. */
static gboolean
add_lender (Bases *self, GError **error)
{
  RwMod *lowest = self->rulesets->len > 0 ? self->rulesets->pdata[0] : self->mod;

  if (rw_unciv_mod_is_built_in (lowest))
    return TRUE;
  if (rw_unciv_mod_find_missing_kinds (lowest) != 0)
    return add_built_in (self, RW_UNCIV_VANILLA, TRUE, error);

  if (self->install != NULL)
    add_built_in (self, RW_UNCIV_VANILLA, TRUE, NULL);
  return TRUE;
}

char *
rw_unciv_dup_bases_key (RwMod *mod)
{
  g_autofree char *install = rw_unciv_install_find (mod);
  g_auto (GStrv) needs = list_filters (mod, "Mod requires []");
  g_autofree char *all_needs = g_strjoinv ("\n", needs);
  const char *built_in = choose_built_in (mod);

  if (rw_unciv_mod_is_base (mod))
    return g_strdup_printf ("borrows %" G_GINT64_MODIFIER "x\n%s",
                            (guint64) rw_unciv_mod_find_missing_kinds (mod),
                            install != NULL ? install : "");

  return g_strjoin ("\n", get_setting (mod), all_needs, built_in != NULL ? built_in : "", install,
                    NULL);
}

gboolean
rw_unciv_load_bases (RwMod *mod, const char *const *paths, GError **error)
{
  g_autoptr (GPtrArray) rulesets = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GPtrArray) extensions = g_ptr_array_new_with_free_func (g_object_unref);
  Bases bases = { .mod = mod, .rulesets = rulesets, .extensions = extensions };
  gboolean is_base = rw_unciv_mod_is_base (mod);

  for (guint i = 0; paths != NULL && paths[i] != NULL; i++)
    if (!add_path (&bases, paths[i], error))
      return FALSE;

  if (!is_base && rulesets->len == 0 && !add_default_base (&bases, extensions->len == 0, error))
    return FALSE;

  if (rulesets->len + (is_base ? 1 : 0) == 1 && !add_lender (&bases, error))
    return FALSE;

  /* Vanilla lends to another base ruleset, in whichever order the two were given. */
  for (guint i = 1; i < rulesets->len; i++)
    if (g_str_equal (rw_mod_get_name (rulesets->pdata[i]), RW_UNCIV_VANILLA))
      g_ptr_array_insert (rulesets, 0, g_ptr_array_steal_index (rulesets, i));

  for (guint i = 0; i < rulesets->len; i++)
    rw_mod_add_base (mod, rulesets->pdata[i]);
  for (guint i = 0; i < extensions->len; i++)
    rw_mod_add_base (mod, extensions->pdata[i]);

  return TRUE;
}
