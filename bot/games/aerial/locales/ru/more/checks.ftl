### Что можно проверить

check-stat-perception = Восприятие
check-stat-stealth = Скрытность
check-stat-marksmanship = Меткость
check-stat-might = Сила
check-stat-intellect = Интеллект
check-stat-luck = Удача
check-stat-flight = Полёт
check-stat-throughput = Пропускная способность
check-stat-ceiling = Потолок
check-stat-shield = Щит
