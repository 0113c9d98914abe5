/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What the files of the model share. Nothing outside src/model includes this. */

#include "model/rw-document-private.h"
#include "model/rw-edit.h"
#include "model/rw-findings-private.h"
#include "model/rw-game.h"
#include "model/rw-history-private.h"
#include "model/rw-index.h"
#include "util/rw-object-list.h"

/* The text between two checkpoints of a reader: the unit that is read again after an edit. */
typedef struct
{
  gsize start;
  /* How far it has moved since it was read. */
  gssize shift;
  guint state;
  RwEntity *first_entity;
  GPtrArray *findings;
} RwChunk;

/* A rule file. */
typedef struct
{
  RwDocument *document;
  guint order;
  /* Its places among the dirty documents and among an edit's pending steps, if it is there. */
  guint dirty_index;
  guint step_index;
  GPtrArray *chunks;
} RwSource;

struct _RwEntity
{
  GObject parent_instance;

  const RwKind *kind;
  const char *name;
  guint index;

  RwMod *mod;
  RwValue *record;
  RwEntity *parent;
  RwDocument *document;
  RwSource *source;
  RwChunk *chunk;
  RwEntity *next_in_chunk;
  gpointer syntax;
  GDestroyNotify syntax_destroy;

  RwSymbol *symbol;
  /* Its neighbours among the entities of the mod that have the same name. */
  RwEntity *next_namesake;
  RwEntity *previous_namesake;
  RwReference *references;
  guint n_references;

  /* From #RwGameChecks.entity, and from #RwGameChecks.mod. Either may be NULL. */
  GPtrArray *own_findings;
  GPtrArray *global_findings;

  /* The revision at which an edit's own check of it found nothing. */
  guint64 clean_revision;
  /* The batch of splices that last touched it. */
  guint64 batch;
  guint dirty : 1;
  /* An edit is removing it, so no record that remains may take over its identity. */
  guint removing : 1;
  guint matched : 1;
};

struct _RwFinding
{
  GObject parent_instance;

  RwSeverity severity;
  RwHarm harm;
  const char *code;
  char *message;
  /* (nullable) */
  char *cause;
  RwEntity *entity;
  char *path;
  char *file;
  RwDocument *document;
  GPtrArray *extras;

  /* It stands at @offset if this is set, and otherwise wherever its value does. */
  gboolean has_offset;
  gsize offset;
  /* Set for a reader's finding, which moves with its chunk and goes stale with it. */
  RwChunk *chunk;
  gboolean stale;

  char *fix_label;
  char *shared_fix_label;
  RwFixFunc fix;
  char *fix_argument;
  gsize fix_length;
  RwFixSafety fix_safety;
  /* What the repair was worked out from. */
  RwValue *fix_subject;
  guint64 fix_serial;
};

typedef struct _RwSettings RwSettings;

/* The entities of one kind, in the order of the files. */
typedef struct
{
  GPtrArray *entities;
  /* (nullable): the same for views, as the last complete edit left them. It is made on demand. */
  RwObjectList *model;
} RwEntityList;

/* The mods that a mod builds on. */
typedef struct
{
  GPtrArray *mods;
  /* They are never loaded from disk, as in a base and in the copy from a snapshot. */
  gboolean frozen;
  /* (nullable): the paths that the caller chose in place of those in the settings. */
  GStrv chosen_paths;
  /* (nullable): what @mods were loaded for; see #RwGameBases. */
  GStrv loaded_paths;
  char *key;
  /* (nullable): why loading them failed. */
  char *error;
} RwBases;

struct _RwMod
{
  GObject parent_instance;

  const RwGame *game;
  const RwSchema *schema;
  RwFolder *folder;
  /* (nullable): these two are from #RwModOptions. */
  char *file;
  const RwEncoding *encoding;

  GPtrArray *documents;
  GHashTable *documents_by_path;
  GPtrArray *sources;
  GHashTable *sources_by_document;
  RwDocument *settings_document;
  RwSettings *settings;

  /* One for each kind of the schema. */
  RwEntityList *lists;
  guint n_entities;
  /* Of the rule files as they were loaded: their size, the #GBytes whose values are not counted
   * yet, and the values of the others. */
  gsize n_bytes;
  GPtrArray *uncounted;
  gsize n_values;
  gboolean loading;

  RwBases bases;
  RwIndex *index;
  RwHistory *history;
  RwFindings *findings;

