/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/art/rw-unciv-inventory.h"

#include "games/unciv/rules/rw-unciv-ruleset.h"
#include "games/unciv/uniques/rw-unciv-context.h"
#include "util/rw-words.h"

#define MAX_ICON_SIDE 512

typedef struct
{
  RwMod *mod;
  GPtrArray *items;
  gboolean only_misspelt;
  /* The mod's pictures by their folded names. */
  GHashTable *folded;
  /* The pictures that have an item, and the folders in which entities look for icons. */
  GHashTable *listed;
  GHashTable *icon_folders;
} Inventory;

static void
item_free (gpointer data)
{
  RwUncivInventoryItem *item = data;

  g_free (item->name);
  g_free (item->file);
  g_free (item);
}

static void
add_item (Inventory *self, RwUncivPictureState state, const char *name,
          const RwUncivPicture *picture, RwEntity *entity, RwUncivSlot slot)
{
  RwUncivInventoryItem item = {
    .state = state,
    .name = g_strdup (name),
    .file = picture != NULL && picture->mod == self->mod ? g_strdup (picture->file) : NULL,
    .entity = entity,
    .slot = slot,
  };

  g_hash_table_add (self->listed, (gpointer) picture);
  g_ptr_array_add (self->items, g_memdup2 (&item, sizeof item));
}

static gboolean
has_wrong_size (RwMod *mod, const RwUncivPicture *picture, RwUncivSlot slot)
{
  g_autoptr (RwImage) image = slot == RW_UNCIV_SLOT_ICON ? rw_unciv_art_load (mod, picture) : NULL;

  return image != NULL
         && (ABS (image->width - image->height) * 10 > image->width
             || image->width > MAX_ICON_SIDE);
}

/* A finisher shows the icon of its branch. */
static gboolean
has_own_slot (RwEntity *entity, RwUncivSlot slot)
{
  return rw_unciv_has_slot (entity, slot) && !rw_unciv_has_finisher_name (entity);
}

static gboolean
has_items (RwEntity *entity, const char *id)
{
  return rw_value_get_list (rw_entity_get_record (entity), id)->n_children > 0;
}

/* Whether the game shows a blank or a stand-in without this picture. */
static gboolean
is_needed (RwMod *mod, RwEntity *entity, RwUncivSlot slot)
{
  RwUncivKind kind = rw_unciv_kind_of (entity);

  if (slot == RW_UNCIV_SLOT_TILE)
    return kind == RW_UNCIV_TERRAINS
           || (kind == RW_UNCIV_RESOURCES && has_items (entity, "terrainsCanBeFoundOn"));

  return slot == RW_UNCIV_SLOT_ICON && kind != RW_UNCIV_UNIT_TYPES && kind != RW_UNCIV_VICTORIES
         && rw_unciv_find_in_slot (mod, entity, RW_UNCIV_SLOT_PORTRAIT) == NULL
         && !rw_unciv_context_always_has (rw_unciv_context_get (mod), entity,
                                          "Will not be displayed in Civilopedia");
}

static gboolean
belongs_to_another (RwMod *mod, const RwUncivPicture *picture, RwEntity *entity)
{
  RwEntity *owner = rw_unciv_ruleset_lookup (rw_unciv_ruleset_get (mod), rw_unciv_kind_of (entity),
                                             rw_path_get_name (picture->name));

  return owner != NULL && owner != entity;
}

static void
add_slot (Inventory *self, RwEntity *entity, RwUncivSlot slot)
{
  RwMod *mod = self->mod;
  g_autofree char *name = rw_unciv_dup_slot_name (mod, entity, slot);
  g_autofree char *folded = rw_words_fold (name);
  const RwUncivPicture *alike = g_hash_table_lookup (self->folded, folded);
  gboolean is_own = rw_entity_get_mod (entity) == mod;

  if (alike != NULL && alike->file != NULL
      && !g_hash_table_contains (rw_unciv_art_get_own (mod), name)
      && !belongs_to_another (mod, alike, entity))
    {
      add_item (self, RW_UNCIV_PICTURE_WRONG_CASE, name, alike, entity, slot);
      return;
    }
  if (self->only_misspelt)
    return;

  const RwUncivPicture *picture = rw_unciv_find_in_slot (mod, entity, slot);
  RwPictureOrigin origin = rw_unciv_get_picture_origin (mod, entity, &rw_unciv_slots[slot]);

  if (slot != RW_UNCIV_SLOT_TILE && slot != RW_UNCIV_SLOT_SPRITE)
    g_hash_table_add (self->icon_folders, rw_unciv_dup_slot_folder (mod, entity, slot));

  if (origin == RW_PICTURE_OWN)
    {
      if (g_str_equal (picture->name, name) || !g_hash_table_contains (self->listed, picture))
        add_item (self,
                  has_wrong_size (mod, picture, slot) ? RW_UNCIV_PICTURE_WRONG_SIZE
                                                      : RW_UNCIV_PICTURE_OWN,
                  picture->name, picture, entity, slot);
    }
  else if (is_own && origin == RW_PICTURE_INHERITED)
    add_item (self, RW_UNCIV_PICTURE_INHERITED, name, picture, entity, slot);
  else if (is_own && is_needed (mod, entity, slot))
    add_item (self, RW_UNCIV_PICTURE_MISSING, name, NULL, entity, slot);
}

