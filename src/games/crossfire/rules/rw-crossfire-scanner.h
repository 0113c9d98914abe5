/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/crossfire/maps/rw-crossfire-tile.h"
#include "syntax/rw-line.h"

/* Reading map files. A span that ends at 0 stands for something that the file lacks. */

/* A line is a keyword and a value. @whole includes the line end. */
typedef struct
{
  RwSpan whole;
  RwSpan key;
  RwSpan value;
} RwCrossfireLine;

typedef struct
{
  RwSpan whole;
  RwSpan archetype;
  RwSpan elevation_text;
  int elevation;
} RwCrossfireObject;

/**
 * RwCrossfireScanner:
 * @fault: (nullable): why reading stopped early, at @fault_offset
 * @visit: (nullable): is told of each object and the number of its cell, with @data
 *
 * Reads a map file: a header, and then objects. Declare it as
 * `g_auto (RwCrossfireScanner) scanner = { text, length }`.
 */
typedef struct
{
  const char *text;
  gsize length;
  gsize at;
  char *fault;
  gsize fault_offset;
  void (*visit) (const RwCrossfireObject *object, int cell, gpointer data);
  gpointer data;
} RwCrossfireScanner;

void rw_crossfire_scanner_clear (RwCrossfireScanner *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RwCrossfireScanner, rw_crossfire_scanner_clear)

gboolean rw_crossfire_scanner_equals (const RwCrossfireScanner *self, RwSpan span,
                                      const char *text);
/* (transfer full) */
char *rw_crossfire_scanner_dup (const RwCrossfireScanner *self, RwSpan span);
/* The line of the fault, from 1. */
guint rw_crossfire_scanner_locate_fault (const RwCrossfireScanner *self);

/* Gives the header's lines after `arch map`, without any message. Returns FALSE at a fault, or at
 * the header's `end`, which is then in @line. */
gboolean rw_crossfire_scanner_next_setting (RwCrossfireScanner *self, RwCrossfireLine *line);

/**
 * RwCrossfireCell:
 * @ground: the first object that has an elevation, or else the first of all
 * @cover: a river or lake on it, or else the topmost other object
 */
typedef struct
{
  RwCrossfireObject ground;
  RwCrossfireObject cover;
  gboolean watered;
} RwCrossfireCell;

#define RW_CROSSFIRE_TILE_CELLS (RW_CROSSFIRE_TILE_SIDE * RW_CROSSFIRE_TILE_SIDE)

/* (transfer full) (nullable): reads a whole file into its cells, row by row. NULL is a fault. */
RwCrossfireCell *rw_crossfire_scanner_read_cells (RwCrossfireScanner *self);
