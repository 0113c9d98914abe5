/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "map/rw-scene.h"
#include "model/rw-game.h"

/* Labels and descriptions in these tables are marked with N_(). A @parameters member is the id of a
 * <record> in the game's schema, and the functions get a record of it in which absent members have
 * their defaults. They run in any thread, on a mod that only they use. */

typedef struct
{
  const char *label;
  /* KEY=VALUE pairs with spaces between them; "seed" is a key too. */
  const char *settings;
} RwPreset;

/**
 * RwGenerator:
 * @slow: whether it runs only when asked, rather than after every change
 * @has_altitudes: whether its maps can feed another game's #RwMapSupport.from_altitudes
 */
typedef struct
{
  const char *id;
  const char *label;
  const char *description;
  const char *parameters;
  const RwPreset *presets;
  gboolean slow;
  RwMap *(*generate) (RwMod *mod, const RwValue *parameters, gint64 seed, RwProgress *progress,
                      GError **error);
  gboolean has_altitudes;
} RwGenerator;

/**
 * RwMapTool:
 * @parameters: its boolean members are the OPTIONs of `--step TOOL:OPTION,…`, and the others come
 *   from `--set`
 * @apply: changes @map in place, and adds to @notes what it could not do
 * @takes_seed: whether chance has a part in it
 */
typedef struct
{
  const char *id;
  const char *label;
  const char *description;
  const char *parameters;
  gboolean (*apply) (RwMod *mod, RwMap *map, const RwValue *parameters, gint64 seed,
                     GPtrArray *notes, GError **error);
  gboolean takes_seed;
} RwMapTool;

/* The extensions of a format whose files go by any name, and usually have no extension. */
#define RW_ANY_EXTENSION "*"

/**
 * RwMapFormat:
 * @extensions: in lower case, without the dot, with spaces between them; the first is the usual
 * one. With none, the user names a folder to write into, and @write gets "" as its path.
 * @parameters: (nullable): options for writing
 * @probe: whether the file @path, of which @head is the first 4 KiB, is such a map. A folder
 *   opens as the first of its files that passes.
 * @read: reads the map at @path of @folder, where it also finds any companion files. An
 *   #RwError whose message names a file records that with rw_error_set_file().
 * @write: (nullable): adds the map's files, named after @path, and notes on what they cannot hold.
 *   A file that it no longer has is added as NULL. A map that was read and not changed gives the
 * same bytes.
 * @share: (nullable): for a map that goes to @path of @folder outside its mod, adds the files that
 *   all maps there have in common, such as a table of names, if @folder has none yet
 * @patch: (nullable): adds to @edit the splices that bring the mod's file up to date with @cells
 *   (element-type RwCell), at a cost that does not grow with the map. If it returns FALSE, it has
 *   added none, and the whole map is written. It may keep what it knows of the file's layout in
 *   *@index, which starts as NULL.
 * @lossless: whether a painted map reads back just as it is, and so need not be read again
 * @has_companions: whether @write adds other files beside the one that is named
 */
typedef struct
{
  const char *id;
  const char *label;
  const char *extensions;
  const char *parameters;
  gboolean (*probe) (const char *path, GBytes *head);
  RwMap *(*read) (RwMod *mod, RwFolder *folder, const char *path, RwProgress *progress,
                  GError **error);
  gboolean (*write) (RwMod *mod, RwMap *map, const char *path, const RwValue *parameters,
                     RwFileSet *files, GPtrArray *notes, GError **error);
  void (*share) (RwMod *mod, RwMap *map, RwFolder *folder, const char *path, RwFileSet *files,
                 GPtrArray *notes);
  gboolean (*patch) (RwEdit *edit, RwMap *map, const char *path, const GArray *cells,
                     GBytes **index);
  gboolean lossless;
  gboolean has_companions;
} RwMapFormat;

#define RW_PALETTE_SIZE 256

/* The terrain, or NULL, that each index of a map picture stands for, and its colour. */
typedef struct
{
  char *names[RW_PALETTE_SIZE];
  guint32 colours[RW_PALETTE_SIZE];
} RwMapPalette;

void rw_map_palette_clear (RwMapPalette *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RwMapPalette, rw_map_palette_clear)

/* See map/rw-map-cells.h. */
typedef struct _RwCellSwap RwCellSwap;

/**
 * RwMapSupport:
 * @directory: (nullable): where in a mod new maps go
 * @list_maps: (nullable): the paths of a mod's maps
 * @pack: (nullable): adds the game's packed files for the map at @path of @folder, under @name, or
 *   under the name that an earlier pack has for NULL. Without @consent, it refuses to replace
 *   files that are not in its own layout.
 * @dup_packed_name: (nullable): that earlier name, or NULL if there is none
 * @from_altitudes: (nullable): makes one of this game's maps from a square map of any game that has
 *   a layer called "altitude", in which land is above 0
 * @default_rules: (nullable): the example that serves when the user names no mod, if not the first
 * @terrain_kind: (nullable): the kind without which a mod cannot say what a map means
 * @get_palette: (nullable): for a game whose maps are indexed pictures, fills an empty @palette
 * @from_picture: (nullable): makes a map from a picture with that palette's indexes
 * @replace_cells: (nullable): carries out @swap on @map
 * @resize: (nullable): takes the place of rw_map_resize() where a map is no plain rectangle
 * @finish_resize: (nullable): completes @resized, which has the cells of @map in @kept
 * @size_step: if it is not 0, maps grow and shrink by files of so many cells each way
 * @upper_case_names: whether the names offered for new map files are in capitals, as on DOS
 *
 * A game's maps. The tables end with an entry of zeros, and may be NULL.
 */
typedef struct _RwMapSupport
{
  const RwGenerator *generators;
  const RwMapFormat *formats;
  const RwMapTool *tools;
  const char *directory;
  RwScene *(*create_scene) (RwMod *mod, RwMap *map, RwProgress *progress, GError **error);
  GStrv (*list_maps) (RwMod *mod);
  gboolean (*pack) (RwMod *mod, RwMap *map, RwFolder *folder, const char *path, const char *name,
                    RwConsent consent, RwFileSet *files, GError **error);
  char *(*dup_packed_name) (RwFolder *folder, const char *path);
  RwMap *(*from_altitudes) (RwMod *mod, RwMap *source, gint64 seed, GError **error);
  const char *default_rules;
  const char *terrain_kind;
  void (*get_palette) (RwMod *mod, RwMapPalette *palette);
  RwMap *(*from_picture) (RwMod *mod, const RwImage *picture, GError **error);
  gboolean (*replace_cells) (RwMod *mod, RwMap *map, RwCellSwap *swap, GError **error);
  RwMap *(*resize) (RwMod *mod, RwMap *map, int width, int height, GError **error);
  gboolean (*finish_resize) (RwMap *map, RwMap *resized, RwCellRange kept, GError **error);
  int size_step;
  gboolean upper_case_names;
} RwMapSupport;

/* (transfer full): the rules that apply to a map of @game when the user names no mod. */
RwMod *rw_map_open_default_rules (const RwGame *game, GError **error);
/* (transfer full): @map as the rules of @mod make it look. */
RwScene *rw_scene_new (RwMod *mod, RwMap *map, RwProgress *progress, GError **error);
/* (transfer full): a map for @mod, made from the altitudes of another game's map. */
RwMap *rw_map_adopt (RwMod *mod, RwMap *source, gint64 seed, GError **error);
