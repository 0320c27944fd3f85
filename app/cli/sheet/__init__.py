"""Evenings kept in a spreadsheet.

`csv_file` and `workbook` give grids of text. `table` finds a grid's columns, `rows` reads its
cells, `deals` makes them a request, and `evening` has that answered. `files` takes each file that
way, and `season` ranks the evenings.
"""
