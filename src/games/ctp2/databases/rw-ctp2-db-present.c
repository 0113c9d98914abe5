/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/ctp2/databases/rw-ctp2-db-present.h"
#include "formats/rw-tga.h"
#include "games/ctp2/databases/rw-ctp2-db-layers.h"
#include "model/rw-value-text.h"
#include <glib/gi18n.h>
#include <string.h>

char *
rw_ctp2_db_dup_title (RwEntity *entity)
{
  const RwKind *kind = rw_entity_get_kind (entity);
  const RwValue *record = rw_entity_get_record (entity);
  const char *name = kind->external != NULL ? rw_value_get_text (record, kind->external->id) : NULL;

  if (rw_ctp2_db_get (kind)->shape == RW_CTP2_SHAPE_VARIANT)
    {
      g_autofree char *governments =
          rw_value_describe (rw_value_get_list (record, "GovernmentsModified"));

      return g_strdup_printf ("%s > %s", rw_value_get_text (record, "of"), governments);
    }
  if (g_str_equal (kind->id, "Map"))
    return g_strdup_printf ("%d × %d", (int) rw_value_get_integer (record, "Width"),
                            (int) rw_value_get_integer (record, "Height"));
  return name != NULL && *name != '\0' ? g_strdup (name) : NULL;
}

char *
rw_ctp2_db_dup_likely_name (RwEntity *entity)
{
  const char *id = rw_entity_get_name (entity);
  const char *prefix = rw_field_get_extra (rw_entity_get_kind (entity)->record, "prefix");
  char *name = g_ascii_strdown (
      prefix != NULL && g_str_has_prefix (id, prefix) ? id + strlen (prefix) : id, -1);

  for (char *c = g_strdelimit (name, "_", ' '); *c != '\0'; c++)
    if (c == name || c[-1] == ' ')
      *c = g_ascii_toupper (*c);
  return name;
}

/* Governments would make a variant of a record. */
gboolean
rw_ctp2_db_has_field (RwEntity *entity, const RwField *field)
{
  return rw_ctp2_db_get (rw_entity_get_kind (entity))->shape == RW_CTP2_SHAPE_VARIANT
         || !g_str_equal (field->id, "GovernmentsModified");
}

const RwField *
rw_ctp2_db_get_icon_field (const RwKind *kind)
{
  const RwField *field = rw_field_find (kind->record, "DefaultIcon");

  if (field == NULL)
    field = rw_field_find (kind->record, "Icon");
  return field != NULL && field->type == RW_FIELD_REFERENCE ? field : NULL;
}

RwEntity *
rw_ctp2_db_find_icon (RwMod *mod, RwEntity *entity)
{
  const RwField *field = rw_ctp2_db_get_icon_field (rw_entity_get_kind (entity));

  return field != NULL ? rw_mod_lookup (
             mod, field->targets, rw_value_get_text (rw_entity_get_record (entity), field->id))
                       : NULL;
}

RwImage *
rw_ctp2_db_dup_picture (RwMod *mod, RwEntity *entity)
{
  static const char *const fields[] = { "Icon", "FirstFrame", "LargeIcon", "SmallIcon", "Value" };
  const char *id = rw_entity_get_kind (entity)->id;
  RwEntity *icon = g_str_equal (id, "Icon") || g_str_equal (id, "MapIcon")
                       ? entity
                       : rw_ctp2_db_find_icon (mod, entity);
  g_autoptr (GBytes) bytes = NULL;

  for (gsize i = 0; icon != NULL && bytes == NULL && i < G_N_ELEMENTS (fields); i++)
    {
      const char *name = rw_value_get_text (rw_entity_get_record (icon), fields[i]);

      if (name != NULL)
        rw_ctp2_db_find_art (mod, "pictures", name, &bytes);
    }
  return bytes != NULL ? rw_tga_read (bytes, NULL) : NULL;
}
