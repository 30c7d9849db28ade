"""Web pages, from the templates in the resources' `web` folder."""

from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from sideline_resources import resource


@cache
def templates() -> Environment:
    """Returns the templates. Every value is escaped, so that a user's text stays text."""
    environment = Environment(
        loader=FileSystemLoader(resource("web")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment
