/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/problems/rw-problems-panel.h"
#include "app/problems/rw-finding-actions.h"
#include "app/widgets/rw-accessibility.h"
#include "app/widgets/rw-widgets.h"
#include "util/rw-object-list.h"
#include <glib/gi18n.h>

#define ROW_HEIGHT 30
#define MAX_ROWS_AT_FIRST 3
#define MAX_PLACE_CHARS 40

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

  RwWorkspace *workspace;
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
  g_autofree char *summary = rw_findings_dup_summary (rw_mod_get_findings (mod));
  gboolean any_safe = FALSE;

  for (guint i = 0; i < findings->len && !any_safe; i++)
    any_safe = rw_finding_fix_is_safe (g_ptr_array_index (findings, i));

  rw_severity_show (self->icon, findings->len > 0
                                    ? rw_finding_get_severity (g_ptr_array_index (findings, 0))
                                    : RW_SEVERITY_NOTE);
  if (findings->len == 0)
    gtk_image_set_from_icon_name (self->icon, "object-select-symbolic");
  gtk_label_set_text (self->summary, summary);
  rw_set_accessible_name (self->expander, summary);
  gtk_spinner_set_spinning (self->spinner, rw_findings_are_pending (rw_mod_get_findings (mod)));
  gtk_widget_set_visible (self->fix_all, any_safe);
}

static void
refresh (RwProblemsPanel *self)
{
  if (self->workspace == NULL)
    return;

  RwMod *mod = rw_workspace_get_mod (self->workspace);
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
      rw_workspace_show_finding (self->workspace, self->visited);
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
  g_autoptr (GPtrArray) findings =
      entity != NULL ? rw_entity_list_findings (entity)
                     : rw_mod_list_findings (rw_workspace_get_mod (self->workspace));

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
      rw_workspace_show_toast (self->workspace, _ ("There is nothing here that has a repair"));
      return;
    }

  /* The next problem moves up into its place. */
  if (finding == self->visited && self->next > 0)
    self->next--;
  rw_workspace_fix (self->workspace, finding);
}

static void
fix_all_cb (RwProblemsPanel *self)
{
  rw_finding_action_fix_all (self->workspace);
}

static gpointer
get_item (GObject *button)
{
  return gtk_list_item_get_item (g_object_get_data (button, "item"));
}

static void
fix_cb (GObject *button, RwProblemsPanel *self)
{
  rw_workspace_fix (self->workspace, get_item (button));
}

static void
silence_cb (GObject *button, RwProblemsPanel *self)
{
  rw_finding_action_silence (self->workspace, get_item (button));
}

/* The parts of a row, in order. */
enum
{
  ICON,
  PLACE,
  MESSAGE,
  CODE,
  FIX,
  SILENCE,
  N_PARTS
};

static void
setup_cb (RwProblemsPanel *self, GtkListItem *item)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *parts[N_PARTS] = {
    gtk_image_new (),
    gtk_label_new (NULL),
    rw_line_label_new (NULL, NULL),
    gtk_label_new (NULL),
    gtk_button_new_with_label (_ ("Fix")),
    rw_icon_button_new ("notifications-disabled-symbolic", _ ("Silence…")),
  };

  gtk_label_set_max_width_chars (GTK_LABEL (parts[PLACE]), MAX_PLACE_CHARS);
  gtk_widget_add_css_class (parts[PLACE], "dim-label");
  gtk_widget_add_css_class (parts[CODE], "help");
  gtk_widget_add_css_class (parts[FIX], "fix");
  gtk_widget_set_valign (parts[FIX], GTK_ALIGN_CENTER);
  gtk_widget_set_hexpand (parts[MESSAGE], TRUE);
  for (guint i = 0; i < N_PARTS; i++)
    {
      g_object_set_data (G_OBJECT (parts[i]), "item", item);
      gtk_box_append (GTK_BOX (box), parts[i]);
    }
  g_signal_connect (parts[FIX], "clicked", G_CALLBACK (fix_cb), self);
  g_signal_connect (parts[SILENCE], "clicked", G_CALLBACK (silence_cb), self);
  g_object_set_data_full (G_OBJECT (box), "parts", g_memdup2 (parts, sizeof parts), g_free);
  /* A pointer selects the row under it, also when the scroll bar goes in the middle of a layout.
   * GTK would then leave the list out of that frame. */
  gtk_list_item_set_selectable (item, FALSE);
  gtk_list_item_set_child (item, box);
}

