/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/maps/rw-map-view.h"

#include "app/widgets/rw-focus.h"
#include "app/widgets/rw-lists.h"
#include "app/widgets/rw-widgets.h"
#include "map/rw-map-support.h"
#include <glib/gi18n.h>

/* Quicker work shows no progress, which would only flicker. */
#define PROGRESS_INTERVAL_MS 250

struct _RwMapView
{
  AdwBin parent_instance;
  RwSession *session;
  RwWorker *worker;
  /* A worker for each job besides loading. */
  GPtrArray *jobs;
  guint progress_timer;
  gboolean filling_layers;
  /* (nullable): says that the outlined entity is on no cell. */
  char *absence;

  RwMapCanvas *canvas;
  GtkBox *start_box;
  GtkBox *end_box;
  GtkDropDown *layers;
  GtkToggleButton *highlight;
  GtkToggleButton *expand;
  GtkToggleButton *grid;
  GtkPaned *paned;
  GtkLabel *status;
  GtkWidget *zoom_box;
  GtkWidget *progress_box;
  GtkProgressBar *progress;
  GtkWidget *message_box;
  GtkLabel *message;
  GtkButton *retry;
};

typedef struct
{
  RwMapSource source;
  gpointer data;
  GDestroyNotify destroy;
  RwScene *scene;
} Load;

static void buildable_init (GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (RwMapView, rw_map_view, ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE, buildable_init))

enum
{
  PROP_SCENE = 1,
  PROP_LAYER,
  PROP_LACKS_SELECTED,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static GtkBuildableIface *parent_buildable;

static void
add_child (GtkBuildable *buildable, GtkBuilder *builder, GObject *child, const char *type)
{
  RwMapView *self = RW_MAP_VIEW (buildable);

  if (g_strcmp0 (type, "side") == 0)
    gtk_paned_set_end_child (self->paned, GTK_WIDGET (child));
  else if (type != NULL)
    gtk_box_append (g_str_equal (type, "start") ? self->start_box : self->end_box,
                    GTK_WIDGET (child));
  else
    parent_buildable->add_child (buildable, builder, child, type);
}

static void
buildable_init (GtkBuildableIface *iface)
{
  parent_buildable = g_type_interface_peek_parent (iface);
  iface->add_child = add_child;
}

/* The scene is made from a copy of the mod. This finds the selected entity in that copy. */
static RwEntity *
find_selected_in_scene (RwMapView *self, RwMod *copy)
{
  RwEntity *entity = rw_session_get_selected (self->session);

  if (entity == NULL || rw_entity_get_mod (entity) == NULL)
    return NULL;

  const RwKind *kind = rw_entity_get_kind (entity);
  if (rw_entity_get_mod (entity) != rw_session_get_mod (self->session))
    return rw_mod_lookup (copy, kind->bit, rw_entity_get_name (entity));
  return rw_entity_get_index (entity) < rw_mod_count (copy, kind)
             ? rw_mod_get_entity (copy, kind, rw_entity_get_index (entity))
             : NULL;
}

static void
update_status (RwMapView *self)
{
  RwScene *scene = rw_map_view_get_scene (self);
  g_autofree char *text = NULL;
  RwCell cell;

  if (rw_map_canvas_get_current (self->canvas, &cell) && rw_scene_has_cell (scene, cell))
    {
      const RwBrush *brush = rw_scene_find_brush (scene, rw_scene_pick (scene, cell));

      text = brush != NULL ? g_strdup_printf ("%d, %d · %s", cell.x, cell.y, brush->label)
                           : g_strdup_printf ("%d, %d", cell.x, cell.y);
    }
  gtk_label_set_text (self->status, text != NULL ? text : self->absence);
}

static void
update_highlight (RwMapView *self)
{
  RwScene *scene = rw_map_view_get_scene (self);
  gboolean possible = scene != NULL && rw_scene_get_methods (scene)->involves != NULL;
  RwEntity *entity = possible && gtk_toggle_button_get_active (self->highlight)
                         ? find_selected_in_scene (self, rw_scene_get_mod (scene))
                         : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->highlight), possible);
  rw_map_canvas_set_highlight (self->canvas, entity);
  g_clear_pointer (&self->absence, g_free);
  if (entity != NULL && rw_entity_get_kind (entity)->on_map
      && rw_scene_count_involved (scene, entity, 1) == 0)
    {
      g_autofree char *title = rw_entity_dup_title (entity);

      self->absence = g_strdup_printf (_ ("“%s” is nowhere on this map"), title);
    }
  update_status (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LACKS_SELECTED]);
}

