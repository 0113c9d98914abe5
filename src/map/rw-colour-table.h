/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "map/rw-map-file.h"

/* The entries of rulewright.xml that give a colour, in "value", its "terrain". */
#define RW_COLOUR_ENTRY "colour"

/**
 * RwColourRow:
 * @colour: 0xffRRGGBB
 * @first: the first pixel that has it
 * @index: the palette index of its terrain, or -1 for none yet
 */
typedef struct
{
  guint32 colour;
  gsize count;
  RwCell first;
  int index;
} RwColourRow;

/**
 * RwColourTable:
 * @rows: (element-type RwColourRow): the picture's colours, commonest first
 *
 * Which terrain each colour of a picture stands for, where its palette indexes cannot tell.
 */
typedef struct
{
  RwMod *mod;
  RwImage *image;
  RwMapPalette palette;
  GArray *rows;
} RwColourTable;

/* (transfer full) (nullable): the picture that @file is, if the game of @mod has such maps. */
RwImage *rw_map_file_read_picture (const RwMapFile *file, RwMod *mod);
/* Whether @picture has indexes, and each one in use has a terrain in @mod. */
gboolean rw_picture_has_terrains (const RwImage *picture, RwMod *mod);

/* Colours start with the terrain that rulewright.xml remembers for them, or that has just that
 * colour. */
RwColourTable *rw_colour_table_new (RwMod *mod, RwImage *image, GError **error);
void rw_colour_table_free (RwColourTable *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwColourTable, rw_colour_table_free)

/* Starts the colours anew, with the terrains of @palette in place of the mod's. */
void rw_colour_table_set_palette (RwColourTable *self, const RwMapPalette *palette);
/* Takes "RRGGBB=TERRAIN", with or without a leading "#". */
gboolean rw_colour_table_assign (RwColourTable *self, const char *assignment, GError **error);
/* Gives each colour without a terrain that of the nearest terrain or assigned colour. */
void rw_colour_table_guess (RwColourTable *self);
/* (transfer full): the picture as indexes, with no palette. Fails while a colour has no terrain. */
RwImage *rw_colour_table_dup_indexed (const RwColourTable *self, GError **error);
/* (transfer full): fails while a colour has no terrain. */
RwMap *rw_colour_table_apply (const RwColourTable *self, GError **error);
/* Remembers the terrains of the first @n_rows colours in rulewright.xml. */
gboolean rw_colour_table_remember (const RwColourTable *self, guint n_rows, RwEdit *edit,
                                   GError **error);
