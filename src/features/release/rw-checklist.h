/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-mod.h"

/* Only a failed item stands in the way of a release. */
typedef enum
{
  RW_CHECKLIST_PASSED,
  RW_CHECKLIST_ADVICE,
  RW_CHECKLIST_FAILED,
} RwChecklistState;

/**
 * RwChecklistItem:
 * @id: a static string
 * @detail: (nullable): a sentence on what is wrong, or on what to do
 * @page: (nullable): the id of the window's page that helps, such as "problems"
 * @pending: whether @state is only a stand-in until the checks have run
 */
typedef struct
{
  const char *id;
  RwChecklistState state;
  char *title;
  char *detail;
  const char *page;
  gboolean pending;
} RwChecklistItem;

/* (transfer full) (element-type RwChecklistItem): what a release needs, judged by the findings that
 * @mod has now. It runs no check. */
GPtrArray *rw_checklist_new (RwMod *mod);
/* Whether no item has failed or is pending. */
gboolean rw_checklist_is_ready (const GPtrArray *items);

/* For #RwGameExport.fill_checklist. @detail and @page may be NULL. */
RwChecklistItem *rw_checklist_add (GPtrArray *items, const char *id, RwChecklistState state,
                                   const char *title, const char *detail, const char *page);

/**
 * RwChecklistRule:
 * @codes: of findings; it ends in NULL
 * @state: what the item is if @mod has such a finding
 * @passed: with @failed, the item's title, marked with N_()
 */
typedef struct
{
  const char *id;
  const char *const *codes;
  RwChecklistState state;
  const char *passed;
  const char *failed;
} RwChecklistRule;

/* Adds an item that passes unless @mod has one of the rule's findings, the first of which then
 * gives the detail. */
RwChecklistItem *rw_checklist_add_rule (GPtrArray *items, RwMod *mod, const RwChecklistRule *rule);
