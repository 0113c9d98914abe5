/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/rw-invocation.h"
#include "formats/rw-json.h"
#include "games/rw-games.h"
#include "io/rw-terminal.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>
#include <locale.h>
#include <string.h>

/* Put before a negative number, so that GOption takes it for an operand. */
#define SHIELD "\x01"

void
rw_invocation_clear (RwInvocation *self)
{
  g_clear_pointer (&self->operands, g_strfreev);
  g_clear_pointer (&self->bases, g_strfreev);
}

static gboolean
takes_value (const GOptionEntry *entries, const char *argument)
{
  for (const GOptionEntry *entry = entries; entry != NULL && entry->long_name != NULL; entry++)
    {
      gboolean is_long =
          g_str_has_prefix (argument, "--") && g_str_equal (argument + 2, entry->long_name);
      gboolean is_short = entry->short_name != '\0' && argument[0] == '-'
                          && argument[1] == entry->short_name && argument[2] == '\0';

      if (is_long || is_short)
        return entry->arg != G_OPTION_ARG_NONE;
    }
  return FALSE;
}

static GStrv
shield_numbers (const GOptionEntry *entries, const GOptionEntry *common, int argc, char **argv)
{
  GStrv arguments = g_new0 (char *, (gsize) argc + 1);

  for (int i = 0; i < argc; i++)
    {
      gboolean is_value =
          i > 0 && (takes_value (entries, argv[i - 1]) || takes_value (common, argv[i - 1]));
      gboolean is_negative =
          argv[i][0] == '-' && (g_ascii_isdigit (argv[i][1]) || argv[i][1] == '.');

      arguments[i] = g_strconcat (is_negative && !is_value ? SHIELD : "", argv[i], NULL);
    }
  return arguments;
}

/* Programs read JSON, where even keys may be the names of terrains. So it is always in English. */
static void
keep_json_english (const GOptionEntry *entries)
{
  for (const GOptionEntry *entry = entries; entry != NULL && entry->long_name != NULL; entry++)
    if (g_str_equal (entry->long_name, "format")
        && g_strcmp0 (*(char **) entry->arg_data, "json") == 0)
      setlocale (LC_MESSAGES, "C");
}

/* (nullable): where @entries store their own --force, which says what else it allows there. */
static gboolean *
find_own_force (const GOptionEntry *entries)
{
  for (const GOptionEntry *entry = entries; entry != NULL && entry->long_name != NULL; entry++)
    if (g_str_equal (entry->long_name, "force"))
      return entry->arg_data;
  return NULL;
}

gboolean
rw_invocation_parse (RwInvocation *self, const RwUsage *usage, const GOptionEntry *entries,
                     int argc, char **argv, GError **error)
{
  g_autofree char *game = NULL;
  g_autofree char *encoding = NULL;
  gboolean force = FALSE, follow_links = FALSE;
  gboolean *own_force = find_own_force (entries);
  const GOptionEntry common[] = {
    { "game", 0, 0, G_OPTION_ARG_FILENAME, &game,
      N_ ("The game, in place of the one that is detected"), N_ ("GAME") },
    { "base", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->bases,
      N_ ("What the mod stands on; may be repeated"), N_ ("PATH") },
    { "encoding", 0, 0, G_OPTION_ARG_FILENAME, &encoding,
      N_ ("The character set of input that is not Unicode"), N_ ("NAME") },
    { "force", 0, own_force != NULL ? G_OPTION_FLAG_HIDDEN : 0, G_OPTION_ARG_NONE,
      own_force != NULL ? own_force : &force, N_ ("Replace files that would otherwise be kept") },
    { "follow-links", 0, 0, G_OPTION_ARG_NONE, &follow_links,
      N_ ("Allow links that lead out of the mod") },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->operands, NULL, NULL },
    { NULL },
  };
  g_autofree char *program = g_strconcat ("rulewright-cli ", usage->name, NULL);
  g_autofree char *example =
      g_strdup_printf ("%s\n  %s %s\n", _ ("Example:"), program, usage->example);
  g_autoptr (GOptionContext) context = g_option_context_new (usage->operands);
  g_auto (GStrv) arguments = shield_numbers (entries, common, argc, argv);

  self->usage = usage;
  g_set_prgname (program);
  g_option_context_set_summary (context, _ (usage->summary));
  g_option_context_set_description (context, example);
  if (entries != NULL)
    g_option_context_add_main_entries (context, entries, textdomain (NULL));
  g_option_context_add_main_entries (context, common, textdomain (NULL));
  if (!g_option_context_parse_strv (context, &arguments, error))
    return FALSE;

  if (own_force != NULL ? *own_force : force)
    self->consent |= RW_CONSENT_REPLACE;
  if (follow_links)
    self->consent |= RW_CONSENT_FOLLOW_LINKS;

  keep_json_english (entries);
  if (self->operands == NULL)
    self->operands = g_new0 (char *, 1);
  self->n_operands = g_strv_length (self->operands);
  for (char **operand = self->operands; *operand != NULL; operand++)
    if (g_str_has_prefix (*operand, SHIELD "-"))
      memmove (*operand, *operand + 1, strlen (*operand));

  if ((int) self->n_operands < usage->min_operands
      || (usage->max_operands >= 0 && (int) self->n_operands > usage->max_operands))
    return rw_fail (error, RW_ERROR_USAGE, _ ("Usage: %s %s. See “%s --help”."), program,
                    usage->operands, program);
  if (encoding != NULL && (self->encoding = rw_encoding_find (encoding, error)) == NULL)
    return FALSE;
  return game == NULL || (self->game = rw_games_find (game, error)) != NULL;
}

RwMod *
rw_invocation_open (RwInvocation *self, const char *path, GError **error)
{
  RwModOptions options = {
    .bases = (const char *const *) self->bases,
    .encoding = self->encoding,
    .consent = self->consent,
    .exclusive = self->usage->edits,
  };
  g_autoptr (RwMod) mod = rw_games_open_full (path, self->game, &options, error);

  return mod != NULL && (self->usage->accepts_incomplete || rw_mod_check_complete (mod, error))
             ? g_steal_pointer (&mod)
             : NULL;
}

gboolean
rw_invocation_wants_json (const char *format, gboolean *json, GError **error)
{
  *json = g_strcmp0 (format, "json") == 0;
  return *json || format == NULL || g_str_equal (format, "text")
         || rw_fail (error, RW_ERROR_USAGE, _ ("There is no format “%s”. The formats are: %s."),
                     format, "text, json");
}

int
rw_report_error (const GError *error)
{
  RwConsent missing = rw_consent_error_get_missing (error);

  rw_printerr_line ("rulewright-cli: %s", error->message);
  if (missing == RW_CONSENT_REPLACE)
    rw_printerr_line ("%s", _ ("Choose another place, or write there anyway with --force."));
  else if (missing == RW_CONSENT_FOLLOW_LINKS)
    rw_printerr_line ("%s", _ ("If you trust the link, allow it with --follow-links."));
  else if (g_error_matches (error, RW_ERROR, RW_ERROR_UNDECODED))
    rw_printerr_line (
        "%s", _ ("Name the character set with --encoding, such as --encoding Windows-1252."));

  return missing != RW_CONSENT_NONE || (error->domain == RW_ERROR && error->code <= RW_ERROR_LIMIT)
             ? RW_EXIT_REFUSED
             : RW_EXIT_USAGE;
}

void
rw_print_json (JsonNode *node)
{
  g_autofree char *text = rw_json_to_text (node, TRUE);

  rw_print_data (text);
  rw_print_data ("\n");
}
