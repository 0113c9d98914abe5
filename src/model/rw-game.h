/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-calculation.h"
#include "model/rw-game-art.h"
#include "model/rw-mod.h"

/* Labels and descriptions in these tables are marked with N_(), and translated where shown. */

typedef struct
{
  const char *id;
  const char *label;
  const char *description;
} RwExportTarget;

/**
 * RwExampleParameter:
 * @value: what it is unless the user says otherwise; a colour as "#rrggbb"
 *
 * Something that an example asks for. The one with the id "name" also names the new mod.
 */
typedef struct
{
  const char *id;
  const char *label;
  const char *value;
  gboolean is_colour;
} RwExampleParameter;

/**
 * RwExample:
 * @id: "empty" is the least that passes; the first example is the usual one
 * @name: what the new mod is called
 * @resource: (nullable): the tree of resources that holds its files
 * @build: (nullable): adds files that are computed
 * @fill: (nullable): the same, given a value for each of @parameters (nullable), in their order
 */
typedef struct
{
  const char *id;
  const char *name;
  const char *description;
  const char *resource;
  gboolean (*build) (RwFileSet *files, GError **error);
  const RwExampleParameter *parameters;
  gboolean (*fill) (RwFileSet *files, const char *const *values, GError **error);
} RwExample;

/**
 * RwGameSyntax:
 *
 * How a game's rule files are found, read and written. The writers call rw_edit_splice(), and
 * change as little text as they can. With a @dialect, src/syntax has a ready function for reading
 * and for each writer.
 */
typedef struct
{
  const struct _RwDialect *dialect;
  /* (transfer full): the paths of the rule files, which may include ones that do not exist yet.
   * @file (nullable) is the one that the user named. */
  GStrv (*list_documents) (RwFolder *folder, const char *file);
  /* For rule files without fixed names: whether an edit that writes @path adds one. */
  gboolean (*is_rule_file) (const char *path);
  /* (nullable): the encoding of a rule file, where the game's format decides it. @found (nullable)
   * is from rw_encoding_choose(), and @bytes is empty for a new file. */
  const RwEncoding *(*choose_encoding) (RwMod *mod, const char *path, GBytes *bytes,
                                        const RwEncoding *found);
  /* (nullable): what starts a comment that the line ends, in files that have no dialect. */
  const char *comment_mark;
  /* The characters that separate the values of a rule file, for rw_count_values(). */
  const char *value_separators;
  /* Parses a rule file that exists. It must cope with any text. */
  void (*read) (RwReader *reader);
  /* Finds the names in a value whose field has a syntax, from its text alone. */
  void (*scan_text) (const RwSchema *schema, const RwValue *value, RwScan *scan);

  /* Gives a field of the entity's record a valid new value, or leaves it out for NULL. */
  gboolean (*write_value) (RwEdit *edit, RwEntity *entity, const RwField *field,
                           const RwValue *value, GError **error);
  /* (nullable): inserts a record after @after, or at the end for NULL. @parent may be NULL too. */
  gboolean (*write_record) (RwEdit *edit, const RwKind *kind, const RwValue *record,
                            RwEntity *parent, RwEntity *after, GError **error);
  gboolean (*remove_record) (RwEdit *edit, RwEntity *entity, GError **error);
  /* (nullable): moves a record, with its comments, so that it is number @index of its kind. */
  gboolean (*move_record) (RwEdit *edit, RwEntity *entity, guint index, GError **error);

  /* (nullable): the text of the #RwKind.external field of @entity, as @mod sees it. */
  const char *(*read_external) (RwMod *mod, RwEntity *entity);
  /* Changes that text, or removes it for NULL. @entity may belong to a base. */
  gboolean (*write_external) (RwEdit *edit, RwEntity *entity, const char *text, GError **error);
} RwGameSyntax;

/* For a game whose mods build on other rules. */
typedef struct
{
  /* Adds the mod's bases with rw_mod_add_base(). @paths, perhaps empty, are the user's choice. It
   * runs once the mod's own files are read, and again when the <base> entries change. */
  gboolean (*load) (RwMod *mod, const char *const *paths, GError **error);
  /* (transfer full): a text that sums up everything but @paths that decides the bases. They are
   * loaded again when an edit or rw_mod_refresh() finds that it has changed. */
  char *(*dup_key) (RwMod *mod);
  /* Whether the user may choose bases, and whether one may be a jar or a zip file. */
  gboolean user_chosen;
  gboolean takes_archives;
  /* Whether the game ignores a mod's entity that has the name of one in a base. */
  gboolean forbids_overrides;
  /* Whether @mod still sees @entity, which belongs to a base. By default it does. */
  gboolean (*inherits) (RwMod *mod, RwEntity *entity);
  /* (transfer full): for a game in which a mod's file replaces a base's as a whole, the path that
   * @mod has for the file of @entity. The first edit of an inherited entity copies the file there.
   */
  char *(*dup_own_path) (RwMod *mod, RwEntity *entity);
} RwGameBases;

