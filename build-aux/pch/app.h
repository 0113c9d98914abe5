/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The same as core.h, for the window. */

#include <adwaita.h>
