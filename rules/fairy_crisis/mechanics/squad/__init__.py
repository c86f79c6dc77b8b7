"""What a squad does besides moving and fighting."""
