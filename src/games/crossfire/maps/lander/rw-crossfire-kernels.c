/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/crossfire/maps/lander/rw-crossfire-kernels.h"

/* Four lanes, which the compiler maps to SSE2, NEON or plain integers. */
typedef guint64 Halves __attribute__ ((vector_size (16)));
#define LANES 4
#define TARGET
#define NAME(name) portable_##name
#define ALL_LANES 0, 1, 2, 3
#define ODD_LANES 1, 3, 5, 7
#define ANY(mask) ((((Halves) (mask))[0] | ((Halves) (mask))[1]) != 0)
#include "games/crossfire/maps/lander/rw-crossfire-kernels-template.h"

/* GCC cannot align the stack for AVX on Windows. */
#if defined(__x86_64__) && !defined(G_OS_WIN32)
#define HAS_AVX2
#define LANES 8
#define TARGET __attribute__ ((target ("avx2")))
#define NAME(name) avx2_##name
#define ALL_LANES 0, 1, 2, 3, 4, 5, 6, 7
#define ODD_LANES 1, 3, 5, 7, 9, 11, 13, 15
#define ANY(mask) (__builtin_ia32_movmskps256 ((Floats) (mask)) != 0)
#include "games/crossfire/maps/lander/rw-crossfire-kernels-template.h"
#endif

const RwCrossfireKernels *
rw_crossfire_kernels_get (guint index)
{
#ifdef HAS_AVX2
  if (__builtin_cpu_supports ("avx2") && index-- == 0)
    return &avx2_kernels;
#endif
  return index == 0 ? &portable_kernels : NULL;
}
