/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/problems/rw-problems-panel.h"
#include "app/problems/rw-problem-row.h"
#include "app/problems/rw-safe-repairs.h"
#include "app/widgets/rw-widgets.h"
#include "util/rw-object-list.h"
#include <glib/gi18n.h>

#define ROW_HEIGHT 30
#define MAX_ROWS_AT_FIRST 3

struct _RwProblemsPanel
{
  GtkBox parent_instance;

  GtkToggleButton *expander;
  GtkImage *icon;
  GtkLabel *summary;
  GtkSpinner *spinner;
  GtkToggleButton *grouped;
  GtkWidget *fix_all;
  GtkImage *arrow;
  GtkWidget *rows;
  GtkWidget *scroller;
  GtkListView *list;

  RwSession *session;
  /* Findings and, while they are grouped, a GtkStringObject with the code above each group. */
  RwObjectList *store;
  GHashTable *group_sizes;
  GHashTable *open_groups;
  guint next;
  /* (nullable): the finding that the user last went to. */
  RwFinding *visited;
  /* Until the user opens or closes the list, it is open only for warnings and errors. */
  gboolean user_chose;
};

G_DEFINE_FINAL_TYPE (RwProblemsPanel, rw_problems_panel, GTK_TYPE_BOX)

static int
compare_severities (gconstpointer a, gconstpointer b, gpointer by_code)
{
  RwFinding *x = *(RwFinding *const *) a, *y = *(RwFinding *const *) b;

  return by_code != NULL ? strcmp (rw_finding_get_code (x), rw_finding_get_code (y))
                         : (int) rw_finding_get_severity (y) - (int) rw_finding_get_severity (x);
}

static GPtrArray *
group (RwProblemsPanel *self, GPtrArray *findings)
{
  GPtrArray *items = g_ptr_array_new_with_free_func (g_object_unref);

  g_ptr_array_sort_with_data (findings, compare_severities, self);
  g_hash_table_remove_all (self->group_sizes);
  for (guint i = 0; i < findings->len; i++)
    {
      RwFinding *finding = g_ptr_array_index (findings, i);
      const char *code = rw_finding_get_code (finding);
      guint size = GPOINTER_TO_UINT (g_hash_table_lookup (self->group_sizes, code));

      if (size == 0)
        g_ptr_array_add (items, gtk_string_object_new (code));
      if (g_hash_table_contains (self->open_groups, code))
        g_ptr_array_add (items, g_object_ref (finding));
      g_hash_table_insert (self->group_sizes, (gpointer) code, GUINT_TO_POINTER (size + 1));
    }
  return items;
}

static void
show_summary (RwProblemsPanel *self, RwMod *mod, GPtrArray *findings)
{
  gboolean any_safe = FALSE;

  for (guint i = 0; i < findings->len && !any_safe; i++)
    any_safe = rw_finding_fix_is_safe (g_ptr_array_index (findings, i));

  rw_severity_show (self->icon, findings->len > 0
                                    ? rw_finding_get_severity (g_ptr_array_index (findings, 0))
                                    : RW_SEVERITY_NOTE);
  if (findings->len == 0)
    gtk_image_set_from_icon_name (self->icon, "object-select-symbolic");
  rw_set_accessible_name (self->expander, gtk_label_get_text (self->summary));
  gtk_spinner_set_spinning (self->spinner, rw_findings_are_pending (rw_mod_get_findings (mod)));
  gtk_widget_set_visible (self->fix_all, any_safe);
}

static void
refresh (RwProblemsPanel *self)
{
  if (self->session == NULL)
    return;

  RwMod *mod = rw_session_get_mod (self->session);
  g_autoptr (GPtrArray) findings = rw_mod_list_findings (mod);

  g_ptr_array_sort_with_data (findings, compare_severities, NULL);
  show_summary (self, mod, findings);
  if (!self->user_chose)
    gtk_toggle_button_set_active (self->expander,
                                  findings->len > 0
                                      && rw_finding_get_severity (g_ptr_array_index (findings, 0))
                                             > RW_SEVERITY_NOTE);

  g_autoptr (GPtrArray) items = gtk_toggle_button_get_active (self->grouped)
                                    ? group (self, findings)
                                    : g_ptr_array_ref (findings);
  gboolean shows = items->len > 0 && gtk_toggle_button_get_active (self->expander);
  GtkWidget *parent = gtk_widget_get_parent (GTK_WIDGET (self));

  rw_object_list_set (self->store, items);
  gtk_widget_set_size_request (self->scroller, -1,
                               ROW_HEIGHT * (int) MIN (items->len, MAX_ROWS_AT_FIRST));
  /* A scroll bar would ask for more than the height of one row. */
  gtk_scrolled_window_set_policy (GTK_SCROLLED_WINDOW (self->scroller), GTK_POLICY_NEVER,
                                  items->len > 1 ? GTK_POLICY_AUTOMATIC : GTK_POLICY_EXTERNAL);
  if (!shows && rw_holds_focus (self->rows))
    gtk_widget_grab_focus (GTK_WIDGET (self->expander));
  gtk_widget_set_visible (self->rows, shows);
  gtk_widget_set_visible (
      GTK_WIDGET (self->grouped),
      shows && (findings->len > 1 || gtk_toggle_button_get_active (self->grouped)));
  g_object_set (self->arrow, "icon-name", shows ? "pan-down-symbolic" : "pan-up-symbolic",
                "visible", items->len > 0, NULL);
  if (!shows && GTK_IS_PANED (parent))
    gtk_paned_set_position (GTK_PANED (parent), -1);
}

