"""The pages' scripts and styles. This file lets the wheel carry them as a package."""
