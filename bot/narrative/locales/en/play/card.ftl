### The small print of a round. No-break spaces join a label to its digits, which otherwise start a line of their own.

card-seal = -# 🎲{"\u00A0"}Seal:{"\u00A0"}||{ $hash }||
card-seed = -# Seed:{"\u00A0"}||{ $seed }||