struct _RwNameChange;

/* An @entity that has been pasted, with the name that it had, and the @files that came with it. */
typedef struct
{
  RwEntity *entity;
  const char *from;
  RwFileSet *files;
} RwPasted;

/* What a game adds to the common edits. */
typedef struct
{
  /* (transfer full): for a game whose names are identifiers, the one that comes nearest to @wish.
   * A name that this changes is refused. */
  char *(*dup_identifier) (const RwKind *kind, const char *wish);
  /* Completes the @record that rw_edit_add() is about to write, with values that depend on the mod,
   * such as a free place. @parent may be NULL. */
  void (*prepare_record) (RwMod *mod, const RwKind *kind, RwValue *record, RwEntity *parent);
  /* (transfer full) (nullable): the text of @reference's value without that mention, "" if the
   * value says nothing else, or NULL if the mention cannot be removed by itself. */
  char *(*drop_mention) (const RwReference *reference);
  /* Whether a mention in a text is something that its user needs, as a prerequisite is. */
  gboolean (*is_requirement) (const RwReference *reference);
  /* Whether a mention in a text means something else that has the name of @target, and so neither
   * follows its rename nor keeps it from being removed. */
  gboolean (*means_another) (const RwReference *reference, RwEntity *target);
  /* Before a rename, adds to @warnings a sentence for each thing that cannot follow it. */
  void (*warn_of_rename) (const struct _RwNameChange *change, GPtrArray *warnings);
  /* (nullable): a heading that asks whether the uses with %RW_USE_COMPANION follow a rename. */
  const char *companions_question;
  /* Adds to @files, under names of the game's choice, what goes along with a copy of @entity. */
  void (*copy_companions) (RwMod *mod, RwEntity *entity, RwFileSet *files);
  /* Takes those in for all of @pasted (element-type RwPasted). They may be anything at all. */
  gboolean (*paste_companions) (RwEdit *edit, GArray *pasted, GError **error);
  /* For a mod that moves from the directory @from to @to: changes the relative paths in it that
   * lead out of it, so that they name the same files. The paths of bases are already changed. */
  gboolean (*relocate) (RwEdit *edit, const char *from, const char *to, GError **error);
} RwGameEditing;

/* The harm of the findings that have a code. An error stays a refusal unless it is a crash, and a
 * note is a doubt. */
typedef struct
{
  const char *code;
  RwHarm harm;
} RwCodeHarm;

/* What a game adds to the checks that its schema states, which always run. */
typedef struct
{
  /* Runs at once for an entity that changed, for those with the same name and for those that refer
   * to it, so it must be quick. It reports on that entity only. */
  void (*entity) (RwCheck *check, RwEntity *entity);
  /* Everything else. In the window it runs after a pause, in a thread. */
  void (*mod) (RwCheck *check);
  /* In place of @entity, for a game that words and orders all findings as its own checker does. It
   * is given what the schema's checks found, as an array of #RwViolation, and reports that too. */
  void (*review_entity) (RwCheck *check, RwEntity *entity, GArray *violations);
  /* (nullable): what a reference means to the game, where that differs from rw_mod_lookup(). */
  RwEntity *(*lookup) (RwCheck *check, RwKindSet kinds, const char *name);
  /* Sums up what the checks of an entity depend on besides the entities that it names. All
   * entities are checked again after an edit that changes it. */
  guint (*hash_context) (RwMod *mod);
  /* Whether the bases show that a reader's finding is none. Readers cannot see those. */
  gboolean (*is_refuted) (RwMod *mod, RwFinding *finding);
  const RwCodeHarm *harms;
} RwGameChecks;

struct _RwCard;

/* How lists, forms and cards show an entity. */
typedef struct
{
  /* (transfer full) (nullable): a title, for an entity whose name says little. */
  char *(*dup_title) (RwEntity *entity);
  /* (transfer full) (nullable): a few words on its special part in the game. */
  char *(*dup_role) (RwEntity *entity);
  /* Whether a field of its kind applies to @entity. By default all do. */
  gboolean (*has_field) (RwEntity *entity, const RwField *field);
  /* (transfer full) (nullable): what the game uses in place of the written value or the default. It
   * sets @source to a few translated words. See model/rw-effective.h. */
  RwValue *(*derive_value) (RwMod *mod, RwEntity *entity, const RwField *field,
                            const char **source);
  /* (nullable): the name of its era, where the schema's tree roles do not give it. */
  const char *(*get_era) (RwMod *mod, RwEntity *entity);
  /* (transfer full): a text as players read it, without the game's markup, or "" if they never see
   * it. */
  char *(*dup_plain_text) (const char *text);
  /* The colour that maps give @entity, as 0xRRGGBB, or -1. */
  int (*get_colour) (RwMod *mod, RwEntity *entity);
  /* Writes a better card than the schema gives. See features/card/rw-card-writing.h. */
  void (*fill_card) (struct _RwCard *card);
} RwGameDisplay;

