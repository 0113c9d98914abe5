/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/release/rw-unciv-civilization.h"

#include "formats/rw-png.h"
#include "games/unciv/art/rw-unciv-icons.h"
#include "games/unciv/art/rw-unciv-import.h"
#include "games/unciv/art/rw-unciv-pack.h"
#include "games/unciv/art/rw-unciv-slots.h"
#include "games/unciv/rules/rw-unciv-dialect.h"
#include "games/unciv/rules/rw-unciv-kinds.h"
#include "games/unciv/rw-unciv.h"
#include "util/rw-error.h"
#include "util/rw-limits.h"
#include <glib/gi18n.h>

#define TEMPLATE "/io/github/rulewright/Rulewright/examples/unciv/civilization"
#define PREVIEW_SIDE 128

enum
{
  NAME,
  LEADER,
  MAIN_COLOUR,
  SYMBOL_COLOUR,
  N_PARAMETERS,
};

const RwExampleParameter rw_unciv_civilization_parameters[N_PARAMETERS + 1] = {
  [NAME] = { "name", N_ ("Name"), "Aldoria" },
  [LEADER] = { "leader", N_ ("Leader"), "Queen Maren" },
  [MAIN_COLOUR] = { "main-colour", N_ ("Main Colour"), "#1c3f6e", TRUE },
  [SYMBOL_COLOUR] = { "symbol-colour", N_ ("Symbol Colour"), "#ffd970", TRUE },
};

/* What stands for each parameter in the template's files and their names. */
static const char *const marks[N_PARAMETERS] = { "NATION", "LEADER", "[1, 1, 1]",
                                                 "[255, 255, 255]" };

static char *
dup_name (const char *value, const char *label, GError **error)
{
  g_autofree char *name = g_strstrip (g_strdup (value));

  if (name[0] != '\0' && strpbrk (name, "[]{}<>\r\n") == NULL)
    return g_steal_pointer (&name);

  g_set_error (error, RW_ERROR, RW_ERROR_REFUSED, _ ("“%s” needs a line of text without brackets."),
               label);
  return NULL;
}

static char *
dup_colour (const char *value, const char *label, GError **error)
{
  const char *digits = value + (value[0] == '#');
  guint64 rgb;

  if (strlen (digits) == 6 && g_ascii_string_to_unsigned (digits, 16, 0, 0xffffff, &rgb, NULL))
    return g_strdup_printf ("[%u, %u, %u]", (guint) (rgb >> 16), (guint) (rgb >> 8 & 0xff),
                            (guint) (rgb & 0xff));

  g_set_error (error, RW_ERROR, RW_ERROR_REFUSED, _ ("“%s” needs a colour such as #1c3f6e."),
               label);
  return NULL;
}

static GString *
substitute (const char *text, gsize length, char *const *words, gboolean is_json)
{
  GString *out = g_string_new (NULL);

  for (gsize at = 0; at < length;)
    {
      guint i = 0;

      while (i < N_PARAMETERS
             && !(strlen (marks[i]) <= length - at
                  && memcmp (text + at, marks[i], strlen (marks[i])) == 0))
        i++;
      if (i == N_PARAMETERS)
        {
          g_string_append_c (out, text[at++]);
          continue;
        }

      g_autofree char *quoted = rw_unciv_quote (words[i]);

      g_string_append_len (out, is_json ? quoted + 1 : words[i],
                           is_json ? (gssize) strlen (quoted) - 2 : -1);
      at += strlen (marks[i]);
    }

  return out;
}

static gboolean
add_template (RwFileSet *files, char *const *words, GError **error)
{
  g_autoptr (RwFolder) folder = rw_folder_new_for_resource (TEMPLATE, "");
  g_auto (GStrv) paths = rw_folder_walk_full (folder, TRUE, NULL);

  for (char **path = paths; *path != NULL; path++)
    {
      g_autoptr (GBytes) bytes = rw_folder_read (folder, *path, RW_MAX_FILE_BYTES, error);
      g_autoptr (GString) target = substitute (*path, strlen (*path), words, FALSE);

      if (bytes == NULL)
        return FALSE;
      if (rw_unciv_is_picture_file (*path))
        rw_file_set_add (files, target->str, bytes);
      else
        rw_file_set_take_string (files, target->str,
                                 substitute (g_bytes_get_data (bytes, NULL),
                                             g_bytes_get_size (bytes), words,
                                             rw_path_has_extension (*path, "json")));
    }

  return TRUE;
}

/* The mod's preview picture starts as the nation's icon. */
static gboolean
add_preview (RwMod *mod, RwFileSet *files, GError **error)
{
  RwEntity *nation = rw_mod_get_entity (mod, rw_unciv_get_kind (RW_UNCIV_NATIONS), 0);
  g_autoptr (RwImage) icon =
      rw_unciv_dup_preview (mod, nation, &rw_unciv_slots[RW_UNCIV_SLOT_ICON], PREVIEW_SIDE);
  g_autoptr (GBytes) png = rw_png_write (icon, error);

  if (png != NULL)
    rw_file_set_add (files, "preview.png", png);
  return png != NULL;
}

gboolean
rw_unciv_fill_civilization (RwFileSet *files, const char *const *values, GError **error)
{
  g_auto (GStrv) words = g_new0 (char *, N_PARAMETERS + 1);
  g_autoptr (RwFileSet) sources = rw_file_set_new ();

  for (guint i = 0; i < N_PARAMETERS; i++)
    {
      const RwExampleParameter *parameter = &rw_unciv_civilization_parameters[i];

      words[i] =
          (parameter->is_colour ? dup_colour : dup_name) (values[i], _ (parameter->label), error);
      if (words[i] == NULL)
        return FALSE;
    }

  g_autofree char *icon = g_strconcat ("NationIcons/", words[NAME], NULL);

  if (!rw_unciv_check_picture_name (icon, words[NAME], error)
      || !add_template (sources, words, error))
    return FALSE;
  for (guint i = 0; i < rw_file_set_get_size (sources); i++)
    rw_file_set_add (files, rw_file_set_get_path (sources, i), rw_file_set_get_bytes (sources, i));

  g_autoptr (RwFolder) folder = rw_folder_new_for_files (sources, words[NAME]);
  g_autoptr (RwMod) mod =
      rw_mod_load (&rw_game_unciv, folder, &(RwModOptions){ .as_base = TRUE }, error);

  return mod != NULL && rw_unciv_pack (mod, files, NULL, error) && add_preview (mod, files, error);
}
