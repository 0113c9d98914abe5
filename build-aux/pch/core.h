/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Compiled once for the library, since reading these takes most of the time of a small file. Each
 * file still includes what it uses, and build-aux/lint fails where it does not. */

#include <gio/gio.h>
