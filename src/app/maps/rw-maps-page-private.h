/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/maps/rw-brush-palette.h"
#include "app/maps/rw-map-files.h"
#include "app/maps/rw-map-inspector.h"
#include "app/maps/rw-map-list.h"
#include "app/maps/rw-map-painter.h"
#include "app/maps/rw-map-tools.h"
#include "app/maps/rw-maps-page.h"

struct _RwMapsPage
{
  RwPage parent_instance;

  RwMapList *list;
  /* (nullable): the map in view, which lies outside the mod if the path is absolute. */
  char *path;
  /* Whether the user has asked for a new map, so that no other takes its place. */
  gboolean wants_new;
  const RwMapFormat *format;
  /* NULL while the scene may differ from the mod's file, and if that cannot be painted. */
  RwMapEditor *editor;
  /* Whether the scene is to be read again once the page is shown. */
  gboolean outdated;
  gboolean storing;
  /* (nullable): the mod's file as it was read for the scene. */
  GBytes *shown;
  /* Whether the map is a picture, and whether that has colours or indexes that are no terrain's. */
  gboolean is_picture;
  gboolean unmatched;
  /* For each #RwMapTool that has been run, the #RwMapChange with its options. */
  GHashTable *last_changes;
  guint timer;

  GtkStack *content;
  AdwBin *generator_bin;
  RwMapView *view;
  GtkWidget *outside_bar;
  GtkLabel *outside_label;
  GtkWidget *colours_bar;
  GtkWidget *pack_button;
  GtkMenuButton *tools_button;
  RwMapPainter *painter;
  RwBrushPalette *palette;
  RwMapInspector *inspector;
};

/* Shows the map at @path or, for NULL, the ways to make one. */
void rw_maps_page_open (RwMapsPage *self, const char *path);
/* Shows "new", "generator" or "map". */
void rw_maps_page_show (RwMapsPage *self, const char *name);
/* Applies @change to the map in view, in a thread. */
void rw_maps_page_change (RwMapsPage *self, const RwMapChange *change);

/* rw-maps-page-actions.c */

void rw_maps_page_install_actions (GtkWidgetClass *widget_class);
void rw_maps_page_list_tools (RwMapsPage *self);
gboolean rw_maps_page_is_editable (RwMapsPage *self);
void rw_maps_page_update_actions (RwMapsPage *self);
