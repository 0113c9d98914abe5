/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/shell/rw-commands.h"
#include "model/rw-schema.h"
#include "rw-test-input.h"
#include "steps.h"
#include <math.h>

typedef struct
{
  GRand *rand;
  RwMod *mod;
  /* The open popover, or else the window. */
  GtkWidget *top;
  GString *steps;
} Inventor;

/* Where the pointer last went. */
static int pointer_x = 100, pointer_y = 100;

#define PICK(self, array) ((array)[between (self, 0, G_N_ELEMENTS (array) - 1)])

static int
between (Inventor *self, int least, int most)
{
  return g_rand_int_range (self->rand, least, most + 1);
}

static gboolean
chance (Inventor *self, int percent)
{
  return between (self, 1, 100) <= percent;
}

G_GNUC_PRINTF (2, 3)
static void
add_step (Inventor *self, const char *format, ...)
{
  va_list arguments;

  if (self->steps->len > 0)
    g_string_append (self->steps, "; ");
  va_start (arguments, format);
  g_string_append_vprintf (self->steps, format, arguments);
  va_end (arguments);
}

static void
add_text_step (Inventor *self, const char *verb, const char *text)
{
  g_autofree char *escaped = g_uri_escape_string (text, "/,+*=", TRUE);

  add_step (self, "%s %s", verb, escaped);
}

/* Places */

static GtkWidget *
find_popover (GtkWidget *widget)
{
  GtkWidget *found = GTK_IS_POPOVER (widget) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      GtkWidget *inner = gtk_widget_get_mapped (child) ? find_popover (child) : NULL;

      found = inner != NULL ? inner : found;
    }
  return found;
}

static gboolean
is_in_view (GtkWidget *widget)
{
  GtkWidget *scroller = gtk_widget_get_ancestor (widget, GTK_TYPE_SCROLLED_WINDOW);
  graphene_rect_t bounds;

  return gtk_widget_get_mapped (widget) && gtk_widget_get_can_target (widget)
         && gtk_widget_is_sensitive (widget) && !GTK_IS_NATIVE (widget)
         && !GTK_IS_WINDOW_CONTROLS (widget)
         && (scroller == NULL
             || (gtk_widget_compute_bounds (widget, scroller, &bounds)
                 && bounds.origin.y + bounds.size.height > 0
                 && bounds.origin.y < (float) gtk_widget_get_height (scroller)));
}

/* Chooses one of the innermost widgets of @widget, and returns the weight of them all. That grows
 * more slowly than their number, so that a long list does not crowd out a lone button. */
static double
choose_widget (Inventor *self, GtkWidget *widget, GtkWidget **chosen)
{
  double total = 0, squares = 0;

  *chosen = widget;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      GtkWidget *candidate = NULL;
      double weight = is_in_view (child) ? choose_widget (self, child, &candidate) : 0;

      total += weight;
      squares += pow (weight, 1.4);
      if (weight > 0 && g_rand_double (self->rand) * total <= weight)
        *chosen = candidate;
    }
  if (total > 0)
    return pow (squares, 1 / 1.4) * (GTK_IS_BUTTON (widget) || GTK_IS_EDITABLE (widget) ? 3 : 1);

  /* A canvas has many places in it. */
  return 1 + (double) gtk_widget_get_width (widget) * gtk_widget_get_height (widget) / 15000;
}

static void
add_move (Inventor *self, int x, int y)
{
  pointer_x = CLAMP (x, 0, 1279);
  pointer_y = CLAMP (y, 0, 719);
  add_step (self, "move %d %d", pointer_x, pointer_y);
}

static void
add_move_nearby (Inventor *self, int reach)
{
  int x = pointer_x + between (self, -reach, reach);

  add_move (self, x, pointer_y + between (self, -reach, reach));
}

static void
add_jump (Inventor *self)
{
  GtkWidget *target = NULL;
  GdkRectangle area;

  if (chance (self, 15))
    {
      add_move_nearby (self, 70);
      return;
    }
  if (chance (self, 92))
    choose_widget (self, self->top, &target);
  if (target == NULL || !rw_input_locate (target, &area))
    area = (GdkRectangle){ 0, 0, 1280, 720 };

  int x = area.x + between (self, 0, area.width - 1);
  add_move (self, x, area.y + between (self, 0, area.height - 1));
}

