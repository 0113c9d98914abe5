/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-findings.h"
#include "util/rw-object-list.h"

/* A reader's findings belong to its chunks, and those of #RwGameChecks.entity to their entities. */
struct _RwFindings
{
  GObject parent_instance;

  /* (nullable): the owner, until that is finalized. */
  RwMod *mod;
  /* (nullable): from the checks of the whole mod. */
  GPtrArray *global;
  /* (nullable): all of them in order. This and @model are made on demand. */
  GPtrArray *sorted;
  RwObjectList *model;

  /* Set by the first check. From then on, each edit checks the entities that it touches. */
  gboolean live;
  guint64 checked_revision;
  /* What #RwGameChecks.hash_context gave when the entities were last checked. */
  guint context_hash;
  /* (nullable): the export target of the last check. */
  char *target;

  /* How many findings of each severity came from loading the rule files. */
  guint n_read_findings[RW_N_SEVERITIES];
  /* Repairs need every finding, and not only as many as a person would read. */
  gboolean repairing;
};

RwFindings *rw_findings_new (RwMod *mod);
/* Empties it for good, since a view may hold it for longer than the mod lives. */
void rw_findings_detach (RwFindings *self);
/* Drops the sorted list. */
void rw_findings_invalidate (RwFindings *self);
void rw_findings_add_global (RwFindings *self, RwFinding *finding);
void rw_findings_clear_global (RwFindings *self);
void rw_findings_emit_changes (RwFindings *self);

/* rw-mod-check.c: replaces the findings of @entities, if the findings are live. */
void rw_findings_check_entities (RwFindings *self, GPtrArray *entities);

/* Takes #RwGameChecks.hash_context anew, and returns whether it has changed. */
gboolean rw_findings_renew_context (RwFindings *self);
