/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "session/rw-tasks.h"

struct _RwTasks
{
  GObject parent_instance;

  GPtrArray *cancellables;
};

G_DEFINE_FINAL_TYPE (RwTasks, rw_tasks, G_TYPE_OBJECT)

static GParamSpec *busy_property;

static void
rw_tasks_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, rw_tasks_get_busy (RW_TASKS (object)));
}

static void
rw_tasks_finalize (GObject *object)
{
  g_ptr_array_unref (RW_TASKS (object)->cancellables);

  G_OBJECT_CLASS (rw_tasks_parent_class)->finalize (object);
}

static void
rw_tasks_class_init (RwTasksClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = rw_tasks_get_property;
  object_class->finalize = rw_tasks_finalize;

  busy_property =
      g_param_spec_boolean ("busy", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, busy_property);
}

static void
rw_tasks_init (RwTasks *self)
{
  self->cancellables = g_ptr_array_new_with_free_func (g_object_unref);
}

RwTasks *
rw_tasks_new (void)
{
  return g_object_new (RW_TYPE_TASKS, NULL);
}

void
rw_tasks_begin (RwTasks *self, GCancellable *cancellable)
{
  if (g_application_get_default () != NULL)
    g_application_hold (g_application_get_default ());
  g_ptr_array_add (self->cancellables, g_object_ref (cancellable));
  g_object_notify_by_pspec (G_OBJECT (self), busy_property);
}

void
rw_tasks_end (RwTasks *self, GCancellable *cancellable)
{
  g_ptr_array_remove (self->cancellables, cancellable);
  g_object_notify_by_pspec (G_OBJECT (self), busy_property);
  if (g_application_get_default () != NULL)
    g_application_release (g_application_get_default ());
}

gboolean
rw_tasks_get_busy (RwTasks *self)
{
  for (guint i = 0; i < self->cancellables->len; i++)
    if (!g_cancellable_is_cancelled (g_ptr_array_index (self->cancellables, i)))
      return TRUE;
  return FALSE;
}

void
rw_tasks_cancel (RwTasks *self)
{
  for (guint i = 0; i < self->cancellables->len; i++)
    g_cancellable_cancel (g_ptr_array_index (self->cancellables, i));
}
