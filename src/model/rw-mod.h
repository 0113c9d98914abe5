/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/rw-encoding.h"
#include "io/rw-output.h"
#include "model/rw-entity.h"
#include "model/rw-findings.h"
#include "model/rw-history.h"
#include "model/rw-reference.h"
#include "util/rw-progress.h"

/**
 * RwMod:
 *
 * A game's files, open for editing: documents, the entities that they hold, the index of their
 * references, findings and undo history. One thread uses a mod; others work on an #RwSnapshot.
 *
 * Signals: "changed" after each edit, undo and redo, and "saved".
 */
#define RW_TYPE_MOD (rw_mod_get_type ())
G_DECLARE_FINAL_TYPE (RwMod, rw_mod, RW, MOD, GObject)

/**
 * RwModOptions:
 * @file: (nullable): the file within the folder that the user named
 * @bases: (nullable): the paths of the mods that it stands on, in place of those in its settings
 * @encoding: (nullable): that of files which are not Unicode, where the settings state none
 * @consent: whether links may lead out of it
 * @exclusive: other processes wait until it is closed, so that none of its edits meets a conflict
 * @as_base: it is being opened as another mod's base, so it needs none of its own
 */
typedef struct
{
  const char *file;
  const char *const *bases;
  const RwEncoding *encoding;
  RwConsent consent;
  gboolean exclusive;
  gboolean as_base;
} RwModOptions;

/* (transfer full): reads @folder. Faults in readable files become findings, not errors. No check
 * has run yet. @options may be NULL. */
RwMod *rw_mod_load (const RwGame *game, RwFolder *folder, const RwModOptions *options,
                    GError **error);

/* (transfer full): reads @folder as @model was read, but gives it no bases. */
RwMod *rw_mod_load_like (RwMod *model, RwFolder *folder, GError **error);

const RwGame *rw_mod_get_game (RwMod *self);
const RwSchema *rw_mod_get_schema (RwMod *self);
RwFolder *rw_mod_get_folder (RwMod *self);
const char *rw_mod_get_name (RwMod *self);
/* (nullable): the file within the folder that the user named. */
const char *rw_mod_get_named_file (RwMod *self);
/* A number that grows with every change. */
guint64 rw_mod_get_revision (RwMod *self);
/* Data derived from the mod, which @build makes on first use and which lasts until the next change.
 * @build also serves as the key. */
gpointer rw_mod_get_derived (RwMod *self, gpointer (*build) (RwMod *mod), GDestroyNotify destroy);
/* Says that a file which is no document, such as a picture, has changed on disk. */
void rw_mod_refresh (RwMod *self);

/* Files */

/* (element-type RwDocument): the rule files first, and then those opened since. */
GPtrArray *rw_mod_get_documents (RwMod *self);
/* (nullable) */
RwDocument *rw_mod_find_document (RwMod *self, const char *path);
/* (transfer none): opens any file of the mod for editing, such as a map. If there is no such file,
 * the document is empty and an edit creates it. */
RwDocument *rw_mod_open_document (RwMod *self, const char *path, gboolean binary, GError **error);
/* (transfer full): a file's bytes, with unsaved edits. */
GBytes *rw_mod_read_file (RwMod *self, const char *path, GError **error);
/* (transfer full): the same for a file that is not parsed, and so may be larger. */
GBytes *rw_mod_read_file_to_copy (RwMod *self, const char *path, GError **error);
/* (transfer full): the paths of all files that a save would leave, sorted. */
GStrv rw_mod_list_files (RwMod *self);
/* (transfer full): the same without the exports that lie inside the mod. */
GStrv rw_mod_list_source_files (RwMod *self);
/* (transfer full): those that belong in a release, for #RwGameExport.build: no junk either. */
GStrv rw_mod_list_release_files (RwMod *self);
/* Fails with an %RW_CONSENT_ERROR if a rule file was not read because of a link. */
gboolean rw_mod_check_complete (RwMod *self, GError **error);
/* The same if it has any link that may not be followed. The error lists them all. */
gboolean rw_mod_check_links (RwMod *self, GError **error);
/* Lets links lead out of the mod from now on. It reads the files that were left unread. */
gboolean rw_mod_follow_links (RwMod *self, GError **error);

/* Entities */

/* The mod's own entities of @kind, in the order of the file. The model changes only once an edit
 * is complete. */
GListModel *rw_mod_get_entities (RwMod *self, const RwKind *kind);
guint rw_mod_count (RwMod *self, const RwKind *kind);
RwEntity *rw_mod_get_entity (RwMod *self, const RwKind *kind, guint index);
/* (nullable): what @name means among @kinds, here or else in a base. */
RwEntity *rw_mod_lookup (RwMod *self, RwKindSet kinds, const char *name);
/* Finds an entity as the command line names it: by name, as "#3", or as "-" for the only one. */
RwEntity *rw_mod_find (RwMod *self, const RwKind *kind, const char *handle, GError **error);
/* (transfer container) (element-type RwReference): what refers to @target, from this mod and from
 * what it inherits, in the order of kinds and files. */