/* Actions */

static void
add_click (Inventor *self)
{
  static const char *const modifiers[] = { "Control_L", "Shift_L" };
  const char *modifier = chance (self, 6) ? PICK (self, modifiers) : NULL;
  int button = chance (self, 95) ? 1 : between (self, 2, 3);

  add_jump (self);
  if (modifier != NULL)
    add_step (self, "down %s", modifier);
  for (int count = chance (self, 10) ? 2 : 1; count > 0; count--)
    {
      add_step (self, "down %d", button);
      if (chance (self, 25))
        add_step (self, "wait 17");
      add_step (self, "up %d", button);
    }
  if (modifier != NULL)
    add_step (self, "up %s", modifier);
}

static void
add_drag (Inventor *self)
{
  static const char *const interruptions[] = { "Escape", "<Control>z", "Delete",
                                               "<Control>Page_Down", "<Control>s" };
  int button = chance (self, 90) ? 1 : 2;

  add_jump (self);
  add_step (self, "down %d", button);
  for (int count = between (self, 1, 3); count > 0; count--)
    {
      add_move_nearby (self, chance (self, 80) ? 60 : 300);
      add_step (self, "wait 17");
      if (chance (self, 8))
        add_step (self, "key %s 1", PICK (self, interruptions));
    }
  add_step (self, "up %d", button);
}

static void
add_scroll (Inventor *self)
{
  int button = chance (self, 60) ? 5 : between (self, 4, 7);

  add_jump (self);
  add_step (self, "scroll %d %d", button, between (self, 1, 12));
}

/* (transfer full): the start of an entity's name, in letters that the keyboard has. */
static char *
invent_name (Inventor *self)
{
  const RwSchema *schema = rw_mod_get_schema (self->mod);
  const RwKind *kind = &schema->kinds[between (self, 0, (int) schema->n_kinds - 1)];
  int count = (int) rw_mod_count (self->mod, kind);
  const char *name =
      count > 0
          ? rw_entity_get_name (rw_mod_get_entity (self->mod, kind, between (self, 0, count - 1)))
          : "";

  return g_strcanon (g_strndup (*name != '\0' ? name : "New", chance (self, 50) ? 3 : 16),
                     G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS, ' ');
}

static void
add_typing (Inventor *self)
{
  static const char *const texts[] = {
    "0",    "1",    "2",    "7",   "12",    "40", "250", "-1",     "-30", "99999999999",
    "1.5",  "0,25", "1e9",  "%25", "^2",    "*2", "+3",  "a",      "e",   "abc",
    "Food", " ",    "a, b", "<b>", "&amp;", "%s", "\"",  "[+1 G",  "{",   "}",
    "#",    "_x",   "\\",   "é",   "ß",     "Ω",  "Ж中", "cost>3", "b",   "f",
  };
  static const char *const endings[] = {
    "Tab", "<Shift>Tab", "Return", "Return", "Down", "Escape"
  };
  g_autofree char *text = chance (self, 25) ? invent_name (self) : g_strdup (PICK (self, texts));

  if (chance (self, 35))
    add_step (self, "key <Control>a 1");
  add_text_step (self, "type", text);
  if (chance (self, 50))
    add_step (self, "key %s 1", PICK (self, endings));
}

static gboolean
leaves_the_mod (const RwAppCommand *command)
{
  static const char *const actions[] = { "win.new",       "win.open", "win.open-file",
                                         "window.close",  "app.quit", "app.new-window",
                                         "win.close-mod", NULL };

  return command->action != NULL && g_strv_contains (actions, command->action);
}

/* (transfer full): one of the keys that the shortcuts window lists. */
static char *
invent_shortcut (Inventor *self)
{
  g_autoptr (GPtrArray) keys = g_ptr_array_new ();
  gboolean may_leave = chance (self, 10);

  for (const RwAppCommandGroup *group = rw_app_command_groups; group->title != NULL; group++)
    for (const RwAppCommand *command = group->commands; command->label != NULL; command++)
      if (command->keys[0] != NULL && (may_leave || !leaves_the_mod (command)))
        g_ptr_array_add (keys, (gpointer) command->keys[0]);

  g_auto (GStrv) choices =
      g_strsplit (keys->pdata[between (self, 0, (int) keys->len - 1)], " ", -1);
  return g_strdup (choices[between (self, 0, (int) g_strv_length (choices) - 1)]);
}

