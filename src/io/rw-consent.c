/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/rw-consent.h"

typedef struct
{
  GPtrArray *paths;
} RwConsentErrorPrivate;

static void
rw_consent_error_private_init (RwConsentErrorPrivate *self)
{
  self->paths = NULL;
}

static void
rw_consent_error_private_copy (const RwConsentErrorPrivate *source, RwConsentErrorPrivate *copy)
{
  copy->paths = source->paths != NULL ? g_ptr_array_ref (source->paths) : NULL;
}

static void
rw_consent_error_private_clear (RwConsentErrorPrivate *self)
{
  g_clear_pointer (&self->paths, g_ptr_array_unref);
}

G_DEFINE_EXTENDED_ERROR (RwConsentError, rw_consent_error)

gboolean
rw_consent_fail (GError **error, RwConsent missing, GPtrArray *paths, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  GError *failure = g_error_new_valist (RW_CONSENT_ERROR, (int) missing, format, arguments);
  va_end (arguments);

  rw_consent_error_get_private (failure)->paths = paths != NULL ? g_ptr_array_ref (paths) : NULL;
  g_propagate_error (error, failure);
  return FALSE;
}

RwConsent
rw_consent_error_get_missing (const GError *error)
{
  return error != NULL && error->domain == RW_CONSENT_ERROR ? (RwConsent) error->code
                                                            : RW_CONSENT_NONE;
}

GPtrArray *
rw_consent_error_get_paths (const GError *error)
{
  return rw_consent_error_get_private (error)->paths;
}
