/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/art/rw-unciv-slots.h"

/* Every picture that a mod has or lacks, and what the game makes of it. */

/* What needs the author comes first. */
typedef enum
{
  RW_UNCIV_PICTURE_MISSING,
  /* The mod has it under a name that differs in letter case. */
  RW_UNCIV_PICTURE_WRONG_CASE,
  /* An icon that is not square, or far larger than the game shows it. */
  RW_UNCIV_PICTURE_WRONG_SIZE,
  /* It lies in a folder for entities, and none has its name. */
  RW_UNCIV_PICTURE_UNUSED,
  RW_UNCIV_PICTURE_OWN,
  RW_UNCIV_PICTURE_INHERITED,
  RW_UNCIV_N_PICTURE_STATES,
} RwUncivPictureState;

/**
 * RwUncivInventoryItem:
 * @name: what the game calls the picture, or would
 * @file: (nullable): the mod's file for it
 * @entity: (nullable): with @slot, what it is the picture of. It lasts until the mod changes.
 */
typedef struct
{
  RwUncivPictureState state;
  char *name;
  char *file;
  RwEntity *entity;
  RwUncivSlot slot;
} RwUncivInventoryItem;

/* (transfer full) (element-type RwUncivInventoryItem): the pictures of the mod's entities, kind by
 * kind, and then its other pictures. One is missing only where players would notice. */
GPtrArray *rw_unciv_list_inventory (RwMod *mod);
/* The same with only those in the wrong letter case, or only the missing. These read no pictures.
 */
GPtrArray *rw_unciv_list_misspelt_pictures (RwMod *mod);
GPtrArray *rw_unciv_list_missing_pictures (RwMod *mod);
/* (transfer full): the path that a file in the wrong letter case should have. */
char *rw_unciv_inventory_item_dup_right_path (const RwUncivInventoryItem *self);
