"""The puzzle itself: boards, runs, deals, the daily, and one game from its deal to its solve."""
