/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/rw-consent.h"

/* The list of files that a write keeps in its folder, so that it can be completed after a crash.
 * docs/formats.md has the steps. */

#define RW_PLAN_NAME ".rulewright-plan"
#define RW_INTENT_NAME ".rulewright-intent"
#define RW_INTENT_HEADER "rulewright-intent 1"

/**
 * RwIntentStep:
 * @path: the file's path in the folder
 * @target: the file on disk. Writing goes through a link, and deleting removes the link itself.
 * @temporary: the new contents, or an empty mark for a deletion. The step is pending until it goes.
 * @backup: where the old file waits until the write can no longer fail
 */
typedef struct
{
  char *path;
  gboolean deletes;
  char *target;
  char *temporary;
  char *backup;
} RwIntentStep;

void rw_intent_step_init (RwIntentStep *self, const char *folder, const char *path,
                          gboolean deletes);
void rw_intent_step_clear (RwIntentStep *self);
gboolean rw_intent_step_is_pending (const RwIntentStep *self);

/* (transfer full) (element-type RwIntentStep): the steps of the interrupted write in @folder, which
 * are none if there is no such write. It changes nothing. Fails if a later version began it. */
GArray *rw_intent_load (const char *folder, GError **error);
/* Completes the interrupted write in @folder, or cleans up after one that had only a plan. The
 * caller holds the folder's lock. */
gboolean rw_intent_recover (const char *folder, RwConsent consent, GError **error);
/* Whether @path is that of a plan, an intent or a temporary file. */
gboolean rw_intent_owns_path (const char *path);
