/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/rw-cli-edit.h"
#include "cli/rw-invocation.h"

/* The commands that serve every game, each an #RwCommand. */
gboolean rw_cli_add (RwInvocation *call, GError **error);
gboolean rw_cli_calc (RwInvocation *call, GError **error);
gboolean rw_cli_check (RwInvocation *call, GError **error);
gboolean rw_cli_diff (RwInvocation *call, GError **error);
gboolean rw_cli_dump (RwInvocation *call, GError **error);
gboolean rw_cli_export (RwInvocation *call, GError **error);
gboolean rw_cli_get (RwInvocation *call, GError **error);
gboolean rw_cli_graph (RwInvocation *call, GError **error);
gboolean rw_cli_install (RwInvocation *call, GError **error);
gboolean rw_cli_map (RwInvocation *call, GError **error);
gboolean rw_cli_new (RwInvocation *call, GError **error);
gboolean rw_cli_pack (RwInvocation *call, GError **error);
gboolean rw_cli_picture (RwInvocation *call, GError **error);
gboolean rw_cli_remove (RwInvocation *call, GError **error);
gboolean rw_cli_rename (RwInvocation *call, GError **error);
gboolean rw_cli_set (RwInvocation *call, GError **error);
gboolean rw_cli_show (RwInvocation *call, GError **error);
gboolean rw_cli_table (RwInvocation *call, GError **error);
gboolean rw_cli_unpack (RwInvocation *call, GError **error);
gboolean rw_cli_unset (RwInvocation *call, GError **error);
gboolean rw_cli_uses (RwInvocation *call, GError **error);

/* Refuses a missing -o. */
gboolean rw_cli_need_output (const char *output, GError **error);
/* Writes @files into @folder as files to work on, and prints their paths. */
gboolean rw_cli_create_files (RwFileSet *files, const char *folder, RwConsent consent,
                              GError **error);
/* Refuses the @path that the user typed if it leaves @mod through a link that may not be followed.
 */
gboolean rw_cli_check_links (RwMod *mod, const char *path, GError **error);
void rw_cli_print_files (RwFileSet *files, const char *folder);
/* Prints the errors of @mod, if those are the reason for the @refusal of an export. */
void rw_cli_print_errors (RwMod *mod, const GError *refusal);
/* Writes @changes into the mod's own folder. */
gboolean rw_cli_save_files (RwMod *mod, RwFileSet *changes, GError **error);
/* (transfer full): "FILE:LINE:COLUMN: KIND “NAME”: FIELD". */
char *rw_cli_describe_use (const RwReference *reference);
