/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/rw-file-set.h"
#include "model/rw-entity.h"

/**
 * RwEdit:
 *
 * One undo step in the making. Every change to a mod is a splice of a document that an edit made.
 * Freeing an edit that was not committed takes all of it back, so on a failure just return:
 *
 * |[
 * g_autoptr (RwEdit) edit = rw_edit_new (mod, _("Change Cost"));
 * return rw_edit_set_text (edit, entity, "cost", "40", error) && rw_edit_commit (edit, error);
 * ]|
 *
 * Splices wait in a batch until a flush applies them and reads the touched records again, which
 * ends the life of those records' values and references. Setting a value flushes only if the batch
 * already touches that entity, so bulk edits should go field by field, not entity by entity.
 */

RwEdit *rw_edit_new (RwMod *mod, const char *label);
void rw_edit_free (RwEdit *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwEdit, rw_edit_free)

RwMod *rw_edit_get_mod (RwEdit *self);
/* Lets successive edits with the same @key become one undo step, as typing does. */
void rw_edit_set_merge_key (RwEdit *self, const char *key);
/* Has @observer called whenever this edit is taken back or redone, before the mod emits "changed".
 * It takes @data. An edit has at most one observer, and then no merge key. */
void rw_edit_set_observer (RwEdit *self, void (*observer) (gpointer data, gboolean forward),
                           gpointer data, GDestroyNotify destroy);
/* Fails if splices overlap, an encoding lacks a character, or a value does not read back as set. */
gboolean rw_edit_flush (RwEdit *self, GError **error);
/* Flushes, renumbers the maps that need it, records the undo step if anything changed, checks what
 * changed, and tells the views. */
gboolean rw_edit_commit (RwEdit *self, GError **error);

/* Documents */

/* Replaces @length bytes at @offset, both as of the last flush. A negative @text_length means that
 * @text ends in a NUL. Insertions at one offset keep their order. */
void rw_edit_splice (RwEdit *self, RwDocument *document, gsize offset, gsize length,
                     const char *text, gssize text_length);
/* Gives @document new contents, storing only what differs. Flush first if the batch touches it. */
void rw_edit_replace (RwEdit *self, RwDocument *document, const char *text, gsize length);
/* Gives the file at @path these raw bytes, creating it if need be; NULL deletes it. */
gboolean rw_edit_write_file (RwEdit *self, const char *path, GBytes *bytes, GError **error);
/* The same for files that belong together, so maps among them are taken to suit the new rules. */
gboolean rw_edit_write_files (RwEdit *self, RwFileSet *files, GError **error);

/* Entities */

/* Sets the value at @path, or leaves it out for NULL. Refuses a value that does not suit its field,
 * but not a name that dangles. Setting an entity's key renames it. */
gboolean rw_edit_set (RwEdit *self, RwEntity *entity, const char *path, const RwValue *value,
                      GError **error);
/* The same, with text for rw_value_parse(). */
gboolean rw_edit_set_text (RwEdit *self, RwEntity *entity, const char *path, const char *text,
                           GError **error);

/* Whether @kind can have another entity, and whether its entities can change places. */
gboolean rw_mod_can_add (RwMod *self, const RwKind *kind, GError **error);
gboolean rw_mod_can_reorder (RwMod *self, const RwKind *kind, GError **error);

/* (transfer none): adds an entity. All of these may be NULL: @name, if the kind has no key; @like,
 * whose values it copies and which it follows if that is in this mod; and @parent. */
RwEntity *rw_edit_add (RwEdit *self, const RwKind *kind, const char *name, RwEntity *like,
                       RwEntity *parent, GError **error);
/* (transfer none): adds @record after the entity @after, or at the end for NULL. */
RwEntity *rw_edit_add_record (RwEdit *self, const RwKind *kind, const RwValue *record,
                              RwEntity *parent, RwEntity *after, GError **error);
/* (transfer none): the mod's own version of @entity, which may be that itself. For an inherited one
 * it adds a copy or, where files are taken whole, copies its file and notes that. There, the other
 * functions do so by themselves. */
RwEntity *rw_edit_override (RwEdit *self, RwEntity *entity, GError **error);
/* Removes an entity, whatever refers to it. */
gboolean rw_edit_remove (RwEdit *self, RwEntity *entity, GError **error);
/* Moves an entity to @index among its kind. */
gboolean rw_edit_move (RwEdit *self, RwEntity *entity, guint index, GError **error);
/* Renames an entity and every reference to it, and the external uses that follow a rename; with
 * @companions, also those that follow only on request. Refuses a name that is taken. */
gboolean rw_edit_rename (RwEdit *self, RwEntity *entity, const char *name, gboolean companions,
                         GError **error);
/* Points this mod's references to @entity, and the external uses that block its removal, at
 * @target, or drops them for NULL. It refuses where more than the mention would have to go, or a
 * cycle would arise. */
gboolean rw_edit_retarget (RwEdit *self, RwEntity *entity, RwEntity *target, GError **error);

/* (transfer full) (nullable): a name that is free in @kind, after @wish (nullable). */
char *rw_mod_dup_free_name (RwMod *self, const RwKind *kind, const char *wish);

/* Notes: what an edit changed besides what was asked for, such as references and maps. */

void rw_edit_note_file (RwEdit *self, const char *path, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
void rw_edit_note_field (RwEdit *self, RwEntity *entity, const RwField *field, const char *format,
                         ...) G_GNUC_PRINTF (4, 5);
/* (transfer container) (element-type utf8): a line for each note, which starts with its place. Ask
 * after the commit. */
GPtrArray *rw_edit_list_notes (RwEdit *self);

/* (transfer full) (element-type filename): the files that it has changed up to the last flush, each
 * once and sorted. Ask before the commit. */
GPtrArray *rw_edit_list_files (RwEdit *self);
