/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/games/rw-game-commands.h"
#include "cli/rw-cli.h"
#include "games/rw-games.h"
#include "io/rw-process.h"
#include "io/rw-terminal.h"
#include "util/rw-error.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>
#include <string.h>

static const RwCommand commands[] = {
  { "new", N_ ("Start a mod from an example"), rw_cli_new },
  { "check", N_ ("List a mod’s problems"), rw_cli_check },
  { "dump", N_ ("Print all entities as JSON"), rw_cli_dump },
  { "show", N_ ("Print an entity as a player would read it"), rw_cli_show },
  { "get", N_ ("Print one value"), rw_cli_get },
  { "set", N_ ("Change one value in place"), rw_cli_set },
  { "unset", N_ ("Leave an optional field out"), rw_cli_unset },
  { "add", N_ ("Add an entity"), rw_cli_add },
  { "remove", N_ ("Remove an entity"), rw_cli_remove },
  { "rename", N_ ("Rename an entity and every reference to it"), rw_cli_rename },
  { "uses", N_ ("List the references to an entity"), rw_cli_uses },
  { "picture", N_ ("Give an entity a picture"), rw_cli_picture },
  { "pack", N_ ("Pack a mod’s pictures into its atlases"), rw_cli_pack },
  { "export", N_ ("Compile a mod into the files that its game reads"), rw_cli_export },
  { "install", N_ ("Put a mod into the game’s mods folder"), rw_cli_install },
  { "unpack", N_ ("Turn a packed file back into editable ones"), rw_cli_unpack },
  { "calc", N_ ("Work out yields step by step"), rw_cli_calc },
  { "table", N_ ("Print a kind as CSV, or change many rows at once"), rw_cli_table },
  { "diff", N_ ("List what changed between two mods"), rw_cli_diff },
  { "graph", N_ ("Draw the tech tree"), rw_cli_graph },
  { "map", N_ ("Generate, convert, draw and pack maps"), rw_cli_map },
  { NULL },
};

static const RwCommand *const tables[] = { commands, rw_game_commands };

static void
print_help (FILE *stream)
{
  g_autoptr (GString) help = g_string_new (NULL);

  g_string_printf (help, "%s\n\n%s\n", _ ("Usage: rulewright-cli COMMAND [ARGUMENT…]"),
                   _ ("Commands:"));
  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++)
    for (const RwCommand *command = tables[i]; command->name != NULL; command++)
      g_string_append_printf (help, "  %-12s %s\n", command->name, _ (command->summary));

  g_string_append_printf (help, "\n%s\n", _ ("Games:"));
  for (const RwGame *const *game = rw_games_get_all (); *game != NULL; game++)
    g_string_append_printf (help, "  %-14s %s\n", (*game)->id, (*game)->name);
  g_string_append_printf (help, "\n%s\n  rulewright-cli check my-mod\n\n%s\n", _ ("Example:"),
                          _ ("Every command has --help."));
  rw_print_verbatim (stream, help->str);
}

/* The options that all commands share may stand before the command. Returns the command's index. */
static int
find_command_word (int argc, char **argv)
{
  int at = 1;

  while (at < argc)
    if (g_str_has_prefix (argv[at], "--game") || g_str_has_prefix (argv[at], "--base")
        || g_str_has_prefix (argv[at], "--encoding"))
      at += strchr (argv[at], '=') != NULL ? 1 : 2;
    else if (g_str_equal (argv[at], "--force") || g_str_equal (argv[at], "--follow-links"))
      at++;
    else
      break;
  return at;
}

static gboolean
run_command (RwInvocation *call, int at, GError **error)
{
  const char *word = call->argv[at];
  RwNearest nearest;

  rw_nearest_init (&nearest, word);
  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++)
    for (const RwCommand *command = tables[i]; command->name != NULL; command++)
      {
        if (g_str_equal (command->name, word))
          return rw_invocation_run (call, command, at, error);
        rw_nearest_consider (&nearest, command->name);
      }

  if (nearest.best != NULL)
    return rw_fail (error, RW_ERROR_USAGE, _ ("There is no command “%s”. Did you mean “%s”?"), word,
                    nearest.best);
  return rw_fail (error, RW_ERROR_USAGE,
                  _ ("There is no command “%s”. See “rulewright-cli --help”."), word);
}

static gboolean
dispatch (RwInvocation *call, GError **error)
{
  int at = find_command_word (call->argc, call->argv);

  /* “help check” means “check --help”. */
  if (at + 1 < call->argc && g_str_equal (call->argv[at], "help"))
    {
      call->argv[at] = call->argv[at + 1];
      call->argv[at + 1] = "--help";
      call->argc = at + 2;
    }

  if (at >= call->argc)
    {
      print_help (stderr);
      call->status = RW_EXIT_USAGE;
    }
  else if (g_str_equal (call->argv[at], "--version"))
    rw_print_line ("Rulewright " RW_VERSION);
  else if (g_strv_contains ((const char *[]){ "--help", "-h", "help", NULL }, call->argv[at]))
    print_help (stdout);
  else
    return run_command (call, at, error);
  return TRUE;
}

int
main (int argc, char **argv)
{
  g_auto (RwInvocation) call = { .argc = argc, .argv = argv };
  g_autoptr (GError) error = NULL;

  rw_process_init ();
  /* Scripts read what the commands print. */
  setlocale (LC_NUMERIC, "C");
  g_set_print_handler (rw_print_data);

  int status = dispatch (&call, &error) ? call.status : rw_report_error (error);

  g_clear_error (&error);
  return rw_print_finish (&error) ? status : rw_report_error (error);
}
