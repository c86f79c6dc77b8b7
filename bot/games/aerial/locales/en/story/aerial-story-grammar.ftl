### The story of a round. A message's attributes are other ways to say the same thing.
### Sentences are built from clauses; one that opens with punctuation is joined without a space.

## Agreement

# A verb's ending after $names: hover-s, hover.
aerial-verb = { $names_size ->
        [1] s
       *[other] {""}
    }
# Only Russian has a third ending.
aerial-verb-stressed = { aerial-verb }
# The same after a hissing sound: watch-es, watch.
aerial-verb-other = { $names_size ->
        [1] es
       *[other] {""}
    }
aerial-the-target = the target
aerial-many-enemies = a whole pack of enemies

## Counts, in words: a digit would run into the number in a name.

aerial-times = { $shots ->
        [2] twice
        [3] three times
        [4] four times
        [5] five times
        [6] six times
        [7] seven times
        [8] eight times
       *[other] again and again
    }
aerial-shots = { $shots ->
        [2] two shots
        [3] three shots
        [4] four shots
        [5] five shots
        [6] six shots
        [7] seven shots
        [8] eight shots
       *[other] a hail of shots
    }
aerial-every-shot = { $shots ->
        [2] both shots
        [3] all three
        [4] all four
       *[other] all the shots
    }
aerial-hit-count = { $hits ->
        [1] one hit
        [2] two hits
        [3] three hits
        [4] four hits
        [5] five hits
        [6] six hits
       *[other] many hits
    }
