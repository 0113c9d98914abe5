/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/rw-commands.h"
#include <glib/gi18n.h>

const RwAppCommand rw_app_commands[] = {
  { "win.new", N_ ("New mod"), { "<Control>n" } },
  { "win.open", N_ ("Open a mod’s folder"), { "<Control>o" } },
  { "win.open-file", N_ ("Open a file"), { "<Control><Shift>o" } },
  { "win.save", N_ ("Save"), { "<Control>s" } },
  { "win.save-as", N_ ("Save as"), { "<Control><Shift>s" } },
  { "win.check", N_ ("Check for release"), { "<Control>r" } },
  { "win.export", N_ ("Export"), { "<Control>e" } },
  { "win.undo", N_ ("Undo"), { "<Control>z" } },
  { "win.redo", N_ ("Redo"), { "<Control><Shift>z", "<Control>y" } },
  { "win.search", NULL, { "<Control>k" } },
  { "mod.replace", N_ ("Find and replace"), { "<Control>h" } },
  { "mod.add", N_ ("Add an entity"), { "<Control>i" } },
  { "mod.duplicate", N_ ("Duplicate"), { "<Control>d" } },
  { "mod.copy", N_ ("Copy the entity"), { "<Control><Shift>c" } },
  { "mod.paste", N_ ("Paste entities"), { "<Control><Shift>v" } },
  { "mod.rename", N_ ("Rename"), { "F2" } },
  { "mod.delete", N_ ("Delete") },
  { "mod.move-up", N_ ("Move up"), { "<Alt>Up" } },
  { "mod.move-down", N_ ("Move down"), { "<Alt>Down" } },
  { "mod.filter", N_ ("Filter the list"), { "<Control>f" } },
  { "mod.back", N_ ("Back"), { "<Alt>Left" } },
  { "mod.forward", N_ ("Forward"), { "<Alt>Right" } },
  { "mod.next-page", N_ ("Next kind or page"), { "<Control>Page_Down" } },
  { "mod.previous-page", N_ ("Previous kind or page"), { "<Control>Page_Up" } },
  { "mod.next-problem", N_ ("Next problem"), { "F4" } },
  { "win.show-sidebar", N_ ("Show the sidebar"), { "F9" } },
  { "win.show-preview", N_ ("Show the preview"), { "<Control>F9" } },
  { "app.new-window", N_ ("New window"), { "<Control><Shift>n" } },
  { "window.close", N_ ("Close window"), { "<Control>w" } },
  { "app.quit", N_ ("Quit"), { "<Control>q" } },
  { NULL },
};