  guint64 revision;
  GArray *derived;
  /* The revision for which the external fields were last read, or 0. */
  guint64 external_revision;
  /* While it is exported into a folder inside it: the path of that folder from its top. */
  const char *export_folder;

  /* (nullable): the edit in progress, and the number of its current batch. */
  RwEdit *edit;
  guint64 batch;
  /* The entities that the last flush created. */
  GPtrArray *added;
  /* What has changed since rw_mod_emit_changes() last ran. */
  GPtrArray *dirty_entities;
  GPtrArray *dirty_documents;
};

/* A value that has to read back once its splices are applied. */
typedef struct
{
  RwEntity *entity;
  const RwField *field;
  RwValue *value;
} RwExpectedValue;

/* Whether an edit takes in another program's changes, and whether they replace unsaved ones. */
typedef enum
{
  RW_RELOAD_NONE,
  RW_RELOAD_PLAIN,
  RW_RELOAD_OVER_EDITS,
} RwReload;

struct _RwEdit
{
  RwMod *mod;
  RwTransaction *transaction;
  guint64 n_splices;
  /* The batch: an #RwStep for each document that it touches, and the values that it sets. */
  GPtrArray *pending;
  GArray *expected_values;

  GPtrArray *notes;
  GHashTable *noted_files;

  /* (nullable): how maps were numbered before it, once it has touched what they are numbered by. */
  GBytes *numbering;
  /* The paths that came through rw_edit_write_files(). */
  GHashTable *given_files;
  gboolean textual;
  RwReload reload;
};

/* rw-entity.c */
RwEntity *rw_entity_new (RwMod *mod, const RwKind *kind);
/* Takes @record. */
void rw_entity_set_record (RwEntity *self, RwValue *record, gpointer syntax,
                           GDestroyNotify destroy);
void rw_entity_detach (RwEntity *self);
void rw_entity_emit_changed (RwEntity *self);
/* Where the value at @path stands or, if it is absent, the nearest thing to it. */
gsize rw_entity_locate (RwEntity *self, const char *path);
gsize rw_entity_locate_end (RwEntity *self, const char *path);

/* rw-reader.c */
void rw_chunk_free (gpointer chunk);
/* Reads again what stood from @start to @end and has grown by @growth bytes. */
void rw_source_read (RwMod *mod, RwSource *source, gsize start, gsize end, gssize growth);

/* rw-finding.c */
RwFinding *rw_finding_new (RwSeverity severity, const char *code, const char *format,
                           va_list arguments) G_GNUC_PRINTF (3, 0);
/* Takes @finding, and creates the array if it is NULL. */
void rw_finding_array_add (GPtrArray **findings, RwFinding *finding);
gboolean rw_finding_fix_is_splice (RwFinding *self);
/* (nullable): the value that it is about. */
const RwValue *rw_finding_get_subject (RwFinding *self);
/* Refuses a repair if the text has changed under its finding. */
gboolean rw_finding_check_fresh (RwFinding *self, GError **error);

/* rw-value-fixes.c */
/* Whether the repair only changes the finding's value, which is not the name of its entity. */
gboolean rw_finding_fix_is_value_change (RwFinding *self);
/* Applies such repairs, given in the order of the files, and writes each field only once. */
gboolean rw_edit_apply_value_fixes (RwEdit *self, GPtrArray *findings, GError **error);

/* rw-check.c: both return the findings, or NULL for none. */
typedef struct
{
  RwMod *mod;
  gssize suggestion_budget;
  GHashTable *suggestions;
  GHashTable *spellings;
  gpointer state;
  GDestroyNotify destroy_state;
  guint n_findings[RW_N_SEVERITIES];
} RwCheckRun;
GPtrArray *rw_check_run_entity (RwCheckRun *run, RwEntity *entity);
GPtrArray *rw_check_run_mod (RwCheckRun *run);
void rw_check_run_init (RwCheckRun *run, RwMod *mod);
void rw_check_run_clear (RwCheckRun *run);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RwCheckRun, rw_check_run_clear)

/* rw-mod.c */
RwMod *rw_mod_new (const RwGame *game, RwFolder *folder);
/* Takes @document; a rule file is read at once. */
void rw_mod_add_document (RwMod *self, RwDocument *document, gboolean is_rule_file);
/* (transfer full): as rw_folder_read(), but never the file of another document. On Windows, a
 * rename that changes only letter case leaves two documents whose paths open one file. */
