"""What finished games add up to: bests, streaks and averages."""
