"""What every feature stands on: settings, people, sockets, workers, limits and the shell of a page."""
