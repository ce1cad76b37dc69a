# SPDX-License-Identifier: GPL-3.0-or-later
"""The place of this remedy in a run of `repair`: lower numbers go first."""

# It needs a working API, and a dead hook would refuse what later remedies write, or a reboot's drain.
ORDER = 450
