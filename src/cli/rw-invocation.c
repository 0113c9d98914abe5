/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/rw-invocation.h"
#include "formats/rw-json.h"
#include "games/rw-games.h"
#include "io/rw-terminal.h"
#include "util/rw-error.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>
#include <locale.h>
#include <string.h>

/* Put before a negative number, so that GOption takes it for an operand. */
#define OPERAND_MARK "\x01"

void
rw_invocation_clear (RwInvocation *self)
{
  g_clear_pointer (&self->operands, g_strfreev);
  g_clear_pointer (&self->bases, g_strfreev);
  g_clear_object (&self->entity);
  g_clear_object (&self->mod);
}

gboolean
rw_invocation_run (RwInvocation *self, const RwCommand *command, int index, GError **error)
{
  memmove (self->argv + index, self->argv + index + 1, (self->argc-- - index) * sizeof (char *));
  return command->run (self, error);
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
mark_negative_numbers (const GOptionEntry *entries, const GOptionEntry *common, int argc,
                       char **argv)
{
  GStrv arguments = g_new0 (char *, (gsize) argc + 1);

  for (int i = 0; i < argc; i++)
    {
      gboolean is_value =
          i > 0 && (takes_value (entries, argv[i - 1]) || takes_value (common, argv[i - 1]));
      gboolean is_negative =
          argv[i][0] == '-' && (g_ascii_isdigit (argv[i][1]) || argv[i][1] == '.');

      arguments[i] = g_strconcat (is_negative && !is_value ? OPERAND_MARK : "", argv[i], NULL);
    }
  return arguments;
}

/* (nullable): where @entries (nullable) store the option @name. */
static gpointer
find_option (const GOptionEntry *entries, const char *name)
{
  for (const GOptionEntry *entry = entries; entry != NULL && entry->long_name != NULL; entry++)
    if (g_str_equal (entry->long_name, name))
      return entry->arg_data;
  return NULL;
}

static gboolean
parse (RwInvocation *self, const RwUsage *usage, const GOptionEntry *entries, GError **error)
{
  g_autofree char *game = NULL;
  g_autofree char *encoding = NULL;
  gboolean force = FALSE, follow_links = FALSE;
  /* A command may describe --force itself, where that allows more than replacing files. */
  gboolean *own_force = find_option (entries, "force");
  char **format = find_option (entries, "format");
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
  g_auto (GStrv) arguments = mark_negative_numbers (entries, common, self->argc, self->argv);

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

  /* Programs read JSON, where even keys may be the names of terrains. So it is always in English.
   */
  if (format != NULL && g_strcmp0 (*format, "json") == 0)
    setlocale (LC_MESSAGES, "C");

  if (self->operands == NULL)
    self->operands = g_new0 (char *, 1);
  self->n_operands = g_strv_length (self->operands);
  for (char **operand = self->operands; *operand != NULL; operand++)
    if (g_str_has_prefix (*operand, OPERAND_MARK "-"))
      memmove (*operand, *operand + 1, strlen (*operand));

  if ((int) self->n_operands < usage->min_operands
      || (usage->max_operands >= 0 && (int) self->n_operands > usage->max_operands))
    return rw_fail (error, RW_ERROR_USAGE, _ ("Usage: %s %s. See “%s --help”."), program,
                    usage->operands, program);
  if (encoding != NULL && (self->encoding = rw_encoding_find (encoding, error)) == NULL)
    return FALSE;
  return game == NULL || (self->game = rw_games_find (game, error)) != NULL;
}

static const RwKind *
find_kind (const RwSchema *schema, const char *id, GError **error)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  for (guint i = 0; i < schema->n_kinds; i++)
    {
      if (g_ascii_strcasecmp (schema->kinds[i].id, id) == 0)
        return &schema->kinds[i];
      rw_words_append_item (ids, schema->kinds[i].id);
    }
  g_set_error (error, RW_ERROR, RW_ERROR_USAGE, _ ("There is no kind “%s”. The kinds are: %s."), id,
               ids->str);
  return NULL;
}

gboolean
rw_invocation_start (RwInvocation *self, const RwUsage *usage, const GOptionEntry *entries,
                     GError **error)
{
  if (!parse (self, usage, entries, error))
    return FALSE;
  if (usage->opens >= RW_OPENS_MOD
      && (self->mod = rw_invocation_open (self, self->operands[0], error)) == NULL)
    return FALSE;
  if (usage->opens >= RW_OPENS_KIND
      && (self->kind = find_kind (rw_mod_get_schema (self->mod), self->operands[1], error)) == NULL)
    return FALSE;
  return usage->opens < RW_OPENS_ENTITY
         || g_set_object (&self->entity,
                          rw_mod_find (self->mod, self->kind, self->operands[2], error));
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
rw_check_format (const char *format, const char *formats, GError **error)
{
  g_auto (GStrv) names = g_strsplit (formats, ", ", -1);

  return format == NULL || g_strv_contains ((const char *const *) names, format)
         || rw_fail (error, RW_ERROR_USAGE, _ ("There is no format “%s”. The formats are: %s."),
                     format, formats);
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

void
rw_print_json_object (JsonObject *object)
{
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), object);

  rw_print_json (node);
}
