/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/art/rw-unciv-variants.h"

#include "games/unciv/art/rw-unciv-slots.h"
#include "games/unciv/rules/rw-unciv-ruleset.h"

#define DIGITS "0123456789"

typedef struct
{
  RwMod *mod;
  RwEntity *entity;
  const char *from;
  const char *to;
} Renaming;

/* (transfer full): @text with the name at @at replaced. */
static char *
replace_at (const Renaming *self, const char *text, const char *at)
{
  return g_strdup_printf ("%.*s%s%s", (int) (at - text), text, self->to, at + strlen (self->from));
}

/* Whether @rest, which follows a name, only makes a variant of it, as “2” and “-Pillaged” do. */
static gboolean
is_variant_suffix (const char *rest)
{
  rest += strspn (rest, DIGITS);
  return *rest == '\0' || *rest == '-';
}

/* Whether @part starts with the name of another entity that is longer, as “MiG-29” is than “MiG”.
 */
static gboolean
belongs_to_another (const Renaming *self, const char *part, RwKindSet kinds)
{
  for (gsize length = strlen (self->from) + 1; length <= strlen (part); length++)
    {
      g_autofree char *name = is_variant_suffix (part + length) ? g_strndup (part, length) : NULL;
      RwEntity *owner = name != NULL ? rw_mod_lookup (self->mod, kinds, name) : NULL;

      if (owner != NULL && owner != self->entity)
        return TRUE;
    }

  return FALSE;
}

/* (nullable): for one of the parts between “+”, in a folder for @kinds. */
static char *
rename_part (const Renaming *self, const char *part, RwKindSet kinds)
{
  RwUncivKind kind = rw_unciv_kind_of (self->entity);
  gsize length = strlen (self->from);

  if ((kinds & RW_UNCIV_BIT (kind)) != 0)
    return g_str_has_prefix (part, self->from) && is_variant_suffix (part + length)
                   && !belongs_to_another (self, part, kinds)
               ? replace_at (self, part, part)
               : NULL;

  /* The variants of a style stay, even if it is called like the nation. */
  if (kind != RW_UNCIV_ERAS
      && (kind != RW_UNCIV_NATIONS
          || g_strcmp0 (rw_unciv_get_text (self->entity, "style"), self->from) == 0))
    return NULL;

  for (const char *dash = strchr (part, '-'); dash != NULL; dash = strchr (dash + 1, '-'))
    if (g_str_has_prefix (dash + 1, self->from) && is_variant_suffix (dash + 1 + length)
        && rw_mod_lookup (self->mod, kinds, part) == NULL)
      return replace_at (self, part, dash + 1);
  return NULL;
}

/* (nullable): edges are called ANY-FROM-TO-SIDE. */
static char *
rename_edge (const Renaming *self, const char *title)
{
  g_auto (GStrv) parts = g_strsplit (title, "-", -1);

  if (g_strv_length (parts) != 4 || rw_unciv_kind_of (self->entity) != RW_UNCIV_TERRAINS
      || (!g_str_equal (parts[1], self->from) && !g_str_equal (parts[2], self->from)))
    return NULL;

  return g_strjoin ("-", parts[0], g_str_equal (parts[1], self->from) ? self->to : parts[1],
                    g_str_equal (parts[2], self->from) ? self->to : parts[2], parts[3], NULL);
}

/* (nullable): @name is that of a picture in a tile set. */
static char *
rename_in_tile_set (const Renaming *self, const char *name, const char *title)
{
  RwKindSet kinds = g_pattern_match_simple ("TileSets/*/Units/*", name)
                        ? RW_UNCIV_BIT (RW_UNCIV_UNITS) | RW_UNCIV_BIT (RW_UNCIV_UNIT_TYPES)
                        : RW_UNCIV_BIT (RW_UNCIV_TERRAINS) | RW_UNCIV_BIT (RW_UNCIV_RESOURCES)
                              | RW_UNCIV_BIT (RW_UNCIV_IMPROVEMENTS);

  if (g_pattern_match_simple ("TileSets/*/Edges/*", name))
    return rename_edge (self, title);
  if (!g_pattern_match_simple ("TileSets/*/Units/*", name)
      && !g_pattern_match_simple ("TileSets/*/Tiles/*", name))
    return NULL;

  g_auto (GStrv) parts = g_strsplit (title, "+", -1);
  gboolean has_changed = FALSE;

  for (char **part = parts; *part != NULL; part++)
    {
      char *renamed = rename_part (self, *part, kinds);

      if (renamed != NULL)
        {
          g_free (*part);
          *part = renamed;
          has_changed = TRUE;
        }
    }

  return has_changed ? g_strjoinv ("+", parts) : NULL;
}

/* (nullable): for a picture in a folder of icons, portraits or wonders. */
static char *
rename_icon (const Renaming *self, const char *name, const char *title)
{
  static const RwUncivSlot slots[] = { RW_UNCIV_SLOT_ICON, RW_UNCIV_SLOT_PORTRAIT,
                                       RW_UNCIV_SLOT_SPLASH };
  g_autofree char *old_title = rw_unciv_dup_picture_title (self->entity, self->from);
  g_autofree char *its_folder = g_path_get_dirname (name);

  for (gsize i = 0; g_str_equal (title, old_title) && i < G_N_ELEMENTS (slots); i++)
    {
      g_autofree char *folder = rw_unciv_dup_slot_folder (NULL, self->entity, slots[i]);

      if (g_strcmp0 (folder, its_folder) == 0)
        return rw_unciv_dup_picture_title (self->entity, self->to);
    }

  return NULL;
}

char *
rw_unciv_rename_picture (RwMod *mod, const char *name, RwEntity *entity, const char *from,
                         const char *to)
{
  const Renaming self = { .mod = mod, .entity = entity, .from = from, .to = to };
  const char *title = rw_path_get_name (name);
  const char *illustrations = "VictoryIllustrations/";

  if (from[0] == '\0' || (strstr (name, from) == NULL && strchr (from, '[') == NULL))
    return NULL;

  if (rw_unciv_kind_of (entity) == RW_UNCIV_VICTORIES && g_str_has_prefix (name, illustrations))
    {
      const char *rest = name + strlen (illustrations);

      return g_str_has_prefix (rest, from) && rest[strlen (from)] == '/'
                 ? replace_at (&self, name, rest)
                 : NULL;
    }

  g_autofree char *renamed = g_str_has_prefix (name, "TileSets/")
                                 ? rename_in_tile_set (&self, name, title)
                                 : rename_icon (&self, name, title);

  return renamed != NULL ? g_strdup_printf ("%.*s%s", (int) (title - name), name, renamed) : NULL;
}
