/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/ctp2/databases/rw-ctp2-db-present.h"
#include "features/card/rw-card-writing.h"
#include "formats/rw-tga.h"
#include "games/ctp2/databases/rw-ctp2-db-layers.h"
#include "model/rw-value-text.h"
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
  if (name != NULL && *name != '\0')
    return g_strdup (name);

  /* Players would see the ID of a record in the library. The others usually have no name. */
  return kind->external != NULL && rw_ctp2_db_get (kind)->library == NULL
                 && *rw_entity_get_name (entity) != '\0'
             ? rw_ctp2_db_dup_likely_name (entity)
             : NULL;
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

/* Adds the text of a string or a library section, without the marks of its links. */
static void
add_quote (RwCard *card, RwEntity *holder)
{
  /* Many of the game's own descriptions are placeholders that end in their ID. */
  if (holder == NULL
      || g_str_has_suffix (rw_value_get_text (rw_entity_get_record (holder), "Text"),
                           rw_entity_get_name (holder)))
    return;

  g_autoptr (GRegex) marks = g_regex_new ("<L:[^<>]*>|<e>", 0, 0, NULL);
  g_autofree char *text = g_regex_replace_literal (
      marks, rw_value_get_text (rw_entity_get_record (holder), "Text"), -1, 0, "", 0, NULL);

  rw_card_add (card, RW_CARD_QUOTE, holder, "%s", text != NULL ? g_strstrip (text) : "");
  rw_card_add_separator (card);
}

/* Players read a record's texts, and never the IDs of its sounds and pictures. */
void
rw_ctp2_db_fill_card (RwCard *card)
{
  const RwValue *record = rw_entity_get_record (card->entity);

  if (rw_ctp2_db_get (rw_entity_get_kind (card->entity))->library == NULL)
    {
      rw_card_fill_from_schema (card);
      return;
    }

  const RwKindSet art = rw_ctp2_db_strings ()->bit | rw_ctp2_db_kind ("Sound")->bit
                        | rw_ctp2_db_kind ("Sprite")->bit | rw_ctp2_db_kind ("Icon")->bit;
  g_autofree const char **skipped = g_new0 (const char *, record->n_children + 1);
  const char *description = rw_value_get_text (record, "Description");
  RwEntity *icon = rw_ctp2_db_find_icon (card->mod, card->entity);

  for (guint i = 0, n = 0; i < record->n_children; i++)
    if ((record->children[i]->field->targets & art) != 0)
      skipped[n++] = record->children[i]->key;

  add_quote (card, rw_ctp2_db_find_string (card->mod, description));
  rw_card_add_set_fields (card, skipped);
  rw_card_add_users (card);
  rw_card_add_separator (card);
  if (icon != NULL)
    add_quote (card, rw_mod_lookup (card->mod, rw_ctp2_db_kind ("Article")->bit,
                                    rw_value_get_text (rw_entity_get_record (icon), "Gameplay")));
  rw_card_add_peers (card, NULL);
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