static void
grid_toggled_cb (RwMapView *self)
{
  rw_map_canvas_set_grid_shown (self->canvas, gtk_toggle_button_get_active (self->grid));
}

static gboolean
key_pressed_cb (RwMapView *self, guint key, guint code, GdkModifierType modifiers)
{
  if (gdk_keyval_to_lower (key) != GDK_KEY_g || (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
    return GDK_EVENT_PROPAGATE;

  gtk_toggle_button_set_active (self->grid, !gtk_toggle_button_get_active (self->grid));
  return GDK_EVENT_STOP;
}

static void
fill_layers (RwMapView *self, RwScene *scene)
{
  guint n_layers = 0;
  const RwSceneLayer *layers = scene != NULL ? rw_scene_get_layers (scene, &n_layers) : NULL;
  g_autofree const char **labels = g_new0 (const char *, n_layers + 1);
  guint selected = 0;

  for (guint i = 0; i < n_layers; i++)
    {
      labels[i] = layers[i].label;
      if (g_strcmp0 (layers[i].id, rw_map_canvas_get_layer (self->canvas)) == 0)
        selected = i;
    }

  self->filling_layers = TRUE;
  rw_drop_down_set_labels (self->layers, labels);
  gtk_drop_down_set_selected (self->layers, selected);
  self->filling_layers = FALSE;
  gtk_widget_set_visible (GTK_WIDGET (self->layers), n_layers > 1);
}

static void
layer_selected_cb (RwMapView *self)
{
  RwScene *scene = rw_map_view_get_scene (self);
  guint n_layers = 0;
  const RwSceneLayer *layers = scene != NULL ? rw_scene_get_layers (scene, &n_layers) : NULL;
  guint selected = gtk_drop_down_get_selected (self->layers);

  if (self->filling_layers || selected >= n_layers)
    return;

  rw_map_canvas_set_layer (self->canvas, layers[selected].id);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LAYER]);
}

static void
set_scene (RwMapView *self, RwScene *scene)
{
  rw_map_canvas_set_scene (self->canvas, scene);
  fill_layers (self, scene);
  update_highlight (self);
  gtk_widget_set_visible (self->zoom_box, scene != NULL);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SCENE]);
}

/* (nullable) */
static RwWorker *
find_busy_worker (RwMapView *self)
{
  for (guint i = self->jobs->len; i-- > 0;)
    if (!rw_worker_is_busy (g_ptr_array_index (self->jobs, i)))
      g_ptr_array_remove_index (self->jobs, i);

  if (self->jobs->len > 0)
    return g_ptr_array_index (self->jobs, 0);
  return rw_worker_is_busy (self->worker) ? self->worker : NULL;
}

static void
hide_progress (RwMapView *self)
{
  if (find_busy_worker (self) != NULL)
    return;

  g_clear_handle_id (&self->progress_timer, g_source_remove);
  gtk_widget_set_visible (self->progress_box, FALSE);
  /* A bar that has pulsed asks for frames until it is given a fraction, even while it is hidden. */
  gtk_progress_bar_set_fraction (self->progress, 0);
}

static gboolean
update_progress_cb (gpointer data)
{
  RwMapView *self = data;
  RwWorker *worker = find_busy_worker (self);

  if (worker == NULL)
    {
      hide_progress (self);
      return G_SOURCE_REMOVE;
    }

  if (rw_worker_get_fraction (worker) > 0)
    gtk_progress_bar_set_fraction (self->progress, rw_worker_get_fraction (worker));
  else
    gtk_progress_bar_pulse (self->progress);
  gtk_widget_set_visible (self->progress_box, TRUE);
  return G_SOURCE_CONTINUE;
}

static void
watch_progress (RwMapView *self)
{
  if (self->progress_timer == 0)
    self->progress_timer = g_timeout_add (PROGRESS_INTERVAL_MS, update_progress_cb, self);
}

