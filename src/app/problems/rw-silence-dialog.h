/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-session.h"

/* Asks for a reason, and silences the finding or all of its code in rulewright.xml. */
void rw_silence_dialog_open (RwSession *session, RwFinding *finding);
