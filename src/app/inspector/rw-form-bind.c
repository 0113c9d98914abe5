/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Decides which fields of a form show, and gives each its value, its caption and its marks. */

#include "app/inspector/rw-editor-private.h"
#include "app/inspector/rw-form-private.h"
#include "app/inspector/rw-link-editor.h"
#include "app/widgets/rw-focus.h"
#include "app/widgets/rw-widgets.h"
#include "features/form/rw-common-record.h"
#include "features/form/rw-links.h"
#include "model/rw-effective.h"
#include "model/rw-value-text.h"
#include <glib/gi18n.h>

static gboolean
has_many (RwForm *self)
{
  return self->entities != NULL && self->entities->len > 1;
}

/* (nullable): the entity that the form's own overrides, or else replaces. */
static RwEntity *
find_original (RwForm *self)
{
  RwMod *mod = rw_session_get_mod (self->session);
  RwEntity *entity = rw_form_get_entity (self);

  if (entity == NULL || has_many (self) || rw_entity_get_mod (entity) == NULL)
    return NULL;

  const RwKind *kind = rw_entity_get_kind (entity);
  RwEntity *overridden = rw_mod_get_overridden (mod, entity);
  const RwValue *replaces =
      kind->replaces != NULL ? rw_entity_get_value (entity, kind->replaces->id) : NULL;

  return overridden != NULL || replaces == NULL ? overridden
                                                : rw_mod_lookup (mod, kind->bit, replaces->text);
}

/* Whether the game uses another value for @field in @original (nullable), which goes to @old. */
static gboolean
differs (RwForm *self, RwEntity *original, const RwField *field, RwValue **old)
{
  RwMod *mod = rw_session_get_mod (self->session);
  RwEntity *entity = rw_form_get_entity (self);

  if (original == NULL
      || rw_value_equal (rw_entity_get_value (entity, field->id),
                         rw_entity_get_value (original, field->id)))
    return FALSE;

  const RwKind *kind = rw_entity_get_kind (entity);
  gboolean overrides = g_str_equal (rw_entity_get_name (entity), rw_entity_get_name (original));
  g_autoptr (RwValue) own = rw_entity_dup_effective (mod, entity, field, NULL);

  *old = rw_entity_dup_effective (mod, original, field, NULL);
  return !rw_value_equal (own, *old)
         && (overrides || (field != kind->key && field != kind->replaces && field != kind->owner));
}

static char *
describe_value (const RwValue *value)
{
  return value != NULL && (*value->text != '\0' || value->n_children > 0)
             ? rw_value_describe (value)
             : g_strdup (_ ("not set"));
}

char *
rw_form_describe_difference (RwForm *self, const RwField *field)
{
  RwEntity *original = find_original (self);
  g_autoptr (RwValue) old = NULL;

  if (!differs (self, original, field, &old))
    return NULL;

  g_autofree char *value = describe_value (old);
  gboolean overrides =
      g_str_equal (rw_entity_get_name (original), rw_entity_get_name (rw_form_get_entity (self)));
  g_autofree char *place = overrides ? g_strdup (rw_mod_get_name (rw_entity_get_mod (original)))
                                     : rw_entity_dup_title (original);
  /* Translators: a ruleset or an entity, and the value that a field has in it. */
  return g_strdup_printf (_ ("In %s: %s."), place, value);
}

gboolean
rw_form_slot_applies (RwForm *self, const RwFormSlot *slot)
{
  RwEntity *entity = rw_form_get_entity (self);

  if (entity == NULL)
    return TRUE;
  if (slot->link != NULL)
    return !has_many (self)
           && !(rw_link_is_of_children (slot->link) && rw_entity_get_parent (entity) != NULL);
  return rw_entity_has_field (entity, slot->field)
         && !(has_many (self) && slot->field == rw_entity_get_kind (entity)->key);
}

/* (transfer full) (nullable): the few words after a field's label. */
static char *
dup_note (const RwField *field, const RwValue *value, gboolean changed, const RwValue *old)
{
  const RwChoice *choice = value != NULL && field->type == RW_FIELD_INTEGER && field->editor == NULL
                               ? rw_field_find_choice (field, value->text)
                               : NULL;

  if (!changed)
    return choice != NULL ? g_strdup (choice->label) : NULL;
  if (field->multiline || rw_field_is_container (field))
    return g_strdup (_ ("changed"));

  g_autofree char *was = describe_value (old);
  return g_strdup_printf (_ ("was %s"), was);
}

