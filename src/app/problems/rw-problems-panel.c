/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/problems/rw-problems-panel.h"

#include "app/problems/rw-problem-row.h"
#include "app/problems/rw-safe-repairs.h"
#include "app/widgets/rw-focus.h"
#include "app/widgets/rw-labels.h"
#include "app/widgets/rw-lists.h"
#include "app/widgets/rw-widgets.h"
#include "util/rw-object-list.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>

/* What stays of a problem from one check to the next, so that its row does. */
typedef struct
{
  /* The item of the list, whose string is the problem's key. */
  GtkStringObject *item;
  RwProblem *problem;
  gboolean open;
} Cause;

struct _RwProblemsPanel
{
  GtkBox parent_instance;

  GtkEditable *filter;
  GtkToggleButton *errors;
  GtkToggleButton *warnings;
  GtkToggleButton *notes;
  GtkSpinner *spinner;
  GtkWidget *fix_all;
  GtkWidget *empty;
  GtkWidget *rows;
  GtkListView *list;

  RwSession *session;
  /* By their keys. */
  GHashTable *causes;
  /* The item of each cause, followed by its findings while it is open. */
  RwObjectList *store;
  /* The set of the #GtkListItem that show something. */
  GHashTable *bound;

  /* The number of the place that comes next, among those of all causes that pass the filter. */
  guint next;
  /* (nullable): the finding that the user last went to. */
  RwFinding *visited;
};

G_DEFINE_FINAL_TYPE (RwProblemsPanel, rw_problems_panel, GTK_TYPE_BOX)

static void
cause_free (gpointer data)
{
  Cause *cause = data;

  g_object_unref (cause->item);
  g_object_unref (cause->problem);
  g_free (cause);
}

static gboolean
mentions (RwProblem *problem, const char *word)
{
  GPtrArray *places = rw_problem_get_findings (problem);

  for (guint i = 0; i < places->len; i++)
    {
      RwFinding *finding = places->pdata[i];
      RwEntity *entity = rw_finding_get_entity (finding);

      if (rw_words_hold (rw_finding_get_message (finding), word)
          || rw_words_hold (rw_finding_get_code (finding), word)
          || rw_words_hold (rw_finding_get_file (finding), word)
          || (entity != NULL && rw_words_hold (rw_entity_get_name (entity), word)))
        return TRUE;
    }
  return rw_words_hold (rw_problem_get_title (problem), word);
}

/* (transfer full) (element-type RwProblem): those that pass the filter. */
static GPtrArray *
list_problems (RwProblemsPanel *self)
{
  GtkToggleButton *const severities[] = { [RW_SEVERITY_NOTE] = self->notes,
                                          [RW_SEVERITY_WARNING] = self->warnings,
                                          [RW_SEVERITY_ERROR] = self->errors };
  g_autoptr (GPtrArray) findings = rw_mod_list_findings (rw_session_get_mod (self->session));
  g_autoptr (GPtrArray) all = rw_problems_group (findings);
  g_autofree char *query = rw_words_fold (gtk_editable_get_text (self->filter));
  g_auto (GStrv) words = rw_words_split_items (query, " ");
  GPtrArray *problems = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < all->len; i++)
    {
      gboolean passes =
          gtk_toggle_button_get_active (severities[rw_problem_get_severity (all->pdata[i])]);

      for (char **word = words; passes && *word != NULL; word++)
        passes = mentions (all->pdata[i], *word);
      if (passes)
        g_ptr_array_add (problems, g_object_ref (all->pdata[i]));
    }
  return problems;
}

/* (transfer container) (element-type RwFinding) */
static GPtrArray *
list_places (RwProblemsPanel *self)
{
  g_autoptr (GPtrArray) problems = list_problems (self);
  GPtrArray *places = g_ptr_array_new ();

  for (guint i = 0; i < problems->len; i++)
    g_ptr_array_extend (places, rw_problem_get_findings (problems->pdata[i]), NULL, NULL);
  return places;
}

static Cause *
get_cause (RwProblemsPanel *self, GtkStringObject *item)
{
  return g_hash_table_lookup (self->causes, gtk_string_object_get_string (item));
}

static void
show_item (RwProblemsPanel *self, GtkListItem *list_item)
{
  RwProblemRow *row = RW_PROBLEM_ROW (gtk_list_item_get_child (list_item));
  gpointer item = gtk_list_item_get_item (list_item);

  if (RW_IS_FINDING (item))
    rw_problem_row_show_place (row, item);
  else
    rw_problem_row_show_problem (row, get_cause (self, item)->problem,
                                 get_cause (self, item)->open);
}

