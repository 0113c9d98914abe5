/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "features/comparison/rw-diff.h"
#include "model/rw-value.h"

/**
 * RwDiff:
 * @partners: each entity's counterpart in the other version, both ways
 * @texts: for a value that holds references, its text with the names that they have in @new
 * @keys: the same for keys in maps
 *
 * The state of one comparison.
 */
typedef struct
{
  RwMod *old;
  RwMod *new;
  GHashTable *partners;
  GHashTable *texts;
  GHashTable *keys;
} RwDiff;

/* These find partners among entities of one kind that have none yet. */
void rw_diff_match_names (RwDiff *self, const GPtrArray *old, const GPtrArray *new);
void rw_diff_match_contents (RwDiff *self, const GPtrArray *old, const GPtrArray *new);
void rw_diff_match_renamed (RwDiff *self, const GPtrArray *old, const GPtrArray *new);
void rw_diff_match_positions (RwDiff *self, const GPtrArray *old, const GPtrArray *new);

/* Fills @texts and @keys for the references of @entity, so that one which only followed a rename
 * compares as unchanged. */
void rw_diff_follow_renames (RwDiff *self, RwEntity *entity, gboolean is_old);
/* (transfer full): a text that equal values share, once renames are followed. */
char *rw_diff_dup_signature (const RwDiff *self, const RwValue *value);
/* These add an #RwFieldChange to @fields for each difference. A value may be NULL. */
void rw_diff_compare_values (const RwDiff *self, const RwValue *old, const RwValue *new,
                             GPtrArray *fields);
void rw_diff_compare_records (const RwDiff *self, const RwValue *old, const RwValue *new,
                              GPtrArray *fields);
/* The same for the effective values of two entities, without their names. */
void rw_diff_compare_entities (const RwDiff *self, RwEntity *old, RwEntity *new, GPtrArray *fields);

RwFieldChange *rw_field_change_new (const char *path, const char *label);
void rw_field_change_free (gpointer data);
