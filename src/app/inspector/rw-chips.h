/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-session.h"
#include <gtk/gtk.h>

/**
 * RwChip:
 * @entity: (nullable): where it leads; it then needs no @text
 * @tooltip: (nullable)
 * @dangles: whether it names something that does not exist
 */
typedef struct
{
  RwEntity *entity;
  const char *text;
  const char *tooltip;
  gboolean dangles;
} RwChip;

/**
 * RwChipsDelegate:
 * @activate: for a chip that leads to no entity
 * @add: opens a picker at @button
 *
 * What an #RwChips asks of its owner. All but @describe may be NULL, where the user cannot do that.
 */
typedef struct
{
  RwChip (*describe) (gpointer owner, guint index);
  void (*activate) (gpointer owner, guint index, GtkWidget *button);
  void (*add) (gpointer owner, GtkWidget *button);
  void (*remove) (gpointer owner, guint index);
  void (*move) (gpointer owner, guint from, guint to);
  void (*paste) (gpointer owner, const char *text);
} RwChipsDelegate;

typedef enum
{
  RW_CHIPS_CAN_ADD = 1 << 0,
  RW_CHIPS_CAN_REMOVE = 1 << 1,
  /* There is at most one chip, which adding replaces. */
  RW_CHIPS_SINGLE = 1 << 2,
} RwChipsFlags;

/**
 * RwChips:
 *
 * Names that wrap like words, each a link to its entity.
 */
#define RW_TYPE_CHIPS (rw_chips_get_type ())
G_DECLARE_FINAL_TYPE (RwChips, rw_chips, RW, CHIPS, GtkBox)

/* @label is what the chips are, for screen readers. It and @owner must outlive the widget. */
RwChips *rw_chips_new (RwSession *session, const char *label, const RwChipsDelegate *delegate,
                       gpointer owner);
/* Describes all chips again. Of a long list it shows the start, until the user asks for more or
 * adds to it; with @is_new it forgets that they have. */
void rw_chips_update (RwChips *self, guint count, RwChipsFlags flags, gboolean is_new);