static void
add_mentions (GHashTable *names, const RwValue *value)
{
  if (value->key != NULL && g_str_equal (value->key, "extraImage"))
    g_hash_table_add (names, (gpointer) value->text);
  for (guint i = 0; i < value->n_children; i++)
    add_mentions (names, value->children[i]);
}

/* A picture also has a use if it replaces one of the game's, or a Civilopedia page shows it. */
static void
add_others (Inventory *self)
{
  GPtrArray *entities = rw_unciv_ruleset_get (self->mod)->all;
  g_autoptr (GPtrArray) pictures = rw_unciv_art_list (self->mod, "");
  g_autoptr (GHashTable) mentioned = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < entities->len; i++)
    add_mentions (mentioned, rw_entity_get_record (entities->pdata[i]));

  for (guint i = 0; i < pictures->len; i++)
    {
      const RwUncivPicture *picture = pictures->pdata[i];

      if (picture->mod != self->mod || g_hash_table_contains (self->listed, picture))
        continue;

      g_autofree char *folder = g_path_get_dirname (picture->name);
      const char *title = rw_path_get_name (picture->name);
      gboolean is_unused = g_hash_table_contains (self->icon_folders, folder)
                           && !g_str_equal (title, "Fallback") && !g_str_equal (title, "Background")
                           && !g_hash_table_contains (mentioned, picture->name)
                           && rw_unciv_art_find_inherited (self->mod, picture->name) == NULL;

      add_item (self, is_unused ? RW_UNCIV_PICTURE_UNUSED : RW_UNCIV_PICTURE_OWN, picture->name,
                picture, NULL, RW_UNCIV_SLOT_ICON);
    }
}

static GPtrArray *
list (RwMod *mod, gboolean only_misspelt)
{
  GPtrArray *entities = rw_unciv_ruleset_get (mod)->all;
  g_autoptr (GList) own = g_hash_table_get_values (rw_unciv_art_get_own (mod));
  g_autoptr (GHashTable) folded = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) listed = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) folders = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Inventory self = { .mod = mod,
                     .items = g_ptr_array_new_with_free_func (item_free),
                     .only_misspelt = only_misspelt,
                     .folded = folded,
                     .listed = listed,
                     .icon_folders = folders };

  if (only_misspelt && own == NULL)
    return self.items;

  for (GList *link = own; link != NULL; link = link->next)
    g_hash_table_insert (folded, rw_words_fold (((RwUncivPicture *) link->data)->name), link->data);
  for (guint i = 0; i < entities->len; i++)
    for (RwUncivSlot slot = 0; slot < RW_UNCIV_N_SLOTS; slot++)
      if (has_own_slot (entities->pdata[i], slot))
        add_slot (&self, entities->pdata[i], slot);
  if (!only_misspelt)
    add_others (&self);

  return self.items;
}

GPtrArray *
rw_unciv_list_inventory (RwMod *mod)
{
  return list (mod, FALSE);
}

GPtrArray *
rw_unciv_list_misspelt_pictures (RwMod *mod)
{
  return list (mod, TRUE);
}

char *
rw_unciv_inventory_item_dup_right_path (const RwUncivInventoryItem *self)
{
  return g_strdup_printf ("%.*s/%s.%s", (int) strcspn (self->file, "/"), self->file, self->name,
                          rw_path_get_extension (self->file));
}

GPtrArray *
rw_unciv_list_missing_pictures (RwMod *mod)
{
  GPtrArray *items = g_ptr_array_new_with_free_func (item_free);
  g_autoptr (GHashTable) listed = g_hash_table_new (NULL, NULL);
  GPtrArray *entities = rw_unciv_ruleset_get (mod)->all;

  for (guint i = 0; i < entities->len; i++)
    for (RwUncivSlot slot = RW_UNCIV_SLOT_ICON; slot <= RW_UNCIV_SLOT_TILE; slot++)
      {
        RwEntity *entity = entities->pdata[i];

        if (rw_entity_get_mod (entity) != mod || !has_own_slot (entity, slot)
            || rw_unciv_get_picture_origin (mod, entity, &rw_unciv_slots[slot])
                   != RW_PICTURE_MISSING
            || !is_needed (mod, entity, slot))
          continue;

        g_autofree char *name = rw_unciv_dup_slot_name (mod, entity, slot);

        add_item (&(Inventory){ .mod = mod, .items = items, .listed = listed },
                  RW_UNCIV_PICTURE_MISSING, name, NULL, entity, slot);
      }

  return items;
}
