/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>
#include <stdio.h>

/* All that the commands print goes through these. A name or path from a mod must not be able to
 * steer a terminal, or to pass for a line of our own or for a command in the log of a CI job.
 * Output is UTF-8 in every locale. */

/* (transfer full): @text as one line of valid UTF-8 that any terminal, font library or XML file can
 * take. Control characters, marks that reorder text and unread bytes become escapes such as \n. */
char *rw_dup_printable (const char *text);
/* (transfer full): the same, cut short with “…” after @max_characters. */
char *rw_dup_shortened (const char *text, glong max_characters);

/* Whether a person is at the other end of @stream. */
gboolean rw_is_terminal (FILE *stream);

/* These print one line for people, whatever the arguments hold. They add its end. */
void rw_print_line (const char *format, ...) G_GNUC_PRINTF (1, 2);
void rw_printerr_line (const char *format, ...) G_GNUC_PRINTF (1, 2);
/* The same for a line of three parts, whose middle takes @colour, such as "1;31", on a terminal. */
void rw_print_coloured_line (FILE *stream, const char *start, const char *colour,
                             const char *middle, const char *end);
/* Prints each line of @text in that way. */
void rw_print_lines (const char *text);

/* Prints a value, CSV or JSON: exactly for a pipe or a file, and with escapes on a terminal. */
void rw_print_data (const char *text);
/* Prints as it is. This is only for text that has nothing of a user's in it. */
void rw_print_verbatim (FILE *stream, const char *text);

/* Flushes standard output, and fails with the cause of the first write that did. */
gboolean rw_print_finish (GError **error);