static void
expander_clicked_cb (RwProblemsPanel *self)
{
  self->user_chose = TRUE;
  refresh (self);
}

static void
activate_cb (RwProblemsPanel *self, guint position)
{
  g_autoptr (GObject) item = g_list_model_get_item (G_LIST_MODEL (self->store), position);

  self->next = position + 1;
  if (RW_IS_FINDING (item))
    {
      g_set_object (&self->visited, RW_FINDING (item));
      rw_session_show_finding (self->session, self->visited);
    }
  else if (item != NULL)
    {
      const char *code = gtk_string_object_get_string (GTK_STRING_OBJECT (item));

      if (!g_hash_table_remove (self->open_groups, code))
        g_hash_table_add (self->open_groups, g_strdup (code));
      refresh (self);
    }
}

void
rw_problems_panel_show_next (RwProblemsPanel *self)
{
  gtk_toggle_button_set_active (self->grouped, FALSE);

  guint n_items = g_list_model_get_n_items (G_LIST_MODEL (self->store));
  if (n_items == 0)
    return;

  rw_list_view_reveal (self->list, self->next % n_items);
  activate_cb (self, self->next % n_items);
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
      rw_session_show_toast (self->session, _ ("There is nothing here that has a repair"));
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
  RwProblemRow *row = RW_PROBLEM_ROW (gtk_list_item_get_child (item));
  gpointer object = gtk_list_item_get_item (item);

  if (RW_IS_FINDING (object))
    {
      rw_problem_row_show_finding (row, object);
      return;
    }

  const char *code = gtk_string_object_get_string (object);
  rw_problem_row_show_group (row, code,
                             GPOINTER_TO_UINT (g_hash_table_lookup (self->group_sizes, code)),
                             g_hash_table_contains (self->open_groups, code));
}

static gboolean
rw_problems_panel_grab_focus (GtkWidget *widget)
{
  RwProblemsPanel *self = RW_PROBLEMS_PANEL (widget);

  return gtk_widget_grab_focus (gtk_widget_get_visible (self->rows) ? self->rows
                                                                    : GTK_WIDGET (self->expander));
}

static void
rw_problems_panel_finalize (GObject *object)
{
  RwProblemsPanel *self = RW_PROBLEMS_PANEL (object);

  g_hash_table_unref (self->group_sizes);
  g_hash_table_unref (self->open_groups);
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
  gtk_widget_class_bind_template_child (widget_class, RwProblemsPanel, expander);
  gtk_widget_class_bind_template_child (widget_class, RwProblemsPanel, icon);
  gtk_widget_class_bind_template_child (widget_class, RwProblemsPanel, summary);
  gtk_widget_class_bind_template_child (widget_class, RwProblemsPanel, spinner);
  gtk_widget_class_bind_template_child (widget_class, RwProblemsPanel, grouped);
  gtk_widget_class_bind_template_child (widget_class, RwProblemsPanel, fix_all);
  gtk_widget_class_bind_template_child (widget_class, RwProblemsPanel, arrow);
  gtk_widget_class_bind_template_child (widget_class, RwProblemsPanel, rows);
  gtk_widget_class_bind_template_child (widget_class, RwProblemsPanel, scroller);
  gtk_widget_class_bind_template_child (widget_class, RwProblemsPanel, list);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, expander_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
  gtk_widget_class_bind_template_callback (widget_class, fix_all_cb);
}

static void
rw_problems_panel_init (RwProblemsPanel *self)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  self->group_sizes = g_hash_table_new (g_str_hash, g_str_equal);
  self->open_groups = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->store = rw_object_list_new (G_TYPE_OBJECT);
  gtk_widget_init_template (GTK_WIDGET (self));

  g_autoptr (GtkNoSelection) model = gtk_no_selection_new (G_LIST_MODEL (self->store));
  g_signal_connect_swapped (factory, "setup", G_CALLBACK (setup_cb), self);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (bind_cb), self);
  g_object_set (self->list, "factory", factory, "model", model, NULL);
}

RwProblemsPanel *
rw_problems_panel_new (RwSession *session)
{
  RwProblemsPanel *self = g_object_new (RW_TYPE_PROBLEMS_PANEL, NULL);

  self->session = g_object_ref (session);
  g_object_bind_property (rw_mod_get_findings (rw_session_get_mod (session)), "summary",
                          self->summary, "label", G_BINDING_SYNC_CREATE);
  g_signal_connect_object (rw_mod_get_findings (rw_session_get_mod (session)), "changed",
                           G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
  return self;
}
