/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/rw-disk.h"

/* (transfer full) (nullable): the absolute path without links of what exists at @path. */
char *rw_disk_dup_real_path (const char *path);
/* Opens @path for reading, and returns its descriptor or -1. */
int rw_disk_open (const char *path);
