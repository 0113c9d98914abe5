/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/rw-root.h"
#include "io/rw-intent.h"
#include "io/rw-link.h"
#include "io/rw-path.h"
#include <errno.h>
#include <glib/gi18n.h>

struct _RwRoot
{
  char *path;
  RwConsent consent;
  /* The steps of the interrupted write that was found at the start, and a table of them by path. */
  GArray *steps;
  GHashTable *steps_by_path;
};

RwRoot *
rw_root_new (const char *path, RwConsent consent, GError **error)
{
  GArray *steps = rw_intent_load (path, error);

  if (steps == NULL)
    return NULL;

  RwRoot *self = g_atomic_rc_box_new0 (RwRoot);
  self->path = g_strdup (path);
  self->consent = consent & RW_CONSENT_FOLLOW_LINKS;
  self->steps = steps;
  self->steps_by_path = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < steps->len; i++)
    {
      RwIntentStep *step = &g_array_index (steps, RwIntentStep, i);

      g_hash_table_insert (self->steps_by_path, step->path, step);
    }
  return self;
}

RwRoot *
rw_root_ref (RwRoot *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
root_clear (gpointer data)
{
  RwRoot *self = data;

  g_free (self->path);
  g_hash_table_unref (self->steps_by_path);
  g_array_unref (self->steps);
}

void
rw_root_unref (RwRoot *self)
{
  g_atomic_rc_box_release_full (self, root_clear);
}

RwConsent
rw_root_get_consent (RwRoot *self)
{
  return self->consent;
}

/* Any write since the start has completed the steps, so this asks the disk each time. */
gboolean
rw_root_is_interrupted (RwRoot *self)
{
  if (self->steps->len == 0)
    return FALSE;

  g_autofree char *intent = g_build_filename (self->path, RW_INTENT_NAME, NULL);
  return rw_disk_get_type (intent) == RW_DISK_FILE;
}

/* (nullable) */
static const RwIntentStep *
find_pending_step (RwRoot *self, const char *path)
{
  const char *inner = self != NULL ? rw_path_skip_folder (path, self->path) : NULL;
  const RwIntentStep *step =
      inner != NULL ? g_hash_table_lookup (self->steps_by_path, inner) : NULL;

  return step != NULL && rw_root_is_interrupted (self) && rw_intent_step_is_pending (step) ? step
                                                                                           : NULL;
}

gboolean
rw_root_check_links (RwRoot *self, const char *path, GError **error)
{
  return self == NULL || self->consent & RW_CONSENT_FOLLOW_LINKS
         || rw_link_check (self->path, path, error);
}

GBytes *
rw_root_read (RwRoot *self, const char *path, gsize limit, GError **error)
{
  if (!rw_root_check_links (self, path, error))
    return NULL;

  const RwIntentStep *step = find_pending_step (self, path);
  if (step == NULL || !step->deletes)
    return rw_read_file (step != NULL ? step->temporary : path, limit, error);

  rw_fail_to_read (error, path, ENOENT);
  return NULL;
}

typedef struct
{
  RwRoot *root;
  const char *path;
  gboolean is_interrupted;
  GPtrArray *names;
  RwRootProblemFunc report;
  gpointer data;
} Listing;

/* Takes @error. */
static void
report_problem (Listing *self, const char *name, GError *error)
{
  if (self->report != NULL)
    self->report (name, error, self->data);
  else
    g_error_free (error);
}

/* Whether the real folder @target holds the listed folder, or one that the way there has passed. */
static gboolean
leads_back (Listing *self, const char *target)
{
  g_autofree char *passed = g_canonicalize_filename (self->path, NULL);

  for (;;)
    {
      g_autofree char *real = rw_disk_resolve (passed);
      g_autofree char *below = g_steal_pointer (&passed);

      if (rw_path_skip_folder (real, target) != NULL)
        return TRUE;

      passed = g_path_get_dirname (below);
      if (g_str_equal (passed, below))
        return FALSE;
    }
}

/* The type of what the link @name leads to, or %RW_DISK_ABSENT if it is to be left out. */
static RwDiskType
follow_link (Listing *self, const char *name)
{
  g_autofree char *link = g_build_filename (self->path, name, NULL);
  g_autofree char *target = rw_disk_resolve (link);
  RwDiskType type = rw_disk_get_type (target);
  gboolean is_forbidden = type == RW_DISK_ABSENT && errno == EACCES;
  GError *error = NULL;

  if (!rw_root_check_links (self->root, link, &error)
      || (is_forbidden && !rw_fail_to_read (&error, link, EACCES)))
    report_problem (self, name, error);
  else if (type == RW_DISK_ABSENT || type == RW_DISK_LINK)
    {
      g_autofree char *shown = g_filename_display_name (name);

      report_problem (self, name,
                      g_error_new (G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                                   _ ("“%s” is a link that leads to no file."), shown));
    }
  return type == RW_DISK_FOLDER && leads_back (self, target) ? RW_DISK_ABSENT : type;
}

static void
add_entry (const char *name, RwDiskType type, gpointer data)
{
  Listing *self = data;

  if (self->is_interrupted)
    {
      g_autofree char *path = g_build_filename (self->path, name, NULL);

      if (find_pending_step (self->root, path) != NULL)
        return;
    }

  if (type == RW_DISK_LINK)
    type = follow_link (self, name);
  if (type == RW_DISK_FILE || type == RW_DISK_FOLDER)
    g_ptr_array_add (self->names, g_strconcat (name, type == RW_DISK_FOLDER ? "/" : "", NULL));
}

static void
add_pending_files (Listing *self)
{
  for (guint i = 0; i < self->root->steps->len; i++)
    {
      const RwIntentStep *step = &g_array_index (self->root->steps, RwIntentStep, i);
      g_autofree char *path = g_build_filename (self->root->path, step->path, NULL);
      const char *name = rw_path_skip_folder (path, self->path);

      if (name == rw_path_get_name (path) && !step->deletes
          && find_pending_step (self->root, path) == step)
        g_ptr_array_add (self->names, g_strdup (name));
    }
}

void
rw_root_list (RwRoot *self, const char *path, GPtrArray *names, RwRootProblemFunc report,
              gpointer data)
{
  Listing listing = { .root = self,
                      .path = path,
                      .is_interrupted = self != NULL && rw_root_is_interrupted (self),
                      .names = names,
                      .report = report,
                      .data = data };
  GError *error = NULL;

  /* The listing of the folder that holds such a link has reported it. */
  if (!rw_root_check_links (self, path, NULL))
    return;

  if (!rw_disk_list (path, add_entry, &listing, &error))
    report_problem (&listing, "", error);
  if (listing.is_interrupted)
    add_pending_files (&listing);
}
