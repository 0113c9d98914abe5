/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/shell/rw-mod-header.h"

#include "app/shell/rw-commands.h"
#include "app/widgets/rw-images.h"
#include "app/widgets/rw-labels.h"
#include "app/widgets/rw-widgets.h"
#include <glib/gi18n.h>

struct _RwModHeader
{
  AdwBin parent_instance;

  AdwHeaderBar *bar;
  GtkWidget *forward;
  GtkWidget *undo;
  GtkWidget *redo;
  GtkWidget *views;
  GtkWidget *form_label;
  GtkWidget *tree_button;
  GtkWidget *title;
  GtkWidget *problems;
  /* An icon with a number for each severity, the worst first, and then @clean. */
  GtkWidget *counts;
  GtkWidget *clean;
  GtkWidget *save;
  GtkWidget *export;
  GtkWidget *pane;
  GtkMenuButton *menu;

  RwSession *session;
};

G_DEFINE_FINAL_TYPE (RwModHeader, rw_mod_header, ADW_TYPE_BIN)

static RwMod *
get_mod (RwModHeader *self)
{
  return rw_session_get_mod (self->session);
}

static void
update_history (RwModHeader *self)
{
  RwHistory *history = rw_mod_get_history (get_mod (self));
  const char *undo = rw_history_get_undo_label (history),
             *redo = rw_history_get_redo_label (history);
  g_autofree char *undo_tooltip =
      undo != NULL ? g_strdup_printf (_ ("Undo: %s"), undo) : g_strdup (_ ("Undo"));
  g_autofree char *redo_tooltip =
      redo != NULL ? g_strdup_printf (_ ("Redo: %s"), redo) : g_strdup (_ ("Redo"));

  rw_set_tooltip (self->undo, undo_tooltip);
  rw_set_tooltip (self->redo, redo_tooltip);
}

static void
update_save (RwModHeader *self)
{
  rw_set_css_class (self->save, "suggested-action", rw_session_is_modified (self->session));
}

/* Notes are counted only where there is nothing worse. */
static void
update_counts (RwModHeader *self)
{
  g_autofree char *summary = rw_findings_dup_summary (rw_mod_get_findings (get_mod (self)));
  GtkWidget *box = gtk_widget_get_first_child (self->counts);
  guint total = 0;

  for (int severity = RW_SEVERITY_ERROR; severity >= 0;
       severity--, box = gtk_widget_get_next_sibling (box))
    {
      guint count = severity > RW_SEVERITY_NOTE || total == 0
                        ? rw_mod_count_findings (get_mod (self), severity)
                        : 0;
      g_autofree char *text = g_strdup_printf ("%u", count);

      rw_label_show (gtk_widget_get_last_child (box), text);
      gtk_widget_set_visible (box, count > 0);
      total += count;
    }
  gtk_widget_set_visible (self->clean, total == 0);
  rw_name_button (self->problems, summary);
}

void
rw_mod_header_show_place (RwModHeader *self, const char *title, gboolean has_tree)
{
  rw_label_show (self->title, title);
  gtk_widget_set_visible (self->views, title == NULL);
  gtk_widget_set_visible (self->tree_button, has_tree);
  gtk_widget_set_sensitive (self->pane, title == NULL);
}

void
rw_mod_header_fit (RwModHeader *self, gboolean narrow, gboolean beside_sidebar)
{
  gtk_widget_set_visible (self->forward, !narrow);
  gtk_widget_set_visible (self->form_label, !narrow);
  gtk_widget_set_visible (self->export,
                          !narrow && rw_mod_get_game (get_mod (self))->export.targets != NULL);
  rw_set_css_class (self->views, "slim", narrow);
  adw_header_bar_set_show_start_title_buttons (self->bar, !beside_sidebar);
}

static void
rw_mod_header_finalize (GObject *object)
{
  g_object_unref (RW_MOD_HEADER (object)->session);

  G_OBJECT_CLASS (rw_mod_header_parent_class)->finalize (object);
}

static void
rw_mod_header_class_init (RwModHeaderClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rw_mod_header_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, RW_UI_PATH "shell/rw-mod-header.ui");
  gtk_widget_class_bind_template_child (widget_class, RwModHeader, bar);
  gtk_widget_class_bind_template_child (widget_class, RwModHeader, forward);
  gtk_widget_class_bind_template_child (widget_class, RwModHeader, undo);
  gtk_widget_class_bind_template_child (widget_class, RwModHeader, redo);
  gtk_widget_class_bind_template_child (widget_class, RwModHeader, views);
  gtk_widget_class_bind_template_child (widget_class, RwModHeader, form_label);
  gtk_widget_class_bind_template_child (widget_class, RwModHeader, tree_button);
  gtk_widget_class_bind_template_child (widget_class, RwModHeader, title);
  gtk_widget_class_bind_template_child (widget_class, RwModHeader, problems);
  gtk_widget_class_bind_template_child (widget_class, RwModHeader, counts);
  gtk_widget_class_bind_template_child (widget_class, RwModHeader, clean);
  gtk_widget_class_bind_template_child (widget_class, RwModHeader, save);
  gtk_widget_class_bind_template_child (widget_class, RwModHeader, export);
  gtk_widget_class_bind_template_child (widget_class, RwModHeader, pane);
  gtk_widget_class_bind_template_child (widget_class, RwModHeader, menu);
}

static void
rw_mod_header_init (RwModHeader *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_menu_model (self->menu, rw_get_menu ("main_menu"));

  GtkWidget *box = gtk_widget_get_first_child (self->counts);

  for (int severity = RW_SEVERITY_ERROR; severity >= 0;
       severity--, box = gtk_widget_get_next_sibling (box))
    rw_severity_show (GTK_IMAGE (gtk_widget_get_first_child (box)), severity);
}

RwModHeader *
rw_mod_header_new (RwSession *session)
{
  RwModHeader *self = g_object_new (RW_TYPE_MOD_HEADER, NULL);
  RwMod *mod = rw_session_get_mod (session);

  self->session = g_object_ref (session);
  g_signal_connect_object (rw_mod_get_history (mod), "notify::undo-label",
                           G_CALLBACK (update_history), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (rw_mod_get_findings (mod), "notify::summary", G_CALLBACK (update_counts),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::modified", G_CALLBACK (update_save), self,
                           G_CONNECT_SWAPPED);
  update_history (self);
  update_counts (self);
  update_save (self);
  return self;
}
