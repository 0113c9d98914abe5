/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "../unciv-test.h"
#include "games/unciv/art/rw-unciv-art.h"

/* (transfer full): a picture whose pixels follow from @seed, with a transparent last column. */
RwImage *make_image (int width, int height, guint32 seed);
void write_image (const char *folder, const char *path, const RwImage *image);
void write_picture (const char *folder, const char *path, int width, int height, guint32 seed);
/* Compares all but the colours of transparent pixels. */
void assert_same_pixels (const RwImage *a, const RwImage *b);

/* (transfer full) (nullable): the mod at @path, on the real jar. Without samples the test is
 * skipped. */
RwMod *open_on_jar (const char *path);
/* (transfer full): the codes of the findings that are no notes, sorted, with spaces between. */
char *list_codes (RwMod *mod);
void assert_codes (RwMod *mod, const char *expected);
/* Applies the repair of the first finding with @code. */
void repair (RwMod *mod, const char *code);
void pack (RwMod *mod);
/* (transfer full): all the mod's files with their checksums. */
char *describe_files (RwMod *mod);