/* For a game whose mods bring translations. */
typedef struct
{
  /* (transfer full): the languages that @mod has texts in. People read a “_” in one as a space. */
  GStrv (*list_languages) (RwMod *mod);
  /* (transfer full): the language that a user means by @name, which @mod need not have. */
  char *(*find_language) (RwMod *mod, const char *name, GError **error);
  /* (transfer full): one of the mod's texts as players of @language read it. */
  char *(*dup_translation) (RwMod *mod, const char *language, const char *text);
} RwGameTexts;

/* Between a mod and the packed files that its game reads. */
typedef struct
{
  const RwExportTarget *targets;
  /* Whether @mod has anything for a target. By default it has for all. */
  gboolean (*has_target) (RwMod *mod, const char *target);
  /* Compiles a mod without errors. */
  gboolean (*build) (RwMod *mod, const char *target, RwFileSet *files, RwProgress *progress,
                     GError **error);
  /* For a game that reads packed files inside the mod, as Unciv does atlases: adds to @changes the
   * files that bring those up to date, for rw_edit_write_files(). It adds none if they are. */
  gboolean (*pack) (RwMod *mod, RwFileSet *changes, RwProgress *progress, GError **error);
  /* (transfer full) (nullable): a sentence that the author should read after exporting @target. */
  char *(*dup_advice) (RwMod *mod, const char *target);
  /* Whether a file is one of this game's packed files, even a damaged one. @name has no folder. */
  gboolean (*probe_pack) (const char *name, GBytes *bytes);
  gboolean (*unpack) (const char *name, GBytes *bytes, RwFileSet *files, GError **error);
  /* Adds the game's own items to features/release/rw-checklist.h. It must be quick. */
  void (*fill_checklist) (RwMod *mod, GPtrArray *items);
} RwGameExport;

/* For a game that has a folder for mods. features/install/rw-install.h has the steps. */
typedef struct
{
  /* (transfer full): the folder that @mod gets there. @place (nullable) is the folder of the game
   * or of its mods, if the user chose one. Fails with G_IO_ERROR_NOT_FOUND if the user has to. */
  char *(*dup_folder) (RwMod *mod, const char *place, GError **error);
  /* (transfer full) (nullable): the folder of mods of the game that is installed. */
  char *(*find_mods_folder) (void);
  /* Whether the game takes each folder inside @path for a mod, so that no export belongs there. */
  gboolean (*is_mods_folder) (const char *path);
  /* (transfer full): the program and arguments that start the game with the mod in @folder. They
   * are to run in @directory, which it sets. */
  GStrv (*dup_command) (RwMod *mod, const char *folder, char **directory, GError **error);
} RwGameInstall;

/**
 * RwGame:
 * @schema: the resource path of its schema
 * @detect: whether a folder is the top of one of this game's mods
 * @count_depth: for a folder that is a part of a mod, how many folders above it that starts
 * @maps: see map/rw-map-support.h
 * @use_sources: see model/rw-external-use.h; the list ends in NULL
 * @map_numbering: see model/rw-map-numbering.h
 *
 * All that the rest of the program knows of a game. Only the first four members are required, and
 * tables end with an entry of zeros. The functions keep no state of their own, since they also run
 * on copies of a mod in other threads.
 */
struct _RwGame
{
  const char *id;
  const char *name;
  const char *schema;
  gboolean (*detect) (RwFolder *folder);
  guint (*count_depth) (RwFolder *folder);

  RwGameSyntax syntax;
  RwGameBases bases;
  RwGameEditing editing;
  RwGameChecks checks;
  RwGameDisplay display;
  RwGameArt art;
  RwGameTexts texts;
  RwGameExport export;
  RwGameInstall install;

  const RwCustomType *const *custom_types;
  const RwExample *examples;
  const RwCalculator *calculators;
  const struct _RwMapSupport *maps;
  const struct _RwUseSource *const *use_sources;
  const struct _RwMapNumbering *map_numbering;
};

const RwSchema *rw_game_get_schema (const RwGame *self);
/* Gives a new finding the harm that #RwGameChecks.harms has for its code, if any. */
void rw_game_rank_finding (const RwGame *self, RwFinding *finding);
/* The target @id, or the first for NULL. The error lists the targets. */
const RwExportTarget *rw_game_find_target (const RwGame *self, const char *id, GError **error);
/* The example @id, or the first for NULL. */
const RwExample *rw_game_find_example (const RwGame *self, const char *id, GError **error);
/* (transfer full): the files of an example. */
RwFileSet *rw_example_build (const RwExample *self, GError **error);
/* (transfer full): an example as a mod that has no directory yet. */
RwMod *rw_game_open_example (const RwGame *self, const char *id, GError **error);

/* The same two with @answers (nullable), each of which is "ID=VALUE" for one of its parameters. */
RwFileSet *rw_example_build_with (const RwExample *self, const char *const *answers,
                                  GError **error);
RwMod *rw_game_open_example_with (const RwGame *self, const char *id, const char *const *answers,
                                  GError **error);
