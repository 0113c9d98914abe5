/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Adding, removing and moving records. Values are written by src/syntax alone. */

#include "games/ctp2/databases/rw-ctp2-db-layers.h"
#include "games/ctp2/databases/rw-ctp2-db-names.h"
#include "games/ctp2/databases/rw-ctp2-db-syntax.h"
#include "syntax/rw-splice.h"
#include "syntax/rw-writer.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>
#include <string.h>

/* New records */

char *
rw_ctp2_db_dup_identifier (const RwKind *kind, const char *wish)
{
  RwCtp2Shape shape = rw_ctp2_db_get (kind)->shape;
  g_autofree char *undotted =
      g_strdelimit (g_strdup (wish), shape >= RW_CTP2_SHAPE_STRING ? "." : "", '_');

  if (shape == RW_CTP2_SHAPE_NONE)
    return g_strdup (wish);
  if (rw_ctp2_db_is_word (undotted))
    return g_strconcat (wish,
                        rw_ctp2_db_is_reserved (wish)
                                || rw_field_find_keyword (kind->record, wish, strlen (wish)) != NULL
                            ? "_1"
                            : "",
                        NULL);

  const char *prefix = rw_field_get_extra (kind->record, "prefix");
  g_autofree char *ascii = g_str_to_ascii (wish, "C");
  g_autofree char *name =
      g_strcanon (g_ascii_strup (g_strstrip (ascii), -1), G_CSET_A_2_Z G_CSET_DIGITS, '_');

  if (prefix == NULL)
    prefix = g_ascii_isalpha (*name) ? "" : "ID_";
  return g_strconcat (g_str_has_prefix (name, prefix) ? "" : prefix, name, NULL);
}

/* (transfer full): the ID of the string that a new record gets for @field. */
static char *
dup_string_id (const RwKind *kind, const RwValue *record, const RwField *field)
{
  g_autofree char *upper = g_ascii_strup (field->id, -1);
  const char *name = rw_value_get_text (record, kind->key != NULL ? "name" : "of");

  return g_strconcat (upper, "_", name != NULL ? name : kind->id, NULL);
}

/* (nullable): a record that a reference of a new record can start with. */
static const char *
choose_first_target (RwMod *mod, const RwKind *kind, const RwField *field)
{
  const RwKind *target = rw_ctp2_db_get_target (field);
  RwMod *owner = rw_ctp2_db_get_owner (mod, target);

  if (g_str_equal (target->id, "Icon"))
    {
      g_autofree char *usual =
          g_strconcat ("ICON_", rw_field_get_extra (kind->record, "prefix"), "DEFAULT", NULL);
      RwEntity *icon = rw_mod_lookup (mod, target->bit, usual);

      if (icon == NULL)
        icon = rw_mod_lookup (mod, target->bit, "ICON_DEFAULT");
      return icon != NULL ? rw_entity_get_name (icon) : NULL;
    }
  return owner != NULL && rw_mod_count (owner, target) > 0
             ? rw_entity_get_name (rw_mod_get_entity (owner, target, 0))
             : NULL;
}

/* The game does not ask for these references, but cannot do without them. */
void
rw_ctp2_db_prepare_record (RwMod *mod, const RwKind *kind, RwValue *record, RwEntity *parent)
{
  static const char *const needed[] = { "of",          "Age",           "Branch", "Icon",
                                        "DefaultIcon", "DefaultSprite", NULL };

  if (rw_ctp2_db_get (kind)->shape == RW_CTP2_SHAPE_NONE)
    return;

  for (guint i = 0; i < kind->record->n_fields; i++)
    {
      const RwField *field = kind->record->fields[i];
      const char *text = rw_value_get_text (record, field->id);

      if (field->type != RW_FIELD_REFERENCE || (text != NULL && *text != '\0'))
        continue;

      g_autofree char *start = g_strv_contains (needed, field->id)
                                   ? g_strdup (choose_first_target (mod, kind, field))
                               : field->optional ? NULL
                                                 : dup_string_id (kind, record, field);

      if (start != NULL)
        rw_value_set_member (record, field, rw_value_new_text (start, -1));
    }

  const RwField *governments = rw_field_find (kind->record, "GovernmentsModified");
  const char *first = rw_ctp2_db_get (kind)->shape == RW_CTP2_SHAPE_VARIANT
                              && rw_value_get (record, governments->id) == NULL
                          ? choose_first_target (mod, kind, governments->item)
                          : NULL;

  if (first != NULL)
    rw_value_set_path (record, "GovernmentsModified.0", rw_value_new_text (first, -1));
}

