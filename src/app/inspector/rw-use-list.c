/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/inspector/rw-use-list.h"

#include "app/inspector/rw-chips.h"
#include "features/form/rw-links.h"
#include "model/rw-external-use.h"
#include <glib/gi18n.h>

typedef struct
{
  RwEntity *user;
  const RwField *field;
} Use;

struct _RwUseList
{
  AdwBin parent_instance;

  RwSession *session;
  RwEntity *entity;
  GArray *uses;
};

G_DEFINE_FINAL_TYPE (RwUseList, rw_use_list, ADW_TYPE_BIN)

static void
use_clear (gpointer use)
{
  g_object_unref (((Use *) use)->user);
}

static RwChip
describe (gpointer self, guint index)
{
  const Use *use = &g_array_index (RW_USE_LIST (self)->uses, Use, index);

  return (RwChip){ .entity = use->user, .tooltip = use->field->label };
}

static void
rw_use_list_finalize (GObject *object)
{
  RwUseList *self = RW_USE_LIST (object);

  g_object_unref (self->session);
  g_clear_object (&self->entity);
  g_array_unref (self->uses);

  G_OBJECT_CLASS (rw_use_list_parent_class)->finalize (object);
}

static void
rw_use_list_class_init (RwUseListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rw_use_list_finalize;
}

static void
rw_use_list_init (RwUseList *self)
{
  self->uses = g_array_new (FALSE, FALSE, sizeof (Use));
  g_array_set_clear_func (self->uses, use_clear);
}

RwUseList *
rw_use_list_new (RwSession *session)
{
  static const RwChipsDelegate delegate = { .describe = describe };
  RwUseList *self = g_object_new (RW_TYPE_USE_LIST, "hexpand", TRUE, NULL);

  self->session = g_object_ref (session);
  adw_bin_set_child (ADW_BIN (self),
                     GTK_WIDGET (rw_chips_new (session, _ ("Used by"), &delegate, self)));
  return self;
}

gboolean
rw_use_list_bind (RwUseList *self, RwEntity *entity, GPtrArray *references)
{
  gboolean is_new = g_set_object (&self->entity, entity);
  RwEntity *last = entity;

  g_array_set_size (self->uses, 0);
  for (guint i = 0; i < references->len; i++)
    {
      const RwReference *reference = references->pdata[i];

      if (reference->user == last || reference->user == entity
          || rw_kind_shows_use (rw_entity_get_kind (entity), reference))
        continue;

      Use use = { g_object_ref (reference->user), rw_reference_get_field (reference) };
      g_array_append_val (self->uses, use);
      last = use.user;
    }
  rw_chips_update (RW_CHIPS (adw_bin_get_child (ADW_BIN (self))), self->uses->len, 0, is_new);
  return self->uses->len > 0;
}

void
rw_show_external_uses (RwSession *session, RwEntity *entity)
{
  g_autoptr (GArray) uses =
      rw_mod_list_external_uses (rw_session_get_mod (session), entity, RW_USE_ANY);
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *title = rw_entity_dup_title (entity);

  if (uses->len == 0)
    {
      rw_session_show_toast (session, _ ("No map or other file uses “%s”"), title);
      return;
    }

  g_autofree char *heading = g_strdup_printf (_ ("Files That Use “%s”"), title);
  RwQuestion *notice = rw_question_new_notice (heading, NULL);

  for (guint i = 0; i < uses->len; i++)
    g_ptr_array_add (lines, g_strdup (g_array_index (uses, RwExternalUse, i).description));
  rw_question_set_lines (notice, lines);
  rw_session_ask (session, notice);
}
