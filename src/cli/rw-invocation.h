/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/rw-consent.h"
#include "model/rw-game.h"
#include <json-glib/json-glib.h>

/* What every command shares, a game's own included: arguments, opening a mod, and output. */

enum
{
  RW_EXIT_DONE = 0,
  RW_EXIT_REFUSED = 1,
  RW_EXIT_USAGE = 2,
};

/* @run gets the arguments from the command's own name on, and returns the exit status. */
typedef struct
{
  const char *name;
  const char *summary;
  int (*run) (int argc, char **argv);
} RwCommand;

/**
 * RwUsage:
 * @name: as typed, such as "map pack"
 * @operands: such as "PATH KIND NAME"
 * @summary: marked with N_()
 * @example: the arguments of a typical call
 * @max_operands: -1 for any number
 * @edits: it always changes the mod, so it waits for other commands that do
 * @accepts_incomplete: it opens a mod even if a link keeps a rule file from being read
 */
typedef struct
{
  const char *name;
  const char *operands;
  const char *summary;
  const char *example;
  int min_operands;
  int max_operands;
  gboolean edits;
  gboolean accepts_incomplete;
} RwUsage;

/**
 * RwInvocation:
 * @game: (nullable): from --game
 * @bases: (nullable): from --base
 * @encoding: (nullable): from --encoding
 * @consent: from --force and --follow-links
 *
 * One call of a command. Declare it as `g_auto (RwInvocation) call = { 0 }`.
 */
typedef struct
{
  const RwUsage *usage;
  GStrv operands;
  guint n_operands;
  const RwGame *game;
  GStrv bases;
  const RwEncoding *encoding;
  RwConsent consent;
} RwInvocation;

void rw_invocation_clear (RwInvocation *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RwInvocation, rw_invocation_clear)

/* Parses options, which may stand anywhere, and operands, which may be negative numbers. --help
 * prints and exits. Declare text options as G_OPTION_ARG_FILENAME, so that no locale alters them.
 */
gboolean rw_invocation_parse (RwInvocation *self, const RwUsage *usage, const GOptionEntry *entries,
                              int argc, char **argv, GError **error);
/* (transfer full): opens @path with --game, --base, --encoding and --follow-links. */
RwMod *rw_invocation_open (RwInvocation *self, const char *path, GError **error);
/* Reads a --format (nullable) that may be "text" or "json". */
gboolean rw_invocation_wants_json (const char *format, gboolean *json, GError **error);

/* Prints @error on standard error and returns its exit status. */
int rw_report_error (const GError *error);
/* Prints @node, indented, on standard output. */
void rw_print_json (JsonNode *node);
