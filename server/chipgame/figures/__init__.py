"""Positions, games and charts as files: SVG and PDF for print, and a replay in one page of HTML."""
