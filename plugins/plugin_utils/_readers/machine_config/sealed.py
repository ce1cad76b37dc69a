# SPDX-License-Identifier: GPL-3.0-or-later
"""Brings a node's files to the controller unreadable on the way: at `-vvv`, Ansible prints all that a shell answers.

The key travels in the script, which Ansible never prints.
"""

from __future__ import annotations

import base64
import gzip
import secrets
import zlib

_KEY = secrets.token_bytes(32)
SEAL = f"""
seal() {{
  nonce=$(od -An -N16 -tx1 /dev/urandom | tr -d ' \\n')
  echo "$nonce"
  gzip -1 <"$1" | openssl enc -aes-256-ctr -K {_KEY.hex()} -iv "$nonce" | base64
}}
"""


def unsealed(answer: str) -> bytes | None:
    """What `seal FILE` was given, or None if that did not arrive whole."""
    from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes  # ansible-core brings it

    nonce, _, text = answer.strip().partition("\n")
    try:
        cipher = Cipher(algorithms.AES(_KEY), modes.CTR(bytes.fromhex(nonce)))
        packed = cipher.decryptor().update(base64.b64decode(text))
        return gzip.decompress(packed) if packed else None
    except (ValueError, OSError, EOFError, zlib.error):
        return None
