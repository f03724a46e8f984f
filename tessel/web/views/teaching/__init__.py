"""The guide, the lessons and the review, which are fetched when one is first wanted."""
