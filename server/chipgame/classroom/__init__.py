"""Rooms, their members and their votes. `decide` checks a request once; `room` replays what was stored."""
