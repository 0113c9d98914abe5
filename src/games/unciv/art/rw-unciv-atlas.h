/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/rw-image.h"

#define RW_UNCIV_ATLAS_LIST "Atlases.json"

/* The words that the game takes for the fields of a page, ending in NULL. */
extern const char *const rw_unciv_page_formats[];
extern const char *const rw_unciv_page_filters[];

/**
 * RwUncivSprite:
 * @name: as in "BuildingIcons/Granary"
 * @page: the picture that it is packed into, from the mod's top folder
 * @rotated: whether it lies there turned a quarter anticlockwise; @width and @height are its own
 * @index: the number that the packer took off the end of its file's name, or -1
 * @split: for a nine-patch, the left, right, top and bottom parts that do not stretch
 * @pad: for a nine-patch, the same for the parts that hold no contents
 *
 * One picture of a libGDX texture atlas.
 */
typedef struct
{
  const char *name;
  const char *page;
  int x, y, width, height;
  gboolean rotated;
  int index;
  gboolean has_split, has_pad;
  int split[4], pad[4];
} RwUncivSprite;

/**
 * RwUncivAtlas:
 * @sprites: (element-type RwUncivSprite)
 * @pages: (element-type filename)
 * @digest: (nullable): what Rulewright's packer noted of the files that it came from
 * @fault: (nullable): why the game cannot load it, which shows on @fault_line
 *
 * The text of an atlas, in the older or the newer form.
 */
typedef struct
{
  GArray *sprites;
  GPtrArray *pages;
  const char *digest;
  char *fault;
  guint fault_line;
  /*< private >*/
  char *text;
} RwUncivAtlas;

/* The field of a page that holds #RwUncivAtlas.digest. The game ignores fields that it does not
 * know. */
#define RW_UNCIV_DIGEST_FIELD "sources"

/* (transfer full): reads as much of @bytes as makes sense. */
RwUncivAtlas *rw_unciv_atlas_parse (GBytes *bytes);
void rw_unciv_atlas_free (RwUncivAtlas *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwUncivAtlas, rw_unciv_atlas_free)

/* (transfer full) (nullable): the picture, unless @page does not hold all of it. */
RwImage *rw_unciv_sprite_cut (const RwUncivSprite *self, const RwImage *page);

/* (transfer full) (nullable): the names in the text of an Atlases.json, or NULL if the game cannot
 * read it. */
GStrv rw_unciv_parse_atlas_list (GBytes *bytes);

/* What the game's packer makes of paths */

/* (transfer full) (nullable): the atlas into which it packs the top folder of @path: "game" for
 * Images, and X for Images.X. */
char *rw_unciv_dup_atlas_name (const char *path);
/* (transfer full): the other way round, with a slash at the end. */
char *rw_unciv_dup_images_folder (const char *atlas);
/* Whether the ending of @path is that of a picture which it packs. */
gboolean rw_unciv_is_picture_file (const char *path);
gboolean rw_unciv_is_nine_patch (const char *path);
/* (transfer full): the name of the sprite that the picture file @path becomes. With @index
 * (optional), “Fort_2” loses its number, and that is set to it; otherwise it is set to -1. */
char *rw_unciv_dup_sprite_name (const char *path, int *index);
