/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-schema.h"
#include "syntax/rw-dialect.h"
#include "syntax/rw-fault.h"

/* A file with more faults than this is no rule file. */
#define RW_MAX_FAULTS 5000

/**
 * RwParser:
 * @kind: (nullable): what the file's records are; set it for a grammar that goes by the schema
 * @record: (nullable): what such a grammar takes the current block for
 * @at: where it has got to
 * @faults: (element-type RwFault): the mistakes so far
 * @max_faults: how many it takes to make it give up
 *
 * Turns a text into a tree of #RwNode. After a fault it goes on with the likeliest meaning, so any
 * text gives a tree. Declare it with g_auto().
 */
struct _RwParser
{
  const RwDialect *dialect;
  const RwKind *kind;
  const RwField *record;
  const char *text;
  gsize length;
  gsize at;
  GArray *faults;
  guint max_faults;
  /*< private >*/
  GPtrArray *nodes;
  GStringChunk *texts;

  /* Where the last line feed stands, or -1 until that is needed. */
  gssize last_feed;
  guint depth;
  guint n_faults;
  gboolean stopped;
  gboolean finished;
};

/* @text must be UTF-8 with a NUL at @length, and outlive @self. */
void rw_parser_init (RwParser *self, const RwDialect *dialect, const char *text, gsize length);
void rw_parser_clear (RwParser *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RwParser, rw_parser_clear)

/* (nullable): reads a whole file, which may hold no value. */
RwNode *rw_parser_read (RwParser *self);

/* A file that is a list can also be read item by item, and from any item on. */

/* Fills in @root as the file's list, and goes to the item that starts at @offset. */
void rw_parser_resume_list (RwParser *self, RwNode *root, gsize offset);
/* (nullable): reads the item of the file's list that starts here. */
RwNode *rw_parser_read_item (RwParser *self, RwNode *root);
/* Stops reading, with a fault that says that there are too many. */
void rw_parser_give_up (RwParser *self);
/* Frees the nodes and faults so far. */
void rw_parser_reset (RwParser *self);

/* The width of the blanks that start the line that holds @offset. */
guint rw_parser_measure_indent (const RwParser *self, gsize offset);
