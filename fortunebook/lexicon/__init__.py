"""Typed text as tokens and labeled passages: the words for cards and places, in any game."""
