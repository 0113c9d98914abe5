/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "syntax/rw-list-plan.h"
#include "syntax/rw-parser.h"

/* The writing half of #RwGameSyntax, for a file that is a list of records in the game's dialect.
 * Only what differs is touched, however deep it lies. */

gboolean rw_syntax_write_value (RwEdit *edit, RwEntity *entity, const RwField *field,
                                const RwValue *value, GError **error);
gboolean rw_syntax_write_record (RwEdit *edit, const RwKind *kind, const RwValue *record,
                                 RwEntity *parent, RwEntity *after, GError **error);
gboolean rw_syntax_remove_record (RwEdit *edit, RwEntity *entity, GError **error);
gboolean rw_syntax_move_record (RwEdit *edit, RwEntity *entity, guint index, GError **error);

/**
 * RwWriter:
 * @root: (nullable): as much of the file as was parsed
 * @style: the style in which values are written
 *
 * A document that is parsed in order to change it. The functions above are made from these parts,
 * and so are a game's own, such as those for records within records. Declare it with g_auto().
 */
typedef struct
{
  RwEdit *edit;
  RwDocument *document;
  RwParser parser;
  const RwNode *root;
  RwStyle style;
  /*< private >*/
  /* Stands in for the file's list when a single record is parsed. */
  RwNode list;
} RwWriter;

/* Parses all of @document, whose records are of @kind (nullable). */
void rw_writer_init (RwWriter *self, RwEdit *edit, RwDocument *document, const RwKind *kind);
/* Parses no more than the record of @entity, which becomes the root. */
void rw_writer_init_for_entity (RwWriter *self, RwEdit *edit, RwEntity *entity);
void rw_writer_clear (RwWriter *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RwWriter, rw_writer_clear)

/* (nullable): the node of @entity (nullable). */
const RwNode *rw_writer_find_node (const RwWriter *self, RwEntity *entity);
/* (nullable): the same, but only if it is an item of a list. */
const RwNode *rw_writer_find_item (const RwWriter *self, RwEntity *entity);
/* Sets the error for text that a syntax fault keeps from being edited, and returns FALSE. */
gboolean rw_writer_refuse_damaged (const RwWriter *self, GError **error);

void rw_writer_remove (RwWriter *self, const RwNode *node);
/* Moves @node with its comments into @list, after its item @anchor or to the front for NULL. */
void rw_writer_move (RwWriter *self, const RwNode *node, const RwNode *list, const RwNode *anchor);

/* (transfer full): the source of a new item in @style, which starts on a line with @indent. */
typedef char *(*RwFormatFunc) (const RwStyle *style, gconstpointer data, const char *indent);

/* Inserts an item in the style of its neighbour, after @anchor or at the front for NULL. */
void rw_writer_insert (RwWriter *self, const RwNode *list, const RwNode *anchor,
                       RwFormatFunc format, gconstpointer data);
