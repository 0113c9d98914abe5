/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/art/rw-unciv-slots.h"

#include "games/unciv/art/rw-unciv-tile-set.h"
#include "games/unciv/rules/rw-unciv-ruleset.h"
#include <glib/gi18n.h>

const RwPictureSlot rw_unciv_slots[RW_UNCIV_N_SLOTS] = {
  [RW_UNCIV_SLOT_ICON] = { "icon", N_ ("Icon"), N_ ("Shown in a circle all over the game") },
  [RW_UNCIV_SLOT_TILE] = { "tile", N_ ("Map Tile"), N_ ("Drawn on the map") },
  [RW_UNCIV_SLOT_SPRITE] = { "sprite", N_ ("Map Figure"), N_ ("Drawn on the map, below its flag") },
  [RW_UNCIV_SLOT_LEADER] = { "leader", N_ ("Leader"), N_ ("Shown in diplomacy") },
  [RW_UNCIV_SLOT_SPLASH] = { "splash", N_ ("Wonder Picture"), N_ ("Shown when it is completed") },
  [RW_UNCIV_SLOT_PORTRAIT] = { "portrait", N_ ("Portrait"),
                               N_ ("Shown in full colour in place of the icon") },
};

/* What the names of a kind's folders start with, and whether it has portraits besides icons. */
static const struct
{
  const char *prefix;
  gboolean has_portraits;
} kinds[RW_UNCIV_N_KINDS] = {
  [RW_UNCIV_TECHS] = { "Tech", TRUE },
  [RW_UNCIV_BUILDINGS] = { "Building", TRUE },
  [RW_UNCIV_UNITS] = { "Unit", TRUE },
  [RW_UNCIV_UNIT_TYPES] = { "UnitType" },
  [RW_UNCIV_PROMOTIONS] = { "UnitPromotion", TRUE },
  [RW_UNCIV_NATIONS] = { "Nation", TRUE },
  [RW_UNCIV_CITY_STATE_TYPES] = { "CityState" },
  [RW_UNCIV_POLICIES] = { "Policy" },
  [RW_UNCIV_RELIGIONS] = { "Religion", TRUE },
  [RW_UNCIV_BELIEFS] = { "Religion", TRUE },
  [RW_UNCIV_RESOURCES] = { "Resource", TRUE },
  [RW_UNCIV_IMPROVEMENTS] = { "Improvement", TRUE },
  [RW_UNCIV_VICTORIES] = { "VictoryType" },
};

static gboolean
has_text (RwEntity *entity, const char *id)
{
  const char *text = rw_unciv_get_text (entity, id);

  return text != NULL && text[0] != '\0';
}

/* A branch and its finisher share the branch's icon. */
static gboolean
shows_branch (RwEntity *entity)
{
  return rw_unciv_is_branch (entity) || rw_unciv_has_finisher_name (entity);
}

gboolean
rw_unciv_has_slot (RwEntity *entity, RwUncivSlot slot)
{
  RwUncivKind kind = rw_unciv_kind_of (entity);

  switch (slot)
    {
    case RW_UNCIV_SLOT_ICON:
      return kinds[kind].prefix != NULL;
    case RW_UNCIV_SLOT_TILE:
      return kind == RW_UNCIV_TERRAINS || kind == RW_UNCIV_RESOURCES
             || kind == RW_UNCIV_IMPROVEMENTS;
    case RW_UNCIV_SLOT_SPRITE:
      return kind == RW_UNCIV_UNITS;
    case RW_UNCIV_SLOT_LEADER:
      return kind == RW_UNCIV_NATIONS && has_text (entity, "leaderName");
    case RW_UNCIV_SLOT_SPLASH:
      return kind == RW_UNCIV_BUILDINGS && rw_unciv_is_wonder (entity);
    default:
      return kinds[kind].has_portraits;
    }
}

GPtrArray *
rw_unciv_list_slots (RwEntity *entity)
{
  GPtrArray *slots = g_ptr_array_new ();

  for (RwUncivSlot slot = 0; slot < RW_UNCIV_N_SLOTS; slot++)
    if (rw_unciv_has_slot (entity, slot))
      g_ptr_array_add (slots, (gpointer) &rw_unciv_slots[slot]);
  return slots;
}

gboolean
rw_unciv_slot_is_tinted (RwEntity *entity, RwUncivSlot slot)
{
  return slot == RW_UNCIV_SLOT_ICON && rw_unciv_kind_of (entity) != RW_UNCIV_RESOURCES
         && rw_unciv_kind_of (entity) != RW_UNCIV_IMPROVEMENTS;
}

