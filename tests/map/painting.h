/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "map/rw-map-editor.h"

/* A mod with one generated map, and an editor for that. */
typedef struct
{
  RwMod *mod;
  char *path;
  RwMapEditor *editor;
  RwScene *scene;
} Painting;

/* @settings are those of the game's first generator, as in a preset. */
void painting_init (Painting *self, const char *game, const char *settings);
void painting_clear (Painting *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Painting, painting_clear)

/* (transfer full): the map as the mod's files have it now. */
RwScene *painting_read (const Painting *self);
/* Ends the stroke. */
void painting_store (const Painting *self);
