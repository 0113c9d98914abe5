/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/rw-diff-page.h"
#include "app/dialogs/rw-file-dialogs.h"
#include "app/pages/rw-change-row.h"
#include "app/widgets/rw-accessibility.h"
#include "app/widgets/rw-focus.h"
#include "app/widgets/rw-lists.h"
#include "app/widgets/rw-widgets.h"
#include "features/comparison/rw-diff-format.h"
#include "features/comparison/rw-version.h"
#include "games/rw-games.h"
#include "io/rw-git.h"
#include "io/rw-path.h"
#include "io/rw-terminal.h"
#include "model/rw-snapshot.h"
#include "session/rw-chosen-file.h"
#include <glib/gi18n.h>
#include <string.h>

/* What the mod is compared with is one of these, or else a git revision. None of them is a valid
 * revision. */
#define SOURCE_SAVED "-saved"
#define SOURCE_BASE "-base"
#define SOURCE_FOLDER "-folder"
#define SOURCE_LAST_COMMIT "HEAD"

#define MAX_SOURCE_CHARACTERS 40

/**
 * Job:
 * @page: (nullable): a weak pointer
 * @source: (nullable): where it is NULL, the thread chooses one
 *
 * One comparison in a thread, with its results.
 */
typedef struct
{
  RwDiffPage *page;
  char *source;
  char *folder;
  gboolean is_modified;
  GPtrArray *revisions;
  GPtrArray *changes;
} Job;

struct _RwDiffPage
{
  RwPage parent_instance;

  GtkDropDown *sources;
  GtkWidget *folder_button;
  GtkLabel *summary;
  GtkWidget *outputs;
  GtkStack *stack;
  AdwStatusPage *status;

  /* (element-type utf8): the source of each item of @sources. */
  GPtrArray *source_ids;
  /* (nullable): the one that is shown. Until the user has chosen, it follows the mod's state. */
  char *source;
  gboolean is_chosen;
  gboolean is_updating;
  char *folder;

  gboolean is_comparing;
  /* Whether the mod or the source has changed since the comparison started. */
  gboolean is_stale;
  GPtrArray *changes;
  /* The list's items are titles. @rows has the change for each, or NULL for a heading. */
  GtkStringList *titles;
  GPtrArray *rows;
};

G_DEFINE_FINAL_TYPE (RwDiffPage, rw_diff_page, RW_TYPE_PAGE)

static void refresh (RwDiffPage *self);

/* Comparing, in a thread */

static RwMod *
open_folder (RwMod *mod, const char *path, GError **error)
{
  g_autoptr (RwMod) other =
      rw_games_open_full (path, NULL, &(RwModOptions){ .as_base = TRUE }, error);

  if (other == NULL || !rw_diff_check_games (other, mod, error))
    return NULL;

  rw_version_share_bases (mod, other);
  return g_steal_pointer (&other);
}

static gboolean
compare (RwMod *mod, gpointer data, RwProgress *progress, GError **error)
{
  Job *job = data;
  const char *path = rw_folder_get_path (rw_mod_get_folder (mod));
  g_autoptr (RwMod) old = NULL;

  job->revisions = path != NULL ? rw_git_list_revisions (path, NULL) : g_ptr_array_new ();
  if (job->source == NULL)
    job->source =
        g_strdup (job->is_modified || job->revisions->len == 0 ? SOURCE_SAVED : SOURCE_LAST_COMMIT);

  if (g_str_equal (job->source, SOURCE_BASE))
    job->changes = rw_diff_base (mod);
  else if (g_str_equal (job->source, SOURCE_SAVED))
    old = rw_version_load_saved (mod, error);
  else if (!g_str_equal (job->source, SOURCE_FOLDER))
    old = rw_version_load_revision (mod, job->source, NULL, error);
  else if (job->folder != NULL)
    old = open_folder (mod, job->folder, error);
  else
    return TRUE;

  if (old != NULL)
    job->changes = rw_diff_mods (old, mod);
  return job->changes != NULL;
}

