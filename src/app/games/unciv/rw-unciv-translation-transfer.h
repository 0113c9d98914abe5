/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/pages/rw-page.h"

/* Ask for a CSV file, and write the translations of the page's mod into it or take them from it. */
void rw_unciv_export_translations (RwPage *page);
void rw_unciv_import_translations (RwPage *page);
