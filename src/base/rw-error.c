/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/rw-error.h"

GQuark
rw_error_quark (void)
{
  return g_quark_from_static_string ("rw-error-quark");
}
