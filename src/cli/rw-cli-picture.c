/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/rw-cli.h"

#include "io/rw-terminal.h"
#include "util/rw-error.h"
#include "util/rw-limits.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>

static const RwUsage usage = {
  .name = "picture",
  .operands = "PATH KIND NAME [FILE]",
  .summary =
      N_ ("Makes a PNG, JPEG or SVG file an entity’s picture, where and as the game wants it."),
  .example = "MyMod Units Tracker paw.png --white",
  .min_operands = 3,
  .max_operands = 4,
  .opens = RW_OPENS_KIND,
  .edits = TRUE,
};

/* A mod may also give a picture to what it inherits. */
static RwEntity *
find_entity (RwInvocation *call, const char *name, GError **error)
{
  RwEntity *entity = rw_mod_lookup (call->mod, call->kind->bit, name);

  return entity != NULL ? entity : rw_mod_find (call->mod, call->kind, name, error);
}

static const RwPictureSlot *
find_slot (const RwGameArt *art, RwEntity *entity, const char *id, GError **error)
{
  g_autoptr (GPtrArray) slots =
      art->list_slots != NULL ? art->list_slots (entity) : g_ptr_array_new ();
  g_autoptr (GString) ids = g_string_new (NULL);
  g_autofree char *title = rw_entity_dup_title (entity);

  for (guint i = 0; i < slots->len; i++)
    {
      const RwPictureSlot *slot = slots->pdata[i];

      if (id == NULL || g_str_equal (slot->id, id))
        return slot;
      rw_words_append_item (ids, slot->id);
    }

  if (slots->len == 0)
    g_set_error (error, RW_ERROR, RW_ERROR_USAGE, _ ("“%s” cannot be given a picture."), title);
  else
    g_set_error (error, RW_ERROR, RW_ERROR_USAGE, _ ("“%s” has no slot “%s”. Its slots are: %s."),
                 title, id, ids->str);
  return NULL;
}

static gboolean
set_from_file (RwEdit *edit, RwEntity *entity, const RwPictureSlot *slot, const char *path,
               gboolean whiten, GError **error)
{
  const RwGameArt *art = &rw_mod_get_game (rw_edit_get_mod (edit))->art;
  g_autoptr (GBytes) file = rw_read_file (path, RW_MAX_FILE_BYTES, error);
  g_autofree char *shown = g_filename_display_name (path);

  if (file == NULL)
    return FALSE;
  if (!art->set_picture (edit, entity, slot, file, whiten, error))
    {
      g_prefix_error (error, "%s: ", shown);
      return FALSE;
    }

  if (!whiten && art->should_whiten (entity, slot, file))
    rw_printerr_line (
        "%s",
        _ ("The game tints this icon, so it should be white on transparent. --white makes it so."));
  return TRUE;
}

gboolean
rw_cli_picture (RwInvocation *call, GError **error)
{
  g_autofree char *slot_id = NULL;
  g_autofree char *like = NULL;
  gboolean whiten = FALSE, removes = FALSE;
  const GOptionEntry entries[] = {
    { "slot", 0, 0, G_OPTION_ARG_FILENAME, &slot_id,
      N_ ("Which of its pictures, such as “icon” or “tile”"), N_ ("SLOT") },
    { "white", 0, 0, G_OPTION_ARG_NONE, &whiten, N_ ("Turn a drawing into white on transparent"),
      NULL },
    { "like", 0, 0, G_OPTION_ARG_FILENAME, &like,
      N_ ("Copy the picture of another entity, in place of FILE"), N_ ("NAME") },
    { "remove", 0, 0, G_OPTION_ARG_NONE, &removes,
      N_ ("Remove the mod’s picture, in place of FILE"), NULL },
    { NULL },
  };

  if (!rw_invocation_start (call, &usage, entries, error))
    return FALSE;
  if ((call->n_operands == 4) + (like != NULL) + removes != 1)
    return rw_fail (error, RW_ERROR_USAGE, _ ("Give one of FILE, --like and --remove."));

  const RwGameArt *art = &rw_mod_get_game (call->mod)->art;
  RwEntity *entity = find_entity (call, call->operands[2], error);
  const RwPictureSlot *slot = entity != NULL ? find_slot (art, entity, slot_id, error) : NULL;
  RwEntity *lender = slot != NULL && like != NULL ? find_entity (call, like, error) : NULL;

  if (slot == NULL || (like != NULL && lender == NULL))
    return FALSE;

  g_auto (RwCliEdit) change = { 0 };

  rw_cli_edit_begin (&change, call->mod);

  gboolean done = removes ? art->set_picture (change.edit, entity, slot, NULL, FALSE, error)
                  : lender != NULL
                      ? art->borrow_picture (change.edit, entity, slot, lender, error)
                      : set_from_file (change.edit, entity, slot, call->operands[3], whiten, error);

  g_autoptr (RwFileSet) changes =
      done && rw_edit_flush (change.edit, error) ? rw_mod_dup_changes (call->mod, error) : NULL;

  if (changes == NULL || !rw_cli_edit_finish (&change, FALSE, error))
    return FALSE;

  rw_cli_print_files (changes, call->operands[0]);
  return TRUE;
}
