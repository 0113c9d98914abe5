/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/**
 * RwConsent:
 * @RW_CONSENT_REPLACE: files may be replaced that are not Rulewright's own earlier output
 * @RW_CONSENT_FOLLOW_LINKS: symbolic links may be followed out of their folder
 *
 * What the user has allowed, with an option or by answering a question. It never comes from a file.
 */
typedef enum
{
  RW_CONSENT_NONE = 0,
  RW_CONSENT_REPLACE = 1 << 0,
  RW_CONSENT_FOLLOW_LINKS = 1 << 1,
} RwConsent;

/* The errors that the user's consent would lift. Their code is the #RwConsent that is missing. */
#define RW_CONSENT_ERROR (rw_consent_error_quark ())

GQuark rw_consent_error_quark (void);
/* Sets @error and returns FALSE. @paths (element-type filename) are all the files concerned, of
 * which the message may name only the first. */
gboolean rw_consent_fail (GError **error, RwConsent missing, GPtrArray *paths, const char *format,
                          ...) G_GNUC_PRINTF (4, 5);
/* The consent that would lift @error (nullable), if any would. */
RwConsent rw_consent_error_get_missing (const GError *error);
/* (element-type filename) (nullable): the files that an %RW_CONSENT_ERROR is about. */
GPtrArray *rw_consent_error_get_paths (const GError *error);