char *
rw_unciv_dup_slot_folder (RwMod *mod, RwEntity *entity, RwUncivSlot slot)
{
  const char *prefix =
      shows_branch (entity) ? "PolicyBranch" : kinds[rw_unciv_kind_of (entity)].prefix;

  if (!rw_unciv_has_slot (entity, slot))
    return NULL;

  switch (slot)
    {
    case RW_UNCIV_SLOT_TILE:
      return g_strdup_printf ("TileSets/%s/Tiles",
                              mod != NULL ? rw_unciv_tile_set_get (mod)->name : "*");
    case RW_UNCIV_SLOT_SPRITE:
      return g_strdup_printf ("TileSets/%s/Units",
                              mod != NULL ? rw_unciv_tile_set_get (mod)->unit_set : "*");
    case RW_UNCIV_SLOT_LEADER:
      return g_strdup ("LeaderIcons");
    case RW_UNCIV_SLOT_SPLASH:
      return g_strdup ("WonderImages");
    default:
      return g_strconcat (prefix, slot == RW_UNCIV_SLOT_ICON ? "Icons" : "Portraits", NULL);
    }
}

char *
rw_unciv_dup_picture_title (RwEntity *entity, const char *name)
{
  GString *title = g_string_new (name);

  if (rw_unciv_kind_of (entity) == RW_UNCIV_PROMOTIONS)
    {
      g_string_replace (title, "[", "", 0);
      g_string_replace (title, "]", "", 0);
    }
  return g_string_free (title, FALSE);
}

char *
rw_unciv_dup_slot_name (RwMod *mod, RwEntity *entity, RwUncivSlot slot)
{
  g_autofree char *folder = rw_unciv_dup_slot_folder (mod, entity, slot);

  if (folder == NULL)
    return NULL;

  RwEntity *owner = shows_branch (entity) ? rw_unciv_get_branch (entity) : entity;
  g_autofree char *title = rw_unciv_dup_picture_title (
      entity, slot == RW_UNCIV_SLOT_LEADER ? rw_unciv_get_text (entity, "leaderName")
                                           : rw_entity_get_name (owner));
  return g_strconcat (folder, "/", title, NULL);
}

guint
rw_unciv_get_promotion_level (RwEntity *entity)
{
  const char *last = strrchr (rw_entity_get_name (entity), ' ');

  return rw_unciv_kind_of (entity) == RW_UNCIV_PROMOTIONS && last != NULL
                 && g_str_has_prefix (" III", last)
             ? (guint) strlen (last) - 1
             : 0;
}

static const RwUncivPicture *
find_for_promotion (RwMod *mod, RwEntity *promotion, const char *name)
{
  guint level = rw_unciv_get_promotion_level (promotion);
  const char *title = strchr (name, '/') + 1;

  if (level > 0)
    return rw_unciv_art_find (mod, "%.*s", (int) (strlen (name) - level - 1), name);

  return g_str_has_suffix (title, " ability") ? rw_unciv_art_find (
             mod, "UnitIcons/%.*s", (int) (strlen (title) - strlen (" ability")), title)
                                              : NULL;
}

/* (nullable): the picture in the same folder as @name that the field @id of @entity names. */
static const RwUncivPicture *
find_beside (RwMod *mod, const char *name, RwEntity *entity, const char *id)
{
  int length = (int) (strlen (name) - strlen (rw_entity_get_name (entity)));

  return has_text (entity, id)
             ? rw_unciv_art_find (mod, "%.*s%s", length, name, rw_unciv_get_text (entity, id))
             : NULL;
}

const RwUncivPicture *
rw_unciv_find_in_slot (RwMod *mod, RwEntity *entity, RwUncivSlot slot)
{
  g_autofree char *name = rw_unciv_dup_slot_name (mod, entity, slot);
  const RwUncivPicture *picture = name != NULL ? rw_unciv_art_find (mod, "%s", name) : NULL;

  if (name == NULL || picture != NULL)
    return picture;
  if (slot == RW_UNCIV_SLOT_TILE)
    return rw_unciv_tile_set_find (rw_unciv_tile_set_get (mod), rw_entity_get_name (entity));
  if (slot == RW_UNCIV_SLOT_SPRITE)
    return find_beside (mod, name, entity, "replaces");
  if (slot != RW_UNCIV_SLOT_ICON)
    return NULL;

  switch (rw_unciv_kind_of (entity))
    {
    case RW_UNCIV_PROMOTIONS:
      return find_for_promotion (mod, entity, name);
    case RW_UNCIV_BELIEFS:
      return find_beside (mod, name, entity, "type");
    case RW_UNCIV_NATIONS:
      return has_text (entity, "cityStateType") ? rw_unciv_art_find (mod, "NationIcons/CityState")
                                                : NULL;
    default:
      return NULL;
    }
}

RwPictureOrigin
rw_unciv_get_picture_origin (RwMod *mod, RwEntity *entity, const RwPictureSlot *slot)
{
  const RwUncivPicture *picture = rw_unciv_find_in_slot (mod, entity, rw_unciv_slot_of (slot));

  if (picture != NULL)
    return picture->mod == mod ? RW_PICTURE_OWN : RW_PICTURE_INHERITED;

  /* A hill may have no picture of its own, but one for each terrain that it lies on. */
  return rw_unciv_slot_of (slot) == RW_UNCIV_SLOT_TILE
                 && rw_unciv_tile_set_draws (rw_unciv_tile_set_get (mod),
                                             rw_entity_get_name (entity))
             ? RW_PICTURE_INHERITED
             : RW_PICTURE_MISSING;
}
