"""Pictures of a fight. `plans` decides what the table may see; `draw` paints a plan and knows nothing else."""
