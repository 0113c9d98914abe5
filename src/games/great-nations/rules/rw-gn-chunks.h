/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The container of our packed files: an IFF FORM that starts with a version and ends with a
 * checksum. Numbers are big-endian. docs/games/great-nations.md has the layouts. */

#define RW_GN_PACK_VERSION 1

/* Writing */

/* (transfer full): the start of a file whose four-letter form type is @type. */
GByteArray *rw_gn_form_begin (const char *type);
/* (transfer full): takes @form. */
GBytes *rw_gn_form_finish (GByteArray *form);
/* Returns what rw_gn_chunk_end() needs. */
guint rw_gn_chunk_begin (GByteArray *form, const char *id);
void rw_gn_chunk_end (GByteArray *form, guint chunk);

/* Appends the low @n_bytes of @number. */
void rw_gn_put_number (GByteArray *form, guint64 number, guint n_bytes);
void rw_gn_put_text (GByteArray *form, const char *text);

/* Reading */

/* Reading beyond the end gives zeros and sets @failed, so one test after a run of reads is
 * enough. */
typedef struct
{
  const guint8 *at;
  gsize left;
  gboolean failed;
} RwGnCursor;

/* Whether @bytes start as a file of @type, damaged or not. */
gboolean rw_gn_form_probe (GBytes *bytes, const char *type);
/* Checks the file's length, checksum and version, and points @chunks at its chunks. */
gboolean rw_gn_form_open (GBytes *bytes, const char *type, RwGnCursor *chunks, GError **error);
/* The body of the chunk @id, which has failed if there is none. */
RwGnCursor rw_gn_form_find (RwGnCursor chunks, const char *id);
/* Sets @error for a file that has the right checksum but makes no sense, and returns FALSE. */
gboolean rw_gn_fail_chunk (const char *id, GError **error);

/* (nullable) */
const guint8 *rw_gn_take_bytes (RwGnCursor *self, gsize count);
guint64 rw_gn_take_number (RwGnCursor *self, guint n_bytes);
/* (transfer full): valid UTF-8, and empty on failure. */
char *rw_gn_take_text (RwGnCursor *self);
