/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/rw-games.h"
#include "map/rw-map-file.h"
#include "model/rw-edit.h"

/**
 * RwFuzzTarget:
 * @run: feeds any bytes to some readers, and aborts if one of them breaks a promise
 * @add_seeds: adds sound inputs, as #GBytes, made from our own examples
 * @game: (nullable): the id of the game whose schema gives the fuzzer words to try
 */
typedef struct
{
  const char *name;
  void (*run) (GBytes *input);
  void (*add_seeds) (GPtrArray *seeds);
  const char *game;
} RwFuzzTarget;

/* It ends with an entry of zeros. */
extern const RwFuzzTarget rw_fuzz_targets[];
/* (nullable) */
const RwFuzzTarget *rw_fuzz_find_target (const char *name);

#define RW_FUZZ_DECLARE(name)                                                                      \
  void rw_fuzz_##name (GBytes *input);                                                             \
  void rw_fuzz_seed_##name (GPtrArray *seeds)

RW_FUZZ_DECLARE (text);
RW_FUZZ_DECLARE (pictures);
RW_FUZZ_DECLARE (table);
RW_FUZZ_DECLARE (settings);
RW_FUZZ_DECLARE (recovery);
RW_FUZZ_DECLARE (gn_rules);
RW_FUZZ_DECLARE (gn_packs);
RW_FUZZ_DECLARE (gn_maps);
RW_FUZZ_DECLARE (unciv_json);
RW_FUZZ_DECLARE (unciv_uniques);
RW_FUZZ_DECLARE (unciv_files);
RW_FUZZ_DECLARE (unciv_art);
RW_FUZZ_DECLARE (unciv_texts);
RW_FUZZ_DECLARE (unciv_maps);
RW_FUZZ_DECLARE (ctp2_script);
RW_FUZZ_DECLARE (ctp2_packs);
RW_FUZZ_DECLARE (ctp2_rules);
RW_FUZZ_DECLARE (fpge_tiles);
RW_FUZZ_DECLARE (fpge_maps);
RW_FUZZ_DECLARE (crossfire);

/* Inputs. A bundle is several files in one input, each after a line "@@@ PATH". */

/* (transfer full): the files of @bundle, over those of @under (nullable). It leaves out
 * rulewright.xml, in which a path could lead the fuzzer to any file of the machine. */
RwFileSet *rw_fuzz_split (GBytes *bundle, RwFileSet *under);
/* (transfer full) */
RwFileSet *rw_fuzz_copy_files (RwFileSet *files);
/* (transfer full): @bytes as the valid UTF-8 that an entry or a clipboard gives. */
char *rw_fuzz_dup_text (GBytes *bytes);
/* (transfer full): dice that always fall the same way for one input. */
GRand *rw_fuzz_new_dice (GBytes *input);
guint rw_fuzz_roll (GRand *dice, guint n_sides);

/* Seeds */

void rw_fuzz_add_text (GPtrArray *seeds, const char *text);
/* Adds a bundle of @files. */
void rw_fuzz_add_files (GPtrArray *seeds, RwFileSet *files);
/* Adds a bundle of one file. */
void rw_fuzz_add_file (GPtrArray *seeds, const char *path, GBytes *bytes);
/* Adds a bundle for each of @files. */
void rw_fuzz_add_each (GPtrArray *seeds, RwFileSet *files);
/* (transfer none): an example, as files or as a checked mod. Each is made once, so undo any edit.
 */
RwFileSet *rw_fuzz_get_files (const char *game, const char *example);
RwMod *rw_fuzz_get_mod (const char *game, const char *example);
/* (transfer full): a Windows bitmap of @depth bits, all of whose bytes of colour are 0. */
GBytes *rw_fuzz_build_bmp (guint8 width, guint8 height, guint8 depth);
/* (transfer full): a map from the game's first generator, with KEY=VALUE pairs between spaces. */
RwMap *rw_fuzz_generate (RwMod *mod, const char *settings);
/* (transfer full): the files of @map in the format @format. */
RwFileSet *rw_fuzz_write_map (RwMod *mod, RwMap *map, const char *format, const char *path);

/* What must hold for any input */

/* Asserts that @text (nullable) is UTF-8. */
void rw_fuzz_assert_text (const char *text);

/* Asserts that there is either a result or an error that can be shown, and clears the error. */
static inline gboolean
rw_fuzz_expect (gboolean succeeded, GError **error)
{
  if (succeeded)
    {
      g_assert_no_error (*error);
      return TRUE;
    }

  g_assert_nonnull (*error);
  rw_fuzz_assert_text ((*error)->message);
  g_clear_error (error);
  return FALSE;
}

/* (transfer full) (nullable): loads and checks a mod, and asserts that it would save as it is. */
RwMod *rw_fuzz_load (const char *game, RwFileSet *files);
/* Shows, edits and exports a mod. */
void rw_fuzz_use_mod (RwMod *mod, GRand *dice);
/* Undoes every edit, and asserts that this leaves nothing to save. */
void rw_fuzz_undo (RwMod *mod);
/* Loads and uses the mod that @bundle makes over @under (nullable). */
void rw_fuzz_mod (const char *game, GBytes *bundle, RwFileSet *under);
/* Unpacks a packed file, and loads the mod in it. */
void rw_fuzz_pack (const char *game, const char *name, GBytes *bytes);
/* Reads the map at @path if it is one, shows it, and asserts that it is written as it was read. */
void rw_fuzz_map (RwMod *mod, RwFileSet *files, const char *path);
