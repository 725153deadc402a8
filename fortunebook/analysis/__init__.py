"""Questions about deals: can they be won, how often, and how does a player's game stand?"""
