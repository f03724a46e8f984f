"""Text that outlives a release: notation, links, and each stored or exported document."""
