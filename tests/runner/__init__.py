# SPDX-License-Identifier: GPL-3.0-or-later
"""The parts of tests/run_all.py."""