/* Whether @value names a string as rw_ctp2_db_prepare_record() would have. */
static gboolean
has_made_up_id (const RwKind *kind, const RwValue *value)
{
  g_autofree char *id = value->field->targets == rw_ctp2_db_strings ()->bit
                            ? dup_string_id (kind, value->parent, value->field)
                            : NULL;

  return g_strcmp0 (id, value->text) == 0;
}

static gboolean
add_strings (RwEdit *edit, const RwKind *kind, const RwValue *record, GError **error)
{
  for (guint i = 0; i < record->n_children; i++)
    {
      const char *id = record->children[i]->text;

      if (has_made_up_id (kind, record->children[i])
          && rw_ctp2_db_find_string (rw_edit_get_mod (edit), id) == NULL
          && !rw_ctp2_db_set_string (edit, id, "", error))
        return FALSE;
    }
  return TRUE;
}

typedef struct
{
  const RwKind *kind;
  const RwValue *record;
} NewRecord;

static char *
format_variant (const RwStyle *style, const NewRecord *new, const char *indent)
{
  g_autoptr (RwValue) rest = rw_value_copy (new->record);
  const RwValue *governments = rw_value_get_list (new->record, "GovernmentsModified");
  GString *out = g_string_new (rw_value_get_text (rest, "of"));

  for (guint i = 0; i < governments->n_children; i++)
    g_string_append_printf (out, "%s%s", i == 0 ? " > " : ", ", governments->children[i]->text);
  rw_value_set_path (rest, "of", NULL);
  rw_value_set_path (rest, "GovernmentsModified", NULL);

  g_autofree char *block = rw_style_format_record (style, new->kind, rest, NULL, NULL, indent);

  g_string_append_printf (out, " %s", block);
  return g_string_free (out, FALSE);
}

static char *
format_record (const RwStyle *style, gconstpointer data, const char *indent)
{
  const NewRecord *new = data;
  RwCtp2Shape shape = rw_ctp2_db_get (new->kind)->shape;

  if (shape == RW_CTP2_SHAPE_BLOCK)
    return rw_style_format_record (style, new->kind, new->record, NULL, NULL, indent);
  if (shape == RW_CTP2_SHAPE_VARIANT)
    return format_variant (style, new, indent);

  const RwField *field = new->kind->record->fields[1];
  g_autoptr (RwValue) fallback = rw_value_new_default (field);
  const RwValue *value = rw_value_get (new->record, field->id);
  const char *name = rw_value_get_text (new->record, "name");
  g_autofree char *source = rw_style_format (style, NULL, value != NULL ? value : fallback, indent);

  if (shape == RW_CTP2_SHAPE_ARTICLE)
    return g_strdup_printf ("[%s]%s%s%s[END]", name != NULL ? name : "", style->newline, source,
                            style->newline);
  return g_strjoin ("\t", name != NULL ? name : "", source, NULL);
}

/* A record goes to the end, since saved games know the others by their positions. */
gboolean
rw_ctp2_db_write_record (RwEdit *edit, const RwKind *kind, const RwValue *record, GError **error)
{
  RwDocument *document = add_strings (edit, kind, record, error)
                             ? rw_ctp2_db_open_for_adding (edit, kind, error)
                             : NULL;
  g_auto (RwWriter) writer = { 0 };

  if (document == NULL)
    return FALSE;
  if (kind->single && rw_mod_count (rw_edit_get_mod (edit), kind) > 0)
    return rw_fail (error, RW_ERROR_REFUSED, _ ("A mod has only one “%s”."), kind->singular);

  rw_writer_init (&writer, edit, document, kind);
  rw_writer_insert (&writer, writer.root, writer.root->last, format_record,
                    &(NewRecord){ kind, record });
  return TRUE;
}

/* Positions */

