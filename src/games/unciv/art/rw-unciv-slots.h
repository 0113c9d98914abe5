/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/art/rw-unciv-art.h"
#include "model/rw-game-art.h"

/* Which pictures an entity can have, and by which names the game asks for them. */

typedef enum
{
  RW_UNCIV_SLOT_ICON,
  RW_UNCIV_SLOT_TILE,
  RW_UNCIV_SLOT_SPRITE,
  RW_UNCIV_SLOT_LEADER,
  RW_UNCIV_SLOT_SPLASH,
  RW_UNCIV_SLOT_PORTRAIT,
  RW_UNCIV_N_SLOTS,
} RwUncivSlot;

extern const RwPictureSlot rw_unciv_slots[RW_UNCIV_N_SLOTS];

static inline RwUncivSlot
rw_unciv_slot_of (const RwPictureSlot *slot)
{
  return (RwUncivSlot) (slot - rw_unciv_slots);
}

gboolean rw_unciv_has_slot (RwEntity *entity, RwUncivSlot slot);
/* Whether the game multiplies the picture by a colour, so that it must be white. */
gboolean rw_unciv_slot_is_tinted (RwEntity *entity, RwUncivSlot slot);
/* (transfer full) (nullable): the folder of such pictures, as in "UnitIcons". Without @mod, a star
 * stands for the tile set. */
char *rw_unciv_dup_slot_folder (RwMod *mod, RwEntity *entity, RwUncivSlot slot);
/* (transfer full): the last part of a picture's name, if @entity were called @name. */
char *rw_unciv_dup_picture_title (RwEntity *entity, const char *name);
/* (transfer full) (nullable): the name of the entity's own picture, as in "UnitIcons/Scout". */
char *rw_unciv_dup_slot_name (RwMod *mod, RwEntity *entity, RwUncivSlot slot);
/* (nullable): the picture that the game takes, which may be that of a relative, such as the first
 * level of a promotion. Stand-ins such as "TechIcons/Fallback" do not count. */
const RwUncivPicture *rw_unciv_find_in_slot (RwMod *mod, RwEntity *entity, RwUncivSlot slot);
/* 1 to 3 for a promotion whose name ends in “ I” to “ III”, and otherwise 0. */
guint rw_unciv_get_promotion_level (RwEntity *entity);

/* For #RwGameArt. */
GPtrArray *rw_unciv_list_slots (RwEntity *entity);
RwPictureOrigin rw_unciv_get_picture_origin (RwMod *mod, RwEntity *entity,
                                             const RwPictureSlot *slot);
