### What a check can test

check-stat-might = { fc-stat-might }
check-stat-mobility = { fc-stat-mobility }
check-stat-perception = { fc-stat-perception }
check-stat-intellect = { fc-stat-intellect }
check-stat-luck = { fc-stat-luck }
check-stat-capacity = { fc-stat-capacity }
check-stat-performance = { fc-stat-performance }
check-stat-conductivity = { fc-stat-conductivity }
check-stat-stability = { fc-stat-stability }
check-stat-absorption = { fc-stat-absorption }