static void
job_free (Job *job)
{
  g_clear_weak_pointer (&job->page);
  g_free (job->source);
  g_free (job->folder);
  g_clear_pointer (&job->revisions, g_ptr_array_unref);
  g_clear_pointer (&job->changes, g_ptr_array_unref);
  g_free (job);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Job, job_free)

/* Showing the result */

static void
add_source (RwDiffPage *self, GStrvBuilder *labels, const char *id, const char *label)
{
  g_ptr_array_add (self->source_ids, g_strdup (id));
  g_strv_builder_add (labels, label);
}

static void
show_sources (RwDiffPage *self, const GPtrArray *revisions)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  guint selected = 0;

  g_ptr_array_set_size (self->source_ids, 0);
  add_source (self, builder, SOURCE_SAVED, _ ("Saved files"));
  if (revisions->len > 0)
    add_source (self, builder, SOURCE_LAST_COMMIT, _ ("Last commit"));
  if (rw_mod_get_bases (rw_page_get_mod (RW_PAGE (self)))->len > 0)
    add_source (self, builder, SOURCE_BASE, _ ("Base ruleset"));
  add_source (self, builder, SOURCE_FOLDER, _ ("Another folder"));
  for (guint i = 0; i < revisions->len; i++)
    {
      const RwGitRevision *revision = revisions->pdata[i];
      g_autofree char *label =
          g_strdup_printf (revision->is_tag ? _ ("Tag %s") : _ ("Commit %s"), revision->label);
      g_autofree char *shortened = rw_dup_shortened (label, MAX_SOURCE_CHARACTERS);

      add_source (self, builder, revision->id, shortened);
    }

  g_auto (GStrv) labels = g_strv_builder_end (builder);
  gboolean is_listed =
      g_ptr_array_find_with_equal_func (self->source_ids, self->source, g_str_equal, &selected);

  self->is_updating = TRUE;
  rw_drop_down_set_labels (self->sources, (const char *const *) labels);
  gtk_drop_down_set_selected (self->sources, selected);
  self->is_updating = FALSE;
  gtk_widget_set_visible (self->folder_button, g_str_equal (self->source, SOURCE_FOLDER));

  /* The chosen tag or base has gone. */
  if (!is_listed)
    {
      self->is_chosen = FALSE;
      g_clear_pointer (&self->source, g_free);
      refresh (self);
    }
}

static void
show_status (RwDiffPage *self, const char *title, const char *description)
{
  g_autofree char *markup = g_markup_escape_text (description, -1);

  adw_status_page_set_title (self->status, title);
  adw_status_page_set_description (self->status, markup);
}

/* Takes @changes (nullable). */
static void
show_changes (RwDiffPage *self, GPtrArray *changes)
{
  guint count = changes != NULL ? changes->len : 0;
  g_autofree char *summary = count > 0 ? rw_diff_summarize (changes) : g_strdup ("");
  g_autoptr (GPtrArray) titles = g_ptr_array_new ();

  gtk_string_list_splice (self->titles, 0, self->rows->len, NULL);
  g_ptr_array_set_size (self->rows, 0);
  g_clear_pointer (&self->changes, g_ptr_array_unref);
  self->changes = changes;

  for (guint i = 0; i < count; i++)
    {
      RwChange *change = changes->pdata[i];
      const char *heading = change->kind != NULL ? change->kind->label : _ ("Settings");

      if (i == 0 || ((RwChange *) changes->pdata[i - 1])->kind != change->kind)
        {
          g_ptr_array_add (titles, (gpointer) heading);
          g_ptr_array_add (self->rows, NULL);
        }
      g_ptr_array_add (titles, change->title != NULL ? change->title : (gpointer) heading);
      g_ptr_array_add (self->rows, change);
    }
  g_ptr_array_add (titles, NULL);

  gtk_string_list_splice (self->titles, 0, 0, (const char *const *) titles->pdata);
  gtk_label_set_text (self->summary, summary);
  rw_set_sensitive (self->outputs, count > 0);
  gtk_stack_set_visible_child_name (self->stack, count > 0 ? "list" : "status");
}

