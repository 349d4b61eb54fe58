"""The Jinja templates. This file lets the wheel carry them as a package."""
