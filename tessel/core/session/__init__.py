"""Everything on screen as one immutable value, and the pure functions that advance it."""
