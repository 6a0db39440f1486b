"""Sheets that the points table doesn't cover: several columns, kinds of column, a difference.

`values` says what such a sheet is worth between turns: `exact` where it has few enough positions,
and else by a `net` that `learning` has taught. Each turn is then solved on top of that.
"""
