"""Each person's best stars at each level."""

from sqlalchemy import Connection, select

from chipgame.store.database import Database
from chipgame.store.schema import level_stars


def award(database: Database, connection: Connection, person: str, level: str, stars: int) -> None:
    """Keep these stars unless they have more. It shares the last move's transaction, so neither is saved alone."""
    connection.execute(database.insert_new(level_stars), {"person": person, "level": level, "stars": stars})
    fewer = (level_stars.c.person == person) & (level_stars.c.level == level) & (level_stars.c.stars < stars)
    connection.execute(level_stars.update().where(fewer).values(stars=stars))


def best_stars(database: Database, person: str) -> dict[str, int]:
    with database.reading() as connection:
        rows = connection.execute(select(level_stars).where(level_stars.c.person == person))
        return {row.level: row.stars for row in rows}
