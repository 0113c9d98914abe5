/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/rw-image.h"
#include "model/rw-mod.h"

/**
 * RwPictureSlot:
 * @id: as the command line names it, such as "icon"
 * @label: marked with N_(), as is @description
 *
 * One of the pictures that an entity can have.
 */
typedef struct
{
  const char *id;
  const char *label;
  const char *description;
} RwPictureSlot;

typedef enum
{
  /* There is none, though the game may show a stand-in. */
  RW_PICTURE_MISSING,
  /* A base or the game has it. */
  RW_PICTURE_INHERITED,
  RW_PICTURE_OWN,
} RwPictureOrigin;

/**
 * RwGameArt:
 *
 * The pictures of a game's entities. Those who have @list_slots have all the members below it too.
 * An entity may belong to a base: its pictures are then those that the mod gives it.
 */
typedef struct
{
  /* (transfer full) (nullable): the icon or tile of @entity, as seen from @mod. */
  RwImage *(*dup_picture) (RwMod *mod, RwEntity *entity);
  /* Decodes in a thread what @dup_picture will need, which gives NULL for @mod until then. Show the
   * pictures anew in @callback, whose source is @mod. There is nothing to finish. */
  void (*preload) (RwMod *mod, GAsyncReadyCallback callback, gpointer user_data);
  /* Makes the file @source on disk the picture at @path of @entity, in the game's own format. */
  gboolean (*import_picture) (RwEdit *edit, RwEntity *entity, const char *path, const char *source,
                              GError **error);

  /* (transfer container) (element-type RwPictureSlot): the pictures that @entity can have, if any.
   * The first is the one that @dup_picture shows. */
  GPtrArray *(*list_slots) (RwEntity *entity);
  RwPictureOrigin (*get_origin) (RwMod *mod, RwEntity *entity, const RwPictureSlot *slot);
  /* (transfer full) (nullable): the picture as players see it, in a square of @side pixels. */
  RwImage *(*dup_preview) (RwMod *mod, RwEntity *entity, const RwPictureSlot *slot, int side);
  /* Whether the game tints this picture, and @file would need @whiten for that. */
  gboolean (*should_whiten) (RwEntity *entity, const RwPictureSlot *slot, GBytes *file);
  /* Names, scales and files the PNG, JPEG or SVG @file, or removes the mod's picture for NULL. With
   * @whiten, a drawing on a plain background becomes white on transparent. */
  gboolean (*set_picture) (RwEdit *edit, RwEntity *entity, const RwPictureSlot *slot, GBytes *file,
                           gboolean whiten, GError **error);
  /* Gives @entity a copy of the picture that @lender has in the same slot. */
  gboolean (*borrow_picture) (RwEdit *edit, RwEntity *entity, const RwPictureSlot *slot,
                              RwEntity *lender, GError **error);
} RwGameArt;
