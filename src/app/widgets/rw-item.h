/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/rw-image.h"
#include "model/rw-entity.h"
#include <gtk/gtk.h>

/**
 * RwItem:
 *
 * One entry of a short list model, such as a search result or a brush: what its row shows, and what
 * choosing it leads to.
 *
 * Properties, of which all but the title may be left unset: "title", and whether it "wraps";
 * "subtitle", which goes below the title, and "detail", which goes beside it; "picture"; and
 * "problem" with its "severity".
 */
#define RW_TYPE_ITEM (rw_item_get_type ())
G_DECLARE_FINAL_TYPE (RwItem, rw_item, RW, ITEM, GObject)

/* What @id and @entity mean is up to the list. Both may be NULL, and so may @detail. */
RwItem *rw_item_new (const char *id, RwEntity *entity, const char *title, const char *detail);
const char *rw_item_get_id (RwItem *self);
RwEntity *rw_item_get_entity (RwItem *self);
const char *rw_item_get_title (RwItem *self);
const char *rw_item_get_detail (RwItem *self);
/* @image may be NULL. */
void rw_item_set_image (RwItem *self, const RwImage *image);