GBytes *rw_mod_read_saved (RwMod *self, const char *path, gsize limit, GError **error);
RwSource *rw_mod_find_source (RwMod *self, RwDocument *document);
/* Drops all that was derived from the mod. */
void rw_mod_bump_revision (RwMod *self);
/* Has the next rw_mod_emit_changes() check @entity and signal it. With @related, the same goes for
 * the entities that have its name or refer to it. */
void rw_mod_mark_dirty (RwMod *self, RwEntity *entity, gboolean related);
/* Checks the dirty entities, and emits the signals of all that has changed. */
void rw_mod_emit_changes (RwMod *self);

/* rw-mod-encoding.c */
const RwEncoding *rw_mod_choose_encoding (RwMod *self, const char *path, GBytes *bytes,
                                          gboolean is_rule_file);
/* Decodes each file again for which the settings now state another character set. */
gboolean rw_edit_follow_encodings (RwEdit *self, GError **error);
/* Refuses @step, which has been applied, if its file would not read back as the same text. */
gboolean rw_step_verify_encoding (const RwStep *step, RwMod *mod, GError **error);
void rw_check_encodings (RwCheck *check);

/* rw-mod-bases.c */
void rw_bases_clear (RwBases *self);
/* Loads the bases if the wanted ones differ from the loaded ones. */
gboolean rw_mod_update_bases (RwMod *self, GError **error);
/* Makes the next update load the bases anew if #RwGameBases.dup_key has changed, and says whether
 * it has. */
gboolean rw_mod_renew_bases_key (RwMod *self);

/* rw-mod-links.c */
/* Reports the links, the folders that cannot be read, and an interrupted save. */
void rw_mod_report_folder (RwCheck *check);

/* rw-mod-save.c */
/* (transfer full) (nullable): the path of the directory @path from the top of the mod, if it lies
 * inside. It is "" for the mod's own. */
char *rw_mod_locate_folder (RwMod *self, const char *path);
/* Prepares an output of the mod for @destination. */
RwOutput *rw_mod_start_output (RwMod *self, RwOutputKind kind, const RwDestination *destination);
/* (transfer full): @paths without exports, and without all that is in @folder (nullable). */
GStrv rw_mod_drop_outputs (RwMod *self, GStrv paths, const char *folder);

/* rw-edit.c */
/* The step of the current batch for @document. */
RwStep *rw_edit_get_step (RwEdit *self, RwDocument *document);
/* Refuses an entity that this mod does not hold, and flushes if the batch touches it. */
gboolean rw_edit_ensure_editable (RwEdit *self, RwEntity *entity, GError **error);
/* Has the game write @value (nullable), which it takes, to an entity that is editable. */
gboolean rw_edit_write_field (RwEdit *self, RwEntity *entity, const RwField *field, RwValue *value,
                              GError **error);
gboolean rw_value_reads_back (const RwValue *wanted, const RwValue *got, const RwField *field);

/* rw-edit-override.c */

/* Like rw_edit_ensure_editable(), but where files are taken whole it first overrides *@entity. */
gboolean rw_edit_ensure_own (RwEdit *self, RwEntity **entity, GError **error);
/* Where files are taken whole, copies those of the bases that refer to @target. */
gboolean rw_edit_override_users (RwEdit *self, RwEntity *target, GError **error);

/* rw-external-field.c: brings them up to date, also in the entities of the bases. */
void rw_mod_update_external_fields (RwMod *self);

/* rw-edit-notes.c */
void rw_edit_note_free (gpointer note);
/* Notes each file but the rule files that the steps from @first_step on have changed. */
void rw_edit_note_other_files (RwEdit *self, guint first_step);

/* rw-map-numbering.c */
/* (nullable): the numbering that the last edit in the history left. */
GBytes *rw_mod_get_numbering (RwMod *self);
/* Runs before each change to a document. */
void rw_edit_remember_numbering (RwEdit *self, RwDocument *changing);
/* Runs after the last flush. */
gboolean rw_edit_renumber_maps (RwEdit *self, GError **error);

/* rw-edit-entities.c: refuses an empty name, and one that any entity but @owner (nullable) has. */
gboolean rw_mod_check_new_name (RwMod *self, const RwKind *kind, const char *name, RwEntity *owner,
                                GError **error);

/* rw-settings.c */
void rw_settings_free (RwSettings *self);
/* Fails for a file from a later version. */
gboolean rw_settings_check_version (RwMod *mod, GError **error);
void rw_settings_report (RwCheck *check);
gboolean rw_settings_silences (RwMod *mod, RwFinding *finding);
