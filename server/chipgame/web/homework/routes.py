"""Homework's pages and calls."""

from flask import Blueprint

from chipgame.web.homework import building, marking, working

blueprint = Blueprint("homework", __name__)
for part in (building, marking, working):
    blueprint.register_blueprint(part.blueprint)
