/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/maps/rw-map-files.h"
#include "app/maps/rw-map-inspector.h"
#include "app/maps/rw-map-list.h"
#include "app/maps/rw-map-painter.h"
#include "app/maps/rw-map-tools.h"
#include "app/maps/rw-maps-page.h"
#include <adwaita.h>

struct _RwMapsPage
{
  RwPage parent_instance;
  /* The map in view, which lies outside the mod if the path is absolute. */
  char *path;
  const RwMapFormat *format;
  /* Whether the scene may differ from the mod's file, so that it must not be written back. */
  gboolean stale;
  /* Whether the scene is to be read again once the page is shown. */
  gboolean outdated;
  gboolean storing;
  /* (nullable): the mod's file as the scene shows it. */
  GBytes *shown;
  /* Whether the map is a picture, and whether that has colours or indexes that are no terrain's. */
  gboolean is_picture;
  gboolean unmatched;
  guint timer;

  GtkWidget *list_box;
  RwMapList *list;
  GtkStack *content;
  AdwBin *generator_bin;
  RwMapView *view;
  GtkWidget *outside_bar;
  GtkLabel *outside_label;
  GtkWidget *colours_bar;
  GtkWidget *pack_button;
  GtkStack *side;
  GtkStackPage *paint_page;
  GtkStackPage *tools_page;
  RwMapPainter *painter;
  RwMapInspector *inspector;
  RwMapTools *tools;
};

/* Shows the map at @path, or none for NULL. */
void rw_maps_page_open (RwMapsPage *self, const char *path);
void rw_maps_page_install_actions (GtkWidgetClass *widget_class);
/* Shows "empty", "generator" or "map". */
void rw_maps_page_show (RwMapsPage *self, const char *name);
void rw_maps_page_update_actions (RwMapsPage *self);
