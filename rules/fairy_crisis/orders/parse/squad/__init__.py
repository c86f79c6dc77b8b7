"""Routes, scouting, loot, grapples, overwatch and new spells: what only the revised rulings let an order say."""