static void
add_key (Inventor *self, int count)
{
  static const char *const keys[] = {
    "Tab",  "Tab",    "<Shift>Tab", "Return",     "space",      "Escape",     "Down",
    "Down", "Up",     "Left",       "Right",      "Page_Down",  "Page_Up",    "Home",
    "End",  "Delete", "BackSpace",  "<Control>x", "<Control>z", "<Control>z", "<Control>y",
  };
  g_autofree char *key = chance (self, 50) ? invent_shortcut (self) : g_strdup (PICK (self, keys));

  add_step (self, "key %s %d", key, count);
}

static void
add_resize (Inventor *self)
{
  int width = chance (self, 50) ? 1280 : between (self, 600, 1280);

  add_step (self, "resize %d %d; wait 40", width, width == 1280 ? 720 : between (self, 400, 720));
}

static void
add_choice (Inventor *self, GtkFileChooser *chooser)
{
  static const char *const outputs[] = { "out/a.csv", "out/a.png", "out/a.svg",
                                         "out/a.map", "out/a.md",  "out/a" };
  static const char *const folders[] = { "out", "copy" };
  GtkFileChooserAction action = gtk_file_chooser_get_action (chooser);
  g_auto (GStrv) files = rw_folder_walk (rw_mod_get_folder (self->mod));
  g_autofree char *path = NULL;

  if (action == GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER)
    path = g_strdup (PICK (self, folders));
  else if (action == GTK_FILE_CHOOSER_ACTION_SAVE || files[0] == NULL || chance (self, 25))
    path = g_strdup (PICK (self, outputs));
  else
    path =
        g_build_filename ("copy", files[between (self, 0, (int) g_strv_length (files) - 1)], NULL);

  if (chance (self, 25))
    add_step (self, "choose");
  else
    add_text_step (self, "choose", path);
}

static void
add_input (Inventor *self, GtkWindow *window)
{
  int roll = between (self, 1, 100);

  if (self->top != GTK_WIDGET (window) || !GTK_IS_APPLICATION_WINDOW (window))
    {
      /* Few dialogs and menus are worth a long stay. */
      if (chance (self, 30))
        {
          add_step (self, "key %s 1", chance (self, 50) ? "Return" : "Escape");
          return;
        }
    }

  if (GTK_IS_EDITABLE (gtk_window_get_focus (window))
              || GTK_IS_TEXT_VIEW (gtk_window_get_focus (window))
          ? chance (self, 35)
          : chance (self, 5))
    add_typing (self);
  else if (roll <= 48)
    add_click (self);
  else if (roll <= 55)
    add_drag (self);
  else if (roll <= 62)
    add_scroll (self);
  else if (roll <= 70)
    add_jump (self);
  else if (roll <= 97)
    add_key (self, 1);
  else if (roll <= 99 || !GTK_IS_APPLICATION_WINDOW (window))
    add_key (self, chance (self, 80) ? between (self, 2, 8) : 30);
  else
    add_resize (self);
}

char *
invent_action (GRand *rand, RwMod *mod)
{
  GtkWindow *window = rw_input_get_window ();
  GtkWidget *popover = find_popover (GTK_WIDGET (window));
  Inventor self = {
    .rand = rand,
    .mod = mod,
    .top = popover != NULL ? popover : GTK_WIDGET (window),
    .steps = g_string_new (NULL),
  };

  if (GTK_IS_FILE_CHOOSER (window))
    add_choice (&self, GTK_FILE_CHOOSER (window));
  else
    add_input (&self, window);

  /* Some input comes before the next frame, and some after the work that waits for a pause. */
  if (chance (&self, 3))
    add_step (&self, "wait 450");
  else if (chance (&self, 75))
    add_step (&self, "wait 17");
  return g_string_free (self.steps, FALSE);
}