/* (nullable): what the game makes of the order of the records of @kind. */
static const char *
describe_order (const RwKind *kind)
{
  static const struct
  {
    const char *kinds;
    const char *meaning;
  } orders[] = {
    { " Government ", N_ ("The first government is anarchy, and players start in the first later "
                          "one that they know.") },
    { " Unit ", N_ ("The first units that fit are the starting settler and the cities.") },
    { " Civilisation ", N_ ("The first civilisation is the barbarians.") },
    { " Age ", N_ ("This is the order of the ages, which each city style follows.") },
    { " Difficulty Risk Pollution ", N_ ("The game’s menus choose these records by position.") },
    { " CitySize ", N_ ("The first size that fits a city applies, so they must ascend.") },
    { " MapIcon ", N_ ("The game uses the first 59 map icons by position.") },
    { " GlobalWarming BuildListSequence Personality CityStyle ",
      N_ ("The game falls back on the first record.") },
    { " Advance Building Wonder Terrain TerrainImprovement Resource Feat Pop ", "" },
  };
  g_autofree char *word = g_strconcat (" ", kind->id, " ", NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (orders); i++)
    if (strstr (orders[i].kinds, word) != NULL)
      return *orders[i].meaning != '\0' ? _ (orders[i].meaning) : "";
  return NULL;
}

static void
note_positions (RwEdit *edit, RwEntity *entity)
{
  const char *meaning = describe_order (rw_entity_get_kind (entity));

  if (meaning != NULL)
    rw_edit_note_file (
        edit, rw_document_get_path (rw_entity_get_document (entity)), "%s%s%s",
        _ ("Records have changed position, which spoils saved games and scenario maps."),
        *meaning != '\0' ? " " : "", meaning);
}

/* Removes the mod's own string @id, unless something but @entity needs it. */
static gboolean
remove_string (RwEdit *edit, RwEntity *entity, const char *id, GError **error)
{
  RwMod *mod = rw_edit_get_mod (edit);
  RwEntity *string = rw_ctp2_db_find_string (mod, id);

  if (string == NULL || rw_entity_get_mod (string) != mod)
    return TRUE;

  g_autoptr (GPtrArray) uses = rw_mod_list_uses (mod, string);

  for (guint i = 0; i < uses->len; i++)
    if (((RwReference *) uses->pdata[i])->user != entity)
      return TRUE;

  rw_edit_note_file (edit, rw_document_get_path (rw_entity_get_document (string)),
                     _ ("The string “%s” is removed too."), id);
  return rw_edit_remove (edit, string, error);
}

/* The strings that are called after a record go with it, unless a namesake stays. */
static gboolean
remove_strings (RwEdit *edit, RwEntity *entity, GError **error)
{
  RwMod *mod = rw_edit_get_mod (edit);
  const RwKind *kind = rw_entity_get_kind (entity);
  const RwValue *record = rw_entity_get_record (entity);

  if (kind->external == NULL)
    return TRUE;
  for (guint i = 0; i < rw_mod_count (mod, kind); i++)
    if (i != rw_entity_get_index (entity)
        && g_str_equal (rw_entity_get_name (rw_mod_get_entity (mod, kind, i)),
                        rw_entity_get_name (entity)))
      return TRUE;

  for (guint i = 0; i < record->n_children; i++)
    if (has_made_up_id (kind, record->children[i])
        && !remove_string (edit, entity, record->children[i]->text, error))
      return FALSE;
  return remove_string (edit, entity, rw_entity_get_name (entity), error);
}

gboolean
rw_ctp2_db_remove_record (RwEdit *edit, RwEntity *entity, GError **error)
{
  if (!remove_strings (edit, entity, error))
    return FALSE;
  if (rw_entity_get_index (entity) + 1
      < rw_mod_count (rw_edit_get_mod (edit), rw_entity_get_kind (entity)))
    note_positions (edit, entity);
  rw_ctp2_db_note_scripts (edit, entity, rw_entity_get_name (entity));
  return rw_syntax_remove_record (edit, entity, error);
}

gboolean
rw_ctp2_db_move_record (RwEdit *edit, RwEntity *entity, guint index, GError **error)
{
  RwEntity *target = rw_mod_get_entity (rw_edit_get_mod (edit), rw_entity_get_kind (entity), index);

  if (rw_entity_get_document (target) != rw_entity_get_document (entity))
    return rw_fail (error, RW_ERROR_REFUSED, _ ("A string cannot move to another file."));

  note_positions (edit, entity);
  return rw_syntax_move_record (edit, entity, index, error);
}
