/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-session.h"
#include <adwaita.h>

/**
 * RwPage:
 *
 * A view of the whole mod that the sidebar lists, such as Files or Maps. The window makes it when
 * it is first shown, with the construct property "session", which is set by the time of
 * #GObjectClass.constructed.
 */
#define RW_TYPE_PAGE (rw_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (RwPage, rw_page, RW, PAGE, AdwBin)

struct _RwPageClass
{
  AdwBinClass parent_class;

  /* Shows what rw_session_show_page() asked for. */
  void (*reveal) (RwPage *self, const char *detail);
  /* Commits what the user is still typing, before a save, an undo or closing. */
  void (*commit) (RwPage *self);
};

RwSession *rw_page_get_session (RwPage *self);
RwMod *rw_page_get_mod (RwPage *self);

/**
 * RwPageInfo:
 * @label: marked with N_()
 * @suits: (nullable): whether a mod has any use for the page
 * @section: (nullable): the id of its section in the sidebar: one of the schema's, "maps" or
 *   %RW_SECTION_TOP. Without one, it stands under “Project”.
 */
typedef struct
{
  const char *id;
  const char *label;
  const char *icon_name;
  GType (*get_type) (void);
  gboolean (*suits) (RwMod *mod);
  const char *section;
} RwPageInfo;

#define RW_SECTION_TOP "top"
