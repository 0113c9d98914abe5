/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-reader.h"
#include "syntax/rw-parser.h"

/* A #RwGameSyntax.read for files that each hold a list of one kind, which names the file. */
void rw_syntax_read (RwReader *reader);

typedef struct _RwBinder RwBinder;

/**
 * RwPlace:
 * @container: (nullable): the value that holds, or would hold, the value at fault
 * @key: (nullable): its name there; without one it is the next item of a list, or else the
 *   container itself
 *
 * Where a finding belongs, in the text and in the record that is being read.
 */
typedef struct
{
  gsize offset;
  const RwValue *container;
  const char *key;
} RwPlace;

/**
 * RwBinderHooks:
 *
 * Where a game's loader has its own way. Each of them may be NULL.
 */
typedef struct
{
  /* Makes entities of an item of the file's list. By default each item is one entity. */
  void (*read_item) (RwBinder *self, const RwNode *item);
  /* (nullable): the field of @record that @member gives. By default it is that of the same id. */
  const RwField *(*find_field) (const RwValue *record, const RwNode *member);
  /* (transfer full) (nullable): the value of *@node, or NULL to leave a member out. A container
   * is returned empty, and is then filled from *@node, which the hook may point elsewhere. */
  RwValue *(*convert) (RwBinder *self, const RwField *field, const RwNode **node, RwPlace place);
  /* Reports a fault that lies in @member (nullable). By default it is a "syntax" error. */
  RwFinding *(*report_fault) (RwBinder *self, const RwFault *fault, const RwNode *member,
                              RwPlace place, const char *message);
  /* Reports a member that is no field of @record. By default it is a warning. */
  void (*report_unknown) (RwBinder *self, const RwValue *record, const RwNode *member);
  /* Reports that @member takes the place of @earlier. */
  void (*report_repeated) (RwBinder *self, const RwValue *container, const RwNode *earlier,
                           const RwNode *member);
} RwBinderHooks;

/**
 * RwBinder:
 * @kind: the kind of the file's outermost records
 * @record: (nullable): the entity that is being read, which gets the findings
 * @title: what messages call that entity
 * @n_failures: the game's count of findings that stop it from loading; too many end the reading
 * @data: for the game's hooks
 *
 * Reads a file for #RwGameSyntax.read: parses it, and turns the nodes into entities whose values
 * follow the schema. Declare it with g_auto().
 */
struct _RwBinder
{
  const RwBinderHooks *hooks;
  RwReader *reader;
  const RwKind *kind;
  RwParser parser;
  const RwValue *record;
  const char *title;
  guint n_failures;
  gpointer data;
  /*< private >*/
  GArray *pending;
};

void rw_binder_init (RwBinder *self, const RwDialect *dialect, const RwBinderHooks *hooks,
                     RwReader *reader, const RwKind *kind);
void rw_binder_clear (RwBinder *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RwBinder, rw_binder_clear)

/* Reads the file as a list of records, or returns FALSE if it holds something else. With
 * @incremental, an edit makes it read only the records that it touched. */
gboolean rw_binder_read_list (RwBinder *self, gboolean incremental);

/* For hooks, and for a file that is no list. */

/* (transfer none): starts an entity for @node, and returns its empty record. The first entity of
 * an item is the parent of the others. */
RwValue *rw_binder_begin_entity (RwBinder *self, const RwKind *kind, const RwNode *node);
/* Fills @record from the members of @object. The member @nested (nullable) is left to the
 * caller. */
void rw_binder_bind_record (RwBinder *self, RwValue *record, const RwNode *object,
                            const char *nested);
/* Reports the parser's faults, adds the entities to the mod, and frees the nodes. */
void rw_binder_flush (RwBinder *self);

/* Whether a fault lies within @node, which may be why something seems to be missing from it. */
gboolean rw_binder_is_damaged (const RwBinder *self, const RwNode *node);
/* (transfer full): @node as a value that did not convert. */
RwValue *rw_binder_new_invalid (const RwBinder *self, const RwNode *node);
/* (transfer full): the source of @node, shortened for a message. */
char *rw_binder_dup_excerpt (const RwBinder *self, const RwNode *node);
/* (transfer none) */
RwFinding *rw_binder_report (RwBinder *self, RwSeverity severity, const char *code, RwPlace place,
                             const char *format, ...) G_GNUC_PRINTF (5, 6);
