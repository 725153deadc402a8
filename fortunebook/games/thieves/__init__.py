"""The Forty Thieves family: ordinary decks, piles built down in suit, and a stock."""
