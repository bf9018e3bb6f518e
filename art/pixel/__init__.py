"""Draws the pictures of every pack that is not made from SVG."""
