/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/rw-workspace.h"

/* Shows what the safe repairs would change, and applies them if the user agrees. */
void rw_finding_action_fix_all (RwWorkspace *workspace);
/* Asks for a reason, and silences the finding or all of its code in rulewright.xml. */
void rw_finding_action_silence (RwWorkspace *workspace, RwFinding *finding);
