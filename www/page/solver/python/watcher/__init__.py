"""Judges a student's solver by experiment.

`choose` finds how to call it. `exam` runs it on the battery and judges each result, and `recorder`
records the runs that the page plays. `suspects` then looks for the line at fault. `judge` puts
these in order, and speaks the protocol of `../../protocol.js`.
"""