static Cause *
update_cause (RwProblemsPanel *self, RwProblem *problem)
{
  Cause *cause = g_hash_table_lookup (self->causes, rw_problem_get_key (problem));

  if (cause == NULL)
    {
      cause = g_new0 (Cause, 1);
      cause->item = gtk_string_object_new (rw_problem_get_key (problem));
      g_hash_table_insert (self->causes, (gpointer) gtk_string_object_get_string (cause->item),
                           cause);
    }
  g_set_object (&cause->problem, problem);
  return cause;
}

static void
update_bar (RwProblemsPanel *self)
{
  RwMod *mod = rw_session_get_mod (self->session);
  g_autoptr (GPtrArray) findings = rw_mod_list_findings (mod);
  gboolean any_safe = FALSE, is_empty = g_list_model_get_n_items (G_LIST_MODEL (self->store)) == 0;

  for (guint i = 0; i < findings->len && !any_safe; i++)
    any_safe = rw_finding_fix_is_safe (findings->pdata[i]);

  if (is_empty && rw_holds_focus (self->rows))
    gtk_widget_grab_focus (GTK_WIDGET (self->filter));
  rw_label_show (self->empty, !is_empty           ? NULL
                              : findings->len > 0 ? _ ("No problem matches the filter")
                                                  : _ ("No problems"));
  gtk_widget_set_visible (self->rows, !is_empty);
  rw_set_sensitive (self->fix_all, any_safe);
  gtk_spinner_set_spinning (self->spinner, rw_findings_are_pending (rw_mod_get_findings (mod)));
}

/* While it is out of sight, it waits. */
static void
refresh (RwProblemsPanel *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  g_autoptr (GPtrArray) problems = list_problems (self);
  g_autoptr (GPtrArray) items = g_ptr_array_new ();

  for (guint i = 0; i < problems->len; i++)
    {
      Cause *cause = update_cause (self, problems->pdata[i]);
      GPtrArray *places = rw_problem_get_findings (cause->problem);

      g_ptr_array_add (items, cause->item);
      if (cause->open && places->len > 1)
        g_ptr_array_extend (items, places, NULL, NULL);
    }
  rw_object_list_set (self->store, items);

  g_autoptr (GList) bound = g_hash_table_get_keys (self->bound);

  for (GList *l = bound; l != NULL; l = l->next)
    show_item (self, l->data);
  update_bar (self);
}

static void
visit (RwProblemsPanel *self, GPtrArray *places, RwFinding *finding)
{
  if (g_ptr_array_find (places, finding, &self->next))
    self->next++;
  g_set_object (&self->visited, finding);
  rw_session_show_finding (self->session, self->visited);
}

static void
activate_cb (RwProblemsPanel *self, guint position)
{
  g_autoptr (GObject) item = g_list_model_get_item (G_LIST_MODEL (self->store), position);
  g_autoptr (GPtrArray) places = list_places (self);
  Cause *cause = GTK_IS_STRING_OBJECT (item) ? get_cause (self, GTK_STRING_OBJECT (item)) : NULL;

  if (RW_IS_FINDING (item))
    visit (self, places, RW_FINDING (item));
  else if (cause != NULL && rw_problem_get_findings (cause->problem)->len == 1)
    visit (self, places, rw_problem_get_findings (cause->problem)->pdata[0]);
  else if (cause != NULL)
    {
      cause->open = !cause->open;
      refresh (self);
    }
}

void
rw_problems_panel_show_next (RwProblemsPanel *self)
{
  g_autoptr (GPtrArray) places = list_places (self);

  if (places->len > 0)
    visit (self, places, places->pdata[self->next % places->len]);
}

/* (transfer full) (nullable) */
static RwFinding *
choose_repair (RwProblemsPanel *self, RwEntity *entity)
{
  g_autoptr (GPtrArray) findings = entity != NULL
                                       ? rw_entity_list_findings (entity)
                                       : rw_mod_list_findings (rw_session_get_mod (self->session));

  if (g_ptr_array_find (findings, self->visited, NULL))
    return rw_finding_get_fix_label (self->visited) != NULL ? g_object_ref (self->visited) : NULL;

  for (guint i = 0; entity != NULL && i < findings->len; i++)
    if (rw_finding_get_fix_label (g_ptr_array_index (findings, i)) != NULL)
      return g_object_ref (g_ptr_array_index (findings, i));
  return NULL;
}

