/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "util/rw-error.h"

typedef struct
{
  char *file;
} RwErrorPrivate;

static void
rw_error_private_init (RwErrorPrivate *self)
{
}

static void
rw_error_private_copy (const RwErrorPrivate *self, RwErrorPrivate *copy)
{
  copy->file = g_strdup (self->file);
}

static void
rw_error_private_clear (RwErrorPrivate *self)
{
  g_free (self->file);
}

G_DEFINE_EXTENDED_ERROR (RwError, rw_error)

void
rw_error_set_file (GError **error, const char *path)
{
  RwErrorPrivate *data = error != NULL && *error != NULL && (*error)->domain == RW_ERROR
                             ? rw_error_get_private (*error)
                             : NULL;

  if (data == NULL)
    return;

  g_free (data->file);
  data->file = g_strdup (path);
}

const char *
rw_error_get_file (const GError *error)
{
  return error->domain == RW_ERROR ? rw_error_get_private (error)->file : NULL;
}