static void
compared_cb (GObject *object, GAsyncResult *result, gpointer data)
{
  g_autoptr (Job) job = data;
  g_autoptr (GError) error = NULL;
  RwDiffPage *self = job->page;

  rw_snapshot_run_finish (result, &error);
  if (self == NULL)
    return;

  self->is_comparing = FALSE;
  if (self->is_stale)
    {
      refresh (self);
      return;
    }

  if (error != NULL)
    show_status (self, _ ("Cannot Compare"), error->message);
  else if (job->changes == NULL)
    show_status (self, _ ("No Folder Chosen"), _ ("Choose the folder of an earlier version."));
  else
    show_status (self, _ ("No Changes"),
                 g_str_equal (job->source, SOURCE_SAVED)
                     ? _ ("Changes to the rules show here until you save them.")
                     : _ ("Both versions have the same rules."));

  g_free (self->source);
  self->source = g_steal_pointer (&job->source);
  show_changes (self, g_steal_pointer (&job->changes));
  show_sources (self, job->revisions);
}

static void
refresh (RwDiffPage *self)
{
  self->is_stale = TRUE;
  if (self->is_comparing || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  RwMod *mod = rw_page_get_mod (RW_PAGE (self));
  Job *job = g_new0 (Job, 1);

  g_set_weak_pointer (&job->page, self);
  job->source = g_strdup (self->source);
  job->folder = g_strdup (self->folder);
  job->is_modified = rw_mod_is_modified (mod);
  self->is_comparing = TRUE;
  self->is_stale = FALSE;
  rw_snapshot_run_async (mod, compare, job, NULL, compared_cb, job);
}

/* Choosing a source */

/* Unless the user has chosen, this shows the unsaved changes or else those since the last commit.
 */
static void
restart (RwDiffPage *self)
{
  if (!self->is_chosen)
    g_clear_pointer (&self->source, g_free);
  refresh (self);
}

static void
choose_source (RwDiffPage *self, const char *source)
{
  g_free (self->source);
  self->source = g_strdup (source);
  self->is_chosen = TRUE;
  refresh (self);
}

static void
source_selected_cb (RwDiffPage *self)
{
  guint index = gtk_drop_down_get_selected (self->sources);

  if (!self->is_updating && index < self->source_ids->len)
    choose_source (self, self->source_ids->pdata[index]);
}

/* Compares with the folder at @path. */
static void
rw_diff_page_reveal (RwPage *page, const char *path)
{
  RwDiffPage *self = RW_DIFF_PAGE (page);

  if (path == NULL || *path == '\0')
    return;

  g_autofree char *name = g_filename_display_basename (path);

  g_free (self->folder);
  self->folder = g_strdup (path);
  gtk_label_set_text (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (self->folder_button))), name);
  choose_source (self, SOURCE_FOLDER);
}

static void
folder_chosen (gpointer owner, const char *path)
{
  rw_diff_page_reveal (owner, path);
}

static void
choose_folder_cb (RwDiffPage *self)
{
  rw_choose_path (self, RW_CHOOSE_FOLDER, _ ("Compare With Folder"), NULL, folder_chosen);
}

/* The list */

static void
bind_cb (RwDiffPage *self, GtkListItem *item)
{
  RwMod *mod = rw_page_get_mod (RW_PAGE (self));
  guint position = gtk_list_item_get_position (item);
  const RwChange *change = self->rows->pdata[position];
  const char *title = gtk_string_list_get_string (self->titles, position);
  GtkWidget *child =
      change != NULL ? rw_change_row_new (change, mod) : rw_change_heading_new (title);

  gtk_list_item_set_activatable (item,
                                 change != NULL && rw_change_find_entity (change, mod) != NULL);
  gtk_list_item_set_child (item, child);
  rw_accessibility_name_row (child, title);
}

