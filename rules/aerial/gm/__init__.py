"""What a GM can change."""
