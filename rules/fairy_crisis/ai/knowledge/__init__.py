"""What a side knows of the field, of each fighter on it and of its own mission, before anybody plans."""
