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
