/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/pages/rw-page.h"

/**
 * RwUncivRecord:
 *
 * An item of a list, which keeps its identity while its data is replaced.
 */
#define RW_TYPE_UNCIV_RECORD (rw_unciv_record_get_type ())
G_DECLARE_FINAL_TYPE (RwUncivRecord, rw_unciv_record, RW, UNCIV_RECORD, GObject)

/* A struct of the page's own, whose first member is a `char *` that identifies it. */
gpointer rw_unciv_record_get_data (RwUncivRecord *self);

/**
 * RwUncivRecordPage:
 *
 * A page that lists records which take a while to find. Whenever the mod has changed and the page
 * shows, it finds them anew in a thread. The view keeps its rows, focus and selection meanwhile.
 */
#define RW_TYPE_UNCIV_RECORD_PAGE (rw_unciv_record_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (RwUncivRecordPage, rw_unciv_record_page, RW, UNCIV_RECORD_PAGE, RwPage)

struct _RwUncivRecordPageClass
{
  RwPageClass parent_class;

  GDestroyNotify free_data;
  /* Adds the data of all records to @found. It runs in a thread. */
  void (*find) (RwMod *copy, GPtrArray *found, RwProgress *progress);
  /* Whether the filter lets a record through. @was_shown says that it did before the mod changed.
   */
  gboolean (*matches) (RwUncivRecordPage *self, gpointer data, gboolean was_shown);
  /* Follows a change of all @records (element-type RwUncivRecord), before they are filtered. */
  void (*update) (RwUncivRecordPage *self, GPtrArray *records);

  /* (transfer floating): a widget for a record, and the function that makes it show one. */
  GtkWidget *(*create_cell) (RwUncivRecordPage *self);
  void (*fill_cell) (RwUncivRecordPage *self, GtkWidget *cell, RwUncivRecord *record);
};

/* (element-type RwUncivRecord): those that match. */
GListModel *rw_unciv_record_page_get_model (RwUncivRecordPage *self);
/* (transfer full) */
GtkListItemFactory *rw_unciv_record_page_create_factory (RwUncivRecordPage *self);
/* Shows the child "loading", "empty" or "list" of @stack, whichever applies from now on. */
void rw_unciv_record_page_set_stack (RwUncivRecordPage *self, GtkStack *stack);
/* Call it when the filter has changed. */
void rw_unciv_record_page_filter (RwUncivRecordPage *self);
/* Fills all cells again. */
void rw_unciv_record_page_refill (RwUncivRecordPage *self);
/* (nullable): what a cell shows. */
RwUncivRecord *rw_unciv_record_page_find_record (RwUncivRecordPage *self, GtkWidget *cell);
