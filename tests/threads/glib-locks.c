/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Tells ThreadSanitizer how GLib synchronizes threads. GLib is not built with it, and uses futexes
 * and atomics that it cannot see, so every correct use of a lock would look like a race.
 *
 * This library is preloaded. Each function calls GLib's own, and states the order that GLib
 * guarantees, and no more. tsan.supp hides the accesses that GLib's own code makes. */

#include <dlfcn.h>
#include <gio/gio.h>

/* Shells and Python inherit the preload too, and have no sanitizer. */
__attribute__ ((weak)) void __tsan_acquire (void *address);
__attribute__ ((weak)) void __tsan_release (void *address);

/* Calls GLib's own function of this name. */
#define CALL(name, ...)                                                                            \
  ({                                                                                               \
    static __typeof__ (name) *real;                                                                \
    if (g_atomic_pointer_get (&real) == NULL)                                                      \
      g_atomic_pointer_set (&real, dlsym (RTLD_NEXT, #name));                                      \
    real (__VA_ARGS__);                                                                            \
  })

/* All that a thread did before it released @address comes before what follows an acquire. */
static void
release (const volatile void *address)
{
  if (__tsan_release != NULL)
    __tsan_release ((void *) address);
}

static void
acquire (const volatile void *address)
{
  if (__tsan_acquire != NULL)
    __tsan_acquire ((void *) address);
}

/* Locks */

void
g_mutex_lock (GMutex *mutex)
{
  CALL (g_mutex_lock, mutex);
  acquire (mutex);
}

void
g_mutex_unlock (GMutex *mutex)
{
  release (mutex);
  CALL (g_mutex_unlock, mutex);
}

void
g_rec_mutex_lock (GRecMutex *mutex)
{
  CALL (g_rec_mutex_lock, mutex);
  acquire (mutex);
}

void
g_rec_mutex_unlock (GRecMutex *mutex)
{
  release (mutex);
  CALL (g_rec_mutex_unlock, mutex);
}

/* GObject initializes a class under this lock, and looks one up under the next. */
void
g_rw_lock_writer_unlock (GRWLock *lock)
{
  release (lock);
  CALL (g_rw_lock_writer_unlock, lock);
}

void
g_rw_lock_reader_lock (GRWLock *lock)
{
  CALL (g_rw_lock_reader_lock, lock);
  acquire (lock);
}

gboolean (g_once_init_enter) (volatile void *location)
{
  gboolean is_first = CALL (g_once_init_enter, location);

  acquire (location);
  return is_first;
}

void (g_once_init_leave) (volatile void *location, gsize result)
{
  release (location);
  CALL (g_once_init_leave, location, result);
}

typedef struct
{
  GOnce *once;
  GThreadFunc run;
  gpointer data;
} OnceCall;

/* g_once() reads the status atomically before it calls GLib. */
static gpointer
run_and_release (gpointer data)
{
  const OnceCall *call = data;
  gpointer result = call->run (call->data);

  release (&call->once->status);
  return result;
}

gpointer
g_once_impl (GOnce *once, GThreadFunc run, gpointer data)
{
  OnceCall call = { once, run, data };
  gpointer result = CALL (g_once_impl, once, run_and_release, &call);

  acquire (&once->status);
  return result;
}

/* Shared data is cleared by whichever thread drops the last reference. */

static __thread GDestroyNotify clear_box;

static void
acquire_and_clear (gpointer box)
{
  acquire (box);
  if (clear_box != NULL)
    clear_box (box);
}

void
g_atomic_rc_box_release_full (gpointer box, GDestroyNotify clear)
{
  release (box);
  clear_box = clear;
  CALL (g_atomic_rc_box_release_full, box, acquire_and_clear);
}

/* A task goes to its thread, and comes back through a source in the main context. */

static void
acquire_and_run (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GTaskThreadFunc run = g_object_get_data (G_OBJECT (task), "thread-function");

  acquire (task);
  run (task, source, data, cancellable);
}

void
g_task_run_in_thread (GTask *task, GTaskThreadFunc run)
{
  g_object_set_data (G_OBJECT (task), "thread-function", run);
  release (task);
  CALL (g_task_run_in_thread, task, acquire_and_run);
}

guint
g_source_attach (GSource *source, GMainContext *context)
{
  release (context != NULL ? context : g_main_context_default ());
  return CALL (g_source_attach, source, context);
}

/* GTask calls this just before its callback. */
void
g_main_context_push_thread_default (GMainContext *context)
{
  acquire (context != NULL ? context : g_main_context_default ());
  CALL (g_main_context_push_thread_default, context);
}
