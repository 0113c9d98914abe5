/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-game.h"

/* The rule databases, the string tables and the Great Library. They share their game and their mod
 * with the tile set, and data/schemas/ctp2-rules.xml has their kinds. */

typedef enum
{
  /* A kind of the tile set. */
  RW_CTP2_SHAPE_NONE,
  RW_CTP2_SHAPE_BLOCK,
  RW_CTP2_SHAPE_VARIANT,
  /* A name and one value. */
  RW_CTP2_SHAPE_PAIR,
  RW_CTP2_SHAPE_STRING,
  RW_CTP2_SHAPE_ARTICLE,
} RwCtp2Shape;

/**
 * RwCtp2Database:
 * @main: the kind that the file is named after, which differs only for variants
 * @variants: (nullable): the kind of the file's government variants
 * @library: (nullable): what links in the Great Library call it
 * @slot: its place in gamefile.txt from 1, or 0 for a file with a fixed name
 */
typedef struct
{
  RwCtp2Shape shape;
  const RwKind *main;
  const RwKind *variants;
  const char *library;
  guint slot;
} RwCtp2Database;

const RwCtp2Database *rw_ctp2_db_get (const RwKind *kind);
/* The kind with this id, which must exist. */
const RwKind *rw_ctp2_db_kind (const char *id);
/* The kind of the strings, which is asked for too often to search for it. */
const RwKind *rw_ctp2_db_strings (void);
/* The kind that a reference names. */
const RwKind *rw_ctp2_db_get_target (const RwField *field);

static inline gboolean
rw_ctp2_db_holds (RwEntity *entity)
{
  return rw_ctp2_db_get (rw_entity_get_kind (entity))->shape != RW_CTP2_SHAPE_NONE;
}

/* The rows of a section of data/ctp2/engine.txt. */
const GStrv *rw_ctp2_db_get_facts (const char *section);
/* Whether the string reader takes @word for a keyword. */
gboolean rw_ctp2_db_is_reserved (const char *word);
/* Whether @text is an ASCII letter and then letters, digits and underscores. */
gboolean rw_ctp2_db_is_word (const char *text);
/* Gives @finding the number of its check, and returns it. */
RwFinding *rw_ctp2_db_number (guint number, RwFinding *finding);
