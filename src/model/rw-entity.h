/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-document.h"
#include "model/rw-value.h"

/**
 * RwEntity:
 *
 * One record of a mod's text, shown as typed values. It keeps its identity while the text changes,
 * and emits "changed" once an edit has changed its values or its findings.
 */
#define RW_TYPE_ENTITY (rw_entity_get_type ())
G_DECLARE_FINAL_TYPE (RwEntity, rw_entity, RW, ENTITY, GObject)

const RwKind *rw_entity_get_kind (RwEntity *self);
/* (nullable): the mod whose text holds it, or NULL once it has been removed. */
RwMod *rw_entity_get_mod (RwEntity *self);
/* Its key as text; "" if it lacks one or its kind goes by position. */
const char *rw_entity_get_name (RwEntity *self);
/* (transfer full): its name or, without one, "#3". rw_mod_find() takes this. */
char *rw_entity_dup_handle (RwEntity *self);
/* (transfer full): what to call it in lists and messages. */
char *rw_entity_dup_title (RwEntity *self);
/* Its position among its mod's entities of its kind, from 0. */
guint rw_entity_get_index (RwEntity *self);
/* (nullable): the entity whose record holds this one. */
RwEntity *rw_entity_get_parent (RwEntity *self);
const RwValue *rw_entity_get_record (RwEntity *self);
/* (nullable): the value at @path, or NULL if it is absent. */
const RwValue *rw_entity_get_value (RwEntity *self, const char *path);
/* Whether @field applies to this entity. */
gboolean rw_entity_has_field (RwEntity *self, const RwField *field);

RwDocument *rw_entity_get_document (RwEntity *self);
/* Where a position in one of its values stands in the document now. */
gsize rw_entity_get_offset (RwEntity *self, guint32 position);
/* (nullable): what the reader attached with rw_reader_attach(). */
gpointer rw_entity_get_syntax (RwEntity *self);

/* The references that it makes, in the order of its values. */
const RwReference *rw_entity_get_references (RwEntity *self, guint *n_references);
/* (transfer container) (element-type RwFinding) */
GPtrArray *rw_entity_list_findings (RwEntity *self);