GPtrArray *rw_mod_list_uses (RwMod *self, RwEntity *target);
/* (transfer container) (element-type RwReference): those of this mod that mean @target and none of
 * its namesakes, which are the ones that a rename changes. */
GPtrArray *rw_mod_list_own_uses (RwMod *self, RwEntity *target);
/* (transfer container) (element-type RwReference): those that removing @target would leave
 * dangling. */
GPtrArray *rw_mod_list_dependents (RwMod *self, RwEntity *target);

/* Bases */

/* (element-type RwMod): the read-only mods that it stands on, lowest first. */
GPtrArray *rw_mod_get_bases (RwMod *self);
/* For #RwGameBases.load. */
void rw_mod_add_base (RwMod *self, RwMod *base);
/* (transfer container) (element-type RwEntity): what the game sees of @kind. An entity takes the
 * place of an earlier one of the same name, and rw_entity_get_mod() gives each one's origin. */
GPtrArray *rw_mod_list_merged (RwMod *self, const RwKind *kind);
/* (nullable): the entity of a base that @entity takes the place of. */
RwEntity *rw_mod_get_overridden (RwMod *self, RwEntity *entity);
/* (nullable): the mod's own entity that takes the place of @entity, which is a base's. A view that
 * shows an inherited entity goes on with this one after an edit. */
RwEntity *rw_mod_get_override (RwMod *self, RwEntity *entity);
/* Whether a file of the mod replaces the base's as a whole, rather than entity by entity. */
gboolean rw_mod_takes_whole_files (RwMod *self);
/* Whether edits accept @entity as it is: it is the mod's own, or its first edit copies its file. */
gboolean rw_mod_can_edit (RwMod *self, RwEntity *entity);

/* Findings */

RwFindings *rw_mod_get_findings (RwMod *self);

/* Runs every check now, for export @target (nullable). From then on, each edit checks the entities
 * that it touches at once, and leaves the checks of the whole mod pending. */
void rw_mod_check (RwMod *self, const char *target);
/* The same in a thread. Fails with G_IO_ERROR_CANCELLED if the mod changes meanwhile. */
void rw_mod_check_async (RwMod *self, GCancellable *cancellable, GAsyncReadyCallback callback,
                         gpointer user_data);
gboolean rw_mod_check_finish (RwMod *self, GAsyncResult *result, GError **error);
/* (transfer container) (element-type RwFinding): what #RwFindings holds now. */
GPtrArray *rw_mod_list_findings (RwMod *self);
guint rw_mod_count_findings (RwMod *self, RwSeverity severity);
/* (transfer container) (element-type utf8): applies every safe repair, as one undo step, and says
 * of each where it was and what it did. */
GPtrArray *rw_mod_apply_safe_fixes (RwMod *self);

/* History */

RwHistory *rw_mod_get_history (RwMod *self);
void rw_mod_undo (RwMod *self);
void rw_mod_redo (RwMod *self);

/* Saving and export */

gboolean rw_mod_is_modified (RwMod *self);
/* (transfer full): the files that a save would write or delete. */
RwFileSet *rw_mod_dup_changes (RwMod *self, GError **error);
/* Writes the changed documents, all or none. Refuses a mod that has no directory, and fails with
 * RW_ERROR_CONFLICT if another program has changed one of them, unless @overwrite is set. */
gboolean rw_mod_save (RwMod *self, gboolean overwrite, GError **error);

/**
 * RwDestination:
 * @path: a directory, which need not exist
 * @holds_mod: (nullable): recognises a directory that is another mod's
 * @omits_links: for Save As, links that may not be followed are left out instead of refused
 */
typedef struct
{
  const char *path;
  RwConsent consent;
  RwOccupiedFunc holds_mod;
  gboolean omits_links;
} RwDestination;

/* Writes all of the mod's files, hidden ones too, into a directory that becomes its folder. Paths
 * that lead out of the mod, such as a base's, are changed so that they name the same files. */
gboolean rw_mod_save_as (RwMod *self, const RwDestination *destination, GError **error);
/* Whether the mod has anything to export for the target @id of its game. */
gboolean rw_mod_has_target (RwMod *self, const char *id);
/* (transfer full): checks the mod and compiles it for @target (nullable), or refuses if it has
 * errors. */
RwFileSet *rw_mod_export (RwMod *self, const char *target, RwProgress *progress, GError **error);
/* (transfer full): the same, and writes the files as an #RwOutput. It never writes into the mod's
 * own directory. */
RwFileSet *rw_mod_export_to (RwMod *self, const char *target, const RwDestination *destination,
                             RwProgress *progress, GError **error);
