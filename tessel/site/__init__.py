"""The desktop side: fetches the runtime, builds the static site and serves it."""
