/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/rw-invocation.h"
#include "map/rw-map-file.h"

typedef enum
{
  RW_MAP_CALL_OUTPUT = 1 << 0,
  RW_MAP_CALL_FORMAT = 1 << 1,
  RW_MAP_CALL_SEED = 1 << 2,
} RwMapCallOptions;

/**
 * RwMapCall:
 * @settings: from --set, never NULL once parsed
 * @mod: the rules that apply, once they are open
 *
 * One call of a `map` command. Declare it as `g_auto (RwMapCall) call = { invocation }`.
 */
typedef struct
{
  RwInvocation *invocation;
  char *rules;
  char *output;
  char *to;
  char *seed;
  GStrv settings;
  RwMod *mod;
} RwMapCall;

void rw_map_call_clear (RwMapCall *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RwMapCall, rw_map_call_clear)

/* Parses --rules, the shared options that @options names, and @entries (nullable). */
gboolean rw_map_call_parse (RwMapCall *self, const RwUsage *usage, RwMapCallOptions options,
                            const GOptionEntry *entries, GError **error);
gboolean rw_map_call_require_output (RwMapCall *self, GError **error);
/* Leaves *@seed as it is without --seed. */
gboolean rw_map_call_get_seed (RwMapCall *self, gint64 *seed, GError **error);
/* Opens --rules, or else the mod that @input (nullable) or the output lies in, or else the default
 * rules. Those are of --game, or else of @game. */
gboolean rw_map_call_open_rules (RwMapCall *self, const RwGame *game, const char *input,
                                 GError **error);
/* (nullable): the game of the open rules, or else that of --game. */
const RwGame *rw_map_call_get_named_game (RwMapCall *self);
/* (transfer full): reads the map at @path, and opens the rules for it. */
RwMap *rw_map_call_read (RwMapCall *self, const char *path, RwMapFile *file, GError **error);

/* (nullable): the format of @game that --to or the output's name asks for. */
const RwMapFormat *rw_map_call_find_format (RwMapCall *self, const RwGame *game, GError **error);
/* The game whose map the output is to be, given one of @source: @source itself if it can write it,
 * or else one that can and that takes altitudes. */
const RwGame *rw_map_call_find_output_game (RwMapCall *self, const RwGame *source);
/* Gives each --set to those of @records (element-type RwValue, nullable items) that have its key.
 * The error for a key that none has lists the keys of the first. */
gboolean rw_map_call_apply_settings (RwMapCall *self, RwValue **records, guint n_records,
                                     GError **error);
/* Writes @map to the output, and prints the format's notes. */
gboolean rw_map_call_write (RwMapCall *self, RwMap *map, const RwMapFormat *format,
                            const RwValue *parameters, GError **error);
gboolean rw_map_call_write_picture (RwMapCall *self, RwScene *scene, const char *layer, double zoom,
                                    GError **error);

/* Prints @notes about @path on standard error, and returns whether none is an error. */
gboolean rw_map_print_notes (const char *path, GPtrArray *notes);
void rw_map_print_statistics (RwScene *scene, const char *name);

gboolean rw_cli_map_apply (RwInvocation *invocation, GError **error);
gboolean rw_cli_map_convert (RwInvocation *invocation, GError **error);
gboolean rw_cli_map_generate (RwInvocation *invocation, GError **error);
gboolean rw_cli_map_pack (RwInvocation *invocation, GError **error);
gboolean rw_cli_map_render (RwInvocation *invocation, GError **error);
gboolean rw_cli_map_stats (RwInvocation *invocation, GError **error);