void
rw_map_view_run (RwMapView *self, const RwWorkerJob *job, gpointer data)
{
  RwWorker *worker = rw_worker_new (rw_session_get_mod (self->session), self);

  g_ptr_array_add (self->jobs, worker);
  rw_worker_set_tasks (worker, rw_session_get_tasks (self->session));
  rw_worker_run (worker, job, data);
  watch_progress (self);
}

static gboolean
load_work (RwMod *copy, gpointer data, RwProgress *progress, GError **error)
{
  Load *load = data;
  g_autoptr (RwMap) map = load->source (copy, load->data, progress, error);

  load->scene = map != NULL ? rw_scene_new (copy, map, progress, error) : NULL;
  return load->scene != NULL;
}

static void
load_done (gpointer owner, gpointer data, const GError *error)
{
  RwMapView *self = owner;
  Load *load = data;

  hide_progress (self);
  set_scene (self, load->scene);
  if (error != NULL)
    rw_map_view_show_message (self, error->message, _ ("Try Again"));
  else
    g_signal_emit_by_name (self, "loaded", load->data);
}

static void
load_free (gpointer data)
{
  Load *load = data;

  load->destroy (load->data);
  g_clear_object (&load->scene);
  g_free (load);
}

void
rw_map_view_load (RwMapView *self, RwMapSource source, gpointer data, GDestroyNotify destroy)
{
  static const RwWorkerJob job = { load_work, load_done, load_free };
  Load *load = g_new (Load, 1);

  *load = (Load){ source, data, destroy };
  rw_worker_run (self->worker, &job, load);

  gtk_widget_set_visible (self->message_box, FALSE);
  watch_progress (self);
}

void
rw_map_view_refresh (RwMapView *self)
{
  update_highlight (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SCENE]);
}

void
rw_map_view_cancel (RwMapView *self)
{
  rw_worker_cancel (self->worker);
  hide_progress (self);
}

void
rw_map_view_show_message (RwMapView *self, const char *message, const char *button)
{
  gtk_label_set_text (self->message, message);
  gtk_button_set_label (self->retry, button != NULL ? button : "");
  gtk_widget_set_visible (GTK_WIDGET (self->retry), button != NULL);
  gtk_widget_set_visible (self->message_box, TRUE);
}

void
rw_map_view_clear (RwMapView *self)
{
  rw_map_view_cancel (self);
  gtk_widget_set_visible (self->message_box, FALSE);
  set_scene (self, NULL);
}

static void
cancel_cb (RwMapView *self)
{
  if (self->jobs->len == 0)
    {
      rw_worker_cancel (self->worker);
      rw_map_view_show_message (self, _ ("Cancelled"), _ ("Try Again"));
    }

  g_ptr_array_set_size (self->jobs, 0);
  hide_progress (self);
}

static void
retry_cb (RwMapView *self)
{
  g_signal_emit_by_name (self, "retry");
}

static void
zoom_in_cb (RwMapView *self)
{
  rw_map_canvas_zoom_by (self->canvas, G_SQRT2);
}

static void
zoom_out_cb (RwMapView *self)
{
  rw_map_canvas_zoom_by (self->canvas, 1 / G_SQRT2);
}

static void
fit_cb (RwMapView *self)
{
  rw_map_canvas_fit (self->canvas);
}

static void
rw_map_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  RwMapCanvas *canvas = RW_MAP_VIEW (object)->canvas;

  if (id == PROP_SCENE)
    g_value_set_object (value, rw_map_canvas_get_scene (canvas));
  else if (id == PROP_LACKS_SELECTED)
    g_value_set_boolean (value, RW_MAP_VIEW (object)->absence != NULL);
  else
    g_value_set_string (value, rw_map_canvas_get_layer (canvas));
}

static void
rw_map_view_dispose (GObject *object)
{
  RwMapView *self = RW_MAP_VIEW (object);

  g_clear_handle_id (&self->progress_timer, g_source_remove);
  g_clear_pointer (&self->worker, rw_worker_close);
  g_clear_pointer (&self->jobs, g_ptr_array_unref);
  g_clear_object (&self->session);
  g_clear_pointer (&self->absence, g_free);

  G_OBJECT_CLASS (rw_map_view_parent_class)->dispose (object);
}

