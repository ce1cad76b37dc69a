# SPDX-License-Identifier: GPL-3.0-or-later
"""The place of this remedy in a run of `repair`: lower numbers go first."""

# After the webhooks, since a dead hook can hold the same namespace.
ORDER = 460
