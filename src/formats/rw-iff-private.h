/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The BMHD chunk. */
enum
{
  RW_IFF_AT_WIDTH = 0,
  RW_IFF_AT_HEIGHT = 2,
  RW_IFF_AT_PLANES = 8,
  RW_IFF_AT_MASKING = 9,
  RW_IFF_AT_COMPRESSION = 10,
  RW_IFF_AT_ASPECT_X = 14,
  RW_IFF_AT_ASPECT_Y = 15,
  RW_IFF_AT_PAGE_WIDTH = 16,
  RW_IFF_AT_PAGE_HEIGHT = 18,
  RW_IFF_HEADER_SIZE = 20,
};

#define RW_IFF_MASK_PLANE 1
#define RW_IFF_BYTE_RUN 1
#define RW_IFF_LONGEST_RUN 128

/* The bytes in one row of one plane, which in an ILBM is a whole number of 16-bit words. netpbm
 * cannot read a PBM with padded rows, so ours have none. */
static inline gsize
rw_iff_stride (gsize width, gboolean chunky)
{
  return chunky ? width : (width + 15) / 16 * 2;
}

/* The bit of 0xAARRGGBB in a plane of a true-colour ILBM, whose order is red, green, blue, alpha.
 */
static inline int
rw_iff_colour_bit (int plane)
{
  return plane < 24 ? 16 - plane / 8 * 8 + plane % 8 : plane;
}