static void
show_place (GtkLabel *label)
{
  RwFinding *finding = get_item (G_OBJECT (label));
  guint line, column;

  if (!RW_IS_FINDING (finding))
    return;
  rw_finding_locate (finding, &line, &column);

  g_autofree char *place =
      g_strdup_printf ("%s:%u:%u", rw_finding_get_file (finding), line, column);
  gtk_label_set_text (label, place);
  gtk_label_set_ellipsize (label, g_utf8_strlen (place, -1) > MAX_PLACE_CHARS
                                      ? PANGO_ELLIPSIZE_START
                                      : PANGO_ELLIPSIZE_NONE);
}

static void
bind_cb (RwProblemsPanel *self, GtkListItem *item)
{
  GtkWidget **parts = g_object_get_data (G_OBJECT (gtk_list_item_get_child (item)), "parts");
  gpointer object = gtk_list_item_get_item (item);
  RwFinding *finding = RW_IS_FINDING (object) ? object : NULL;
  const char *code =
      finding != NULL ? rw_finding_get_code (finding) : gtk_string_object_get_string (object);
  const char *fix = finding != NULL ? rw_finding_get_fix_label (finding) : NULL;
  g_autofree char *message =
      finding != NULL
          ? g_strdup (rw_finding_get_message (finding))
          : g_strdup_printf ("%s (%u)", code,
                             GPOINTER_TO_UINT (g_hash_table_lookup (self->group_sizes, code)));

  rw_severity_show (GTK_IMAGE (parts[ICON]),
                    finding != NULL ? rw_finding_get_severity (finding) : RW_SEVERITY_NOTE);
  if (finding == NULL)
    gtk_image_set_from_icon_name (
        GTK_IMAGE (parts[ICON]),
        g_hash_table_contains (self->open_groups, code) ? "pan-down-symbolic" : "pan-end-symbolic");
  g_object_set (parts[MESSAGE], "label", message, "tooltip-text", message, NULL);
  rw_set_css_class (parts[MESSAGE], "heading", finding == NULL);
  rw_accessibility_name_row (gtk_list_item_get_child (item), message);
  g_object_set (parts[CODE], "label", code, "visible", finding != NULL, NULL);
  g_object_set (parts[FIX], "tooltip-text", fix, "visible", fix != NULL, NULL);
  gtk_widget_set_visible (
      parts[SILENCE], finding != NULL && rw_finding_get_severity (finding) != RW_SEVERITY_ERROR);
  gtk_widget_set_visible (parts[PLACE], finding != NULL);
  show_place (GTK_LABEL (parts[PLACE]));
}

/* A finding that stays may still move to another line. */
static void
follow_cb (RwProblemsPanel *self, GtkListItem *item)
{
  GtkWidget **parts = g_object_get_data (G_OBJECT (gtk_list_item_get_child (item)), "parts");

  g_signal_connect_object (rw_workspace_get_mod (self->workspace), "changed",
                           G_CALLBACK (show_place), parts[PLACE], G_CONNECT_SWAPPED);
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
  g_object_unref (self->workspace);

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
  g_signal_connect_swapped (factory, "setup", G_CALLBACK (follow_cb), self);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (bind_cb), self);
  g_object_set (self->list, "factory", factory, "model", model, NULL);
}

RwProblemsPanel *
rw_problems_panel_new (RwWorkspace *workspace)
{
  RwProblemsPanel *self = g_object_new (RW_TYPE_PROBLEMS_PANEL, NULL);

  self->workspace = g_object_ref (workspace);
  g_signal_connect_object (rw_mod_get_findings (rw_workspace_get_mod (workspace)), "changed",
                           G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
  return self;
}
