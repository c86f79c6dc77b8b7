"""What the words of an order can mean: the standing vocabulary, and the names in this fight."""
