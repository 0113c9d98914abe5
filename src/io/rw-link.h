/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/rw-consent.h"

/* Refuses the absolute @path if it passes through a symbolic link that lies in the folder @root and
 * leads out of it. The error asks for %RW_CONSENT_FOLLOW_LINKS, and its path is that link's from
 * @root. */
gboolean rw_link_check (const char *root, const char *path, GError **error);
