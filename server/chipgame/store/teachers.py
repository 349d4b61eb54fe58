"""Teachers' private links, and the browsers that have signed in with one.

Signing in moves nothing. The browser acts for the link's teacher as well as for itself, until it signs out.
"""

from sqlalchemy import Connection, select

from chipgame.common.errors import NotFound
from chipgame.store.database import Database
from chipgame.store.schema import sign_ins, teacher_links


class Teachers:
    def __init__(self, database: Database) -> None:
        self._database = database

    def acting_for(self, person: str) -> list[str]:
        """Whose sets and rooms this browser may open. The first owns whatever it makes."""
        with self._database.reading() as connection:
            teacher = connection.scalar(select(sign_ins.c.teacher).where(sign_ins.c.person == person))
        return [teacher, person] if teacher else [person]

    def may_act(self, person: str, owner: str) -> bool:
        return person == owner or owner in self.acting_for(person)

    def has_link(self, teacher: str) -> bool:
        with self._database.reading() as connection:
            found = connection.scalar(select(teacher_links.c.link).where(teacher_links.c.teacher == teacher))
        return found is not None

    def issue(self, person: str, link: str) -> None:
        """The old link ends, and every other browser that used it is signed out."""
        teacher = self.acting_for(person)[0]

        def replace(connection: Connection) -> None:
            connection.execute(self._database.insert_new(teacher_links), {"teacher": teacher, "link": link})
            connection.execute(
                teacher_links.update().where(teacher_links.c.teacher == teacher), {"link": link}
            )
            connection.execute(
                sign_ins.delete().where(sign_ins.c.teacher == teacher, sign_ins.c.person != person)
            )

        self._database.write(replace)

    def sign_in(self, person: str, link: str) -> None:
        def enter(connection: Connection) -> None:
            teacher = connection.scalar(select(teacher_links.c.teacher).where(teacher_links.c.link == link))
            if teacher is None:
                raise NotFound(
                    "That private link does not work. It may be cut short, or a newer one has ended it."
                )
            connection.execute(sign_ins.delete().where(sign_ins.c.person == person))
            if teacher != person:
                connection.execute(
                    self._database.insert_new(sign_ins), {"person": person, "teacher": teacher}
                )

        self._database.write(enter)

    def sign_out(self, person: str) -> None:
        self._database.write(
            lambda connection: connection.execute(sign_ins.delete().where(sign_ins.c.person == person))
        )
