"""An evening kept in a spreadsheet: `table` reads its cells, and `evening` makes them a request."""
