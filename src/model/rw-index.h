/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-reference.h"

/**
 * RwIndex:
 *
 * The names of one mod, in both directions: which entities have each name, and which references
 * mention it. It knows nothing of bases. Outside src/model, use rw_mod_lookup() and its relatives.
 */
typedef struct _RwIndex RwIndex;

/* One name, with the entities that have it and the references that mention it. */
typedef struct _RwSymbol
{
  RwEntity *entities;
  RwReference *references;
  /* Where several entities share the name: the first and the last of each kind, as of a revision.
   */
  RwEntity **extremes;
  guint64 extremes_revision;
  gboolean dirty;
  char name[];
} RwSymbol;

RwIndex *rw_index_new (RwMod *mod);
void rw_index_free (RwIndex *self);

void rw_index_add (RwIndex *self, RwEntity *entity);
void rw_index_remove (RwEntity *entity);
/* References are indexed when they are first needed, which a mere check may never do. */
void rw_index_ensure_references (RwIndex *self);
/* Finds the references anew, for a game whose grammar of texts comes from a file. */
void rw_index_rescan (RwIndex *self);

/* (nullable) */
RwSymbol *rw_index_lookup (RwIndex *self, const char *name);
/* (nullable): the first entity among @kinds that has @symbol (nullable), or the last one if its
 * kind is among @last. */
RwEntity *rw_index_choose (RwIndex *self, RwSymbol *symbol, RwKindSet kinds, RwKindSet last);
/* (nullable): the same by name. */
RwEntity *rw_index_find (RwIndex *self, RwKindSet kinds, const char *name, RwKindSet last);

/* Remembers that the meaning of the name of @entity may have changed. */
void rw_index_mark_name (RwIndex *self, RwEntity *entity);
/* Marks as dirty each entity that has such a name or refers to it. */
void rw_index_mark_related (RwIndex *self);