void
rw_problems_panel_fix (RwProblemsPanel *self, RwEntity *entity)
{
  g_autoptr (RwFinding) finding = choose_repair (self, entity);

  if (finding == NULL)
    {
      rw_session_show_toast (self->session, _ ("There is nothing to fix here"));
      return;
    }

  /* The next problem moves up into its place. */
  if (finding == self->visited && self->next > 0)
    self->next--;
  rw_session_fix (self->session, finding);
}

static void
fix_all_cb (RwProblemsPanel *self)
{
  rw_propose_safe_repairs (self->session);
}

static void
setup_cb (RwProblemsPanel *self, GtkListItem *item)
{
  /* A pointer selects the row under it, also when the scroll bar goes in the middle of a layout.
   * GTK would then leave the list out of that frame. */
  gtk_list_item_set_selectable (item, FALSE);
  gtk_list_item_set_child (item, GTK_WIDGET (rw_problem_row_new (self->session)));
}

static void
bind_cb (RwProblemsPanel *self, GtkListItem *item)
{
  g_hash_table_add (self->bound, item);
  show_item (self, item);
}

static void
unbind_cb (RwProblemsPanel *self, GtkListItem *item)
{
  g_hash_table_remove (self->bound, item);
}

static gboolean
rw_problems_panel_grab_focus (GtkWidget *widget)
{
  RwProblemsPanel *self = RW_PROBLEMS_PANEL (widget);

  return gtk_widget_grab_focus (gtk_widget_get_visible (self->rows) ? self->rows
                                                                    : GTK_WIDGET (self->filter));
}

static void
rw_problems_panel_finalize (GObject *object)
{
  RwProblemsPanel *self = RW_PROBLEMS_PANEL (object);

  g_hash_table_unref (self->causes);
  g_hash_table_unref (self->bound);
  g_clear_object (&self->visited);
  g_object_unref (self->session);

  G_OBJECT_CLASS (rw_problems_panel_parent_class)->finalize (object);
}

static void
rw_problems_panel_class_init (RwProblemsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rw_problems_panel_finalize;
  widget_class->grab_focus = rw_problems_panel_grab_focus;
  widget_class->focus = rw_focus_in_order;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RW_UI_PATH "problems/rw-problems-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, RwProblemsPanel, filter);
  gtk_widget_class_bind_template_child (widget_class, RwProblemsPanel, errors);
  gtk_widget_class_bind_template_child (widget_class, RwProblemsPanel, warnings);
  gtk_widget_class_bind_template_child (widget_class, RwProblemsPanel, notes);
  gtk_widget_class_bind_template_child (widget_class, RwProblemsPanel, spinner);
  gtk_widget_class_bind_template_child (widget_class, RwProblemsPanel, fix_all);
  gtk_widget_class_bind_template_child (widget_class, RwProblemsPanel, empty);
  gtk_widget_class_bind_template_child (widget_class, RwProblemsPanel, rows);
  gtk_widget_class_bind_template_child (widget_class, RwProblemsPanel, list);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
  gtk_widget_class_bind_template_callback (widget_class, fix_all_cb);
}

static void
rw_problems_panel_init (RwProblemsPanel *self)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  self->causes = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, cause_free);
  self->bound = g_hash_table_new (NULL, NULL);
  self->store = rw_object_list_new (G_TYPE_OBJECT);
  gtk_widget_init_template (GTK_WIDGET (self));

  g_autoptr (GtkNoSelection) model = gtk_no_selection_new (rw_list_for_view (self->store));

  g_signal_connect_swapped (factory, "setup", G_CALLBACK (setup_cb), self);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (bind_cb), self);
  g_signal_connect_object (factory, "unbind", G_CALLBACK (unbind_cb), self, G_CONNECT_SWAPPED);
  g_object_set (self->list, "factory", factory, "model", model, NULL);
  g_signal_connect_after (self, "map", G_CALLBACK (refresh), NULL);
  /* One that spins while hidden would still ask for every frame. */
  g_signal_connect (self->spinner, "unmap", G_CALLBACK (gtk_spinner_stop), NULL);
}

RwProblemsPanel *
rw_problems_panel_new (RwSession *session)
{
  RwProblemsPanel *self = g_object_new (RW_TYPE_PROBLEMS_PANEL, NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (rw_mod_get_findings (rw_session_get_mod (session)), "changed",
                           G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  return self;
}
