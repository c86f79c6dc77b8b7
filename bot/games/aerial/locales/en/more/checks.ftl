### What a check can test

check-stat-perception = Perception
check-stat-stealth = Stealth
check-stat-marksmanship = Marksmanship
check-stat-might = Might
check-stat-intellect = Intellect
check-stat-luck = Luck
check-stat-flight = Flight
check-stat-throughput = Throughput
check-stat-ceiling = Ceiling
check-stat-shield = Shield