static void
activate_cb (RwDiffPage *self, guint position)
{
  const RwChange *change = self->rows->pdata[position];
  RwEntity *entity =
      change != NULL ? rw_change_find_entity (change, rw_page_get_mod (RW_PAGE (self))) : NULL;

  if (entity == NULL)
    return;

  const RwFieldChange *field = change->fields->len > 0 ? change->fields->pdata[0] : NULL;
  gboolean in_form = field != NULL && rw_entity_get_value (entity, field->path) != NULL;

  rw_session_show_entity (rw_page_get_session (RW_PAGE (self)), entity,
                          in_form ? field->path : NULL);
}

/* Output */

static void
copy_cb (RwDiffPage *self)
{
  RwSession *session = rw_page_get_session (RW_PAGE (self));
  g_autofree char *text = rw_diff_format (self->changes, RW_DIFF_MARKDOWN);

  if (*text == '\0')
    {
      rw_session_show_toast (session, _ ("Players would notice none of these changes"));
      return;
    }

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  rw_session_show_toast (session, _ ("Release notes copied"));
}

static void
save_chosen (gpointer owner, const char *path)
{
  RwDiffPage *self = owner;
  RwDiffFormat format;

  if (self->changes == NULL)
    return;
  if (!rw_diff_parse_format (rw_path_get_extension (path), &format, NULL))
    format = RW_DIFF_TEXT;

  g_autofree char *text = rw_diff_format (self->changes, format);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  rw_save_chosen_file (rw_page_get_session (owner), RW_OUTPUT_TEXT, path, bytes, NULL,
                       _ ("The Changes Were Not Saved"));
}

static void
save_cb (RwDiffPage *self)
{
  rw_choose_path (self, RW_CHOOSE_SAVE, _ ("Save as Markdown, Text or JSON"), "changes.md",
                  save_chosen);
}

/* The widget */

static void
rw_diff_page_constructed (GObject *object)
{
  G_OBJECT_CLASS (rw_diff_page_parent_class)->constructed (object);

  RwMod *mod = rw_page_get_mod (RW_PAGE (object));

  g_signal_connect_object (mod, "changed", G_CALLBACK (refresh), object, G_CONNECT_SWAPPED);
  g_signal_connect_object (mod, "saved", G_CALLBACK (restart), object, G_CONNECT_SWAPPED);
  g_signal_connect_after (object, "map", G_CALLBACK (restart), NULL);
}

static void
rw_diff_page_finalize (GObject *object)
{
  RwDiffPage *self = RW_DIFF_PAGE (object);

  g_ptr_array_unref (self->source_ids);
  g_ptr_array_unref (self->rows);
  g_clear_pointer (&self->changes, g_ptr_array_unref);
  g_free (self->source);
  g_free (self->folder);
  G_OBJECT_CLASS (rw_diff_page_parent_class)->finalize (object);
}

static void
rw_diff_page_class_init (RwDiffPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = rw_diff_page_constructed;
  G_OBJECT_CLASS (klass)->finalize = rw_diff_page_finalize;
  RW_PAGE_CLASS (klass)->reveal = rw_diff_page_reveal;

  gtk_widget_class_set_template_from_resource (widget_class, RW_UI_PATH "pages/rw-diff-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RwDiffPage, sources);
  gtk_widget_class_bind_template_child (widget_class, RwDiffPage, folder_button);
  gtk_widget_class_bind_template_child (widget_class, RwDiffPage, summary);
  gtk_widget_class_bind_template_child (widget_class, RwDiffPage, outputs);
  gtk_widget_class_bind_template_child (widget_class, RwDiffPage, stack);
  gtk_widget_class_bind_template_child (widget_class, RwDiffPage, status);
  gtk_widget_class_bind_template_child (widget_class, RwDiffPage, titles);
  gtk_widget_class_bind_template_callback (widget_class, source_selected_cb);
  gtk_widget_class_bind_template_callback (widget_class, choose_folder_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_cb);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
  gtk_widget_class_bind_template_callback (widget_class, copy_cb);
  gtk_widget_class_bind_template_callback (widget_class, save_cb);
}

static void
rw_diff_page_init (RwDiffPage *self)
{
  self->source_ids = g_ptr_array_new_with_free_func (g_free);
  self->rows = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
