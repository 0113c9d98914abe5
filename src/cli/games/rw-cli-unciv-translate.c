/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/games/rw-game-commands.h"

#include "cli/rw-cli.h"
#include "features/table/rw-table-csv.h"
#include "games/unciv/rw-unciv.h"
#include "games/unciv/translations/rw-unciv-keys.h"
#include "games/unciv/translations/rw-unciv-translate.h"
#include "games/unciv/translations/rw-unciv-translation-csv.h"
#include "io/rw-terminal.h"
#include "model/rw-mod-encoding.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

static const RwUsage usage = {
  .name = "translate",
  .operands = "PATH [NAME…]",
  .summary =
      N_ ("Creates or updates an Unciv mod’s translation files, and prints how complete each is."),
  .example = "MyMod --language German",
  .min_operands = 1,
  .max_operands = -1,
  .opens = RW_OPENS_MOD,
  .edits = TRUE,
};

/* (transfer full): those after --language, where one option may be followed by several. */
static GStrv
find_languages (RwInvocation *call, GStrv names, GError **error)
{
  g_autoptr (GStrvBuilder) languages = g_strv_builder_new ();
  guint n_names = names != NULL ? g_strv_length (names) : 0;

  for (guint i = 0; i < n_names + call->n_operands - 1; i++)
    {
      g_autofree char *language = rw_unciv_find_language (
          call->mod, i < n_names ? names[i] : call->operands[i - n_names + 1], error);

      if (language == NULL)
        return NULL;
      g_strv_builder_add (languages, language);
    }

  return g_strv_builder_end (languages);
}

static gboolean
print_text (RwMod *mod, const char *text, GError **error)
{
  if (!rw_mod_check_decoded (mod, text, error))
    return FALSE;

  rw_print_data (text);
  return TRUE;
}

static char *
dup_keys (RwMod *mod)
{
  GPtrArray *keys = rw_unciv_keys_get (mod)->list;
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < keys->len; i++)
    g_string_append_c (g_string_append (text, ((RwUncivKey *) keys->pdata[i])->text), '\n');
  return g_string_free (text, FALSE);
}

static gboolean
change_files (RwInvocation *call, GStrv languages, const char *table, GError **error)
{
  g_autofree char *keys = dup_keys (call->mod);
  g_autoptr (GBytes) csv = table != NULL ? rw_table_read_file (table, error) : NULL;
  g_autoptr (RwEdit) edit = rw_edit_new (call->mod, "");
  guint n_changed = 0;

  if ((table != NULL && csv == NULL) || !rw_mod_check_decoded (call->mod, keys, error))
    return FALSE;
  for (char **language = languages; *language != NULL; language++)
    if (!rw_unciv_update_language (edit, *language, error))
      return FALSE;
  if ((csv != NULL
       && !rw_unciv_import_translation_table (edit, csv, call->encoding, &n_changed, error))
      || !rw_edit_commit (edit, error) || !rw_mod_save (call->mod, FALSE, error))
    return FALSE;

  g_autoptr (GPtrArray) notes = rw_edit_list_notes (edit);

  for (guint i = 0; i < notes->len; i++)
    rw_printerr_line ("%s", (char *) notes->pdata[i]);
  if (csv != NULL)
    rw_printerr_line (
        ngettext ("%u translation has changed.", "%u translations have changed.", n_changed),
        n_changed);
  return TRUE;
}

gboolean
rw_cli_unciv_translate (RwInvocation *call, GError **error)
{
  g_auto (GStrv) names = NULL;
  g_autofree char *table = NULL;
  gboolean prints_keys = FALSE, prints_table = FALSE;
  const GOptionEntry entries[] = {
    { "language", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &names,
      N_ ("Create or update the file of this language"), N_ ("NAME") },
    { "keys", 0, 0, G_OPTION_ARG_NONE, &prints_keys, N_ ("Only print the mod’s keys"), NULL },
    { "csv", 0, 0, G_OPTION_ARG_NONE, &prints_table,
      N_ ("Only print keys and translations as a table"), NULL },
    { "import", 0, 0, G_OPTION_ARG_FILENAME, &table, N_ ("Take the translations from such a table"),
      N_ ("FILE") },
    { NULL },
  };

  if (!rw_invocation_start (call, &usage, entries, error))
    return FALSE;
  if (rw_mod_get_game (call->mod) != &rw_game_unciv)
    return rw_fail (error, RW_ERROR_USAGE, _ ("Mods of %s have no translations."),
                    rw_mod_get_game (call->mod)->name);
  if (prints_keys + prints_table + (table != NULL) > 1)
    return rw_fail (error, RW_ERROR_USAGE, _ ("Give only one of --keys, --csv and --import."));

  g_auto (GStrv) named = find_languages (call, names, error);

  if (named == NULL
      || (!prints_keys && !prints_table && (named[0] != NULL || table != NULL)
          && !change_files (call, named, table, error)))
    return FALSE;

  g_auto (GStrv) languages =
      named[0] != NULL ? g_strdupv (named) : rw_unciv_list_languages (call->mod);

  if (prints_keys || prints_table)
    {
      g_autofree char *text =
          prints_keys
              ? dup_keys (call->mod)
              : rw_unciv_write_translation_table (call->mod, (const char *const *) languages);

      return print_text (call->mod, text, error);
    }

  for (char **language = languages; *language != NULL; language++)
    {
      RwUncivCompletion completion = rw_unciv_measure_completion (call->mod, *language);

      /* Translators: as in “German: 85% (17 of 20)”. */
      rw_print_line (_ ("%s: %u%% (%u of %u)"), *language,
                     rw_unciv_completion_get_percent (completion), completion.n_translated,
                     completion.n_keys);
    }
  if (languages[0] == NULL)
    rw_printerr_line ("%s", _ ("The mod has no translations. Start one with --language."));
  return TRUE;
}
