/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/rw-cli-edit.h"
#include "cli/rw-invocation.h"

/* The commands. Each gets the arguments from its own name on, and returns the exit status. */
int rw_cli_add (int argc, char **argv);
int rw_cli_calc (int argc, char **argv);
int rw_cli_check (int argc, char **argv);
int rw_cli_diff (int argc, char **argv);
int rw_cli_dump (int argc, char **argv);
int rw_cli_export (int argc, char **argv);
int rw_cli_get (int argc, char **argv);
int rw_cli_graph (int argc, char **argv);
int rw_cli_new (int argc, char **argv);
int rw_cli_remove (int argc, char **argv);
int rw_cli_rename (int argc, char **argv);
int rw_cli_set (int argc, char **argv);
int rw_cli_table (int argc, char **argv);
int rw_cli_unpack (int argc, char **argv);
int rw_cli_unset (int argc, char **argv);
int rw_cli_uses (int argc, char **argv);

/* What the operands PATH KIND NAME stand for. Declare it as `g_auto (RwSubject) subject = { 0 }`.
 */
typedef struct
{
  RwInvocation call;
  RwMod *mod;
  const RwKind *kind;
  RwEntity *entity;
} RwSubject;

void rw_subject_clear (RwSubject *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RwSubject, rw_subject_clear)

/* How many of those operands a command has. */
typedef enum
{
  RW_SUBJECT_MOD,
  RW_SUBJECT_KIND,
  RW_SUBJECT_ENTITY
} RwSubjectDepth;

gboolean rw_subject_open (RwSubject *self, RwSubjectDepth depth, const RwUsage *usage,
                          const GOptionEntry *entries, int argc, char **argv, GError **error);
/* Refuses a missing -o. */
gboolean rw_cli_need_output (const char *output, GError **error);
/* Writes @files into @folder as files to work on, and prints their paths. */
gboolean rw_cli_create_files (RwFileSet *files, const char *folder, RwConsent consent,
                              GError **error);
/* Refuses the @path that the user typed if it leaves @mod through a link that may not be followed.
 */
gboolean rw_cli_check_links (RwMod *mod, const char *path, GError **error);
void rw_cli_print_files (RwFileSet *files, const char *folder);
/* (transfer full): "FILE:LINE:COLUMN: KIND “NAME”: FIELD". */
char *rw_cli_describe_use (const RwReference *reference);
