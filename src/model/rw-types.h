/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

typedef struct _RwCheck RwCheck;
typedef struct _RwEdit RwEdit;
typedef struct _RwEntity RwEntity;
typedef struct _RwField RwField;
typedef struct _RwFinding RwFinding;
typedef struct _RwGame RwGame;
typedef struct _RwKind RwKind;
typedef struct _RwMod RwMod;
typedef struct _RwReader RwReader;
typedef struct _RwReference RwReference;
typedef struct _RwSchema RwSchema;
typedef struct _RwValue RwValue;

/* A set of a schema's kinds, with the bit of each #RwKind. */
typedef guint64 RwKindSet;

/* The flags of our properties. A setter notifies only when the value has changed. */
#define RW_PARAM_READABLE (G_PARAM_READABLE | G_PARAM_STATIC_STRINGS)
#define RW_PARAM_READWRITE (G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS)
