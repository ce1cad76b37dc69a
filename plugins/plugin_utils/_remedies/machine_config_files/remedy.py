# SPDX-License-Identifier: GPL-3.0-or-later
"""The place of this remedy in a run of `repair`: lower numbers go first."""

# After the finalization timeout is raised, because a node whose files match again goes on with its update.
ORDER = 510