static void
bind_field (RwForm *self, RwFormSlot *slot, RwEntity *original, gboolean is_new)
{
  const RwField *field = slot->field;
  const RwValue *value = rw_value_get (rw_form_get_record (self), field->id);
  RwEntity *entity = rw_form_get_entity (self);
  g_autoptr (RwValue) old = NULL;
  gboolean changed = differs (self, original, field, &old);
  gboolean mixed =
      has_many (self) && rw_common_record_is_mixed (self->record, self->entities, field);

  slot->shown = slot->shown || entity == NULL || value != NULL || field->pinned || !field->optional
                || changed || mixed;
  if (!slot->shown)
    return;

  g_autofree char *source = NULL;
  g_autoptr (RwValue) effective =
      entity != NULL && !has_many (self)
          ? rw_entity_dup_effective (rw_session_get_mod (self->session), entity, field, &source)
          : NULL;
  gboolean is_first = slot->cell == NULL || !gtk_widget_get_visible (GTK_WIDGET (slot->cell));
  RwFormCell *cell = rw_form_ensure_cell (self, slot);
  RwEditor *editor = rw_form_cell_get_control (cell);
  g_autofree char *label = rw_field_dup_caption (field);
  g_autofree char *note = source != NULL && !changed ? g_strdup (source)
                          : mixed && field->type != RW_FIELD_INTEGER && field->type != RW_FIELD_REAL
                              ? g_strdup (_ ("mixed"))
                              : dup_note (field, value, changed, old);

  rw_editor_bind_field (editor, entity, value, source != NULL ? effective : NULL, mixed);

  /* To rename what a base defines would only add a copy of it. */
  gboolean writable = self->is_name ? rw_mod_can_edit (rw_session_get_mod (self->session), entity)
                                    : rw_editor_is_writable (editor);
  /* Chips lead elsewhere, so they stay alive. */
  rw_set_sensitive (cell, writable || G_OBJECT_TYPE (editor) == rw_chips_editor_get_type ());
  rw_form_cell_set_caption (cell, label, note, is_new || is_first);
  rw_form_cell_set_clearable (
      cell, writable && field->optional && !self->compact
                && (value != NULL || mixed || (entity != NULL && !field->pinned)));
  rw_set_css_class (cell, "changed", changed);
}

static void
bind_link (RwForm *self, RwFormSlot *slot, GPtrArray *uses)
{
  RwEntity *entity = rw_form_get_entity (self);
  g_autoptr (GPtrArray) others =
      rw_link_list (slot->link, rw_session_get_mod (self->session), entity, uses);

  slot->shown = slot->shown || others->len > 0 || slot->link->pinned;
  if (!slot->shown)
    return;

  rw_form_cell_set_caption (rw_form_ensure_cell (self, slot), slot->link->label, NULL, TRUE);
  rw_link_editor_bind (rw_form_cell_get_control (slot->cell), entity, others);
}

void
rw_form_bind (RwForm *self, gboolean is_new)
{
  RwEntity *entity = rw_form_get_entity (self), *original = find_original (self);
  g_autoptr (GPtrArray) uses = NULL;

  if (entity != NULL ? rw_entity_get_mod (entity) == NULL : self->record == NULL)
    return;

  for (guint i = 0; i < self->slots->len; i++)
    {
      RwFormSlot *slot = rw_form_get_slot (self, i);

      slot->shown = slot->shown && !is_new;
      if (!rw_form_slot_applies (self, slot))
        slot->shown = FALSE;
      else if (slot->field != NULL)
        bind_field (self, slot, original, is_new);
      else
        {
          if (uses == NULL)
            uses = rw_mod_list_uses (rw_session_get_mod (self->session), entity);
          bind_link (self, slot, uses);
        }

      /* A hidden cell must not keep a draft. */
      if (!slot->shown && slot->field != NULL && slot->cell != NULL
          && gtk_widget_get_visible (GTK_WIDGET (slot->cell)))
        rw_editor_bind (rw_form_cell_get_control (slot->cell), NULL, NULL, NULL);
    }
  rw_form_show_slots (self);
}

void
rw_form_mark_findings (RwForm *self)
{
  g_autoptr (GPtrArray) findings =
      has_many (self) ? g_ptr_array_new () : rw_entity_list_findings (rw_form_get_entity (self));

  for (guint i = 0; i < self->slots->len; i++)
    {
      const RwFormSlot *slot = rw_form_get_slot (self, i);
      int worst = -1;

      if (!slot->shown || slot->field == NULL)
        continue;

      for (guint k = 0; k < findings->len; k++)
        {
          g_autofree char *id = rw_finding_dup_field (findings->pdata[k]);

          if (g_strcmp0 (id, slot->field->id) == 0)
            worst = MAX (worst, (int) rw_finding_get_severity (findings->pdata[k]));
        }
      rw_set_css_class (slot->cell, "has-error", worst == RW_SEVERITY_ERROR);
      rw_set_css_class (slot->cell, "has-warning", worst == RW_SEVERITY_WARNING);
    }
}
