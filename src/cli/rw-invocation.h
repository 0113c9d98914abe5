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

/* What the first operands of a command stand for: PATH, PATH KIND, or PATH KIND NAME. */
typedef enum
{
  RW_OPENS_NOTHING,
  RW_OPENS_MOD,
  RW_OPENS_KIND,
  RW_OPENS_ENTITY,
} RwOpens;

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
  RwOpens opens;
  gboolean edits;
  gboolean accepts_incomplete;
} RwUsage;

/**
 * RwInvocation:
 * @argv: the program's arguments, without the words that name the command
 * @game: (nullable): from --game
 * @bases: (nullable): from --base
 * @encoding: (nullable): from --encoding
 * @consent: from --force and --follow-links
 * @mod: with @kind and @entity, what the usage says that the command opens
 * @status: the exit status if the command succeeds. `check` sets it for a mod with errors, say.
 *
 * One call of a command.
 */
typedef struct
{
  int argc;
  char **argv;
  const RwUsage *usage;
  GStrv operands;
  guint n_operands;
  const RwGame *game;
  GStrv bases;
  const RwEncoding *encoding;
  RwConsent consent;
  RwMod *mod;
  const RwKind *kind;
  RwEntity *entity;
  int status;
} RwInvocation;

/* @error is never NULL. */
typedef struct
{
  const char *name;
  const char *summary;
  gboolean (*run) (RwInvocation *call, GError **error);
} RwCommand;

void rw_invocation_clear (RwInvocation *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RwInvocation, rw_invocation_clear)

/* Runs @command, whose name is the argument at @index. */
gboolean rw_invocation_run (RwInvocation *self, const RwCommand *command, int index,
                            GError **error);
/* Parses options, which may stand anywhere, and operands, which may be negative numbers. Then it
 * opens what @usage says. --help prints and exits. Declare text options as G_OPTION_ARG_FILENAME,
 * so that no locale alters them. */
gboolean rw_invocation_start (RwInvocation *self, const RwUsage *usage, const GOptionEntry *entries,
                              GError **error);
/* (transfer full): opens @path with --game, --base, --encoding and --follow-links. */
RwMod *rw_invocation_open (RwInvocation *self, const char *path, GError **error);

/* Refuses a --format (nullable) that is not among @formats, such as "text, json". */
gboolean rw_check_format (const char *format, const char *formats, GError **error);
/* Prints @error on standard error and returns its exit status. */
int rw_report_error (const GError *error);
/* Prints @node, indented, on standard output. */
void rw_print_json (JsonNode *node);
void rw_print_json_object (JsonObject *object);
