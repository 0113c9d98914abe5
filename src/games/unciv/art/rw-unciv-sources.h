/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/art/rw-unciv-atlas.h"
#include "games/unciv/art/rw-unciv-pack-settings.h"
#include "model/rw-mod.h"

/**
 * RwUncivSource:
 * @name: with @index, what its sprite is called
 * @settings: those of its folder. Pictures with different ones lie on different pages.
 * @bytes: (nullable): its contents, unless @error says why they cannot be read
 *
 * A picture file that belongs in an atlas.
 */
typedef struct
{
  char *path;
  char *name;
  int index;
  const RwUncivPackSettings *settings;
  GBytes *bytes;
  GError *error;
} RwUncivSource;

/**
 * RwUncivSources:
 * @name: that of the atlas
 * @pictures: (element-type RwUncivSource): at least one, by path
 * @error: (nullable): why a file of settings, which rw_error_get_file() gives, cannot be used
 * @atlas: (nullable): the atlas as it is now
 *
 * An Images folder and its atlas.
 */
typedef struct
{
  RwMod *mod;
  char *name;
  GPtrArray *pictures;
  GError *error;
  RwUncivAtlas *atlas;
  /*< private >*/
  GHashTable *settings;
  GPtrArray *owned_settings;
  guint32 settings_checksum;
} RwUncivSources;

/* (transfer full) (element-type RwUncivSources): all that have pictures, sorted by name.
 * @added (nullable) are pictures that are about to join the mod. */
GPtrArray *rw_unciv_list_sources (RwMod *mod, RwFileSet *added);

/* (transfer full): what goes into the atlas for @self, which for a nine-patch is without its
 * border. It fills in @sprite but for the place. With @cached it goes through rw_unciv_decode().
 * The error names the file. */
RwImage *rw_unciv_source_decode (const RwUncivSource *self, gboolean cached, RwUncivSprite *sprite,
                                 GError **error);

/* (transfer full): a checksum of the pictures and settings, of @atlas and of its pages. Those come
 * from @pages, or from the mod for NULL. */
char *rw_unciv_sources_dup_digest (const RwUncivSources *self, const RwUncivAtlas *atlas,
                                   RwFileSet *pages);
/* Whether the atlas has the digest of its files as they are now. This decodes nothing. */
gboolean rw_unciv_sources_are_unchanged (const RwUncivSources *self);
/* (transfer container) (element-type utf8): the names of the pictures that the atlas lacks, has in
 * another state, or should no longer have. It is current if there are none. It stops comparing
 * pixels once it has found @enough. */
GPtrArray *rw_unciv_sources_list_stale (const RwUncivSources *self, guint enough);
