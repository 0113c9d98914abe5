/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "timing.h"

#include "rw-test-input.h"
#include <stdio.h>
#include <time.h>

/* Longer than the pauses after which the window checks, journals or redraws by itself. */
#define QUIET_MS 700
#define STEP_MS 50
/* What waiting itself may cost in a step. */
#define IDLE_COST_MS 0.6

static double started;
static double turn_started;
static double longest_turn;
/* When the current turn started, and when the longest did and ended, for `perf report --time`. */
static gint64 turn_time;
static gint64 longest_times[2];

static double
read_clock (clockid_t clock)
{
  struct timespec time;

  clock_gettime (clock, &time);
  return (double) time.tv_sec * 1e3 + (double) time.tv_nsec / 1e6;
}

static void
start_turn (void)
{
  turn_started = read_clock (CLOCK_THREAD_CPUTIME_ID);
  turn_time = g_get_monotonic_time ();
}

static int
poll_between_turns (GPollFD *descriptors, guint count, int timeout)
{
  double turn = read_clock (CLOCK_THREAD_CPUTIME_ID) - turn_started;

  if (turn > longest_turn)
    {
      longest_turn = turn;
      longest_times[0] = turn_time;
      longest_times[1] = g_get_monotonic_time ();
    }

  int result = g_poll (descriptors, count, timeout);

  start_turn ();
  return result;
}

void
stopwatch_install (void)
{
  g_main_context_set_poll_func (NULL, poll_between_turns);
}

void
stopwatch_start (void)
{
  started = read_clock (CLOCK_PROCESS_CPUTIME_ID);
  start_turn ();
  longest_turn = 0;
}

void
stopwatch_finish (const char *name)
{
  double before = started, idle = 0;

  for (int quiet = 0; quiet < QUIET_MS;)
    {
      rw_input_wait (STEP_MS);

      double cost = read_clock (CLOCK_PROCESS_CPUTIME_ID) - before;

      before += cost;
      idle += cost < IDLE_COST_MS ? cost : 0;
      quiet = cost < IDLE_COST_MS ? quiet + STEP_MS : 0;
    }

  if (name != NULL)
    printf ("%s\t%.2f\t%.2f\t%.6f,%.6f\n", name, longest_turn, before - started - idle,
            (double) longest_times[0] / G_USEC_PER_SEC, (double) longest_times[1] / G_USEC_PER_SEC);
  fflush (stdout);
}
