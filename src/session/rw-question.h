/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

typedef enum
{
  RW_ANSWER_PLAIN,
  RW_ANSWER_SUGGESTED,
  RW_ANSWER_DESTRUCTIVE,
} RwAnswerStyle;

/* Both strings are static, and the label may have a mnemonic. */
typedef struct
{
  const char *id;
  const char *label;
  RwAnswerStyle style;
} RwAnswer;

/**
 * RwQuestion:
 *
 * Something that the user has to decide or to acknowledge. The window shows it as a dialog, and a
 * test answers it directly. None of its texts is markup.
 *
 * It emits "answered" at most once, with the id of the answer as argument and as detail.
 */
#define RW_TYPE_QUESTION (rw_question_get_type ())
G_DECLARE_FINAL_TYPE (RwQuestion, rw_question, RW, QUESTION, GObject)

/* A question with the answers "cancel" and "accept", of which the second has the label @accept.
 * @body may be NULL. */
RwQuestion *rw_question_new (const char *heading, const char *body, const char *accept,
                             RwAnswerStyle style);
/* A message whose only answer, "cancel", closes it. */
RwQuestion *rw_question_new_notice (const char *heading, const char *body);
/* (nullable): asks for the consent that would lift @error (nullable), if there is one. These
 * questions stand for --force and --follow-links. */
RwQuestion *rw_question_new_for_consent (const GError *error);

/* Adds an answer, or replaces the one that has this @id. */
void rw_question_set_answer (RwQuestion *self, const char *id, const char *label,
                             RwAnswerStyle style);
/* Lists @lines (nullable) (element-type utf8) below the body. */
void rw_question_set_lines (RwQuestion *self, GPtrArray *lines);

const char *rw_question_get_heading (RwQuestion *self);
/* (nullable) */
const char *rw_question_get_body (RwQuestion *self);
/* (nullable) (element-type utf8) */
GPtrArray *rw_question_get_lines (RwQuestion *self);
/* (element-type RwAnswer) */
GArray *rw_question_get_answers (RwQuestion *self);

/* Calls @handler with @data, and then the id, if the answer is @id (NULL for any). The question
 * frees @data with @destroy (nullable), whether or not it is ever answered. */
void rw_question_connect (RwQuestion *self, const char *id, GCallback handler, gpointer data,
                          GDestroyNotify destroy);
void rw_question_answer (RwQuestion *self, const char *id);
