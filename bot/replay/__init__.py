"""A fight or a campaign as one HTML file. `telling` decides what its reader may see, and `document` lays that out."""
