/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/inspector/rw-editor-private.h"
#include <glib/gi18n.h>

/* Defines a final editor. Its file has the instance structure and two functions, `build`, which
 * makes its widgets, and `update`; @class_setup may set more of `editor_class`. */
#define RW_DEFINE_EDITOR(TypeName, type_name, class_setup)                                         \
  typedef struct                                                                                   \
  {                                                                                                \
    RwEditorClass parent_class;                                                                    \
  } TypeName##Class;                                                                               \
  G_DEFINE_FINAL_TYPE (TypeName, type_name, RW_TYPE_EDITOR)                                        \
  static void type_name##_constructed (GObject *object)                                            \
  {                                                                                                \
    G_OBJECT_CLASS (type_name##_parent_class)->constructed (object);                               \
    adw_bin_set_child (ADW_BIN (object),                                                           \
                       build ((TypeName *) object, rw_editor_get_field (RW_EDITOR (object))));     \
  }                                                                                                \
  static void type_name##_class_init (TypeName##Class *klass)                                      \
  {                                                                                                \
    RwEditorClass *editor_class = RW_EDITOR_CLASS (klass);                                         \
    G_OBJECT_CLASS (klass)->constructed = type_name##_constructed;                                 \
    editor_class->update = update;                                                                 \
    class_setup;                                                                                   \
  }                                                                                                \
  static void type_name##_init (TypeName (*self)) {}
