/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/rw-file-set.h"

/* Reads the history of a folder that lies in a git repository, through the program git. It only
 * reads stored objects, so a repository's hooks, filters and remotes are never run. */

/**
 * RwGitRevision:
 * @id: for rw_git_read_files()
 * @label: a tag's name, or a commit's short hash and subject
 */
typedef struct
{
  char *id;
  char *label;
  gboolean is_tag;
} RwGitRevision;

/* (transfer full) (element-type RwGitRevision): the latest tags, and then the latest commits that
 * changed @folder. It is empty if there are no such commits, or if git is not installed. */
GPtrArray *rw_git_list_revisions (const char *folder, GCancellable *cancellable);

/* (transfer full): the files that @folder had in @revision, which is a commit, branch or tag. Links
 * are left out, and a file for which @is_wanted returns FALSE is there but empty. */
RwFileSet *rw_git_read_files (const char *folder, const char *revision,
                              gboolean (*is_wanted) (const char *path), GCancellable *cancellable,
                              GError **error);
