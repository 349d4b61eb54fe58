"""Making a teacher's private link, and signing in and out with it."""

from typing import TypedDict

from flask import Blueprint, request

from chipgame.common.errors import Forbidden
from chipgame.web.site.fields import body
from chipgame.web.site.links import link_hash, new_key
from chipgame.web.site.network import reachable_address
from chipgame.web.site.people import sent_token, visitor
from chipgame.web.site.shell import page
from chipgame.web.site.state import current_site

blueprint = Blueprint("teacher", __name__)


class AccountJson(TypedDict):
    """`address` is where other computers reach this server, if they can."""

    signedIn: bool
    hasLink: bool
    address: str | None


def known_person() -> str:
    """Whatever was made for a browser that keeps no cookie could never be opened again."""
    if not sent_token():
        raise Forbidden("A teacher is known by this site's cookie. Allow it, and reload this page.")
    return visitor().person


def account_view() -> AccountJson:
    site = current_site()
    teacher, *own = site.teachers.acting_for(visitor().person)
    return {
        "signedIn": bool(own),
        "hasLink": site.teachers.has_link(teacher),
        "address": reachable_address(site.config, request.url_root),
    }


@blueprint.get("/teacher")
def sign_in_page() -> str:
    return page("homework", "Sign in", script="sign-in")


@blueprint.post("/api/teacher/link")
def issue_link() -> dict[str, str]:
    body()
    current_site().new_sets.spend(visitor())
    key = new_key()
    current_site().teachers.issue(known_person(), link_hash(key))
    return {"key": key}


@blueprint.post("/api/teacher/sign-in")
def sign_in() -> AccountJson:
    current_site().teachers.sign_in(known_person(), link_hash(body().get("key")))
    return account_view()


@blueprint.post("/api/teacher/sign-out")
def sign_out() -> AccountJson:
    body()
    current_site().teachers.sign_out(known_person())
    return account_view()
