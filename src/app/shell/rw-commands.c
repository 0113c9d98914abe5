/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/shell/rw-commands.h"
#include "app/widgets/rw-widgets.h"
#include <glib/gi18n.h>

static const RwAppCommand mods[] = {
  { "win.new", N_ ("New mod"), { "<Control>n" } },
  { "win.open", N_ ("Open a mod’s folder"), { "<Control>o" } },
  { "win.open-file", N_ ("Open a file"), { "<Control><Shift>o" } },
  { "win.save", N_ ("Save"), { "<Control>s" } },
  { "win.save-as", N_ ("Save as"), { "<Control><Shift>s" } },
  { "win.check", N_ ("Check for release"), { "<Control>r" } },
  { "win.export", N_ ("Export"), { "<Control>e" } },
  { "win.install", N_ ("Install in the game") },
  { "win.play", N_ ("Install and play"), { "F5" } },
  { "win.close-mod", N_ ("Close the mod"), { "<Control><Shift>w" } },
  { "app.new-window", N_ ("New window"), { "<Control><Shift>n" } },
  { "window.close", N_ ("Close window"), { "<Control>w" } },
  { "app.quit", N_ ("Quit"), { "<Control>q" } },
  { 0 },
};

static const RwAppCommand getting_around[] = {
  { "win.search", N_ ("Search"), { "<Control>k" } },
  { "mod.filter", N_ ("Filter the list"), { "<Control>f" } },
  { "mod.next-pane", N_ ("Next pane"), { "F6" } },
  { "mod.previous-pane", N_ ("Previous pane"), { "<Shift>F6" } },
  { NULL, N_ ("From the sidebar to the list, and on to the form"), { "Return" } },
  { NULL, N_ ("Back to the list, and on to the sidebar"), { "Escape" } },
  { "mod.back", N_ ("Back"), { "<Alt>Left" } },
  { "mod.forward", N_ ("Forward"), { "<Alt>Right" } },
  { "mod.next-page", N_ ("Next kind or page"), { "<Control>Page_Down" } },
  { "mod.previous-page", N_ ("Previous kind or page"), { "<Control>Page_Up" } },
  { "mod.next-problem", N_ ("Next problem"), { "F4" } },
  { "mod.view::form", N_ ("Show the form"), { "<Control>1" } },
  { "mod.view::table", N_ ("Show the table"), { "<Control>2" } },
  { "mod.view::tree", N_ ("Show the tree"), { "<Control>3" } },
  { "mod.show-problems", N_ ("Show the problems"), { "F8" } },
  { "mod.show-sidebar", N_ ("Show the sidebar"), { "F9" } },
  { "mod.show-pane", N_ ("Show the side pane"), { "<Control>F9" } },
  { NULL, N_ ("Main menu"), { "F10" } },
  { "app.help", N_ ("Manual"), { "F1" } },
  { "win.show-help-overlay", N_ ("Keyboard shortcuts"), { "<Control>question" } },
  { 0 },
};

static const RwAppCommand editing[] = {
  { "win.undo", N_ ("Undo"), { "<Control>z" } },
  { "win.redo", N_ ("Redo"), { "<Control><Shift>z", "<Control>y" } },
  { "mod.add", N_ ("Add one to the list"), { "<Control>i" } },
  { "mod.duplicate", N_ ("Duplicate"), { "<Control>d" } },
  { "mod.make-unique", N_ ("Make a unique version") },
  { "mod.copy", N_ ("Copy what is selected"), { "<Control><Shift>c" } },
  { "mod.paste", N_ ("Paste into the mod"), { "<Control><Shift>v" } },
  { "mod.replace", N_ ("Find and replace"), { "<Control>h" } },
  { "mod.rename", N_ ("Rename"), { "F2" } },
  { "mod.delete", N_ ("Delete") },
  { NULL, N_ ("Delete, in the list"), { "Delete" } },
  { "mod.move-up", N_ ("Move up"), { "<Alt>Up" }, .yields = TRUE },
  { "mod.move-down", N_ ("Move down"), { "<Alt>Down" }, .yields = TRUE },
  { "mod.fix", N_ ("Fix the problem"), { "<Alt>Return" } },
  { 0 },
};

