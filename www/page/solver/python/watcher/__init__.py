"""Runs a student's solver and records its boards.

The code runs twice or more. Short probes find how to start it, and which function and board to
follow (`plans`, `probe`). One whole run then records them (`recorder`). The core judges the record.
"""

from .watch import watch

__all__ = ["watch"]
