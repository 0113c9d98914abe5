/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/maps/rw-unciv-notes.h"

#include "util/rw-words.h"
#include <glib/gi18n.h>

RwNote *
rw_unciv_note_link (RwNote *note, RwMod *mod, RwUncivKind kind, const char *name, const char *path)
{
  return rw_note_link (note, rw_unciv_map_rules_find_entity (mod, kind, name), path);
}

RwNote *
rw_unciv_note_link_rule (RwNote *note, RwMod *mod, const RwUncivRule *rule)
{
  g_autofree char *path = g_strdup_printf ("uniques.%u", rule->index);

  return rw_unciv_note_link (note, mod, rule->kind, rule->holder, path);
}

RwNote *
rw_unciv_notes_add_terrain (GPtrArray *notes, RwMod *mod, const RwUncivTerrain *terrain)
{
  RwNote *note = rw_notes_add (notes, "%s", terrain->name);

  note->colour = terrain->colour;
  return rw_unciv_note_link (note, mod, RW_UNCIV_TERRAINS, terrain->name, NULL);
}

RwNote *
rw_unciv_notes_add_resource (GPtrArray *notes, RwMod *mod, const RwUncivResource *resource)
{
  RwNote *note = rw_notes_add (notes, "%s", resource->name);

  note->colour = rw_unciv_get_resource_colour (resource->type);
  return rw_unciv_note_link (note, mod, RW_UNCIV_RESOURCES, resource->name, NULL);
}

guint32
rw_unciv_get_type_colour (const RwUncivMapRules *rules, int type)
{
  return type >= 0 ? rules->terrains[type].colour : 0xffb79ccf;
}

guint32
rw_unciv_get_resource_colour (RwUncivResourceType type)
{
  static const guint32 colours[] = {
    [RW_UNCIV_LUXURY] = 0xffdc8add,
    [RW_UNCIV_STRATEGIC] = 0xffff8a3d,
    [RW_UNCIV_BONUS] = 0xfff6f5f4,
  };

  return colours[type];
}

char *
rw_unciv_describe_qualities (guint qualities)
{
  static const char *const names[] = { N_ ("Food"), N_ ("Production"), N_ ("Desirable"),
                                       N_ ("Undesirable") };
  const char *held[G_N_ELEMENTS (names) + 1] = { NULL };
  int count = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (qualities & 1U << i)
      held[count++] = _ (names[i]);
  return count > 0 ? g_strjoinv (", ", (GStrv) held) : g_strdup (_ ("No quality"));
}

char *
rw_unciv_describe_bias (const RwUncivNation *nation)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < nation->n_entries; i++)
    rw_words_append_item (text, nation->entries[i].text);
  return g_string_free (text, FALSE);
}