static const RwAppCommand forms[] = {
  { NULL, N_ ("Add a field"), { "<Alt>a" } },
  { NULL, N_ ("Remove the field"), { "<Alt>Delete" } },
  { NULL, N_ ("Raise or lower a number"), { "Up Down" } },
  { NULL, N_ ("Move an item of a list"), { "<Alt>Up <Alt>Down" } },
  { NULL, N_ ("Remove a name from a list"), { "Delete" } },
  { NULL, N_ ("Drop what was typed"), { "Escape" } },
  { 0 },
};

static const RwAppCommand tree[] = {
  { NULL, N_ ("Select a box"), { "Left Right Up Down" } },
  { NULL, N_ ("Move the box to a free cell"), { "<Shift>Left <Shift>Right" } },
  { NULL, N_ ("Show its form"), { "Return" } },
  { NULL, N_ ("Remove the selected link"), { "Delete" } },
  { NULL, N_ ("Zoom in or out"), { "plus minus" } },
  { NULL, N_ ("Zoom to fit"), { "0" } },
  { NULL, N_ ("Zoom to full size"), { "1" } },
  { 0 },
};

static const RwAppCommand table[] = {
  { NULL, N_ ("Select rows"), { "<Shift>Up <Shift>Down" } },
  { NULL, N_ ("Select all rows, or none"), { "<Control>a Escape" } },
  { NULL, N_ ("Edit the selected cells"), { "Return F2" } },
  { NULL, N_ ("Empty the selected cells"), { "Delete" } },
  { NULL, N_ ("Delete the selected rows"), { "<Control>Delete" } },
  { NULL, N_ ("Show its form"), { "<Control>Return" } },
  { NULL, N_ ("Copy rows"), { "<Control>c" } },
  { NULL, N_ ("Paste cells"), { "<Control>v" } },
  { NULL, N_ ("Visit the points of the plot"), { "Left Right" } },
  { 0 },
};

static const RwAppCommand maps[] = {
  { NULL, N_ ("Select a cell"), { "Left Right Up Down" } },
  { NULL, N_ ("Inspect or paint the cell"), { "space Return" } },
  { NULL, N_ ("Move the view"), { "<Shift>Left <Shift>Right" } },
  { NULL, N_ ("Zoom in or out"), { "plus minus" } },
  { NULL, N_ ("Zoom to fit"), { "0" } },
  { NULL, N_ ("Move and Inspect"), { "v" } },
  { NULL, N_ ("Select"), { "s" } },
  { NULL, N_ ("Brush"), { "b" } },
  { NULL, N_ ("Line"), { "l" } },
  { NULL, N_ ("Rectangle"), { "r" } },
  { NULL, N_ ("Fill"), { "f" } },
  { NULL, N_ ("Stamp"), { "t" } },
  { NULL, N_ ("Pick from the Map"), { "i" } },
  { NULL, N_ ("Brush size"), { "bracketleft bracketright" } },
  { NULL, N_ ("Show the grid"), { "g" } },
  { NULL, N_ ("Abandon the stroke"), { "Escape" } },
  { 0 },
};

const RwAppCommandGroup rw_app_command_groups[] = {
  { N_ ("Getting Around"), getting_around },
  { N_ ("Editing"), editing },
  { N_ ("Mods"), mods },
  { N_ ("Forms"), forms },
  { N_ ("Tech Tree"), tree },
  { N_ ("Table"), table },
  { N_ ("Maps"), maps },
  { 0 },
};

GPtrArray *
rw_app_commands_list (void)
{
  GPtrArray *commands = g_ptr_array_new ();

  for (const RwAppCommandGroup *group = rw_app_command_groups; group->title != NULL; group++)
    for (const RwAppCommand *command = group->commands; command->label != NULL; command++)
      if (command->action != NULL)
        g_ptr_array_add (commands, (gpointer) command);
  return commands;
}

GMenuModel *
rw_get_menu (const char *id)
{
  static GtkBuilder *menus;

  if (menus == NULL)
    menus = gtk_builder_new_from_resource (RW_UI_PATH "shell/rw-menus.ui");
  return G_MENU_MODEL (gtk_builder_get_object (menus, id));
}
