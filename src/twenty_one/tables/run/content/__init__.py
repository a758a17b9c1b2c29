"""Everything that a run can meet, as one entry each. No other code knows an entry's name."""
