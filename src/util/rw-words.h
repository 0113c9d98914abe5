/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* (transfer full): @text in a form that compares without regard to letter case. */
char *rw_words_fold (const char *text);
/* (transfer full): a label such as “Building” as it stands in the middle of a sentence. */
char *rw_words_dup_noun (const char *label);
/* Adds @item to a list for people to read, as in “one, two, three”. */
void rw_words_append_item (GString *list, const char *item);
/* (transfer full): “and 3 more”, for a list that leaves @count items out. */
char *rw_words_describe_rest (guint count);
/* (transfer full): the parts of @text between any of @separators, without the spaces around them
 * and without empty ones. */
GStrv rw_words_split_items (const char *text, const char *separators);
/* Whether @text holds @folded_part, which has been through rw_words_fold(). */
gboolean rw_words_hold (const char *text, const char *folded_part);

/**
 * RwNearest:
 *
 * Finds the candidate that a misspelt word most likely meant. Consider each candidate, then read
 * @best, which is NULL when none was close enough, and else @distance typos away.
 */
typedef struct
{
  const char *best;
  guint distance;
  /*< private >*/
  gunichar word[64];
  guint length;
} RwNearest;

void rw_nearest_init (RwNearest *self, const char *word);
/* @candidate must outlive @self. */
void rw_nearest_consider (RwNearest *self, const char *candidate);

/* Numbers as files hold them, whatever the locale. The whole text must be the number. */
gboolean rw_words_to_integer (const char *text, gint64 *number);
gboolean rw_words_to_real (const char *text, double *number);
/* The shortest decimal text that reads back as @number. Returns @buffer. */
const char *rw_words_from_real (char buffer[G_ASCII_DTOSTR_BUF_SIZE], double number);
