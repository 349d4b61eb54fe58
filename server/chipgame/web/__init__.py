"""The app factory, pages and socket events: parse, call, answer."""
