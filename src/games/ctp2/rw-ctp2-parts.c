/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/ctp2/rw-ctp2-parts.h"
#include "games/ctp2/checks/rw-ctp2-check.h"
#include "games/ctp2/checks/rw-ctp2-db-check.h"
#include "games/ctp2/databases/rw-ctp2-db-present.h"
#include "games/ctp2/databases/rw-ctp2-db-syntax.h"
#include "games/ctp2/rules/rw-ctp2-script.h"
#include "games/ctp2/rw-ctp2-present.h"
#include "model/rw-reader.h"
#include "syntax/rw-writer.h"

/* It need not exist. */
static RwDocument *
get_script (RwMod *mod)
{
  return g_ptr_array_index (rw_mod_get_documents (mod), 0);
}

gboolean
rw_ctp2_has_tile_set (RwMod *mod)
{
  return rw_document_exists (get_script (mod));
}

gboolean
rw_ctp2_has_databases (RwMod *mod)
{
  GPtrArray *documents = rw_mod_get_documents (mod);

  for (guint i = 1; i < documents->len; i++)
    if (rw_ctp2_db_is_rule_file (rw_document_get_path (documents->pdata[i])))
      return TRUE;
  return rw_mod_get_bases (mod)->len > 0;
}

void
rw_ctp2_part_read (RwReader *reader)
{
  if (rw_reader_get_document (reader) == get_script (rw_reader_get_mod (reader)))
    rw_ctp2_read (reader);
  else
    rw_ctp2_db_read (reader);
}

gboolean
rw_ctp2_part_write_value (RwEdit *edit, RwEntity *entity, const RwField *field,
                          const RwValue *value, GError **error)
{
  return (rw_ctp2_db_holds (entity) ? rw_syntax_write_value
                                    : rw_ctp2_write_value) (edit, entity, field, value, error);
}

gboolean
rw_ctp2_part_write_record (RwEdit *edit, const RwKind *kind, const RwValue *record,
                           RwEntity *parent, RwEntity *after, GError **error)
{
  return rw_ctp2_db_get (kind)->shape != RW_CTP2_SHAPE_NONE
             ? rw_ctp2_db_write_record (edit, kind, record, error)
             : rw_ctp2_write_record (edit, kind, record, parent, after, error);
}

gboolean
rw_ctp2_part_remove_record (RwEdit *edit, RwEntity *entity, GError **error)
{
  return (rw_ctp2_db_holds (entity) ? rw_ctp2_db_remove_record
                                    : rw_ctp2_remove_record) (edit, entity, error);
}

gboolean
rw_ctp2_part_move_record (RwEdit *edit, RwEntity *entity, guint index, GError **error)
{
  return (rw_ctp2_db_holds (entity) ? rw_ctp2_db_move_record : rw_ctp2_move_record) (edit, entity,
                                                                                     index, error);
}

void
rw_ctp2_part_check_entity (RwCheck *check, RwEntity *entity)
{
  (rw_ctp2_db_holds (entity) ? rw_ctp2_db_check_record : rw_ctp2_check_entity) (check, entity);
}

void
rw_ctp2_part_check_mod (RwCheck *check)
{
  gboolean has_databases = rw_ctp2_has_databases (rw_check_get_mod (check));

  if (!has_databases || rw_ctp2_has_tile_set (rw_check_get_mod (check)))
    rw_ctp2_check_mod (check);
  if (!has_databases)
    return;

  rw_ctp2_db_check_files (check);
  rw_ctp2_db_check_inherited (check);
  rw_ctp2_db_check_game (check);
  rw_ctp2_db_check_art (check);
}

char *
rw_ctp2_part_dup_title (RwEntity *entity)
{
  return (rw_ctp2_db_holds (entity) ? rw_ctp2_db_dup_title : rw_ctp2_dup_title) (entity);
}

RwImage *
rw_ctp2_part_dup_picture (RwMod *mod, RwEntity *entity)
{
  return (rw_ctp2_db_holds (entity) ? rw_ctp2_db_dup_picture : rw_ctp2_dup_picture) (mod, entity);
}