static void
rw_map_view_class_init (RwMapViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->get_property = rw_map_view_get_property;
  G_OBJECT_CLASS (klass)->dispose = rw_map_view_dispose;

  properties[PROP_SCENE] =
      g_param_spec_object ("scene", NULL, NULL, RW_TYPE_SCENE, RW_PARAM_READABLE);
  properties[PROP_LACKS_SELECTED] =
      g_param_spec_boolean ("lacks-selected", NULL, NULL, FALSE, RW_PARAM_READABLE);
  properties[PROP_LAYER] = g_param_spec_string ("layer", NULL, NULL, NULL, RW_PARAM_READABLE);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);

  g_signal_new ("loaded", RW_TYPE_MAP_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_POINTER);
  g_signal_new ("retry", RW_TYPE_MAP_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (RW_TYPE_MAP_CANVAS);
  gtk_widget_class_set_template_from_resource (widget_class, RW_UI_PATH "maps/rw-map-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RwMapView, canvas);
  gtk_widget_class_bind_template_child (widget_class, RwMapView, start_box);
  gtk_widget_class_bind_template_child (widget_class, RwMapView, end_box);
  gtk_widget_class_bind_template_child (widget_class, RwMapView, layers);
  gtk_widget_class_bind_template_child (widget_class, RwMapView, highlight);
  gtk_widget_class_bind_template_child (widget_class, RwMapView, expand);
  gtk_widget_class_bind_template_child (widget_class, RwMapView, grid);
  gtk_widget_class_bind_template_child (widget_class, RwMapView, paned);
  gtk_widget_class_bind_template_child (widget_class, RwMapView, status);
  gtk_widget_class_bind_template_child (widget_class, RwMapView, zoom_box);
  gtk_widget_class_bind_template_child (widget_class, RwMapView, progress_box);
  gtk_widget_class_bind_template_child (widget_class, RwMapView, progress);
  gtk_widget_class_bind_template_child (widget_class, RwMapView, message_box);
  gtk_widget_class_bind_template_child (widget_class, RwMapView, message);
  gtk_widget_class_bind_template_child (widget_class, RwMapView, retry);
  gtk_widget_class_bind_template_callback (widget_class, layer_selected_cb);
  gtk_widget_class_bind_template_callback (widget_class, update_highlight);
  gtk_widget_class_bind_template_callback (widget_class, update_status);
  gtk_widget_class_bind_template_callback (widget_class, grid_toggled_cb);
  gtk_widget_class_bind_template_callback (widget_class, cancel_cb);
  gtk_widget_class_bind_template_callback (widget_class, retry_cb);
  gtk_widget_class_bind_template_callback (widget_class, zoom_in_cb);
  gtk_widget_class_bind_template_callback (widget_class, zoom_out_cb);
  gtk_widget_class_bind_template_callback (widget_class, fit_cb);
}

static void
rw_map_view_init (RwMapView *self)
{
  self->jobs = g_ptr_array_new_with_free_func ((GDestroyNotify) rw_worker_close);
  gtk_widget_init_template (GTK_WIDGET (self));
  rw_add_key_handler (self->canvas, G_CALLBACK (key_pressed_cb), self);
}

void
rw_map_view_set_session (RwMapView *self, RwSession *session)
{
  self->session = g_object_ref (session);
  self->worker = rw_worker_new (rw_session_get_mod (session), self);
  g_signal_connect_object (session, "notify::selected", G_CALLBACK (update_highlight), self,
                           G_CONNECT_SWAPPED);
}

RwSession *
rw_map_view_get_session (RwMapView *self)
{
  return self->session;
}

RwMapCanvas *
rw_map_view_get_canvas (RwMapView *self)
{
  return self->canvas;
}

GtkToggleButton *
rw_map_view_get_expander (RwMapView *self)
{
  return self->expand;
}

RwScene *
rw_map_view_get_scene (RwMapView *self)
{
  return rw_map_canvas_get_scene (self->canvas);
}

void
rw_map_view_set_highlighting (RwMapView *self, gboolean highlighting)
{
  gtk_toggle_button_set_active (self->highlight, highlighting);
}
