/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/map/rw-cli-map-private.h"
#include "cli/rw-cli.h"
#include "io/rw-terminal.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

static const RwCommand commands[] = {
  { "generate", N_ ("Generate a map from a seed and parameters"), rw_cli_map_generate },
  { "convert", N_ ("Write a map in another format"), rw_cli_map_convert },
  { "stats", N_ ("Count a map’s terrains and list its problems"), rw_cli_map_stats },
  { "render", N_ ("Draw a map as a PNG picture"), rw_cli_map_render },
  { "pack", N_ ("Pack maps under their display names"), rw_cli_map_pack },
  { "apply", N_ ("Run map tools on a map"), rw_cli_map_apply },
};

static char *
describe_commands (void)
{
  GString *text = g_string_new (NULL);

  g_string_append_printf (text, "%s\n  rulewright-cli map %s\n\n%s\n", _ ("Usage:"),
                          _ ("COMMAND [OPTION…]"), _ ("Commands:"));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    g_string_append_printf (text, "  %-10s %s\n", commands[i].name, _ (commands[i].summary));
  g_string_append_printf (
      text, "\n%s\n  rulewright-cli map generate --seed 7 --set land=45 -o ISLES.MAP\n",
      _ ("Example:"));
  return g_string_free (text, FALSE);
}

/* Options may stand before the command's name, so it is the first word that is no option's value.
 * Returns 0 if there is none. */
static int
find_command_word (int argc, char **argv)
{
  static const char *const flags[] = { "--help", "-h",          "--force", "--follow-links",
                                       "--list", "--by-colour", NULL };

  for (int i = 1; i < argc; i++)
    {
      if (argv[i][0] != '-')
        return i;
      if (strchr (argv[i], '=') == NULL && !g_strv_contains (flags, argv[i]))
        i++;
    }
  return 0;
}

gboolean
rw_cli_map (RwInvocation *call, GError **error)
{
  int at = find_command_word (call->argc, call->argv);

  if (at == 0)
    {
      g_autofree char *help = describe_commands ();
      const char *last = call->argv[call->argc - 1];
      gboolean asked = g_str_equal (last, "--help") || g_str_equal (last, "-h");

      rw_print_verbatim (asked ? stdout : stderr, help);
      call->status = asked ? RW_EXIT_DONE : RW_EXIT_USAGE;
      return TRUE;
    }

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (call->argv[at], commands[i].name))
      return rw_invocation_run (call, &commands[i], at, error);
  return rw_fail (error, RW_ERROR_USAGE,
                  _ ("There is no command “map %s”; “map --help” lists them"), call->argv[at]);
}
