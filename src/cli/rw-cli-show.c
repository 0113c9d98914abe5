/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/rw-cli.h"
#include "features/card/rw-card.h"
#include "io/rw-terminal.h"
#include "model/rw-mod-encoding.h"
#include "model/rw-value-text.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

static const RwUsage usage = {
  .name = "show",
  .operands = "PATH KIND NAME",
  .summary = N_ ("Prints an entity’s card: what a player would read about it."),
  .example = "my-mod building Granary",
  .min_operands = 3,
  .max_operands = 3,
  .opens = RW_OPENS_ENTITY,
};

/* By #RwCardStyle. */
static const char *const style_ids[] = { "text", "heading", "dim",      "quote",
                                         "gain", "loss",    "separator" };
static const char *const colours[] = { "0", "1", "2", "3", "32", "31", "0" };

static void
print_text (const RwCard *card)
{
  rw_print_coloured_line (stdout, "", colours[RW_CARD_HEADING], card->title, "");
  if (card->subtitle != NULL)
    rw_print_coloured_line (stdout, "", colours[RW_CARD_DIM], card->subtitle, "");

  gboolean is_under_heading = FALSE;
  for (guint i = 0; i < card->lines->len; i++)
    {
      const RwCardLine *line = &g_array_index (card->lines, RwCardLine, i);
      g_auto (GStrv) parts = g_strsplit (line->text, "\n", -1);

      if (i == 0 || line->style == RW_CARD_SEPARATOR)
        {
          rw_print_verbatim (stdout, "\n");
          is_under_heading = FALSE;
        }
      for (char **part = parts; *part != NULL; part++)
        rw_print_coloured_line (stdout, is_under_heading ? "    " : "  ", colours[line->style],
                                *part, "");
      is_under_heading |= line->style == RW_CARD_HEADING;
    }

  if (card->peers_label != NULL)
    {
      rw_print_verbatim (stdout, "\n");
      rw_print_coloured_line (stdout, "  ", colours[RW_CARD_HEADING], card->peers_label, "");
    }
  for (guint i = 0; i < card->peers->len; i++)
    {
      const RwCardPeers *peers = &g_array_index (card->peers, RwCardPeers, i);
      const double *values = &g_array_index (peers->values, double, 0);

      /* Translators: as in “Cost: 60 (40 to 100, median 75)”. */
      rw_print_line (_ ("%s%s: %g (%g to %g, median %g)"), "    ", peers->field->label,
                     peers->value, values[0], values[peers->values->len - 1],
                     values[peers->values->len / 2]);
    }
}

static JsonObject *
line_to_json (const RwCardLine *line)
{
  JsonObject *object = json_object_new ();
  g_autofree char *handle = line->link != NULL ? rw_entity_dup_handle (line->link) : NULL;
  g_autofree char *link = line->link != NULL
                              ? g_strjoin ("/", rw_entity_get_kind (line->link)->id, handle, NULL)
                              : NULL;

  json_object_set_string_member (object, "text", line->text);
  json_object_set_string_member (object, "link", link);
  json_object_set_string_member (object, "style", style_ids[line->style]);
  return object;
}

static JsonNode *
number_to_json (double number)
{
  g_autoptr (RwValue) value = rw_value_new_real (number);

  return rw_value_to_json (value, NULL);
}

static JsonObject *
peers_to_json (const RwCardPeers *peers)
{
  JsonObject *object = json_object_new ();
  JsonArray *values = json_array_new ();

  for (guint i = 0; i < peers->values->len; i++)
    json_array_add_element (values, number_to_json (g_array_index (peers->values, double, i)));
  json_object_set_string_member (object, "field", peers->field->id);
  json_object_set_member (object, "value", number_to_json (peers->value));
  json_object_set_array_member (object, "values", values);
  return object;
}

static void
print_json (const RwCard *card)
{
  g_autoptr (JsonObject) root = json_object_new ();
  JsonArray *lines = json_array_new (), *peers = json_array_new ();

  for (guint i = 0; i < card->lines->len; i++)
    json_array_add_object_element (lines,
                                   line_to_json (&g_array_index (card->lines, RwCardLine, i)));
  for (guint i = 0; i < card->peers->len; i++)
    json_array_add_object_element (peers,
                                   peers_to_json (&g_array_index (card->peers, RwCardPeers, i)));

  json_object_set_string_member (root, "title", card->title);
  json_object_set_string_member (root, "subtitle", card->subtitle);
  json_object_set_array_member (root, "lines", lines);
  json_object_set_string_member (root, "peers_label", card->peers_label);
  json_object_set_array_member (root, "peers", peers);
  rw_print_json_object (root);
}

static gboolean
check_decoded (const RwCard *card, GError **error)
{
  for (guint i = 0; i < card->lines->len; i++)
    if (!rw_mod_check_decoded (card->mod, g_array_index (card->lines, RwCardLine, i).text, error))
      return FALSE;
  return rw_mod_check_decoded (card->mod, card->title, error);
}

gboolean
rw_cli_show (RwInvocation *call, GError **error)
{
  g_autofree char *format = NULL;
  g_autofree char *wanted = NULL;
  const GOptionEntry entries[] = {
    { "format", 0, 0, G_OPTION_ARG_FILENAME, &format, "text, json", N_ ("FORMAT") },
    { "language", 0, 0, G_OPTION_ARG_FILENAME, &wanted,
      N_ ("Show the mod’s texts as players of this language read them"), N_ ("NAME") },
    { NULL },
  };

  if (!rw_invocation_start (call, &usage, entries, error)
      || !rw_check_format (format, "text, json", error))
    return FALSE;

  const RwGame *game = rw_mod_get_game (call->mod);

  if (wanted != NULL && game->texts.find_language == NULL)
    return rw_fail (error, RW_ERROR_USAGE, _ ("Mods of %s have no translations."), game->name);

  g_autofree char *language =
      wanted != NULL ? game->texts.find_language (call->mod, wanted, error) : NULL;

  if (wanted != NULL && language == NULL)
    return FALSE;

  g_autoptr (RwCard) card = rw_card_new_in_language (call->mod, call->entity, language);
  if (!check_decoded (card, error))
    return FALSE;

  if (g_strcmp0 (format, "json") == 0)
    print_json (card);
  else
    print_text (card);
  return TRUE;
}
