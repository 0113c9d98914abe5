/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#define RW_ERROR (rw_error_quark ())

/**
 * RwError:
 * @RW_ERROR_INVALID: the input is damaged or has errors
 * @RW_ERROR_REFUSED: a change was refused
 * @RW_ERROR_UNENCODABLE: a file's encoding lacks a character
 * @RW_ERROR_UNDECODED: a file has bytes that cannot be read until its character set is stated
 * @RW_ERROR_LIMIT: the input is above one of the limits in rw-limits.h
 * @RW_ERROR_USAGE: a wrong call, such as a kind or field that does not exist
 * @RW_ERROR_UNKNOWN_FORMAT: no game knows this file or folder
 * @RW_ERROR_TOO_NEW: a later version of Rulewright wrote this file
 * @RW_ERROR_CONFLICT: saving would overwrite what another program wrote
 * @RW_ERROR_INCOMPLETE: a write failed and could not be rolled back; the next one completes it
 *
 * The command line exits with 1 for the first five, and with 2 for every other error.
 */
typedef enum
{
  RW_ERROR_INVALID,
  RW_ERROR_REFUSED,
  RW_ERROR_UNENCODABLE,
  RW_ERROR_UNDECODED,
  RW_ERROR_LIMIT,
  RW_ERROR_USAGE,
  RW_ERROR_UNKNOWN_FORMAT,
  RW_ERROR_TOO_NEW,
  RW_ERROR_CONFLICT,
  RW_ERROR_INCOMPLETE,
} RwError;

GQuark rw_error_quark (void);

/* Records which file of a mod an #RwError is about. Like g_prefix_error(), it takes NULL. */
void rw_error_set_file (GError **error, const char *path);
/* (nullable): that file's path within the mod. @error may be of any domain. */
const char *rw_error_get_file (const GError *error);

/* Sets @error and returns FALSE, so that a function can fail in one statement. */
#define rw_fail(error, code, ...) (g_set_error ((error), RW_ERROR, (code), __VA_ARGS__), FALSE)
