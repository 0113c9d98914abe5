/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Counts in two threads, under a lock if it is given an argument. test_sanitizer.py runs it. */

#include <glib.h>

static GMutex mutex;
static int count;
static gboolean has_counted;

static gpointer
add_one (gpointer locks)
{
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED =
      locks != NULL ? g_mutex_locker_new (&mutex) : NULL;

  count++;
  __atomic_store_n (&has_counted, TRUE, __ATOMIC_RELAXED);
  return NULL;
}

int
main (int argc, char **argv)
{
  GThread *thread = g_thread_new ("other", add_one, argv[1]);

  /* The sanitizer may miss two accesses in the same instant. A relaxed load orders nothing. */
  while (!__atomic_load_n (&has_counted, __ATOMIC_RELAXED))
    g_thread_yield ();
  add_one (argv[1]);
  g_thread_join (thread);
  return 0;
}
