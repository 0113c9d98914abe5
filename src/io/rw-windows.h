/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The build for Windows puts this before every source file, so that none needs to know of it. */

#include <gio/gio.h>
#include <string.h>

/* Windows takes either slash, and our paths have the forward one on every system. */

/* (nullable): changes @path (nullable) in place, and returns it. */
char *rw_with_slashes (char *path);
const char *rw_peek_path_with_slashes (GFile *file);

#define g_build_filename(...) rw_with_slashes (g_build_filename (__VA_ARGS__))
#define g_canonicalize_filename(...) rw_with_slashes (g_canonicalize_filename (__VA_ARGS__))
#define g_dir_make_tmp(...) rw_with_slashes (g_dir_make_tmp (__VA_ARGS__))
#define g_file_get_path(file) rw_with_slashes (g_file_get_path (file))
#define g_file_peek_path(file) rw_peek_path_with_slashes (file)
#define g_get_current_dir() rw_with_slashes (g_get_current_dir ())
#define g_path_get_dirname(path) rw_with_slashes (g_path_get_dirname (path))

/* The functions of the GNU C library that MinGW lacks. */

void *memmem (const void *text, size_t size, const void *part, size_t part_size);
void *memrchr (const void *text, int byte, size_t size);
char *stpcpy (char *to, const char *from);
char *strchrnul (const char *text, int byte);
char *strsep (char **rest, const char *separators);
